"""The title's choices."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text
from textual.binding import Binding
from textual.widgets.option_list import Option

from horsegame.ui.text_style import DIM, TITLE


class Choice(NamedTuple):
    key: str
    action: str
    """One of the title screen's."""
    name: str
    detail: str

    @property
    def binding(self) -> Binding:
        return Binding(self.key, self.action, self.name.lower(), show=False, tooltip=self.detail)


CONTINUE = Choice("c", "resume", "Continue", "the campaign last played")
NEW = Choice("n", "new", "New campaign", "a horse, and a year to make good")
LOAD = Choice("l", "load", "Load", "open, rename, copy or delete")
RACE = Choice("r", "race", "Quick race", "borrow a horse; nothing at stake")
DAILY = Choice("d", "daily", "Race of the day", "the same for everybody; three minutes")
EXAMPLE = Choice("e", "example", "Example campaign", "look round somebody else's stable")
MORE = Choice("m", "extras", "Extras", "trophies, the Lab, and other ways to play")
EXTRAS = (
    Choice("i", "trial", "The trial", "how to ride, in five rounds"),
    Choice("o", "options", "Custom campaign", "choose its name, its seed and its rules"),
    RACE,
    Choice("x", "explore", "Quick outing", "explore a ruin; nothing at stake"),
    Choice("t", "table", "At the table", "a race for several, or any fight"),
    EXAMPLE,
    Choice("a", "cabinet", "Trophy cabinet", "the ladder, feats and old champions"),
    Choice("h", "hall", "Hall of fame", "your finished runs, best first"),
    Choice("b", "lab", "The Lab", "try anything ten thousand times"),
)


def options_for(choices: Iterable[Choice]) -> list[Option]:
    """Return a menu's lines, each with its action for an id."""
    return [
        Option(Text.assemble((key, TITLE), f" {name:<18}", (detail, DIM)), action)
        for key, action, name, detail in choices
    ]
