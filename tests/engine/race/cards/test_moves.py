"""Each move does what its card says.

A check is given the move's id, and then each number in its printed text. It chooses the number on
the card itself, so retuning that breaks nothing. The pace is 7.
"""

import re
from collections import Counter

import pytest

from tests.support.strides import RULES, mid_race, position, rider

MOVES = RULES.strides.moves
CHECKS = {}


def check(*moves):
    def register(function):
        CHECKS.update(dict.fromkeys(moves, function))
        return function

    return register


@pytest.mark.parametrize("move", MOVES)
def test_it_does_what_its_card_says(move):
    assert move in CHECKS, "every move needs a check here"
    CHECKS[move](move, *map(int, re.findall(r"[+-]?\d+", MOVES[move].text)))


def test_no_check_is_for_a_move_that_has_gone():
    assert CHECKS.keys() <= MOVES.keys()


def test_at_least_half_do_something_other_than_add_to_a_total():
    others = [move for move in MOVES.values() if any(each.does != "add" for each in move.does)]
    assert 2 * len(others) >= len(MOVES)


def test_each_sport_teaches_five():
    taught = Counter(move.sport for move in MOVES.values() if move.sport)
    assert taught == dict.fromkeys(RULES.sports, 5)


def test_a_move_lasts_if_and_only_if_it_says_so():
    assert all(move.lasting == move.text.startswith("After this,") for move in MOVES.values())


def gain(move, *hand, rivals=(), on="flat", run=3, pace=7, **more):
    """What the move adds to a 5 of Moxie, over a plain one in the same position."""

    def total(card):
        seats = rider(card, *hand, **more), *rivals
        return position(*seats, on=on, run=run, pace=pace).play().total

    return total(f"5 {move}") - total(5)


def later_gain(move, card=7, *, rivals=(), on="flat", run=3, order="hold", **more):
    """What the move adds to a later card, once it has been played."""
    assert [each.move for each in position(rider(f"7 {move}")).play().view.lasting(1)] == [move]

    def total(lasting):
        seats = rider(card, 7, f"7 {move}", lasting=lasting, **more), *rivals
        return position(*seats, on=on, run=run).play(order).total

    return total((3,)) - total(())


def next_gain(move, **more):
    """What playing the move adds to the next card, a 6, and then to the one after."""

    def totals(card):
        second = mid_race(rider(card, 6, 6, **more)).play().play(2)
        return second.total, second.play(3).total

    return [a - b for a, b in zip(totals(f"7 {move}"), totals(7), strict=True)]


def spread(card):
    """A round on from this card, with a rival in each zone from the front to the back."""
    rivals = (rider(7, 2, 12, zone=zone) for zone in (2, 1, 0, -1, -2))
    return mid_race(rider(card), *rivals).play()


def change_in(move, measure):
    """How the move changes something about each of those rivals, from the front to the back."""
    played, plain = measure(spread(f"7 {move}")), measure(spread(7))
    return [a - b for a, b in zip(played[1:], plain[1:], strict=True)]


def next_totals(after):
    return after.play().totals


def highest_playable(after):
    return [max(after.playable(number)) for number in after.view.riding]


def highest_held(after):
    return [max(after.hand(number)) for number in after.view.riding]


LOWEST, SNATCHED = 2 - 12, 7 - 12
"""How a rival's best card changes if it must play its 2, or if its 12 is changed for a 7."""


# Ring Jousting


@check("level-the-lance")
def doubles_the_next_card(move):
    assert next_gain(move) == [6, 0]


@check("threaded")
def counts_as_the_pace_and_draws_the_highest(move):
    start = rider(f"5 {move}", pile=[11])
    assert position(start, pace=9).play().total == 9
    assert position(start, pace=3).play().total == 5
    assert position(start).play().hand() == [11, 7, 7]


@check("take-aim")
def draws_the_highest_that_is_left(move):
    assert position(rider(f"4 {move}", pile=[11], spent=[12])).play().hand() == [11, 7, 7]
    assert position(rider(f"4 {move}", spent=[*[1] * 8, 12])).play().hand() == [12, 7, 7]


@check("second-pass")
def takes_back_the_last_card(move):
    assert mid_race(rider(f"5 {move}", last=12, spent=[11])).play().hand() == [12, 7, 7]
    in_the_pile_again = mid_race(rider(f"5 {move}", pile=[12], played=4))
    assert in_the_pile_again.play().hand() == [12, 7, 7]
    assert position(rider(f"5 {move}")).play().hand() == [7, 7, 7]


