"""One round of a race. The game, the race card's estimates and the lab all run this."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Generic, TypeVar

from attrs import frozen

from horsegame.engine.model.race import BACK, Order, zone_after
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.ambush import bite_stragglers, spring_ambush
from horsegame.engine.race.field import Field

HOLD = Order()
NO_TOTAL = -999
"""Stands for the total of a racer who did not roll, so that it ranks last in its zone."""
PLACING = attrgetter("zone", "rank")


F = TypeVar("F", bound=Field)


@frozen
class Way(Generic[F]):
    """Where a round's strides come from: dice, or cards."""

    set_the_pace: Callable[[F], Band]
    """Give the pacer its total, and return the totals that keep a racer level with it."""
    stride: Callable[[F, Any, Order, Band], None]
    """Give a runner its total, its rank and its step."""
    jostle: Callable[[F, list[Any]], None]
    """Let the steps of those who rode bear on each other."""
    set_off: Callable[[F, dict[int, Order]], None] | None = None
    """Whatever the orders have done before anybody moves."""
    follow_through: Callable[[F], None] | None = None
    """Whatever is done once everybody has moved."""


def run_round(field: F, orders: dict[int, Order], way: Way[F]) -> None:
    """Run one section: ambushes, each runner's stride, their jostling, and then tiredness."""
    stretch = field.stretch
    if orders and way.set_off:
        way.set_off(field, orders)
    if stretch.ambush:
        spring_ambush(field, stretch.ambush)
    if field.bats and field.order[-1].zone == BACK:
        bite_stragglers(field)

    band = way.set_the_pace(field)
    stride = way.stride
    riding = []
    for runner in field.riders:
        order = orders.get(runner.number, HOLD) if orders else HOLD
        runner.pace = order.pace
        runner.total = None
        runner.rolls = ()
        if runner.out:
            runner.surged = False
        else:
            runner.surged = order.surge
            stride(field, runner, order, band)
            riding.append(runner)
    way.jostle(field, riding)

    for runner in riding:
        runner.slowed = 0
        if runner.pace != "hold":
            runner.exhaustion = runner.exhaustion_after(stretch)
        if runner.step:
            runner.zone = zone_after(runner.zone, runner.step)
    racing = [field.pacer, *riding]
    racing.sort(key=PLACING, reverse=True)
    field.order = racing
    field.turn_to(field.round + 1)
    if way.follow_through:
        way.follow_through(field)


def step_for(total: int, band: Band) -> int:
    """The zone that a total gains or loses: 1 above the band, -1 below it, and 0 within it."""
    if total > band.high:
        return 1
    if total < band.low:
        return -1
    return 0
