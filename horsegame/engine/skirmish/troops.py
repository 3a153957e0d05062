"""Turning creatures and kit into fighters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle

from attrs import evolve

from horsegame.engine.model.rules.skirmish import Combat, Troop
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.words import counted, listed

STANCES = ("front", "rear", "bold")
"""Words in a troop's kit that place it. A bold archer moves up with only its fists."""


def slot_for(item: str, combat: Combat) -> str:
    """The field of a `Fighter` that holds this item."""
    if item in combat.armour:
        return "armour"
    return "missile" if combat.weapons[item].missile else "weapon"


def equipped(fighter: Fighter, item: str, combat: Combat) -> Fighter:
    """The fighter with this item, in place of whatever was in its slot."""
    slot = slot_for(item, combat)
    if slot == "armour":
        return evolve(fighter, armour=item)
    if slot == "missile":
        return evolve(fighter, missile=item)
    return evolve(fighter, weapon=None if item == combat.unarmed else item)


def in_usual_place(fighter: Fighter) -> Fighter:
    """The fighter at the front, or, if it has only a missile, holding back in the rear."""
    archer = bool(fighter.missile and not fighter.weapon)
    return evolve(fighter, rear=archer, holds_back=archer)


def muster(troops: Sequence[Troop], combat: Combat, first: int = 1) -> tuple[Fighter, ...]:
    """The troops' fighters, numbered from `first` unless one is alone or has a name to itself."""
    fighters: list[Fighter] = []
    only_troop = len(troops) == 1 and first == 1
    for troop in troops:
        fighter = _one_of(troop, combat)
        if troop.count == 1 and (troop.name or only_troop):
            fighters.append(fighter)
            continue
        for _ in range(troop.count):
            number = first + len(fighters)
            fighters.append(evolve(fighter, name=f"{fighter.name} {number}"))
    return tuple(fighters)


def _one_of(troop: Troop, combat: Combat) -> Fighter:
    """One of a troop, armed and in its place, but not yet numbered."""
    kind = combat.creatures[troop.creature]
    fighter = Fighter(
        name=troop.name or kind.name.capitalize(),
        creature=troop.creature,
        strength=troop.strength or kind.strength,
        skill=kind.skill if troop.skill is None else troop.skill,
        morale=kind.morale,
        named=bool(troop.name),
    )
    own = list(kind.kit)
    given = [item for item in troop.kit if item not in STANCES]
    # Any weapon that is named replaces the creature's own, so `brigand:bow` has no sword.
    if any(item in combat.weapons for item in given):
        own = [item for item in own if item not in combat.weapons]
    for item in own + given:
        fighter = equipped(fighter, item, combat)
    fighter = in_usual_place(fighter)
    return evolve(
        fighter,
        rear="rear" in troop.kit or (fighter.rear and "front" not in troop.kit),
        holds_back=fighter.holds_back and "bold" not in troop.kit,
    )


def gang_of(pattern: Sequence[Troop], threat: int, combat: Combat) -> tuple[Troop, ...]:
    """As many from the pattern, taken in turn, as the threat pays for; always at least one."""
    gang: list[Troop] = []
    for troop in cycle(pattern):
        threat -= combat.creatures[troop.creature].threat * troop.count
        if gang and threat < 0:
            break
        gang.append(troop)
    return tuple(gang)


def threat_of(fighters: Iterable[Fighter], combat: Combat) -> int:
    return sum(combat.creatures[fighter.creature].threat for fighter in fighters)


def headcount(fighters: Iterable[Fighter], combat: Combat) -> str:
    """How many there are of each creature, as in `2 brigands and an ogre`."""
    kinds = Counter(combat.creatures[fighter.creature].name for fighter in fighters)
    groups = []
    for name, count in kinds.items():
        if count > 1:
            groups.append(counted(count, name))
        else:
            article = "an" if name[0] in "aeiou" else "a"
            groups.append(f"{article} {name}")
    return listed(groups)
