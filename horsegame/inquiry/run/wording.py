"""A review's figures in words, for the screen and the command line alike."""

from horsegame.engine.model.words import counted
from horsegame.inquiry.run.moments import Moment


def share(chance: float) -> str:
    """Return a chance as a percentage. Only a certainty reads 0% or 100%."""
    if 0 < chance < 1:
        chance = min(0.99, max(0.01, chance))
    return f"{chance:.0%}"


def swing(moment: Moment, has_a_chance: bool) -> str:
    """Return how the line moved, as in "62% → 31%" or "+120 points"."""
    if has_a_chance:
        before, after = share(moment.before), share(moment.after)
        return "under 1%" if before == after else f"{before} → {after}"
    if not moment.move:
        return ""
    sign = "+" if moment.move > 0 else "-"
    return sign + counted(abs(round(moment.move)), "point")
