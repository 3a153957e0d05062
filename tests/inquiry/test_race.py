"""The inquiry into one race."""

from functools import partial
from statistics import mean
from threading import Event

import pytest
from attrs import evolve

from horsegame import Refusal
from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.race import Knacks, Order
from horsegame.engine.race.field import Field
from horsegame.engine.race.riding import ride_round
from horsegame.inquiry.race import review_race
from horsegame.inquiry.riding import order_parts, rounds_ridden
from tests.support.races import a_race, a_racer
from tests.support.rulesets import CLASSIC, STANDARD


def ridden(race, rules, *orders):
    for order in orders:
        run = ride_round(race, {1: order}, rules, partial(KeyedDice, "1", 0))
        race = evolve(race, rounds=(*race.rounds, run))
    return race


def reviewed(race, rules, jobs=1):
    *_, review = review_race(race, rules, jobs, Event())
    return review.rounds


def test_holding_in_a_one_round_race_costs_what_the_dice_say():
    """Against a pacer of its own speed, a mount must beat the die's average."""
    race = ridden(a_race(a_racer(style="smart")), CLASSIC, Order("hold"))
    sprint_die = Field(race, CLASSIC).runners[0].sprint_die
    die, sprint = (range(1, n + 1) for n in (CLASSIC.racing.die, sprint_die))
    sprinting = mean(roll + extra > mean(die) for roll in die for extra in sprint)
    (found,) = reviewed(race, CLASSIC)
    assert found.other == {1: Order("sprint")}
    assert 0 < found.gain.low < sprinting - 0.5 < found.gain.high
    assert found.by_orders.value == -found.gain.value


def test_orders_and_dice_account_for_the_whole_race_on_any_number_of_cores():
    race = a_race(a_racer(style="smart"), rivals=[a_racer()], on=("straight", "hill", "straight"))
    race = ridden(race, STANDARD, Order("ease"), Order("hold"), Order("sprint"))
    rounds = reviewed(race, STANDARD)
    whole = rounds[0].before + sum(each.after - each.before for each in rounds)
    assert whole == pytest.approx(int(race.place_of(1) == 1))
    assert rounds[0].by_orders.high < 0
    assert reviewed(race, STANDARD, jobs=2) == rounds


@pytest.mark.parametrize(("second", "advised"), [(False, True), (True, False)])
def test_a_surge_is_advised_only_if_one_went_unspent(second, advised):
    racer = a_racer(style="smart", knacks=Knacks(surge=4, surge_costs=(2,)))
    race = a_race(racer, rivals=[a_racer(20)], on=("straight",) * 2)
    race = ridden(race, STANDARD, Order("sprint"), Order("sprint", surge=second))
    assert reviewed(race, STANDARD)[0].other[1].surge == advised


def test_orders_are_read_back_with_their_tricks():
    order = Order("sprint", "shove", 2)
    race = ridden(a_race(a_racer(), rivals=[a_racer()]), STANDARD, order)
    assert [orders for _, orders in rounds_ridden(race, STANDARD)] == [{1: order}]
    assert order_parts(order, Order("hold", "shove", 2)) == ["sprint"]
    assert order_parts(Order("sprint"), order) == ["no shove"]


def test_it_is_closed_until_the_race_is_over():
    with pytest.raises(Refusal, match="only when the race is over"):
        reviewed(a_race(a_racer()), STANDARD)
