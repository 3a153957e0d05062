"""Turning loose data into the engine's typed records, with errors that say where and why."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import attrs

from horsegame.content.text import shown
from horsegame.engine.dice import MOST_DICE, MOST_SIDES, Roll
from horsegame.engine.horse import Attribute
from horsegame.engine.limits import Between, Id, Slug, printable
from horsegame.engine.perks.rules import Condition, Effect, Measure, Perk
from horsegame.engine.race.course import Band
from horsegame.engine.skirmish.rules import Troop
from horsegame.engine.world.rules import Change, Kind

T = TypeVar("T")
Place = tuple[str | int, ...]
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
UNITS: dict[type, str] = {str: " letters", tuple: " entries"}
SPELLINGS = {"color": "colour", "armor": "armour", "move": "movement", "dex": "dexterity"}
SPELLINGS |= {"con": "constitution", "colors": "colours"}


class Misfit(Exception):
    """Data that is not the shape it should be."""

    def __init__(self, place: Place, problem: str) -> None:
        self.place, self.problem = place, problem

    def __str__(self) -> str:
        steps = (f"#{step + 1}" if isinstance(step, int) else shown(step) for step in self.place)
        return f"{' '.join(steps)}: {self.problem}" if self.place else self.problem


def slug(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).strip().lower())


def key_name(text: str) -> str:
    name = slug(text).replace("-", "_")
    return SPELLINGS.get(name, name)


def one_of(value: object, known: Iterable[str], place: Place) -> None:
    options = list(known)
    if value not in options:
        near = get_close_matches(str(value), options, 1)
        hint = f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(options)}."
        raise Misfit(place, f"'{shown(value)}' is not known. {hint}")


def shaped(kind: type[T], data: object, place: Place = ()) -> T:
    result: T = _shaped(kind, data, place)
    return result


def _shaped(kind: Any, data: object, place: Place) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _limited(_shaped(parts[0], data, place), parts[1:], place)
    if origin in (Union, UnionType):
        inner = next(part for part in parts if part is not NoneType)
        off = data is None or data is False or (attrs.has(inner) and _switched_off(data))
        return None if off else _shaped(inner, data, place)
    if origin is Literal:
        word = slug(_text(data, place))
        one_of(word, parts, place)
        return word
    if origin is tuple:
        return tuple(
            _shaped(parts[0], item, (*place, n)) for n, item in enumerate(_listed(data, parts[0]))
        )
    if origin is dict:
        data = {} if _switched_off(data) else data
        return {
            _shaped(Id, key, place): _shaped(parts[1], value, (*place, key))
            for key, value in _table(data, place).items()
            if not (attrs.has(parts[1]) and _switched_off(value))
        }
    return SIMPLE[kind](data, place) if kind in SIMPLE else _record(kind, data, place)


def _switched_off(data: object) -> bool:
    return isinstance(data, str | bool) and TRUTHS.get(str(data).strip().lower()) is False


def _listed(data: object, item: Any) -> list[Any]:
    if isinstance(data, list | tuple):
        return list(data)
    worded = item in COMMA_LISTS or get_origin(item) in (Annotated, Literal)
    return data.split(",") if isinstance(data, str) and worded else [data]


def _table(data: object, place: Place) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Misfit(place, f"expected a table of settings, not '{shown(data)}'.")
    return data


def _record(kind: Any, data: object, place: Place) -> Any:
    fields = attrs.fields_dict(kind)
    if isinstance(data, str) and kind is Troop:
        data = _troop(data, place)
    if isinstance(data, str) and "kind" in fields:
        data = {"kind": data}
    values = {}
    for key, value in _table(data, place).items():
        name = key_name(key)
        name = next((n for n in (name, name + "s", name.removesuffix("s")) if n in fields), name)
        one_of(name, fields, (*place, key))
        if name in values:
            raise Misfit((*place, key), "is given twice.")
        values[name] = _shaped(fields[name].type, value, (*place, name))
    for name, field in fields.items():
        if name not in values and field.default is attrs.NOTHING:
            raise Misfit(place, f"'{name}' is missing.")
    return kind(**values)


def _limited(value: Any, marks: tuple[object, ...], place: Place) -> Any:
    for mark in marks:
        if isinstance(mark, Slug):
            value = slug(value)
        elif isinstance(mark, Between):
            size = value if isinstance(value, int) else len(value)
            if not mark.low <= size <= mark.high:
                unit = UNITS.get(type(value), "")
                span = f"{mark.low} to " * (mark.low < mark.high) + f"{mark.high:,}{unit}"
                raise Misfit(place, f"must {'have' if unit else 'be'} {span}, not {shown(size)}.")
    return value


def _text(data: object, place: Place) -> str:
    if type(data) not in (str, int, float):
        raise Misfit(place, f"expected text, not '{shown(data)}'.")
    text = unicodedata.normalize("NFC", " ".join(str(data).split()))
    if not printable(text):
        raise Misfit(place, "cannot hold control characters.")
    return text


def _number(data: object, place: Place) -> int:
    if type(data) in (str, int, float):
        found = re.fullmatch(r"([+-]?\d{1,12})(\.0+)?", str(data).strip().replace("−", "-"))
        if found:
            return int(found[1])
    raise Misfit(place, f"expected a whole number, not '{shown(data)}'.")


def _truth(data: object, place: Place) -> bool:
    if (word := str(data).strip().lower()) not in TRUTHS:
        raise Misfit(place, f"expected true or false, not '{shown(data)}'.")
    return TRUTHS[word]


def _roll(data: object, place: Place) -> Roll:
    try:
        return Roll.parse(_text(data, place))
    except ValueError:
        limit = f"up to {MOST_DICE}d{MOST_SIDES}"
        raise Misfit(place, f"expected dice such as 2d6 ({limit}), not '{shown(data)}'.") from None


def _band(data: object, place: Place) -> Band:
    found = re.fullmatch(r"(\d{1,2}) ?(?:[-–—−]|to) ?(\d{1,2})", _text(data, place))
    if not found or int(found[1]) > int(found[2]):
        raise Misfit(place, f"expected a band such as \"22-27\", low first, not '{shown(data)}'.")
    return Band(int(found[1]), int(found[2]))


def _troop(text: str, place: Place) -> dict[str, object]:
    found = re.fullmatch(r"\s*(?:(\d{1,9})\s*(?:[x×] )?)?([^:\d][^:]*)(?::(.*))?", text[:200])
    if not found:
        raise Misfit(place, f"expected something like '2 villager:sword', not '{shown(text)}'.")
    kit = [item for item in re.split("[+:]", found[3] or "") if item.strip()]
    return {"count": found[1] or 1, "creature": found[2], "kit": kit}


def _phrase(data: object, place: Place, pattern: str, example: str) -> tuple[str, ...]:
    text = _text(data, place).lower().replace("_", "-").replace("−", "-")
    if not (found := re.fullmatch(pattern, text)):
        raise Misfit(place, f"expected something like '{example}', not '{shown(data)}'.")
    return found.groups("")


def _word(word: str, words: Any, place: Place) -> Any:
    one_of(word, get_args(words), place)
    return word


def _condition(data: object, place: Place) -> Condition:
    pattern = rf"(not )?({WORD})(?: ({WORD}))?(?: ([1-9]\d{{0,5}}))?"
    negated, measure, of, least = _phrase(data, place, pattern, "not coins 150")
    if measure in ("lead", "attribute"):
        _word(of, Attribute, place)
    return Condition(_word(measure, Measure, place), of, int(least or 1), bool(negated))


def _perk(data: object, place: Place) -> Perk:
    pattern = rf"({WORD}) ([+-]?\d{{1,3}})(?: (if|per) (.+?))?(?: max (\d{{1,4}}))?"
    effect, by, how, when, most = _phrase(data, place, pattern, "need +1 per streak max 4")
    condition = _condition(when, place) if when else None
    return Perk(_word(effect, Effect, place), int(by), condition, how == "per", int(most or 0))


def _change(data: object, place: Place) -> Change:
    pattern = rf"({WORD})(?: ({WORD}))?(?: ([+-]?\d{{1,4}}))?"
    kind, of, by = _phrase(data, place, pattern, "coins -80")
    return Change(_word(kind, Kind, place), of, int(by or 1))


WORD = r"[^\W\d][\w-]{0,39}"
COMMA_LISTS = Band, Troop, Condition, Perk, Change
SIMPLE = {str: _text, int: _number, bool: _truth, Roll: _roll, Band: _band}
SIMPLE |= {Condition: _condition, Perk: _perk, Change: _change}


def plain(value: Any) -> Any:
    """The data that `shaped` would turn back into this value."""
    if isinstance(value, Roll | Band | Condition | Perk | Change):
        return str(value)
    if attrs.has(type(value)):
        return {key: plain(item) for key, item in vars(value).items() if item is not None}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple) else value
