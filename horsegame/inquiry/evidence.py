"""What a number of paired runs shows, with an interval that does not flatter a few of them."""

from collections.abc import Iterable
from math import sqrt

from attrs import frozen

from horsegame.lab.findings import Figure

Z = 2.58
"""99%, and not the lab's 95%: many choices are tried, and each is looked at many times."""


@frozen
class Evidence:
    """The sums of the differences between paired runs.

    They are whole numbers, so that they add up to the same in any order.
    """

    runs: int = 0
    total: int = 0
    squares: int = 0
    swing: int = 0
    """The most by which one pair might differ, whether or not any has yet."""

    @classmethod
    def of(cls, differences: Iterable[int], swing: int) -> "Evidence":
        found = list(differences)
        return cls(len(found), sum(found), sum(n * n for n in found), max(swing, *map(abs, found)))

    def __add__(self, more: "Evidence") -> "Evidence":
        sums = self.runs + more.runs, self.total + more.total, self.squares + more.squares
        return Evidence(*sums, max(self.swing, more.swing))

    @property
    def mean(self) -> float:
        return self.total / max(1, self.runs)

    @property
    def spread(self) -> float:
        """The sum of the squares about the mean."""
        return max(0, self.squares - self.total * self.mean)

    def margin(self) -> float:
        """Return half the width of the interval.

        Half of one full swing is counted in, as if it had been seen.
        """
        spread = self.spread + self.swing**2 / 2
        return Z * sqrt(spread / max(1, self.runs - 1) / max(1, self.runs))

    @property
    def figure(self) -> Figure:
        return Figure(self.mean, self.mean - self.margin(), self.mean + self.margin())
