"""What holds all through any year, whoever plays it and however badly."""

from collections import Counter
from itertools import cycle

import pytest

from horsegame.bots.catalogue import BOTS, OF_STANDARD
from horsegame.bots.play import play_on
from horsegame.content.ladder import on_rung
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.views.report import narrated
from horsegame.store import codec
from tests.support.year import changed

RULES = load_rules("championship")
RUNS = list(zip(RULES.backgrounds, cycle(RULES.families), cycle((0, 10, 5)), strict=False))


def lasting(rules):
    """The rules with nothing to end a run early, and money to try everything with."""
    return changed(rules, debt=None, contracts={"strikes": 99}, start={"purse_unit": 2000})


def play(bot, rules, background="", family=""):
    """Play a whole year, and check the stable after every command."""
    state = game.start("any", True, rules, background, family=family)[1]
    context = CommandContext(state, rules)
    for events in play_on(bot, context, rules.start.turns):
        assert codec.decode(codec.encode(events)) == events
        assert all(line.text for line in narrated(events, state, rules))
        state = context.state
        check(state, rules)
    return state


def check(state, rules):
    match, brasses = state.championship.match, state.championship.brasses
    assert len(state.horses) <= state.stalls <= rules.yard.most_stalls
    assert len(brasses) == len(set(brasses)) <= rules.strap.size
    for horse in (*state.horses.values(), match.champion):
        copies = Counter(card.move for card in horse.deck if card.move)
        assert len(horse.deck) == 12 and max(copies.values(), default=0) <= 2
        assert all(1 <= card.number <= 12 for card in horse.deck)
    assert all(leg.won is not None for leg in match.legs if leg.week < state.turn)
    assert all(leg.won is None for leg in match.legs if leg.week > state.turn)
    takers = [leg.horse for leg in match.legs if leg.horse]
    assert len(takers) == len(set(takers))


@pytest.mark.parametrize(("background", "family", "rung"), RUNS)
@pytest.mark.usefixtures("hasty")
def test_the_random_bot_breaks_no_rule_of_the_year(background, family, rung):
    state = play(BOTS["random"], lasting(on_rung(RULES, rung)), background, family)
    assert state.ending in ("won", "beaten", "broke")


@pytest.mark.parametrize("bot", OF_STANDARD)
@pytest.mark.usefixtures("hasty")
def test_each_of_standards_bots_plays_a_short_year_to_its_end(bot):
    state = play(BOTS[bot], changed(lasting(RULES), start={"turns": 8}), family="nuns")
    assert (state.turn, len(state.championship.match.result.legs)) == (8, 3)
