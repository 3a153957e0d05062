"""One round of a race. The game, the race card's estimates and the lab all run this."""

from operator import attrgetter

from horsegame.engine.race.ambush import bite_stragglers, spring_ambush
from horsegame.engine.race.course import Band
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.record import BACK, FRONT, Order
from horsegame.engine.race.rough import ride_rough
from horsegame.engine.race.track import Stretch

HOLD, RANK = Order(), attrgetter("rank")
# A zone outweighs any total, and a roll-off is less than the half point between two totals.
A_ZONE, NO_TOTAL, ROLL_OFF = 10_000, -999, 0.25


def run_round(field: Field, orders: dict[int, Order]) -> None:
    """Actions, ambushes, checks on entry, movement, the squeeze, and then tiredness."""
    stretch, leader, pacer, lot = field.stretch, field.order[0], field.pacer, field.dice.random
    rough = False
    for runner in field.riders:
        order = orders.get(runner.number, HOLD)
        runner.pace = order.pace
        runner.rolls = ()
        runner.slowed = 0
        runner.total = runner.step = None
        if order.move:
            rough = True

    if rough:
        ride_rough(field, orders)
    if stretch.ambush:
        spring_ambush(field, stretch.ambush)
    if field.bats and field.order[-1].zone == BACK:
        bite_stragglers(field)
    band, pacer.total = stretch.band, stretch.par
    if stretch.rolled_pacer is not None:
        band = _roll_the_pace(field, stretch)
    pacer.rank = pacer.total + lot() * ROLL_OFF
    racing = [pacer]
    for runner in field.riders:
        if not runner.out:
            racing.append(runner)
            if stretch.has_checks:
                _enter(field, stretch, runner, runner is leader)
            if runner.step is None:
                _gallop(field, stretch, runner, band)
            total = NO_TOTAL if runner.total is None else runner.total
            runner.rank = runner.zone * A_ZONE + total + lot() * ROLL_OFF
    if (width := stretch.terrain.width) and len(racing) > width:
        _squeeze(field, width, racing)
    for runner in racing:
        if (step := runner.step) and BACK <= (zone := runner.zone + step) <= FRONT:
            runner.zone = zone
            runner.rank += step * A_ZONE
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


def _enter(field: Field, stretch: Stretch, runner: Runner, leading: bool) -> None:
    terrain = stretch.terrain
    if terrain.climb and not field.check("climb", runner):
        runner.exhaustion = stretch.tire(runner.exhaustion, 1)
    if terrain.snag and leading and not field.check("snag", runner):
        runner.step = -1
    elif terrain.jump and runner.pace != "shortcut":
        cleared = field.check("jump", runner, stretch.jump_bonus(runner.pace))
        runner.slowed += 0 if cleared else terrain.jump


def _gallop(field: Field, stretch: Stretch, runner: Runner, band: Band) -> None:
    if (pace := runner.pace) == "shortcut":
        through = field.check("shortcut", runner, stretch.terrain.shortcut or 0)
        runner.step = 1 if through else -1
        if not through:
            runner.exhaustion = stretch.tire(runner.exhaustion, field.racing.failed_shortcut_tires)
        return
    rolled = runner.stride.d(field.racing.die)
    runner.rolls = (rolled,)
    if pace == "sprint":
        for _ in range(stretch.terrain.sprint_dice):
            runner.rolls += (runner.stride.d(runner.sprint_die),)
            rolled += runner.rolls[-1]
    base = stretch.base(pace, runner.movement, runner.constitution, runner.exhaustion, runner.zone)
    runner.total = total = base + rolled - runner.slowed
    runner.step = step_for(total, band)


def _squeeze(field: Field, width: int, racing: list[Runner]) -> None:
    """Only the fastest of each zone are sure of room on the bridge."""
    ahead = [0] * (FRONT - BACK + 1)
    for runner in sorted(racing, key=RANK, reverse=True):
        ahead[runner.zone - BACK] += 1
        if (
            ahead[runner.zone - BACK] > width
            and not runner.pacer
            and not field.check("squeeze", runner)
        ):
            runner.step = -1
