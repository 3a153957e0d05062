"""Turning loose data into the engine's typed records, with errors that say where and why."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from attrs import NOTHING, asdict, fields, fields_dict, has

from horsegame.content.text import shown
from horsegame.engine.model.dice import MOST_DICE, MOST_SIDES, Roll
from horsegame.engine.model.horse import Attribute
from horsegame.engine.model.limits import Between, Id, Slug, printable
from horsegame.engine.model.rules.course import Band
from horsegame.engine.model.rules.perks import Condition, Effect, Measure, Perk
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.engine.model.rules.world import Change, Kind

T = TypeVar("T")
DataPath = tuple[str | int, ...]
Shaper = Callable[[object, DataPath], Any]
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
UNITS: dict[type, str] = {str: " letters", tuple: " entries"}
SPELLINGS = {"color": "colour", "armor": "armour", "move": "movement", "dex": "dexterity"}
SPELLINGS |= {"con": "constitution", "colors": "colours"}


class ContentError(Exception):
    """Data that is not the shape it should be."""

    def __init__(self, place: DataPath, problem: str) -> None:
        self.place, self.problem = place, problem

    def __str__(self) -> str:
        steps = (f"#{step + 1}" if isinstance(step, int) else shown(step) for step in self.place)
        return f"{' '.join(steps)}: {self.problem}" if self.place else self.problem


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).strip().lower())


@lru_cache(maxsize=4096)
def key_name(text: str) -> str:
    name = slug(text).replace("-", "_")
    return SPELLINGS.get(name, name)


def one_of(value: object, known: Iterable[str], place: DataPath) -> None:
    options = list(known)
    if value not in options:
        from difflib import get_close_matches

        near = get_close_matches(str(value), options, 1)
        hint = f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(options)}."
        raise ContentError(place, f"'{shown(value)}' is not known. {hint}")


def structure(kind: type[T], data: object, place: DataPath = ()) -> T:
    result: T = _shaper(kind)(data, place)
    return result


def _shaper(kind: Any) -> Shaper:
    """A type is taken apart once, however many values of it there are."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return partial(_limited, _shaper(parts[0]), parts[1:])
    if origin in (Union, UnionType):
        inner = next(part for part in parts if part is not NoneType)
        return partial(_optional, _shaper(inner), has(inner))
    if origin is Literal:
        return lambda data, place: _word(slug(_text(data, place)), kind, place)
    if origin is tuple:
        worded = parts[0] in COMMA_LISTS or get_origin(parts[0]) in (Annotated, Literal)
        return partial(_list, _shaper(parts[0]), worded)
    if origin is dict:
        return partial(_entries, _shaper(Id), _shaper(parts[1]), has(parts[1]))
    return SIMPLE.get(kind) or partial(_record, kind)


@cache
def _field_shapers(kind: type) -> dict[str, Shaper]:
    return {field.name: _shaper(field.type) for field in fields(kind)}


def _switched_off(data: object) -> bool:
    return isinstance(data, str | bool) and TRUTHS.get(str(data).strip().lower()) is False


def _optional(shape: Shaper, switchable: bool, data: object, place: DataPath) -> Any:
    off = data is None or data is False or (switchable and _switched_off(data))
    return None if off else shape(data, place)


def _list(shape: Shaper, worded: bool, data: object, place: DataPath) -> tuple[Any, ...]:
    if not isinstance(data, list | tuple):
        data = data.split(",") if isinstance(data, str) and worded else [data]
    return tuple([shape(item, (*place, n)) for n, item in enumerate(data)])


def _entries(
    shape_id: Shaper, shape: Shaper, switchable: bool, data: object, place: DataPath
) -> dict[str, Any]:
    return {
        shape_id(key, place): shape(value, (*place, key))
        for key, value in _table({} if _switched_off(data) else data, place).items()
        if not (switchable and _switched_off(value))
    }


def _table(data: object, place: DataPath) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise ContentError(place, f"expected a table of settings, not '{shown(data)}'.")
    return data


def _record(kind: Any, data: object, place: DataPath) -> Any:
    fields = _field_shapers(kind)
    if isinstance(data, str) and kind is Troop:
        data = _troop(data, place)
    if isinstance(data, str) and "kind" in fields:
        data = {"kind": data}
    values = {}
    for key, value in _table(data, place).items():
        name = key if key in fields else _field_meant(key, fields, place)
        if name in values:
            raise ContentError((*place, key), "is given twice.")
        values[name] = fields[name](value, (*place, name))
    for name, field in fields_dict(kind).items():
        if name not in values and field.default is NOTHING:
            raise ContentError(place, f"'{name}' is missing.")
    return kind(**values)


def _field_meant(key: str, fields: Collection[str], place: DataPath) -> str:
    name = key_name(key)
    name = next((n for n in (name, name + "s", name.removesuffix("s")) if n in fields), name)
    one_of(name, fields, (*place, key))
    return name


