"""Setting up a campaign."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Input

from horsegame.campaign import Campaign
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.perks import Trait
from horsegame.saves_folder import SavesFolder
from horsegame.ui import ink
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.form import Field, Options, RulesPicker, Switch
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
    background: str = ""
    difficulty: str = ""

    def begin(self, folder: SavesFolder, seed: str = "") -> Campaign:
        return Campaign.create(**self._asdict(), seed=seed, saves=folder.path)


class NewCampaign(Dialog):
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        Binding("down", "app.focus_next", "next setting"),
        Binding("up", "app.focus_previous"),
        Binding("escape", "back", "cancel"),
    ]

    def __init__(self, folder: SavesFolder, terms: Terms | None = None) -> None:
        super().__init__()
        terms = terms or Terms(folder.spare_name(Terms().name))
        self._campaign_name = Field("Name", terms.name)
        self._seed = Field(
            "Seed",
            hint="a number, a word or daily; empty for a surprise",
            button=("◂ daily", "daily"),
        )
        self._rules = RulesPicker("Rules", folder, terms.rules)
        self._background = Switch("Background", {}, terms.background)
        self._difficulty = Switch("Difficulty", {}, terms.difficulty)
        self._length = Switch("Length", LENGTHS, "timed" if terms.timed else "free")
        self._saves = Switch("Saves", SAVES, "ironman" if terms.ironman else "branching")
        self._problem = ""

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield self.heading("New campaign")
            with Vertical(classes="form"):
                yield from (self._campaign_name, self._seed, self._rules)
                yield from (self._background, self._difficulty, self._length, self._saves)
            yield Words(lambda _: Text(self._problem, ink.BAD), id="problem")
            yield self.key_bar()

    def update(self) -> None:
        self._rules.show_path()
        try:
            self._problem, rules = "", self._rules.rules() if self._rules.value else load_rules()
        except Refusal as refusal:
            self._problem, rules = refusal.reason, None
        self._background.offer(_described(rules.backgrounds) if rules else {})
        self._difficulty.offer(_described(rules.difficulties) if rules else {})

    def action_highlight(self) -> None:
        self.show()

    def on_input_blurred(self, blurred: Input.Blurred) -> None:
        if blurred.input is self._rules.path.input and self.is_active:
            self.show()

    def action_daily(self) -> None:
        self._seed.input.value = "daily"

    def action_choose(self) -> None:
        self.show()  # A path may just have been typed.
        terms = Terms(
            self._campaign_name.value,
            self._rules.value,
            timed=self._length.value == "timed",
            ironman=self._saves.value == "ironman",
            background=self._background.value,
            difficulty=self._difficulty.value,
        )
        try:
            self._rules.rules()
            campaign = terms.begin(self.game.folder, self._seed.value)
        except Refusal as refusal:
            self._problem = refusal.reason
        else:
            if self.game.campaign:
                self.game.campaign.close()
            self.game.play(campaign)


def _described(traits: Mapping[str, Trait]) -> Options:
    return {key: (trait.name, trait.about) for key, trait in traits.items()}
