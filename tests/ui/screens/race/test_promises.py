"""What the cards and the sprint button say is what then happens, and the verdict is only fact."""

import re
from random import Random

import pytest
from attrs import evolve

from horsegame.engine.model.race import Order
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.screens.race.cards.account import CardAccount
from horsegame.ui.screens.race.cards.faces import foot_of
from horsegame.ui.screens.race.cards.hand import sprint_terms
from horsegame.ui.screens.race.cards.sheet import CardSheet
from horsegame.ui.screens.race.cast import cast_of
from horsegame.ui.screens.race.verdict import who_went_ahead
from tests.engine.race.cards.test_any_race import a_random_race, dice_of
from tests.support.hands import CARDS, a_card_race, ride
from tests.support.strides import RULES, mid_race, rider

BRASSES = [
    Bylaw(each.name, each.about, each.does) for each in RULES.strap.brasses.values() if each.does
]
FAMILY_RULES = [None, *(family.rule for family in RULES.families.values())]


def span_in(words):
    figures = [int(each) for each in re.match(r"\D*(\d*)-?(\d*)", words).groups() if each] or [0]
    return range(figures[0], figures[-1] + 1)


def a_race_with_brasses(dice, seed):
    race = a_random_race(dice)
    ours = evolve(race.entrants[0], bylaws=tuple(dice.sample(BRASSES, 5)))
    fixture = evolve(race.fixture, rule=dice.choice(FAMILY_RULES))
    return at_the_start(evolve(race, entrants=(ours,), fixture=fixture), RULES, dice_of(seed))


def test_the_sprint_button_and_the_card_say_what_then_happens():
    said = set()
    for seed in range(80):
        dice = Random(seed)
        race = a_race_with_brasses(dice, seed)
        while not race.finished:
            sheet = CardSheet(CardRaceView(race, RULES), [1])
            sheet.cursor = dice.choice([n for n, x in enumerate(sheet.outlooks()) if x.playable])
            adds, leaves = sprint_terms(sheet)
            assert bool(adds) != bool(sheet.why_not("sprint"))
            if adds and dice.random() < 0.7:
                sheet.toggle("sprint")
            foot = foot_of(sheet.outlooks()[sheet.cursor], sheet.mode, False).plain
            was_tired = race.latest.standings[0].exhaustion
            race = ridden(race, {1: sheet.order_for(sheet.cursor)}, RULES, dice_of(seed))
            ours = race.latest.standings[0]
            if totals := re.match(r"(-?\d+)(?:-(-?\d+))? ", foot):
                assert int(totals[1]) <= ours.total <= int(totals[2] or totals[1]), seed
            if any(beat.what == "weary" and beat.target == 1 for beat in race.latest.beats):
                continue
            if sheet.mode == "sprint":
                assert sum(ours.rolls) in span_in(adds), seed
                assert ours.exhaustion in span_in(leaves), seed
            elif "last: tire" not in foot:
                assert ("tire" in foot) == (ours.exhaustion > was_tired), seed
            said.add(leaves)
    assert said >= {"then fresh", "then tired 2", "too exhausted"}


def test_a_big_total_that_only_held_names_who_kicked():
    race = a_card_race([7, 7, 12, *[7] * 9], (7,) * 5, rivals=[[12] * 12])
    race = ride(race, *(Order(card=card) for card in (1, 2, 3)))
    cast = cast_of(race, CARDS)
    told = CardAccount(race, 3, CARDS, cast).sentence(1).plain
    assert f"only held, because {cast.name(2)} kicked" in told


def test_the_verdict_tells_when_the_winner_went_ahead_and_blames_no_card():
    race = a_card_race([10, *[7] * 11], (7,) * 5, rivals=[[7, 7, 7, *[12] * 9]])
    race = ride(race, *[Order()] * 5)
    cast = cast_of(race, CARDS)
    verdict = who_went_ahead(race, CARDS, cast, 78).plain
    assert verdict.startswith(f"{cast.name(2)} was ahead of you from round 2, at the Straight.")
    assert "%" not in verdict and "Lost" not in verdict


@pytest.mark.parametrize(
    ("spirit", "rule", "digs"), [(6, None, True), (5, None, False), (5, Bylaw("Cup", "", ()), True)]
)
def test_the_head_lad_leaves_a_horse_four_spirit_in_a_weekly_race(spirit, rule, digs):
    race = mid_race(rider(1, 1, 1, spirit=spirit), run=6).race
    view = CardRaceView(evolve(race, fixture=evolve(race.fixture, rule=rule)), RULES)
    assert bool(view.advice()[1].dig) == digs
