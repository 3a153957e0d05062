"""Keeping the game in hand when its file no longer holds it: as a branch, or as a new campaign."""

from contextlib import closing
from itertools import takewhile
from pathlib import Path

from attrs import evolve

from horsegame.content.text import shown
from horsegame.engine.model.names import look_of
from horsegame.engine.model.refusal import Refusal
from horsegame.store import branches
from horsegame.store.folder import unused
from horsegame.store.history import History
from horsegame.store.log import Branch, Row
from horsegame.store.new_file import create
from horsegame.store.plans import copy_choices
from horsegame.store.save import BOT_PLAYED, Save


def _branches_in_hand(save: Save, playing: Branch) -> list[Branch]:
    """The branches as this game last saw them, with the one in play at this game's head."""
    known = {branch.name: branch for branch in save.branches()}
    theirs = known.get(playing.name, playing)
    known[playing.name] = playing
    if save.settings.ironman:
        return [playing]
    if theirs.head != playing.head:  # Another game has moved it.
        return [*known.values(), evolve(theirs, name=branches.spare_name(save, theirs.name))]
    return list(known.values())


def keep_as_campaign(save: Save, playing: Branch, path: Path) -> None:
    """Write the game in hand, with its branches and their plans, as a new file."""
    heads = _branches_in_hand(save, playing)
    steps = save.steps()
    if save.settings.ironman:
        steps = takewhile(lambda step: step.row.id <= playing.head, steps)
    create(path, save.settings, steps, heads, playing.name, save.bot_played)
    with closing(Save(path)) as file, file.writing():
        copy_choices(save, file, {branch.name: branch.name for branch in heads})


def open_same_campaign(save: Save) -> Save:
    """Open the file that has taken a save's place. It is refused if it began differently."""
    root = save.row(1).hash
    file = Save(save.path)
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
    """Add a branch to the file that has taken the save's place, and any others that it lacks.

    The file lacks a branch unless it has one of that name which has come at least as far.
    """
    in_hand = _branches_in_hand(save, playing)
    with closing(open_same_campaign(save)) as file, file.writing():
        name = branches.new_name(file, name)
        theirs = {look_of(branch.name): branch for branch in file.branches()}
        taken = [name, *theirs, *(branch.name for branch in in_hand)]
        placed = {1: file.row(1)}
        branches.insert(file, Branch(name, _place(save, row, file, placed)))
        kept_as: dict[str, str] = {}
        for branch in in_hand:
            namesake = theirs.get(look_of(branch.name))
            name_is_taken = namesake is not None or look_of(branch.name) == look_of(name)
            if name_is_taken and (branch.name, branch.head) == (playing.name, row):
                kept_as[branch.name] = name
                continue
            head = _place(save, branch.head, file, placed)
            if namesake and History(file, namesake.head).passes_through(head):
                continue
            label = unused(branch.name, taken) if name_is_taken else branch.name
            branches.insert(file, Branch(label, head, branch.archived))
            taken.append(label)
            kept_as[branch.name] = label
        copy_choices(save, file, kept_as)
        if save.bot_played:
            file.set_meta(BOT_PLAYED, "true")


def _place(save: Save, key: int, file: Save, placed: dict[int, Row]) -> int:
    """Add whatever the file lacks of the way to a row, and return the row's number there."""
    if key in placed:
        return placed[key].id
    rows = list(takewhile(lambda row: row.id not in placed, save.ancestry(key)))
    rows.reverse()
    for step in save.steps_from(rows[0].parent, rows):
        parent = placed[step.row.parent or 1]
        sql = "SELECT id FROM log WHERE parent = ? AND hash = ?"
        if twin := file.db.one(sql, parent.id, step.row.hash):
            placed[step.row.id] = file.row(twin)
        else:
            added = file.add_row(parent, step.row.events, step.events, step.before, step.after)
            placed[step.row.id] = added
    return placed[key].id
