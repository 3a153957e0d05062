"""Foals' decks, five stalls, the dealers, names, rivals, hands and racing on credit."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve

from horsegame import (
    Assign,
    Breed,
    Build,
    Buy,
    EndWeek,
    Equip,
    Hire,
    Job,
    Rename,
    Sell,
    TrialGallop,
)
from horsegame.engine.model.rules.strides import Stride
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse, given
from tests.support.year import YEAR, a_learner, a_year, changed

MOVES = YEAR.strides.moves
DAM = a_learner("dam", ", ".join(f"{n} gumption" for n in range(1, 13)))
SIRE = a_learner("sire", ", ".join(f"{n} razzledazzle" for n in range(1, 13)))


def foal_of(dam=DAM, sire=SIRE, cards=(None, None), **more):
    stable = a_year(dam, sire, **more).when(Breed("dam", "sire", None, *cards))
    return next(horse for key, horse in stable.state.horses.items() if key.startswith("foal"))


# Foals.


@pytest.mark.parametrize("seed", "abcdef")
def test_a_foal_has_six_different_cards_from_each_parent_and_the_two_that_were_named(seed):
    foal = foal_of(cards=(2, 3), seed=seed)
    assert Counter((card.stride.suit, card.parent) for card in foal.cards) == {
        ("gumption", "Dam"): 6,
        ("razzledazzle", "Sire"): 6,
    }
    assert len(set(foal.deck)) == 12
    assert {Stride(2, "gumption"), Stride(3, "razzledazzle")} <= set(foal.deck)


def test_each_named_card_is_its_own_parents_whichever_is_given_first():
    stable = a_year(DAM, SIRE).when(Breed("sire", "dam", None, 2, 3))
    assert set(stable["foal/2/1"].deck[:2]) == {Stride(2, "razzledazzle"), Stride(3, "gumption")}


def test_the_head_lad_names_a_parents_best_move_or_else_its_best_card():
    foal = foal_of(a_learner("dam", "12, lemon"))
    assert {foal.deck[0].move, foal.deck[1]} == {"lemon", Stride(12, "razzledazzle")}


def test_every_other_card_has_its_chance_to_pass():
    passed = {card for seed in range(12) for card in foal_of(cards=(1, 1), seed=str(seed)).deck}
    assert passed == {*DAM.deck, *SIRE.deck}


@pytest.mark.parametrize(("family", "dud"), [("bronzewind", 1), ("nuns", 12)])
@pytest.mark.parametrize("kin", [("dam", "x"), ("x", "y")], ids=["its dam", "a half sister"])
def test_close_kin_pass_on_one_dud_which_is_never_a_named_card(family, dud, kin):
    dam, sire = a_learner("dam", "lemon", kin=("x", "z")), a_learner("sire", "peel", kin=kin)
    for seed in "abcd":
        deck = foal_of(dam, sire, (1, 1), family=family, seed=seed).deck
        assert [card.move for card in deck[:2]] == ["lemon", "peel"]
        assert Counter(card.number for card in deck[2:]) == {7: 9, dud: 1}


@pytest.mark.parametrize("seed", range(40))
def test_any_two_decks_make_twelve_cards_with_two_of_a_move_at_most(seed):
    dice = Random(seed)
    few = dice.sample(sorted(MOVES), 6)
    pool = few * 2 + [str(dice.randint(1, 12)) for _ in range(dice.randint(0, 12))]
    dam, sire = (a_learner(key, ", ".join(dice.sample(pool, 12))) for key in ("dam", "sire"))
    named = dice.randint(1, 12), dice.randint(1, 12)
    foal = foal_of(dam, sire, named, seed=str(seed))
    assert len(foal.deck) == 12
    assert foal.deck[:2] == (dam.deck[named[0] - 1], sire.deck[named[1] - 1])
    assert max(Counter(card.move for card in foal.deck if card.move).values(), default=0) <= 2
    for parent in (dam, sire):
        its = Counter(card.stride for card in foal.cards if card.parent == parent.name)
        assert its <= Counter(parent.deck) and its.total() <= 6


def test_a_card_remembers_where_it_was_learnt_and_counts_its_generations():
    learnt = evolve(DAM.cards[0], source="at Polo", week=5, by="Granny", generations=1)
    card = foal_of(evolve(DAM, cards=(learnt, *DAM.cards[1:])), cards=(1, 1)).cards[0]
    assert (card.source, card.by, card.parent, card.generations) == ("at Polo", "Granny", "Dam", 2)


def test_a_card_that_a_parent_lacks_cannot_be_named_nor_any_where_horses_do_not_learn():
    assert "Sire has no card 13" in a_year(DAM, SIRE).view.why_not(
        Breed("dam", "sire", None, 1, 13)
    )
    plain = given(a_horse("dam"), a_horse("sire"), rules=STANDARD)
    assert "learn no cards" in plain.view.why_not(Breed("dam", "sire", first_card=1))


def test_the_stud_knows_a_rare_move_and_three_in_fashion_and_passes_on_the_one_named():
    stable = a_year(DAM, week=7, balance=5000)
    stud = stable.state.stud
    sports = [MOVES[card.move].sport for card in stud.deck if card.move]
    assert (len(sports), sports.count(None)) == (4, 1)
    assert set(sports) <= {None, *stable.state.fashion}
    stable.when(Breed("dam", stud.id, second_card=1))
    assert stud.deck[0] in stable["foal/7/1"].deck[:2]


def test_a_foal_works_after_two_weeks_and_its_parents_after_a_weeks_rest():
    stable = a_year(DAM, SIRE, week=8).when(Breed("dam", "sire"))
    for week in (8, 9, 10):
        for key in ("dam", "foal/8/1"):
            refusal = stable.view.why_not(Assign({key: Job("train", "moxie-1")}))
            assert (refusal is None) == (week == 10)
        stable.when(EndWeek())


# Stalls and dealers.


def test_each_stall_is_dearer_and_the_fifth_is_the_last():
    assert a_year(stalls=2).when(Build(3)).paid("building") == -(150 + 200 + 250)
    assert "room for 5" in a_year(stalls=4).view.why_not(Build(2))
    full = a_year(*map(a_learner, "abcde"))
    assert "no room" in full.view.why_not(Buy()) and "no room" in full.view.why_not(Breed("a", "b"))


@pytest.mark.parametrize("seed", "abc")
def test_every_horse_for_sale_has_a_move_that_is_in_fashion_and_nothing_hidden(seed):
    stable = a_year(week=1, seed=seed, balance=9000).when(Buy())
    horses = [stable["unseen/1/1"]]
    for _ in range(6):
        horses += [offer.horse for offer in stable.state.offers]
        stable.when(EndWeek()).unasked()
    assert len(horses) > 4
    for horse in horses:
        sports = {MOVES[card.move].sport for card in horse.deck if card.move}
        assert sports and sports <= set(stable.state.fashion)
        assert horse.revealed and len(horse.deck) == 12
    assert "already know" in stable.view.why_not(TrialGallop("unseen/1/1"))


@pytest.mark.parametrize(("week", "moves"), [(3, 2), (9, 3), (15, 4)])
def test_the_racing_dealers_horses_know_more_as_the_year_goes_on_at_fifty_a_move(week, moves):
    def offers(rules):
        return [
            each for each in a_year(week=week, rules=rules).state.offers if each.dealer == "racing"
        ]

    priced, free = offers(YEAR), offers(changed(learning={"move_price": 0}))
    assert {sum(bool(card.move) for card in each.horse.deck) for each in priced} == {moves}
    assert {a.price - b.price for a, b in zip(priced, free, strict=True)} == {50 * moves}


# Names.


def test_no_name_is_used_twice_though_there_are_few_to_give():
    names = evolve(YEAR.names, adjectives=("Old",), nouns=("Boot", "Hat", "Egg"))
    stable = a_year(rules=changed(names=names), balance=10**5, stalls=2)
    seen = []
    for n in range(1, 16):
        seen.append(stable.when(Buy())[f"unseen/2/{n}"].name)
        stable.when(Sell(f"unseen/2/{n}"))
    assert len(set(seen)) == 15


def test_a_player_may_give_a_horse_the_name_of_one_that_has_left():
    stable = a_year(DAM, SIRE).when(Sell("dam"))
    assert stable.when(Rename("sire", "Dam"))["sire"].name == "Dam"


def test_a_rivals_name_is_one_horse_all_year_which_only_adds_to_its_moves():
    stable = a_year(week=1, balance=10**5, timed=False)
    met = {}
    for _ in range(20):
        for fixture in stable.state.fixtures:
            for rival in fixture.rivals:
                met.setdefault(rival.name, []).append(rival)
        stable.when(EndWeek()).unasked()
    del met["White Destrier"]
    assert sum(len(each) > 2 for each in met.values()) > 5
    for outings in met.values():
        assert len({(rival.species, rival.colour) for rival in outings}) == 1
        ridden = [rival for rival in outings if not rival.pacer]
        assert len({(rival.legs, rival.style) for rival in ridden}) <= 1
        moves = [Counter(card.move for card in rival.deck if card.move) for rival in ridden]
        moves.sort(key=Counter.total)
        assert all(fewer <= moves[-1] for fewer in moves)


@pytest.mark.parametrize(("week", "village", "county"), [(2, 0, 3), (8, 1, 4), (20, 3, 6)])
def test_rivals_know_more_moves_by_grade_and_by_season(week, village, county):
    known = {
        fixture.id: {
            sum(bool(c.move) for c in each.deck) for each in fixture.rivals if not each.pacer
        }
        for fixture in a_year(week=week).state.fixtures
    }
    assert known == {"village": {village}, "county": {county}}


# Hands.


def test_a_hand_comes_armed_for_a_fee_draws_no_wage_and_goes_home_as_the_season_ends():
    stable = a_year(week=7)
    key = stable.state.applicants[0].id
    assert stable.when(Hire(key)).paid("hands") == -50
    assert stable.state.hands[key].weapon == YEAR.hands.weapon
    for _ in range(5):
        assert stable.when(EndWeek()).paid("hands") == 0 and key in stable.state.hands
    assert stable.when(EndWeek()).state.turn == 13 and not stable.state.hands


def test_kit_that_was_bought_stays_when_its_hand_goes_home():
    stable = a_year(week=12, hands=1).when(Equip("hand/0/1", "leather"))
    assert stable.when(EndWeek()).state.armoury == ("leather",)


# Credit.


def test_a_stable_in_debt_may_race_on_credit_but_not_drill():
    stable = a_year(a_learner(), a_learner("mare"), balance=-100)
    race, drill = {"dobbin": Job("race", "village")}, {"mare": Job("train", "raise-1")}
    assert "costs 40c" in stable.view.why_not(Assign(race | drill))
    assert stable.when(Assign(race)).state.balance == -120


def test_without_that_custom_the_fee_must_be_in_hand():
    stable = a_year(balance=19, rules=changed(customs={"races_on_credit": False}))
    assert "costs 20c" in stable.view.why_not(Assign({"dobbin": Job("race", "village")}))
