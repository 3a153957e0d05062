"""One line of a map's legend: a room's name, and what is in it."""

import re
from typing import Any

from attrs import evolve

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.spelling import slug
from horsegame.content.troops import creature_called, resolve_side
from horsegame.engine.model.rules.skirmish import Combat, Room, Troop
from horsegame.engine.skirmish.hands import kit_prices

COINS = re.compile(r"(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}) ?(?:c|coins?)", re.I)
COMMA = re.compile(r"(?<!\d),|,(?!\d{3})")
ARTICLE = re.compile(r"^(an?|the) ", re.I)
TAIL = re.compile(r"(?<=[,:=(–—])|(?<= - )|(?<=\. )|(?<!\bof )(?<!\bthe )(?<= )(?=\d)", re.I)
"""Where a room's name may have run on into its contents."""
FLAGS = ("egg", "captives")
UNNAMED = "A nameless room"


def parse_room(legend: str) -> dict[str, Any]:
    """A bare word passes for gear until `resolve_room` has the rules to tell."""
    name, *clauses = " ".join(legend.split()).split(";")
    # A forgotten name or semicolon must not turn a lion into a room called "1 lion".
    if counted := re.search(r"(^|[,:] ?)\d[\d,]*(c\b| )", name):
        name, clauses = name[: counted.start()], [name[counted.end(1) :], *clauses]
    room: dict[str, Any] = {"name": name.strip() or UNNAMED, "foes": [], "gear": [], "coins": 0}
    for item in (item.strip() for clause in clauses for item in COMMA.split(clause)):
        if item:
            _put(ARTICLE.sub("", item), room)
    return room


def _put(item: str, room: dict[str, Any]) -> None:
    word = slug(item)
    if coins := COINS.fullmatch(item):
        room["coins"] += int(coins[1].replace(",", ""))
    elif re.match(r"[-+.,\d]+ ?(c|coins?|g|gold)\b", item, re.I):
        raise ContentError(
            (), "write money as a whole number and nothing more, such as '15 coins'."
        )
    elif trap := re.fullmatch(r"trap(?:[-:]+(.+))?|(.+)-trap", word):
        if "trap" in room:
            raise ContentError((), "a room can hold only one trap.")
        room["trap"] = trap[1] or trap[2] or "pit"
    elif item[0].isdigit() or re.search(r"[:=]|\d/\d", item):
        room["foes"].append(item)
    elif word in FLAGS:
        if word in room:
            raise ContentError((), f"a room can hold '{word}' only once.")
        room[word] = True
    else:
        room["gear"].append(word)


def resolve_room(room: Room, combat: Combat, place: DataPath) -> Room:
    """The room with everything in it known to the rules, and a bare `lion` among its foes."""
    foes, gear, others = list(room.foes), [], (*combat.creatures, *FLAGS)
    for word in room.gear:
        if creature_called(word, combat):
            foes.append(Troop(word))
        elif word in combat.weapons and word not in kit_prices(combat):
            raise ContentError(
                place, f"nobody can carry off '{word}'. For a trap, write 'trap {word}'."
            )
        else:
            one_of(word, dict.fromkeys((*kit_prices(combat), *combat.armour, *others)), place)
            gear.append(word)
    side = resolve_side(tuple(foes), combat, place) if foes else ()
    return evolve(room, foes=side, gear=tuple(gear))


def check_name(name: str, ended: bool, combat: Combat, place: DataPath) -> None:
    """Refuse a name that has swallowed a thing. Unless a semicolon ends it, it may be all thing."""
    for start in [0] * (not ended) + [found.start() for found in TAIL.finditer(name)]:
        tail = name[start:].strip(" .)")
        try:
            contents = parse_room(f"; {tail}")
            resolve_room(structure(Room, {"x": 0, "y": 0, "doors": [], **contents}), combat, ())
        except ContentError:
            continue
        if tail:
            problem = f"'{tail}' would be part of the room's name. Put a ; before it"
            raise ContentError(place, problem + ", or after it if it is a name" * (not start) + ".")
