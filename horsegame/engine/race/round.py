"""One round of a race. The game, the race card's estimates and the lab all run this."""

from horsegame.engine.race.ambush import spring_ambush
from horsegame.engine.race.course import Band
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.record import BACK, FRONT, Order
from horsegame.engine.race.rough import ride_rough
from horsegame.engine.race.track import Stretch


def run_round(field: Field, orders: dict[int, Order]) -> None:
    """Actions, ambushes, checks on entry, movement, the squeeze, and then tiredness."""
    stretch = field.stretch
    leader = field.order[0] if field.order else None
    for runner in field.runners:
        order = orders.get(runner.number)
        runner.pace = order.pace if order else "hold"
        runner.total, runner.rolls, runner.step, runner.slowed = None, (), None, 0
        runner.lot = field.dice.random()

    ride_rough(field, orders)
    if stretch.ambush or field.bats:
        spring_ambush(field)
    racing = [runner for runner in field.runners if not runner.out and not runner.pacer]
    band = _set_the_pace(field, stretch)
    for runner in racing:
        _enter(field, stretch, runner, leading=runner is leader)
        if runner.step is None:
            _gallop(field, stretch, runner, band)
    if stretch.terrain.width:
        _squeeze(field, stretch.terrain.width)
    for runner in racing:
        runner.zone = max(BACK, min(FRONT, runner.zone + (runner.step or 0)))
        runner.exhaustion = stretch.exhaustion_after(runner.pace, runner.exhaustion)

    field.order = sorted((r for r in field.runners if not r.out), key=Runner.rank, reverse=True)
    field.round += 1


def step_for(total: int, band: Band) -> int:
    return (total > band.high) - (total < band.low)


def _set_the_pace(field: Field, stretch: Stretch) -> Band:
    pacer = field.pacer
    if not field.track.rolled:
        pacer.total = stretch.par
        return stretch.band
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
    if runner.pace == "shortcut":
        through = field.check("shortcut", runner, stretch.terrain.shortcut or 0)
        runner.step = 1 if through else -1
        if not through:
            runner.exhaustion = stretch.tire(runner.exhaustion, field.racing.failed_shortcut_tires)
        return
    runner.rolls = tuple(map(runner.stride.d, stretch.dice(runner.pace, runner.sprint_die)))
    base = stretch.base(
        runner.pace, runner.movement, runner.constitution, runner.exhaustion, runner.zone
    )
    runner.total = total = base + sum(runner.rolls) - runner.slowed
    runner.step = step_for(total, band)


def _squeeze(field: Field, width: int) -> None:
    """Only the fastest of each zone are sure of room on the bridge."""
    ahead = dict.fromkeys(range(BACK, FRONT + 1), 0)
    for runner in sorted((r for r in field.runners if not r.out), key=Runner.rank, reverse=True):
        ahead[runner.zone] += 1
        if ahead[runner.zone] > width and not runner.pacer and not field.check("squeeze", runner):
            runner.step = -1
