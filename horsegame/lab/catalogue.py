"""Each experiment by name, set up from the words a player types."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from horsegame.content.shapes import Misfit, shaped
from horsegame.content.troops import WrittenSide, load_fight, parse_side
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.skirmish.hands import combat_in
from horsegame.lab.campaigns import CampaignExperiment
from horsegame.lab.fights import FightExperiment, WoundsExperiment
from horsegame.lab.races import RaceExperiment, course_called, parse_runner
from horsegame.lab.running import Experiment
from horsegame.lab.stable import DealerExperiment, SportExperiment


def _sport(rules: Rules, attribute: str) -> Experiment:
    return SportExperiment(rules, shaped(int, attribute, ("attribute",)))


def _race(rules: Rules, course: str, runners: str) -> Experiment:
    racers = [parse_runner(text, rules) for text in runners.split(",") if text.strip()]
    return RaceExperiment(rules, course_called(course, rules), racers)


def _fight(rules: Rules, first: str, second: str = "") -> Experiment:
    """Two sides, or one file."""
    combat = combat_in(rules)
    if not second.strip():
        return FightExperiment(rules, load_fight(Path(first).expanduser(), combat).sides)
    return FightExperiment(
        rules, [WrittenSide(parse_side(side, combat)) for side in (first, second)]
    )


class Entry(NamedTuple):
    about: str
    build: Callable[..., Experiment]
    examples: dict[str, str]
    """Each setting, with a value to start from."""


CATALOGUE = {
    "sport": Entry("Enter one sport, at the lowest grade", _sport, {"Attribute": "13"}),
    "dealer": Entry(
        "See a dealer's mounts, and their prices",
        DealerExperiment,
        {"Kind": "racing", "Species": "horse"},
    ),
    "race": Entry(
        "Run the same racers over a course",
        _race,
        {"Course": "generated", "Runners": "18/10/10:smart, 18/10/10:late"},
    ),
    "wounds": Entry("Draw a weapon's damage cards", WoundsExperiment, {"Weapon": "sword"}),
    "fight": Entry(
        "Set two sides on each other",
        _fight,
        {"Side/file": "2 villager:sword, 1 villager:bow", "Against": "5 hill-goblin"},
    ),
    "campaign": Entry("Let a bot play whole timed runs", CampaignExperiment, {"Bot": "sensible"}),
}


def set_up(name: str, rules: Rules, settings: Sequence[str]) -> Experiment:
    try:
        return CATALOGUE[name].build(rules, *settings)
    except Misfit as misfit:
        raise Refusal("bad-setting", str(misfit)) from None
