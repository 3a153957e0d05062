"""Setting up a campaign."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label

from horsegame.campaign import Campaign
from horsegame.engine.refusal import Refusal
from horsegame.store.folder import unused
from horsegame.ui import ink
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.picture import Words

OPTIONS = {
    "Rules": {
        "standard": "weekly races, prizes worth winning",
        "classic": "as printed, and merciless",
    },
    "Length": {"timed": "24 weeks, then a score", "free": "for as long as you like"},
    "Saves": {"branching": "undo, and try other futures", "ironman": "no undo, no branches"},
}


class Switch(Words, can_focus=True):
    """One of two settings, side by side."""

    BINDINGS = [Binding("left,right,space", "flip")]

    def __init__(self, label: str) -> None:
        super().__init__(self._write_options)
        self._label, self.value = label, next(iter(OPTIONS[label]))

    def _write_options(self, width: int) -> Text:
        line = Text(f"{self._label:<10}", ink.TITLE if self.has_focus else "")
        for name in OPTIONS[self._label]:
            mark, style = ("●", ink.GOLD) if name == self.value else ("○", ink.DIM)
            line += ink.clickable(
                Text(f"{mark} {name:<11}", style), f"set('{self._label}', '{name}')"
            )
        return line + Text(OPTIONS[self._label][self.value], ink.DIM)

    def action_flip(self) -> None:
        self.value = next(name for name in OPTIONS[self._label] if name != self.value)
        self.redraw()


class NewCampaign(Dialog):
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        Binding("down", "app.focus_next", "next setting"),
        Binding("up", "app.focus_previous"),
        Binding("escape", "back", "cancel"),
    ]

    def __init__(self, taken: list[str]) -> None:
        super().__init__()
        self._campaign_name = Input(unused("My Stable", taken), compact=True)
        self._seed = Input(placeholder="a number or a word; empty for a surprise", compact=True)
        self._switches = {label: Switch(label) for label in OPTIONS}
        self._problem = ""

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self.heading("New campaign")
            yield Horizontal(Label("Name"), self._campaign_name, classes="field")
            yield Horizontal(Label("Seed"), self._seed, classes="field")
            yield from self._switches.values()
            yield Words(lambda _: Text(self._problem, ink.BAD))
            yield self.key_bar()

    def action_set(self, label: str, value: str) -> None:
        self._switches[label].value = value
        self.redraw()

    def action_choose(self) -> None:
        try:
            campaign = Campaign.create(
                self._campaign_name.value,
                seed=self._seed.value.strip(),
                rules=self._switches["Rules"].value,
                timed=self._switches["Length"].value == "timed",
                ironman=self._switches["Saves"].value == "ironman",
                saves=self.game.folder.path,
            )
        except Refusal as refusal:
            self._problem = refusal.reason
            self.redraw()
        else:
            self.game.play(campaign)
