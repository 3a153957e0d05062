"""Setting up a campaign."""

from collections.abc import Mapping

from attrs import asdict, frozen
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from horsegame.campaign import Campaign, is_daily
from horsegame.content.ladder import ladder
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.horse import Horse, short_name
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.perks import Trait
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.saves_folder import Champion, Progress, SavesFolder
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.champions import deeds_of
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.fields import FORM_KEYS, ChoiceField, Form, Options, TextField
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.paste_code import PasteDialog
from horsegame.ui.widgets.problem import ProblemView
from horsegame.ui.widgets.rules_picker import RulesPicker
from horsegame.ui.widgets.tracking import tracked

FIRST_OFFERED = "championship"
CHAMPIONS_OFFERED = 3
FROM_A_CODE = "code"
SAVES = {
    "branching": ("branches", "undo, and try other futures"),
    "ironman": ("ironman", "no undo, no branches"),
}


@frozen
class CampaignOptions:
    """Everything that a new campaign is given, except its seed."""

    name: str = "My Stable"
    rules: str = FIRST_OFFERED
    timed: bool = True
    ironman: bool = False
    background: str = ""
    difficulty: str = ""
    rung: int = 0
    champion: Champion | None = None
    family: str = ""

    def begin(self, folder: SavesFolder, seed: str = "") -> Campaign:
        """Create the campaign. The daily seed deals its own family, the same for everybody."""
        terms = asdict(self, recurse=False)
        if is_daily(seed):
            terms["family"] = ""
        elif not seed and not self.family:
            terms["family"] = folder.family_for_a_first_run(load_rules(self.rules))
        terms["champion"] = self.champion and self.champion.horse
        return Campaign.create(**terms, seed=seed, saves=folder.path)


