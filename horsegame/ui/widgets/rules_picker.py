"""The part of a form on which rules are chosen."""

from textual.containers import Vertical

from horsegame.content.assets import built_in
from horsegame.content.kinds import kind_of
from horsegame.content.rulesets import load_rules
from horsegame.content.text import shown, typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.saves_folder import SavesFolder
from horsegame.ui.widgets.fields import ChoiceField, TextField

RULESETS = {
    "championship": ("championship", "a year to win or lose: beat the Bronzewinds, keep the yard"),
    "standard": ("standard", "weekly races, prizes worth winning"),
    "classic": ("classic", "as printed, and merciless"),
}
TYPED_PATH = "…"
"""In place of a ruleset: one whose path is still to be typed."""


class RulesPicker(Vertical):
    """The built-in rules, the files in the saves folder, or a path."""

    def __init__(self, label: str, folder: SavesFolder, value: str = "", nothing: str = "") -> None:
        """Given `nothing`, the first choice is no rules at all, described by those words."""
        options = {"": ("nothing", nothing)} if nothing else {}
        options |= RULESETS
        for path in folder.house_rules():
            options[str(path)] = shown(path.stem), f"{shown(path.name)}, in the saves folder"
        options[TYPED_PATH] = "a file…", "house rules; those in the saves folder are listed here"
        typed = value if value and value not in options else ""
        self.choice = ChoiceField(label, options, TYPED_PATH if typed else value)
        self.path = TextField("", typed, "the path of a .toml file")
        super().__init__(self.choice, self.path)
        self.on_choice_field_changed()

    def on_choice_field_changed(self) -> None:
        self.path.display = self.choice.value == TYPED_PATH

    @property
    def value(self) -> str:
        return self.path.value if self.choice.value == TYPED_PATH else self.choice.value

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
