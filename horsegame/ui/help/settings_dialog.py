"""The settings. Each takes effect as it is changed."""

from typing import Any

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.ui.settings import CHOICES
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.fields import FORM_KEYS, ChoiceField, Form
from horsegame.ui.widgets.page import back_button

SETTINGS = {
    "theme": ("Theme", ("dark", "light"), ""),
    "speed": ("Animation speed", ("×1", "×2", "×4"), "of races, sports and fights"),
    "reduced_motion": ("Reduced motion", ("off", "on"), "results at once; nothing moves"),
    "low_frame_rate": ("Low frame rate", ("off", "on"), "five a second, for SSH"),
    "ascii_only": ("ASCII only", ("auto", "on", "off"), "tokens in place of sprites"),
    "hints": ("First-run guide", ("on", "off"), "off shows everything at once"),
}
"""Each one's label, the words for its `CHOICES`, and what it is for."""


class SettingsDialog(Dialog):
    IS_HELP = True
    BINDINGS = [
        Binding("enter", "change", "change"),
        Binding("escape,q", "back", "done"),
        *FORM_KEYS,
    ]

    def body(self) -> ComposeResult:
        yield self.heading("Settings")
        with Form():
            for name, (label, words, about) in SETTINGS.items():
                now = words[CHOICES[name].index(getattr(self.host.settings, name))]
                options = {word: (word, about) for word in words}
                yield ChoiceField(label, options, now, id=name, label_width=17, row_width=24)

    def buttons(self) -> ComposeResult:
        yield back_button("Done", main=True)

    def action_change(self) -> None:
        if isinstance(self.focused, ChoiceField):
            self.focused.action_step(1)

    def on_choice_field_changed(self, change: ChoiceField.Changed) -> None:
        name = str(change.choice.id)
        _, words, _ = SETTINGS[name]
        changes: dict[str, Any] = {name: CHOICES[name][words.index(change.choice.value)]}
        self.host.apply_settings(evolve(self.host.settings, **changes))
