import shutil
from itertools import islice

import pytest

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.campaign import save_of
from horsegame.engine.model.race import Knacks, Order
from horsegame.engine.model.rules.course import Band
from horsegame.engine.views.race_sums import sums_of
from horsegame.engine.views.racing import RaceView, WinningChance
from tests.fixtures.kept import kept_saves
from tests.support.championship import CHAMPIONSHIP
from tests.support.races import a_race, a_racer, after_a_round
from tests.support.rulesets import STANDARD


def sums(race, orders=None, **dice):
    return sums_of(after_a_round(race, STANDARD, orders, **dice), 1, STANDARD)


def terms(found, number=1):
    return [(term.cause, term.amount) for term in found.terms[number]]


def test_a_failed_climb_counts_against_that_rounds_total():
    race = a_race(a_racer(exhaustion=1), on=["hill"])
    found = sums(race, {1: "sprint"}, strides={1: [8, 3]}, nerves={1: [20]})
    assert terms(found) == [("speed", 18), ("roll", 8), ("sprint", 3), ("tired", -2)]
    assert found.band == Band(22, 27)


def test_a_shove_is_charged_to_its_victim_and_a_miss_to_its_maker():
    orders = {1: Order(move="shove", target=2), 2: Order(move="shove", target=1)}
    found = sums(
        a_race(a_racer(), rivals=[a_racer()]),
        orders,
        strides={1: [5], 2: [6]},
        nerves={1: [1], 2: [20]},
    )
    assert terms(found) == [("speed", 18), ("roll", 5), ("backfire", -2), ("trick", -3)]
    assert terms(found, 2) == [("speed", 18), ("roll", 6)]


def test_each_knack_that_tells_has_its_own_term():
    knacks = Knacks({"moor": 2}, surge=4, surge_costs=(2,), head_start=-1, chase=3, lead=9)
    race = a_race(a_racer(knacks=knacks), on=["moor"])
    found = sums(race, {1: Order("ease", surge=True)}, strides={1: [7]})
    assert dict(terms(found)) == {
        "speed": 18, "roll": 7, "sections": 2, "surge": 4, "chase": 3, "wind": 1, "ease": -3,
    }  # fmt: skip


def test_a_rolled_pacer_sets_the_band():
    assert sums(a_race(a_racer(), pacer="rolled"), strides={1: [1], 2: [10]}).band == Band(26, 30)


@pytest.mark.parametrize(("rules", "bot"), [(CHAMPIONSHIP, "expert"), (STANDARD, "racing")])
def test_nothing_in_a_real_total_is_left_unexplained(rules, bot):
    views = islice(views_of(BOTS[bot], rules, "sums"), 400)
    races = {view.race.race for view in views if view.race and view.race.race.rounds}
    assert {"sprint", "tired", "trick"} <= causes_that_add_up(races, rules)


def test_nor_in_a_race_that_an_earlier_release_saved(tmp_path):
    causes = set()
    for folder, name in kept_saves():
        shutil.copy(folder / f"{name}.sqlite", tmp_path)
        with Campaign.open(name, saves=tmp_path) as campaign:
            save = save_of(campaign)
            states = [step.after for step in save.steps()]
            races = {state.race for state in states if state.race and state.race.rounds}
            with_dice = {race for race in races if not race.with_cards}
            causes |= causes_that_add_up(with_dice, campaign.view.rules)
    assert {"sprint", "surge", "tired", "trick"} <= causes


def causes_that_add_up(races, rules):
    """Every cause in the latest round of each race, whose parts must come to the saved totals."""
    causes = set()
    for race in races:
        for number, terms in sums_of(race, len(race.rounds), rules).terms.items():
            assert sum(term.amount for term in terms) == race.latest.standings[number - 1].total
            causes.update(term.cause for term in terms)
    return causes


def test_a_prospect_nears_the_exact_chance():
    """Too clumsy to sprint, it beats the pacer's 24.5 with 7 or more on its d12."""
    prospect = WinningChance(a_race(a_racer(dexterity=8, style="smart")), STANDARD)
    prospect.simulate(2000)
    assert prospect.wins / prospect.runs == pytest.approx(6 / 12, abs=0.035)


def test_the_saddle_knows_what_an_order_costs_and_who_is_about_to_shove():
    race = a_race(a_racer(exhaustion=3), rivals=[a_racer(style="bruiser")], on=["bog"])
    view = RaceView(race, STANDARD)
    assert [view.tiring(1, pace) for pace in ("hold", "sprint", "ease")] == [0, 2, -1]
    assert view.threats(1) == [(2, "shove")]
