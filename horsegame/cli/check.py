"""`horsegame check`: what was understood of a file that a player wrote."""

from argparse import Namespace
from collections.abc import Iterator

from horsegame.cli.output import report
from horsegame.content.converter import unstructure
from horsegame.content.courses import load_course
from horsegame.content.kinds import kind_of
from horsegame.content.maps import load_map
from horsegame.content.rulesets import base_of, load_rules
from horsegame.content.text import typed_path
from horsegame.content.troops import load_fight
from horsegame.engine.model.rules.skirmish import Combat, Room
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.words import counted
from horsegame.engine.race.track import lay_out
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import headcount, muster


def check(args: Namespace) -> None:
    """Read a ruleset, course, map or fight, and say what was understood."""
    if (kind := kind_of(args.file)) != "ruleset":
        checks = {"course": _course, "map": _map, "fight": _fight}
        checks[kind](args, load_rules(args.rules or "standard"))
    elif args.rules:
        args.usage_error("--rules is for a course, map or fight: a ruleset says what it extends")
    else:
        _ruleset(args)


def _as_toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k} = {_as_toml(v)}" for k, v in value.items() if v != []) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _differences(old: object, new: object, place: str = "") -> Iterator[str]:
    """Yield a line for each setting that differs between two rulesets' data."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), f"{place}.{key}".lstrip("."))
    elif old == new or place == "name":
        return
    elif isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old:
        yield f"{place}: adds {', '.join(map(_as_toml, new[len(old) :]))}"
    elif new is None:
        yield f"{place}: off"
    elif old is None:
        yield f"{place}: new, {_as_toml(new)}"
    else:
        yield f"{place}: {_as_toml(old)} -> {_as_toml(new)}"


def _ruleset(args: Namespace) -> None:
    rules = load_rules(args.file)
    base = base_of(args.file)
    changes = list(_differences(unstructure(load_rules(base)), unstructure(rules)))
    heading = f"{rules.name}: a ruleset, with {counted(len(changes), 'change')} to {base}"
    data = {"kind": "ruleset", "extends": base, "changes": changes, **unstructure(rules)}
    report(args, data, heading, *(f"  {change}" for change in changes))


def _map(args: Namespace, rules: Rules) -> None:
    combat = combat_in(rules)
    dungeon = load_map(args.file, combat)
    lines = [f"{dungeon.name}: a map of {counted(len(dungeon.rooms), 'room')}, all connected"]
    for room in dungeon.rooms:
        contents = ", ".join(_things_in(room, combat)) or "nothing"
        lines.append(f"  {room.name} ({counted(len(room.doors), 'door')}): {contents}")
        lines += _quoted(room.description, 4)
    report(args, {"kind": "map", **unstructure(dungeon)}, *lines)


def _quoted(description: str | None, indent: int) -> list[str]:
    """Return a line for each paragraph of a description."""
    paragraphs = filter(None, (description or "").split("\n"))
    return [f"{' ' * indent}> {paragraph}" for paragraph in paragraphs]


def _things_in(room: Room, combat: Combat) -> Iterator[str]:
    if room.foes:
        yield headcount(muster(room.foes, combat), combat)
    if room.trap:
        yield f"trap: {room.trap}"
    yield from room.gear
    if room.coins:
        yield f"{room.coins}c"
    if room.egg:
        yield "an egg"
    if room.captives:
        yield "captives"


def _fight(args: Namespace, rules: Rules) -> None:
    combat = combat_in(rules)
    fight = load_fight(typed_path(args.file), combat)
    lines = [f"{fight.name}: a fight"]
    for n, side in enumerate(fight.sides, 1):
        lines.append(f"  {side.name or f'Side {n}'}")
        lines += [f"    {_described(each, combat)}" for each in muster(side.fighters, combat)]
    report(args, {"kind": "fight", **unstructure(fight)}, *lines)


def _described(fighter: Fighter, combat: Combat) -> str:
    """Return a fighter's name, kit and place, and its stats if they are not its kind's own."""
    kind = combat.creatures[fighter.creature]
    name = f"{fighter.name} ({kind.name})" if fighter.named else fighter.name
    kit = [item for item in (fighter.weapon, fighter.missile, fighter.armour) if item]
    parts = kit or [combat.unarmed]
    parts.append("rear" if fighter.rear else "front")
    if (fighter.strength, fighter.skill) != (kind.strength, kind.skill):
        parts += [f"Strength {fighter.strength}", f"Skill {fighter.skill}"]
    return f"{name}: {', '.join(parts)}"


def _course(args: Namespace, rules: Rules) -> None:
    course = load_course(args.file, rules)
    usual = rules.species[rules.market.usual].movement
    pacer = next((rival.movement for rival in course.rivals if rival.pacer), usual)
    lines = [
        f"{course.name}: a course of {counted(course.laps, 'lap')} and "
        f"{counted(course.rounds, 'round')}, with a {course.pacer} pacer"
        + (", under outlaw rules" if course.outlaw else "")
    ]
    lines += _quoted(course.description, 2)
    for n, stretch in enumerate(lay_out(course, pacer, rules.racing).stretches, 1):
        pace = "" if course.pacer == "rolled" else f", pace {stretch.band}"
        lurking = f", {rules.racing.ambushes[stretch.ambush].name}" if stretch.ambush else ""
        lines.append(f"  {n:>2}. {stretch.name} ({stretch.kind}){pace}{lurking}")
        if stretch.lap == 1:
            lines += _quoted(course.sections[n - 1].description, 6)
    for rival in course.rivals:
        legs = f"{rival.movement}/{rival.dexterity}/{rival.constitution}"
        if rival.hit_points:
            legs += f", {counted(rival.hit_points, 'hit point')}"
        lines.append(
            f"  {rival.name}: {rival.species} {legs}, {'pacer' if rival.pacer else rival.style}"
        )
    report(args, {"kind": "course", **unstructure(course)}, *lines)
