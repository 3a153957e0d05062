"""The part of a form on which rules are chosen."""

from horsegame.content.assets import built_in
from horsegame.content.kinds import kind_of
from horsegame.content.rulesets import load_rules
from horsegame.content.text import shown, typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.saves_folder import SavesFolder
from horsegame.ui.widgets.fields import FileField, Options

RULESETS = {
    "championship": ("championship", "a year to win or lose: win the Match, and keep the yard"),
    "standard": ("standard", "weekly races, prizes worth winning"),
    "classic": ("classic", "as printed, and merciless"),
}
NO_CAMPAIGN = {
    "standard": ("standard", "with easing in races, and a volley to open a fight"),
    "classic": ("classic", "as printed"),
    "championship": ("championship", "as standard, with cards to race with, or else dice"),
}
"""The built-in rulesets, described by what they mean for a single race or fight."""


class RulesPicker(FileField):
    """A choice among the built-in rules, the files in the saves folder, and a typed path."""

    def __init__(
        self,
        label: str,
        folder: SavesFolder,
        value: str = "",
        nothing: str = "",
        built_ins: Options = RULESETS,
    ) -> None:
        """List the choices. Given `nothing`, the first is no rules, described by those words."""
        options = {"": ("nothing", nothing)} if nothing else {}
        options |= built_ins
        for path in folder.house_rules():
            options[str(path)] = shown(path.stem), f"{shown(path.name)}, in the saves folder"
        about = "house rules; those in the saves folder are listed here"
        super().__init__(label, options, value, about, "the path of a .toml file")

    def rules(self) -> Rules:
        """Load the chosen rules. A file of another kind is refused as what it is."""
        name = self.needed("house rules")
        try:
            return load_rules(name)
        except Refusal:
            if name not in built_in("rules") and (kind := kind_of(name)) != "ruleset":
                reason = f"{shown(typed_path(name).name)} is a {kind}, not a ruleset."
                raise Refusal("bad-file", reason) from None
            raise
