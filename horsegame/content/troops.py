"""Sides as players write them (`2 villager:sword, 1 villager:bow`), and fight files."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

from attrs import evolve, frozen

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.reader import reading
from horsegame.content.spelling import key_name
from horsegame.engine.model.limits import Between, Name
from horsegame.engine.model.names import look_of
from horsegame.engine.model.rules.skirmish import LARGEST_SIDE, Combat, Troop
from horsegame.engine.skirmish.troops import STANCES, slot_for

Side = tuple[Troop, ...]


@frozen
class WrittenSide:
    fighters: Side
    name: Name | None = None


@frozen
class WrittenFight:
    sides: Annotated[tuple[WrittenSide, ...], Between(2, 2)]
    name: Name = "A fight"


def creature_called(name: str, combat: Combat) -> str | None:
    """Its id: `goblins` will do for `hill-goblin`."""
    names = (name, name.removesuffix("s"))
    endings = tuple(f"-{each}" for each in names)
    alike = [key for key in combat.creatures if key in names]
    alike = alike or [key for key in combat.creatures if key.endswith(endings)]
    return alike[0] if len(alike) == 1 else None


def resolve_side(troops: Side, combat: Combat, place: DataPath) -> Side:
    """With each creature under its own id."""
    side = tuple(
        evolve(troop, creature=creature_called(troop.creature, combat) or troop.creature)
        for troop in troops
    )
    check_side(side, combat, place)
    check_names(side, place)
    return side


def check_names(troops: Side, place: DataPath) -> None:
    """A troop of several is numbered, so only a fighter on its own needs a name to itself."""
    seen: set[str] = set()
    for name in (troop.name for troop in troops if troop.name and troop.count == 1):
        if look_of(name) in seen:
            raise ContentError(place, f"two fighters are called '{name}'.")
        seen.add(look_of(name))


def check_side(troops: Side, combat: Combat, place: DataPath) -> None:
    for troop in troops:
        one_of(troop.creature, combat.creatures, place)
        for item in troop.kit:
            one_of(item, [*combat.weapons, *combat.armour, *STANCES], place)
        for fault in slot_faults(troop.kit, combat):
            raise ContentError(place, fault)
    if not 0 < sum(troop.count for troop in troops) <= LARGEST_SIDE:
        raise ContentError(place, f"a side has 1 to {LARGEST_SIDE} fighters.")


def slot_faults(kit: Iterable[str], combat: Combat) -> Iterator[str]:
    held: dict[str, str] = {}
    for item in kit:
        if item == "bold":
            continue
        slot = "place" if item in STANCES else slot_for(item, combat)
        if held.setdefault(slot, item) != item:
            yield f"a fighter has one {slot}: choose '{held[slot]}' or '{item}'."


def parse_side(text: str, combat: Combat, label: str = "side") -> Side:
    """`label` is what a fault calls it."""
    return resolve_side(
        structure(WrittenSide, {"fighters": text}, (label,)).fighters, combat, (label,)
    )


def parse_fight(
    first: str, second: str, combat: Combat, labels: Sequence[str] = ("side", "side")
) -> WrittenFight:
    ours, theirs = parse_side(first, combat, labels[0]), parse_side(second, combat, labels[1])
    check_names(ours + theirs, (labels[1],))
    return WrittenFight((WrittenSide(ours), WrittenSide(theirs)))


def load_fight(path: Path, combat: Combat) -> WrittenFight:
    with reading(path) as data:
        for key, sides in data.items():
            if key_name(key) in ("side", "sides") and isinstance(sides, list):
                data[key] = [
                    side if isinstance(side, dict) else {"fighters": side} for side in sides
                ]
        fight = structure(WrittenFight, data)
        ours, theirs = (
            evolve(side, fighters=resolve_side(side.fighters, combat, ("sides", n, "fighters")))
            for n, side in enumerate(fight.sides)
        )
        check_names(ours.fighters + theirs.fighters, ("sides", 1, "fighters"))
        return evolve(fight, sides=(ours, theirs))
