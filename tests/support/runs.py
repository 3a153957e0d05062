"""Whole runs, saved and unsaved."""

from collections import Counter

from horsegame import Campaign, EndWeek
from horsegame.bots.play import next_command
from horsegame.campaign import history_of, save_of
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.view import View
from horsegame.store.run import Run
from tests.support.rulesets import STANDARD

LONGEST_WEEK = 500
"""More commands than this in one week is a bot going round in circles."""


def run_of(campaign):
    return Run(save_of(campaign), history_of(campaign).head)


def rested(name, seed=1, **terms):
    """A classic run in which nobody lifts a hoof."""
    campaign = Campaign.create(name, seed=seed, **{"rules": "classic", **terms})
    for _ in range(24):
        campaign.do(EndWeek())
    return campaign


def played(seed, bot, rules=STANDARD, turns=24):
    """Each command's events and the state after them, with no save."""
    events, state = game.start(str(seed), True, rules)
    yield events, state
    commands = Counter()
    while not state.ending and state.turn <= turns:
        context, command = (
            CommandContext(state, rules),
            next_command(bot, View(state, rules), str(seed)),
        )
        commands[state.turn] += 1
        assert commands[state.turn] < LONGEST_WEEK, f"seed {seed}: the bot is stuck on {command}"
        events = game.decide(context, command)
        yield events, (state := context.state)
