"""Setting up a quick race or a quick outing."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import seed_from
from horsegame.codes.ghosts import check_count
from horsegame.content.courses import course_called
from horsegame.content.errors import one_of
from horsegame.content.rulesets import load_rules
from horsegame.content.troops import Side, party_called
from horsegame.engine.model.horse import Horse, short_name
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import listed
from horsegame.engine.skirmish.hands import combat_in
from horsegame.quick_play import DICE, Outing, QuickRace, dungeon_called
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.course_picker import CoursePicker
from horsegame.ui.widgets.dialogs import FormDialog
from horsegame.ui.widgets.fields import ChoiceField, FileField, Options, TextField
from horsegame.ui.widgets.mount_card import legs_in_words
from horsegame.ui.widgets.paste_code import PasteDialog
from horsegame.ui.widgets.rules_picker import NO_CAMPAIGN, RulesPicker

FIRST_RULES = "championship"
FROM_A_CODE = "(code)"
"""The option for a code's horse, and for its deck. No id has brackets."""
RUINS = {
    "generated": ("a new ruin", "nobody has been in it, or nobody has come out"),
    "ruined-fort": ("the Ruined Fort", "webs, bats and what is left of a mead hall"),
}


class QuickRaceDialog(FormDialog):
    ABOUT = Help(
        title="a quick race",
        text=(
            "You are lent a mount, and a deck of twelve cards to ride it with. With dice, you have "
            "a saddlebag of tricks. Nothing is saved, and nothing is at stake.\n"
            "The plain deck meets plain rivals. Any other deck meets rivals with moves of their "
            "own, at a faster pace.\n"
            "A ghost is a friend's horse, pasted as a code, or one of our own. It takes a rival's "
            "place. You can ride a code's horse too."
        ),
    )
    BINDINGS = [
        Binding("ctrl+g", "ghost", "ghost", tooltip="add a friend's horse, or one of our own"),
        Binding("ctrl+o", "ride_a_code", "ride a code", show=False),
    ]

    def __init__(self, folder: SavesFolder) -> None:
        self._course = CoursePicker()
        rules = load_rules(FIRST_RULES)
        self._deck = ChoiceField("Deck", _decks(rules))
        self._mount = ChoiceField("Mount", _mounts(rules))
        self._rules = RulesPicker("Rules", folder, FIRST_RULES, built_ins=NO_CAMPAIGN)
        self._haunting = ChoiceField("Ghosts", {})
        self._ghosts: list[Horse] = []
        self._coded: Horse | None = None
        fields = self._course, self._deck, self._mount, self._haunting, self._rules
        super().__init__("Quick race", "Ride ▶", *fields)

    def buttons(self) -> ComposeResult:
        cancel, main = super().buttons()
        yield cancel
        yield ActionButton("Add a ghost…", "ghost")
        yield ActionButton("Use a code…", "ride_a_code")
        yield main

    def action_ghost(self) -> None:
        self.app.push_screen(PasteDialog("Race against a ghost", "Add it", self._add_ghost))

    def _add_ghost(self, horse: Horse) -> None:
        ghosts = [*self._ghosts_wanted, horse]
        check_count(ghosts)
        self._ghosts = ghosts
        names = listed([short_name(each.name) for each in ghosts])
        options = {"all": (str(len(ghosts)), names), "": ("none", "only the living")}
        self._haunting.offer_and_pick(options, "all")

    @property
    def _ghosts_wanted(self) -> list[Horse]:
        return self._ghosts if self._haunting.value else []

    def action_ride_a_code(self) -> None:
        self.app.push_screen(PasteDialog("Ride a code's horse", "Saddle up", self._saddle))

    def _saddle(self, horse: Horse) -> None:
        rules = self._rules.rules()
        self._coded = horse
        self._mount.offer_and_pick(_mounts(rules, horse), FROM_A_CODE)
        self._offer_what_the_rules_have()

    @property
    def _own_mount(self) -> Horse | None:
        return self._coded if self._mount.value == FROM_A_CODE else None

    def on_choice_field_changed(self) -> None:
        self._offer_what_the_rules_have()

    def on_input_blurred(self) -> None:
        self._offer_what_the_rules_have()

    def _offer_what_the_rules_have(self) -> None:
        with suppress(Refusal):  # Starting will say what is wrong with them.
            rules = self._rules.rules()
            self._mount.offer(_mounts(rules, self._coded))
            self._deck.offer(_decks(rules, self._own_mount))

    def submit(self) -> None:
        rules = self._rules.rules()
        species = self._mount.value
        course = course_called(self._course.needed("course"), rules)
        mount = self._own_mount
        if not mount:
            one_of(species, rules.species, ("Mount",))
        deck = None if self._deck.value == FROM_A_CODE else self._deck.value or DICE
        quick = QuickRace(course, rules, seed_from(None), species, deck, self._ghosts_wanted, mount)
        self.go(places.QuickRaceTrack(quick))


class QuickOutingDialog(FormDialog):
    ABOUT = Help(
        title="a quick outing",
        text=(
            "Write your own party as a side is written for a fight, such as 2 villager:sword, "
            "Ned=villager 4/3:bow, or give the path of a fight file, whose first side goes.\n"
            "Or leave it empty, and be lent four hands and their kit. Nothing is saved, which "
            "they have not been told."
        ),
    )

    def __init__(self, folder: SavesFolder, party: str = "") -> None:
        self._ruin = FileField("Ruin", RUINS, "", "a map of your own", "the path of a text file")
        self._rules = RulesPicker("Rules", folder, "standard", built_ins=NO_CAMPAIGN)
        self._party = TextField(
            "Party", party, "four lent hands; or such as: 2 villager:axe, Ned=4/3:bow"
        )
        super().__init__("Quick outing", "Set out ▶", self._ruin, self._party, self._rules)

    def submit(self) -> None:
        rules = self._rules.rules()
        dungeon = dungeon_called(self._ruin.needed("map"), rules)
        party: Side = ()
        if self._party.value:
            party = party_called(self._party.value, combat_in(rules), "Party")
        self.go(places.Skirmish(Outing(dungeon, rules, seed_from(None), party)))


def _decks(rules: Rules, coded: Horse | None = None) -> Options:
    """The ready-made decks or a code's own, and dice. Rules without cards leave no choice."""
    if not rules.strides:
        return {}
    decks = {key: (deck.name, deck.about) for key, deck in rules.strides.decks.items()}
    if coded:
        decks = {FROM_A_CODE: ("Its own", "The twelve cards that came in the code.")}
    return decks | {
        DICE: ("Dice, not cards", "The race of a standard campaign: give an order, and then roll.")
    }


def _mounts(rules: Rules, coded: Horse | None = None) -> Options:
    """The rules' species, and any horse from a code."""
    mounts = {
        key: (kind.name, f"As a rule: {legs_in_words(kind.plain, rules)}, armour {kind.armour}")
        for key, kind in rules.species.items()
    }
    if coded:
        about = f"From a code: {legs_in_words(coded.legs, rules)}"
        mounts[FROM_A_CODE] = short_name(coded.name, 14), about
    return mounts
