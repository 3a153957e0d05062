"""Text files as people really save them."""

import os
import re
from pathlib import Path

from charset_normalizer import from_bytes

from horsegame.engine.model.limits import printable
from horsegame.engine.model.refusal import Refusal

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def shown(value: object, room: int = 60) -> str:
    """Something from a file, made safe and short enough to quote in a message."""
    text = "".join(letter if printable(letter) else "?" for letter in str(value)[: room + 1])
    return text if len(text) <= room else text[:room] + "…"


def typed_path(text: str | Path) -> Path:
    """A path as it is typed, or as a terminal quotes or escapes one that is dragged in."""
    text = str(text).strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    elif os.sep != "\\" and not os.path.exists(text):  # noqa: PTH110 (Path's can raise)
        text = re.sub(r"\\(\W)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on an unknown user)


def read_text(path: Path, most_bytes: int) -> str:
    """A file's text with plain newlines, from any of the ENCODINGS."""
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
    # With next to no sample to judge, the first encoding that fits is taken. Judged in full,
    # a short UTF-8 file with a few symbols in it is often taken for Windows-1252.
    found = from_bytes(
        raw, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=99, preemptive_behaviour=False
    ).best()
    if found is None or "\0" in (text := str(found)):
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
