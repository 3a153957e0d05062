"""Finding all the faults in a file's data, though one may stand in the way of others.

Whatever is at fault is left out, and the rest is read again, until it reads cleanly. Leaving
something out can cause new faults, which the player did not make and is not told of.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from horsegame.content.errors import MOST_FAULTS, ContentError, DataPath, UnknownName
from horsegame.content.spelling import loosely

Data = dict[str, Any]
MOST_READINGS = 2 * MOST_FAULTS


class Gap(NamedTuple):
    """Something that has been left out of the data."""

    place: DataPath
    keys: set[str]
    """Its own key, and those inside it."""
    words: set[str]
    """Everything that it said."""

    def explains(self, fault: ContentError) -> bool:
        """Return whether the fault may be there only because this is missing."""
        if isinstance(fault, UnknownName):
            return loosely(fault.cause) in self.keys | self.words
        place = loose_place(fault.place)
        if place == loose_place(self.place)[: len(place)]:
            return True
        said = words_in(f"{fault.cause} {fault.problem}")
        if said & (self.keys - {"name"}):  # No rule depends on a name, but many speak of one.
            return True
        # An entry such as a boon is at fault if nothing mentions it.
        return len(place) > 1 and place[1] in said & self.words


def every_fault(
    data: Data, understand: Callable[[Data], object], gaps: Iterable[Gap]
) -> list[ContentError]:
    """Return what `understand` finds wrong with the data, which already has these gaps."""
    remains = _Remains(data)
    gaps = list(gaps)
    found: list[ContentError] = []
    for _ in range(MOST_READINGS):
        try:
            understand(deepcopy(remains.data))
        except ContentError as error:
            faults = _one_for_each_setting(error.faults)
        else:
            break
        spots = [remains.find(fault) for fault in faults]
        for fault, spot in zip(faults, spots, strict=True):
            depth = len(fault.place)
            fault.place = spot.place[:depth] + fault.place[len(spot.place) :]
            if not any(gap.explains(fault) for gap in gaps):
                found.append(fault)
        new_gaps = remains.leave_out(zip(faults, spots, strict=True))
        if not new_gaps or len(found) >= MOST_FAULTS:
            break
        gaps += new_gaps
    return found


def _one_for_each_setting(faults: Iterable[ContentError]) -> list[ContentError]:
    """Return each unknown name, and the first other fault of each setting.

    A setting's later faults often go with its first. Any that do not are found next time.
    """
    first: dict[object, ContentError] = {}
    for fault in faults:
        if isinstance(fault, UnknownName):
            first.setdefault((fault.place, fault.cause), fault)
        elif fault.place and isinstance(fault.place[-1], int):
            first.setdefault(fault.place[:-1], fault)
        else:
            first.setdefault(fault.place, fault)
    return list(first.values())


def loose_place(place: DataPath) -> DataPath:
    """Return the same steps for all the ways of writing one place."""
    return tuple(loosely(step) if isinstance(step, str) else step for step in place)


def words_in(text: str) -> set[str]:
    return {loosely(word) for word in re.findall(r"[\w-]+", text)}


class _Spot(NamedTuple):
    """Where the value that is at fault is held. With no holder, it is the whole file."""

    place: DataPath = ()
    """With each list position as it is in the file."""
    holder: Any = None
    key: Any = None


class _Remains:
    """What is left of a file's data, and where each item of a list first stood."""

    def __init__(self, data: Data) -> None:
        self.data = deepcopy(data)
        self._positions: dict[DataPath, list[int]] = {}

    def find(self, fault: ContentError) -> _Spot:
        """Follow a fault's place for as far as the file has it."""
        spot = _Spot()
        value: Any = self.data
        for step in fault.place:
            if isinstance(step, str):
                key = _key_for(step, value)
                if key is None:
                    return spot
                spot = _Spot((*spot.place, step), value, key)
            elif str(spot.key).startswith("add-"):
                break  # These come after the list's own items, so the position says nothing.
            elif step < len(_as_list(value)):
                spot = self._item(spot, step)
            else:
                return spot
            value = spot.holder[spot.key]
        # Of a list of names, only the unknown one is at fault.
        if isinstance(fault, UnknownName) and spot.key != fault.cause and len(_as_list(value)) > 1:
            for n, item in enumerate(_as_list(value)):
                if loosely(fault.cause) in {loosely(str(item)), *words_in(str(item))}:
                    return self._item(spot, n)
        return spot

    def _item(self, spot: _Spot, n: int) -> _Spot:
        """Return the spot of an item of the list that is at this spot."""
        items = _as_list(spot.holder[spot.key])
        spot.holder[spot.key] = items
        positions = self._positions.setdefault(spot.place, list(range(len(items))))
        return _Spot((*spot.place, positions[n]), items, n)

    def leave_out(self, faults: Iterable[tuple[ContentError, _Spot]]) -> list[Gap]:
        """Remove what is at each spot, and return the gaps that this leaves."""
        gaps = []
        spots: dict[DataPath, _Spot] = {}
        for fault, spot in faults:
            if spot.holder is not None:
                gaps.append(_gap_at(spot, fault))
                spots[spot.place] = spot
        items = [spot for spot in spots.values() if isinstance(spot.holder, list)]
        for spot in sorted(items, key=lambda item: item.key, reverse=True):
            del spot.holder[spot.key]
            del self._positions[spot.place[:-1]][spot.key]
        for spot in spots.values():
            if isinstance(spot.holder, dict):
                spot.holder.pop(spot.key, None)
                self._positions.pop(spot.place, None)
        return gaps


def _key_for(step: str, table: object) -> str | None:
    """Return the key, as the file writes it, that a step of a place stands for."""
    if not isinstance(table, dict):
        return None
    if step in table:
        return step
    return next((key for key in table if loosely(key) == loosely(step)), None)


def _as_list(value: object) -> list[Any]:
    """Return a list that may have been written as one item, or as words with commas between."""
    if isinstance(value, list):
        return value
    if isinstance(value, str):
        return value.split(",")
    return [value]


def _gap_at(spot: _Spot, fault: ContentError) -> Gap:
    value = spot.holder[spot.key]
    keys = set(_keys_in(value))
    words = words_in(str(value))
    if isinstance(spot.key, str):
        keys.add(loosely(spot.key))
    elif len(spot.holder) == 1:  # Without its only item, the whole setting is missing.
        keys.add(loosely(str(spot.place[-2])))
    if isinstance(fault, UnknownName):
        # The same slip may be made again elsewhere.
        words.discard(loosely(fault.cause))
        if loosely(fault.cause) in keys:
            keys.add(loosely(fault.nearest))
    return Gap(spot.place, keys, words)


def _keys_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield loosely(key)
            yield from _keys_in(item)
    elif isinstance(value, list):
        for item in value:
            yield from _keys_in(item)
