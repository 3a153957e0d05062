"""Help for the screen beneath: what it is for, and its keys."""

from inspect import getmodule

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from horsegame.ui.help.actions import Action, page_actions
from horsegame.ui.help.templates import fill_in
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import Page, back_button


def _summary_of(kind: type[Page]) -> str:
    """Return the first line of a page's docstring, or else of its module's."""
    docstring = kind.__doc__ or getmodule(kind).__doc__ or ""
    return docstring.partition("\n")[0]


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
        self.subject = page
        self._open_rulebook = f"app.rulebook({page.ABOUT.topic!r})"
        # The rulebook comes first, so that a stray Enter does not run the week.
        book = Action("r", "The rulebook", self._open_rulebook, "in full, and searchable")
        self.actions = [book, *page_actions(page)]

    def body(self) -> ComposeResult:
        about = self.subject.ABOUT
        title = f"How to play: {about.title}" if about.title else "How to play"
        text = " ".join(fill_in(about.text, self.host.rules))
        yield self.heading(title, text or _summary_of(type(self.subject)))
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
