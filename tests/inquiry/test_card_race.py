"""The inquiry into a race with cards."""

from functools import partial
from threading import Event

import pytest

from horsegame import Assign, Campaign, EndWeek, Job, Order, Ride
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import next_command
from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.views.card_race import CardRaceView
from horsegame.history import history_of
from horsegame.inquiry.hindsight import beaten_from
from horsegame.inquiry.race import review_race
from horsegame.quick_play import QuickRace
from tests.support.hands import CARDS, a_card_race, holding, ride


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr("horsegame.inquiry.race.MOST_RUNS", 120)


def reviewed(race, jobs=1):
    *_, review = review_race(race, CARDS, jobs, Event())
    return review


def test_keeping_the_only_winning_card_back_at_the_line_costs_the_whole_race():
    race = ride(a_card_race([1, 2, 12] + [1] * 9, paces=[8]), Order(card=1))
    (found,) = reviewed(race).rounds
    assert found.other[1].card == 3
    assert found.gain.value == 1
    assert reviewed(race).beaten_from is None


def test_a_dig_is_worth_what_the_pile_says_and_not_what_it_would_have_drawn():
    """Three of the nine cards left win, and there are two digs: 1 - 6/9 * 5/8."""
    race = ride(a_card_race([1] * 9 + [12] * 3, paces=[8]), Order(card=1))
    (found,) = reviewed(race).rounds
    assert found.other[1].dig
    assert found.gain.low < 1 - 6 / 9 * 5 / 8 < found.gain.high


def test_a_card_that_was_passed_over_after_a_dig_is_found():
    race = ride(a_card_race([1, 1, 1] + [12] * 9, paces=[8]), Order(dig=1), Order(card=2))
    (found,) = reviewed(race).rounds
    position, given = found.choice
    assert (position.digs, given) == (race.digs, {1: Order(card=2)})
    assert found.gain.value == 1


def test_nothing_is_claimed_between_cards_that_are_as_good_as_each_other():
    race = a_card_race([9] * 12, rivals=[range(1, 13)], paces=[6, 7, 6], sprint=False)
    rounds = reviewed(ride(race, Order(), Order(), Order())).rounds
    assert 0 < rounds[0].before < 1
    assert all(found.gain.low <= 0 for found in rounds)


def test_better_cards_are_judged_without_the_rivals_hands_on_any_number_of_cores():
    race = a_card_race(range(1, 13), rivals=[range(1, 13)], paces=[4])
    weak, strong = (
        ride(holding(race, 2, hand), Order(card=1)) for hand in ((1, 2, 3), (9, 10, 11))
    )
    (one,), (other,) = reviewed(weak).rounds, reviewed(strong, jobs=2).rounds
    assert (one.before, one.other, one.gain) == (other.before, other.other, other.gain)


def test_it_says_when_no_riding_would_have_won():
    """A 1 and the best sprint are still short of 11."""
    race = ride(a_card_race([1] * 12, paces=[11] * 3), *[Order()] * 3)
    assert reviewed(race).beaten_from == 1


def test_it_finds_the_round_after_which_the_race_was_lost():
    """The one 12 wins at the line, where the pace is high, but was spent at the start."""
    race = a_card_race([12] + [3] * 11, paces=[3, 11, 11], sprint=False)
    assert beaten_from(ride(race, Order(card=1), Order(), Order()), CARDS) == 1
    race = a_card_race([12] + [3] * 11, paces=[3, 11], sprint=False)
    assert beaten_from(ride(race, Order(card=1), Order()), CARDS) == 2


@pytest.mark.parametrize("deck", ["plain", "small-numbers", "one-suit", "lungs"])
def test_a_race_that_was_won_is_never_said_to_have_been_hopeless(deck):
    won = 0
    for seed in range(60):
        race = QuickRace(None, CARDS, str(seed), deck=deck).race
        dice_for = partial(KeyedDice, str(seed), 0)
        race = at_the_start(race, CARDS, dice_for)
        while not race.finished:
            race = ridden(race, CardRaceView(race, CARDS).best_guess(), CARDS, dice_for)
        if race.place_of(1) == 1:
            won += 1
            assert beaten_from(race, CARDS) is None
        if won == 2:
            break
    assert won


def test_a_branch_starts_before_any_dig(tmp_path):
    rules = tmp_path / "short.toml"
    rules.write_text('extends = "championship"\n[start]\nturns = 5')
    campaign = Campaign.create("Cards", seed=1, rules=rules)
    while not (view := campaign.view).over:
        command = next_command(BOTS["autopilot"], view, campaign.seed)
        if view.phase == "stable":
            command = Assign({view.horses[0].id: Job("race", "village")})
            if view.turn > 1:
                command = EndWeek()
        if view.phase == "racing":
            lowest = min(view.race.hands[1], key=lambda card: card.number).id
            digs = not view.race.race.digs and not view.race.why_not_dig(1)
            command = Ride({1: Order(dig=lowest) if digs else Order(card=lowest)})
        campaign.do(command)
    history = history_of(campaign)
    first = history.state_at(next(iter(history.races())).row).race
    rows = history.before_each_round(first)
    assert (len(rows), history.state_at(rows[0]).race.digs) == (len(first.rounds), ())