@check("full-tilt")
def adds_after_a_move(move, by):
    assert (gain(move, last="6 lemon"), gain(move, last=6)) == (by, 0)


# Lemon Sticking


@check("lemon", "hex")
def slows_the_leading_rival_for_one_round(move, by):
    assert change_in(move, next_totals) == [by, 0, 0, 0, 0]
    in_front = mid_race(rider(f"7 {move}", zone=2), rider(7, 12, 7, zone=-2)).play().play(2, 2)
    assert in_front.totals == [7, 12 + by]
    assert in_front.race.latest.standings[1].held.slowed == 0


@check("peel")
def slows_those_behind(move, by):
    assert change_in(move, next_totals) == [0, 0, 0, by, by]


@check("pip-in-the-eye")
def forces_the_leading_rival(move):
    assert change_in(move, highest_playable) == [LOWEST, 0, 0, 0, 0]


@check("sour-face")
def adds_for_each_trick(move, each, most):
    assert [gain(move, tricks=n) for n in (0, 2, 9)] == [0, 2 * each, most]
    landed = mid_race(rider("7 peel", f"5 {move}"), rider(zone=-2), rider(zone=-2)).play()
    assert landed.play(2).total == 5 + each
    assert mid_race(rider("7 peel", f"5 {move}")).play().play(2).total == 5


@check("marmalade")
def snatches_from_those_ahead(move):
    assert change_in(move, highest_held) == [SNATCHED, SNATCHED, 0, 0, 0]


# Chariot Racing


@check("flying-start")
def adds_in_the_first_three_rounds(move, by):
    assert [gain(move, run=run) for run in (0, 2, 3)] == [by, by, 0]


@check("wide-axle")
def takes_the_slipstream_from_those_behind(move, by):
    assert change_in(move, next_totals) == [0, 0, 0, by - 1, by - 1]


@check("laurels")
def adds_for_each_zone_ahead(move, each):
    assert [gain(move, zone=zone) for zone in (-2, 0, 1, 2)] == [0, 0, each, 2 * each]


def kicks_from(move):
    starts = {zone: mid_race(rider(f"12 {move}", zone=zone)) for zone in (-1, 0, 1, 2)}
    beats = {zone: start.play().race.latest.beats for zone, start in starts.items()}
    return [zone for zone in starts if any(beat.kind == "kick" for beat in beats[zone])]


@check("whip-crack")
def kicks_from_one_zone_further_back(move):
    assert kicks_from(move) == [1, 2]
    assert mid_race(rider(f"12 {move}", zone=1), rider(7, zone=2)).play().zones == [2, 1]


@check("emperors-thumb")
def adds_while_leading(move, by):
    assert later_gain(move, zone=1) == by
    assert later_gain(move, zone=1, rivals=[rider(zone=2)]) == later_gain(move) == 0


# Ballroom Dancing


@check("waltz", "grand-finale")
def adds_for_a_run_of_its_suit(move, each, most):
    def after(*cards):
        start = position(rider(*cards, f"5 {move}"))
        for place in range(1, len(cards) + 1):
            start = start.play(place)
        return start.play(len(cards) + 1).total - 5

    assert (after(), after(7), after(7, 7)) == (0, each, 2 * each)
    assert (after(7, "7 gumption"), after("7 gumption", 7)) == (0, each)
    assert mid_race(rider(f"5 {move}", last=7, run=9)).play().total == 5 + most


@check("hold-the-frame")
def adds_for_its_suit_in_hand(move, each):
    assert (gain(move), gain(move, 9), gain(move, 9, 1)) == (0, each, 2 * each)


@check("wax-the-floor")
def makes_the_next_two_sections_its_ground(move):
    grounds = position(rider(f"7 {move}")).play().view.grounds
    assert grounds[:4] == (None, "moxie", "moxie", None)
    assert next_gain(move) == [2, 2]
    assert position(rider(f"7 {move}"), run=6).play().view.grounds[6:] == (None, "moxie")


@check("in-step")
def adds_for_following_suit(move, by):
    assert (later_gain(move, last=3), later_gain(move, last="3 gumption")) == (by, 0)


@check("take-a-partner")
def sets_up_itself_and_a_stablemate(move, own, theirs):
    after = position(rider(f"7 {move}", side="us"), rider(side="us"), rider()).play()
    assert after.play().totals == [7 + own, 7 + theirs, 7]


# Basket Duck


@check("ugly-duckling")
def is_a_swan_after_a_small_card(move, swan, small):
    def total(last):
        return mid_race(rider(f"{13 - swan} {move}", last=last)).play().total

    assert (total(small), total(small + 1), total(None)) == (swan, 13 - swan, 13 - swan)


