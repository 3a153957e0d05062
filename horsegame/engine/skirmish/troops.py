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
    if item in combat.armour:
        return "armour"
    return "missile" if combat.weapons[item].missile else "weapon"


def equipped(fighter: Fighter, item: str, combat: Combat) -> Fighter:
    slot = slot_for(item, combat)
    if slot == "armour":
        return evolve(fighter, armour=item)
    if slot == "missile":
        return evolve(fighter, missile=item)
    return evolve(fighter, weapon=None if item == combat.unarmed else item)


def in_usual_place(fighter: Fighter) -> Fighter:
    """Whoever has only a missile starts in the rear, and means to stay there."""
    archer = bool(fighter.missile and not fighter.weapon)
    return evolve(fighter, rear=archer, holds_back=archer)


def muster(troops: Sequence[Troop], combat: Combat, first: int = 1) -> tuple[Fighter, ...]:
    """They are numbered from `first`, but for one who is alone or has a name to itself."""
    fighters: list[Fighter] = []
    for troop in troops:
        kind = combat.creatures[troop.creature]
        strength, skill = troop.strength or kind.strength, troop.skill
        skill = kind.skill if skill is None else skill
        fighter = Fighter("", troop.creature, strength, skill, kind.morale, named=bool(troop.name))
        given = [item for item in troop.kit if item not in STANCES]
        # Any weapon that is named replaces the creature's own, so `brigand:bow` has no sword.
        armed = any(item in combat.weapons for item in given)
        for item in (
            *(each for each in kind.kit if not (armed and each in combat.weapons)),
            *given,
        ):
            fighter = equipped(fighter, item, combat)
        fighter = in_usual_place(fighter)
        rear = "rear" in troop.kit or (fighter.rear and "front" not in troop.kit)
        fighter = evolve(
            fighter, rear=rear, holds_back=fighter.holds_back and "bold" not in troop.kit
        )
        name, start = troop.name or kind.name.capitalize(), first + len(fighters)
        unique = troop.count == 1 and (troop.name or (len(troops) == 1 and first == 1))
        numbers = range(start, start + troop.count)
        fighters += (evolve(fighter, name=name if unique else f"{name} {n}") for n in numbers)
    return tuple(fighters)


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
    kinds = Counter(combat.creatures[fighter.creature].name for fighter in fighters)
    groups = [
        counted(count, name) if count > 1 else f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
        for name, count in kinds.items()
    ]
    return listed(groups)
