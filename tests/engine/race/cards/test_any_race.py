"""What holds in every race with cards, over seeded decks, courses and riders."""

from functools import cache, partial
from random import Random

import pytest
from attrs import evolve

from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import PLAYER, Fixture, Order, Race, zone_after
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.race.cards import riding
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.riders import BY_RULE, orders_for
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.race.round import run_round
from horsegame.engine.views.card_race import CardRaceView
from tests.support.races import a_racer
from tests.support.strides import RULES, mid_race, rider

MOVES = list(RULES.strides.moves)
STYLES = [style for style in BY_RULE if style != "searching"]
SEEDS = range(60)
IDS = set(range(1, 13))


def a_runner(dice, **more):
    moves = [dice.choice(MOVES) if dice.random() < 0.8 else None for _ in IDS]
    deck = tuple(Stride(dice.randint(1, 12), dice.choice(ATTRIBUTES), move) for move in moves)
    legs = 18, dice.randint(8, 16), dice.randint(6, 16), dice.randint(1, 12)
    return a_racer(*legs, deck=deck, style=dice.choice(STYLES), **more)


def a_random_race(dice):
    sections = tuple(
        Section(kind, ambush=(dice.choice(["none", "none", "brigands", "dire-bats"]),))
        for kind in dice.choices(list(RULES.racing.terrains), k=dice.randint(1, 14))
    )
    rivals = [a_runner(dice) for _ in range(dice.randint(0, 3))]
    paces = tuple(dice.randint(3, 12) for _ in sections)
    fixture = Fixture("any", Course("Any", sections), (*rivals, a_racer(pacer=True)), paces=paces)
    ours = tuple(a_runner(dice, side=PLAYER, horse=f"h{n}") for n in range(dice.randint(1, 2)))
    return Race(fixture, ours)


def any_orders(view, dice):
    number = dice.choice(view.riding)
    if not view.why_not_dig(number) and dice.random() < 0.25:
        return {number: Order(dig=dice.choice(view.hands[number]).id)}
    orders = {}
    for number in view.riding:
        paces = [pace for pace in ("hold", "sprint", "shortcut") if not view.why_not(number, pace)]
        cards = [each.card.id for each in view.outlooks(number) if each.playable]
        orders[number] = Order(dice.choice(paces), card=dice.choice(cards))
    return orders


def dice_of(seed):
    return partial(KeyedDice, str(seed), 0)


@cache
def steps_of(seed):
    """Each command of a race that is ridden at random: the race, the orders and the race after."""
    dice = Random(seed)
    race = at_the_start(a_random_race(dice), RULES, dice_of(seed))
    steps = []
    while not race.finished:
        orders = any_orders(CardRaceView(race, RULES), dice)
        after = ridden(race, orders, RULES, dice_of(seed))
        steps.append((race, orders, after))
        race = after
    return steps


def every_round():
    for seed in SEEDS:
        for before, orders, after in steps_of(seed):
            if len(after.rounds) > len(before.rounds):
                yield before, orders, after.latest


def kickers(run):
    return {beat.who for beat in run.beats if beat.kind == "kick"}


def test_these_races_play_every_move():
    played = set()
    for before, _, run in every_round():
        for racer, standing in zip(before.racers, run.standings, strict=True):
            if standing.held and standing.total is not None:
                played.add(racer.deck[standing.held.played - 1].move)
    assert played == {*MOVES, None}


def test_a_card_does_what_it_is_marked_with_unless_another_kicks():
    seen = set()
    for before, orders, run in every_round():
        view = CardRaceView(before, RULES)
        for number, order in orders.items():
            if order.pace == "shortcut":
                continue
            outlook = next(x for x in view.outlooks(number, order.pace) if x.card.id == order.card)
            standing = run.standings[number - 1]
            assert outlook.least <= standing.total <= outlook.most
            assert outlook.parts == tuple(x for x in standing.held.parts if x.cause != "sprint")
            assert sum(outlook.marks.values()) == pytest.approx(1)
            step = standing.held.step
            assert standing.zone == zone_after(before.latest.standings[number - 1].zone, step)
            if number in kickers(run):
                mark = "kick"
            elif kickers(run):
                continue
            else:
                mark = {1: "gain", 0: "hold", -1: "lose"}[step]
            assert mark in outlook.marks
            assert order.pace == "sprint" or outlook.marks == {mark: 1}
            seen.add(mark)
    assert seen == {"kick", "gain", "hold", "lose"}


def test_a_rival_that_kicks_was_marked_as_one_that_could():
    kicks = 0
    for before, orders, run in every_round():
        if rivals := kickers(run) - orders.keys():
            assert rivals <= set(CardRaceView(before, RULES).could_kick())
            kicks += 1
    assert kicks > 10


def as_a_rival(seat, **more):
    """A position in which this rider is number 2, and takes no orders."""
    race = mid_race(rider(), seat, **more).race
    fixture = evolve(race.fixture, rivals=(race.entrants[1], *race.fixture.rivals))
    return CardRaceView(evolve(race, fixture=fixture, entrants=race.entrants[:1]), RULES)


