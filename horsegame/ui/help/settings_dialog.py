"""The settings. Each takes effect as it is changed."""

from typing import Any

from attrs import evolve, frozen
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.ui.settings import CHOICES
from horsegame.ui.text_style import DIM, TITLE
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.menu import Column, Item, Menu


@frozen
class Setting:
    label: str
    choices: tuple[str, ...]
    about: str


SETTINGS = {
    "theme": Setting("Theme", ("dark", "light"), ""),
    "speed": Setting("Animation speed", ("×1", "×2", "×4"), "of races, sports and fights"),
    "reduced_motion": Setting("Reduced motion", ("off", "on"), "results at once; nothing moves"),
    "low_frame_rate": Setting("Low frame rate", ("off", "on"), "five a second, for SSH"),
    "ascii_only": Setting("ASCII only", ("auto", "on", "off"), "tokens in place of sprites"),
    "hints": Setting("Hints", ("on", "off"), "switching on starts afresh"),
}


class SettingsDialog(Dialog):
    IS_HELP = True
    BINDINGS = [
        Binding("enter,space,right", "choose", "change"),
        Binding("left", "step(-1)"),
        Binding("escape,q", "back", "done"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(Column(width=16), Column(width=24), Column(), one_click=True)

    def body(self) -> ComposeResult:
        yield self.heading("Settings")
        yield self.menu

    def _place(self, name: str) -> int:
        return CHOICES[name].index(getattr(self.host.settings, name))

    def update(self) -> None:
        items = []
        for name, setting in SETTINGS.items():
            choices = (
                Text(f"● {word:<6}", TITLE) if n == self._place(name) else Text(f"○ {word:<6}", DIM)
                for n, word in enumerate(setting.choices)
            )
            cells = [Text(setting.label), Text().join(choices), Text(setting.about, DIM)]
            items.append(Item(cells, name))
        self.menu.fill(items)

    def action_choose(self) -> None:
        self.action_step(1)

    def action_step(self, by: int) -> None:
        name = self.menu.value
        changes: dict[str, Any] = {
            name: CHOICES[name][(self._place(name) + by) % len(CHOICES[name])]
        }
        if changes.get("hints"):
            changes["learnt"] = ()
        self.host.apply_settings(evolve(self.host.settings, **changes))
        self.show()
