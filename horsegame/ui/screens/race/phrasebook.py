"""The commentator's lines, and which of them a race may use."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len

from horsegame.content.assets import built_in
from horsegame.engine.model.dice import Dice
from horsegame.ui.assets import toml_asset

ROOM = 78
"""The cells that a line may take, on the smallest screen."""
TURNS = 16
"""Each topic's lines are shared out among so many races, which is about a year of them."""
APART = 4
"""Races borrow from those a multiple of this away, so that neighbours have no line in common."""


@cache
def lines_by_topic() -> dict[str, list[str]]:
    """Every line in `assets/commentary/`."""
    topics: dict[str, list[str]] = {}
    for subject in built_in("commentary"):
        topics |= toml_asset(f"commentary/{subject}")
    return topics


class Remark(NamedTuple):
    """Something true that might be said: its topic, and the words for the gaps in its lines."""

    topic: str
    facts: dict[str, object]


def remark(topic: str, **facts: object) -> Remark:
    return Remark(topic, facts)


class Line(NamedTuple):
    written: str
    spoken: str
    """As it is in the assets, and with its gaps filled."""
    wait: int
    """How many races it is until its turn, which is 0 for one of this race's own."""


class Phrasebook:
    """Finds words for one race's remarks, and never uses a line twice.

    A campaign's seed shares the lines out among its races, in turn. A race says its own where it
    can, so a run seldom repeats itself, though no race knows what another has said.
    """

    def __init__(self, seed: str, races_before: int) -> None:
        self._seed = seed
        self._races_before = races_before
        self._dice = Dice(f"commentary|{seed}|{races_before}")
        self._waits: dict[str, dict[str, int]] = {}
        self.said: list[str] = []
        """The lines that have been used, as they are written."""

    def own_line(self, *remarks: Remark) -> str:
        """Say the first remark for which this race has a line of its own, if there is one."""
        for line in self._unsaid(remarks):
            if not line.wait:
                return self._use(line)
        return ""

    def any_line(self, *remarks: Remark) -> str:
        """Say one of these remarks, borrowing another race's line if need be.

        It is empty only when every one of their lines has been said.
        """
        if own := self.own_line(*remarks):
            return own
        lines = list(self._unsaid(remarks))
        lines = [line for line in lines if line.wait % APART == 0] or lines
        return self._use(self._dice.pick(lines)) if lines else ""

    def _use(self, line: Line) -> str:
        self.said.append(line.written)
        return line.spoken[0].upper() + line.spoken[1:]

    def _unsaid(self, remarks: Iterable[Remark]) -> Iterator[Line]:
        """The lines that are left for these remarks, but for any that their facts make too long."""
        for topic, facts in remarks:
            for written, wait in self._waits_of(topic).items():
                spoken = written.format_map(facts)
                if written not in self.said and cell_len(spoken) <= ROOM:
                    yield Line(written, spoken, wait)

    def _waits_of(self, topic: str) -> dict[str, int]:
        """A topic's lines, each with how many races it is until its turn."""
        if topic not in self._waits:
            dice = Dice(f"commentary|{self._seed}|{topic}")
            lines = lines_by_topic().get(topic, [])
            # A topic with one line seldom comes up, and would never be heard if it waited so long.
            turns = APART if len(lines) == 1 else TURNS
            first = dice.d(turns) - self._races_before
            self._waits[topic] = {
                line: (first + place * turns // len(lines)) % turns
                for place, line in enumerate(dice.dealt(lines))
            }
        return self._waits[topic]
