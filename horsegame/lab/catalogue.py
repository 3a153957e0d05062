"""Each experiment by name, set up from the words a player types."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from horsegame.bots.catalogue import BOTS
from horsegame.content.converter import structure
from horsegame.content.courses import course_called
from horsegame.content.errors import ContentError
from horsegame.content.lending import with_lent_tables
from horsegame.content.rulesets import load_rules
from horsegame.content.text import typed_path
from horsegame.content.troops import load_fight, parse_fight
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.skirmish.hands import combat_in
from horsegame.lab.about import ABOUT
from horsegame.lab.campaigns import CampaignExperiment
from horsegame.lab.fights import FightExperiment, WoundsExperiment
from horsegame.lab.races import RaceExperiment
from horsegame.lab.runners import parse_runner, tactics_in
from horsegame.lab.running import Experiment
from horsegame.lab.stable import DealerExperiment, SportExperiment
from horsegame.quick_play import DICE


def _sport(rules: Rules, attribute: str) -> Experiment:
    return SportExperiment(rules, structure(int, attribute, ("attribute",)))


def _race(rules: Rules, course: str, runners: str) -> Experiment:
    entries = [parse_runner(text, rules) for text in runners.split(",") if text.strip()]
    return RaceExperiment(with_lent_tables(rules), course_called(course, rules), entries)


def _fight(rules: Rules, first: str, second: str = "") -> Experiment:
    """Set up a fight between two written sides, or the one in a file."""
    combat = combat_in(rules)
    if not second.strip():
        return FightExperiment(rules, load_fight(typed_path(first), combat).sides)
    return FightExperiment(rules, parse_fight(first, second, combat).sides)


class ExperimentKind(NamedTuple):
    about: str
    build: Callable[..., Experiment]
    examples: dict[str, str]
    """Each setting, with a value to start from."""


CATALOGUE = {
    "sport": ExperimentKind(ABOUT["sport"], _sport, {"Attribute": "13"}),
    "dealer": ExperimentKind(
        ABOUT["dealer"],
        DealerExperiment,
        {"Kind": "racing", "Species": "horse"},
    ),
    "race": ExperimentKind(
        ABOUT["race"],
        _race,
        {"Course": "lake-sentimental", "Runners": "18/10/10:smart, 18/10/10:late"},
    ),
    "wounds": ExperimentKind(ABOUT["wounds"], WoundsExperiment, {"Weapon": "sword"}),
    "fight": ExperimentKind(
        ABOUT["fight"],
        _fight,
        {"Side/file": "2 villager:sword, 1 villager:bow", "Against": "5 hill-goblin"},
    ),
    "campaign": ExperimentKind(
        ABOUT["campaign"], CampaignExperiment, {"Bot": "sensible", "Family": ""}
    ),
}


def suggestions(setting: str, rules: Rules) -> list[str]:
    """Return values worth trying, for a player who would sooner pick than type."""
    creatures = list(rules.combat.creatures) if rules.combat else []
    weapons = rules.combat.weapons if rules.combat else {}
    armed = [f"3 {kind}:{key}" for kind in creatures[:1] for key, w in weapons.items() if w.price]
    sides = [*armed, *(f"3 {kind}" for kind in creatures)]
    courses = list(rules.courses)
    if with_lent_tables(rules).meetings:
        courses.insert(0, "generated")
    values: dict[str, Iterable[object]] = {
        "Attribute": range(rules.advancement.lowest, rules.advancement.highest + 1),
        "Kind": rules.market.dealers,
        "Species": rules.species,
        "Course": courses,
        "Runners": _pairs_of_runners(rules),
        "Weapon": weapons,
        "Side/file": sides,
        "Against": sides,
        "Bot": BOTS,
        "Family": rules.families or load_rules("championship").families,
    }
    return list(map(str, values[setting]))


def _pairs_of_runners(rules: Rules) -> Iterator[str]:
    """Yield `smart` against each tactic and, where there are cards, each deck and dice."""
    for tactic in tactics_in(rules):
        yield f"18/10/10:smart, 18/10/10:{tactic}"
    if rules.strides:
        for deck in rules.strides.decks:
            yield f"18/10/10:smart:{deck}, 18/10/10:searching:{deck}"
        yield f"18/10/10:smart:{DICE}, 18/10/10:late:{DICE}"


def set_up(name: str, rules: Rules, settings: Sequence[str]) -> Experiment:
    try:
        return CATALOGUE[name].build(rules, *settings)
    except ContentError as error:
        raise Refusal("bad-setting", str(error)) from None
