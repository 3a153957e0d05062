"""The lines of a form: a labelled `Input`, and a labelled `RadioSet`."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label, RadioButton, RadioSet

from horsegame.engine.model.refusal import Refusal
from horsegame.ui.widgets.tracking import tracked

TYPED_PATH = "…"
"""The option that stands for a file whose path is to be typed."""
Options = Mapping[str, tuple[str, str]]
"""Each value's name, and a few words about it."""
FORM_KEYS = [
    Binding("down", "app.focus_next", "next setting"),
    Binding("up", "app.focus_previous", show=False),
]


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    """A column of fields. The arrows move between them, and it scrolls to keep up."""


class TextField(Horizontal):
    def __init__(self, label: str, value: str = "", hint: str = "", *beside: Widget) -> None:
        self.label = Label(label, markup=False)
        self.input = Input(value, hint, compact=True)
        super().__init__(self.label, self.input, *beside)

    @property
    def value(self) -> str:
        return self.input.value.strip()


class Radio(RadioButton):
    BUTTON_LEFT = BUTTON_RIGHT = ""

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        """The mark, which differs in shape and not by colour alone."""
        return "●" if self.value else "○"


class RadioRow(RadioSet, inherit_bindings=False):
    """A row of options that left and right change at once. Other keys are left to the screen."""

    BINDINGS = [
        Binding("right,space", "step(1)", show=False),
        Binding("left", "step(-1)", show=False),
    ]

    def action_step(self, by: int) -> None:
        buttons = list(self.query(Radio))
        if self.pressed_button in buttons:  # A key can reach a row that is being replaced.
            buttons[(self.pressed_index + by) % len(buttons)].value = True


class ChoiceField(Horizontal):
    """One of a few settings, with words about the one that is chosen. With none, it hides."""

    _wanted = tracked("")
    _options = tracked[Options]()

    class Changed(Message):
        def __init__(self, choice: "ChoiceField") -> None:
            super().__init__()
            self.choice = choice

    def __init__(
        self, label: str, options: Options, value: str = "", id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self._label = label
        self._wanted = value
        self._options = options
        self.display = bool(options)

    @property
    def value(self) -> str:
        """The option that was picked last, whenever that is on offer, or else the first."""
        if self._wanted in self._options:
            return self._wanted
        return next(iter(self._options), "")

    def offer(self, options: Options) -> None:
        if options != self._options:
            self._options = options
            self.display = bool(options)
            self.refresh(recompose=True)

    def offer_and_pick(self, options: Options, value: str) -> None:
        """Offer these options, with one of them chosen."""
        self._wanted = value
        self._options = options
        self.display = True
        self.refresh(recompose=True)

    def pick(self, value: str) -> None:
        self.query(Radio)[list(self._options).index(value)].value = True

    def compose(self) -> ComposeResult:
        names = [Content(name) for name, _ in self._options.values()]
        radios = [
            Radio(name, key == self.value) for key, name in zip(self._options, names, strict=True)
        ]
        row = RadioRow(*radios, compact=True)
        # A long row is folded into a grid, so that every option is in view.
        row.set_class(sum(name.cell_length + 4 for name in names) > 66, "-folded")
        self.set_class(any(about for _, about in self._options.values()), "-described")
        yield Label(self._label)
        yield Vertical(row, Label(self._about, markup=False, classes="about"))

    @property
    def _about(self) -> str:
        return self._options[self.value][1] if self._options else ""

    def on_radio_set_changed(self, change: RadioSet.Changed) -> None:
        change.stop()
        self._wanted = list(self._options)[change.index]
        self.query_one(".about", Label).update(self._about)
        self.post_message(self.Changed(self))


class FileField(Vertical):
    """One of a few options, or else a file, whose path is then asked for."""

    def __init__(self, label: str, options: Options, value: str, about: str, hint: str) -> None:
        options = {**options, TYPED_PATH: ("a file…", about)}
        typed = value if value and value not in options else ""
        self.choice = ChoiceField(label, options, TYPED_PATH if typed else value)
        self.path = TextField("", typed, hint)
        super().__init__(self.choice, self.path)
        self.on_choice_field_changed()

    def on_choice_field_changed(self) -> None:
        self.path.display = self.choice.value == TYPED_PATH

    @property
    def value(self) -> str:
        return self.path.value if self.choice.value == TYPED_PATH else self.choice.value

    def needed(self, what: str) -> str:
        """Return the value, or refuse if a file was chosen and no path has been typed."""
        if not self.value:
            raise Refusal("bad-file", f"Type the path of your {what}.")
        return self.value
