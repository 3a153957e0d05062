"""Modal dialogs: a choice from a list, a confirmation, and a line of text."""

from collections.abc import Callable

from attrs import frozen
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.saves_folder import write_report
from horsegame.ui.host import Host
from horsegame.ui.text_style import BAD, DIM, TITLE, stacked
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import TextView


class Dialog(Page, ModalScreen[None]):
    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield from super().compose()

    def heading(self, title: str, text: Text | str = "") -> TextView:
        body = [Text(title, TITLE), *([text] if text else [])]
        return TextView(lambda _: stacked(*body), id="question")


@frozen
class Answer:
    label: Text | str
    then: Callable[[], object] | None = None
    detail: Text | str = ""
    closed: str | None = None


class Ask(Dialog):
    """A choice of answers. One that is closed says why, and cannot be chosen."""

    BINDINGS = [Binding("enter", "choose", "choose"), Binding("escape", "back", "cancel")]

    def __init__(self, title: str, text: Text | str, *answers: Answer) -> None:
        super().__init__()
        self._question, self._answers = (title, text), answers
        widest = max(Text.assemble(answer.label).cell_len for answer in answers)
        self.menu = Menu(Column(width=min(widest + 1, 60)), Column(), one_click=True)

    def body(self) -> ComposeResult:
        yield self.heading(*self._question)
        yield self.menu

    def update(self) -> None:
        self.menu.fill([_item(answer) for answer in self._answers])

    def action_choose(self) -> None:
        answer: Answer = self.menu.value
        if answer.closed:
            raise Refusal("closed", answer.closed)
        if self.is_active:
            self.dismiss()
            if answer.then:
                answer.then()


def _item(answer: Answer) -> Item:
    detail = answer.closed or Text.assemble(answer.detail, style=DIM)
    return Item([answer.label, detail], answer, bool(answer.closed))


def confirm(title: str, text: str, yes: str, then: Callable[[], object]) -> Ask:
    """The cursor starts on no."""
    return Ask(title, text, Answer("No, leave it"), Answer(Text(yes, BAD), then))


class AskText(Dialog):
    """Stays open, with what was typed, until `accept` stops refusing it."""

    BINDINGS = [
        Binding("enter", "choose", "accept", priority=True),
        Binding("escape", "back", "cancel"),
    ]

    def __init__(self, title: str, value: str, accept: Callable[[str], object]) -> None:
        super().__init__()
        self._title, self._accept, self._problem = title, accept, ""
        self._input = Input(value, compact=True)

    def body(self) -> ComposeResult:
        yield self.heading(self._title)
        yield self._input
        yield TextView(lambda _: Text(self._problem, BAD))

    def action_choose(self) -> None:
        try:
            self._accept(self._input.value)
        except Refusal as refusal:
            if refusal.code == "stale":
                self.action_back()
                raise
            self._problem = refusal.reason
            self.redraw()
        else:
            self.action_back()


def save_as_dialog(host: Host, stem: str, suffix: str, text: str) -> AskText:
    def save(typed: str) -> None:
        host.toast(f"Saved as {shown(write_report(typed, text), 200)}.")

    return AskText("Save as", str(host.folder.spare_path(stem, suffix)), save)
