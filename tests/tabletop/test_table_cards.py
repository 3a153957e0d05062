"""A race at the table with cards, with no screen."""

import pytest

from horsegame import Order, Refusal
from horsegame.engine.views.card_race import CardRaceView
from horsegame.tabletop.race import Evening, TableRace, TableTerms
from tests.support.tabletop import a_table, jockeys

PAIR = "Ann=18/10/10", "Bob=20/10/10:2 lemons"


def with_cards(*riders, **terms):
    return a_table(*riders, rules="championship", cards=True, **terms)


def with_deck(name, rules="championship"):
    return TableRace(Evening(TableTerms(jockeys(*PAIR), rules=rules).with_deck(name)), "1")


def hands(race):
    return [standing.held.hand for standing in race.latest.standings if standing.held]


def to_the_line(table):
    while not table.race.finished:
        table.ride(CardRaceView(table.race, table.rules).advice())


def test_a_rider_with_no_deck_has_a_plain_one_that_is_better_for_its_speed():
    table = with_cards(*PAIR)
    ann, bob = ([card.number for card in each.deck] for each in table.race.entrants)
    assert ann == list(range(1, 13))
    assert sum(bob) == sum(ann) + 2 * table.rules.strides.pips_a_point
    assert not any(card.move for racer in table.race.racers for card in racer.deck)


def test_one_deck_may_be_given_to_all_and_the_rivals_then_have_moves_too():
    table = with_deck("Front Runner")
    moves = sorted(table.rules.strides.decks["front-runner"].moves)
    for racer in table.race.entrants:
        assert sorted(card.move for card in racer.deck if card.move) == moves
    for rival in table.race.fixture.rivals:
        assert rival.pacer or any(card.move for card in rival.deck)


@pytest.mark.parametrize("deck", [None, "dice"])
def test_the_table_rolls_dice_unless_it_asks_for_cards(deck):
    race = with_deck(deck).race
    assert not race.with_cards
    assert race.entrants[1].gear == ("lemon", "lemon")


@pytest.mark.parametrize(
    ("deck", "rules", "why"),
    [("closer", "standard", "standard rules have no cards"), ("aces", "championship", "no deck")],
)
def test_a_deck_that_the_rules_lack_is_refused(deck, rules, why):
    with pytest.raises(Refusal, match=why):
        with_deck(deck, rules)


def test_only_the_hands_of_those_who_take_orders_are_shown():
    ann, bob, *rivals = hands(with_cards(*PAIR).race)
    assert (len(ann), len(bob), set(rivals)) == (3, 3, {()})
    assert {len(hand) for hand in hands(with_cards(*PAIR, order_rivals=True).race)} == {3}


def test_digging_changes_a_card_and_runs_no_round():
    table = with_cards(*PAIR)
    card = hands(table.race)[1][0]
    race = table.ride({2: Order(dig=card)})
    assert not race.rounds
    assert card not in [each.id for each in CardRaceView(race, table.rules).hands[2]]


def test_a_race_is_tallied_once_and_its_rematch_is_dealt_afresh():
    table = with_cards(*PAIR)
    first_deal = hands(table.race)
    to_the_line(table)
    table.rematch()
    assert table.evening.tally.races == 1
    assert (table.race.rounds, table.race.digs) == ((), ())
    assert hands(table.race) != first_deal


@pytest.mark.parametrize(("people", "runners"), [(2, 5), (4, 5), (6, 7)])
def test_rivals_stand_down_from_a_field_of_over_five_but_the_pacer_runs(people, runners):
    table = with_cards(*(f"{name}=roll" for name in "ABCDEF"[:people]), course="generated")
    assert len(table.race.racers) == runners
