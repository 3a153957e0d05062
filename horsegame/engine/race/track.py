"""A course laid out round by round, and the sums that dice and odds both use."""

from functools import lru_cache

from attrs import frozen

from horsegame.engine.model.race import BACK, Pace
from horsegame.engine.model.rules.course import Band, Course
from horsegame.engine.model.rules.race import Racing, Terrain

AVERAGE_CONSTITUTION = 10


@frozen(eq=False)
class Stretch:
    """One section on one lap."""

    kind: str
    name: str
    lap: int
    terrain: Terrain
    band: Band
    ambush: str | None
    racing: Racing
    rolled_pacer: int | None
    """The pacer's Movement, where it is rolled."""
    # Not a cached_property, with which attrs would slow the reading of every other attribute.
    par: float
    """What the fixed pacer counts as, wherever totals are compared."""

    def paces(self, sprint_die: int, exhaustion: int) -> list[Pace]:
        """The paces that are open to a mount here, the plainest first."""
        paces: list[Pace] = ["hold"]
        if self.can_sprint(sprint_die, exhaustion):
            paces.append("sprint")
        if self.terrain.shortcut is not None:
            paces.append("shortcut")
        if self.racing.ease:
            paces.append("ease")
        return paces

    def can_sprint(self, sprint_die: int, exhaustion: int) -> bool:
        fresh = exhaustion < self.racing.most_exhaustion
        return bool(sprint_die and self.terrain.sprint_dice and fresh)

    def dice(self, pace: Pace, sprint_die: int) -> tuple[int, ...]:
        """The sides of each die that is rolled at this pace."""
        if pace == "sprint":
            return (self.racing.die,) + (sprint_die,) * self.terrain.sprint_dice
        return (self.racing.die,)

    def handicap(self, pace: Pace, constitution: int, exhaustion: int, zone: int) -> int:
        """What is taken from Movement and the dice."""
        terrain = self.terrain
        lost = exhaustion * terrain.drag + zone * terrain.wind
        if terrain.heavy:
            lost -= (constitution - exhaustion - AVERAGE_CONSTITUTION) // 2
        if pace == "ease" and self.racing.ease and not terrain.breather:
            lost += self.racing.ease.costs
        return lost

    def jump_bonus(self, pace: Pace) -> int:
        """What this pace adds to Constitution for a jump."""
        if pace == "ease":
            return self.terrain.jump_care
        if pace == "sprint":
            return -self.terrain.jump_care
        return 0

    def tire(self, exhaustion: int, more: int) -> int:
        """Exhaustion with so much more added, up to the most that there can be."""
        return min(exhaustion + more, self.racing.most_exhaustion)

    def exhaustion_after(self, pace: Pace, exhaustion: int) -> int:
        """Exhaustion once this section has been ridden at this pace."""
        if pace == "sprint":
            return self.tire(exhaustion, self.terrain.sprint_tires)
        if pace == "ease" and self.racing.ease:
            shed = self.racing.ease.sheds
            if self.terrain.breather:
                shed *= 2
            return max(0, exhaustion - shed)
        return exhaustion

    def band_around(self, pacer_total: int) -> Band:
        """What keeps a racer level with a rolled pacer."""
        return Band(pacer_total - self.racing.margin + 1, pacer_total + self.racing.margin - 1)


def has_second_wind(zones: int, pace: Pace, zone: int) -> bool:
    """Whether this is a sprint from one of the last so many `zones`, which does not tire."""
    return pace == "sprint" and zone < BACK + zones


@frozen(eq=False)
class Track:
    """A course as one stretch for each round."""

    stretches: tuple[Stretch, ...]
    racing: Racing
    pacer_movement: int
    rolled: bool
    outlaw: bool


@lru_cache(maxsize=512)
def _stretch(
    kind: str,
    name: str,
    lap: int,
    band: Band,
    ambush: str | None,
    rolled: int | None,
    racing: Racing,
) -> Stretch:
    """A stretch that courses share, so that what has been worked out for one serves the next."""
    par = (band.low + band.high) / 2
    return Stretch(kind, name, lap, racing.terrains[kind], band, ambush, racing, rolled, par)


@lru_cache(maxsize=64)
def lay_out(course: Course, pacer_movement: int, racing: Racing) -> Track:
    """The track for a course: its sections lap after lap, each with its band and any ambush."""
    usual = Band(pacer_movement + racing.band_low, pacer_movement + racing.band_high)
    rolled = course.pacer == "rolled"
    stretches = []
    for lap in range(course.laps):
        for section in course.sections:
            terrain = racing.terrains[section.kind]
            bands = section.pace if section.pace and not rolled else (usual,)
            ambush = section.ambush[lap] if lap < len(section.ambush) else "none"
            stretches.append(
                _stretch(
                    section.kind,
                    section.name or terrain.name,
                    lap + 1,
                    bands[min(lap, len(bands) - 1)],
                    None if ambush == "none" else ambush,
                    pacer_movement if rolled else None,
                    racing,
                )
            )
    return Track(tuple(stretches), racing, pacer_movement, rolled, course.outlaw)
