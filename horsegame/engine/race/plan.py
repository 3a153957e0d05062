"""The `smart` rider's pace: the best order for each round, zone and exhaustion, worked backwards
from the line. It plans for the course and the mount, and treats the rivals as an average field."""

from functools import lru_cache

from horsegame.engine.dice import chance_under, spread_of
from horsegame.engine.race.course import Band
from horsegame.engine.race.odds import Mount, pacer_results, ways_through
from horsegame.engine.race.record import BACK, FRONT, Pace
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import Stretch, Track, stretch_of

ZONES = range(BACK, FRONT + 1)
# Roughly how often a par total in each zone wins; the small values keep a lost cause trying.
FINISH = [0.001, 0.006, 0.04, 0.22, 0.55]
WORTH_OF_A_POINT, NO_TOTAL = 0.07, -10.0
CROWDED = [0.2, 0.2, 0.4, 0.15, 0.1]
Steps = tuple[float, float, float]
"""Back, stay and forward: each one's chance, weighted in the last round by the total's margin."""
Paths = list[tuple[int, list[Steps]]]
"""For each exhaustion that a round may end in, the steps from every zone."""
NOTHING = [0.0] * len(ZONES)


class Plan:
    def __init__(self, track: Track, mount: Mount) -> None:
        self.track, self.mount = track, mount
        tiredness = range(track.racing.most_exhaustion + 1)
        self._worths: list[dict[int, list[float]]] = [{} for _ in track.stretches]
        self._worths.append(dict.fromkeys(tiredness, FINISH))
        self._best: dict[tuple[int, int, int, bool], Pace] = {}

    def best(self, round_: int, zone: int, exhaustion: int, leading: bool) -> Pace:
        if (key := (round_, zone, exhaustion, leading)) not in self._best:
            options = self._options(round_, exhaustion, leading)
            # Rounded so that a tie goes to the plainer order on every machine.
            self._best[key] = max(options, key=lambda pace: round(options[pace][zone - BACK], 9))
        return self._best[key]

    def _worth(self, round_: int, exhaustion: int) -> list[float]:
        """The chance of winning from each zone as this round begins."""
        worths = [*map(max, *self._options(round_, exhaustion, False).values(), NOTHING)]
        if self.track.stretches[round_].terrain.snag:  # The front zone is taken to be the lead.
            worths[-1] = max(each[-1] for each in self._options(round_, exhaustion, True).values())
        self._worths[round_][exhaustion] = worths
        return worths

    def _options(self, round_: int, exhaustion: int, leading: bool) -> dict[Pace, list[float]]:
        stretches, ahead, options = self.track.stretches, self._worths[round_ + 1], {}
        last = round_ + 1 == len(stretches)
        for pace, paths in _choices(stretches[round_], self.mount, exhaustion, leading, last):
            v = w = x = y = z = 0.0
            # Written out for the five zones: as a loop, this was an eighth of a whole campaign.
            for tired, (last_zone, fourth, middle, second, front) in paths:
                a, b, c, d, e = ahead.get(tired) or self._worth(round_ + 1, tired)
                v += (last_zone[0] + last_zone[1]) * a + last_zone[2] * b
                w += fourth[0] * a + fourth[1] * b + fourth[2] * c
                x += middle[0] * b + middle[1] * c + middle[2] * d
                y += second[0] * c + second[1] * d + second[2] * e
                z += front[0] * d + (front[1] + front[2]) * e
            options[pace] = [v, w, x, y, z]
        return options


@lru_cache(maxsize=2**14)
def _choices(
    stretch: Stretch, mount: Mount, exhaustion: int, leading: bool, last: bool
) -> list[tuple[Pace, Paths]]:
    """Whatever cannot matter is levelled first, so that most mounts share most of their sums."""
    ground, level, choices = stretch.terrain, _level(stretch), []
    checks = stretch.has_checks or ground.heavy or ground.width
    for pace in stretch.paces(mount.sprint_die, exhaustion):
        alike = Mount(
            mount.movement - stretch.band.low if pace != "shortcut" else 0,
            mount.sprint_die if pace == "sprint" else 0,
            mount.constitution if checks or pace == "shortcut" else 0,
        )
        choices.append(
            (pace, _paths(level, alike, exhaustion, pace, leading and ground.snag, last))
        )
    return choices


@lru_cache(maxsize=512)
def _level(stretch: Stretch) -> Stretch:
    """The one stretch that stands for all of its kind, with totals counted from its band."""
    low, rolled = stretch.band.low, stretch.rolled_pacer
    band, rolled = Band(0, stretch.band.high - low), None if rolled is None else rolled - low
    return stretch_of(stretch.kind, "", 0, band, None, rolled, stretch.racing)


@lru_cache(maxsize=2**14)
def _paths(
    stretch: Stretch, mount: Mount, exhaustion: int, pace: Pace, leading: bool, last: bool
) -> Paths:
    if stretch.terrain.wind or stretch.terrain.width:  # Nothing else tells one zone from another.
        zones = [_ends(stretch, mount, zone, exhaustion, pace, leading, last) for zone in ZONES]
    else:
        zones = [_ends(stretch, mount, 0, exhaustion, pace, leading, last)] * len(ZONES)
    return [(tired, [ends[tired] for ends in zones]) for tired in zones[0]]


def _ends(
    stretch: Stretch,
    mount: Mount,
    zone: int,
    exhaustion: int,
    pace: Pace,
    leading: bool,
    last: bool,
) -> dict[int, Steps]:
    dice, ends = stretch.dice(pace, mount.sprint_die), dict[int, Steps]()
    for way in ways_through(stretch, mount, zone, exhaustion, pace, leading):
        if way.step is None:
            back, stay, forward = _steps(stretch, way.base, dice, last)
        else:
            back, stay, forward = (_weight(NO_TOTAL, last) * (s == way.step) for s in (-1, 0, 1))
        if stretch.terrain.width:
            weary = 1 - chance_under(mount.constitution - way.exhaustion)
            stumble = stay * CROWDED[zone - BACK] * weary
            back, stay = back + stumble, stay - stumble
        tired = stretch.exhaustion_after(pace, way.exhaustion)
        a, b, c = ends.get(tired, (0.0, 0.0, 0.0))
        ends[tired] = a + way.chance * back, b + way.chance * stay, c + way.chance * forward
    return ends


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
