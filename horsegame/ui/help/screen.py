"""Help for the screen beneath: what it is for, and its keys."""

from inspect import getmodule

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from horsegame.ui.help.actions import Action, page_actions
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import Page, back_button


class HelpScreen(Dialog):
    IS_HELP = True
    BINDINGS = [
        Binding("r", "rulebook", "rulebook", show=False),
        Binding("s", "app.settings", "settings", show=False),
        Binding("ctrl+p", "app.command_palette", "all commands"),
        Binding("escape,q,question_mark", "back", "back"),
    ]

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.subject, self._entry = page, load_guide("help").get(type(page).__name__, {})
        self._open_rulebook = f"app.rulebook({self._entry.get('topic', '')!r})"
        # The rulebook comes first, so that a stray Enter does not run the week.
        book = Action("r", "The rulebook", self._open_rulebook, "in full, and searchable")
        self.actions = [book, *page_actions(page)]

    def body(self) -> ComposeResult:
        kind, title = type(self.subject), self._entry.get("title")
        text = " ".join(fill_in(self._entry.get("text", ""), self.host.rules))
        docstring = (kind.__doc__ or getmodule(kind).__doc__ or "").partition("\n")[0]
        yield self.heading("How to play" + (f": {title}" if title else ""), text or docstring)
        yield OptionList(*(each.line() for each in self.actions), compact=True, id="actions")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Rulebook", "rulebook")
        yield ActionButton("Settings", "app.settings")
        yield back_button(main=True)

    async def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss()
            await self.app.run_action(self.actions[chosen.option_index].action, self.subject)

    async def action_rulebook(self) -> None:
        await self.app.run_action(self._open_rulebook)
