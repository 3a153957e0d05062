"""What the terminal can show, as far as the environment says."""

import codecs
import locale
import os
import sys
from typing import Literal

from attrs import frozen

Colours = Literal["all", "256", "none"]
SIXTEEN_COLOUR_TERMS = ("linux", "vt", "ansi", "cons", "sun")


@frozen
class Capabilities:
    colours: Colours = "all"
    unicode: bool = True
    """Whether the locale promises box drawing and half blocks."""
    encoding: str = "utf-8"
    """What can be written at all."""


def has_terminal() -> bool:
    # Textual draws on stderr, except on Windows.
    streams = (sys.stdin, sys.stdout, sys.stdout if sys.platform == "win32" else sys.stderr)
    return all(stream and stream.isatty() for stream in streams)


def in_browser() -> bool:
    """Whether `textual serve` started the game, and speaks to it through pipes."""
    return os.environ.get("TEXTUAL_DRIVER", "").endswith(":WebDriver")


def detect_capabilities(colour_system: str | None) -> Capabilities:
    """`colour_system` is what Rich made of the environment."""
    if in_browser():
        return Capabilities("none" if os.environ.get("NO_COLOR") else "all")
    colours: Colours = "all" if colour_system == "truecolor" or sys.platform == "win32" else "256"
    # A bare TERM=xterm claims sixteen colours, but whatever sets it has had 256 for decades.
    few = colours == "256" and colour_system != "256"
    if os.environ.get("NO_COLOR") or (
        few and os.environ.get("TERM", "").startswith(SIXTEEN_COLOUR_TERMS)
    ):
        colours = "none"
    encoding = codecs.lookup(getattr(sys.__stderr__, "encoding", None) or "ascii").name
    return Capabilities(colours, encoding == "utf-8" and _locale_allows_utf8(), encoding)


def _locale_allows_utf8() -> bool:
    """With no locale to go by, as in most containers, a terminal gets the benefit of the doubt."""
    named = {name: os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")}
    if sys.flags.utf8_mode and named["LC_CTYPE"] in ("C.UTF-8", "C.utf8", "UTF-8"):
        del named["LC_CTYPE"]  # Python's own doing, when it finds the C locale.
    name = next(filter(None, named.values()), "utf8")
    if sys.platform == "win32" or "utf8" in name.lower().replace("-", ""):
        return True
    if "." in name or name in ("C", "POSIX"):
        return False
    # Only the system knows what en_IN means. It answers ASCII for a locale that it lacks.
    return codecs.lookup(locale.getencoding()).name in ("utf-8", "ascii")
