"""The Match: each kind of leg, who may take it, how it ends, and the years that follow."""

import pytest
from attrs import evolve

from horsegame import (
    Assign,
    BackOff,
    CarryOn,
    Decide,
    EndWeek,
    Explore,
    FightOn,
    GoHome,
    Hide,
    Job,
    PayOff,
    Refusal,
    Retreat,
    Ride,
    Sell,
    Stand,
)
from horsegame.engine.championship.honours import champion_of, prize_of
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.model.notices import Intent
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.engine.model.state import Meet
from horsegame.engine.week import DebtCounted
from tests.support.year import (
    YEAR,
    a_flier,
    a_learner,
    a_plodder,
    a_year,
    at_leg,
    changed,
    with_family,
)

HOME, LAKE, CHARIOTS = Job("race", "home"), Job("race", "final"), Job("contest", "chariot-racing")
ONE_WEAKLING = with_family("grimsdyke", gang=(Troop("villager", strength=1, skill=0),))
LIONS = with_family("grimsdyke", gang=(Troop("lion", count=8),))


def results(stable):
    return [leg.won for leg in stable.match.legs]


@pytest.mark.parametrize("key", YEAR.families)
def test_from_week_one_the_legs_are_the_familys_two_and_then_the_lake(key):
    family, legs = YEAR.families[key], a_year(week=1, family=key).view.match.legs
    assert [(leg.week, leg.kind) for leg in legs] == [
        *zip((22, 23, 24), (*family.legs, "race"), strict=True)
    ]
    races = [leg.fixture for leg in legs if leg.fixture]
    assert [race.course for race in races] == [family.course, YEAR.mortgage.course]
    for race in races:
        assert race.rule == family.rule
        assert [rival.name for rival in race.rivals] == [family.pacer, family.champion.name]


# A race.


def test_a_legs_week_has_no_other_race_and_its_own_is_the_one_that_was_shown():
    stable = a_year(week=21, meets=[])
    shown = stable.view.match.legs[0].fixture
    assert stable.when(EndWeek()).state.fixtures == (shown,)
    assert at_leg(2).state.fixtures == ()


def test_first_place_wins_a_leg_and_its_purse_and_anything_else_loses_it():
    won, lost = at_leg(1, a_flier()).races("flier"), at_leg(1, a_plodder()).races("plodder")
    assert (results(won), won.paid("racing") + won.paid("prizes")) == ([True, None, None], 500)
    assert (results(lost), lost.paid("racing")) == ([False, None, None], 0)
    assert (won.match.legs[0].name, won.state.championship.deeds["legs"]) == ("Flier", 1)


def test_cousins_ride_with_the_champions_deck():
    entered = Meet("polo", "county", ("tuck-in",), contested=True)
    stable = a_year(week=21, meets=[entered], rules=changed(match={"cousins": 2})).when(EndWeek())
    _, champion, *cousins = stable.state.fixtures[0].rivals
    assert "tuck-in" in [card.move for card in champion.deck]
    assert [(each.side, each.deck) for each in cousins] == [("Bronzewinds", champion.deck)] * 2


def test_home_advantage_adds_to_the_totals_of_the_familys_runners_alone():
    stable = at_leg(1, a_flier("a"), rules=changed(match={"advantage": 2, "cousins": 1}))
    race = stable.when(Assign({"a": Job("race", "home")})).when(Ride()).state.race
    added = [
        sum(part.amount for part in standing.held.parts if part.cause == "Home Advantage")
        for racer, standing in zip(race.racers, race.rounds[-1].standings, strict=True)
        if not racer.pacer
    ]
    assert sorted(added) == [0, 2, 2]


# Who may take one.


@pytest.mark.parametrize(("number", "job"), [(1, HOME), (2, CHARIOTS), (3, LAKE)])
def test_a_leg_takes_one_horse(number, job):
    stable = at_leg(number, a_learner(), a_learner("mare"))
    assert stable.view.why_not(Assign({"dobbin": job})) is None
    assert "only one of your horses" in stable.view.why_not(Assign({"dobbin": job, "mare": job}))


