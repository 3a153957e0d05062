"""The riders of a race with cards."""

import pytest

from horsegame import Order
from horsegame.engine.model.dice import Dice
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riders import BY_RULE, orders_for, smart
from horsegame.engine.race.cards.riding import check_card_order, lined_up
from horsegame.engine.race.cards.searching import RIDERS, searching
from horsegame.engine.race.riding import why_not_pace
from horsegame.engine.race.round import run_round
from horsegame.quick_play import QuickRace
from tests.support import strides
from tests.support.hands import CARDS, a_card_race, ride


def positions(deck, seed):
    """Each round of a quick race that everybody rides at random, with all hands dealt."""
    field = lined_up(QuickRace(None, CARDS, seed, deck=deck).race, CARDS)
    field.share(Dice(seed))
    for runner in field.riders:
        runner.fill_hand()
    while field.rounds_left:
        yield field
        riders = dict.fromkeys(BY_RULE, BY_RULE["random"])
        run_round(field, orders_for(field, riders), BY_CARDS)


def order_of(rider, field, number):
    runner = field.runners[number - 1]
    runner.nerve = Dice("nerve")
    return RIDERS[rider](field, runner)


@pytest.mark.parametrize("rider", RIDERS)
@pytest.mark.parametrize("deck", ["plain", "rough"])
def test_no_rider_sees_another_hand_or_the_next_draw(rider, deck):
    for field in positions(deck, "unseen"):
        ours = field.riders[field.round % len(field.riders)].number
        swapped = field.twin()
        swapped.share(Dice("other draws"))
        for runner in swapped.riders:
            if runner.number != ours:
                runner.forget_hand()
                runner.fill_hand()
        assert [r.hand for r in swapped.riders] != [r.hand for r in field.riders]
        assert order_of(rider, swapped, ours) == order_of(rider, field, ours)


def test_looking_ahead_does_not_see_anothers_dig_for_the_same_round():
    def winners(field):
        foresight = Foresight(field, {1})
        return [foresight.finish(future).order[0].number for future in range(40)]

    field = next(positions("plain", "dug"))
    before = winners(field)
    rival = field.riders[1]
    field.dig(rival, rival.hand[0], rival.draw())
    assert winners(field) == before


@pytest.mark.parametrize("deck", CARDS.strides.decks)
def test_every_rider_gives_an_order_that_a_player_could(deck):
    for field in positions(deck, deck):
        for rider in RIDERS:
            for runner in field.riders[:1] if rider == "searching" else field.riders:
                order = order_of(rider, field, runner.number)
                assert order.card or order.dig
                assert why_not_pace(field, runner, order.pace) is None
                check_card_order(field, runner, rider, order)


@pytest.mark.parametrize("rider", RIDERS)
def test_a_rider_that_is_forced_and_spent_plays_its_lowest_card(rider):
    field = lined_up(a_card_race([2, 7, 12] * 4, paces=[7]), CARDS)
    runner = field.runners[0]
    runner.forced = True
    runner.digs = 0
    runner.exhaustion = CARDS.racing.most_exhaustion
    assert order_of(rider, field, 1) == Order(card=1)


def ridden_by(rider, race):
    while not race.finished:
        field = lined_up(race, CARDS)
        race = ride(race, rider(field, field.runners[0]))
    return race


def test_searching_finds_a_combination_that_smart_misses():
    """A 1 holds, and makes the Duckling an 11. The 6 gains at once, and leaves nothing for 9."""
    race = a_card_race(["ugly-duckling", 6] + [1] * 10, paces=[3, 9], sprint=False)
    assert ridden_by(smart, race).place_of(1) == 2
    assert ridden_by(searching, race).place_of(1) == 1


@pytest.mark.parametrize(
    ("hand", "rounds", "card"),
    [
        ([2, 12, 11], 5, 3),  # The lowest that gains.
        ([2, 8, 7], 5, 3),  # The lowest that holds.
        ([2, 3, 9], 5, 1),  # Too good to spend on holding,
        ([2, 3, 9], 3, 3),  # until the run-in.
        ([2, "small-mercies", 3], 5, 2),  # A move that lasts, where any card would lose,
        ([12, "small-mercies", 3], 5, 1),  # but not in place of a gain.
        ([2, 12, 11], 1, 2),
        ([6, "deep-breath", 7], 2, 2),  # He gives up one zone to set up the last card,
        ([12, "deep-breath", 7], 2, 1),  # but not two.
        ([1, "deep-breath", 3], 5, 2),  # Where any card would lose, one that helps the next.
    ],
)
def test_the_head_lad_rides_by_his_rule_against_a_pace_of_8(hand, rounds, card):
    field = lined_up(a_card_race(hand * 4, paces=[8] * rounds, sprint=False), CARDS)
    field.runners[0].digs = 0
    assert smart(field, field.runners[0]) == Order(card=card)


def head_lads_order(seat, rounds):
    """His order against a pace of 8, with so many rounds to go."""
    start = strides.position(seat, pace=8, run=strides.ROUNDS - rounds)
    field = lined_up(start.race, strides.RULES)
    field.runners[0].digs = 0
    return smart(field, field.runners[0])


@pytest.mark.parametrize(("dexterity", "pace"), [(10, "hold"), (16, "sprint")])
def test_the_head_lad_counts_on_the_mean_of_the_sprint_die(dexterity, pace):
    """A 7 is 4 short of a gain. A d4 rolls 2.5 on average, and a d10 5.5."""
    seat = strides.rider(1, 2, 7, dexterity=dexterity)
    assert head_lads_order(seat, 3) == Order(pace, card=3)


@pytest.mark.parametrize(("card", "pace"), [("9", "hold"), ("9 easy-lope", "sprint")])
def test_before_the_run_in_he_sprints_only_where_it_does_not_tire(card, pace):
    assert head_lads_order(strides.rider(1, 2, card), 6).pace == pace


def test_at_the_line_he_plays_the_card_that_sprints_best():
    """With a d4, 8 and one die come to 10.5, and 6 and three dice to 13.5."""
    seat = strides.rider(8, "6 hop-skip-jump", 1)
    assert head_lads_order(seat, 1) == Order("sprint", card=2)
