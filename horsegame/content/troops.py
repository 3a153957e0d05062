"""Sides as players write them (`2 villager:sword, 1 villager:bow`), and fight files."""

from pathlib import Path
from typing import Annotated

from horsegame.content.reader import reading
from horsegame.content.shapes import Misfit, Place, key_name, one_of, shaped
from horsegame.engine.limits import Between, Name
from horsegame.engine.records import changed, record
from horsegame.engine.skirmish.rules import LARGEST_SIDE, Combat, Troop
from horsegame.engine.skirmish.troops import STANCES

Side = tuple[Troop, ...]


@record
class WrittenSide:
    fighters: Side
    name: Name | None = None


@record
class WrittenFight:
    sides: Annotated[tuple[WrittenSide, ...], Between(2, 2)]
    name: Name = "A fight"


def checked_side(troops: Side, combat: Combat, place: Place) -> Side:
    """With each creature under its own id: `goblins` will do for `hill-goblin`."""
    side = []
    for troop in troops:
        names = (troop.creature, troop.creature.removesuffix("s"))
        alike = [key for key in combat.creatures if key in names]
        alike = alike or [
            key for key in combat.creatures if key.endswith(tuple(f"-{n}" for n in names))
        ]
        creature = alike[0] if len(alike) == 1 else troop.creature
        one_of(creature, combat.creatures, place)
        for item in troop.kit:
            one_of(item, [*combat.weapons, *combat.armour, *STANCES], place)
        side.append(changed(troop, creature=creature))
    if not 0 < sum(troop.count for troop in side) <= LARGEST_SIDE:
        raise Misfit(place, f"a side has 1 to {LARGEST_SIDE} fighters.")
    return tuple(side)


def parse_side(text: str, combat: Combat) -> Side:
    return checked_side(
        shaped(WrittenSide, {"fighters": text}, ("side",)).fighters, combat, ("side",)
    )


def load_fight(path: Path, combat: Combat) -> WrittenFight:
    with reading(path) as data:
        for key, sides in data.items():
            if key_name(key) in ("side", "sides") and isinstance(sides, list):
                data[key] = [
                    side if isinstance(side, dict) else {"fighters": side} for side in sides
                ]
        fight = shaped(WrittenFight, data)
        sides = (
            changed(side, fighters=checked_side(side.fighters, combat, ("sides", n, "fighters")))
            for n, side in enumerate(fight.sides)
        )
        return changed(fight, sides=tuple(sides))
