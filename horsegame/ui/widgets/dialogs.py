"""Modal dialogs: a choice of answers, a confirmation, and a line of text."""

from collections.abc import Callable

from attrs import frozen
from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input

from horsegame.content.errors import ContentError
from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal
from horsegame.saves_folder import write_report
from horsegame.ui.guidance import Help
from horsegame.ui.host import Host
from horsegame.ui.text_style import DIM, TITLE, stacked
from horsegame.ui.widgets.backdrop import Backdrop
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.fields import FORM_KEYS, Form
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.problem import ProblemView
from horsegame.ui.widgets.tracking import tracked

WIDEST_ANSWER = 58


class Dialog(Page, ModalScreen[None]):
    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield from super().compose()

    def render(self) -> RenderableType:
        behind = super().render()
        if isinstance(behind, BackgroundScreen):
            return Backdrop(behind.screen, behind.color)
        return behind

    def heading(self, title: str, text: Text | str = "") -> TextView:
        body: list[Text | str] = [Text(title, TITLE)]
        if text:
            body.append(text)
        return TextView(lambda _: stacked(*body), id="question")


@frozen
class Answer:
    label: Text | str
    """The words on its button, which include the whole cost if there is one."""
    then: Callable[[], object] | None = None
    detail: Text | str = ""
    closed: str | None = None


class AnswerButton(Button):
    def __init__(self, answer: Answer, width: int) -> None:
        label = Content(Text.assemble(answer.label).plain)
        super().__init__(label, compact=True, classes="-closed" if answer.closed else "")
        self.answer = answer
        self.styles.width = width
        self.active_effect_duration = 0


class Ask(Dialog):
    """A question with a button for each answer. A closed one says why, and cannot be chosen."""

    ABOUT = Help(
        text="Choose with ↑ ↓ and enter, or click. An answer that is closed says why.",
    )
    BINDINGS = [
        Binding("escape", "back", "cancel"),
        Binding("down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
    ]

    def __init__(self, title: str, text: Text | str, *answers: Answer) -> None:
        super().__init__()
        self._question = title, text
        self._answers = answers

    def body(self) -> ComposeResult:
        widest = max(Text.assemble(answer.label).cell_len for answer in self._answers)
        yield self.heading(*self._question)
        with Form(id="answers"):
            for answer in self._answers:
                button = AnswerButton(answer, min(widest, WIDEST_ANSWER) + 3)
                detail = Text.assemble(answer.closed or answer.detail, style=DIM)
                yield Horizontal(button, TextView(lambda _, detail=detail: detail))  # type: ignore[misc]

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")

    def action_step(self, by: int) -> None:
        buttons = list(self.query(AnswerButton))
        wanted = 0
        if isinstance(self.focused, AnswerButton):
            wanted = buttons.index(self.focused) + by
        self.set_focus(buttons[max(0, min(wanted, len(buttons) - 1))])

    async def on_button_pressed(self, press: Button.Pressed) -> None:
        if isinstance(press.button, AnswerButton) and self.is_active:
            with self.host.showing_refusals():
                self._give(press.button.answer)

    def _give(self, answer: Answer) -> None:
        if answer.closed:
            raise Refusal("closed", answer.closed)
        self.dismiss()
        if answer.then:
            answer.then()


def confirm(title: str, text: str, yes: str, then: Callable[[], object]) -> Ask:
    """Make a dialog that asks yes or no, with the cursor on no."""
    return Ask(title, text, Answer("No, leave it"), Answer(yes, then))


class AskText(Dialog):
    """Asks for a line of text. It stays open, with what was typed, while `accept` refuses it."""

    ABOUT = Help(
        text="Type, and press enter. If it will not do, you are told why and nothing is lost.",
    )
    BINDINGS = [
        Binding("enter", "choose", "accept", priority=True),
        Binding("escape", "back", "cancel"),
    ]

    _problem = tracked("")

    def __init__(self, title: str, value: str, accept: Callable[[str], object]) -> None:
        super().__init__()
        self._title = title
        self._accept = accept
        self._input = Input(value, compact=True)

    def body(self) -> ComposeResult:
        yield self.heading(self._title)
        yield self._input
        yield ProblemView(lambda: self._problem or " ")

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")
        yield ActionButton("OK", "choose", main=True)

    def action_choose(self) -> None:
        try:
            self._accept(self._input.value)
        except Refusal as refusal:
            if refusal.code == "stale":
                self.action_back()
                raise
            self._problem = refusal.reason
        else:
            self.action_back()


class FormDialog(Dialog):
    """A form with one main button. It stays open, and says why, until `submit` stops refusing."""

    BINDINGS = [
        Binding("enter", "choose", "accept", priority=True),
        Binding("escape", "back", "cancel"),
        *FORM_KEYS,
    ]

    _problem = tracked("")

    def __init__(self, title: str, main: str, *fields: Widget) -> None:
        super().__init__()
        self._title = title
        self._main = main
        self._fields = fields

    def body(self) -> ComposeResult:
        yield self.heading(self._title)
        yield Form(*self._fields)
        yield ProblemView(lambda: self._problem or " ")

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")
        yield ActionButton(self._main, "choose", main=True)

    def submit(self) -> None:
        raise NotImplementedError

    def action_choose(self) -> None:
        try:
            self.submit()
        except (Refusal, ContentError) as error:
            self._problem = str(error)
        else:
            self.action_back()


def save_as_dialog(host: Host, stem: str, suffix: str, text: str) -> AskText:
    def save(typed: str) -> None:
        host.toast(f"Saved as {shown(write_report(typed, text), 200)}.")

    return AskText("Save as", str(host.folder.spare_path(stem, suffix)), save)
