"""The rules of a race with cards. The pace is 7, and Stamina 10 passes a test with a 6 or under."""

import pytest

from horsegame import Order, Refusal
from horsegame.engine.stable.decks import deck_for
from tests.support.strides import RULES, mid_race, position, rider


@pytest.mark.parametrize(("card", "zone"), [(1, -1), (4, -1), (5, 0), (9, 0), (10, 1), (12, 1)])
def test_three_over_the_pace_gains_one_zone_and_three_under_loses_one(card, zone):
    after = position(rider(card)).play()
    assert (after.total, after.zones) == (card, [zone])


def test_each_round_has_its_own_pace():
    first = position(rider(8, 8), pace=[5, 11]).play()
    assert (first.zones, first.play(2).zones) == ([1], [0])


def test_a_card_has_two_more_on_its_own_ground():
    assert position(rider("8 gumption"), rider("8 moxie"), on="straight").play().totals == [10, 8]


def test_there_is_a_slipstream_one_zone_behind_any_runner_or_the_pacer():
    behind_a_rider = mid_race(rider(5, zone=2), rider(5, zone=1), rider(5, zone=1), rider(5))
    assert behind_a_rider.play().totals == [5, 6, 6, 6]
    assert mid_race(rider(5, zone=-1)).play().total == 6
    assert mid_race(rider(5, zone=-2), rider(5), rider(5, zone=2)).play().totals == [5, 5, 5]


def test_each_point_of_tiredness_takes_one_off():
    assert mid_race(rider(9, tired=2)).play().total == 7


def test_a_kick_holds_those_who_beat_the_pace_and_drops_the_rest_one_zone():
    after = mid_race(rider(10, zone=2), rider(12), rider(7), rider(1)).play()
    assert after.zones == [2, 0, -1, -1]
    assert [beat.who for beat in after.race.latest.beats if beat.kind == "kick"] == [1]


def test_beating_the_kick_by_three_gains_all_the_same():
    """The pace is 7, and the kick is a 10. A sprint takes one 12 to 13, and the other stays 12."""
    after = mid_race(rider(12), rider(10, zone=2), rider(12)).play("sprint", rolls=[1])
    assert (after.total, after.zones) == (13, [1, 2, 0])


def test_of_two_kicks_it_is_the_higher_that_must_be_beaten():
    start = mid_race(rider(12), rider(10, zone=2), rider(11, zone=2))
    assert start.play("sprint", rolls=[1]).zones[0] == 0
    assert start.play("sprint", rolls=[2]).zones[0] == 1


def test_holding_in_the_front_zone_or_reaching_it_is_no_kick():
    assert mid_race(rider(9, zone=2), rider(12), rider(7)).play().zones == [2, 1, 0]
    assert mid_race(rider(12, zone=1), rider(7)).play().zones == [2, 0]


def test_two_may_kick_at_once():
    after = mid_race(rider(10, zone=2), rider(10, zone=2), rider(9, zone=2)).play()
    assert after.zones == [2, 2, 1]


def test_places_go_by_zone_then_by_total_and_a_tie_to_whoever_led():
    tied = rider(8), rider(8), rider(9), rider(6, zone=2)
    assert mid_race(*tied, order=[4, 1, 2, 3, 5]).play().race.latest.order == (4, 3, 1, 2, 5)
    assert mid_race(*tied, order=[4, 2, 1, 3, 5]).play().race.latest.order == (4, 3, 2, 1, 5)


def test_a_tie_with_the_pacer_goes_to_whoever_led():
    assert mid_race(rider(7), order=[1, 2]).play().race.latest.order == (1, 2)
    assert mid_race(rider(7), order=[2, 1]).play().race.latest.order == (2, 1)


def test_losing_from_the_last_zone_tires_by_two():
    after = mid_race(rider(4, zone=-2), rider(5, zone=-2), rider(4, zone=-2, tired=5)).play()
    assert (after.zones, after.tired) == ([-2, -2, -2], [2, 0, 6])


def test_being_kicked_in_the_last_zone_is_not_tailing_off():
    assert mid_race(rider(7, zone=-2), rider(12, zone=2)).play().tired == [0, 0]


def test_a_sprint_adds_its_die_and_tires_afterwards():
    after = position(rider(7)).play("sprint", rolls=[3])
    assert (after.total, after.zones, after.tired) == (10, [1], [1])


