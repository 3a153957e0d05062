"""Help for the screen beneath: what it is for, and its keys."""

from inspect import getmodule

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from horsegame.ui.guide.offers import Offer
from horsegame.ui.guide.palette import OfferDialog
from horsegame.ui.guide.templates import filled, guide


class HelpScreen(OfferDialog):
    BINDINGS = [
        Binding("r", "rulebook", "rulebook"),
        Binding("s", "app.settings", "settings"),
        Binding("ctrl+p", "app.palette", "all commands"),
        Binding("escape,q,question_mark", "back", "back"),
    ]

    @property
    def _entry(self) -> dict[str, str]:
        entry: dict[str, str] = guide("help").get(type(self.subject).__name__, {})
        return entry

    @property
    def _topic(self) -> str:
        return self._entry.get("topic", "")

    def compose(self) -> ComposeResult:
        kind, title = type(self.subject), self._entry.get("title")
        text = " ".join(filled(self._entry.get("text", ""), self.game.rules))
        docstring = (kind.__doc__ or getmodule(kind).__doc__ or "").partition("\n")[0]
        with Vertical(id="dialog"):
            yield self.heading("How to play" + (f": {title}" if title else ""), text or docstring)
            yield self.menu
            yield self.key_bar()

    def update(self) -> None:
        # The rulebook comes first, so that a stray Enter does not run the week.
        book = Offer(
            "r", "The rulebook", f"app.rulebook({self._topic!r})", "in full, and searchable"
        )
        self.menu.fill([offer.item() for offer in (book, *self.offers)])

    def action_rulebook(self) -> None:
        self.game.action_rulebook(self._topic)
