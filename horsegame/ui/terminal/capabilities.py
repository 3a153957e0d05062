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
    """The output's encoding, which limits what can be written at all."""


def has_terminal() -> bool:
    streams = [sys.stdin, sys.stdout]
    if sys.platform != "win32":
        streams.append(sys.stderr)  # Which is where Textual draws.
    return all(stream and stream.isatty() for stream in streams)


def in_browser() -> bool:
    """Whether `horsegame serve` started the game, and speaks to it through pipes."""
    return os.environ.get("TEXTUAL_DRIVER", "").endswith(":WebDriver")


def correct_environment() -> None:
    """Put right what would mislead Textual about the terminal. It must not be imported yet."""
    if in_browser():
        return
    # Textual would take these for the window's size, however the window then changed.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    # A bare TERM=xterm or screen claims sixteen colours, but has had 256 for decades.
    full_colour = os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
    if not (full_colour or sys.platform == "win32" or _has_sixteen_colours()):
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "256")


def _has_sixteen_colours() -> bool:
    """Whether TERM names a terminal that really has no more."""
    term = os.environ.get("TERM", "")
    return term.startswith(SIXTEEN_COLOUR_TERMS) or term.endswith("-16color")


def detect_capabilities(colour_system: str | None) -> Capabilities:
    """Work out what can be shown. `colour_system` is what Rich made of the environment."""
    colours = _colours(colour_system)
    if in_browser():
        return Capabilities(colours)
    encoding = codecs.lookup(getattr(sys.__stderr__, "encoding", None) or "ascii").name
    return Capabilities(colours, encoding == "utf-8" and _locale_allows_utf8(), encoding)


def _colours(colour_system: str | None) -> Colours:
    if os.environ.get("NO_COLOR"):
        return "none"
    if in_browser() or colour_system == "truecolor" or sys.platform == "win32":
        return "all"
    if colour_system != "256" and _has_sixteen_colours():
        return "none"
    return "256"


def _locale_allows_utf8() -> bool:
    """Whether the locale promises UTF-8. With none, as in most containers, it is taken to."""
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
