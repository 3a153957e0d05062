"""Branches, which are names for rows. No row is ever changed, so no future can be lost."""

from collections.abc import Iterable

from horsegame.content.text import shown
from horsegame.engine.game import replay
from horsegame.engine.model.events import Event, HandedOver
from horsegame.engine.model.names import look_of, tidy_name
from horsegame.engine.model.refusal import Refusal
from horsegame.store.codec import encode
from horsegame.store.folder import checked_name, unused
from horsegame.store.log import Branch, Row, plan_key
from horsegame.store.save import Save


def find(save: Save, name: str | None) -> Branch:
    """The branch of that name or, given no name, the one last played."""
    branches = save.branches()
    wanted = tidy_name(save.meta("current") if name is None else name)
    for key in (str, str.casefold, look_of):  # Exact first: an old save may have two alike.
        for branch in branches:
            if key(wanted) and key(branch.name) == key(wanted):
                return branch
    if name is None:
        return branches[0]
    known = ", ".join(branch.name for branch in branches if not branch.archived)
    raise Refusal("no-such-branch", f"There is no branch '{shown(name)}'. There is: {known}.")


def furthest_heads_before(save: Save, name: str) -> list[int]:
    """The heads of the branches older than this one, but only the furthest on each strand.

    The others lie on the way to those, so any number of unplayed branches adds nothing.
    """
    sql = """SELECT max(head) FROM branches JOIN log ON id = head
        WHERE branches.rowid < (SELECT rowid FROM branches WHERE name = ?)
        GROUP BY strand ORDER BY strand"""
    return [head for (head,) in save.db.all(sql, name)]


def spare_name(save: Save, wanted: str) -> str:
    """That name, with a number after it if a branch has it already."""
    return unused(wanted, [branch.name for branch in save.branches()])


def new_name(save: Save, name: str, besides: str = "") -> str:
    """The name as it would be saved. It is refused if a branch other than `besides` has it."""
    name = checked_name(name, "branch")
    if any(look_of(b.name) == look_of(name) for b in save.branches() if b.name != besides):
        raise Refusal("name-taken", f"There is already a branch called '{name}'.")
    return name


def need_second_chances(save: Save) -> None:
    if save.settings.ironman:
        raise Refusal("ironman", "An ironman campaign cannot branch or undo.")


def insert(save: Save, branch: Branch) -> None:
    save.db.all("INSERT INTO branches VALUES (?, ?, ?)", branch.name, branch.head, branch.archived)


def add(save: Save, name: str, row: int) -> str:
    """Start a branch at a row, and return its name as it was saved."""
    need_second_chances(save)
    with save.writing():
        name = new_name(save, name)
        insert(save, Branch(name, save.row(row).id))
    return name


def add_bot_played(save: Save, name: str, row: int, commands: Iterable[list[Event]]) -> str:
    """Add a branch with all that a bot did from a row, and return its name."""
    need_second_chances(save)
    with save.writing():
        name = spare_name(save, name)
        head = save.row(row)
        state = save.state_at(row)
        handover: list[Event] = [HandedOver()]
        for events in (handover, *commands):
            before = state
            state = replay(before, events)
            head = save.add_row(head, encode(events), events, before, state)
        insert(save, Branch(name, head.id))
    return name


def times_gone_back(save: Save) -> int:
    """Count the branches, but for the first and the bots'. An undo leaves a branch too."""
    handovers: int = save.db.one("SELECT count(*) FROM history WHERE shelf = 'handover'")
    return max(0, len(save.branches()) - 1 - handovers)


def is_straight(save: Save, row: int) -> bool:
    """Whether a row was reached with no undo: each row up to it followed the one before."""
    return not save.db.one("SELECT 1 FROM log WHERE id <= ? AND parent != id - 1 LIMIT 1", row)


def rewind(save: Save, name: str, head: Row, to: int, label: str) -> None:
    """Move a branch back, and keep what it leaves behind as an archived one."""
    with save.writing():
        save.need_head(name, head)
        if not save.db.one("SELECT 1 FROM log WHERE parent = ?", head.id):
            insert(save, Branch(spare_name(save, label), head.id, archived=True))
        save.db.all("UPDATE branches SET head = ? WHERE name = ?", to, name)


def rename(save: Save, name: str, new: str) -> str:
    """Rename a branch, whose plan goes with it, and return the name as it was saved."""
    with save.writing():
        name = find(save, name).name
        new = new_name(save, new, besides=name)
        save.db.all("UPDATE branches SET name = ? WHERE name = ?", new, name)
        sql = "UPDATE OR REPLACE meta SET key = ? WHERE key = ?"
        save.db.all(sql, plan_key(new), plan_key(name))
        if save.meta("current") == name:
            save.set_meta("current", new)
    return new


def archive(save: Save, name: str, archived: bool) -> None:
    with save.writing():
        name = find(save, name).name
        if archived and name == find(save, None).name:
            raise Refusal("in-play", f"'{name}' is being played. Switch to another branch first.")
        save.db.all("UPDATE branches SET archived = ? WHERE name = ?", archived, name)


def make_current(save: Save, name: str) -> None:
    """Make a branch the one that the campaign opens on, and restore it if it was archived."""
    with save.writing():
        save.set_meta("current", name)
        save.db.all("UPDATE branches SET archived = 0 WHERE name = ?", name)
