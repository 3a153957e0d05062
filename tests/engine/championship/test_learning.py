"""How horses come by cards: fashion, meets, drills, evolving, the tack shop, cups and lairs."""

from collections import Counter

import pytest
from attrs import evolve

from horsegame import (
    Assign,
    BuyBrass,
    BuyCard,
    Decide,
    EndWeek,
    Evolve,
    Explore,
    GoHome,
    Job,
    Refusal,
    Sell,
)
from horsegame.engine.championship.shop import ShopStocked
from horsegame.engine.model.championship import Shop
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.rules.strides import Stride
from tests.support.year import (
    DIVE,
    HORSEBALL,
    POLO,
    YEAR,
    a_flier,
    a_learner,
    a_plodder,
    a_year,
    changed,
)

AT_POLO = Assign({"dobbin": Job("compete", "polo")})
MOVES = YEAR.strides.moves
TUCK_IN = Stride(MOVES["tuck-in"].number, "gumption", "tuck-in")
LEARN_NOTHING = 2


def having_won_at_polo(*horses, **more):
    return a_year(*horses, week=8, meets=[POLO], **more).when(AT_POLO, sport=[1])


# Fashion, and the week's card.


@pytest.mark.parametrize("family", YEAR.families)
def test_six_sports_are_in_fashion_two_for_each_attribute_and_the_familys_among_them(family):
    for seed in "abcd":
        fashion = a_year(family=family, seed=seed).state.fashion
        attributes = Counter(YEAR.sports[sport].attribute for sport in fashion)
        assert attributes == dict.fromkeys(ATTRIBUTES, 2)
        assert YEAR.families[family].sport in fashion


def test_fashion_differs_from_run_to_run():
    assert len({a_year(seed=seed).state.fashion for seed in "abcdefgh"}) > 4


@pytest.mark.parametrize("seed", "abcdef")
def test_county_and_grand_meets_are_in_fashion_and_carry_two_of_their_sports_moves(seed):
    state = a_year(week=9, seed=seed).state
    for card in state.cards:
        assert Counter(meet.grade for meet in card) == {"village": 3, "county": 2, "grand": 1}
        assert len({meet.sport for meet in card}) == 6
        for meet in card:
            if meet.grade == "village":
                assert not meet.moves
            else:
                assert meet.sport in state.fashion and len(set(meet.moves)) == 2
                assert {MOVES[move].sport for move in meet.moves} == {meet.sport}


def test_next_weeks_card_is_shown_and_is_the_one_that_is_run():
    stable = a_year(week=8)
    _, coming = stable.view.week.cards
    assert stable.when(EndWeek()).view.week.meets == coming


def test_the_last_weeks_meets_carry_no_cards_unless_the_run_goes_on():
    assert not any(meet.moves for meet in a_year(week=24, won=(True, False)).state.cards[0])
    assert any(
        meet.moves for meet in a_year(week=24, won=(True, False), timed=False).state.cards[0]
    )


# Learning and forgetting.


def test_a_winner_learns_one_of_the_meets_cards_in_place_of_its_weakest():
    stable = having_won_at_polo(a_learner(cards="9, 2, 8"))
    assert (stable.state.turn, stable.state.draft.moves) == (9, POLO.moves)
    was = stable["dobbin"].deck
    horse = stable.when(Decide(0))["dobbin"]
    assert horse.deck == (was[0], TUCK_IN, *was[2:])
    assert (horse.cards[1].source, horse.cards[1].by) == ("at Polo", "Dobbin")


def test_the_player_may_name_the_card_that_is_forgotten():
    stable = having_won_at_polo(a_learner(cards="9, 2")).when(Decide(0, forget=1))
    assert stable["dobbin"].deck[:2] == (TUCK_IN, Stride(2, "moxie"))


def test_under_the_nuns_the_head_lad_forgets_the_highest_number():
    stable = having_won_at_polo(a_learner(cards="2, 12"), family="nuns").when(Decide(0))
    assert stable["dobbin"].deck[:2] == (Stride(2, "moxie"), TUCK_IN)


def test_a_winner_may_learn_neither():
    stable = having_won_at_polo().when(Decide(LEARN_NOTHING))
    assert (stable["dobbin"].cards, stable.state.phase) == (a_learner().cards, "stable")


def test_a_loser_learns_nothing_and_nor_does_the_winner_of_a_village_meet():
    lost = a_year(week=8, meets=[POLO]).when(AT_POLO, sport=[9])
    village = a_year(week=8, meets=[HORSEBALL])
    village.when(Assign({"dobbin": Job("compete", "horseball")}), sport=[1])
    assert (lost["dobbin"].meets_won, village["dobbin"].meets_won) == (0, 1)
    assert lost.state.draft is village.state.draft is None


