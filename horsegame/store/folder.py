"""The saves folder: checking a campaign's name, and finding, copying and deleting its file."""

import os
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from horsegame.content.text import shown
from horsegame.engine.model.limits import printable
from horsegame.engine.model.names import look_of, tidy_name
from horsegame.engine.model.refusal import Refusal
from horsegame.listing import UNSAFE, Listing, file_name, name_as_written
from horsegame.store.diagnosis import why_too_long
from horsegame.store.new_file import new_database
from horsegame.store.save import Save
from horsegame.store.whole_file import journal_of, move_unless_taken, sync_folder

LONGEST = 40


def checked_name(name: str, of: str) -> str:
    """Tidy and check the name of something new, which must also be one that can be seen."""
    name = checked_text(name, of)
    if not look_of(name):
        raise Refusal("bad-name", f"A {of} needs a name that can be seen.")
    return name


def checked_text(name: str, of: str) -> str:
    """Tidy a name, and refuse it if it is empty, too long or unsafe to print."""
    name = tidy_name(name)
    if not name:
        raise Refusal("bad-name", f"A {of} needs a name.")
    if len(name) > LONGEST:
        raise Refusal("bad-name", f"A {of}'s name may have {LONGEST} letters at most.")
    if not printable(name):
        raise Refusal("bad-name", f"A {of}'s name cannot hold control characters.")
    return name


def unused(wanted: str, taken: list[str]) -> str:
    """The name, or the name with the first number that makes it new."""
    folded = set(map(look_of, taken))
    if look_of(wanted) not in folded:
        return wanted
    tries = (f"{wanted[: LONGEST - 5]} {n}" for n in count(2))
    return next(name for name in tries if look_of(name) not in folded)


class Folder(Listing):
    """The campaigns' files, by name: finding, naming, copying and deleting them."""

    def house_rules(self) -> list[Path]:
        """The player's TOML files, or none if the folder cannot be read, which `files` reports."""
        with suppress(OSError):
            return sorted(path for path in self.path.iterdir() if path.suffix.lower() == ".toml")
        return []

    def spare_path(self, stem: str, suffix: str) -> Path:
        """A file name in this folder that is not taken."""
        taken = [path.stem for path in self.path.glob(f"*{suffix}")]
        return self.path / (unused(UNSAFE.sub("-", stem), taken) + suffix)

    def _listed(self, name: str) -> tuple[str, Path]:
        """A campaign's listed name and its file, by the closest match to the name given."""
        files = self.files()
        name = tidy_name(name)
        if name in files:
            return name, files[name]
        for key in (str, str.casefold, look_of):
            for known, path in sorted(files.items()):
                if key(name) and key(name) in (key(known), key(name_as_written(path))):
                    return known, path
        reason = f"There is no campaign called '{shown(name)}' in {shown(self.path, 200)}."
        raise Refusal("no-such-campaign", reason)

    def find(self, name: str) -> Path:
        return self._listed(name)[1]

    def read(self, name: str) -> Save:
        known, path = self._listed(name)
        return Save(path, known)

    def new_path(self, name: str, besides: Path | None = None) -> Path:
        """The file for a new campaign. Its name must be unlike that of any file but `besides`."""
        name = checked_name(name, "campaign")
        try:
            os.fsencode(name)
        except UnicodeEncodeError as error:
            reason = f"A file's name here is {error.encoding}, which cannot spell '{name}'."
            raise Refusal("bad-name", reason) from None
        for known, path in self.files().items():
            if look_of(known) == look_of(name) and path != besides:
                raise Refusal("name-taken", f"There is already a campaign called '{known}'.")
        path = self.path / file_name(name)
        if too_long := why_too_long(path):
            raise Refusal("cannot-save", f"Cannot save {shown(path.name)}: {too_long}.")
        return path

    def rename(self, name: str, new: str) -> None:
        source = self.find(name)
        path = self.new_path(new, besides=source)
        # Opening settles a write that was cut off, whose journal would not follow the file.
        Save(source).close()
        try:
            if path.exists() and path.samefile(source):  # Only its case is changing.
                source.rename(path)
            else:
                move_unless_taken(source, path)
        except OSError as error:
            raise Refusal("cannot-save", f"Cannot rename '{name}': {error.strerror}.") from None
        sync_folder(self.path)

    def copy(self, name: str, new: str) -> None:
        with closing(self.read(name)) as save, new_database(self.new_path(new)) as copy:
            copy.copy_from(save.db)

    def delete(self, name: str) -> None:
        path = self.find(name)
        try:
            path.unlink()
            journal_of(path).unlink(missing_ok=True)
        except OSError as error:
            raise Refusal("cannot-save", f"Cannot delete '{name}': {error.strerror}.") from None
