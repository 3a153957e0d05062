"""The saves folder, and how campaigns' names become file names."""

import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

from horsegame.content.assets import INSTALLED, ROOT
from horsegame.content.text import shown
from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.stable.roster import tidy_name
from horsegame.store.save import Save, move_unless_taken, publish

SUFFIX = ".sqlite"
LONGEST = 40
UNSAFE = re.compile(r'[%/\\:*?"<>|]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)).', re.I)


def checked_name(name: str, of: str) -> str:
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
    folded = {name.casefold() for name in taken}
    tries = (f"{wanted[: LONGEST - 5]} {n}" if n > 1 else wanted for n in range(1, len(taken) + 2))
    return next(name for name in tries if name.casefold() not in folded)


class Folder:
    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        given = path or os.environ.get("HORSEGAME_SAVES")
        if given:
            self.path = Path(given).expanduser()
        elif not INSTALLED:
            self.path = ROOT / "saves"
        else:
            self.path = user_data_path("horsegame", appauthor=False)

    def files(self) -> dict[str, Path]:
        """Each campaign's file by name, the latest played first."""
        try:
            found = [
                path for path in self.path.iterdir() if path.suffix == SUFFIX and path.is_file()
            ]
            found.sort(key=lambda path: -path.stat().st_mtime_ns)
        except FileNotFoundError:
            return {}
        except OSError as error:
            reason = f"Cannot use {shown(self.path, 200)} for saves: {error.strerror}."
            raise Refusal("bad-folder", reason) from None
        return {name_of(path): path for path in found}

    def house_rules(self) -> list[Path]:
        """The player's TOML files. `files` is the one to complain of a folder that is no good."""
        with suppress(OSError):
            return sorted(path for path in self.path.iterdir() if path.suffix.lower() == ".toml")
        return []

    def spare_path(self, stem: str, suffix: str) -> Path:
        """A file name in this folder that is not taken."""
        taken = [path.stem for path in self.path.glob(f"*{suffix}")]
        return self.path / (unused(UNSAFE.sub("-", stem), taken) + suffix)

    def find(self, name: str) -> Path:
        files, name = self.files(), tidy_name(name)
        alike = [path for known, path in files.items() if known.casefold() == name.casefold()]
        if not alike:
            reason = f"There is no campaign called '{shown(name)}' in {shown(self.path, 200)}."
            raise Refusal("no-such-campaign", reason)
        return files.get(name, alike[0])

    def new_path(self, name: str, besides: Path | None = None) -> Path:
        name = checked_name(name, "campaign")
        try:
            os.fsencode(name)
        except UnicodeEncodeError as error:
            reason = f"A file's name here is {error.encoding}, which cannot spell '{name}'."
            raise Refusal("bad-name", reason) from None
        for known, path in self.files().items():
            if known.casefold() == name.casefold() and path != besides:
                raise Refusal("name-taken", f"There is already a campaign called '{known}'.")
        return self.path / (UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name) + SUFFIX)

    def rename(self, name: str, new: str) -> None:
        source = self.find(name)
        path = self.new_path(new, besides=source)
        # Opening settles a write that was cut off, whose journal would not follow the file.
        Save(source).db.close()
        try:
            if path.name.casefold() == source.name.casefold():
                source.rename(path)
            else:
                move_unless_taken(source, path)
        except OSError as error:
            raise Refusal("cannot-save", f"Cannot rename '{name}': {error.strerror}.") from None

    def copy(self, name: str, new: str) -> None:
        def fill(draft: Path) -> None:
            with closing(sqlite3.connect(draft)) as copy:
                db.connection.backup(copy)

        with closing(Save(self.find(name)).db) as db:
            publish(self.new_path(new), fill)

    def delete(self, name: str) -> None:
        path = self.find(name)
        try:
            path.unlink()
            Path(f"{path}-journal").unlink(missing_ok=True)
        except OSError as error:
            raise Refusal("cannot-save", f"Cannot delete '{name}': {error.strerror}.") from None


def name_of(path: Path) -> str:
    return shown(tidy_name(unquote(path.stem)), 255)
