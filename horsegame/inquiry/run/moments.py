"""A moment that moved a run, and which few of them are reported."""

from collections.abc import Iterable
from typing import Literal

from attrs import Factory, frozen

from horsegame.lab.findings import Figure

MOST_MOMENTS = 6
MOST_COSTLY = 3
MOST_GOOD_CHOICES = 2
"""Nearly every run begins with a few good purchases, which would crowd out the rest."""
A_MISTAKE = 0.05
"""The least chance that a choice in the stable must cost, to be called a mistake."""
NOTHING = Figure(0, 0, 0)
# How far through its week a moment is drawn.
READY = 0.3
OFF = 0.55
CLOSED = 1.0

Label = Literal["Mistake", "Good choice", "Choice", "Bad luck", "Good luck"]


@frozen(kw_only=True)
class Moment:
    turn: int
    row: int
    """The row from which to branch, to play it again."""
    at: float
    """Where it is on the line, in weeks."""
    kind: Literal["choice", "luck"]
    headline: str
    """What happened, as a sentence with no full stop."""
    story: str = ""
    """Whatever else there is to say, in whole sentences."""
    about: str = ""
    """The question or the race, if there was one."""
    chosen: str
    before: float
    after: float
    """The height of the line on each side of it: a chance, or else a score."""
    other: str | None = None
    """What it was measured against, if it is a choice that could be."""
    cost: Figure = NOTHING
    """How much more chance the other choice had. Below zero, this one was the better."""
    luck: Figure | None = None
    """What the dice added to the chance, where that was measured."""
    ended_the_run: bool = False
    went_well: bool = Factory(lambda moment: moment.after > moment.before, takes_self=True)

    @property
    def when(self) -> tuple[int, float, int]:
        """Something that sorts moments into the order in which they came."""
        return self.turn, self.at, self.row

    @property
    def move(self) -> float:
        return self.after - self.before

    @property
    def better(self) -> str | None:
        """The other choice, if it is shown to have been better."""
        return self.other if self.label == "Mistake" else None

    @property
    def label(self) -> Label:
        if self.kind == "luck":
            return "Good luck" if self.went_well else "Bad luck"
        if self.cost.low > 0:
            return "Mistake"
        return "Good choice" if self.cost.high < 0 else "Choice"


def exactly(cost: float) -> Figure:
    """Return a figure that no sampling has blurred."""
    return Figure(cost, cost, cost)


def by_the_model(cost: float) -> Figure:
    """Return a cost that rests on the model alone, which may be out by as much as a mistake."""
    return Figure(cost, cost - A_MISTAKE, cost + A_MISTAKE)


def the_few(moments: Iterable[Moment], least: float) -> tuple[Moment, ...]:
    """Return the costliest choices and the biggest moves, with the costliest first.

    A move of under `least` is left out, unless it is a mistake or ended the run.
    """
    biggest = sorted(moments, key=lambda each: (not each.ended_the_run, -abs(each.move)))
    costly = [each for each in biggest if each.label == "Mistake" or each.cost.value >= least]
    kept = sorted(costly, key=lambda each: (each.label != "Mistake", -each.cost.value))[
        :MOST_COSTLY
    ]
    good_choices = [each for each in biggest if each.label == "Good choice"]
    for each in biggest:
        is_big = abs(each.move) >= least or each.ended_the_run
        if is_big and each not in kept and each not in good_choices[MOST_GOOD_CHOICES:]:
            kept.append(each)
    return tuple(sorted(kept[:MOST_MOMENTS], key=lambda each: -each.cost.value))
