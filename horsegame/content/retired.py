"""What house rules could once set, and what a file that still does is told.

The rules still have these keys, since saves carry them.
"""

from collections.abc import Iterator, Mapping

from horsegame.content.errors import ContentError, DataPath, as_one, noting, raise_all
from horsegame.content.fault_finding import Data, loose_place
from horsegame.content.spelling import truth_of
from horsegame.engine.model.ruleset import Rules

_NO_STUD = "an old champion now sends a foal (legacy.cards), and does not stand at stud"
RETIRED: dict[DataPath, str] = {
    ("mortgage", "run_in"): "the duels and the wager have left the game",
    ("contracts", "encores"): "encores have left the game",
    ("legacy", "weeks"): _NO_STUD,
    ("legacy", "attributes"): _NO_STUD,
    ("legacy", "movement"): _NO_STUD,
    ("legacy", "dexterity"): _NO_STUD,
    ("legacy", "constitution"): _NO_STUD,
    ("legacy", "moves"): _NO_STUD,
}
"""Each key that no file may set, and why."""

_FOALS_DECK = "a foal's deck now comes from its parents"
_KINS_DUD = "close kin now pass on a dud card"
_NO_EVOLVING = "horses now learn cards, and do not evolve"
_NO_SECRETS = "nothing about a horse is now hidden"
OF_THE_DICE_YEAR: dict[DataPath, str] = {
    ("racecraft",): "races are now ridden with cards ([strides]), and lessons are learning.drills",
    ("mortgage", "gains"): "the family's champion now gains by learning, and by match.head_start",
    ("mortgage", "purse"): "each leg of the Match now pays match.purse",
    ("mortgage", "opponents"): "one of the [families] now holds the mortgage",
    ("mortgage", "course", "rivals"): "the Lake's field now comes from one of the [families]",
    ("cups", "pace"): "a cup's pace is now meetings.grades.cup.pace",
    ("yard", "outcross"): _FOALS_DECK,
    ("yard", "fastest_foal"): _FOALS_DECK,
    ("yard", "kin_attributes"): _KINS_DUD,
    ("yard", "kin_movement"): _KINS_DUD,
    ("yard", "foals_known"): _NO_SECRETS,
    ("market", "trial_gallop"): _NO_SECRETS,
    ("advancement",): _NO_EVOLVING,
    ("customs", "quirks_offered"): _NO_EVOLVING,
}
"""Each key that only the Championship with dice used, and what has taken its place."""

_FORMER_IDS: dict[DataPath, str] = {
    ("cups", "twists"): (
        "mud parade maze marathon dash temperance outlaw handicap homebred tailwind beauty amateurs"
    ),
    ("buildings",): "forge mash-house ballroom duck-pond bothy",
    ("quirks",): "closer vain big-hearted homebody jealous clingy",
}
"""The entries that it had besides those of `standard`."""
_MISSING = "is missing."


def departed(rules: Rules, standard: Rules) -> set[DataPath]:
    """Return each section and entry that the Championship once had, and its rules now lack."""
    once = {table: set(ids.split()) for table, ids in _FORMER_IDS.items()}
    shared: list[DataPath] = [("buildings",), ("quirks",), ("happenings",), ("boons",)]
    for table in (*shared, ("expeditions", "maps")):
        once.setdefault(table, set()).update(_ids_in(table, standard))
    places: set[DataPath] = {("raids",), ("rivals",)}
    for table, ids in once.items():
        places |= {(*table, key) for key in ids - _ids_in(table, rules)}
    return set(map(loose_place, places))


def _ids_in(table: DataPath, rules: Rules) -> set[str]:
    value: object = rules
    for step in table:
        value = getattr(value, str(step))
    assert isinstance(value, dict)
    return set(value)


def without_retired(data: Data, keys: Mapping[DataPath, str], gone: set[DataPath]) -> Data:
    """Return a file's data without whatever it switches off that has been retired, or is `gone`.

    Any other use of a retired key is raised.
    """
    reasons = {loose_place(place): why for place, why in keys.items()}

    def pruned(table: Data, place: DataPath) -> Data:
        kept = {}
        faults: list[ContentError] = []
        for key, value in table.items():
            here = (*place, key)
            why = reasons.get(loose_place(here))
            if (why or loose_place(here) in gone) and _only_switches_off(value):
                continue
            if why:
                faults.append(
                    ContentError(here, f"{why}. Delete this, with any settings under it.")
                )
            elif isinstance(value, dict) and value:
                with noting(faults):
                    # A table that held only such keys asks for nothing.
                    if rest := pruned(value, here):
                        kept[key] = rest
            else:
                kept[key] = value
        raise_all(faults)
        return kept

    return pruned(data, ())


def _only_switches_off(value: object) -> bool:
    if isinstance(value, dict):
        return bool(value) and all(map(_only_switches_off, value.values()))
    return truth_of(value) is False


def told_of_departures(error: ContentError, gone: set[DataPath]) -> ContentError:
    """Return the error, saying so wherever a setting is missing because its entry has gone."""

    def reworded() -> Iterator[ContentError]:
        for fault in error.faults:
            places = (fault.place[:depth] for depth in range(1, len(fault.place) + 1))
            entry = next((place for place in places if loose_place(place) in gone), None)
            if entry and fault.problem.endswith(_MISSING):
                problem = "is no longer in the Championship. Delete this, or give all its settings:"
                yield ContentError(entry, f"{problem} {fault.problem}")
            else:
                yield fault

    return as_one(reworded())
