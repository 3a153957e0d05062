"""Where the lanes and the zones lie in a picture of a given size."""

from functools import lru_cache
from math import ceil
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
    pitch: int
    """The least between lanes at which a runner hides no more than its neighbour's feet."""
    sky: int


CUTS = (
    Cut(HUGE, 32, 22, 16, 10),
    Cut(LARGE, 22, 14, 10, 4),
    Cut(SMALL, 16, 11, 7, 4),
    Cut(TINY, 12, 7, 6, 4),
    Cut(MINI, 11, 5, 5, 5),
    Cut(LEAST, 11, 4, 4, 0),
)


@frozen
class Lanes:
    cut: Cut
    edges: tuple[int, ...]
    """The six edges of the five zones."""
    tops: tuple[int, ...]
    """The top of each lane's sprite, from the rail to the nearest."""
    pitch: float
    floor: int

    @property
    def horizon(self) -> int:
        horizon = self.tops[0] + self.cut.height - int(self.pitch) - 1
        if self.tops[0] < 6:  # A thin sky is given one more pixel.
            horizon += 1
        return max(2, horizon)

    def row(self, lane: int) -> int:
        """The row of cells that runs through this lane's mount, and through no other."""
        clear = min(self.cut.pitch, self.cut.height - 1, int(self.pitch + 0.5))
        return (self.tops[lane] + clear - 2) // 2

    def turf(self, lane: int) -> range:
        """The rows of pixels that this lane runs on."""
        feet = self.tops[lane] + self.cut.height
        return range(feet - min(int(self.pitch + 0.5), self.cut.pitch), feet)

    def left_of(self, zone: float, nose: float) -> int:
        """Where a sprite goes. `nose` is from -1 for the last of a zone to 1 for the first."""
        wide = self.edges[3] - self.edges[2]
        length = self.cut.width
        lead = max(1, min((wide - length) // 2, length // 6))
        left = self.edges[2] + zone * wide + (wide - length) / 2 + nose * lead
        return max(0, min(self.edges[-1] - length, int(left + 0.5)))


@lru_cache(maxsize=16)
def lay_lanes(width: int, height: int, count: int) -> Lanes:
    """Lay out `count` lanes with the largest sprites that fit, leaving the rest for the sky."""
    floor = height - RULER
    wide = max(1, (width - 2) // len(ZONES))
    gaps = max(1, count - 1)
    fitting = (c for c in CUTS if c.width <= wide and c.sky + c.height + gaps * c.pitch <= floor)
    cut = next(fitting, CUTS[-1])
    room = floor - cut.height
    # The sky gives way until the runners stand clear of each other, and no further.
    under_a_low_sky = (room - floor // 7) // gaps
    under_a_high = (room - floor // 3) // gaps
    roomy = min(cut.height + 3, max(under_a_high, min(under_a_low_sky, cut.height - 1)))
    roomy -= roomy % 2  # To suit the rows of names.
    pitch = min(room / gaps, max(cut.pitch, roomy))
    if room - (gaps - 1) * cut.pitch >= cut.pitch // 2:  # The pacer alone can give up the rest.
        pitch = max(pitch, cut.pitch)
    verge = max(0, int(room - gaps * pitch)) // 12 * 2
    tops = [max(0, room - verge - ceil(n * pitch - 1e-9)) for n in range(count)][::-1]
    margin = (width - wide * len(ZONES)) // 2
    edges = (0, *(margin + n * wide for n in range(1, len(ZONES))), width)
    return Lanes(cut, edges, tuple(tops), pitch, floor)


def lane_order(race: Race) -> list[int]:
    """Racers' numbers from the rail: the pacer first, and the player's nearest of all."""
    ours = len(race.entrants)
    numbers = range(1, len(race.racers) + 1)
    return sorted(numbers, key=lambda n: (n <= ours, not race.racers[n - 1].pacer))
