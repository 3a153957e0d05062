"""The lines of a form: a labelled `Input`, and a labelled row of options."""

from collections.abc import Mapping

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Click
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label

from horsegame.engine.model.refusal import Refusal
from horsegame.ui.text_style import CURSOR, DIM, GOLD, TITLE, fitted, stacked, wrapped
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

TYPED_PATH = "…"
"""The option that stands for a file whose path is to be typed."""
Options = Mapping[str, tuple[str, str]]
"""Each value's name, and a few words about it."""
FORM_KEYS = [
    Binding("down", "app.focus_next", "next setting"),
    Binding("up", "app.focus_previous", show=False),
]
LONGEST_ROW = 66
"""Options that need more cells than this are folded into a grid, so that all are in view."""
GRID_COLUMNS = 3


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


class ChoiceField(TextView, can_focus=True):
    """One of a few settings, with words about the one that is chosen. With none, it hides.

    It is drawn as text, since a form of Textual's radio buttons took twice as long to open.
    """

    BINDINGS = [
        Binding("right,space", "step(1)", show=False),
        Binding("left", "step(-1)", show=False),
    ]

    has_focus = tracked(False)
    _wanted = tracked("")
    _options = tracked[Options]()

    class Changed(Message):
        def __init__(self, choice: "ChoiceField") -> None:
            super().__init__()
            self.choice = choice

    def __init__(
        self,
        label: str,
        options: Options,
        value: str = "",
        id: str | None = None,
        label_width: int = 12,
        row_width: int | None = None,
    ) -> None:
        """Given a `row_width`, the options stay in one row, with the words about one beside it."""
        super().__init__(self._write_field, id=id)
        self._label = label
        self._label_width = label_width
        self._row_width = row_width
        self._wanted = value
        self.offer(options)

    @property
    def value(self) -> str:
        """The option that was picked last, whenever that is on offer, or else the first."""
        if self._wanted in self._options:
            return self._wanted
        return next(iter(self._options), "")

    def offer(self, options: Options) -> None:
        self._options = options
        self.display = bool(options)

    def offer_and_pick(self, options: Options, value: str) -> None:
        """Offer these options, with one of them chosen."""
        self._wanted = value
        self.offer(options)

    def pick(self, value: str) -> None:
        """Choose an option as the player would, so that `Changed` is sent."""
        if value != self.value:
            self._wanted = value
            self.post_message(self.Changed(self))

    def action_step(self, by: int) -> None:
        if keys := list(self._options):  # A key can reach a field that is about to hide.
            self.pick(keys[(keys.index(self.value) + by) % len(keys)])

    def on_click(self, click: Click) -> None:
        key = click.style.meta.get("option")
        if key is not None and key in self._options:
            self.pick(key)

    def _write_field(self, width: int) -> Text:
        if not self._options:
            return Text()
        room = width - self._label_width
        _, about = self._options[self.value]
        if self._row_width:
            lines = [self._row(self._row_width) + fitted(Text(about, DIM), room - self._row_width)]
        else:
            lines = [self._row(room)] if self._fits_a_row else self._grid(room)
            if any(words for _, words in self._options.values()):
                lines += wrapped(Text(about, DIM), room)
        label = fitted(Text(self._label, TITLE if self.has_focus else ""), self._label_width)
        indent = Text(" " * self._label_width)
        return stacked(label + lines[0], *(indent + line for line in lines[1:]))

    @property
    def _fits_a_row(self) -> bool:
        return sum(cell_len(f"○ {name}  ") for name, _ in self._options.values()) <= LONGEST_ROW

    def _row(self, width: int) -> Text:
        row = Text(" ").join(map(self._option, self._options))
        row.truncate(width, pad=True)
        return row

    def _grid(self, width: int) -> list[Text]:
        rows = []
        for n, key in enumerate(self._options):
            column = n % GRID_COLUMNS
            if column == 0:
                rows.append(Text())
            left = column * width // GRID_COLUMNS
            right = (column + 1) * width // GRID_COLUMNS
            rows[-1].append(self._option(key, right - left - 1) + " ")
        return rows

    def _option(self, key: str, width: int | None = None) -> Text:
        """Return an option's mark and name. The mark differs in shape, and not by colour alone."""
        name, _ = self._options[key]
        if key == self.value:
            paper = f"on {CURSOR}" if self.has_focus else ""
            words = Text.assemble("●", (f" {name} ", paper), style=GOLD)
        else:
            words = Text(f"○ {name} ", DIM)
        option = fitted(words, width or words.cell_len)
        option.stylize(Style(meta={"option": key}))
        return option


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