@pytest.mark.parametrize("horse", [a_flier("first"), a_plodder("first", spirit=30)])
def test_a_horse_takes_one_leg_whether_it_wins_or_loses_and_may_still_do_other_work(horse):
    stable = at_leg(1, horse, a_learner()).races("first").unasked()
    for job in (CHARIOTS, LAKE):
        assert "has had its leg" in stable.view.why_not(Assign({"first": job}))
        at_a_meet = Job("compete", stable.state.cards[0][0].sport)
        assert stable.view.why_not(Assign({"first": at_a_meet, "dobbin": job})) is None
        stable.when(EndWeek())


@pytest.mark.parametrize("unfit", [{"slump": "crushed"}, {"slump": "winded"}, {"debut": 24}])
@pytest.mark.parametrize(("number", "job"), [(1, HOME), (2, CHARIOTS)])
def test_a_slumped_horse_or_a_foal_cannot_take_one(unfit, number, job):
    assert at_leg(number, a_learner(**unfit)).view.why_not(Assign({"dobbin": job}))


def test_there_is_no_contest_in_another_week_or_at_another_sport():
    assert "no contest" in at_leg(1).view.why_not(Assign({"dobbin": CHARIOTS}))
    assert "no contest" in at_leg(2).view.why_not(Assign({"dobbin": Job("contest", "polo")}))


@pytest.mark.parametrize("family", ["bronzewind", "nuns", "grimsdyke"])
def test_a_leg_that_nobody_comes_to_is_lost_and_the_player_is_warned_first(family):
    stable = at_leg(1, family=family)
    warnings = [each.warning(Intent({})) for each in stable.view.notices if each.warning]
    assert [(each.fatal, "unopposed" in each.text) for each in warnings if each] == [(False, True)]
    assert (results(stable.when(EndWeek())), stable.state.turn) == ([False, None, None], 23)


def test_the_warning_is_fatal_where_that_would_lose_the_match():
    notices = at_leg(2, won=(False,)).view.notices
    assert any(
        each.warning(Intent({})).fatal for each in notices if each.week == 23 and each.warning
    )


def test_a_horse_that_is_sold_or_goes_to_pasture_keeps_its_place_in_the_result():
    sold = at_leg(1, a_flier(), a_learner()).races("flier").when(Sell("flier"))
    assert (sold.view.match.legs[0].horse_name, sold.view.match.legs[0].won) == ("Flier", True)
    rules = changed(spirit={"table": ("pasture",)})
    broken = at_leg(1, a_plodder(spirit=1), a_learner(), rules=rules).races("plodder")
    assert list(broken.state.horses) == ["dobbin"] and broken.match.legs[0].name == "Plodder"


# A fight.


def fought(stable):
    stable.when(Stand())
    while stable.state.phase == "fighting":
        stable.when(FightOn())
    return stable


def test_every_fit_hand_meets_the_gang_as_the_week_is_run_and_there_is_no_way_round():
    stable = at_leg(1, family="grimsdyke", hands=3).when(EndWeek())
    assert (stable.state.turn, stable.state.phase) == (22, "facing")
    assert all(stable.view.why_not(command) for command in (PayOff(), Hide(), BackOff()))
    fight = stable.when(Stand()).state.fight
    assert (fight.ours, len(fight.fighters)) == (3, 3 + 4)


def test_winning_the_fight_wins_the_leg_and_its_purse_and_uses_no_horse():
    stable = fought(at_leg(1, family="grimsdyke", hands=4, rules=ONE_WEAKLING).when(EndWeek()))
    assert (results(stable), stable.paid("prizes")) == ([True, None, None], 500)
    assert stable.view.why_not(Assign({"dobbin": HOME})) is None


def test_losing_it_or_retreating_loses_the_leg_and_nothing_is_stolen():
    lost = fought(at_leg(1, family="grimsdyke", hands=1, rules=LIONS).when(EndWeek()))
    fled = at_leg(1, family="grimsdyke", hands=4).when(EndWeek()).when(Stand()).when(Retreat())
    for stable in (lost, fled):
        assert (results(stable), stable.state.turn) == ([False, None, None], 23)
        assert list(stable.state.horses) == ["dobbin"] and stable.paid("prizes") == 0


