"""Keeping the game in hand when its file no longer holds it: as a branch, or as a new campaign."""

from contextlib import closing
from itertools import takewhile
from pathlib import Path

from attrs import evolve

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.store import branches
from horsegame.store.log import Branch, Row
from horsegame.store.new_file import create
from horsegame.store.save import BOT_PLAYED, Save


def _branches_in_hand(save: Save, playing: Branch) -> list[Branch]:
    known = {branch.name: branch for branch in save.branches()}
    theirs = known.get(playing.name, playing)
    known[playing.name] = playing
    if save.settings.ironman:
        return [playing]
    if theirs.head != playing.head:  # Another game has moved it.
        return [*known.values(), evolve(theirs, name=branches.spare_name(save, theirs.name))]
    return list(known.values())


def keep_as_campaign(save: Save, playing: Branch, path: Path) -> None:
    heads, steps = _branches_in_hand(save, playing), save.steps()
    if save.settings.ironman:
        steps = takewhile(lambda step: step.row.id <= playing.head, steps)
    create(path, save.settings, steps, heads, playing.name, save.bot_played)


def open_same_campaign(save: Save) -> Save:
    """The file that has taken a save's place, if it began as that did."""
    root, file = save.row(1).hash, Save(save.path)
    try:
        if file.row(1).hash != root:
            name = shown(save.path.name)
            reason = f"{name} now holds another campaign. Keep this game as a new campaign."
            raise Refusal("stale", reason)
    except Refusal:
        file.close()
        raise
    return file


def keep_as_branch(save: Save, playing: Branch, name: str, row: int) -> None:
    """Add a branch to the file that has taken the save's place, and any others that it lacks."""
    others = _branches_in_hand(save, playing)
    with closing(open_same_campaign(save)) as file, file.writing():
        name, had = branches.new_name(file, name), file.db.one("SELECT max(id) FROM log")
        placed = {1: file.row(1)}
        branches.insert(file, Branch(name, _place(save, row, file, placed)))
        for other in others:
            if (other.name, other.head) == (playing.name, row):
                continue
            if (head := _place(save, other.head, file, placed)) > had:
                label = branches.spare_name(file, other.name)
                branches.insert(file, Branch(label, head, other.archived))
        if save.bot_played:
            file.set_meta(BOT_PLAYED, "true")


def _place(save: Save, key: int, file: Save, placed: dict[int, Row]) -> int:
    """A row's number in the file, having added whatever the file lacks of the way to it."""
    rows = list(takewhile(lambda row: row.id not in placed, save.ancestry(key)))[::-1]
    for step in save.steps_from(rows[0].parent, rows) if rows else ():
        parent = placed[step.row.parent or 1]
        sql = "SELECT id FROM log WHERE parent = ? AND hash = ?"
        if twin := file.db.one(sql, parent.id, step.row.hash):
            placed[step.row.id] = file.row(twin)
        else:
            added = file.add_row(parent, step.row.events, step.events, step.before, step.after)
            placed[step.row.id] = added
    return placed[key].id
