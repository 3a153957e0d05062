"""The lines of a form. A switch tells its screen of a change through the action `highlight`."""

from collections.abc import Mapping

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.events import Click
from textual.widgets import Input

from horsegame.content.assets import built_in
from horsegame.content.kinds import kind_of
from horsegame.content.rulesets import load_rules
from horsegame.content.text import shown, typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.saves_folder import SavesFolder
from horsegame.ui.text_style import CHALK, DIM, GOLD, TITLE, clickable, fitted, stacked
from horsegame.ui.widgets.picture import TextView

MARGIN, NARROWEST, WIDEST = 12, 10, 24
Options = Mapping[str, tuple[str, str]]
"""Each value's name, and a few words about it."""
RULESETS = {
    "championship": ("championship", "a year to win or lose: beat the Bronzewinds, keep the yard"),
    "standard": ("standard", "weekly races, prizes worth winning"),
    "classic": ("classic", "as printed, and merciless"),
}
TYPED_PATH = "…"
"""In place of a ruleset: one whose path is still to be typed."""


class Selector(TextView, can_focus=True):
    """One of a few settings, side by side. With none to choose from, it hides."""

    BINDINGS = [Binding("right,space", "step(1)"), Binding("left", "step(-1)")]

    def __init__(self, label: str, options: Options, value: str = "") -> None:
        super().__init__(self._write_options)
        self._label, self._wanted = label, value
        self.offer(options)

    def offer(self, options: Options) -> None:
        """What was picked last comes back whenever it is on offer."""
        self.options, self.display = options, bool(options)
        self.value = self._wanted if self._wanted in options else next(iter(options), "")

    def _button(self, value: str) -> Text:
        mark, style = ("●", GOLD) if value == self.value else ("○", DIM)
        name = Text(f"{mark} {self.options[value][0]}", style)
        room = max(NARROWEST * (len(self.options) == 2), min(WIDEST, name.cell_len))
        return _pickable(fitted(name, room) + "  ", value)

    def _write_options(self, width: int) -> Text:
        if not (values := list(self.options)):
            return Text()
        room, buttons = width - MARGIN, Text().join(map(self._button, values))
        about = Text(self.options[self.value][1], DIM)
        longest = max(len(about) for _, about in self.options.values())
        label = fitted(Text(self._label, TITLE if self.has_focus else ""), MARGIN)
        if buttons.cell_len + longest <= room or (not longest and buttons.cell_len <= room + 2):
            return fitted(Text.assemble(label, buttons, about), width)
        if buttons.cell_len > room + 2:
            buttons = self._page_of(values, room)
        below = list(about.wrap(self.app.console, max(1, room)))[:2] if longest else []
        below += [Text()] * (longest > room and len(below) < 2)  # So that nothing jumps.
        first = fitted(Text.assemble(label, buttons), width + 2)[:width]
        return stacked(first, *(Text(" " * MARGIN) + row for row in below))

    def _page_of(self, values: list[str], room: int) -> Text:
        """As many as fit, with a way to the rest."""
        pages: list[list[str]] = [[]]
        for value in values:
            if pages[-1] and sum(self._button(v).cell_len for v in [*pages[-1], value]) > room - 9:
                pages.append([])
            pages[-1].append(value)
        n = next(n for n, page in enumerate(pages) if self.value in page)
        more = Text(f"{len(values) - len(pages[n])} more ▸", CHALK)
        following = pages[(n + 1) % len(pages)][0]
        return Text.assemble(*map(self._button, pages[n]), _pickable(more, following))

    async def _pick(self, value: str) -> None:
        self.value = self._wanted = value
        await self.app.run_action("highlight", self.screen)

    async def action_step(self, by: int) -> None:
        values = list(self.options)
        await self._pick(values[(values.index(self.value) + by) % len(values)])

    async def on_click(self, click: Click) -> None:
        if (value := click.style.meta.get("pick")) in self.options:
            await self._pick(str(value))

    def watch_has_focus(self, _: bool) -> None:
        self.refresh()


def _pickable(text: Text, value: str) -> Text:
    text.stylize(Style(meta={"pick": value}))
    return text


class TextField(Horizontal):
    """Something to type, perhaps with a button beside it: its words, and its screen's action."""

    def __init__(
        self, label: str, value: str = "", hint: str = "", button: tuple[str, str] | None = None
    ) -> None:
        super().__init__()
        self.label, self._button = label, button
        self.input = Input(value, hint, compact=True)

    @property
    def value(self) -> str:
        return self.input.value.strip()

    def compose(self) -> ComposeResult:
        yield TextView(lambda _: Text(self.label)).add_class("label")
        yield self.input
        if button := self._button:
            yield TextView(lambda _: clickable(Text(button[0]), button[1])).add_class("button")


class RulesPicker(Vertical):
    """The built-in rules, the files in the saves folder, or a path."""

    def __init__(self, label: str, folder: SavesFolder, value: str = "", nothing: str = "") -> None:
        """Given `nothing`, the first choice is no rules at all, described by those words."""
        super().__init__()
        options = {"": ("nothing", nothing)} if nothing else {}
        options |= RULESETS
        for path in folder.house_rules():
            options[str(path)] = shown(path.stem), f"{shown(path.name)}, in the saves folder"
        options[TYPED_PATH] = "a file…", "house rules; those in the saves folder are listed here"
        typed = value if value and value not in options else ""
        self.switch = Selector(label, options, TYPED_PATH if typed else value)
        self.path = TextField("", typed, "the path of a .toml file")
        self.show_path()

    def compose(self) -> ComposeResult:
        yield self.switch
        yield self.path

    def show_path(self) -> None:
        self.path.display = self.switch.value == TYPED_PATH

    @property
    def value(self) -> str:
        return self.path.value if self.switch.value == TYPED_PATH else self.switch.value

    def rules(self) -> Rules:
        if not (name := self.value):
            raise Refusal("bad-file", "Type the path of your house rules.")
        try:
            return load_rules(name)
        except Refusal:
            if name not in built_in("rules") and (kind := kind_of(name)) != "ruleset":
                reason = f"{shown(typed_path(name).name)} is a {kind}, not a ruleset."
                raise Refusal("bad-file", reason) from None
            raise
