import pytest

from horsegame import Assign, Build, Buy, CarryOn, EndWeek, PullDown, Refusal, Rename, Retire
from horsegame.engine import game
from horsegame.engine.model.dice import Dice
from horsegame.engine.stable.generation import generate, uniquely_named
from tests.support.dice import Scripted
from tests.support.rulesets import CLASSIC, QUIET, STANDARD
from tests.support.stables import a_horse, given


def test_classic_starts_with_a_d3_purse_a_stall_a_horse_and_its_upkeep():
    states = [game.start(str(seed), True, CLASSIC)[1] for seed in range(30)]
    assert {state.takings["purse"] for state in states} == {100, 200, 300}
    assert {(state.turn, state.stalls, len(state.horses)) for state in states} == {(1, 1, 1)}
    assert all(-16 <= state.takings["upkeep"] <= -11 for state in states)


def test_standard_offers_three_horses_and_better_ones_to_a_poorer_start():
    talents = {100: [], 200: [], 300: []}
    for seed in range(150):
        state = game.start(str(seed), True, STANDARD)[1]
        assert len(state.candidates) == 3
        talents[state.balance] += [horse.talent for horse in state.candidates]
    poor, middling, rich = (sum(each) / len(each) for each in talents.values())
    assert poor > middling > rich


def test_upkeep_is_a_d6_a_horse_and_10_a_stall():
    stable = given(a_horse(), a_horse("foal", debut=9), stalls=3)
    assert stable.when(EndWeek(), feed=[2, 5]).paid("upkeep") == -37


def test_the_type_bonus_comes_before_spirit():
    dice = Scripted(1, 1, 1, 3, 4, 4, 6, 6, 6, 1, 2)
    horse = generate("x", "horse", CLASSIC, dice)
    assert (horse.razzledazzle, horse.gumption, horse.moxie) == (3, 12, 18)
    assert (horse.type, horse.spirit) == ("draft-horse", 2 + 12 // 2)


def test_names_come_from_the_d66_tables_and_never_repeat_an_adjective():
    names = CLASSIC.names
    assert len(set(names.adjectives)) == len(set(names.nouns)) == 36
    short = {f"{a} {noun}" for a in names.adjectives for noun in names.nouns}
    long = {
        f"{a} {rest}" for a in names.adjectives for rest in short if not rest.startswith(f"{a} ")
    }
    dice = Dice("names")
    rolled = [generate("x", "horse", CLASSIC, dice).name for _ in range(2000)]
    assert set(rolled) <= short | long
    assert sum(name in short for name in rolled) == pytest.approx(1000, abs=80)


def test_a_clash_of_names_adds_a_numeral():
    assert uniquely_named(a_horse(), ["Dobbin", "dobbin ii"]).name == "Dobbin III"


def test_building_is_the_weeks_one_action_and_may_be_repeated():
    stable = given(a_horse()).when(Build(2)).when(Build())
    assert (stable.state.stalls, stable.state.balance) == (4, 700)
    for other in (Buy(), Assign()):
        with pytest.raises(Refusal, match="gone on building"):
            stable.when(other)


def test_only_an_empty_stall_comes_down_and_never_the_last():
    assert given(a_horse(), stalls=2).when(PullDown()).state.stalls == 1
    assert given().view.why_not(PullDown())
    assert given(a_horse(), a_horse("b")).view.why_not(PullDown())


def test_nothing_can_be_bought_in_debt():
    assert "you have -5c" in given(a_horse(), balance=-5).view.why_not(Build())


def test_standard_forecloses_on_the_third_week_in_debt_and_classic_never():
    for rules, ending in ((QUIET, "foreclosed"), (CLASSIC, None)):
        stable = given(a_horse(), rules=rules, balance=-1).when(EndWeek()).when(EndWeek())
        assert stable.state.ending is None
        assert stable.when(EndWeek()).state.ending == ending


@pytest.mark.parametrize(("balance", "ending"), [(149, "broke"), (150, None)])
def test_no_horse_and_under_150_ends_the_run(balance, ending):
    assert (
        given(a_horse(), balance=balance).when(Retire("dobbin")).when(EndWeek()).state.ending
        == ending
    )


def test_timed_play_ends_after_its_last_turn_and_may_carry_on():
    stable = given(a_horse(), turn=24, last_turn=24).when(EndWeek())
    assert (stable.state.turn, stable.view.over) == (24, True)
    assert (stable.when(CarryOn()).state.turn, stable.state.last_turn) == (25, None)


def test_score():
    score = given(a_horse(moxie=15, gumption=8), stalls=3, renown=4, balance=410).view.score
    assert {part.name: part.points for part in score.parts} == {
        "Dobbin": 7 + 10,
        "Magnificent stables": 10,
        "Renown": 12,
        "Cash": 20,
        "Out to pasture": 0,
    }
    assert score.total == 59


@pytest.mark.parametrize("name", ["", "  ", "x" * 73, "a\x1b[31m", "a\u202eb", "OTHER"])
def test_bad_names_are_refused(name):
    assert given(a_horse(), a_horse("other")).view.why_not(Rename("dobbin", name))


def test_one_choice_does_not_shift_anyone_elses_luck():
    quiet = given(a_horse(), stalls=2).when(EndWeek())
    busy = given(a_horse(), stalls=2).when(Buy()).when(EndWeek())
    assert busy.state.offers == quiet.state.offers
    assert busy["dobbin"] == quiet["dobbin"]
