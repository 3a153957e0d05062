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
    """Read a room's name and contents. A bare word is taken for gear, until `resolve_room`."""
    name, *clauses = " ".join(legend.split()).split(";")
    # A forgotten name or semicolon must not turn a lion into a room called "1 lion".
    if counted := re.search(r"(^|[,:] ?)\d[\d,]*(c\b| )", name):
        clauses.insert(0, name[counted.end(1) :])
        name = name[: counted.start()]
    room: dict[str, Any] = {"name": name.strip() or UNNAMED, "foes": [], "gear": [], "coins": 0}
    for clause in clauses:
        for item in map(str.strip, COMMA.split(clause)):
            if item:
                _put(ARTICLE.sub("", item), room)
    return room


def _put(item: str, room: dict[str, Any]) -> None:
    """Add one item of a legend to a room: coins, a trap, foes, a flag or gear."""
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
    """Return the room with a bare `lion` moved to its foes, or refuse what the rules lack."""
    foes = list(room.foes)
    gear = []
    known = dict.fromkeys((*kit_prices(combat), *combat.armour, *combat.creatures, *FLAGS))
    for word in room.gear:
        if creature_called(word, combat):
            foes.append(Troop(word))
        elif word in combat.weapons and word not in kit_prices(combat):
            raise ContentError(
                place, f"nobody can carry off '{word}'. For a trap, write 'trap {word}'."
            )
        else:
            one_of(word, known, place)
            gear.append(word)
    side = resolve_side(tuple(foes), combat, place) if foes else ()
    return evolve(room, foes=side, gear=tuple(gear))


def check_name(name: str, ended: bool, combat: Combat, place: DataPath) -> None:
    """Refuse a room's name that ends in something which belongs among its contents.

    Unless a semicolon has `ended` the name, the whole of it may be such a thing.
    """
    starts = [found.start() for found in TAIL.finditer(name)]
    if not ended:
        starts.insert(0, 0)
    for start in starts:
        tail = name[start:].strip(" .)")
        try:
            contents = parse_room(f"; {tail}")
            resolve_room(structure(Room, {"x": 0, "y": 0, "doors": [], **contents}), combat, ())
        except ContentError:
            continue
        if tail:
            problem = f"'{tail}' would be part of the room's name. Put a ; before it"
            if start == 0:
                problem += ", or after it if it is a name"
            raise ContentError(place, f"{problem}.")
