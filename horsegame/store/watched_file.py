"""A save's file, watched for being replaced, overwritten or deleted while it is open.

No row is ever changed, so the file is the same save for as long as it holds every row seen in it.
"""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.store.database import Database, identify, meta_in
from horsegame.store.log import last_row
from horsegame.store.spare import Spare
from horsegame.store.versions import is_later

LINKS = "SELECT id, parent, strand, hash FROM log WHERE id <= ? ORDER BY id"


class WatchedFile:
    def __init__(self, file: Database) -> None:
        self._file = file
        self._name = shown(file.path.name)
        self._last = last_row(file)
        self._version = meta_in(file, "version")
        self._spare: Spare | None = None
        self._lost = False

    def keep_a_spare(self) -> None:
        self._spare = Spare(self._file, self._last)

    @property
    def lost(self) -> bool:
        """Whether the file has stopped holding this save."""
        self._look_if_changed()
        return self._lost

    def _look_if_changed(self) -> None:
        if not self._file.in_transaction and self._file.changed:
            self._look_again()

    def reading(self) -> Database:
        """The file, or the spare if the file is lost."""
        if not self.lost:
            return self._file
        if self._spare and (copy := self._spare.db):
            return copy
        raise Refusal("replaced", f"{self._name} has been replaced or removed. Open it again.")

    @contextmanager
    def writing(self, only_on: str | None = None) -> Iterator[None]:
        """Open a transaction on the file, and then bring the spare up to date with it.

        If the write changes `only_on` one branch, the spare's other branches are left as they are.
        """
        if self._lost or self._file.changed:
            self._look_again()
        if self._lost:
            raise self.refusal()
        with self._file.transaction():
            # Again, under the lock: a file's size and times can miss a change.
            if last_row(self._file, self._last[0]) != self._last:
                self._lost = True
                raise self.refusal()
            if last_row(self._file) != self._last:  # Another game has just played on some branch.
                only_on = None
            yield
            last = last_row(self._file)
            changes = self._spare.changes_in(self._file, only_on) if self._spare else None
        self._last = last
        if self._spare:
            self._spare.take(changes)

    def refusal(self) -> Refusal:
        """Why a lost file is not written to."""
        if not self._file.exists:
            return Refusal("cannot-save", f"{self._name} has been moved or deleted.")
        return Refusal(
            "stale",
            f"{self._name} has been replaced since this game opened it, perhaps by a sync tool "
            "or a backup. Reload it, or keep the game in hand.",
        )

    def _look_again(self) -> None:
        """Find out whether the file is lost and, if it is not, take in what others have added."""
        file = self._file
        copy = self._spare.db if self._spare else None
        file.start_afresh()
        try:
            identify(file.path)
            self._lost = not self._holds(copy)
            if not self._lost:
                self._last = last_row(file)
                if self._spare:
                    self._spare.take(self._spare.changes_in(file))
        except Refusal as refusal:
            if refusal.code == "busy":
                file.forget()
                raise
            self._lost = True
        if self._lost:
            file.close()

    def _holds(self, copy: Database | None) -> bool:
        """Whether the file has every row seen in it, and no later version has written to it."""
        file = self._file
        last = self._last[0]
        version = meta_in(file, "version")
        if version != self._version and is_later(version):
            return False
        if last_row(file, last) != self._last:
            return False
        return not copy or copy.all(LINKS, last) == file.all(LINKS, last)

    def close(self) -> None:
        """Close the file, which a later read opens again.

        A lost file cannot be read again, so its spare stays for as long as anything refers to this.
        Screens go on reading a game for a moment after it has been closed.
        """
        if self._spare:
            with suppress(Refusal):  # A busy file is not known to be lost.
                self._look_if_changed()
            if self._lost:
                weakref.finalize(self, self._spare.close)
            else:
                self._spare.close()
        self._file.close()
