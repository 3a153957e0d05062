"""Setting up a quick race or a quick outing."""

from contextlib import suppress

from horsegame.campaign import seed_from
from horsegame.content.courses import course_called
from horsegame.content.errors import one_of
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.quick_play import DICE, Outing, QuickRace, dungeon_called
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.widgets.course_picker import CoursePicker
from horsegame.ui.widgets.dialogs import FormDialog
from horsegame.ui.widgets.fields import ChoiceField, FileField, Options
from horsegame.ui.widgets.mount_card import legs_in_words
from horsegame.ui.widgets.rules_picker import NO_CAMPAIGN, RulesPicker

FIRST_RULES = "championship"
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
            "own, at a faster pace."
        ),
    )

    def __init__(self, folder: SavesFolder) -> None:
        self._course = CoursePicker()
        rules = load_rules(FIRST_RULES)
        self._deck = ChoiceField("Deck", _decks(rules))
        self._mount = ChoiceField("Mount", _mounts(rules))
        self._rules = RulesPicker("Rules", folder, FIRST_RULES, built_ins=NO_CAMPAIGN)
        super().__init__("Quick race", "Ride ▶", self._course, self._deck, self._mount, self._rules)

    def on_choice_field_changed(self) -> None:
        self._offer_what_the_rules_have()

    def on_input_blurred(self) -> None:
        self._offer_what_the_rules_have()

    def _offer_what_the_rules_have(self) -> None:
        with suppress(Refusal):  # Starting will say what is wrong with them.
            rules = self._rules.rules()
            self._deck.offer(_decks(rules))
            self._mount.offer(_mounts(rules))

    def submit(self) -> None:
        rules = self._rules.rules()
        species = self._mount.value
        course = course_called(self._course.needed("course"), rules)
        one_of(species, rules.species, ("Mount",))
        deck = self._deck.value or DICE
        self.go(places.QuickRaceTrack(QuickRace(course, rules, seed_from(None), species, deck)))


class QuickOutingDialog(FormDialog):
    ABOUT = Help(
        title="a quick outing",
        text=(
            "You are lent four hands and their kit. Nothing is saved, which they have not been "
            "told."
        ),
    )

    def __init__(self, folder: SavesFolder) -> None:
        self._ruin = FileField("Ruin", RUINS, "", "a map of your own", "the path of a text file")
        self._rules = RulesPicker("Rules", folder, "standard", built_ins=NO_CAMPAIGN)
        super().__init__("Quick outing", "Set out ▶", self._ruin, self._rules)

    def submit(self) -> None:
        rules = self._rules.rules()
        dungeon = dungeon_called(self._ruin.needed("map"), rules)
        self.go(places.Skirmish(Outing(dungeon, rules, seed_from(None))))


def _decks(rules: Rules) -> Options:
    """The rules' ready-made decks, and dice. Rules without cards leave nothing to choose."""
    if not rules.strides:
        return {}
    decks = {key: (deck.name, deck.about) for key, deck in rules.strides.decks.items()}
    return decks | {
        DICE: ("Dice, not cards", "The race of a standard campaign: give an order, and then roll.")
    }


def _mounts(rules: Rules) -> Options:
    return {
        key: (kind.name, f"As a rule: {legs_in_words(kind.plain, rules)}, armour {kind.armour}")
        for key, kind in rules.species.items()
    }
