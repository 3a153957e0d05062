"""Each way to lose is explained from what happened, with the week to go back to."""

import re
from threading import Event

import pytest
from attrs import evolve

from horsegame import Assign, Buy, Decide, EndWeek, Job, Order, Retire, Ride
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.skirmish.commands import Retreat, Stand
from horsegame.engine.stable.learning import CardLearnt
from horsegame.engine.stable.spirit import SpiritBroke, SpiritLost
from horsegame.engine.world.changes import Windfall
from horsegame.history import run_of, verdict_on
from horsegame.store.verdicts.verdict import a_chance
from horsegame.ui import places
from horsegame.ui.screens.start import ending
from tests.support.championship import ROUND
from tests.support.player import key_press, playing, settled
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse
from tests.support.year import (
    POLO,
    YEAR,
    a_flier,
    a_learner,
    a_plodder,
    a_year,
    at_leg,
    changed,
    saved,
)

QUIET = changed(fate=None, debt={"forecloses_after": 3})
FIRST_LEG = YEAR.start.turns - 2
CHAMPION = YEAR.families["bronzewind"].champion.name


def idle(stable):
    while not stable.state.ending:
        stable.unasked().when(EndWeek())
    return stable


def verdict(stable):
    return verdict_on(run_of(saved(idle(stable))))


def test_a_leg_with_no_hands_and_one_with_no_entry():
    assert verdict(at_leg(1, a_plodder(), family="grimsdyke")) == (
        "You had no hands fit to fight the 1st leg in week 22. "
        "Nobody was entered for the 2nd leg in week 23, though Plodder was fit.",
        22,
        "hire 4 hands in the Yard just before the Match, and arm them all.",
    )


def test_legs_that_were_hopeless_lead_back_to_before_the_match():
    stable = at_leg(1, a_plodder("ann"), a_plodder("bob"), balance=2000)
    for horse in ("ann", "bob"):
        stable.unasked().takes_the_leg(horse)
    assert verdict(stable) == (
        f"Ann had almost no chance in the 1st leg: it knew 0 moves to {CHAMPION}'s 3. "
        "You came to the race with 2,000c unspent. "
        "Bob had almost no chance in the 2nd leg: it had no saves and 1 Razzledazzle, "
        f"and needed {stable.view.match.target} marks.",
        FIRST_LEG - 3,
        "spend spare money on moves, at the Market's tack shop.",
    )


@pytest.mark.parametrize(
    ("family", "leg", "fact", "wanted"),
    [
        ("nuns", 2, "12 of its 12 cards were high ones", "low cards"),
        ("fopp", 1, "12 of its 12 cards were not Razzledazzle", "Razzledazzle cards"),
    ],
)
def test_a_deck_that_was_wrong_for_the_familys_rule(family, leg, fact, wanted):
    stable = at_leg(leg, a_plodder(family=family), family=family).takes_the_leg("plodder")
    words, _, advice = verdict(stable)
    assert fact in words and wanted in advice


def test_low_cards_are_the_cause_when_the_moves_are_as_many():
    horse = a_learner(cards="1 lemon, 1 lemon, 1 peel", rest="1 moxie")
    words, *_ = verdict(at_leg(1, horse).takes_the_leg("dobbin"))
    assert "its cards counted 1 on average" in words and "knew" not in words


def test_a_favourite_that_was_never_sprinted_is_not_called_unlucky():
    stable = at_leg(3, a_flier(cards="1, 1, 1"), won=(True, False))
    stable.when(Assign({"flier": Job("race", FINAL)}))
    while stable.state.phase == "racing":
        lowest = min(stable.view.race.hands[1], key=lambda card: card.number)
        stable.when(Ride({1: Order(card=lowest.id)}))
    words, *_ = verdict(stable)
    assert words.endswith("in the 3rd leg, but you never had it sprint.")


def test_a_decider_that_the_head_lad_lost_as_favourite_is_not_blamed_on_the_year(monkeypatch):
    monkeypatch.setattr("horsegame.store.verdicts.match._chance", lambda leg, run: 0.84)
    stable = at_leg(2, a_plodder("ann"), a_plodder("bob"), won=(True,), family="grimsdyke")
    words, _, advice = verdict(stable.takes_the_leg("ann").unasked().takes_the_leg("bob"))
    assert "Every order was the head lad's. The Match was lost in that race, and not in" in words
    assert advice.startswith("ride the legs yourself")


