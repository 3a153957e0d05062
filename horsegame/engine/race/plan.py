"""The `smart` rider's pace: the best order for each round, zone and exhaustion, worked backwards
from the line. It plans for the course and the mount, and treats the rivals as an average field.
"""

from collections import defaultdict
from functools import cache, lru_cache

from horsegame.engine.model.dice import chance_under, spread_of
from horsegame.engine.model.race import BACK, FRONT, Pace, zone_after
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.odds import Physique, pacer_results, physique_of, ways_through
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import Stretch, Track, has_second_wind

ZONES = range(BACK, FRONT + 1)
FINISH = dict(zip(ZONES, (0.001, 0.006, 0.04, 0.22, 0.55), strict=True))
"""Roughly how often a par total in each zone wins. The small values keep a lost cause trying."""
CROWDED = dict(zip(ZONES, (0.2, 0.2, 0.4, 0.15, 0.1), strict=True))
"""Roughly how often a racer in each zone is short of room on a bridge."""
WORTH_OF_A_POINT = 0.07
"""What each point over par adds to the weight of a last round's total."""
LEAST_WEIGHT, MOST_WEIGHT = 0.2, 1.8
NO_TOTAL = -10.0
"""The margin over par that is counted for a racer who does not roll."""
A_TIE = 1e-9
"""Chances this close go to the plainer order, on every machine."""

Outcomes = dict[tuple[int, int], float]
"""The weight of each step and exhaustion with which a round may end."""


class PacePlan:
    """One mount's best pace at every point of one track, worked out as it is asked for."""

    def __init__(self, track: Track, mount: Physique, edges: tuple[int, ...] = ()) -> None:
        """Plan for a mount that has `edges` added to its Movement, round by round."""
        self._stretches = track.stretches
        edges = edges or (0,) * len(track.stretches)
        self._mounts = [mount._replace(movement=mount.movement + edge) for edge in edges]
        self.best = cache(self._best)
        self._chance = cache(self._chance_to_win)

    def _best(self, round_: int, zone: int, exhaustion: int, leading: bool) -> Pace:
        """The pace with the best chance to win from here."""
        chances = self.chances(round_, zone, exhaustion, leading)
        highest = max(chances.values())
        return next(pace for pace, chance in chances.items() if chance >= highest - A_TIE)

    def chances(
        self, round_: int, zone: int, exhaustion: int, leading: bool, boost: int = 0
    ) -> dict[Pace, float]:
        """The chance to win after each order, if the rest of the race is ridden to the plan."""
        stretch = self._stretches[round_]
        terrain = stretch.terrain
        last = round_ + 1 == len(self._stretches)
        mount = self._mounts[round_]
        if boost:
            mount = mount._replace(movement=mount.movement + boost)
        # Left out where they make no difference, so that one working serves every zone.
        where = zone if terrain.wind or terrain.width or mount.second_wind else 0
        by_pace = _outcomes(stretch, mount, where, exhaustion, leading and terrain.snag, last)
        chances = {}
        for pace, outcomes in by_pace.items():
            chances[pace] = 0.0
            for (step, tired), weight in outcomes.items():
                chances[pace] += weight * self._chance(round_ + 1, zone_after(zone, step), tired)
        return chances

    def _chance_to_win(self, round_: int, zone: int, exhaustion: int) -> float:
        if round_ == len(self._stretches):
            return FINISH[zone]
        return max(self.chances(round_, zone, exhaustion, leading=zone == FRONT).values())


def plan_of(field: Field, runner: Runner) -> PacePlan:
    """The plan for this runner on this track, which is kept for the next time."""
    edges = tuple(runner.knacks.sections.get(each.kind, 0) for each in field.track.stretches)
    return _plan(field.track, physique_of(runner), edges)


_plan = lru_cache(maxsize=16)(PacePlan)


@lru_cache(maxsize=2**14)
def _outcomes(
    stretch: Stretch, mount: Physique, zone: int, exhaustion: int, leading: bool, last: bool
) -> dict[Pace, Outcomes]:
    """How this section may end at each pace that is open."""
    outcomes: dict[Pace, Outcomes] = {}
    for pace in stretch.paces(mount.sprint_die, exhaustion):
        ends = outcomes[pace] = defaultdict(float)
        dice = stretch.dice(pace, mount.sprint_die)
        for way in ways_through(stretch, mount, zone, exhaustion, pace, leading):
            tired = way.exhaustion
            if not has_second_wind(mount.second_wind, pace, zone):
                tired = stretch.exhaustion_after(pace, tired)
            weary = 1 - chance_under(mount.constitution - way.exhaustion)
            barged = CROWDED[zone] * weary if stretch.terrain.width else 0.0
            base = way.base + mount.fury * exhaustion
            for step, weight in _steps(stretch, way.step, base, dice, barged, last).items():
                ends[step, tired] += way.chance * weight
    return outcomes


@lru_cache(maxsize=2**14)
def _steps(
    stretch: Stretch,
    forced: int | None,
    base: int,
    dice: tuple[int, ...],
    barged: float,
    last: bool,
) -> dict[int, float]:
    """The chance of each step. In the last round a higher total weighs more: it breaks the tie."""
    steps: dict[int, float] = defaultdict(float)
    if forced is not None:
        steps[forced] = _weight(NO_TOTAL, last)
    else:
        pacer = pacer_results(stretch)
        for rolled, chance in spread_of(dice).items():
            weight = chance * _weight(base + rolled - stretch.par, last)
            for paced, _, band in pacer:
                steps[step_for(base + rolled, band)] += paced * weight
    if barged and 0 in steps:
        steps[-1] += barged * steps[0]
        steps[0] *= 1 - barged
    return steps


def _weight(margin: float, last: bool) -> float:
    """What a total this far over par counts for: 1, except in the last round."""
    if not last:
        return 1.0
    return max(LEAST_WEIGHT, min(MOST_WEIGHT, 1 + WORTH_OF_A_POINT * margin))
