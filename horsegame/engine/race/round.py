"""One round of a race. The game, the race card's estimates and the lab all run this."""

from operator import attrgetter

from horsegame.engine.model.race import BACK, FRONT, Order
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.ambush import bite_stragglers, spring_ambush
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.rough import ride_rough
from horsegame.engine.race.track import Stretch

HOLD, RANK = Order(), attrgetter("rank")
# A zone outweighs any total, and a roll-off is less than the half point between two totals.
A_ZONE, NO_TOTAL, ROLL_OFF = 10_000, -999, 0.25


def run_round(field: Field, orders: dict[int, Order]) -> None:
    """Actions, ambushes, checks on entry, movement, the squeeze, and then tiredness.

    The lab runs this millions of times, which is why the gallop is not a function of its own.
    """
    stretch, leader, pacer = field.stretch, field.order[0], field.pacer
    for order in orders.values():
        if order.move:
            ride_rough(field, orders)
            break
    if stretch.ambush:
        spring_ambush(field, stretch.ambush)
    if field.bats and field.order[-1].zone == BACK:
        bite_stragglers(field)
    band, lot = stretch.band, field.dice.random
    pacer.total = stretch.par
    if stretch.rolled_pacer is not None:
        band = _roll_the_pace(field, stretch)
    pacer.rank = pacer.total + lot() * ROLL_OFF

    racing = [pacer]
    for runner in field.riders:
        runner.pace = pace = orders[runner.number].pace if runner.number in orders else "hold"
        runner.total, runner.rolls = None, ()
        if runner.out:
            continue
        racing.append(runner)
        if stretch.has_checks and not _enter(field, stretch, runner, runner is leader):
            runner.step, total = -1, NO_TOTAL
        elif pace == "shortcut":
            runner.step, total = _cut_through(field, stretch, runner), NO_TOTAL
        else:
            total = runner.stride.d(field.racing.die)
            runner.rolls = (total,)
            if pace == "sprint":
                total += _sprint(stretch, runner)
            total += runner.movement - runner.slowed
            if runner.exhaustion or stretch.uneven or pace == "ease":
                total -= stretch.handicap(pace, runner.constitution, runner.exhaustion, runner.zone)
            runner.total, runner.step = total, step_for(total, band)
        runner.rank = lot() * ROLL_OFF + total
    if (width := stretch.terrain.width) and len(racing) > width:
        _squeeze(field, width, racing)

    for runner in racing:
        if runner.step and BACK <= (zone := runner.zone + runner.step) <= FRONT:
            runner.zone = zone
        if runner.zone:
            runner.rank += runner.zone * A_ZONE
        runner.slowed = 0
        if runner.pace != "hold":
            runner.exhaustion = stretch.exhaustion_after(runner.pace, runner.exhaustion)
    racing.sort(key=RANK, reverse=True)
    field.order = racing
    field.turn_to(field.round + 1)


def step_for(total: int, band: Band) -> int:
    return 1 if total > band.high else -1 if total < band.low else 0


def _roll_the_pace(field: Field, stretch: Stretch) -> Band:
    pacer = field.pacer
    pacer.rolls = (pacer.stride.d(field.racing.die),)
    pacer.total = total = pacer.movement + pacer.rolls[0]
    return stretch.band_around(total)


def _enter(field: Field, stretch: Stretch, runner: Runner, leading: bool) -> bool:
    """False if it is snagged, and does not gallop."""
    terrain = stretch.terrain
    if terrain.climb and not field.check("climb", runner):
        runner.exhaustion = stretch.tire(runner.exhaustion, 1)
    if terrain.snag and leading and not field.check("snag", runner):
        return False
    if terrain.jump and runner.pace != "shortcut":
        cleared = field.check("jump", runner, stretch.jump_bonus(runner.pace))
        runner.slowed += 0 if cleared else terrain.jump
    return True


def _cut_through(field: Field, stretch: Stretch, runner: Runner) -> int:
    if field.check("shortcut", runner, stretch.terrain.shortcut or 0):
        return 1
    runner.exhaustion = stretch.tire(runner.exhaustion, field.racing.failed_shortcut_tires)
    return -1


def _sprint(stretch: Stretch, runner: Runner) -> int:
    extra = 0
    while len(runner.rolls) <= stretch.terrain.sprint_dice:
        roll = runner.stride.d(runner.sprint_die)
        runner.rolls += (roll,)
        extra += roll
    return extra


def _squeeze(field: Field, width: int, racing: list[Runner]) -> None:
    """Only the fastest of each zone are sure of room on the bridge."""
    for runner in racing[1:]:
        ahead = 0
        for other in racing:
            ahead += other.zone == runner.zone and other.rank > runner.rank
        if ahead >= width and not field.check("squeeze", runner):
            runner.step = -1
