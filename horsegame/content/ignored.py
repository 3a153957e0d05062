"""Finding what a player's ruleset or course says that the engine would ignore or confuse.

Only files are held to this. A save plays by the rules that it holds, whatever they are.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import fields, has

from horsegame.content.errors import ContentError, DataPath, UnknownName
from horsegame.content.ignored_phrases import (
    change_faults,
    need_faults,
    perk_faults,
    section_faults,
)
from horsegame.content.ignored_strides import ignored_in_strides
from horsegame.content.ignored_year import ignored_in_year
from horsegame.content.spelling import key_name, looks
from horsegame.content.troops import slot_faults
from horsegame.content.vocabulary import CHANGES, SECTIONS, SETTINGS, gear_in, race_grades
from horsegame.engine.championship.card_changes import SOURCES
from horsegame.engine.model.race import PLAYER
from horsegame.engine.model.rules.course import Course, CourseRival
from horsegame.engine.model.rules.perks import Condition, Perk
from horsegame.engine.model.rules.race import Ambush, Meetings, Move, RaceGrade, Rider, Terrain
from horsegame.engine.model.rules.skirmish import Combat, Creature
from horsegame.engine.model.rules.stable import Species
from horsegame.engine.model.rules.world import Background, Change, Choice, Goal, Happening, Power
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.reckoning import CAUSES
from horsegame.engine.race.fixtures import CHALLENGE
from horsegame.engine.skirmish.expeditions import NEW_RUIN
from horsegame.engine.skirmish.troops import STANCES

Faults = Iterator[ContentError]
RESERVED: set[DataPath] = {
    ("meetings", "grades", CHALLENGE),
    ("racing", "ambushes", "none"),
    ("expeditions", "maps", NEW_RUIN),
    ("strides", "decks", "dice"),
    *(("strides", "moves", word) for word in (*CAUSES, *SOURCES)),
    *(("combat", table, word) for table in ("weapons", "armour") for word in STANCES),
}


def ignored_in_rules(rules: Rules) -> Faults:
    yield from ignored_in(rules, rules)
    yield from ignored_in_strides(rules)
    yield from ignored_in_year(rules)
    for table, section in SECTIONS.items():
        for name in getattr(rules, table):
            yield from _never((table, name), "it", section_faults(section, rules))
    granted = {change.of for change in _every_change(rules) if change.kind == "boon"}
    for name in (name for name in rules.boons if name not in granted):
        yield from _never(("boons", name), "it", [f"nothing grants it with 'boon {name} WEEKS'."])
    yield from _alike((("rivals", key, "name"), each.name) for key, each in rules.rivals.items())


def ignored_as_typed(data: object, place: DataPath = ()) -> Faults:
    """Yield a fault for each choice that has both a test and a chance.

    It looks at the file's own data, since a chance of 100 reads the same as none.
    """
    if isinstance(data, dict):
        keys = {key_name(key): key for key in data}
        if {"label", "test", "chance"} <= keys.keys():
            yield from _never(
                (*place, keys["chance"]), "it", ["a choice has a test or a chance, not both."]
            )
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from ignored_as_typed(item, (*place, key))


def _every_change(rules: Rules) -> Iterator[Change]:
    for background in rules.backgrounds.values():
        yield from background.start + background.then
    for choice in (choice for each in rules.happenings.values() for choice in each.choices):
        yield from choice.then + choice.otherwise
    for brass in rules.strap.brasses.values() if rules.strap else ():
        yield from brass.then


def ignored_in(value: Any, rules: Rules, place: DataPath = ()) -> Faults:
    """The faults of a value, and of everything inside it."""
    if place in RESERVED:
        yield ContentError(place, "the game uses this id itself. Choose another.")
    if isinstance(value, dict):
        yield from _alike(((*place, key), key) for key in value)
    if isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from ignored_in(item, rules, (*place, key))
    elif has(type(value)):
        yield from _record_faults(value, rules, place)
        for field in fields(type(value)):
            item = getattr(value, field.name)
            here = (*place, field.name)
            if item != field.default:
                yield from _never(here, "it", _setting_faults(value, field.name, rules, place))
                yield from _phrase_faults(item, value, rules, here)
                yield from ignored_in(item, rules, here)


def _never(place: DataPath, what: str, reasons: Iterable[str]) -> Faults:
    return (ContentError(place, f"{what} would be ignored: {reason}") for reason in reasons)


def _alike(names: Iterable[tuple[DataPath, str]]) -> Faults:
    seen: set[str] = set()
    for place, name in names:
        if looks(name) in seen:
            yield ContentError(place, f"'{name}' looks the same as another of these names.")
        seen.add(looks(name))


def _phrase_faults(items: Any, owner: object, rules: Rules, place: DataPath) -> Faults:
    for n, item in enumerate(items if isinstance(items, tuple) else ()):
        if isinstance(item, Perk):
            reasons = perk_faults(item, owner, rules)
        elif isinstance(item, Condition):
            reasons = need_faults(item, items, owner, rules)
        elif isinstance(item, Change):
            has_rival = "rival" in CHANGES[item.kind].about and _has_rival(place, rules)
            reasons = change_faults(item, items[:n], owner, has_rival, rules)
        else:
            return
        yield from (ContentError((*place, n), f"'{item}' cannot work: {why}") for why in reasons)


def _leading_to(name: str, rules: Rules) -> list[bool]:
    """For each choice or start that leads to this sequel, whether it can have a rival."""
    sources = [(each.start, False) for each in rules.backgrounds.values()]
    for each in rules.happenings.values():
        sources += [(c.then + c.otherwise, bool(each.rival or each.sequel)) for c in each.choices]
    return [rival for changes, rival in sources if any(c[:2] == ("later", name) for c in changes)]


def _has_rival(place: DataPath, rules: Rules) -> bool:
    """Return whether a place is in a happening with a rival. A sequel has its source's rival."""
    if place[0] != "happenings":
        return False
    happening = rules.happenings[name := str(place[1])]
    return bool(happening.rival and not happening.sequel) or any(_leading_to(name, rules))


