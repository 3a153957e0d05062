"""Checking that the rules for racing with cards have what the engine relies on."""

import re
from collections.abc import Iterator

from horsegame.content.errors import ContentError, DataPath, raise_all, unknown
from horsegame.engine.model.limits import Between
from horsegame.engine.model.rules.strides import DECK_SIZE, Clause, Deck, Does, StrideMove, Strides
from horsegame.engine.model.ruleset import Rules

Faults = Iterator[ContentError]
AMOUNTS: dict[Does, Between] = {
    **dict.fromkeys(("add", "match", "echo", "next", "tow"), Between(-30, 30)),
    **dict.fromkeys(("pace", "finish-pace"), Between(-30, 30)),
    **dict.fromkeys(("slow", "tire", "shed", "weary", "set-ground"), Between(1, 30)),
    "set-pace": Between(0, 99),
    "pair": Between(1, 4),
    "reach": Between(1, 4),
    "sprint-dice": Between(-3, 3),
    "digs": Between(1, 6),
}
"""The numbers that each effect takes. One that is not listed takes none."""


def check_strides(rules: Rules) -> None:
    """Raise every fault in the rules' moves and decks, if they have any."""
    if rules.strides:
        raise_all(_faults(rules.strides, rules))
    elif rules.customs.card_races:
        problem = "needs the strides section, which championship has."
        raise ContentError(("customs", "card_races"), problem, "strides")


def _faults(strides: Strides, rules: Rules) -> Faults:
    for key, move in strides.moves.items():
        place = ("strides", "moves", key)
        if not re.fullmatch(r"[\w-]+", key):  # A saved card names its move in a phrase.
            yield ContentError(place, "a move's id may have only letters, digits and hyphens.")
        yield from _suit_faults(move, rules, place)
        yield from clause_faults(move.does, (*place, "does"))
    for key, deck in strides.decks.items():
        yield from deck_faults(deck, strides, ("strides", "decks", key))


def _suit_faults(move: StrideMove, rules: Rules, place: DataPath) -> Faults:
    if move.sport and move.suit:
        problem = "a move has its sport's suit. For one of its own, write 'sport = false'."
        yield ContentError((*place, "suit"), problem)
    elif not move.sport and not move.suit:
        yield ContentError(place, "needs a sport, or else a suit.")
    if move.sport:
        yield from unknown(move.sport, rules.sports, (*place, "sport"))


def clause_faults(does: tuple[Clause, ...], place: DataPath) -> Faults:
    """Yield a fault for each clause whose number the engine could not use."""
    for n, clause in enumerate(does):
        for why in _amount_faults(clause):
            yield ContentError((*place, n), f"'{clause}' cannot work: {why}")


def _amount_faults(clause: Clause) -> Iterator[str]:
    amounts = AMOUNTS.get(clause.does)
    if amounts is None:
        if clause.by != 1:
            yield f"{clause.does} takes no number."
        elif clause.each:
            yield f"{clause.does} happens only once. Write 'if' in place of 'per'."
    elif not amounts.admits(clause.by):
        yield f"{clause.does} takes a number from {amounts.low} to {amounts.high}."
    elif clause.each and clause.does != "add" and not 0 < clause.most <= amounts.high:
        yield f"with 'per', {clause.does} needs a max of {amounts.high} or less."


def deck_faults(deck: Deck, strides: Strides, place: DataPath) -> Faults:
    """Yield a fault for each unknown move, and for a deck that is not of twelve cards."""
    for move in dict.fromkeys(deck.moves):
        yield from unknown(move, strides.moves, (*place, "moves"))
    for n, card in enumerate(deck.plain):
        if card.move:
            problem = f"'{card}' is not a plain card. List '{card.move}' under moves."
            yield ContentError((*place, "plain", n), problem)
    size = len(deck.moves) + len(deck.plain)
    if size != DECK_SIZE:
        yield ContentError(place, f"a deck has {DECK_SIZE} cards in all, not {size}.")
