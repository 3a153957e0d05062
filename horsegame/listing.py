"""Where the saves folder is and which campaigns it holds, known without opening any.

It needs none of the store, so the title can be shown before that has been imported.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from platformdirs import user_data_path

from horsegame.content.assets import INSTALLED, ROOT
from horsegame.content.text import shown
from horsegame.engine.model.names import look_of, tidy_name
from horsegame.engine.model.refusal import Refusal

SUFFIX = ".sqlite"
DEVICES = r"con|conin\$|conout\$|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]"
"""Names that Windows reserves, whatever spaces or suffix may follow them."""
UNSAFE = re.compile(
    rf"""
    [%/\\:*?"<>|]                    # what some file system forbids, and the escape itself
    | ^\. | \.$                      # a dot that would hide the file, or be dropped
    | ^(?=(?:{DEVICES})[ ]*(?:\.|$)).  # the first letter of a device's name
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Listing:
    """A saves folder, and the names of the campaigns in it."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        given = path or os.environ.get("HORSEGAME_SAVES")
        if given:
            self.path = Path(os.path.expanduser(Path(given)))  # noqa: PTH111 (Path's can raise)
        elif not INSTALLED:
            self.path = ROOT / "saves"
        else:
            self.path = user_data_path("horsegame", appauthor=False)

    def files(self) -> dict[str, Path]:
        """Each campaign's file by name, the latest played first."""
        played = {}
        try:
            for path in self.path.iterdir():
                with suppress(OSError):  # Gone since it was listed, or a link to nowhere.
                    if path.name.lower().endswith(SUFFIX) and path.is_file():
                        played[path] = path.stat().st_mtime_ns
        except FileNotFoundError:
            return {}
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else "that is not a path"
            reason = f"Cannot use {shown(self.path, 200)} for saves: {why}."
            raise Refusal("bad-folder", reason) from None
        names = _told_apart(played)
        return {names[path]: path for path in sorted(played, key=lambda path: -played[path])}


def file_name(name: str) -> str:
    """The name of a campaign's file, with whatever is unsafe in one percent-encoded."""
    return UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name) + SUFFIX


def name_as_written(path: Path) -> str:
    """The name that a file's own spells, which may look blank."""
    return shown(tidy_name(unquote(path.name[: -len(SUFFIX)])), 255)


def name_of(path: Path) -> str:
    """The name of the campaign in a file. One that would look blank is spelt out."""
    name = name_as_written(path)
    if look_of(name):
        return name
    return quote(name) or "unnamed"


def _told_apart(paths: Iterable[Path]) -> dict[Path, str]:
    """Each file's name, numbered where it looks like another's, whichever was played last."""
    names = {path: name_of(path) for path in paths}
    alike: dict[str, list[Path]] = {}
    for path, name in names.items():
        alike.setdefault(look_of(name), []).append(path)
    for group in alike.values():
        if len(group) == 1:
            continue
        # The plainest keeps the name. Names that differ in case can be told apart as they are.
        group.sort(key=lambda p: (not names[p].isascii(), p.name != file_name(names[p]), p.name))
        kept = [names[group[0]]]
        numbers = count(2)
        for path in group[1:]:
            name = names[path]
            if name not in kept and name.casefold() == kept[0].casefold():
                kept.append(name)
            else:
                tries = (f"{name} ({n})" for n in numbers)
                names[path] = next(each for each in tries if look_of(each) not in alike)
    return names