def test_one_good_horse_is_not_enough():
    stable = at_leg(1, a_flier(), a_plodder("ann"), a_plodder("bob"), balance=2000)
    for horse in ("flier", "ann", "bob"):
        stable.unasked().takes_the_leg(horse)
    words, _, advice = verdict(stable)
    assert "Flier was better suited, but a horse may take only one leg" in words
    assert "unspent" not in words and "a good horse for each leg" in advice


def test_high_cards_that_were_given_up_for_small_moves_are_the_cause():
    horse = a_learner(cards="12, 12, 12", rest="6 moxie")
    small = OwnCard(Stride(1, "moxie", "stalling"), "at Polo")
    stable = at_leg(1, horse, a_learner("bob", rest="1 moxie", razzledazzle=17))
    stable.after(*(CardLearnt("dobbin", key, small) for key in (1, 2, 3)))
    stable.takes_the_leg("dobbin").unasked().takes_the_leg("bob")
    words, _, advice = verdict(stable)
    assert "it had given up its plain 12, 12 and 12 for smaller moves" in words
    assert "The head lad takes any move, but you may choose Learn nothing." in advice


def test_a_favourite_that_the_dice_beat_is_told_so():
    horse = a_learner(razzledazzle=19)
    rules = changed(match={"contest": evolve(YEAR.match.contest, target=1)})
    stable = at_leg(2, horse, won=(False,), rules=rules)
    stable.when(Assign({"dobbin": Job("contest", "chariot-racing")}))
    while stable.match.under_way:
        stable.when(Decide(0), contest=[20])
    words, *_ = verdict(stable)
    assert "Dobbin started the 2nd leg as favourite" in words


def test_a_fight_says_how_few_the_hands_were_and_how_bare():
    stable = at_leg(1, family="grimsdyke", hands=1).when(EndWeek()).when(Stand()).when(Retreat())
    words, *_ = verdict(stable)
    assert re.search(r"1st leg: you sent 1 hand against \d brigands, with no armour\.", words)


def test_a_horse_that_was_kept_for_a_later_leg_was_not_forgotten():
    stable = at_leg(1, a_flier()).when(EndWeek()).unasked().when(EndWeek()).unasked()
    words, *_ = verdict(stable.takes_the_leg("flier"))
    assert words.startswith("You gave up the 1st leg in week 22, to keep Flier for a later one.")


def test_a_stable_with_one_horse_had_none_left():
    words, week, _ = verdict(at_leg(1, a_flier()).takes_the_leg("flier"))
    assert words.startswith("You had no horse left for the 2nd leg in week 23")
    assert week == FIRST_LEG - 3


def test_a_horse_that_was_unfit_leads_back_to_the_week_of_its_slump():
    stable = a_year(a_learner(spirit=30, max_spirit=30), week=20, rules=QUIET)
    words, week, _ = verdict(
        stable.after(SpiritLost("dobbin", 30, 1), SpiritBroke("dobbin", 1, "crushed"))
    )
    assert "No horse was fit for the 1st leg in week 22: Dobbin had run out of spirit" in words
    assert week == 20


def test_moves_that_were_left_to_the_scout_are_counted():
    meets = [evolve(POLO, contested=True)]
    stable = a_year(a_plodder(), week=21, meets=meets, rules=QUIET, balance=500)
    words, _, advice = verdict(stable.when(EndWeek()).unasked().takes_the_leg("plodder"))
    assert f"it knew 0 moves to {CHAMPION}'s 4." in words
    assert f"{CHAMPION} had learnt 1 move at meets where you did not beat the scout." in words
    assert "♞" in advice


def test_a_win_names_its_horses_and_offers_no_way_back():
    stable = at_leg(1, a_flier("ann"), a_flier("bob"))
    words, week, _ = verdict(stable.takes_the_leg("ann").unasked().takes_the_leg("bob"))
    assert words.startswith("Ann won the 1st leg with ") and "Bob won the 2nd leg with " in words
    assert week is None


def test_striking_out_names_each_miss_and_leads_back_to_the_last_signing():
    stable = a_year(week=7, rules=changed(QUIET, contracts={"strikes": 2}))
    stable.signed("meets", 1, due=7).when(EndWeek()).unasked().signed("renown", 5, due=9)
    assert verdict(stable)[:2] == (
        "In week 8 you signed to win 5 renown, and by week 9 you had 0. "
        "You had already missed 1 contract, in week 7.",
        8,
    )


