"""The `smart` rider's pace: the best order for each round, zone and exhaustion, worked backwards
from the line. It plans for the course and the mount, and treats the rivals as an average field."""

from functools import lru_cache

from horsegame.engine.dice import chance_under, spread_of
from horsegame.engine.race.odds import Mount, pacer_results, ways_through
from horsegame.engine.race.record import BACK, FRONT, Pace
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import Stretch, Track

# Roughly how often a par total in each zone wins; the small values keep a lost cause trying.
FINISH = {-2: 0.001, -1: 0.006, 0: 0.04, 1: 0.22, 2: 0.55}
WORTH_OF_A_POINT = 0.07
CROWDED = {-2: 0.2, -1: 0.2, 0: 0.4, 1: 0.15, 2: 0.1}


class Plan:
    def __init__(self, track: Track, mount: Mount) -> None:
        self.track, self.mount = track, mount
        self._best: dict[tuple[int, int, int, bool], tuple[float, Pace]] = {}

    def best(self, round_: int, zone: int, exhaustion: int, leading: bool) -> tuple[float, Pace]:
        stretch = self.track.stretches[round_]
        key = round_, zone, exhaustion, leading and stretch.terrain.snag
        if key not in self._best:
            paces = stretch.paces(self.mount.sprint_die, exhaustion)
            # Rounded so that a tie goes to the plainer order on every machine.
            values = [(round(self._value(*key, pace), 9), pace) for pace in paces]
            self._best[key] = max(values, key=lambda pair: pair[0])
        return self._best[key]

    def _value(self, round_: int, zone: int, exhaustion: int, leading: bool, pace: Pace) -> float:
        stretch, mount = self.track.stretches[round_], self.mount
        dice = stretch.dice(pace, mount.sprint_die)
        value = 0.0
        for way in ways_through(stretch, mount, zone, exhaustion, pace, leading):
            tired = stretch.exhaustion_after(pace, way.exhaustion)
            steps: tuple[tuple[int, float, float], ...]
            if way.step is None:
                steps = _steps(self.track, stretch, way.base, dice)
            else:
                steps = ((way.step, 1.0, -10.0),)
            barged = 0.0
            if stretch.terrain.width:
                barged = CROWDED[zone] * (1 - chance_under(mount.constitution - way.exhaustion))
            for step, chance, margin in steps:
                risk = barged if step < 1 else 0.0
                worth = (1 - risk) * self._after(round_, zone + step, tired, margin)
                if risk:
                    worth += risk * self._after(round_, zone - 1, tired, margin)
                value += way.chance * chance * worth
        return value

    def _after(self, round_: int, zone: int, exhaustion: int, margin: float) -> float:
        zone = max(BACK, min(FRONT, zone))
        if round_ + 1 == len(self.track.stretches):
            return FINISH[zone] * max(0.2, min(1.8, 1 + WORTH_OF_A_POINT * margin))
        return self.best(round_ + 1, zone, exhaustion, zone == FRONT)[0]


@lru_cache(maxsize=4096)
def _steps(
    track: Track, stretch: Stretch, base: int, dice: tuple[int, ...]
) -> tuple[tuple[int, float, float], ...]:
    """Each step with its chance, and the mean total over par when it happens."""
    chances, margins = [0.0] * 3, [0.0] * 3
    for paced, _, band in pacer_results(track, stretch):
        for rolled, chance in spread_of(dice).items():
            step = step_for(base + rolled, band)
            chances[step] += paced * chance
            margins[step] += paced * chance * (base + rolled - stretch.par)
    return tuple((s, chances[s], margins[s] / chances[s]) for s in (-1, 0, 1) if chances[s])


@lru_cache(maxsize=64)
def plan_for(track: Track, mount: Mount) -> Plan:
    return Plan(track, mount)
