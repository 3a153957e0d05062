"""The dialog with the rest of the title's choices."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.menu import EXTRAS, options_for
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import Page, back_button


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