class NewCampaign(Dialog):
    """The form for a new campaign."""

    AUTO_FOCUS = ""
    ABOUT = Help(
        title="a new campaign",
        text=(
            "The same seed gives the same horses and the same luck. Championship is a year to "
            "win or lose; standard is played for a score; classic is its tabletop sources as "
            "printed, and can hardly be won."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        Binding("escape", "back", "cancel"),
        Binding(
            "ctrl+o", "code", "foal of a code", tooltip="a friend's horse, or one of our ghosts"
        ),
        *FORM_KEYS,
    ]

    _chosen_rules = tracked[Rules | None]()
    """The rules that are chosen, or None if they cannot be read."""
    _daily = tracked(False)
    _problem = tracked("")

    def __init__(
        self, folder: SavesFolder, progress: Progress, options: CampaignOptions | None = None
    ) -> None:
        super().__init__()
        name = folder.spare_name(CampaignOptions().name)
        options = options or CampaignOptions(name, rung=progress.highest_open)
        self._highest = max(progress.highest_open, options.rung)
        retired = dict.fromkeys(filter(None, [options.champion, *progress.champions.values()]))
        self._champions = {str(n): each for n, each in enumerate([*retired][:CHAMPIONS_OFFERED])}
        self._rung = ChoiceField("Rung", {}, str(options.rung))
        self._foal_of = ChoiceField("Foal of", {}, "0" if options.champion else "")
        self._family = ChoiceField("Family", {}, options.family)
        usual = load_rules(FIRST_OFFERED)
        self._first_family = folder.family_for_a_first_run(usual)
        self._campaign_name = TextField("Name", options.name)
        daily = ActionButton("daily seed", "daily")
        self._seed = TextField("Seed", "", "a number or a word; empty for a surprise", daily)
        self._rules = RulesPicker("Rules", folder, options.rules)
        self._background = ChoiceField("Background", {}, options.background)
        self._difficulty = ChoiceField("Difficulty", {}, options.difficulty)
        self._length = ChoiceField("Length", _lengths(usual), "timed" if options.timed else "free")
        self._saves = ChoiceField("Saves", SAVES, "ironman" if options.ironman else "branching")

    def body(self) -> ComposeResult:
        yield self.heading("New campaign")
        with Form():
            yield from (self._campaign_name, self._seed, self._rules)
            yield from (self._family, self._rung, self._foal_of)
            yield from (self._background, self._difficulty, self._length, self._saves)
        yield ProblemView(lambda: self._problem)

    def buttons(self) -> ComposeResult:
        yield back_button("Cancel")
        yield ActionButton("Foal of a code…", "code")
        yield ActionButton("Start ▶", "choose", main=True)

    def on_mount(self) -> None:
        self.set_focus(self._campaign_name.input)
        self._read_rules()

    def _read_rules(self) -> None:
        try:
            self._chosen_rules = self._rules.rules() if self._rules.value else load_rules()
        except Refusal as refusal:
            self._chosen_rules = None
            self._problem = refusal.reason
        else:
            self._problem = ""

    def update(self) -> None:
        rules = self._chosen_rules
        self._background.offer(_described(rules.backgrounds) if rules else {})
        self._difficulty.offer(_described(rules.difficulties) if rules else {})
        self._rung.offer(_rungs(self._highest) if rules and rules.mortgage else {})
        if rules and rules.match and not self._daily:
            self._family.offer(_families(rules, self._first_family))
        else:
            self._family.offer({})
        self._foal_of.offer(_parents(self._champions) if self._has_foals else {})
        if rules:
            self._length.offer(_lengths(rules))

    @property
    def _has_foals(self) -> bool:
        """Whether a run on these terms may begin with an old champion's foal."""
        return bool(self._chosen_rules and self._chosen_rules.legacy) and not self._daily

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "code" or self._has_foals

    def rules_to_read(self) -> Rules:
        return self._rules.rules()

    def on_choice_field_changed(self) -> None:
        self._read_rules()

    def on_input_changed(self, change: Input.Changed) -> None:
        if change.input is self._seed.input:
            self._daily = is_daily(self._seed.value)

    def on_input_blurred(self, blurred: Input.Blurred) -> None:
        if blurred.input is self._rules.path.input and self.is_active:
            self._read_rules()

    def action_daily(self) -> None:
        self._seed.input.value = "daily"

    def action_code(self) -> None:
        self.app.push_screen(PasteDialog("Begin with the foal of", "Choose", self._take_as_parent))

    def _take_as_parent(self, horse: Horse) -> None:
        self._champions[FROM_A_CODE] = Champion(horse, "")
        self._foal_of.offer_and_pick(_parents(self._champions), FROM_A_CODE)

    def action_choose(self) -> None:
        self._read_rules()  # A path may just have been typed.
        self.update_if_due()
        options = CampaignOptions(
            self._campaign_name.value,
            self._rules.value,
            timed=self._length.value == "timed",
            ironman=self._saves.value == "ironman",
            background=self._background.value,
            difficulty=self._difficulty.value,
            rung=int(self._rung.value or 0),
            champion=self._champions.get(self._foal_of.value),
            family=self._family.value,
        )
        try:
            self._rules.rules()
            campaign = options.begin(self.host.folder, self._seed.value)
        except Refusal as refusal:
            self._problem = refusal.reason
        else:
            self.go(places.Play(campaign))


def _lengths(rules: Rules) -> Options:
    weeks = counted(rules.start.turns, "week")
    if rules.mortgage:
        return {
            "timed": ("timed", f"{weeks}, won or lost"),
            "free": ("free", "no mortgage, and a new family each year"),
        }
    return {
        "timed": ("timed", f"{weeks}, then a score"),
        "free": ("free", "for as long as you like"),
    }


def _rungs(highest: int) -> Options:
    """Return the rungs that can be started on, or no choice at all while none is open."""
    if not highest:
        return {}
    rungs = {"0": ("none", "the Championship as it comes")}
    for n, rung in enumerate(ladder()[:highest], 1):
        about = f"{rung.name}: {rung.about}"
        if n > 1:
            about += " And every rung below."
        rungs[str(n)] = str(n), about
    return rungs


def _families(rules: Rules, first: str) -> Options:
    """Return the families to choose among. `first` is the one that a first run would meet."""
    about = "left to the seed"
    if first in rules.families:
        about += f"; a first run with no seed meets the {rules.families[first].name}"
    families = {
        key: (family.name, f"{family.rule.name}: {family.rule.about}")
        for key, family in rules.families.items()
    }
    return {"": ("any", about), **families}


def _parents(champions: Mapping[str, Champion]) -> Options:
    """Return the old champions whose foal may be among the first horses, if there are any."""
    if not champions:
        return {}
    parents = {"": ("nobody", "the first horses are all strangers")}
    for key, each in champions.items():
        about = "It came in a code." if key == FROM_A_CODE else deeds_of(each.horse)
        parents[key] = short_name(each.horse.name, 14), f"{about} Its foal brings a card."
    return parents


def _described(traits: Mapping[str, Trait]) -> Options:
    return {key: (trait.name, trait.about) for key, trait in traits.items()}
