"""The chance that a job empties a horse's spirit, and how loudly the board says so."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

from rich.text import Text

from horsegame.ui.text_style import BAD, DIM, GOLD, percent

RISKY, GRAVE = 0.1, 0.05
"""The chance of running out of spirit that earns a !, and of retiring that earns two."""


class Risk(NamedTuple):
    slump: float = 0
    retirement: float = 0

    @property
    def grave(self) -> bool:
        return self.retirement >= GRAVE

    @property
    def mark(self) -> str:
        return "!!" if self.grave else "!" * (self.slump >= RISKY)

    @property
    def ink(self) -> str:
        return BAD if self.grave else GOLD if self.mark else DIM

    def in_words(self, room: int) -> Text:
        gone = f", {percent(self.retirement, 1)} to retire" * bool(self.retirement)
        ways = [
            f"{self.mark} {percent(self.slump)} {words}{gone}.".lstrip()
            for words in ("to run out of spirit", "to lose heart")
        ]
        return Text(next((way for way in ways if len(way) <= room), ways[-1]), self.ink)


def plan_risk(risks: Mapping[str, Risk]) -> list[Text]:
    """Ways to say it, the fullest first, from each horse's by nickname. None if it is slight."""
    marked = [name for name, risk in risks.items() if risk.mark]
    if not marked:
        return []
    who, whole = marked[0], risks[marked[0]]
    if marked[1:]:
        either = (1 - prod(1 - n for n in each) for each in zip(*risks.values(), strict=True))
        who, whole = "a horse", Risk(*either)
    ink = BAD if any(risk.grave for risk in risks.values()) else GOLD
    chance, ways = percent(whole.slump), (f"that {who} runs out of spirit", "to lose heart")
    if whole.retirement:
        chance, ways = percent(whole.retirement, 1), (f"that {who} retires", f"to lose {who}")
    return [Text(f"{chance} {way}", ink) for way in ways]
