"""Help for the screen beneath: what it is for, and its keys."""

from inspect import getmodule

from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.ui.help.actions import Action
from horsegame.ui.help.palette import ActionDialog
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.widgets.page import Page


class HelpScreen(ActionDialog):
    BINDINGS = [
        Binding("r", "rulebook", "rulebook"),
        Binding("s", "app.settings", "settings"),
        Binding("ctrl+p", "app.palette", "all commands"),
        Binding("escape,q,question_mark", "back", "back"),
    ]

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._entry: dict[str, str] = load_guide("help").get(type(page).__name__, {})
        self._open_rulebook = f"app.rulebook({self._entry.get('topic', '')!r})"

    def body(self) -> ComposeResult:
        kind, title = type(self.subject), self._entry.get("title")
        text = " ".join(fill_in(self._entry.get("text", ""), self.host.rules))
        docstring = (kind.__doc__ or getmodule(kind).__doc__ or "").partition("\n")[0]
        yield self.heading("How to play" + (f": {title}" if title else ""), text or docstring)
        yield self.menu

    def update(self) -> None:
        # The rulebook comes first, so that a stray Enter does not run the week.
        book = Action("r", "The rulebook", self._open_rulebook, "in full, and searchable")
        self.menu.fill([each.item() for each in (book, *self.actions)])

    async def action_rulebook(self) -> None:
        await self.app.run_action(self._open_rulebook)
