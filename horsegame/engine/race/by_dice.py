"""A round's strides as the source has them: Speed and a d12, with checks on a d20."""

from horsegame.engine.model.race import NO_KNACKS, Order
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.knacks import lift
from horsegame.engine.race.rough import ride_rough
from horsegame.engine.race.round import NO_TOTAL, Way, step_for

ROLL_OFF = 0.25
"""The most that chance adds to part two totals, which is less than the half point between any."""


def _set_the_pace(field: Field) -> Band:
    """Give the pacer its total, and return the totals that keep a racer level with it."""
    pacer = field.pacer
    stretch = field.stretch
    if stretch.rolled_pacer is None:
        pacer.total = stretch.par
        band = stretch.band
    else:
        pacer.rolls = (pacer.stride.d(field.racing.die),)
        pacer.total = total = pacer.movement + pacer.rolls[0]
        band = stretch.band_around(total)
    pacer.rank = pacer.total + field.dice.random() * ROLL_OFF
    return band


def _stride(field: Field, runner: Runner, order: Order, band: Band) -> None:
    if runner.knacks is not NO_KNACKS:
        runner.slowed -= lift(field, runner, order.surge)
        if order.surge:
            runner.surges += 1
    runner.step = _take_the_section(field, runner, band)
    total = NO_TOTAL if runner.total is None else runner.total
    runner.rank = total + field.dice.random() * ROLL_OFF


def _take_the_section(field: Field, runner: Runner, band: Band) -> int:
    """Make a runner's checks and its roll, and return the zone that it gains or loses."""
    stretch = field.stretch
    terrain = stretch.terrain
    if terrain.climb and not field.check("climb", runner):
        runner.exhaustion = stretch.tire(runner.exhaustion, 1)
    if terrain.snag and runner is field.order[0] and not field.check("snag", runner):
        return -1
    if runner.pace == "shortcut":
        return cut_through(field, runner)
    if terrain.jump and not field.check("jump", runner, stretch.jump_bonus(runner.pace)):
        runner.slowed += terrain.jump

    total = runner.movement - runner.slowed
    for sides in stretch.dice(runner.pace, runner.sprint_die):
        roll = runner.stride.d(sides)
        runner.rolls += (roll,)
        total += roll
    total -= stretch.handicap(runner.pace, runner.constitution, runner.exhaustion, runner.zone)
    runner.total = total
    return step_for(total, band)


def cut_through(field: Field, runner: Runner) -> int:
    """Try the shortcut, and return the zone that it gains or loses."""
    stretch = field.stretch
    if field.check("shortcut", runner, stretch.terrain.shortcut or 0):
        return 1
    runner.exhaustion = stretch.tire(runner.exhaustion, field.racing.failed_shortcut_tires)
    return -1


def _squeeze(field: Field, riding: list[Runner]) -> None:
    """Have all but the fastest of each zone check for room on the bridge, or fall back."""
    if not (width := field.stretch.terrain.width):
        return
    racing = [field.pacer, *riding]
    for runner in riding:
        ahead = 0
        for other in racing:
            if other.zone == runner.zone and other.rank > runner.rank:
                ahead += 1
        if ahead >= width and not field.check("squeeze", runner):
            runner.step = -1


BY_DICE = Way[Field](_set_the_pace, _stride, _squeeze, set_off=ride_rough)