@pytest.mark.parametrize("pace", ["sprint", "shortcut"])
def test_the_pace_that_was_ridden_is_saved(pace):
    assert position(rider(7), on="village").play(pace).race.latest.standings[0].pace == pace


def test_a_sprint_is_marked_with_its_chances():
    """A 7 and a d4 come to 10 or more with a 3 or a 4."""
    outlook = position(rider(7)).view.outlooks(1, "sprint")[0]
    assert (outlook.least, outlook.most, outlook.marks) == (8, 11, {"gain": 0.5, "hold": 0.5})


@pytest.mark.parametrize("unfit", [{"tired": 6}, {"dexterity": 9}])
def test_a_spent_or_clumsy_mount_cannot_sprint(unfit):
    with pytest.raises(Refusal, match="cannot do that"):
        mid_race(rider(7, **unfit)).play("sprint")


def test_the_hill_tires_a_card_that_is_over_stamina_less_tiredness_less_four():
    riders = rider(6), rider(7), rider(6, tired=1), rider(9, constitution=13)
    assert mid_race(*riders, on="hill").play().tired == [0, 1, 2, 0]


def test_a_test_of_stamina_goes_by_the_printed_number():
    after = mid_race(rider(6, carried=6), on="hill").play()
    assert (after.total, after.tired) == (12, [0])


def test_the_briars_send_back_a_leader_whose_card_fails():
    chaser = rider(12, zone=-2)
    assert mid_race(rider(12, zone=1), chaser, on="briars").play().zones == [0, -1]
    assert mid_race(rider(6, zone=1), chaser, on="briars").play().zones == [1, -1]


def test_the_bridge_tests_all_but_the_first_two_of_a_zone_going_in():
    riders = (rider(card, zone=1) for card in (8, 8, 12, 6))
    assert mid_race(*riders, on="bridge").play().zones == [1, 1, 0, 1]
    assert mid_race(rider(8), rider(8), on="bridge").play().zones == [0, -1]  # With the pacer.


def test_the_fence_takes_three_from_a_card_that_fails():
    assert position(rider(6), rider(7), rider(12), on="fence").play().totals == [6, 4, 9]


def test_the_ford_counts_tiredness_three_times():
    assert mid_race(rider(12, tired=2), on="ford").play().total == 6


def test_the_downs_roll_two_sprint_dice():
    after = position(rider(5), on="downhill").play("sprint", rolls=[4, 2])
    assert (after.total, after.tired) == (11, [1])


def test_the_bog_goes_by_stamina_and_a_sprint_there_tires_twice():
    riders = rider(7), rider(7, constitution=14), rider(7, constitution=6)
    after = position(*riders, on="bog").play("sprint", rolls=[1])
    assert (after.totals, after.tired) == ([8, 9, 5], [2, 0, 0])


def test_the_moor_blows_against_the_leaders():
    assert mid_race(rider(7, zone=2), rider(7, zone=-2), on="moor").play().totals == [5, 9]


def test_the_meadow_sheds_two_for_a_card_that_passes_without_a_sprint():
    riders = rider(3, tired=3), rider(3, tired=3), rider(4, tired=3), rider(3, tired=1)
    assert mid_race(*riders, on="meadow").play("sprint").tired == [4, 1, 3, 0]


def test_a_sprint_on_the_sands_does_not_tire():
    after = position(rider(7), on="sands").play("sprint", rolls=[2])
    assert (after.total, after.tired) == (9, [0])


@pytest.mark.parametrize("terrain", ["fort", "straight"])
def test_the_fort_and_the_straight_have_only_their_suits(terrain):
    after = position(rider("12 razzledazzle"), on=terrain).play()
    assert (after.total, after.zones, after.tired) == (12, [1], [0])


@pytest.mark.parametrize(
    ("terrain", "roll", "zone"),
    [("village", 10, 1), ("village", 11, -1), ("forest", 7, 1), ("forest", 8, -1)],
)
def test_a_shortcut_rolls_a_d20_under_stamina_and_throws_the_card_away(terrain, roll, zone):
    after = position(rider("1 deep-breath"), on=terrain).play("shortcut", rolls=[roll])
    assert (after.total, after.zones, after.hand()) == (None, [zone], [7, 7, 7])
    assert after.race.latest.standings[0].held.carried == 0


