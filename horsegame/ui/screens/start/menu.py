"""The title's choices, and the dialog that has the rest of them."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, TITLE
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import Page, back_button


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


class ExtrasDialog(Dialog):
    ABOUT = Help(title="the extras", text="Each of these keys also works on the title screen.")
    BINDINGS = [
        Binding("escape", "back", "back"),
        *(
            Binding(each.key, f"open({each.action!r})", each.name.lower(), show=False)
            for each in EXTRAS
        ),
    ]

    def __init__(self, title_screen: Page) -> None:
        super().__init__()
        self._title_screen = title_screen

    def body(self) -> ComposeResult:
        yield self.heading("Extras")
        yield OptionList(*options_for(EXTRAS), compact=True)

    def buttons(self) -> ComposeResult:
        yield back_button()

    async def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        await self.act(f"open({chosen.option_id!r})")

    async def action_open(self, action: str) -> None:
        self.action_back()
        await self._title_screen.act(action)
