"""The `smart` rider's pace: the best order for each round, zone and exhaustion, worked backwards
from the line. It plans for the course and the mount, and treats the rivals as an average field.

A round is worked out in two halves, the terrain's checks and the roll against the pacer. Each
depends on little, so most mounts on most courses share most of their sums.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from attrs import frozen

from horsegame.engine.model.dice import chance_under, spread_of
from horsegame.engine.model.race import BACK, FRONT, Pace
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.odds import Physique, pacer_results, ways_through
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import Stretch, Track, stretch_of

ZONES = range(BACK, FRONT + 1)
# Roughly how often a par total in each zone wins; the small values keep a lost cause trying.
FINISH = 0.001, 0.006, 0.04, 0.22, 0.55
WORTH_OF_A_POINT, NO_TOTAL = 0.07, -10.0
A_TIE = 1e-9
"""Chances this close go to the plainer order, on every machine."""
CROWDED = [0.2, 0.2, 0.4, 0.15, 0.1]
Worths = tuple[float, float, float, float, float]
"""The chance of winning from each zone: `a` to `e`, from the back. They are written out below,
because as loops they were an eighth of a whole campaign."""
PAST: Mapping[int, Worths] = defaultdict(lambda: FINISH)
"""Past the line, exhaustion no longer matters."""
Steps = tuple[float, float, float]
"""Back, stay and forward: each one's chance, weighted in the last round by the total's margin."""
Path = tuple[float, int, int | None, int, float]
"""Its chance, the exhaustion it ends in, any forced step, its base, and the risk in a crowd."""


@frozen(eq=False)
class Pacing:
    """What a total is held against, counted from the foot of the usual band."""

    bands: tuple[tuple[float, Band], ...]
    par: float
    wind: int
    last: bool


class Leg(dict[int, Worths]):
    """One round: its worths as it begins, by exhaustion, each worked out when first asked for."""

    def __init__(
        self, ground: Stretch, pacing: Pacing, mount: Physique, ahead: Mapping[int, Worths] = PAST
    ) -> None:
        self.ground, self.pacing, self.mount, self.ahead = ground, pacing, mount, ahead

    def __missing__(self, exhaustion: int) -> Worths:
        a = b = c = d = e = 0.0
        for _, (v, w, x, y, z) in self.options(exhaustion, False):
            a, b, c = v if v > a else a, w if w > b else b, x if x > c else c
            d, e = y if y > d else d, z if z > e else e
        if self.ground.terrain.snag:  # The front zone is taken to be the lead.
            e = max([worths[-1] for _, worths in self.options(exhaustion, True)])
        self[exhaustion] = worths = a, b, c, d, e
        return worths

    def options(self, exhaustion: int, leading: bool) -> list[tuple[Pace, Worths]]:
        edge, sprint_die, constitution = self.mount
        choices = _choices(self.ground, sprint_die, constitution, exhaustion, leading)
        pacing, ahead, options = self.pacing, self.ahead, []
        for pace, dice, paths in choices:
            v = w = x = y = z = 0.0
            for chance, tired, step, base, weary in paths:
                a, b, c, d, e = ahead[tired]
                moves = _moves(pacing, step, base + edge, dice, weary)
                aa, ab, ba, bb, bc, cb, cc, cd, dc, dd, de, ed, ee = moves
                v += chance * (aa * a + ab * b)
                w += chance * (ba * a + bb * b + bc * c)
                x += chance * (cb * b + cc * c + cd * d)
                y += chance * (dc * c + dd * d + de * e)
                z += chance * (ed * d + ee * e)
            options.append((pace, (v, w, x, y, z)))
        return options


_last_leg = lru_cache(maxsize=2048)(Leg)
"""Nothing lies ahead of it, so it is the same on every course that ends alike."""


class PacePlan:
    def __init__(self, track: Track, mount: Physique) -> None:
        self._legs: list[Leg] = []
        for stretch in reversed(track.stretches):
            ground, pacing, foot = _halves(stretch, not self._legs)
            constitution = mount.constitution if ground.tries_stamina else 0
            alike = ground, pacing, Physique(mount.movement - foot, mount.sprint_die, constitution)
            self._legs.insert(0, Leg(*alike, self._legs[0]) if self._legs else _last_leg(*alike))
        self._best: dict[tuple[int, int, int, bool], Pace] = {}

    def best(self, round_: int, zone: int, exhaustion: int, leading: bool) -> Pace:
        if (key := (round_, zone, exhaustion, leading)) not in self._best:
            leg, most = self._legs[round_], -1.0
            for pace, worths in leg.options(exhaustion, leading and leg.ground.terrain.snag):
                if worths[zone - BACK] > most + A_TIE:
                    self._best[key], most = pace, worths[zone - BACK]
        return self._best[key]


@lru_cache(maxsize=1024)
def _halves(stretch: Stretch, last: bool) -> tuple[Stretch, Pacing, int]:
    """The one stretch that stands for all of its terrain, its pacing, and the foot of its band."""
    ground = stretch_of(stretch.kind, "", 0, Band(0, 0), None, None, stretch.racing)
    foot, results = stretch.band.low, pacer_results(stretch)
    bands = tuple((chance, Band(band.low - foot, band.high - foot)) for chance, _, band in results)
    return ground, _pacing(bands, stretch.par - foot, stretch.terrain.wind, last), foot


_pacing = lru_cache(maxsize=256)(Pacing)


@lru_cache(maxsize=2**13)
def _choices(
    ground: Stretch, sprint_die: int, constitution: int, exhaustion: int, leading: bool
) -> list[tuple[Pace, tuple[int, ...], list[Path]]]:
    choices = []
    for pace in ground.paces(sprint_die, exhaustion):
        paths = _paths(ground, constitution, exhaustion, pace, leading)
        choices.append((pace, ground.dice(pace, sprint_die), paths))
    return choices


@lru_cache(maxsize=2**13)
def _paths(
    ground: Stretch, constitution: int, exhaustion: int, pace: Pace, leading: bool
) -> list[Path]:
    return [
        (
            way.chance,
            ground.exhaustion_after(pace, way.exhaustion),
            way.step,
            way.base,
            1 - chance_under(constitution - way.exhaustion) if ground.terrain.width else 0.0,
        )
        for way in ways_through(ground, Physique(0, 0, constitution), 0, exhaustion, pace, leading)
    ]


@lru_cache(maxsize=2**13)
def _moves(
    pacing: Pacing, step: int | None, base: int, dice: tuple[int, ...], weary: float
) -> tuple[float, ...]:
    """Each zone's steps in turn. One that would leave the field counts as staying."""
    moves: list[float] = []
    for zone, crowded in zip(ZONES, CROWDED, strict=True):
        back, stay, forward = _steps(pacing, step, base - zone * pacing.wind, dice)
        stumble = stay * crowded * weary
        moves += back + stumble, stay - stumble, forward
    return moves[0] + moves[1], *moves[2:-2], moves[-2] + moves[-1]


@lru_cache(maxsize=2**13)
def _steps(pacing: Pacing, step: int | None, base: int, dice: tuple[int, ...]) -> Steps:
    steps = [0.0] * 3
    if step is not None:
        steps[step + 1] = _weight(NO_TOTAL, pacing.last)
    for rolled, chance in spread_of(dice).items() if step is None else ():
        weight = chance * _weight(base + rolled - pacing.par, pacing.last)
        for paced, band in pacing.bands:
            steps[step_for(base + rolled, band) + 1] += paced * weight
    return steps[0], steps[1], steps[2]


def _weight(margin: float, last: bool) -> float:
    return max(0.2, min(1.8, 1 + WORTH_OF_A_POINT * margin)) if last else 1.0


@lru_cache(maxsize=16)
def plan_for(track: Track, mount: Physique) -> PacePlan:
    return PacePlan(track, mount)