def _setting_faults(record: object, name: str, rules: Rules, place: DataPath) -> Iterator[str]:
    """Why a setting that is not at its default would be ignored."""
    yield from section_faults(SETTINGS.get(name, ""), rules)
    match record, name:
        case Choice(test=None, chance=100), "otherwise" | "or_says":
            yield "with no test and no chance, this choice cannot fail."
        case Choice(test=None, chance=0), "then":
            yield "with a chance of 0, this choice cannot succeed."
        case Happening(sequel=True), "needs" | "first_turn":
            yield "a sequel comes when it is due."
        case Happening(sequel=True, rival="foe" | "friend"), "rival":
            yield "a sequel is about the rival of whatever led to it."
        case Happening(), "sequel" if not _leading_to(str(place[-1]), rules):
            yield f"no choice leads to this one with 'later {place[-1]}'."
        case Background(), "on" | "does" if not rules.strap:
            yield from section_faults("strap", rules)
        case Power(on=None, does=()), "needs":
            yield "without 'on', this brass never fires."
        case Power(on=None), "then" | "to":
            yield "without 'on', this brass never fires."
        case Power(then=()), "on":
            yield "without 'then', this brass has nothing to do."
        case Move(natural=True), "price":
            yield "a mount's own attack cannot be bought."
        case Move(reach="dropped"), "damage" | "backfires" | "deadly":
            yield "something that is dropped only slows."
        case Move(reach="magic"), "backfires":
            yield "magic never misses."
        case Terrain(jump=0), "jump_care":
            yield "this terrain has no jump."
        case (Ambush(kind="omen"), "bonus" | "damage") | (
            Ambush(kind="omen" | "volley"),
            "armour" | "hit_dice",
        ):
            yield "that kind of ambush does not use it."
        case CourseRival(pacer=True), "style" | "gear" | "hit_points":
            yield "the pacer only keeps its pace."
        case Species(attack=str(attack)), "attack" if not rules.racing.moves[attack].natural:
            yield f"'{attack}' is not a move marked natural."
        case RaceGrade(replaces=replaces), "replaces" if replaces == place[-1]:
            yield "a grade cannot replace itself."
        case Creature(kit=kit), "kit" if rules.combat:
            yield from slot_faults(kit, rules.combat)


def _record_faults(record: object, rules: Rules, place: DataPath) -> Faults:
    """Faults that no single setting is to blame for, and names that only a file must get right."""
    match record:
        case Move(spent=True, price=None):
            yield ContentError(place, "a move that is spent is gear, so it needs a price.")
        case Goal(needs=()):
            yield ContentError((*place, "needs"), "a goal that needs nothing is never set.")
        case RaceGrade(closed_to=str(grade)) if grade not in race_grades(rules):
            yield UnknownName(grade, race_grades(rules), (*place, "closed_to"))
        case Rider(gear=gear) | Meetings(outlaw_gear=gear):
            here = (*place, "gear" if isinstance(record, Rider) else "outlaw_gear")
            known = gear_in(rules)
            yield from (UnknownName(name, known, here) for name in gear if name not in known)
        case Combat(hardest=hardest, easiest=easiest) if hardest > easiest:
            yield ContentError(place, "hardest cannot be above easiest.")
        case CourseRival(side=side) if side == PLAYER:
            yield ContentError((*place, "side"), f"'{PLAYER}' is your own side. Choose another.")
        case Course(rivals=rivals):
            added = [] if any(rival.pacer for rival in rivals) else [(place, "The Pacer")]
            named = [((*place, "rivals", n, "name"), each.name) for n, each in enumerate(rivals)]
            yield from _alike([*added, *named])
