"""Finding the moves and decks in a file that would not do, or show, what they say."""

from collections import Counter
from collections.abc import Iterator
from textwrap import wrap

from rich.cells import cell_len

from horsegame.content.errors import ContentError, DataPath, unknown
from horsegame.engine.model.rules.strides import (
    AIMED,
    CARD_LINES,
    CARD_WIDTH,
    LONGEST_MOVE_NAME,
    MOST_COPIES,
    Clause,
    Does,
    StrideMove,
    Test,
)
from horsegame.engine.model.ruleset import Rules

Faults = Iterator[ContentError]
ZERO_COUNTS: tuple[Does, ...] = ("match", "echo", "set-pace")
"""The effects that still do something with a number of 0."""
YES_OR_NO: tuple[Test, ...] = (
    "small", "ground", "after-small", "after-move", "early", "late", "last",
    "leading", "sheltered", "gained", "dropped", "sprinting", "hindered",
)  # fmt: skip


def ignored_in_strides(rules: Rules) -> Faults:
    """Yield each such fault. The rules need not be playable."""
    if not (strides := rules.strides):
        return
    for terrain in strides.grounds:
        yield from unknown(terrain, rules.racing.terrains, ("strides", "grounds", terrain))
    for key, move in strides.moves.items():
        place = ("strides", "moves", key)
        yield from _face_faults(move, place)
        yield from _aim_faults(move, place)
        yield from idle_clauses(move.does, (*place, "does"))
    for key, deck in strides.decks.items():
        yield from spare_copies(deck.moves, ("strides", "decks", key, "moves"))


def idle_clauses(does: tuple[Clause, ...], place: DataPath) -> Faults:
    """Yield a fault for each clause that would not do what it says."""
    for n, clause in enumerate(does):
        for why in _clause_faults(clause):
            yield ContentError((*place, n), f"'{clause}' cannot work: {why}")


def spare_copies(moves: tuple[str, ...], place: DataPath) -> Faults:
    """Yield a fault for each move that is listed more often than a deck may hold it."""
    for name, copies in Counter(moves).items():
        if copies > MOST_COPIES:
            problem = f"a deck holds {MOST_COPIES} of a move at most, not {copies} of '{name}'."
            yield ContentError(place, problem)


def _face_faults(move: StrideMove, place: DataPath) -> Faults:
    """Yield whatever would not fit on the card, on the smallest screen."""
    if cell_len(move.name) > LONGEST_MOVE_NAME:
        problem = f"is wider than the {LONGEST_MOVE_NAME} columns that a card has for it."
        yield ContentError((*place, "name"), problem)
    # textwrap counts letters, and some letters are two columns wide.
    shapes = " ".join("x" * cell_len(word) for word in move.text.split())
    lines = wrap(shapes, CARD_WIDTH, break_long_words=False)
    room = f"a card has room for {CARD_LINES} lines of {CARD_WIDTH} columns"
    if not lines:
        yield ContentError((*place, "text"), "must say what the move does.")
    elif max(map(len, lines)) > CARD_WIDTH:
        yield ContentError((*place, "text"), f"{room}, and one word is wider than that.")
    elif len(lines) > CARD_LINES:
        yield ContentError((*place, "text"), f"{room}, and this takes {len(lines)}.")


def _aim_faults(move: StrideMove, place: DataPath) -> Faults:
    aimed = [n for n, clause in enumerate(move.does) if clause.does in AIMED]
    if move.lasting and (aimed or move.aim):
        yield ContentError((*place, "lasting"), "a move that lasts cannot be aimed at rivals.")
    elif aimed and not move.aim:
        problem = f'{move.does[aimed[0]].does} needs an aim, such as aim = "leader".'
        yield ContentError((*place, "does", aimed[0]), problem)
    elif move.aim and not aimed:
        problem = f"it would be ignored: only these are aimed: {', '.join(AIMED)}."
        yield ContentError((*place, "aim"), problem)


def _clause_faults(clause: Clause) -> Iterator[str]:
    if clause.by == 0 and clause.does not in ZERO_COUNTS:
        yield "with 0, it does nothing."
    if clause.most and not clause.each:
        yield "only a clause with 'per' takes a max."
    if clause.test in YES_OR_NO and clause.least != 1:
        yield f"{clause.test} is either so or not, and takes no number."
