"""What a screen declares about itself, for its help, its hints and the palette."""

from collections.abc import Collection
from dataclasses import dataclass

from attrs import frozen
from textual.binding import Binding


@frozen
class Help:
    """What `?` says about a screen, above the list of its keys."""

    title: str = ""
    topic: str = ""
    """The page at which the rulebook opens."""
    text: str = ""
    """A template over the rules; see `help/templates.py`. Without one, the docstring is shown."""


@frozen
class Hint:
    """A line of advice for a first run, which stays on its screen until it has been followed."""

    id: str
    """Its name in the settings file, which must therefore never change."""
    text: str
    """A template over the rules, of 70 cells at most. [Keys] are shown in bold."""
    until: Collection[str]
    """The actions that follow it."""
    after: str = ""
    """The hint, on any screen, that must be followed before this one is shown."""


@dataclass(frozen=True)
class NamedBinding(Binding):
    """A key that help and the palette call by another name than the footer does."""

    name: str = ""
