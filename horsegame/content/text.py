"""Text files as people really save them."""

import os
import re
from contextlib import suppress
from pathlib import Path

from horsegame.content.assets import EXAMPLE, asset
from horsegame.content.confinement import within_reach
from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]
# Cyrillic and Greek are likely only in a file with a run of their letters. Offered for every
# file, they turn about one short Western name in ten into nonsense, such as "Cafй".
OTHER_ALPHABETS = ["cp1251", "cp1253"]
_RUN_OF_OTHER_LETTERS = re.compile(rb"[\xc0-\xff]{4}")


def shown(value: object, room: int = 60) -> str:
    """Return a value as text that is safe and short enough to quote in a message."""
    text = "".join(letter if printable(letter) else "?" for letter in str(value)[: room + 1])
    if len(text) > room:
        return text[:room] + "…"
    return text


def typed_path(text: str | Path) -> Path:
    """Return the path that was typed, without the quotes or escapes of one dragged in.

    In a browser it is looked for in the saves folder, and refused if it leads out.
    """
    text = str(text).strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    elif os.sep != "\\" and not _names_a_file(text):
        text = re.sub(r"\\(\W)", r"\1", text)
    return within_reach(text)


def _names_a_file(text: str) -> bool:
    with suppress(Refusal):
        return os.path.exists(within_reach(text))  # noqa: PTH110 (Path's can raise)
    return False


def read_text(path: Path, most_bytes: int) -> str:
    """Return a file's text with plain newlines, or refuse the file with the cause."""
    if not _is_shipped(path):
        path = within_reach(path)
    name = shown(path.name or path)
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal("bad-file", f"Cannot read {shown(path, 200)}: {error.strerror}.") from None
    except ValueError:
        raise Refusal("bad-file", f"Cannot read {shown(path, 200)}: that is not a path.") from None
    if len(raw) > most_bytes:
        raise Refusal("too-big", f"{name} is over the limit of {most_bytes // 2**20} MB.")
    text = _decode(raw)
    if text is None or "\0" in text:
        raise Refusal(
            "bad-file", f"{name} is not a text file, or has been cut short. Save it as UTF-8."
        )
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    # Pasted from a chat or a web page, fence and all. The lines stay, to keep their numbers.
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    if not text.strip():
        raise Refusal("bad-file", f"{name} is empty.")
    return text


def _is_shipped(path: Path) -> bool:
    """Whether a path names one of the game's own files, and not a player's."""
    return path == EXAMPLE or (path.is_relative_to(asset("")) and ".." not in path.parts)


def _decode(raw: bytes) -> str | None:
    """Return the bytes as text, or None if they are in none of the likely encodings."""
    import chardet  # It is slow to import, and most games read no player's file.

    likely = ENCODINGS
    if _RUN_OF_OTHER_LETTERS.search(raw):
        likely = ENCODINGS + OTHER_ALPHABETS
    sample = raw.rstrip(b"\x1a")  # DOS's end-of-file mark makes a short file look binary.
    found = chardet.detect(sample, include_encodings=likely, max_bytes=len(raw) + 1)
    if found["encoding"] is None:
        return None
    try:
        return raw.decode(found["encoding"])
    except UnicodeDecodeError:
        return None
