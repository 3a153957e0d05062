"""A finding in sentences, for the screen and the command line alike."""

from horsegame.engine.model.words import counted
from horsegame.inquiry.findings import Finding

METHOD = (
    "The stewards are playing your choices, and others that you had, to the end of the run, "
    "many times and on fresh dice. They know only what you knew."
)
NOTHING_FOUND = (
    "The stewards would have done as you did throughout, and could prove nothing against the dice. "
    "They have gone to lunch."
)


def rival_label(found: Finding) -> str:
    return {"mistake": "Better", "good choice": "Worse"}.get(found.verdict, "Against")


def conclusions(found: Finding) -> list[str]:
    """Return the sentences that state a finding, with the verdict first."""
    cost, low, high = found.cost
    pairs = f"over {counted(found.runs, 'pair')} of runs"
    said = {
        "mistake": [
            f"A mistake, costing about {cost:,} points.",
            f"({low:,} to {high:,}, {pairs}.)",
        ],
        "good choice": [
            f"A good choice, worth about {-cost:,} points.",
            f"({-high:,} to {-low:,}, {pairs}.)",
        ],
        "too close to call": [
            "Too close to call.",
            f"({-high:+,} to {-low:+,} points, {pairs}.)",
        ],
        "nothing better": ["The stewards would have done the same."],
    }[found.verdict]
    if not (luck := found.bad_luck):
        return said
    dice = f"The week's dice cost about {luck.value:,} points ({luck.low:,} to {luck.high:,})."
    if found.verdict == "mistake":
        return [*said, dice]
    verdict = "Bad luck" if found.verdict == "too close to call" else "A good choice met bad luck"
    return [f"{verdict}. {found.setback}.", dice, *said]
