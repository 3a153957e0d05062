"""Whether the rules could have made a horse."""

from collections import Counter
from collections.abc import Iterator

from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Horse
from horsegame.engine.model.limits import LONGEST_NAME, printable
from horsegame.engine.model.names import look_of
from horsegame.engine.model.rules.strides import DECK_SIZE, HIGHEST_NUMBER, MOST_COPIES
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import spaced, stat_name

HIGHEST_LEG_STAT = 40
MOST_HIT_POINTS = 200
MOST_SPIRIT = 9999
"""Happenings and evolving add to these with no limit of their own, so the bounds are generous."""
HIGHEST_ATTRIBUTE = 24
"""The most that any bloodline reaches."""


def fault_in(horse: Horse, rules: Rules) -> str | None:
    """The first thing about a horse that no play could bring about, if there is one."""
    faults = (*_in_the_names(horse), *_in_the_looks(horse, rules), *_in_the_stats(horse))
    return next(iter((*faults, *_in_the_deck(horse))), None)


def _in_the_names(horse: Horse) -> Iterator[str]:
    if not look_of(horse.name):
        yield "it has no name"
    for name in (horse.id, horse.name, *(card.founder for card in horse.deck)):
        if not printable(name):
            yield "a name in it has control characters"
        if len(name) > LONGEST_NAME:
            yield f"a name in it has more than {LONGEST_NAME} letters"


def _in_the_looks(horse: Horse, rules: Rules) -> Iterator[str]:
    species = rules.species.get(horse.species)
    if not species:
        return  # It comes from house rules, and packing will say so.
    if horse.colour not in species.colours:
        yield f"no {species.name} is {horse.colour}"
    if horse.type and not species.typed:
        yield f"no {species.name} is a {spaced(horse.type)}"


def _in_the_stats(horse: Horse) -> Iterator[str]:
    stats = [
        *((each.title(), horse[each], HIGHEST_ATTRIBUTE) for each in ATTRIBUTES),
        *((stat_name(each), horse.legs[each], HIGHEST_LEG_STAT) for each in LEG_STATS),
        ("health", horse.legs.hit_points, MOST_HIT_POINTS),
        ("spirit", horse.max_spirit, MOST_SPIRIT),
    ]
    for name, value, highest in stats:
        if not 1 <= value <= highest:
            yield f"its {name} is {value}, and must be 1 to {highest}"


def _in_the_deck(horse: Horse) -> Iterator[str]:
    if len(horse.deck) != DECK_SIZE:
        yield f"it has {len(horse.deck)} cards, and not {DECK_SIZE}"
    for card in horse.deck:
        if not 1 <= card.number <= HIGHEST_NUMBER:
            yield f"it has a card numbered {card.number}, and cards go from 1 to {HIGHEST_NUMBER}"
        if card.founder and not card.move:
            yield "a plain card is named for a founder"
    for move, copies in Counter(card.move for card in horse.deck).items():
        if move and copies > MOST_COPIES:
            yield f"it has {copies} of the move '{move}', and a deck holds {MOST_COPIES} at most"
