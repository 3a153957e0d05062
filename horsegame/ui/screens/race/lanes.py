"""Where the lanes and the zones lie in a picture of a given size."""

from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from attrs import frozen

from horsegame.engine.model.race import BACK, FRONT, Race
from horsegame.ui.art.sprites import HUGE, LARGE, LEAST, MINI, SMALL, TINY

ZONES = range(BACK, FRONT + 1)
RULER = 2
"""The pixels under the lanes, where the zones are named."""


class Cut(NamedTuple):
    """A size of sprite, and the room that it asks for."""

    size: int
    width: int
    height: int
    sky: int


CUTS = (
    Cut(HUGE, 32, 22, 10),
    Cut(LARGE, 22, 14, 8),
    Cut(SMALL, 16, 11, 6),
    Cut(TINY, 12, 7, 3),
    Cut(MINI, 10, 5, 4),
    Cut(LEAST, 9, 4, 0),
)
ELBOW_ROOM = 3
"""The most pixels by which a lane is deeper than its runner."""


@frozen
class Lanes:
    cut: Cut
    edges: tuple[int, ...]
    """The six edges of the five zones."""
    bounds: tuple[int, ...]
    """The top of each lane, from the rail to the nearest, and then the foot of the last."""

    @property
    def floor(self) -> int:
        return self.bounds[-1]

    @cached_property
    def tops(self) -> tuple[int, ...]:
        """The top of each lane's sprite."""
        tops = []
        for top, foot in pairwise(self.bounds):
            spare = max(0, foot - top - self.cut.height)
            tops.append(max(0, foot - self.cut.height - spare // 2))
        return tuple(tops)

    @property
    def horizon(self) -> int:
        """Where the scenery meets the rail, which runs just above the first lane."""
        rail = 2 if self.bounds[0] >= 12 else 1
        return max(2, self.bounds[0] - rail)

    def row(self, lane: int) -> int:
        """The first of two rows of cells that run through this lane's mount."""
        return (self.tops[lane] + (self.cut.height - 4) // 2 + 1) // 2

    def turf(self, lane: int) -> range:
        """The rows of pixels that this lane runs on."""
        return range(self.bounds[lane], self.bounds[lane + 1])

    def left_of(self, zone: float, nose: float) -> int:
        """Where a sprite goes. `nose` is from -1 for the last of a zone to 1 for the first."""
        wide = self.edges[3] - self.edges[2]
        length = self.cut.width
        lead = max(1, min(wide - length, length // 2) / 2)
        left = self.edges[2] + zone * wide + (wide - length) / 2 + nose * lead
        return max(0, min(self.edges[-1] - length, int(left + 0.5)))


@lru_cache(maxsize=16)
def lay_lanes(width: int, height: int, count: int) -> Lanes:
    """Lay out `count` lanes with the largest sprites that fit whole. The rest is sky."""
    floor = height - RULER
    wide = max(1, (width - 2) // len(ZONES))
    fitting = (cut for cut in CUTS if cut.width <= wide and cut.sky + count * cut.height <= floor)
    cut = next(fitting, CUTS[-1])
    roomy = min(cut.height + ELBOW_ROOM, (floor - floor // 5) // count)
    roomy -= roomy % 2  # To suit the rows of names.
    depth = count * max(cut.height, roomy)
    if depth > floor + cut.height // 2:  # Any less than that, the pacer's lane alone can give up.
        depth = floor
    bounds = tuple(max(0, floor - depth + depth * lane // count) for lane in range(count + 1))
    margin = (width - wide * len(ZONES)) // 2
    edges = (0, *(margin + n * wide for n in range(1, len(ZONES))), width)
    return Lanes(cut, edges, bounds)


def lane_order(race: Race) -> list[int]:
    """Racers' numbers from the rail: the pacer first, and the player's nearest of all."""
    ours = len(race.entrants)
    numbers = range(1, len(race.racers) + 1)
    return sorted(numbers, key=lambda n: (n <= ours, not race.racers[n - 1].pacer))