def test_two_winners_each_have_their_own_pick():
    stable = a_year(a_learner(), a_learner("mare", moxie=25), week=8, meets=[POLO, DIVE])
    jobs = {"dobbin": Job("compete", "polo"), "mare": Job("compete", DIVE.sport)}
    stable.when(Assign(jobs), sport=[1]).when(Decide(0)).when(Decide(1))
    assert (stable["dobbin"].deck[0].move, stable["mare"].deck[0].move) == ("tuck-in", "bombshell")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Decide(0, horse="mare"), "Dobbin earned this card"),
        (Decide(0, horse="nobody"), "no horse 'nobody'"),
        (Decide(0, forget=0), "no card 0"),
        (Decide(0, forget=13), "no card 13"),
        (Decide(3), "The choices are 0 to 2"),
    ],
)
def test_an_answer_that_cannot_be_given_is_refused_with_the_cause(answer, cause):
    assert cause in having_won_at_polo(a_learner(), a_learner("mare")).view.why_not(answer)


def test_a_deck_holds_two_of_a_move_at_most():
    stable = having_won_at_polo(a_learner(cards="tuck-in, tuck-in, 2"))
    assert "has 2 of Tuck In" in stable.view.why_not(Decide(0))
    assert stable.view.question.advised == 1
    assert stable.view.why_not(Decide(0, forget=1)) is None


def test_the_head_lad_declines_a_card_that_is_worse_than_all_twelve():
    assert having_won_at_polo(a_learner(rest="12")).view.question.advised == LEARN_NOTHING


# Drills.


def drilled(what, cards):
    return a_year(a_learner(cards=cards), week=8).when(Assign({"dobbin": Job("train", what)}))


@pytest.mark.parametrize(("number", "raised"), [(3, 5), (8, 10), (9, 10)])
def test_a_drill_raises_a_plain_card_by_two_up_to_ten(number, raised):
    stable = drilled("raise-2", f"1, {number}")
    assert stable["dobbin"].deck[:3] == tuple(Stride(n, "moxie") for n in (1, raised, 7))
    assert stable.paid("care") == -40


@pytest.mark.parametrize(("number", "lowered"), [(10, 8), (5, 3), (4, 3)])
def test_against_the_nuns_a_drill_lowers_a_card_until_it_counts_as_ten(number, lowered):
    stable = a_year(a_learner(cards=f"1, {number}"), week=8, family="nuns")
    stable = stable.when(Assign({"dobbin": Job("train", "raise-2")}))
    assert stable["dobbin"].deck[1] == Stride(lowered, "moxie")


def test_a_drill_may_change_a_plain_cards_suit_instead():
    assert drilled("gumption-1", "12")["dobbin"].deck[0] == Stride(12, "gumption")


@pytest.mark.parametrize(
    "what", ["raise-1", "raise-2", "gumption-2", "moxie-1", "raise-13", "moxie"]
)
def test_there_is_no_drill_for_a_ten_a_move_or_the_suit_that_a_card_has(what):
    with pytest.raises(Refusal, match="has no drill"):
        drilled(what, "10, lemon")


def test_drills_are_paid_for_together_and_a_slumped_horse_may_have_one():
    horses = a_learner(slump="crushed", spirit=0), a_learner("mare")
    both = Assign(dict.fromkeys(("dobbin", "mare"), Job("train", "raise-1")))
    assert "costs 80c" in a_year(*horses, balance=79).view.why_not(both)
    assert a_year(*horses, balance=80).view.why_not(both) is None


def test_a_horse_that_learns_cards_does_not_evolve():
    stable = a_year(a_learner(evolves=9), week=8).when(EndWeek())
    assert stable.state.draft is None
    assert "do not evolve" in stable.view.why_not(Evolve("dobbin", "spirit"))


# The tack shop.

BRASSES = list(YEAR.strap.brasses)


def shopping(*horses, brass="", **more):
    shop = ShopStocked(Shop(("tuck-in", "lemon"), brass))
    return a_year(*horses, week=8, **more).after(shop)


@pytest.mark.parametrize("seed", "abc")
def test_the_shop_has_two_moves_that_are_in_fashion_and_changes_them_each_week(seed):
    stable = a_year(week=7, seed=seed)
    weeks = [stable.when(EndWeek()).state.championship.shop for _ in range(4)]
    for shop in weeks:
        assert len(set(shop.moves)) == 2
        assert {MOVES[move].sport for move in shop.moves} <= set(stable.state.fashion)
    assert len({shop.moves for shop in weeks}) > 1


def test_a_bought_card_is_learnt_at_once_and_each_is_dearer_than_the_last():
    stable = shopping(a_learner(cards="9, 2")).when(BuyCard("tuck-in", "dobbin"))
    assert (stable.paid("gear"), stable["dobbin"].deck[1]) == (-200, TUCK_IN)
    assert "has no 'tuck-in'" in stable.view.why_not(BuyCard("tuck-in", "dobbin"))
    stable.when(BuyCard("lemon", "dobbin", forget=1))
    assert (stable.paid("gear"), stable["dobbin"].deck[0].move) == (-250, "lemon")
    assert stable.when(EndWeek()).view.learning.stock.card_price == 300


