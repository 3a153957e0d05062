"""The `smart` rider's pace: the best order for each round, zone and exhaustion, worked backwards
from the line. It plans for the course and the mount, and treats the rivals as an average field."""

from functools import lru_cache

from horsegame.engine.dice import chance_under, spread_of
from horsegame.engine.race.odds import Mount, pacer_results, ways_through
from horsegame.engine.race.record import BACK, FRONT, Pace
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import Stretch, Track

ZONES = range(BACK, FRONT + 1)
# Roughly how often a par total in each zone wins; the small values keep a lost cause trying.
FINISH = [0.001, 0.006, 0.04, 0.22, 0.55]
WORTH_OF_A_POINT, NO_TOTAL = 0.07, -10.0
CROWDED = [0.2, 0.2, 0.4, 0.15, 0.1]
Steps = tuple[float, float, float]
"""Back, stay and forward: each one's chance, weighted in the last round by the total's margin."""
Path = tuple[float, float, float, float, int]
"""Steps, the chance of stumbling in a squeeze, and exhaustion afterwards."""


class Plan:
    def __init__(self, track: Track, mount: Mount) -> None:
        self.track, self.mount = track, mount
        self._worths: dict[tuple[int, int], list[float]] = {}

    def best(self, round_: int, zone: int, exhaustion: int, leading: bool) -> Pace:
        paces = self.track.stretches[round_].paces(self.mount.sprint_die, exhaustion)
        # Rounded so that a tie goes to the plainer order on every machine.
        return max(
            paces,
            key=lambda pace: round(
                self._by_zone(round_, exhaustion, pace, leading)[zone - BACK], 9
            ),
        )

    def _worth(self, round_: int, exhaustion: int) -> list[float]:
        """The chance of winning from each zone as this round begins, each end given twice."""
        if round_ == len(self.track.stretches):
            return [FINISH[0], *FINISH, FINISH[-1]]
        if (key := (round_, exhaustion)) not in self._worths:
            stretch = self.track.stretches[round_]
            paces = stretch.paces(self.mount.sprint_die, exhaustion)
            options = [self._by_zone(round_, exhaustion, pace, False) for pace in paces]
            worths = list(map(max, *options, options[0]))
            if stretch.terrain.snag:  # Whoever is in the front zone is taken to be the leader.
                worths[-1] = max(
                    self._by_zone(round_, exhaustion, pace, True)[-1] for pace in paces
                )
            self._worths[key] = [worths[0], *worths, worths[-1]]
        return self._worths[key]

    def _by_zone(self, round_: int, exhaustion: int, pace: Pace, leading: bool) -> list[float]:
        stretch, last = self.track.stretches[round_], round_ + 1 == len(self.track.stretches)
        values = [0.0] * len(ZONES)
        for zones, paths in _paths(
            stretch, self.mount, exhaustion, pace, leading and stretch.terrain.snag, last
        ):
            for back, stay, forward, stumble, tired in paths:
                after = self._worths.get((round_ + 1, tired)) or self._worth(round_ + 1, tired)
                for n in zones:
                    values[n] += back * after[n] + stay * after[n + 1] + forward * after[n + 2]
                    if stumble:
                        values[n] -= stay * stumble * CROWDED[n] * (after[n + 1] - after[n])
        return values


@lru_cache(maxsize=2**15)
def _paths(
    stretch: Stretch, mount: Mount, exhaustion: int, pace: Pace, leading: bool, last: bool
) -> list[tuple[range, list[Path]]]:
    """Only a wind makes one zone's chances differ from another's."""
    dice, found = stretch.dice(pace, mount.sprint_die), []
    for zone in ZONES if stretch.terrain.wind else (0,):
        paths: dict[tuple[float, int], Steps] = {}
        for way in ways_through(stretch, mount, zone, exhaustion, pace, leading):
            if way.step is None:
                back, stay, forward = _steps(stretch, way.base, dice, last)
            else:
                back, stay, forward = (
                    _weight(NO_TOTAL, last) * (step == way.step) for step in (-1, 0, 1)
                )
            stumble = (
                1 - chance_under(mount.constitution - way.exhaustion)
                if stretch.terrain.width
                else 0.0
            )
            tired = stretch.exhaustion_after(pace, way.exhaustion)
            # Ways that end equally tired lead to the same future, so they are worked as one.
            so_far = paths.get((stumble, tired), (0.0, 0.0, 0.0))
            paths[stumble, tired] = (
                so_far[0] + way.chance * back,
                so_far[1] + way.chance * stay,
                so_far[2] + way.chance * forward,
            )
        zones = range(zone - BACK, zone - BACK + 1) if stretch.terrain.wind else range(len(ZONES))
        found.append((zones, [(*steps, *key) for key, steps in paths.items()]))
    return found


def _weight(margin: float, last: bool) -> float:
    return max(0.2, min(1.8, 1 + WORTH_OF_A_POINT * margin)) if last else 1.0


@lru_cache(maxsize=2**14)
def _steps(stretch: Stretch, base: int, dice: tuple[int, ...], last: bool) -> Steps:
    steps = [0.0] * 3
    for paced, _, band in pacer_results(stretch):
        for rolled, chance in spread_of(dice).items():
            total = base + rolled
            steps[step_for(total, band) + 1] += paced * chance * _weight(total - stretch.par, last)
    return steps[0], steps[1], steps[2]


@lru_cache(maxsize=64)
def plan_for(track: Track, mount: Mount) -> Plan:
    return Plan(track, mount)
