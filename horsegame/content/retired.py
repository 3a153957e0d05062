"""Keys that house rules could once set. The rules still have them, since saves carry them."""

from horsegame.content.errors import ContentError, DataPath, noting, raise_all
from horsegame.content.fault_finding import Data, loose_place
from horsegame.content.spelling import truth_of

RETIRED: dict[DataPath, str] = {
    ("mortgage", "run_in"): "the duels and the wager",
    ("contracts", "encores"): "encores",
}
"""Each key's path, and what it set, in the plural."""
_BY_LOOSE_PLACE = {loose_place(place): what for place, what in RETIRED.items()}


def without_retired(data: Data, place: DataPath = ()) -> Data:
    """Return a file's data without the retired keys that it switches off, and raise any others."""
    kept = {}
    faults: list[ContentError] = []
    for key, value in data.items():
        here = (*place, key)
        if what := _BY_LOOSE_PLACE.get(loose_place(here)):
            if truth_of(value) is not False:
                problem = f"{what} have left the game. Delete this, with any settings under it."
                faults.append(ContentError(here, problem))
        elif isinstance(value, dict) and value:
            with noting(faults):
                # A table that held only retired keys asks for nothing.
                if rest := without_retired(value, here):
                    kept[key] = rest
        else:
            kept[key] = value
    raise_all(faults)
    return kept
