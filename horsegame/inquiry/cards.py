"""The orders given in a saved race with cards, the others that were open, and words for them."""

from collections.abc import Iterator

from attrs import evolve

from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import Card, cards_of
from horsegame.engine.race.cards.riders import dig, open_orders, play
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.stable.decks import strides_in

Orders = dict[int, Order]


def choices_in_round(race: Race, rounds: int) -> Iterator[tuple[Race, Orders]]:
    """Yield each position and its orders in the round after so many: any digs, then the cards."""
    position = race.cut_to(rounds)
    for each in race.digs:
        if each.round == rounds:
            yield position, {each.who: dig(each.card)}
            position = evolve(position, digs=(*position.digs, each))
    yield position, _cards_played(race, rounds)


def orders_between(before: Race, after: Race) -> Orders:
    """Return the orders that took a race one step on."""
    if digs := after.digs[len(before.digs) :]:
        return {each.who: dig(each.card) for each in digs}
    return _cards_played(after, len(before.rounds))


def _cards_played(race: Race, rounds: int) -> Orders:
    ours = enumerate(race.rounds[rounds].standings[: len(race.entrants)], 1)
    return {number: play(each.held.played, each.pace) for number, each in ours if each.held}


def other_cards(given: Orders, race: Race, rules: Rules) -> Iterator[Orders]:
    """Yield every card, pace and dig that was open to one mount, with the rest as given."""
    field = lined_up(race, rules)
    for number in given:
        runner = field.runners[number - 1]
        orders = open_orders(field, runner)
        if field.can_dig(runner):
            orders += [dig(card.id) for card in runner.hand]
        for order in orders:
            yield given | {number: order}


def card_words(card: Card) -> str:
    """Return a card as a player would call it: "Deep Breath", or "7 Moxie"."""
    return card.name or f"{card.number} {card.suit.title().removesuffix('dazzle')}"


def order_words(order: Order, number: int, race: Race, rules: Rules) -> str:
    """Return a racer's order in words, such as "sprint with 7 Moxie"."""
    deck = cards_of(race.racers[number - 1].deck, strides_in(rules))
    card = card_words(deck[(order.dig or order.card or 0) - 1])
    if order.dig:
        return f"change {card}"
    if order.pace == "hold":
        return f"play {card}"
    return f"{order.pace} with {card}"
