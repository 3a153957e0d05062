"""The `smart` rider's shared sums, against the same plan worked out the long way."""

from functools import cache
from itertools import product

import pytest

from horsegame.engine.model.dice import chance_under, spread_of
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.race.odds import Physique, pacer_results, ways_through
from horsegame.engine.race.plan import CROWDED, FINISH, NO_TOTAL, WORTH_OF_A_POINT, ZONES, PacePlan
from horsegame.engine.race.round import step_for
from horsegame.engine.race.track import lay_out
from tests.support.rulesets import STANDARD


def results(stretch, mount, way, pace):
    """Each chance, step and margin over par."""
    if way.step is not None:
        return [(1, way.step, NO_TOTAL)]
    rolls = spread_of(stretch.dice(pace, mount.sprint_die)).items()
    return [
        (paced * chance, step_for(way.base + rolled, band), way.base + rolled - stretch.par)
        for (paced, _, band), (rolled, chance) in product(pacer_results(stretch), rolls)
    ]


def the_long_way(stretches, mount):
    @cache
    def worth(round_, zone, exhaustion):
        if round_ == len(stretches):
            return FINISH[zone + 2]
        return max(options(round_, zone, exhaustion, zone == 2).values())

    def options(round_, zone, exhaustion, leading):
        stretch, worths = stretches[round_], {}
        for pace in stretch.paces(mount.sprint_die, exhaustion):
            worths[pace] = 0
            for way in ways_through(stretch, mount, zone, exhaustion, pace, leading):
                tired = stretch.exhaustion_after(pace, way.exhaustion)
                ahead = {s: worth(round_ + 1, max(-2, min(2, zone + s)), tired) for s in (-1, 0, 1)}
                if stretch.terrain.width:
                    weary = 1 - chance_under(mount.constitution - way.exhaustion)
                    ahead[0] += CROWDED[zone + 2] * weary * (ahead[-1] - ahead[0])
                for chance, step, margin in results(stretch, mount, way, pace):
                    if round_ + 1 == len(stretches):
                        chance *= max(0.2, min(1.8, 1 + WORTH_OF_A_POINT * margin))
                    worths[pace] += way.chance * chance * ahead[step]
        return worths

    return options


@pytest.mark.parametrize("pacer", ["fixed", "rolled"])
@pytest.mark.parametrize("terrain", STANDARD.racing.terrains)
def test_it_gives_the_best_order_on_every_terrain(terrain, pacer):
    course = Course("Test", tuple(map(Section, (terrain, "straight", terrain))), pacer=pacer)
    for pacer_movement, mount in (18, Physique(18, 4, 8)), (19, Physique(20, 6, 15)):
        track = lay_out(course, pacer_movement, STANDARD.racing)
        plan, options = PacePlan(track, mount), the_long_way(track.stretches, mount)
        for moment in product((0, 2), ZONES, (0, 3), (False, True)):
            worths = options(*moment)
            assert worths[plan.best(*moment)] == pytest.approx(max(worths.values()), abs=1e-8)
