"""A cache of what has been read from each save in a folder, so that only changed ones are read.

It is one file, written whole and with a checksum. Each entry has the stamp of the save that it was
read from, so it does not matter which of two games wrote last, or what became of the saves since.
"""

import json
import os
import zlib
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import Any, NamedTuple, TypeVar

from attrs import asdict

from horsegame.engine.model.refusal import Refusal
from horsegame.store.database import Stamp, stamp_of
from horsegame.store.whole_file import drafting
from horsegame.version import VERSION

T = TypeVar("T")
SETTLING = 3 * 10**9
"""Nanoseconds after a write in which another may leave the same stamp. FAT's clock ticks in two."""
SIDE_FILES = "-journal", "-wal"
"""What SQLite keeps beside a file. They can change what it holds, and leave its stamp as it was."""


class Entry(NamedTuple):
    stamp: Stamp
    record: Any


def read_through(
    cache: Path, kind: type, files: dict[str, Path], read: Callable[[str, Path], T]
) -> Generator[tuple[str, T | Refusal], None, None]:
    """Yield each save's name, with what `read` gives for it or the refusal that it raises.

    `read` gives None, or a record of this `kind` that holds only plain JSON values. A refusal is
    never cached, since its cause may pass.
    """
    cached = _load(cache, kind)
    entries = {name: entry for name, entry in cached.items() if name in files}
    try:
        for name, path in files.items():
            stamp = _trusted_stamp(path)
            if name in entries and entries[name].stamp == stamp:
                yield name, entries[name].record
                continue
            entries.pop(name, None)
            try:
                record = read(name, path)
            except Refusal as refusal:
                yield name, refusal
                continue
            if stamp and stamp == _trusted_stamp(path):
                entries[name] = Entry(stamp, record)
            yield name, record
    finally:  # Whoever stops halfway need not read those saves again.
        if entries != cached:
            _store(cache, entries)


def _trusted_stamp(path: Path) -> Stamp | None:
    """A file's stamp, or None if what it holds could change while that stays the same."""
    now = time_ns()
    stamp = stamp_of(path)
    if not stamp or min(abs(now - stamp.modified), abs(now - stamp.changed)) < SETTLING:
        return None
    if path.is_symlink():
        path = path.resolve()
    if any(os.access(f"{path}{suffix}", os.F_OK) for suffix in SIDE_FILES):
        return None
    return stamp


def _load(cache: Path, kind: type) -> dict[str, Entry]:
    """Read a cache. One that is missing, damaged or another version's is as good as empty."""
    with suppress(OSError, zlib.error, ValueError, TypeError):
        version, stored = json.loads(zlib.decompress(cache.read_bytes()))
        if version == VERSION:
            return {
                name: Entry(Stamp(*stamp), kind(**fields) if fields else None)
                for name, stamp, fields in stored
            }
    return {}


def _store(cache: Path, entries: dict[str, Entry]) -> None:
    """Write a cache, if the folder allows. If not, the saves are read again next time."""
    stored = [
        (name, stamp, asdict(record) if record else None)
        for name, (stamp, record) in entries.items()
    ]
    with suppress(Refusal), drafting(cache, replace=True) as draft:
        draft.write_bytes(zlib.compress(json.dumps([VERSION, stored]).encode()))
