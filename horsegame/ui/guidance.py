"""What a screen declares about itself, for its help and the palette."""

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


@dataclass(frozen=True)
class NamedBinding(Binding):
    """A key that help and the palette call by another name than the footer does."""

    name: str = ""