@check("two-to-a-basket")
def takes_another_small_card_along(move, small):
    after = position(rider(f"4 {move}", 1, small)).play()
    assert (after.total, after.hand()) == (4 + 2 * small, [7, 1, 7])
    alone = position(rider(f"4 {move}", small + 1, 9)).play()
    assert (alone.total, alone.hand()) == (4, [7, small + 1, 9])


@check("ducks-in-a-row")
def adds_for_small_cards_in_hand(move, each, small):
    gains = gain(move, small + 1, 9), gain(move, small, small + 1), gain(move, 1, small)
    assert gains == (0, each, 2 * each)


@check("small-mercies")
def adds_to_later_small_cards(move, small, by):
    assert (later_gain(move, small), later_gain(move, small + 1)) == (by, 0)
    assert position(rider(f"{small} {move}")).play().total == small


def loses_no_zone(move):
    assert mid_race(rider(f"1 {move}")).play().zones == [0]
    assert mid_race(rider(f"1 {move}"), rider(12, zone=2)).play().zones == [0, 2]
    assert mid_race(rider(f"9 {move}", zone=1), on="briars").play().zones == [1]
    assert mid_race(rider(f"1 {move}", zone=-2)).play().tired == [0]


check("ducks-back")(loses_no_zone)


# Polo


@check("tuck-in")
def adds_in_a_slipstream(move, by):
    assert (gain(move, zone=-1), gain(move), gain(move, zone=-1, unsheltered=True)) == (by, 0, 0)


@check("ride-off")
def slows_those_who_end_up_beside(move, by):
    assert change_in(move, next_totals) == [0, 0, by, 0, 0]
    after = mid_race(rider(f"12 {move}"), rider(7), rider(12)).play()
    assert [each.held.slowed for each in after.race.latest.standings[1:3]] == [0, -by]


@check("fresh-pony")
def changes_the_whole_hand(move):
    assert position(rider(f"6 {move}", 1, 2)).play().hand() == [7, 7, 7]
    turned = position(rider(f"6 {move}", 1, 2, spent=[9] * 8, pile=[9])).play()
    assert turned.hand() == [9, 9, 9]
    assert {card.number for card in turned.view.unseen(1)} == {9}


@check("divot")
def adds_to_later_slipstreams(move, by):
    assert (later_gain(move, zone=-1), later_gain(move)) == (by, 0)


@check("last-chukka")
def adds_in_the_last_two_rounds(move, by):
    assert [gain(move, run=run) for run in (5, 6, 7)] == [0, by, by]


# Horseball


@check("scrum")
def adds_for_company(move, each):
    assert gain(move, zone=1, rivals=[rider()]) == 0
    assert gain(move, rivals=[rider(), rider(zone=1)]) == 2 * each  # A rival, and the pacer.


@check("hospital-pass")
def tires_those_near(move):
    assert change_in(move, lambda after: after.tired) == [0, 1, 1, 1, 0]


@check("rebound")
def adds_after_falling_back(move, by):
    def total(first, *rivals):
        return mid_race(rider(first, f"5 {move}", zone=1), *rivals).play().play(2).total

    assert (total(1), total(7), total(12)) == (5 + by, 5, 5)
    assert total(7, rider(12, zone=2)) == 5 + by


def passes_every_test(card, **more):
    def after(terrain):
        return mid_race(rider(*card, zone=1, **more), on=terrain).play()

    assert after("hill").tired == [0]
    assert after("briars").zones == [2]
    assert after("fence").total == after("flat").total


@check("sidestep")
def dodges_and_passes(move):
    assert gain(move, slowed=4) == 4
    passes_every_test([f"12 {move}"])


@check("injury-time")
def adds_for_each_zone_behind(move, each, most):
    leader = [rider(zone=2)]
    gains = [gain(move, zone=zone, rivals=leader) for zone in (2, 0, -2)]
    assert gains == [0, min(most, 2 * each), min(most, 4 * each)]


# Running and Jumping


@check("second-wind")
def adds_for_tiredness_and_sheds_it(move, each, most):
    assert [gain(move, tired=tired) for tired in (0, 2, 6)] == [0, 2 * each, most]
    for run in (3, 7):
        assert position(rider(f"9 {move}", tired=5), run=run).play("sprint").tired == [0]


