"""Small questions, asked over the screen that needs the answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from horsegame.engine.model.refusal import Refusal
from horsegame.ui import ink
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Words


class Dialog(Page, ModalScreen[None]):
    def heading(self, title: str, text: Text | str = "") -> Words:
        body = [Text(title, ink.TITLE), *([text] if text else [])]
        return Words(lambda _: ink.lines(*body), id="question")


class Answer(NamedTuple):
    label: Text | str
    then: Callable[[], object] | None = None
    detail: Text | str = ""
    closed: str | None = None


class Ask(Dialog):
    BINDINGS = [Binding("enter", "choose", "choose"), Binding("escape", "back", "cancel")]

    def __init__(self, title: str, text: Text | str, *answers: Answer) -> None:
        super().__init__()
        self._question, self._answers = (title, text), answers
        widest = max(Text.assemble(answer.label).cell_len for answer in answers)
        self.menu = Menu(Column(width=min(widest + 1, 60)), Column(), one_click=True)

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self.heading(*self._question)
            yield self.menu
            yield self.key_bar()

    def update(self) -> None:
        self.menu.fill(
            [
                Item(
                    [a.label, a.closed or Text.assemble(a.detail, style=ink.DIM)], a, bool(a.closed)
                )
                for a in self._answers
            ]
        )

    def action_choose(self) -> None:
        answer: Answer = self.menu.value
        if answer.closed:
            raise Refusal("closed", answer.closed)
        if self.is_active:
            self.dismiss()
            if answer.then:
                answer.then()


def confirm(title: str, text: str, yes: str, then: Callable[[], object]) -> Ask:
    """The cursor starts on no."""
    return Ask(title, text, Answer("No, leave it"), Answer(Text(yes, ink.BAD), then))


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

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self.heading(self._title)
            yield self._input
            yield Words(lambda _: Text(self._problem, ink.BAD))
            yield self.key_bar()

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


class Tell(Dialog):
    """A table to read, and nothing to decide."""

    BINDINGS = [Binding("enter,escape,space", "choose", "carry on")]

    def __init__(
        self, title: str, text: Text | str, columns: Sequence[Column], items: Sequence[Item]
    ) -> None:
        super().__init__()
        self._question, self.menu = (title, text), Menu(*columns)
        self.menu.items = items

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self.heading(*self._question)
            yield self.menu
            yield self.key_bar()

    def action_choose(self) -> None:
        self.action_back()