def test_the_price_of_cards_starts_again_with_the_year():
    stable = a_year(week=24, won=(True, True), timed=False).after(ShopStocked(Shop(sold=4)))
    assert stable.view.learning.stock.card_price == 400
    assert stable.when(EndWeek()).view.learning.stock.card_price == 200


def test_the_shop_sells_no_third_copy_and_nothing_on_credit():
    tuck_in = BuyCard("tuck-in", "dobbin")
    assert "has 2 of" in shopping(a_learner(cards="tuck-in, tuck-in")).view.why_not(tuck_in)
    assert "costs 200c" in shopping(balance=199).view.why_not(tuck_in)


def test_the_shop_has_one_brass_for_a_season():
    stable = a_year(week=12).when(EndWeek()).unasked()
    brass = stable.state.championship.shop.brass
    stable.when(EndWeek()).when(BuyBrass())
    assert (stable.paid("gear"), stable.state.championship.brasses) == (-600, (brass,))
    assert "until next season" in stable.when(EndWeek()).unasked().view.why_not(BuyBrass())


def test_on_a_full_strap_a_brass_must_be_given_up():
    stable = shopping(brass=BRASSES[5], brasses=BRASSES[:5], balance=9000)
    assert "strap is full" in stable.view.why_not(BuyBrass())
    assert stable.when(BuyBrass(BRASSES[0])).state.championship.brasses == tuple(BRASSES[1:6])


def test_the_first_brass_is_drafted_in_week_three_for_nothing():
    stable = a_year(week=1)
    assert stable.when(EndWeek()).state.draft is None
    cards = stable.when(EndWeek()).state.draft.cards
    assert len(cards) == 3 and stable.state.championship.shop.brass not in cards
    assert stable.when(Decide(0)).state.championship.brasses == cards[:1]


# Cups and lairs.


def test_a_cups_winner_may_learn_one_of_two_of_the_champions_moves_a_rare_one_first():
    stable = a_year(a_flier(), week=12).races("flier", "cup")
    first, second = stable.state.draft.moves
    assert (first, stable.state.draft.source) == ("momentum", "from White Destrier")
    assert second in ("flying-start", "laurels")


def test_no_card_comes_of_losing_a_cup_or_of_winning_another_race():
    lost = a_year(a_plodder(), week=12).races("plodder", "cup")
    village = a_year(a_flier(), week=12).races("flier", "village")
    assert village["flier"].races_won == 1
    for stable in (lost, village):
        assert stable.state.draft.KIND == "contract" and not stable.state.owed


def a_cleared_lair(*horses):
    """A party at the end of a ruin whose foes have been taken away."""
    rules = changed(lairs={"mount_chance": 0}, strap={"earned_by": ()})
    stable = a_year(*horses, week=8, hands=2, rules=rules)
    stable.when(Assign({}, tuple(stable.state.hands)))
    trip = stable.state.expedition
    rooms = tuple(evolve(room, foes=(), trap=None) for room in trip.dungeon.rooms)
    trip = evolve(trip, dungeon=evolve(trip.dungeon, rooms=rooms))
    stable.state = evolve(stable.state, expedition=trip)
    while stable.state.expedition.frontier:
        stable.when(Explore(stable.state.expedition.frontier[0]))
    return stable


def test_a_lair_offers_two_rare_cards_to_any_horse_and_first_to_the_best():
    stable = a_cleared_lair(a_learner(), a_learner("star", rest="9")).when(GoHome())
    draft = stable.state.draft
    assert [MOVES[move].sport for move in draft.moves] == [None, None]
    assert (stable.state.turn, draft.horse) == (9, "star")
    assert stable.when(Decide(1, horse="dobbin", forget=5))["dobbin"].deck[4].move == draft.moves[1]


def test_a_lairs_cards_are_lost_on_a_stable_with_no_horses():
    stable = a_cleared_lair()
    stable.state = evolve(stable.state, horses={})
    assert (stable.when(GoHome()).state.turn, stable.state.phase) == (9, "stable")


@pytest.mark.parametrize("seed", "abcdefgh")
def test_a_ruin_has_as_many_rooms_as_the_rules_roll_and_one_lair(seed):
    stable = a_year(hands=1, seed=seed)
    rooms = stable.when(Assign({}, tuple(stable.state.hands))).state.expedition.dungeon.rooms
    roll = YEAR.expeditions.rooms
    assert roll.least <= len(rooms) <= roll.most
    assert sum(room.captives for room in rooms) == 1


def test_a_stable_that_sells_its_only_horse_plays_on_to_the_lake():
    stable = a_year(week=20, balance=5000).when(Sell("dobbin"))
    while not stable.state.ending:
        stable.when(EndWeek()).unasked()
    assert (stable.state.turn, stable.state.ending) == (24, "beaten")
