"""Sides as players write them (`2 villager:sword, 1 villager:bow`), and fight files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

from attrs import evolve, frozen

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, raise_all, unknown
from horsegame.content.fault_finding import Data
from horsegame.content.reader import read_file
from horsegame.content.spelling import key_name
from horsegame.content.text import typed_path
from horsegame.engine.model.limits import Between, Name
from horsegame.engine.model.names import look_of
from horsegame.engine.model.rules.skirmish import LARGEST_SIDE, Combat, Troop
from horsegame.engine.skirmish.troops import STANCES, slot_for

Side = tuple[Troop, ...]
FILE_NAME = re.compile(r"\.[a-z]+['\"”’]?\s*$", re.I)
"""A side ends in a creature, a number or its kit, and never in a file's extension."""


@frozen
class WrittenSide:
    fighters: Side
    name: Name | None = None


@frozen
class WrittenFight:
    sides: Annotated[tuple[WrittenSide, ...], Between(2, 2)]
    name: Name = "A fight"


def creature_called(name: str, combat: Combat) -> str | None:
    """Return the id of the one creature that a name means: `goblins` does for `hill-goblin`."""
    names = (name, name.removesuffix("s"))
    endings = tuple(f"-{each}" for each in names)
    alike = [key for key in combat.creatures if key in names]
    alike = alike or [key for key in combat.creatures if key.endswith(endings)]
    return alike[0] if len(alike) == 1 else None


def resolve_side(troops: Side, combat: Combat, place: DataPath) -> Side:
    """Return a side with each creature under its own id, or raise the side's faults."""
    side = _under_their_ids(troops, combat)
    raise_all([*side_faults(side, combat, place), *_name_faults(side, place)])
    return side


def _under_their_ids(troops: Side, combat: Combat) -> Side:
    return tuple(
        evolve(troop, creature=creature_called(troop.creature, combat) or troop.creature)
        for troop in troops
    )


def _name_faults(troops: Side, place: DataPath, beside: Side = ()) -> Iterator[ContentError]:
    """Yield a fault for each name that is already taken, on this side or by those beside it."""
    seen = set(map(look_of, _lone_names(beside)))
    for name in _lone_names(troops):
        if look_of(name) in seen:
            yield ContentError(place, f"two fighters are called '{name}'.")
        seen.add(look_of(name))


def _lone_names(troops: Side) -> list[str]:
    """Return the names of single fighters. Those in a larger troop are told apart by number."""
    return [troop.name for troop in troops if troop.name and troop.count == 1]


def check_side(troops: Side, combat: Combat, place: DataPath) -> None:
    raise_all(side_faults(troops, combat, place))


def side_faults(troops: Side, combat: Combat, place: DataPath) -> Iterator[ContentError]:
    for troop in troops:
        yield from _troop_faults(troop, combat, place)
    yield from _size_faults(troops, place)


def _troop_faults(troop: Troop, combat: Combat, place: DataPath) -> Iterator[ContentError]:
    known = [*combat.weapons, *combat.armour, *STANCES]
    yield from unknown(troop.creature, combat.creatures, place)
    for item in troop.kit:
        yield from unknown(item, known, place)
    for problem in slot_faults((item for item in troop.kit if item in known), combat):
        yield ContentError(place, problem)


def _size_faults(troops: Side, place: DataPath) -> Iterator[ContentError]:
    if not 0 < sum(troop.count for troop in troops) <= LARGEST_SIDE:
        yield ContentError(place, f"a side has 1 to {LARGEST_SIDE} fighters.")


def slot_faults(kit: Iterable[str], combat: Combat) -> Iterator[str]:
    held: dict[str, str] = {}
    for item in kit:
        if item == "bold":
            continue
        slot = "place" if item in STANCES else slot_for(item, combat)
        if held.setdefault(slot, item) != item:
            yield f"a fighter has one {slot}: choose '{held[slot]}' or '{item}'."


def parse_side(text: str, combat: Combat, label: str = "side") -> Side:
    """Read a side that was typed or pasted. `label` is what a fault calls it."""
    on_one_line = " ".join(text.split())
    side = structure(WrittenSide, {"fighters": on_one_line}, (label,))
    return resolve_side(side.fighters, combat, (label,))


def party_called(text: str, combat: Combat, label: str = "side") -> Side:
    """Return a side that was typed, or the first side of the fight file that was named."""
    if FILE_NAME.search(text):
        return load_fight(typed_path(text), combat).sides[0].fighters
    return parse_side(text, combat, label)


def parse_fight(
    first: str, second: str, combat: Combat, labels: Sequence[str] = ("side", "side")
) -> WrittenFight:
    ours = parse_side(first, combat, labels[0])
    theirs = parse_side(second, combat, labels[1])
    raise_all(_name_faults(theirs, (labels[1],), beside=ours))
    return WrittenFight((WrittenSide(ours), WrittenSide(theirs)))


def load_fight(path: Path, combat: Combat) -> WrittenFight:
    return read_file(path, lambda data: _fight_from(data, combat))


def _fight_from(data: Data, combat: Combat) -> WrittenFight:
    for key, given in data.items():
        if key_name(key) in ("side", "sides") and isinstance(given, list):
            data[key] = [side if isinstance(side, dict) else {"fighters": side} for side in given]
    fight = structure(WrittenFight, data)
    sides = []
    faults: list[ContentError] = []
    for n, side in enumerate(fight.sides):
        place = ("sides", n, "fighters")
        fighters = _under_their_ids(side.fighters, combat)
        sides.append(evolve(side, fighters=fighters))
        for position, troop in enumerate(fighters):
            faults += _troop_faults(troop, combat, (*place, position))
        faults += _size_faults(fighters, place)
    ours, theirs = (side.fighters for side in sides)
    faults += _name_faults(ours, ("sides", 0, "fighters"))
    faults += _name_faults(theirs, ("sides", 1, "fighters"), beside=ours)
    raise_all(faults)
    return evolve(fight, sides=tuple(sides))
