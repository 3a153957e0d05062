"""Whether the rules could have made a horse."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from horsegame.codes import limits
from horsegame.codes.limits import Limit, StatLimits
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Horse
from horsegame.engine.model.limits import printable
from horsegame.engine.model.names import look_of
from horsegame.engine.model.words import spaced, stat_name


def fault_in(horse: Horse) -> str | None:
    """The first thing about a horse that no play could bring about, if there is one."""
    faults = (
        *_in_the_names(horse),
        *_in_the_looks(horse),
        *_in_the_stats(horse),
        *_in_the_deck(horse),
    )
    return next(iter(faults), None)


def reined_in(horse: Horse) -> Horse:
    """The horse, with any stat that long play has taken past a code's limit set at that limit."""

    def held(value: int, limit: Limit) -> int:
        return min(value, limit.highest) if limit.open_ended else value

    allowed = _limits_for(horse)
    legs = evolve(
        horse.legs,
        movement=held(horse.legs.movement, allowed.movement),
        dexterity=held(horse.legs.dexterity, allowed.dexterity),
        constitution=held(horse.legs.constitution, allowed.constitution),
    )
    spirit = held(horse.max_spirit, allowed.spirit)
    return evolve(horse, legs=legs, spirit=spirit, max_spirit=spirit)


def _limits_for(horse: Horse) -> StatLimits:
    if horse.cards:
        return limits.SPECIES[horse.species].with_cards
    return limits.WITH_DICE


def _in_the_names(horse: Horse) -> Iterator[str]:
    if not look_of(horse.name):
        yield "it has no name"
    for name in (horse.id, horse.name, *(card.founder for card in horse.deck)):
        if not printable(name):
            yield "a name in it has control characters"
        if len(name) > limits.LONGEST_NAME:
            yield f"a name in it has more than {limits.LONGEST_NAME} letters"


def _in_the_looks(horse: Horse) -> Iterator[str]:
    species = limits.SPECIES[horse.species]
    if horse.colour not in species.coats:
        yield f"no {horse.species} is {horse.colour}"
    if horse.type and not species.typed:
        yield f"no {horse.species} is a {spaced(horse.type)}"


def _in_the_stats(horse: Horse) -> Iterator[str]:
    allowed = _limits_for(horse)
    stats: list[tuple[str, int, Limit]] = [
        *((each.title(), horse[each], allowed.attribute) for each in ATTRIBUTES),
        *((stat_name(each), horse.legs[each], getattr(allowed, each)) for each in LEG_STATS),
        ("health", horse.legs.hit_points, limits.SPECIES[horse.species].health),
        ("spirit", horse.max_spirit, allowed.spirit),
    ]
    whose = f"any {horse.species}"
    if horse.cards:
        whose += " with a deck"
    for name, value, limit in stats:
        if not limit.lowest <= value <= limit.highest:
            yield f"its {name} is {value}, and {whose} has {limit.lowest} to {limit.highest}"
    if horse.legs.dexterity % 2:
        yield f"its {stat_name('dexterity')} is {horse.legs.dexterity}, and is always even"


def _in_the_deck(horse: Horse) -> Iterator[str]:
    """A card's number and suit need not be its move's printed ones: play can give it any."""
    for card in horse.deck:
        if not 1 <= card.number <= limits.HIGHEST_NUMBER:
            highest = limits.HIGHEST_NUMBER
            yield f"it has a card numbered {card.number}, and cards go from 1 to {highest}"
        if card.founder and not card.move:
            yield "a plain card is named for a founder"
    for move, copies in Counter(card.move for card in horse.deck).items():
        if move and copies > limits.MOST_COPIES:
            most = limits.MOST_COPIES
            yield f"it has {copies} of the move '{move}', and a deck holds {most} at most"
