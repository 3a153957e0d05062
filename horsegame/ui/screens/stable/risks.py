"""The chance that a job empties a horse's spirit, and how loudly the board says so."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

from rich.text import Text

from horsegame.engine.views.suggestions import RISKY
from horsegame.ui.text_style import BAD, DIM, GOLD, percent

GRAVE = 0.05
"""The chance of retiring that turns a ! red, and is asked about before the week is run."""


class Risk(NamedTuple):
    slump: float = 0
    retirement: float = 0

    @property
    def grave(self) -> bool:
        return self.retirement >= GRAVE

    @property
    def mark(self) -> str:
        return "!" if self.grave or self.slump >= RISKY else ""

    @property
    def ink(self) -> str:
        if self.grave:
            return BAD
        return GOLD if self.mark else DIM

    def in_words(self, room: int, marked: bool = True) -> Text:
        """Say what is at risk, as fully as there is room for, and after the mark if `marked`."""
        mark = self.mark if marked else ""
        gone = f", {percent(self.retirement, 1)} to retire" if self.retirement else ""
        follows = gone or ", and perhaps be laid off work"
        ways = [
            f"{mark} {percent(self.slump)} to run out of {words}.".lstrip()
            for words in (f"spirit{follows}", f"spirit{gone}", f"♥{gone}")
        ]
        return Text(next((way for way in ways if len(way) <= room), ways[-1]), self.ink)


def plan_risk(risks: Mapping[str, Risk]) -> list[Text]:
    """Return ways to say what a plan risks, the fullest first, or none if that is slight.

    `risks` are each horse's, by nickname.
    """
    marked = [name for name, risk in risks.items() if risk.mark]
    if not marked:
        return []
    if len(marked) == 1:
        who = marked[0]
        whole = risks[who]
    else:
        who = "a horse"
        whole = Risk(
            slump=1 - prod(1 - risk.slump for risk in risks.values()),
            retirement=1 - prod(1 - risk.retirement for risk in risks.values()),
        )
    if whole.retirement:
        chance = percent(whole.retirement, 1)
        ways = f"that {who} retires", f"to lose {who}"
    else:
        chance = percent(whole.slump)
        ways = f"that {who} runs out of spirit", "to run out of ♥"
    ink = BAD if any(risk.grave for risk in risks.values()) else GOLD
    return [Text(f"{chance} {way}", ink) for way in ways]
