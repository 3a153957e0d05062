"""The game says why a thing happened, or what would follow, and contradicts itself nowhere."""

import pytest
from attrs import evolve

from horsegame import Assign, Job, Ride
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.forfeits import CardForfeited
from horsegame.engine.model.race import Order
from horsegame.engine.views.report import narrated
from horsegame.ui import places
from horsegame.ui.screens.stable.risks import Risk
from horsegame.ui.widgets.prospects import contract_part, strap_part
from tests.support.player import playing
from tests.support.year import HORSEBALL, YEAR, a_learner, a_plodder, a_year, changed, saved

BUILT_IN = load_rules("championship")


def told_of(stable, command, **rolls):
    before = stable.state
    stable.when(command, **rolls)
    return [line.text for line in narrated(stable.events, before, stable.rules)]


@pytest.mark.parametrize(
    ("week", "timed", "happens"), [(21, True, True), (22, True, False), (22, False, True)]
)
def test_nothing_turns_up_once_the_match_for_the_yard_has_begun(week, timed, happens):
    fate = evolve(BUILT_IN.fate, chance=100)
    rules = evolve(YEAR, fate=fate, happenings=BUILT_IN.happenings)
    assert bool(a_year(week=week, timed=timed, rules=rules).state.dilemma) == happens


def test_only_the_cup_is_called_a_cup():
    grades = BUILT_IN.meetings.grades
    assert [name for name in grades if "Cup" in grades[name].titles] == ["cup"]


def test_spirit_lost_at_a_meet_has_its_cause():
    stable = a_year(meets=[HORSEBALL])
    told = told_of(stable, Assign({"dobbin": Job("compete", "horseball")}), sport=[20, 14])
    assert "lost 2 spirit over the defeat (8 left)" in told  # Half of 14 less its 10.


def test_spirit_lost_in_a_race_has_its_causes():
    stable = a_year(a_plodder(), rules=changed(meetings={"ambush_chance": 0}))
    stable.when(Assign({"plodder": Job("race", stable.state.fixtures[0].id)}))
    stable.when(Ride({1: Order(dig=stable.view.race.hands[1][0].id)}))
    while stable.state.phase == "racing":
        told = told_of(stable, Ride())
    assert "lost 2 spirit by digging deep (8 left)" in told
    assert any("spirit for finishing out of the money" in each for each in told)


def test_running_out_of_spirit_has_one_name_and_a_consequence():
    risk = Risk(0.12)
    assert risk.in_words(78).plain == "! 12% to run out of spirit, and perhaps be laid off work."
    assert risk.in_words(0).plain == "! 12% to run out of ♥."


def test_the_card_that_a_contract_puts_at_risk_is_the_one_that_goes():
    horses = a_learner(rest="3"), a_learner("ned", cards="12, lemon")
    stable = a_year(*horses, week=6).signed("foals", 3)
    assert "a dud: today, Ned's Lemon" in contract_part(stable.view, 78).plain
    (lost,) = stable.when(Assign({})).happened(CardForfeited)
    assert (lost.horse, lost.card) == ("ned", 2)


def test_a_brass_says_what_it_is_for():
    rules = changed(strap={"first_pick": 3, "earned_by": ()})
    bare = strap_part(a_year(rules=rules).view, 78).plain
    assert "contracts that you meet. The first pick is a gift, in week 3." in bare
    gift = a_year(week=3, rules=rules, asked=True).state
    assert "A welcome from the village." in str(gift.draft.hand(gift, rules))
    earned = a_year(week=4, rules=rules).signed("renown", 0).when(Assign({})).state
    assert "For meeting your contract." in str(earned.draft.hand(earned, rules))


async def test_a_closed_race_offers_neither_hope_nor_entry():
    campaign = saved(a_year())
    race = campaign.view.races.fixtures[0].id
    async with playing(campaign) as player:
        player.app.navigator.go(places.RaceEntry(campaign, race, ["dobbin"], "It is shut.", print))
        await player.press()
        player.sees("It is shut.")
        assert "to win" not in player.text and "Enter Dobbin" not in player.text