def test_a_rival_is_marked_if_it_could_kick_only_by_digging_first():
    """At a pace of 9 it needs 12, and Limerick has more for each dig."""
    limerick = partial(rider, "9 limerick", zone=2, dexterity=9)
    assert as_a_rival(limerick(digs=2), pace=9).could_kick() == [2]
    assert as_a_rival(limerick(digs=0), pace=9).could_kick() == []


def test_a_rival_is_marked_if_a_move_could_kick_from_further_back_or_with_the_right_hand():
    assert as_a_rival(rider("12 whip-crack", zone=1)).could_kick() == [2]
    assert as_a_rival(rider(12, zone=1)).could_kick() == []
    for partner, marked in ((3, [2]), (1, [])):
        seat = rider("4 two-to-a-basket", pile=[partner], zone=2, dexterity=9)
        assert as_a_rival(seat).could_kick() == marked


def test_a_rival_is_not_marked_for_a_card_that_it_has_spent():
    assert as_a_rival(rider(pile=[12], zone=2, dexterity=9)).could_kick() == [2]
    assert as_a_rival(rider(spent=[12], zone=2, dexterity=9)).could_kick() == []


def test_the_parts_add_up_to_the_total():
    for _, _, run in every_round():
        for standing in run.standings[:-1]:
            assert sum(part.amount for part in standing.held.parts) == (standing.total or 0)


def test_a_hand_is_three_cards_and_no_card_is_lost_or_doubled():
    for seed in SEEDS:
        for *_, race in steps_of(seed):
            for runner in riding.lined_up(race, RULES).riders:
                assert len(runner.hand) == 3 and runner.hit_points >= 1
                ids = [card.id for card in runner.hand + runner.pile + runner.spent]
                assert sorted(ids) == sorted(IDS)


def test_a_race_that_is_resumed_at_every_step_is_the_same_as_one_run_straight_through():
    for seed in SEEDS:
        steps = steps_of(seed)
        field = riding.lined_up(steps[0][0], RULES)
        for before, orders, after in steps:
            field.beats = None
            if len(after.digs) > len(before.digs):
                ((number, order),) = orders.items()
                runner = field.runners[number - 1]
                riding._give_dice(field, dice_of(seed), "dig", runner.dug)
                field.dig(runner, runner.deck[order.dig - 1], runner.draw())
                continue
            riding._give_dice(field, dice_of(seed), "draw", field.round)
            field.beats = []
            run_round(field, orders_for(field, BY_RULE, orders), BY_CARDS)
            assert field.as_round() == after.latest, seed


def with_other_hands(race, numbers, dice):
    """The race with these racers holding other cards of those that they have not spent."""
    standings = list(race.latest.standings)
    for number in numbers:
        if held := standings[number - 1].held:
            hand = tuple(dice.sample(sorted(IDS - set(held.spent)), 3))
            standings[number - 1] = evolve(standings[number - 1], held=evolve(held, hand=hand))
    run = evolve(race.latest, standings=tuple(standings))
    if race.rounds:
        return evolve(race, rounds=(*race.rounds[:-1], run))
    return evolve(race, deal=run)


def everything_in(view, looking_ahead):
    seen = [view.race, view.hands, view.paces, view.grounds, view.advice(), view.could_kick()]
    for number, racer in enumerate(view.race.racers, 1):
        if not racer.pacer:
            seen += [view.unseen(number), view.lasting(number), view.digs(number)]
            seen += [view.outlooks(number), view.outlooks(number, "sprint")]
    if looking_ahead:
        seen.append(view.best_guess())
    return seen


def test_nothing_in_a_view_changes_with_the_rivals_hands():
    dice = Random(0)
    for seed in SEEDS[:20]:
        for race, *_ in steps_of(seed):
            rivals = range(len(race.entrants) + 1, len(race.racers) + 1)
            views = [CardRaceView(x, RULES) for x in (race, with_other_hands(race, rivals, dice))]
            ahead = race.course.rounds - len(race.rounds) == 2
            assert everything_in(views[0], ahead) == everything_in(views[1], ahead)


def test_no_rivals_card_changes_with_an_entrants_hand():
    dice = Random(0)
    for seed in SEEDS[:20]:
        race = steps_of(seed)[-1][0]
        if race.digs:
            continue
        rivals = tuple(evolve(rival, style="searching") for rival in race.fixture.rivals)
        race = evolve(race, fixture=evolve(race.fixture, rivals=rivals))
        ours = len(race.entrants)
        plays = []
        for each in (race, with_other_hands(race, range(1, ours + 1), dice)):
            theirs = ridden(each, {}, RULES, dice_of(seed)).latest.standings[ours:-1]
            plays.append([(standing.held.played, standing.pace) for standing in theirs])
        assert plays[0] == plays[1]