def test_a_shortcut_is_no_kick_and_a_lasting_move_that_is_thrown_away_does_not_last():
    start = mid_race(rider("4 peacock", zone=2), rider(7), on="village")
    after = start.play("shortcut", rolls=[1])
    assert (after.zones, after.view.lasting(1)) == ([2, 0], ())


@pytest.mark.parametrize(("spirit", "left"), [(9, 4), (3, 1)])
def test_an_arrow_costs_spirit_but_never_the_last_point(spirit, left):
    start = position(rider(7, spirit=spirit), ambush=("brigands",))
    after = start.play(course=[1, 1, 20, 5])  # Who is shot at, and then the first arrow.
    assert (after.view.spirit(1), after.race.latest.standings[0].out) == (left, None)


def test_bats_take_spirit_only_from_the_last_zone():
    start = mid_race(rider(7, zone=-2), rider(7), on="fort", ambush=("dire-bats",))
    view = start.play(
        course=[1, 4, 4, 1, 20, 3]
    ).view  # One bat, its hit dice, its victim, its bite.
    assert (view.spirit(1), view.spirit(2)) == (6, 9)


def test_digging_deep_changes_a_card_for_two_spirit_and_runs_no_round():
    dug = position(rider(1, 2, 3)).dig(2)
    assert (dug.hand(), dug.view.spirit(1), dug.view.digs(1)) == ([1, 7, 3], 7, 1)
    assert not dug.race.rounds and len(dug.view.unseen(1)) == 8
    after = dug.play(2)
    assert (after.total, after.view.spirit(1), after.view.digs(1)) == (7, 7, 1)


def test_a_mount_digs_twice_a_race_and_never_with_its_last_spirit():
    with pytest.raises(Refusal, match="no digs left"):
        position(rider()).dig().play().dig().dig()
    assert position(rider(spirit=3)).dig().view.spirit(1) == 1
    with pytest.raises(Refusal, match="too little spirit"):
        position(rider(spirit=2)).dig()


def test_a_played_card_is_spent_and_its_place_is_filled_from_the_pile():
    after = position(rider(1, 2, 3, pile=[12], spent=[5] * 8)).play(2)
    assert (after.hand(), after.view.unseen(1)) == ([1, 12, 3], ())


@pytest.mark.parametrize("change", [lambda start: start.play(), lambda start: start.dig()])
def test_an_empty_pile_is_made_again_from_the_cards_that_were_already_spent(change):
    after = change(position(rider(1, 2, 3, spent=[5] * 9)))
    assert after.hand() == [5, 2, 3]
    assert [card.number for card in after.view.unseen(1)] == [5] * 8


def test_a_forced_rider_may_play_either_of_two_lowest_cards():
    forced = mid_race(rider(3, 9, "3 gumption", forced=True))
    assert forced.playable() == [3, 3]
    with pytest.raises(Refusal, match="must play its lowest"):
        forced.play(2)
    assert forced.play(3).playable() == [3, 9, 7]


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Order(card=4), "no card 4 in hand"),
        (Order(card=0), "no card 0 in hand"),
        (Order(dig=13), "no card 13 in hand"),
        (Order(card=1, dig=2), "Dig deep first"),
        (Order("ease"), "no easing"),
        (Order("shortcut"), "cannot do that"),
        (Order(surge=True), "no surges"),
        (Order(move="shove", target=2), "tricks are moves"),
    ],
)
def test_an_order_that_cannot_be_given_is_refused(order, cause):
    with pytest.raises(Refusal, match=cause):
        position(rider()).order(order)


def test_a_plain_deck_is_one_to_twelve_and_half_of_it_is_the_best_suit():
    deck = deck_for(18, "gumption", RULES)
    assert [card.number for card in deck] == list(range(1, 13))
    assert [card.suit for card in deck].count("gumption") == 6


@pytest.mark.parametrize("speed", [1, 16, 17, 19, 20, 40])
def test_each_point_of_speed_adds_its_pips_to_a_deck(speed):
    pips = sum(range(1, 13)) + (speed - 18) * RULES.strides.pips_a_point
    numbers = [card.number for card in deck_for(speed, "moxie", RULES)]
    assert sum(numbers) == max(12, min(144, pips)) and set(numbers) <= set(range(1, 13))