@check("easy-lope")
def sprints_for_nothing(move):
    after = position(rider(f"7 {move}"), on="bog").play("sprint", rolls=[2])
    assert (after.total, after.tired, after.play("sprint").tired) == (9, [0], [1])


@check("hop-skip-jump")
def rolls_two_more_dice(move):
    assert position(rider(f"5 {move}")).play("sprint", rolls=[1, 2, 4]).total == 12
    assert gain(move) == 0


@check("pain-barrier")
def adds_to_later_sprints(move, by):
    assert (later_gain(move, order="sprint"), later_gain(move)) == (by, 0)


@check("flat-out")
def adds_and_tires(move, by):
    for run in (3, 7):
        after = position(rider(f"7 {move}"), run=run).play()
        assert (after.total, after.tired) == (7 + by, [1])


# High Dive and Swimming


@check("deep-breath")
def sets_up_the_next_card(move, by):
    assert next_gain(move) == [by, 0]


@check("long-way-down")
def adds_for_each_round_run(move, each):
    assert [gain(move, run=run) for run in (0, 1, 7)] == [0, each, 7 * each]


@check("bombshell")
def adds_in_the_last_round(move, by):
    assert (gain(move, run=6), gain(move, run=7)) == (0, by)


@check("tread-water")
def holds_and_sets_up(move, by):
    loses_no_zone(move)
    assert next_gain(move) == [by, 0]


def paces_after(move, run=0, pace=7):
    return list(position(rider(f"7 {move}"), run=run, pace=pace).play().view.paces)


@check("making-waves")
def raises_the_last_pace(move, by):
    assert paces_after(move) == paces_after(move, run=6) == [*[7] * 7, 7 + by]
    assert paces_after(move, run=7) == [7] * 8


# Horsegammon


@check("doubling-cube")
def raises_the_pace_and_the_next_card(move, pace, card):
    assert paces_after(move)[:3] == [7, 7 + pace, 7]
    assert position(rider(f"7 {move}")).play().play().total == 7 + card


@check("back-game")
def swaps_the_next_two_paces(move):
    assert paces_after(move, pace=[5, 6, 9, 11])[:4] == [5, 9, 6, 11]
    assert paces_after(move, run=6, pace=[*[7] * 7, 9])[6:] == [7, 9]


@check("cocked-die")
def throws_the_lowest_away(move):
    assert position(rider(f"1 {move}", 9, 3)).play().hand() == [7, 9, 7]


@check("bearing-off")
def adds_against_a_fast_pace(move, by, fast):
    assert [gain(move, pace=pace) for pace in (fast - 1, fast, 2 * fast)] == [0, by, by]


@check("stalling", "blistering")
def sets_the_next_pace(move, pace):
    assert paces_after(move)[:3] == [7, pace, 7]


# Social Etiquette


@check("after-you")
def follows_the_pace_and_sets_up(move, over, by):
    after = position(rider(f"1 {move}"), pace=[11]).play()
    assert (after.total, after.play().total) == (11 + over, 7 + by)


@check("at-home")
def is_at_home_anywhere(move):
    assert [gain(move, on=on) for on in ("flat", "straight", "fort")] == [2, 2, 0]
    passes_every_test([f"12 {move}"])


@check("a-little-late")
def adds_to_later_late_cards(move, by):
    assert [later_gain(move, run=run) for run in (5, 6, 7)] == [0, by, by]


@check("cut-dead")
def forces_those_beside(move):
    assert change_in(move, highest_playable) == [0, 0, LOWEST, 0, 0]


@check("good-breeding")
def adds_on_later_own_ground(move, by):
    assert (later_gain(move, on="fort"), later_gain(move, on="straight")) == (by, 0)
    assert later_gain(move, "7 at-home", on="straight") == by


# Rhyming and Riddling


@check("couplet")
def echoes_the_last_card(move, by):
    totals = [mid_race(rider(f"5 {move}", last=last)).play().total for last in (11, 1, None)]
    assert totals == [11 + by, 5, 5]


@check("refrain")
def is_kept_after_a_gain_or_a_kick(move):
    def is_kept(first, zone, *rivals):
        return 8 in mid_race(rider(first, f"8 {move}", zone=zone), *rivals).play().play(2).hand()

    assert is_kept(12, 0) and is_kept(12, 2)
    assert not is_kept(9, 0) and not is_kept(12, 0, rider(12, zone=2))


@check("poetic-licence")
def gives_two_digs_and_their_spirit(move):
    dug = position(rider(f"7 {move}", digs=0, spirit=1)).play().dig().dig()
    assert (dug.view.digs(1), dug.view.spirit(1)) == (0, 1)