def _limited(shape: Shaper, marks: tuple[object, ...], data: object, place: DataPath) -> Any:
    value = shape(data, place)
    for mark in marks:
        if isinstance(mark, Slug):
            value = slug(value)
        elif isinstance(mark, Between):
            size = value if isinstance(value, int) else len(value)
            if not mark.low <= size <= mark.high:
                unit = UNITS.get(type(value), "")
                span = f"{mark.low} to " * (mark.low < mark.high) + f"{mark.high:,}{unit}"
                raise ContentError(
                    place, f"must {'have' if unit else 'be'} {span}, not {shown(size)}."
                )
    return value


def _text(data: object, place: DataPath) -> str:
    if type(data) not in (str, int, float):
        raise ContentError(place, f"expected text, not '{shown(data)}'.")
    text = unicodedata.normalize("NFC", " ".join(str(data).split()))
    if not printable(text):
        raise ContentError(place, "cannot hold control characters.")
    return text


def _number(data: object, place: DataPath) -> int:
    if type(data) is int and abs(data) < 10**12:
        return data
    if type(data) in (str, int, float):
        found = re.fullmatch(r"([+-]?\d{1,12})(\.0+)?", str(data).strip().replace("−", "-"))
        if found:
            return int(found[1])
    raise ContentError(place, f"expected a whole number, not '{shown(data)}'.")


def _truth(data: object, place: DataPath) -> bool:
    if (word := str(data).strip().lower()) not in TRUTHS:
        raise ContentError(place, f"expected true or false, not '{shown(data)}'.")
    return TRUTHS[word]


def _roll(data: object, place: DataPath) -> Roll:
    try:
        return Roll.parse(_text(data, place))
    except ValueError:
        limit = f"up to {MOST_DICE}d{MOST_SIDES}"
        raise ContentError(
            place, f"expected dice such as 2d6 ({limit}), not '{shown(data)}'."
        ) from None


def _band(data: object, place: DataPath) -> Band:
    found = re.fullmatch(r"(\d{1,2}) ?(?:[-–—−]|to) ?(\d{1,2})", _text(data, place))
    if not found or int(found[1]) > int(found[2]):
        raise ContentError(
            place, f"expected a band such as \"22-27\", low first, not '{shown(data)}'."
        )
    return Band(int(found[1]), int(found[2]))


def _troop(text: str, place: DataPath) -> dict[str, object]:
    found = re.fullmatch(r"\s*(?:(\d{1,9})\s*(?:[x×] )?)?([^:\d][^:]*)(?::(.*))?", text[:200])
    if not found:
        raise ContentError(
            place, f"expected something like '2 villager:sword', not '{shown(text)}'."
        )
    kit = [item for item in re.split("[+:]", found[3] or "") if item.strip()]
    return {"count": found[1] or 1, "creature": found[2], "kit": kit}


def _phrase(data: object, place: DataPath, pattern: str, example: str) -> tuple[str, ...]:
    text = _text(data, place).lower().replace("_", "-").replace("−", "-")
    if not (found := re.fullmatch(pattern, text)):
        raise ContentError(place, f"expected something like '{example}', not '{shown(data)}'.")
    return found.groups("")


def _word(word: str, words: Any, place: DataPath) -> Any:
    one_of(word, words.__args__, place)
    return word


def _condition(data: object, place: DataPath) -> Condition:
    pattern = rf"(not )?({WORD})(?: ({WORD}))?(?: ([1-9]\d{{0,5}}))?"
    negated, measure, of, least = _phrase(data, place, pattern, "not coins 150")
    if measure in ("lead", "attribute"):
        _word(of, Attribute, place)
    return Condition(_word(measure, Measure, place), of, int(least or 1), bool(negated))


def _perk(data: object, place: DataPath) -> Perk:
    pattern = rf"({WORD}) ([+-]?\d{{1,3}})(?: (if|per) (.+?))?(?: max (\d{{1,4}}))?"
    effect, by, how, when, most = _phrase(data, place, pattern, "need +1 per streak max 4")
    condition = _condition(when, place) if when else None
    return Perk(_word(effect, Effect, place), int(by), condition, how == "per", int(most or 0))


def _change(data: object, place: DataPath) -> Change:
    pattern = rf"({WORD})(?: ({WORD}))?(?: ([+-]?\d{{1,4}}))?"
    kind, of, by = _phrase(data, place, pattern, "coins -80")
    return Change(_word(kind, Kind, place), of, int(by or 1))


WORD = r"[^\W\d][\w-]{0,39}"
COMMA_LISTS = Band, Troop, Condition, Perk, Change
SIMPLE: dict[object, Shaper] = {str: _text, int: _number, bool: _truth, Roll: _roll, Band: _band}
SIMPLE |= {Condition: _condition, Perk: _perk, Change: _change}


def unstructure(value: Any) -> Any:
    """The data that `shaped` would turn back into this value."""
    if isinstance(value, Roll | Band | Condition | Perk | Change):
        return str(value)
    if has(type(value)):
        return {
            key: unstructure(item)
            for key, item in asdict(value, recurse=False).items()
            if item is not None
        }
    if isinstance(value, dict):
        return {key: unstructure(item) for key, item in value.items()}
    return [unstructure(item) for item in value] if isinstance(value, tuple) else value