def test_being_shut_out_of_an_older_final():
    stable = a_year(a_horse(), week=22, rules=ROUND, family="").signed("meets", 2, due=23)
    words, week, _ = verdict(stable)
    assert words.endswith("by week 23 you had 0. That contract was the only way into the final.")
    assert week == 22


def test_an_older_final_that_was_not_entered_and_one_that_was_lost():
    def last_week():
        return a_year(a_horse(), week=24, rules=ROUND, family="")

    assert verdict(last_week())[:2] == ("Nobody was entered for the final in week 24.", 24)
    stable = last_week().races("dobbin", FINAL)
    words, *_ = verdict_on(run_of(saved(idle(stable), "Ridden")))
    assert words.startswith("Dobbin ") and "the final, where only first would do" in words


@pytest.mark.parametrize("rules", [QUIET, changed(STANDARD, fate=None, raids=None)])
def test_a_foreclosure_names_the_week_that_debt_began_and_the_purchase_before_it(rules):
    price = rules.market.unseen_price
    stable = a_year(a_horse(), week=8, stalls=2, balance=price, rules=rules, family="").when(Buy())
    words, week, _ = verdict(stable)
    assert words.startswith("The debt began in week 9, ")
    assert "In those weeks 0c came in" in words and f"You had spent {price}c in week 8" in words
    assert week == 8


def test_a_foreclosure_looks_further_back_for_a_purchase_that_would_have_covered_the_debt():
    stable = a_year(a_horse(), week=2, stalls=2, balance=QUIET.market.unseen_price, rules=QUIET)
    bills = stable.when(Buy()).view.money.bill
    words, week, _ = verdict(stable.after(Windfall(3 * bills.most, "An aunt paid the bills")))
    assert int(re.match(r"The debt began in week (\d+)", words)[1]) >= 6
    assert f"You had spent {QUIET.market.unseen_price}c in week 2" in words and week == 2


def test_a_stable_with_no_horse_is_told_where_the_last_one_went():
    words, week, _ = verdict(a_year(week=8, balance=20).when(Retire("dobbin")))
    assert words.startswith("Your last horse, Dobbin, was retired in week 8. You ended with 20c")
    assert week == 8


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.001, "almost no chance"),
        (0.08, "an 8% chance"),
        (0.62, "a 62% chance"),
        (1, "every chance"),
    ],
)
def test_a_chance_in_words(chance, words):
    assert a_chance(chance) == words


async def test_one_click_goes_back_to_the_moment_on_a_new_branch():
    campaign = saved(idle(a_year(a_flier(), week=21, rules=QUIET)))
    async with playing(campaign) as player:
        player.sees("Nobody was entered for the 1st leg in week 22, though Flier was fit.")
        await player.click("Go back to week 22")
        assert (player.view.turn, player.view.over) == (22, False)
        assert campaign.branch_name == "week 22 again"
        campaign.switch("main")
        assert campaign.view.ending == "beaten"


def two_hopeless_races():
    stable = at_leg(1, a_plodder("ann"), a_plodder("bob"))
    for horse in ("ann", "bob"):
        stable.unasked().takes_the_leg(horse)
    return saved(idle(stable))


async def test_the_ending_is_drawn_before_its_chances_and_the_way_back_need_not_wait(monkeypatch):
    simulated = Event()
    monkeypatch.setattr(ending, "simulations_for", lambda run: [lambda: simulated.wait(60)])
    campaign = two_hopeless_races()
    async with playing() as player:
        player.app.navigator.go(places.Play(campaign))
        await settled(player.app)
        player.sees("LOST", "The stewards are conferring", "Go back")
        player.app.post_message(key_press("g"))
        await settled(player.app)
        simulated.set()
        assert player.view.turn == FIRST_LEG - 3


async def test_the_chances_are_filled_in_once_they_are_simulated():
    async with playing(two_hopeless_races()) as player:
        player.sees(
            "Ann had almost no chance in the 1st leg: it knew 0 moves", "Go back to week 19"
        )
        player.sees("Next time, ")
        assert "conferring" not in player.text


async def test_an_ironman_is_not_offered_the_way_back():
    async with playing(saved(idle(at_leg(1)), ironman=True)) as player:
        player.sees("Nobody was entered")
        assert "Go back" not in player.text
