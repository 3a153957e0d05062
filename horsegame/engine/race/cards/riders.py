"""Riders that go by a fixed rule. Each sees its own hand, and what is face up."""

from collections.abc import Callable, Mapping
from functools import cache
from operator import itemgetter

from horsegame.engine.model.race import BACK, Order, Pace, Tactic
from horsegame.engine.race.cards.field import NO_EFFECTS, Card, CardField, CardRunner
from horsegame.engine.race.cards.reckoning import added_up, at_a_sprint, playable, step_of, total_of

Rider = Callable[[CardField, CardRunner], Order]
Worth = tuple[int, int, Card]
"""A card's total, the zone that it would gain or lose, and the card."""
NONE_GIVEN: Mapping[int, Order] = {}
TOTAL = itemgetter(0)
RUN_IN = 3
"""The last rounds, in which the head lad will dig deep or tire for a gain."""
TOO_GOOD = 9
"""Before the run-in, he will lose a zone sooner than spend a card this high on holding it."""


@cache
def play(card: int, pace: Pace = "hold") -> Order:
    """Return the order to play a card. There are few of them, and the lab gives millions."""
    return Order(pace, card=card)


@cache
def dig(card: int) -> Order:
    return Order(dig=card)


def can_sprint(field: CardField, runner: CardRunner) -> bool:
    return field.stretch.can_sprint(runner.sprint_die, runner.exhaustion)


def worths(field: CardField, runner: CardRunner) -> list[Worth]:
    """Return each card that a runner may play, the lowest total first."""
    found = []
    for card in playable(runner):
        clauses = card.clauses + runner.in_force  # As `effects_of`, whose call is dear here.
        effects = added_up(clauses, field, runner, card) if clauses else NO_EFFECTS
        total = total_of(field, runner, card, effects)
        found.append((total, step_of(field, runner, card, effects, total), card))
    found.sort(key=TOTAL)
    return found


def open_orders(field: CardField, runner: CardRunner) -> list[Order]:
    """Return every order that would play a card."""
    paces: list[Pace] = ["hold"]
    if can_sprint(field, runner):
        paces.append("sprint")
    if field.stretch.terrain.shortcut is not None:
        paces.append("shortcut")
    return [play(card.id, pace) for card in playable(runner) for pace in paces]


def random(field: CardField, runner: CardRunner) -> Order:
    """Plays any card, at any pace."""
    return runner.nerve.pick(open_orders(field, runner))


def highest(field: CardField, runner: CardRunner) -> Order:
    """Plays its highest card, and sprints in the last two rounds."""
    card = worths(field, runner)[-1][2]
    sprints = field.rounds_left <= 2 and can_sprint(field, runner)
    return play(card.id, "sprint" if sprints else "hold")


def orders_for(
    field: CardField, riders: Mapping[Tactic, Rider], given: Mapping[int, Order] = NONE_GIVEN
) -> dict[int, Order]:
    """Return this round's orders: those given, and the rest by their tactics, after any digging."""
    orders = {}
    for runner in field.riders:
        order = given.get(runner.number) or riders[runner.style](field, runner)
        while order.dig:
            field.dig(runner, runner.deck[order.dig - 1], runner.draw())
            order = riders[runner.style](field, runner)
        orders[runner.number] = order
    return orders


def smart(field: CardField, runner: CardRunner) -> Order:
    """Rides by the head lad's rule. In the run-in he first digs for a gain, or for the line."""
    return _smart_among(field, runner, worths(field, runner))


def _smart_among(field: CardField, runner: CardRunner, cards: list[Worth]) -> Order:
    if field.rounds_left <= RUN_IN and field.can_dig(runner):
        if field.rounds_left == 1:
            return dig(cards[0][2].id)
        if cards[-1][1] < 1:
            spare = next((card for _, _, card in cards if not card.sets_up), cards[0][2])
            return dig(spare.id)
    return _cheapest(field, runner, cards)


def smart_play(field: CardField, runner: CardRunner) -> Order:
    """Return the head lad's card and pace, from the hand as it is."""
    return _cheapest(field, runner, worths(field, runner))


def smart_card(field: CardField, runner: CardRunner, pace: Pace) -> int:
    """Return the id of the head lad's card, for a pace that has already been chosen."""
    cards = worths(field, runner)
    if pace == "shortcut":
        return cards[0][2].id
    return _cheapest(field, runner, cards).card or cards[0][2].id