@check("limerick")
def adds_for_each_dig(move, each, most):
    assert position(rider(f"5 {move}")).dig(2).dig(2).play().total == 5 + 2 * each
    assert (gain(move), gain(move, dug=9)) == (0, most)


@check("orange")
def adds_when_alone_in_its_suit(move, by):
    assert (gain(move), gain(move, 9)) == (by, 0)


# Rare moves


@check("bolt")
def adds_and_changes_the_whole_hand(move, by):
    assert gain(move) == by
    changes_the_whole_hand(move)


@check("stampede")
def kicks_from_two_zones_further_back(move):
    assert kicks_from(move) == [0, 1, 2]


@check("topsy-turvy")
def turns_later_small_cards_over(move, least, small, for_least, for_small):
    gains = [later_gain(move, card) for card in (least, small, small + 1)]
    assert gains == [for_least - least, for_small - small, 0]


@check("iron-lungs")
def makes_later_sprints_free(move):
    first = position(rider(f"7 {move}")).play("sprint")
    assert first.tired == first.play("sprint").play("sprint").tired == [1]


@check("loaded-dice")
def loads_later_sprints(move):
    loaded = position(rider(f"7 {move}", dexterity=14)).play()
    assert loaded.play("sprint", rolls=[1]).total == 7 + 8


@check("old-faithful")
def stays_in_the_hand(move):
    assert position(rider(f"8 {move}", 1, 2)).play().play().hand() == [8, 1, 2]


@check("mirror-finish")
def echoes_the_last_card_and_takes_it_back(move, by):
    after = mid_race(rider(f"1 {move}", last=11)).play()
    assert (after.total, after.hand()) == (11 + by, [11, 7, 7])
    assert position(rider(f"1 {move}")).play().total == 1


@check("slingshot")
def doubles_the_next_card_from_a_slipstream(move, by):
    assert (next_gain(move, zone=-1)[0], next_gain(move)[0]) == (6 + by, 0)


@check("the-shadow")
def follows_the_pace(move, over):
    totals = [position(rider(f"1 {move}"), pace=pace).play().total for pace in (3, 14)]
    assert totals == [3 + over, 14 + over]


@check("custard-pie")
def forces_every_rival(move):
    assert change_in(move, highest_playable) == [LOWEST] * 5


@check("pickpocket")
def snatches_from_the_leader_and_draws_the_highest(move):
    assert change_in(move, highest_held) == [SNATCHED, 0, 0, 0, 0]
    draws_the_highest_that_is_left(move)


@check("molasses")
def tires_every_rival_and_no_stablemate(move):
    assert change_in(move, lambda after: after.tired) == [1] * 5
    seats = rider(f"7 {move}", side="us"), rider(side="us"), rider()
    assert position(*seats, run=7).play().tired == [0, 0, 1]


@check("peacock")
def makes_every_later_ground_its_own(move):
    assert [later_gain(move, on=on) for on in ("flat", "straight", "fort")] == [2, 2, 0]


@check("a-long-memory")
def adds_for_each_trick_to_later_cards(move, each, most):
    assert [later_gain(move, tricks=n) for n in (0, 2, 9)] == [0, 2 * each, most]


@check("mountain-goat")
def passes_every_later_test(move):
    passes_every_test([12, f"7 {move}"], lasting=(2,))
    assert position(rider(f"7 {move}")).play().view.lasting(1)


@check("momentum")
def adds_after_a_later_gain(move, by):
    assert [later_gain(move, step=step) for step in (1, 0, -1)] == [by, 0, 0]


@check("indignation")
def turns_a_trick_to_its_advantage(move, by):
    assert (gain(move, slowed=3), gain(move)) == (3 + by, 0)


def test_two_copies_of_a_lasting_move_add_up_but_one_played_twice_does_not():
    two = position(rider("7 small-mercies", "7 small-mercies", 1)).play(1).play(2)
    assert len(two.view.lasting(1)) == 2
    again = position(rider("7 small-mercies", "7 second-pass", 1)).play(1).play(2).play(2)
    assert len(again.view.lasting(1)) == 1
    assert two.play(3).total - 1 == 2 * (again.play(3).total - 1)


def test_each_part_of_a_total_is_credited_to_the_move_that_gave_it():
    start = mid_race(rider("2 ugly-duckling", 7, "7 topsy-turvy", lasting=(3,), last=9))
    parts = start.view.outlooks(1)[0].parts
    assert [(part.cause, part.amount) for part in parts] == [("card", 2), ("topsy-turvy", 9)]