def test_the_matchs_own_gang_joins_the_familys():
    rules = changed(ONE_WEAKLING, match={"gang": (Troop("brigand", count=2),)})
    assert len(at_leg(1, family="grimsdyke", rules=rules).view.match.gang.foes) == 3


# With a ruin in the same week.


def test_hands_come_home_from_a_ruin_before_the_fight():
    stable = at_leg(1, family="grimsdyke", hands=4, rules=ONE_WEAKLING)
    assert stable.when(Assign({}, ("hand/0/1",))).state.phase == "exploring"
    assert stable.when(GoHome()).state.phase == "facing"
    assert (fought(stable).state.fight.ours, results(stable)) == (4, [True, None, None])


def test_a_contest_waits_for_the_hands_and_a_fight_in_the_ruin_does_not_settle_it():
    stable = at_leg(2, a_flier(), hands=4)
    stable.when(Assign({"flier": CHARIOTS}, tuple(stable.state.hands)))
    fights = 0
    while trip := stable.state.expedition:
        if stable.state.phase == "facing":
            fights += 1
            stable.when(Stand()).when(Retreat())
        else:
            stable.when(GoHome() if fights else Explore(trip.frontier[0]))
    assert (fights, results(stable), stable.state.draft.KIND) == (1, [True, None, None], "contest")
    while stable.match.under_way:
        stable.when(Decide(0))
    assert (results(stable), stable.state.turn) == ([True, True, None], 24)


# How it ends.


@pytest.mark.parametrize(
    ("so_far", "horse", "ending", "champion", "prize"),
    [
        ((True, False), a_flier, "won", True, False),
        ((False, True), a_flier, "won", True, False),
        ((True, False), a_plodder, "beaten", False, False),
        ((True, True), a_flier, "won", True, True),
        ((False, False), a_flier, "beaten", True, False),
        ((False, False), a_plodder, "beaten", False, False),
    ],
)
def test_two_legs_win_and_the_lake_always_has_something_at_stake(
    so_far, horse, ending, champion, prize
):
    state = at_leg(3, horse("last"), won=so_far).races("last").state
    assert (state.ending, state.championship.won) == (ending, ending == "won")
    assert (champion_of(state, YEAR) is not None) == champion
    assert getattr(prize_of(state), "name", None) == ("White Destrier" if prize else None)


@pytest.mark.parametrize(("so_far", "ending"), [((True, True), "won"), ((False, False), "beaten")])
def test_two_up_or_two_down_the_run_goes_on_to_the_lake(so_far, ending):
    stable = at_leg(2, a_flier() if so_far[1] else a_plodder(), won=so_far[:1])
    stable.takes_the_leg(*stable.state.horses)
    (settled,) = stable.happened(LegSettled)
    assert (stable.state.turn, stable.state.ending) == (24, None)
    before = at_leg(2, *stable.state.horses.values(), won=so_far[:1]).state
    assert settled.narrate(before, YEAR).text.endswith("and with it the Match")
    assert stable.when(EndWeek()).state.ending == ending


@pytest.mark.parametrize(("week", "ending"), [(18, "foreclosed"), (19, None), (23, None)])
def test_in_winter_the_bank_waits_to_see_how_the_match_goes(week, ending):
    stable = a_year(week=week, won=(True,), balance=-5000).after(DebtCounted(2))
    assert stable.when(EndWeek()).state.ending == ending


def test_a_beaten_stable_cannot_carry_on():
    with pytest.raises(Refusal, match=r"The Bronzewinds win the Match.*no carrying on"):
        at_leg(3).when(EndWeek()).when(CarryOn())


# Suggest.


def test_suggest_enters_the_leg_and_rests_next_weeks_horse():
    dancer = a_plodder("dancer", razzledazzle=19, spirit=5)
    racer, laker = a_flier("racer", razzledazzle=1), a_flier("laker", razzledazzle=1)
    plan = at_leg(1, dancer, racer, laker).view.suggested_jobs()
    assert list(plan.values()).count(HOME) == 1 and "dancer" not in plan


