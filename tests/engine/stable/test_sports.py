import pytest
from attrs import evolve
from pytest import approx

from horsegame import Assign, EndWeek, Job, Refusal
from horsegame.engine.model.state import Meet
from tests.support.rulesets import CLASSIC, QUIET, STANDARD
from tests.support.stables import a_horse, given

GAMMON = Job("compete", "horsegammon")
ENTER = Assign({"dobbin": GAMMON})
UNTWISTED = evolve(QUIET, sports=CLASSIC.sports)


def at(grade, *horses):
    return given(*horses, rules=UNTWISTED, cards=((Meet("horsegammon", grade),),))


def test_rolling_the_attribute_exactly_wins_the_roll():
    assert given(a_horse(moxie=13)).when(ENTER, sport=[13]).paid("prizes") == 13


@pytest.mark.parametrize(("second", "left"), [(17, 6), (9, 6), (13, 10)])
def test_a_loss_costs_the_distance_to_a_second_roll(second, left):
    assert given(a_horse(moxie=13)).when(ENTER, sport=[14, second])["dobbin"].spirit == left


def test_attribute_13_wins_65_percent_and_earns_4_55_an_entry():
    stable = given(a_horse(moxie=13))
    odds = next(o for o in stable.view.openings("dobbin") if o.job.what == "horsegammon").prospect
    assert (odds.win, odds.prize) == approx((0.65, 4.55))
    # A loss, then 1-3 of the second d20 (ten or more away from 13), then a 1 on the d6.
    assert odds.retirement == approx(0.35 * 3 / 20 / 6)


def test_classic_offers_twelve_sports_four_for_each_attribute():
    sports = [each.attribute for each in given(a_horse()).view.openings("dobbin")]
    assert sorted(sports) == ["gumption"] * 4 + ["moxie"] * 4 + ["razzledazzle"] * 4


@pytest.mark.parametrize("grade", ["village", "county", "grand"])
def test_grades(grade):
    terms = STANDARD.card.grades[grade]
    need = 13 + terms.modifier
    won = at(grade, a_horse(moxie=13)).when(ENTER, sport=[need])
    assert (won.paid("prizes"), won.state.renown) == (need * terms.prize, terms.renown)
    lost = at(grade, a_horse(moxie=13)).when(ENTER, sport=[need + 1, 18])
    assert lost["dobbin"].spirit == 10 - 3  # Half of 18 - 13, rounded up, whatever the grade.


def test_a_standard_card_has_six_sports_and_three_more_cards_in_view():
    cards = given(a_horse(), rules=STANDARD).when(EndWeek()).state.cards
    assert len(cards) == 4
    for card in cards:
        assert sorted(meet.grade for meet in card) == ["county"] * 2 + ["grand"] + ["village"] * 3
        attributes = [STANDARD.sports[sport].attribute for sport in {meet.sport for meet in card}]
        assert sorted(attributes) == sorted(["gumption", "moxie", "razzledazzle"] * 2)


def test_a_standard_meet_takes_one_horse():
    with pytest.raises(Refusal, match="only one"):
        at("village", a_horse(), a_horse("b")).when(Assign({"dobbin": GAMMON, "b": GAMMON}))


def slumped(*table, stable=None):
    return (stable or given(a_horse(spirit=2))).when(ENTER, sport=[20, 20], slump=table)


def test_a_1_on_the_spirit_table_retires_the_horse_for_half_its_points():
    state = slumped(1, stable=given(a_horse(spirit=2, gumption=15))).state
    assert not state.horses
    assert state.pasture_points == (150 // 20 + 2 * 5) // 2


@pytest.mark.parametrize("roll", [2, 3])
def test_a_crushed_horse_is_nursed_and_sits_out_until_its_spirit_is_full(roll):
    stable = slumped(roll, 4)
    assert stable.paid("care") == -4
    for _ in range(10):
        assert "spirit is full" in stable.view.why_not(ENTER)
        stable.when(EndWeek())
    assert stable.view.why_not(ENTER) is None


@pytest.mark.parametrize("roll", [4, 5])
def test_a_winded_horse_needs_one_week(roll):
    stable = slumped(roll)
    assert "rest" in stable.view.why_not(ENTER)
    assert stable.when(EndWeek()).view.why_not(ENTER) is None


def test_a_6_restores_one_spirit():
    assert slumped(6)["dobbin"].spirit == 1


def test_standard_spares_the_only_adult_and_nurses_at_ten_times_the_price():
    stable = slumped(1, 4, stable=at("village", a_horse(spirit=2)))
    assert (stable["dobbin"].slump, stable.paid("care")) == ("crushed", -40)


@pytest.mark.parametrize(
    ("rules", "start", "end"), [(CLASSIC, 5, 6), (STANDARD, 5, 8), (STANDARD, 9, 10)]
)
def test_rest_restores_spirit_up_to_its_maximum(rules, start, end):
    assert given(a_horse(spirit=start), rules=rules).when(EndWeek())["dobbin"].spirit == end


def test_same_as_last_week_finds_a_sport_of_the_same_attribute():
    card = (Meet("polo", "grand"), Meet("social-etiquette", "village"))
    stable = given(a_horse(last_job=GAMMON), rules=STANDARD, cards=(card,))
    assert stable.view.week.last_weeks_jobs() == {"dobbin": Job("compete", "social-etiquette")}
