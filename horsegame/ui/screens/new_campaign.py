"""Setting up a campaign."""

from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from horsegame.campaign import Campaign
from horsegame.engine.refusal import Refusal
from horsegame.store.folder import Folder, unused
from horsegame.ui import ink
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.form import Field, RulesPicker, Switch
from horsegame.ui.widgets.picture import Words

LENGTHS = {
    "timed": ("timed", "24 weeks, then a score"),
    "free": ("free", "for as long as you like"),
}
SAVES = {
    "branching": ("branches", "undo, and try other futures"),
    "ironman": ("ironman", "no undo, no branches"),
}


class Terms(NamedTuple):
    """All that a campaign begins with, but its seed."""

    name: str = "My Stable"
    rules: str = "standard"
    timed: bool = True
    ironman: bool = False

    def begin(self, folder: Folder, seed: str = "") -> Campaign:
        return Campaign.create(**self._asdict(), seed=seed, saves=folder.path)


class NewCampaign(Dialog):
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        Binding("down", "app.focus_next", "next setting"),
        Binding("up", "app.focus_previous"),
        Binding("escape", "back", "cancel"),
    ]

    def __init__(self, folder: Folder, terms: Terms | None = None) -> None:
        super().__init__()
        terms = terms or Terms(unused(Terms().name, list(folder.files())))
        self._campaign_name = Field("Name", terms.name)
        self._seed = Field("Seed", hint="a number or a word; empty for a surprise")
        self._rules = RulesPicker("Rules", folder, terms.rules)
        self._length = Switch("Length", LENGTHS, "timed" if terms.timed else "free")
        self._saves = Switch("Saves", SAVES, "ironman" if terms.ironman else "branching")
        self._problem = ""

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self.heading("New campaign")
            with Vertical(classes="form"):
                yield from (self._campaign_name, self._seed, self._rules)
                yield from (self._length, self._saves)
            yield Words(lambda _: Text(self._problem, ink.BAD), id="problem")
            yield self.key_bar()

    def update(self) -> None:
        self._rules.show_path()
        self._problem = ""
        try:
            if self._rules.switch.value == self._rules.value:
                self._rules.rules()
        except Refusal as refusal:
            self._problem = refusal.reason

    def action_highlight(self) -> None:
        self.show()

    def action_choose(self) -> None:
        terms = Terms(
            self._campaign_name.value,
            self._rules.value,
            timed=self._length.value == "timed",
            ironman=self._saves.value == "ironman",
        )
        try:
            self._rules.rules()
            campaign = terms.begin(self.game.folder, self._seed.value)
        except Refusal as refusal:
            self._problem = refusal.reason
            self.redraw()
        else:
            if self.game.campaign:
                self.game.campaign.close()
            self.game.play(campaign)