def test_suggest_rests_the_first_legs_horse_in_the_week_before():
    dancer = a_plodder("dancer", razzledazzle=19, gumption=19)
    horses = a_flier("one", razzledazzle=1), a_flier("two", razzledazzle=1), dancer
    plan = a_year(*horses, week=21).view.suggested_jobs()
    assert len({"one", "two"} & set(plan)) == 1 and "dancer" in plan


def test_suggest_keeps_two_horses_for_their_two_best_legs_though_the_first_has_a_purse():
    rules = changed(match={"purse": 10**5})
    dancer, racer = a_plodder("dancer", razzledazzle=19), a_learner("racer", rest="9")
    stable = at_leg(1, dancer, racer, rules=rules)
    home = stable.match.legs[0]
    harder = evolve(home.fixture, paces=tuple(pace + 2 for pace in home.fixture.paces))
    match = stable.match.with_leg(1, evolve(home, fixture=harder))
    stable.state = stable.state.with_championship(match=match)
    assert HOME not in stable.view.suggested_jobs().values()


def test_suggest_never_offers_a_horse_that_has_had_its_leg_or_is_slumped():
    horses = a_flier(), a_flier("winded", slump="winded"), a_learner()
    stable = at_leg(1, *horses).races("flier")
    stable.state = stable.state.housing(horses[1])
    plan = stable.view.suggested_jobs()
    assert plan["dobbin"] == CHARIOTS and stable.view.why_not(Assign(plan)) is None


def test_suggest_enters_a_hopeless_horse_for_the_decider_rather_than_none():
    view = at_leg(3, a_plodder(), won=(True, False)).view
    assert view.match.leg_chance(3, "plodder") == 0
    assert view.suggested_jobs() == {"plodder": LAKE}


def test_suggest_leaves_the_leg_to_the_horse_that_the_player_has_entered():
    view = at_leg(3, a_flier(), a_plodder()).view
    plan = view.week.suggestion({"plodder": LAKE}).jobs
    assert [key for key, job in plan.items() if job == LAKE] == ["plodder"]


# Short runs, and later years.


@pytest.mark.parametrize(
    ("turns", "weeks", "so_far"),
    [(1, [1], (False, False)), (2, [1, 2], (False,)), (3, [1, 2, 3], ()), (8, [6, 7, 8], ())],
)
def test_a_short_run_ends_in_as_many_legs_as_it_has_time_for(turns, weeks, so_far):
    stable = a_year(week=1, rules=changed(start={"turns": turns}))
    assert stable.match.result.legs == so_far
    assert [leg.week for leg in stable.match.legs if leg.won is None] == weeks
    for _ in range(turns):
        stable.unasked().when(EndWeek())
    assert (stable.state.ending, results(stable)) == ("beaten", [False] * 3)


def test_a_run_of_two_weeks_can_be_won():
    stable = a_year(a_flier("one"), a_flier("two"), week=1, rules=changed(start={"turns": 2}))
    assert stable.takes_the_leg("one").takes_the_leg("two").state.ending == "won"


def test_no_cup_is_announced_for_the_week_of_a_leg():
    assert a_year(week=1, rules=changed(start={"turns": 8})).view.championship.cup is None


def test_a_winner_carries_on_against_another_family_in_a_new_fashion_with_no_interest():
    stable = at_leg(3, a_flier()).races("flier").when(CarryOn()).unasked()
    assert stable.match.family != "bronzewind" and not stable.view.championship.interest_in(25)
    assert [leg.week for leg in stable.match.legs] == [46, 47, 48]
    assert YEAR.families[stable.match.family].sport in stable.state.fashion
    assert [each.legs for each in stable.view.match.results] == [(True, False, True), ()]
    assert not stable.match.has_used("flier")


def test_free_mode_meets_all_six_families_before_any_again_and_no_loss_ends_it():
    rules = changed(ageing=None, contracts=None, meetings=None, cups=None)
    stable = a_year(week=1, timed=False, balance=10**6, rules=rules)
    for _ in range(7 * 24 - 1):
        stable.unasked().when(EndWeek())
    families = [each.family for each in stable.view.match.results]
    assert (stable.state.ending, len(set(families[:6])), families[6]) == (None, 6, "bronzewind")
