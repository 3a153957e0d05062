"""Each racer's position on the track. Zones widen with their crowd, since all start in one."""

from itertools import accumulate

from attrs import frozen

from horsegame.engine.model.race import BACK, FRONT, Round

LANES = 3
ZONES = range(BACK, FRONT + 1)


@frozen
class Formation:
    edges: list[float]
    """The six edges of the five zones, from 0 to 1."""
    places: dict[int, tuple[float, int]]
    """Each racer's middle, from 0 to 1, and its lane."""


def line_up(run: Round, lanes: dict[int, int], length: float) -> Formation:
    """`lanes` are those held so far, and `length` is a mount's share of the track's width."""
    crowds = {z: [n for n in reversed(run.order) if run.standings[n - 1].zone == z] for z in ZONES}
    wants = [length * (0.45 + 0.65 * len(crowd) if crowd else 0.35) for crowd in crowds.values()]
    spare = max(0.0, 1 - sum(wants)) / len(wants)
    widths = [(want + spare) / max(1.0, sum(wants)) for want in wants]
    edges = [0.0, *accumulate(widths)]
    places: dict[int, tuple[float, int]] = {}
    for left, width, crowd in zip(edges, widths, crowds.values(), strict=False):
        gap = min(length * 0.7, max(0.0, width - length * 0.85) / max(1, len(crowd) - 1))
        for n, number in enumerate(crowd):
            x = left + width / 2 + gap * (n - (len(crowd) - 1) / 2)
            x = max(length / 2, min(1 - length / 2, x))
            places[number] = x, _clearest_lane(x, lanes.get(number, number % LANES), places, length)
    return Formation(edges, places)


def _clearest_lane(x: float, held: int, places: dict[int, tuple[float, int]], length: float) -> int:
    def room(lane: int) -> tuple[float, bool]:
        gaps = (abs(x - other) for other, theirs in places.values() if theirs == lane)
        return min([length, *gaps]), lane == held

    return max(range(LANES), key=room)
