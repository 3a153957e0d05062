"""What a planted blunder really costs, by playing on through the game's own commands.

Nothing here uses the Inquiry, its model or its dice.
"""

from statistics import fmean

from attrs import evolve

from horsegame import Ride
from horsegame.bots.catalogue import BOTS, best_for
from horsegame.bots.play import next_command
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.race.cards.riders import smart
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.view import View
from tests.support.blunders import without_sprints

RIDES = 60


def on_fresh_dice(state, rules, future):
    return CommandContext(evolve(state, seed=f"{state.seed}/again/{future}"), rules)


def race_chances(state, rules, command):
    """The chance of a race after this order and the head lad's, with their sprints and without."""
    return [
        fmean(wins_the_race(state, rules, command, sprints, future) for future in range(RIDES))
        for sprints in (True, False)
    ]


def wins_the_race(state, rules, command, sprints, future):
    """Rivals who would look ahead ride as the head lad does, which is many times quicker."""
    fixture = state.race.fixture
    rivals = [evolve(r, style="smart") if r.style == "searching" else r for r in fixture.rivals]
    race = evolve(state.race, fixture=evolve(fixture, rivals=tuple(rivals)))
    context = on_fresh_dice(evolve(state, race=race), rules, future)
    while True:
        decide(context, command if sprints else without_sprints(command) or command)
        if context.state.phase != "racing":
            return context.state.races_won > state.races_won
        field = lined_up(context.state.race, rules)
        orders = {each.number: smart(field, each) for each in field.runners[: len(race.entrants)]}
        command = Ride({n: order for n, order in orders.items() if order.dig} or orders)


def match_chances(state, rules, blunder, week, futures):
    """The share of Matches that the best bot wins from here, left alone and with the blunder."""
    return [
        fmean(wins_the_match(on_fresh_dice(state, rules, n), each, week) for n in range(futures))
        for each in (None, blunder)
    ]


def wins_the_match(context, blunder, week):
    bot, made = BOTS[best_for(context.rules)], set()
    while not (view := View(context.state, context.rules)).over:
        if view.match.result.won or view.match.result.lost:
            return view.match.result.won
        command = next_command(bot, view, context.state.seed)
        if instead := blunder and blunder(view, command, week, made):
            made.add(view.turn)
        decide(context, instead or command)
    return view.won
