"""The one way in which a file is written: whole, or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from secrets import token_hex

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal


def write_whole(path: Path, text: str, encoding: str = "utf-8", *, replace: bool = False) -> None:
    """Write a text file. One that is already there is refused, unless `replace` is given."""
    with drafting(path, replace=replace) as draft, draft.open("w", encoding=encoding) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def drafting(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """Give an empty file to fill, which takes the name `path` once the block has ended well.

    A failure leaves nothing behind: no draft, no journal of SQLite's, and no new folder.
    """
    try:
        with _making_folder(path.parent), _draft_in(path.parent) as draft:
            yield draft
            if replace:
                draft.replace(path)
            else:
                move_unless_taken(draft, path)
    except (OSError, UnicodeEncodeError) as error:
        why = error.strerror if isinstance(error, OSError) else f"{error.encoding} cannot spell it"
        reason = f"Cannot save {shown(path.name)} in {shown(path.parent, 200)}: {why}."
        raise Refusal("cannot-save", reason) from None
    sync_folder(path.parent)


@contextmanager
def _making_folder(folder: Path) -> Iterator[None]:
    """Make a folder and any above it, and remove those that were new if the block fails."""
    missing = list(takewhile(lambda each: not each.exists(), (folder, *folder.parents)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for each in missing:
            with suppress(OSError):
                each.rmdir()
        raise


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """Give a new, empty, hidden file, and remove whatever is left of it afterwards."""
    draft = folder / f".{token_hex(4)}.part"
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        for leftover in (draft, journal_of(draft)):
            with suppress(OSError):
                leftover.unlink()


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to undo a write to this file."""
    return Path(f"{path}-journal")


def try_making_a_file(folder: Path) -> None:
    """Raise the `OSError` that stops a file from being made in a folder, if one does."""
    with _draft_in(folder):
        pass


def sync_folder(folder: Path) -> None:
    """Flush a folder's list of names to the drive, so that a power cut does not undo a move."""
    with suppress(OSError):  # Windows, and some file systems, have no way to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def move_unless_taken(source: Path, path: Path) -> None:
    """Give a file a name that no other has. It ends with one name or the other, never both."""
    if _linked(source, path):
        try:
            source.unlink()
        except OSError:
            path.unlink()
            raise
    elif path.exists():
        raise Refusal("name-taken", f"There is already a {shown(path.name)}.")
    else:
        source.rename(path)


def _linked(source: Path, path: Path) -> bool:
    """Try to give a file a second name, and return whether that worked.

    Windows needs no link, since its rename never overwrites, and cannot unlink an open file.
    """
    if sys.platform != "win32":
        with suppress(OSError):  # The name is taken, or the file system has no links.
            path.hardlink_to(source)
            return True
    return False
