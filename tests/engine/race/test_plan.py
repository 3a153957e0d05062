"""The `smart` rider's plan, on courses short enough to work out by hand."""

import pytest
from pytest import approx

from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.race.odds import Physique
from horsegame.engine.race.plan import FINISH, WORTH_OF_A_POINT, PacePlan
from horsegame.engine.race.track import lay_out
from tests.support.rulesets import CLASSIC, STANDARD

PLAIN = Physique(movement=18, sprint_die=4, constitution=10)


def plan_over(*kinds, mount=PLAIN, rules=CLASSIC):
    return PacePlan(lay_out(Course("Test", tuple(map(Section, kinds))), 18, rules.racing), mount)


def test_the_last_round_is_worth_where_each_total_would_finish():
    """18 and a d12 against 22-27: three totals fall back, six stay and three gain."""
    zones = dict(zip(range(19, 31), [-1] * 3 + [0] * 6 + [1] * 3, strict=True))
    worth = sum(FINISH[z] * (1 + WORTH_OF_A_POINT * (total - 24.5)) for total, z in zones.items())
    assert plan_over("straight").chances(0, 0, 0, False)["hold"] == approx(worth / 12)


def test_an_earlier_round_is_worth_the_best_that_can_follow_it():
    then = {zone: max(plan_over("straight").chances(0, zone, 0, False).values()) for zone in FINISH}
    chances = plan_over("straight", "straight").chances(0, 0, 0, False)
    assert chances["hold"] == approx(then[-1] / 4 + then[0] / 2 + then[1] / 4)


def test_it_sprints_at_the_line_and_not_at_the_start_of_a_long_race():
    plan = plan_over(*["straight"] * 10)
    assert (plan.best(0, 0, 0, False), plan.best(9, 0, 0, False)) == ("hold", "sprint")


@pytest.mark.parametrize("terrain", STANDARD.racing.terrains)
def test_a_faster_mount_has_no_worse_a_chance_on_any_terrain(terrain):
    slow, fast = (
        plan_over(terrain, "straight", mount=PLAIN._replace(movement=each), rules=STANDARD)
        for each in (18, 20)
    )
    for zone in FINISH:
        worse, better = (max(plan.chances(0, zone, 0, False).values()) for plan in (slow, fast))
        assert 0 < worse < better < 1
