"""One round of a race. The game, the race card's estimates and the lab all run this."""

from operator import attrgetter

from horsegame.engine.model.race import BACK, NO_KNACKS, Order, zone_after
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.ambush import bite_stragglers, spring_ambush
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.knacks import lift
from horsegame.engine.race.rough import ride_rough

HOLD = Order()
NO_TOTAL = -999
"""Stands for the total of a racer who did not roll, so that it ranks last in its zone."""
ROLL_OFF = 0.25
"""The most that chance adds to part two totals, which is less than the half point between any."""
PLACING = attrgetter("zone", "rank")


def run_round(field: Field, orders: dict[int, Order]) -> None:
    """Actions, ambushes, checks on entry, movement, the squeeze, and then tiredness."""
    stretch = field.stretch
    if orders:
        ride_rough(field, orders)
    if stretch.ambush:
        spring_ambush(field, stretch.ambush)
    if field.bats and field.order[-1].zone == BACK:
        bite_stragglers(field)

    band = _set_the_pace(field)
    racing = [field.pacer]
    for runner in field.riders:
        order = orders.get(runner.number, HOLD)
        runner.pace = order.pace
        runner.total = None
        runner.rolls = ()
        runner.surged = order.surge and not runner.out
        if not runner.out:
            if runner.knacks is not NO_KNACKS:
                runner.slowed -= lift(field, runner, order.surge)
                if order.surge:
                    runner.surges += 1
            runner.step = _take_the_section(field, runner, band)
            total = NO_TOTAL if runner.total is None else runner.total
            runner.rank = total + field.dice.random() * ROLL_OFF
            racing.append(runner)
    if stretch.terrain.width:
        _squeeze(field, stretch.terrain.width, racing)

    for runner in racing[1:]:  # All but the pacer.
        runner.slowed = 0
        if runner.pace != "hold":
            runner.exhaustion = runner.exhaustion_after(stretch)
        if runner.step:
            runner.zone = zone_after(runner.zone, runner.step)
    racing.sort(key=PLACING, reverse=True)
    field.order = racing
    field.turn_to(field.round + 1)


def step_for(total: int, band: Band) -> int:
    """The zone that a total gains or loses: 1 above the band, -1 below it, and 0 within it."""
    if total > band.high:
        return 1
    if total < band.low:
        return -1
    return 0


def _set_the_pace(field: Field) -> Band:
    """Give the pacer its total, and return the totals that keep a racer level with it."""
    pacer, stretch = field.pacer, field.stretch
    if stretch.rolled_pacer is None:
        pacer.total = stretch.par
        band = stretch.band
    else:
        pacer.rolls = (pacer.stride.d(field.racing.die),)
        pacer.total = total = pacer.movement + pacer.rolls[0]
        band = stretch.band_around(total)
    pacer.rank = pacer.total + field.dice.random() * ROLL_OFF
    return band


def _take_the_section(field: Field, runner: Runner, band: Band) -> int:
    """Make a runner's checks and its roll, and return the zone that it gains or loses."""
    stretch, terrain = field.stretch, field.stretch.terrain
    if terrain.climb and not field.check("climb", runner):
        runner.exhaustion = stretch.tire(runner.exhaustion, 1)
    if terrain.snag and runner is field.order[0] and not field.check("snag", runner):
        return -1
    if runner.pace == "shortcut":
        return _cut_through(field, runner)
    if terrain.jump and not field.check("jump", runner, stretch.jump_bonus(runner.pace)):
        runner.slowed += terrain.jump
    runner.total = total = _gallop(field, runner)
    return step_for(total, band)


def _gallop(field: Field, runner: Runner) -> int:
    """Roll a runner's dice, and return its total."""
    stretch = field.stretch
    total = runner.movement - runner.slowed
    for sides in stretch.dice(runner.pace, runner.sprint_die):
        roll = runner.stride.d(sides)
        runner.rolls += (roll,)
        total += roll
    return total - stretch.handicap(
        runner.pace, runner.constitution, runner.exhaustion, runner.zone
    )


def _cut_through(field: Field, runner: Runner) -> int:
    """Try the shortcut, and return the zone that it gains or loses."""
    stretch = field.stretch
    if field.check("shortcut", runner, stretch.terrain.shortcut or 0):
        return 1
    runner.exhaustion = stretch.tire(runner.exhaustion, field.racing.failed_shortcut_tires)
    return -1


def _squeeze(field: Field, width: int, racing: list[Runner]) -> None:
    """Have all but the fastest of each zone check for room on the bridge, or fall back."""
    for runner in racing[1:]:
        ahead = sum(other.zone == runner.zone and other.rank > runner.rank for other in racing)
        if ahead >= width and not field.check("squeeze", runner):
            runner.step = -1
