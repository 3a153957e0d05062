"""Text files as people really save them."""

import codecs
import os
import re
from pathlib import Path

from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shown(value: object, room: int = 60) -> str:
    """Something from a file, made safe and short enough to quote in a message."""
    text = "".join(letter if printable(letter) else "?" for letter in str(value)[: room + 1])
    return text if len(text) <= room else text[:room] + "…"


def typed_path(text: str | Path) -> Path:
    """A path as it is typed, or dragged into a terminal with quotes around it."""
    text = str(text).strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on an unknown user)


def read_text(path: Path, most_bytes: int) -> str:
    """A file's text with plain newlines, whatever encoding an editor left it in."""
    name = shown(path.name or path)
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal("bad-file", f"Cannot read {shown(path, 200)}: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise Refusal("too-big", f"{name} is over the limit of {most_bytes // 2**20} MB.")
    try:
        text = _decode(raw)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal("bad-file", f"{name} is not a text file, or has been cut short.")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    # Pasted from a chat or a web page, fence and all. The lines stay, to keep their numbers.
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    if not text.strip():
        raise Refusal("bad-file", f"{name} is empty.")
    return text


def _decode(raw: bytes) -> str:
    for mark, encoding in MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if raw[:2].count(0) == 1:
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252")
