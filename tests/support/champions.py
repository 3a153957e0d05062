"""A horse that really won at the Lake, to send a foal to a new run."""

from itertools import count

from horsegame.bots.expert.player import Expert
from horsegame.bots.play import play_on
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.championship.honours import champion_of
from horsegame.engine.model.commands import CommandContext


def a_champion():
    rules = load_rules("championship")

    def winner(seed):
        context = CommandContext(game.start(seed, True, rules)[1], rules)
        list(play_on(Expert(), context, rules.start.turns + 1))
        return champion_of(context.state, rules)

    return next(filter(None, (winner(f"champion/{n}") for n in count())))