def _cheapest(field: CardField, runner: CardRunner, cards: list[Worth]) -> Order:
    """Play a card that prepares, or else the lowest that gains, at a sprint if need be."""
    if field.rounds_left == 1:
        return _at_the_line(field, runner, cards)
    if card := _preparation(field, runner, cards):
        return play(card.id)
    for _, step, card in cards:
        if step > 0:
            return play(card.id)
    if card := _worth_a_sprint(field, runner, cards):
        return play(card.id, "sprint")
    return _without_a_gain(field, runner, cards)


def _at_the_line(field: CardField, runner: CardRunner, cards: list[Worth]) -> Order:
    """Play for the highest total, at a sprint if that is allowed."""
    if not can_sprint(field, runner):
        return play(cards[-1][2].id)
    best_first = [card for _, _, card in reversed(cards)]
    best = max(best_first, key=lambda card: at_a_sprint(field, runner, card)[0])
    return play(best.id, "sprint")


def _preparation(field: CardField, runner: CardRunner, cards: list[Worth]) -> Card | None:
    """Return an early lasting move that costs no zone, or a card that sets up the last one."""
    best_step = cards[-1][1]
    if field.rounds_left > RUN_IN:
        for _, step, card in cards:
            if card.lasting and card not in runner.lasting and step >= best_step:
                return card
    elif field.rounds_left == 2:
        for _, step, card in cards:
            if card.sets_up and step >= best_step - 1:
                return card
    return None


def _worth_a_sprint(field: CardField, runner: CardRunner, cards: list[Worth]) -> Card | None:
    """Return the lowest card that a usual sprint would gain with, if it is worth the tiring."""
    if not can_sprint(field, runner):
        return None
    will_tire = field.rounds_left <= RUN_IN or runner.keenness > 0
    is_free = not field.stretch.terrain.sprint_tires
    for _, _, card in cards:
        if will_tire or is_free or card.clauses or runner.in_force:
            total, effects = at_a_sprint(field, runner, card)
            gains = step_of(field, runner, card, effects, total) > 0
            if gains and (will_tire or is_free or "free-sprint" in effects):
                return card
    return None


def _without_a_gain(field: CardField, runner: CardRunner, cards: list[Worth]) -> Order:
    """Play the lowest card that holds. If a zone must go, play one that helps later."""
    saving = field.rounds_left > RUN_IN and runner.zone > BACK  # Losing from the last zone tires.
    for _, step, card in cards:
        if step == 0 and not (saving and card.number >= TOO_GOOD):
            return play(card.id)
    for _, _, card in cards:
        if card.sets_up or card.aim or (card.lasting and card not in runner.lasting):
            return play(card.id)
    return play(cards[0][2].id, "hold" if field.stretch.terrain.shortcut is None else "shortcut")


def hold(field: CardField, runner: CardRunner) -> Order:
    """Plays the head lad's card, and never sprints or digs."""
    return play(smart_card(field, runner, "hold"))


def chancer(field: CardField, runner: CardRunner) -> Order:
    """Rides as the head lad does, but takes every shortcut."""
    if field.stretch.terrain.shortcut is not None and field.rounds_left > 1:
        return play(smart_card(field, runner, "shortcut"), "shortcut")
    return smart(field, runner)


def front_runner(field: CardField, runner: CardRunner) -> Order:
    """Rides as the head lad does, but digs deep for any gain from the start."""
    cards = worths(field, runner)
    if cards[-1][1] < 1 and field.can_dig(runner):
        return dig(cards[0][2].id)
    return _smart_among(field, runner, cards)


def stalker(field: CardField, runner: CardRunner) -> Order:
    """Rides as the head lad does, but keeps its highest card while it has a slipstream."""
    cards = worths(field, runner)
    if runner.sheltered and field.rounds_left > RUN_IN and len(cards) > 1:
        return _cheapest(field, runner, cards[:-1])
    return _smart_among(field, runner, cards)


def trickster(field: CardField, runner: CardRunner) -> Order:
    """Rides as the head lad does, but plays any trick that does not cost it a zone."""
    cards = worths(field, runner)
    if field.rounds_left > 1:
        for _, step, card in cards:
            if card.aim and step >= 0:
                return play(card.id)
    return _smart_among(field, runner, cards)


BY_RULE: dict[Tactic, Rider] = {
    "random": random,
    "highest": highest,
    "smart": smart,
    "searching": smart,  # As it is imagined by those who look ahead.
    "hold": hold,
    "late": smart,
    "chancer": chancer,
    "front-runner": front_runner,
    "stalker": stalker,
    "bruiser": trickster,
    "trickster": trickster,
}
