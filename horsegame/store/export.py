"""A whole campaign as JSON Lines: a header, a line for each row, and a trailer."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from horsegame.content.text import read_text, shown
from horsegame.engine.model.refusal import Refusal
from horsegame.listing import name_of
from horsegame.store import branches
from horsegame.store.audit import audit, audit_rules
from horsegame.store.codec import MALFORMED, chained, dump
from horsegame.store.database import FORMAT, need_format
from horsegame.store.folder import LONGEST, Folder, checked_text
from horsegame.store.log import Branch, LogError, Row, SaveSettings, Unreadable, walk
from horsegame.store.new_file import create
from horsegame.store.save import BOT_PLAYED, Save
from horsegame.store.versions import is_later, latest, newer

MOST_BYTES = 128 * 2**20
LONGEST_LINE = 2**20
MOST_BRANCHES = 10_000


def export_campaign(save: Save) -> list[str]:
    """The lines of a campaign's export."""
    # The branches are read first, so every head is among the rows even if play goes on meanwhile.
    heads = save.branches()
    current = branches.find(save, None).name
    header = {
        "horsegame": "campaign",
        "format": FORMAT,
        "name": save.name,
        "version": latest(save.version),
        "settings": json.loads(save.settings.text),
    }
    rows = [_line_of(step.row) for step in save.steps()]
    named = [
        {"name": b.name, "head": b.head, "hash": save.row(b.head).hash, "archived": b.archived}
        for b in heads
    ]
    trailer = {"rows": len(rows), "branches": named, "current": current}
    if save.bot_played:
        trailer[BOT_PLAYED] = True
    return [dump(header), *rows, dump(trailer)]


def _line_of(row: Row) -> str:
    """A row as JSON. Its events go in as the very text that its hash covers."""
    start = dump({"row": row.id, "parent": row.parent, "hash": row.hash}).removesuffix("}")
    return f'{start},"events":{row.events}}}'


def import_campaign(path: Path, folder: Folder, name: str | None = None) -> str:
    """Check an export from end to end, then write it as a new campaign, and return its name."""
    text = read_text(path, MOST_BYTES)
    label = shown(path.name)
    version = None
    try:
        lines = _lines(text)
        header = next(lines)
        if header.get("horsegame") != "campaign" or type(header.get("format")) is not int:
            raise LogError("it does not start as a horsegame export does")
        need_format(header["format"], label)
        if header["format"] < 1:
            raise LogError("there is no such format")
        version = header.get("version")
        target = folder.new_path(_text(header["name"])[:LONGEST] if name is None else name)
        # The hashes first: only what matches them can be a later version's work.
        written = dump(header["settings"])
        rows, trailer = _rows(lines, chained("", written))
        settings = SaveSettings.read(written)
        heads = _branches(trailer, rows, settings)
        current = _text(trailer["current"])
        if all(branch.name != current for branch in heads):
            raise LogError("the branch being played is missing")
        parents = [row.parent for row in rows]
        audit_rules(settings.rules)
        for step in walk(rows, parents, settings.hash):
            audit(step, settings.rules)
    except (LogError, Unreadable) as fault:
        if isinstance(fault, Unreadable) and (fault.unknown or is_later(version)):
            raise newer(path.name, version, fault) from None
        raise Refusal("bad-file", f"{label} cannot be imported: {fault}.") from None
    except MALFORMED:
        raise Refusal("bad-file", f"{label} cannot be imported: a line lacks a part.") from None
    bot_played = trailer.get(BOT_PLAYED) is True
    create(target, settings, walk(rows, parents, settings.hash), heads, current, bot_played)
    return name_of(target)


def _lines(text: str) -> Iterator[dict[str, Any]]:
    """Each line that is not blank, as a JSON object."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise LogError(f"line {number} is over the limit of 1 MB")
        if line.strip():
            try:
                data = json.loads(line.strip())
            except RecursionError:
                raise LogError(f"line {number} is nested too deeply") from None
            except ValueError:
                raise LogError(f"line {number} is not JSON, or has been cut short") from None
            if type(data) is not dict:
                raise LogError(f"line {number} is not part of a horsegame export")
            yield data


def _text(value: object) -> str:
    if type(value) is not str:
        raise LogError("a name is not text")
    return value


def _rows(lines: Iterator[dict[str, Any]], root_hash: str) -> tuple[list[Row], dict[str, Any]]:
    """Read the rows, checking their order and hashes, and return them with the trailer."""
    rows: list[Row] = []
    forked = set()
    for line in lines:
        if "rows" in line:
            if line["rows"] != len(rows):
                raise LogError(f"it has {len(rows)} of its {shown(line['rows'])} rows")
            if next(lines, None) is not None:
                raise LogError("there is more after its last line")
            return rows, line
        key = len(rows) + 1
        parent = line["parent"]
        if line["row"] != key:
            raise LogError(f"row {key} is missing or out of place")
        if not rows and parent is None:
            before = None
        elif type(parent) is int and 0 < parent < key:
            before = rows[parent - 1]
        else:
            raise LogError(f"row {key} does not follow an earlier row")
        events = dump(line["events"])
        if line["hash"] != chained(before.hash if before else root_hash, events):
            raise LogError(f"row {key} does not match its hash")
        strand = before.strand if before and parent not in forked else key
        forked.add(parent)
        rows.append(Row(key, parent, strand, line["hash"], events))
    raise LogError("its last line is missing, so it has been cut short")


def _branches(trailer: dict[str, Any], rows: list[Row], settings: SaveSettings) -> list[Branch]:
    """Read the trailer's branches, checking their names and heads."""
    if len(trailer["branches"]) > MOST_BRANCHES:
        raise LogError(f"it is over the limit of {MOST_BRANCHES:,} branches")
    heads = []
    for branch in trailer["branches"]:
        name = checked_text(_text(branch["name"]), "branch")
        head = branch["head"]
        if (
            type(head) is not int
            or not 0 < head <= len(rows)
            or rows[head - 1].hash != branch["hash"]
        ):
            raise LogError(f"the head of '{name}' is missing")
        heads.append(Branch(name, head, branch["archived"] is True))
    if len({branch.name.casefold() for branch in heads}) < len(heads):
        raise LogError("two branches have one name")
    if settings.ironman and (len(heads) > 1 or any(row.strand != 1 for row in rows)):
        raise LogError("an ironman campaign has branches")
    return heads
