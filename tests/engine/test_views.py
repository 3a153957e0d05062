from collections import Counter

import attrs
import pytest
from pytest import approx

from horsegame import Breed, Buy, EndWeek, Order, Sell
from horsegame.engine.dice import Dice
from horsegame.engine.horse import Legs
from horsegame.engine.race.odds import odds_for
from horsegame.engine.race.round import run_round
from horsegame.engine.records import changed
from horsegame.engine.views.racing import win_chances
from horsegame.engine.views.report import retell
from horsegame.engine.views.view import View
from tests.support import CLASSIC, STANDARD, a_field, a_horse, a_racer, given


def test_movement_18_against_22_to_27_goes_25_50_25():
    field = a_field()
    assert odds_for(field, field.runners[0], {1: Order()}) == approx((0.25, 0.5, 0.25))


@pytest.mark.parametrize("pacer", ["fixed", "rolled"])
@pytest.mark.parametrize("terrain", STANDARD.racing.terrains)
def test_the_odds_shown_are_those_of_the_round(terrain, pacer):
    def fresh():
        racers = a_racer(19, 12, 12, exhaustion=1), a_racer(), a_racer(), a_racer(gear=("peel",))
        zones = (1, 1, 1, 0) if terrain == "briars" else (0, 0, 0, 1)
        return a_field(*racers, on=terrain, zones=zones, rules=STANDARD, pacer=pacer)

    field, dice, runs = fresh(), Dice(terrain), 1500
    for pace in field.stretch.paces(6, 1):
        orders = {
            1: Order(pace, "shove", 3),
            2: Order("sprint", "shove", 1),
            4: Order("hold", "peel"),
        }
        steps = Counter()
        for _ in range(runs):
            trial = fresh()
            trial.share(dice)
            run_round(trial, orders)
            steps[trial.runners[0].zone - field.runners[0].zone] += 1 / runs
        assert odds_for(field, field.runners[0], orders) == approx(
            (steps[1], steps[0], steps[-1]), abs=0.045
        )


def everything_in(view):
    """Every public attribute, and the answer to every question."""
    seen = {name: getattr(view, name) for name in dir(view) if not name.startswith("_")}
    questions = {name for name, value in seen.items() if callable(value)}
    own = [mount.id for mount in view.horses]
    cards = [view.race_card(fixture.id, own) for fixture in view.fixtures]
    answers = {
        "openings": [view.openings(key) for key in own],
        "suggested_jobs": view.suggested_jobs(),
        "last_weeks_jobs": view.last_weeks_jobs(),
        "forecast": view.forecast(Breed(*own)),
        "why_not": [view.why_not(Buy(offer.mount.id)) for offer in view.offers],
        "race_card": [(card, list(win_chances(*card, view.rules, 10, 10))) for card in cards],
    }
    assert set(answers) == questions
    return seen | answers


@pytest.mark.parametrize("rules", [CLASSIC, STANDARD], ids=lambda rules: rules.name)
def test_changing_a_hidden_stat_changes_no_view(rules):
    state = given(a_horse(), a_horse("b"), rules=rules, turn=11, stalls=3).when(EndWeek()).state

    def better(horse):
        return horse if horse.revealed else attrs.evolve(horse, legs=Legs(21, 16, 16, 16))

    other = changed(
        state,
        horses={key: better(horse) for key, horse in state.horses.items()},
        offers=tuple(changed(offer, horse=better(offer.horse)) for offer in state.offers),
    )
    assert other != state
    assert everything_in(View(other, rules)) == everything_in(View(state, rules))
    for command in (Sell("dobbin"), Breed("dobbin", "b"), Buy(state.offers[0].horse.id)):
        told = []
        for start in (state, other):
            stable = given(rules=rules)
            stable.state = start
            told.append(
                (list(retell(stable.when(command).events, start, rules)), stable.view.horses)
            )
        assert told[0] == told[1]
