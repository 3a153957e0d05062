"""The exact chance of going forward, staying and falling back, given everyone's orders.

They assume that nobody leaves the race this round. Tests hold them against the round itself.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from horsegame.engine.model.dice import chance_under, spread_of
from horsegame.engine.model.race import BACK, FRONT, Order, Pace
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.knacks import lift
from horsegame.engine.race.rough import need_to_hit, underfoot
from horsegame.engine.race.round import NO_TOTAL, step_for
from horsegame.engine.race.track import Stretch


class Odds(NamedTuple):
    forward: float
    stay: float
    back: float


class Physique(NamedTuple):
    movement: int
    sprint_die: int
    constitution: int
    second_wind: int = 0
    fury: int = 0


class Way(NamedTuple):
    """One way through a section's checks: either a forced step, or a base to add dice to."""

    chance: float
    exhaustion: int
    step: int | None
    base: int = 0


def physique_of(runner: Runner) -> Physique:
    return Physique(
        runner.movement,
        runner.sprint_die,
        runner.constitution,
        runner.knacks.second_wind,
        runner.knacks.fury,
    )


def ways_through(
    stretch: Stretch, mount: Physique, zone: int, exhaustion: int, pace: Pace, leading: bool
) -> Iterator[Way]:
    terrain = stretch.terrain
    entries = [(1.0, exhaustion)]
    if terrain.climb:
        fresh = chance_under(mount.constitution - exhaustion)
        entries = [(fresh, exhaustion), (1 - fresh, stretch.tire(exhaustion, 1))]
    for chance, tired in entries:
        stamina = mount.constitution - tired
        if terrain.snag and leading:
            yield Way(chance * (1 - chance_under(stamina)), tired, -1)
            chance *= chance_under(stamina)
        if pace == "shortcut":
            through = chance_under(stamina + (terrain.shortcut or 0))
            lost = stretch.tire(tired, stretch.racing.failed_shortcut_tires)
            yield Way(chance * through, tired, 1)
            yield Way(chance * (1 - through), lost, -1)
            continue
        base = mount.movement - stretch.handicap(pace, mount.constitution, tired, zone)
        if terrain.jump:
            clear = chance_under(stamina + stretch.jump_bonus(pace))
            yield Way(chance * (1 - clear), tired, None, base - terrain.jump)
            chance *= clear
        yield Way(chance, tired, None, base)


def pacer_results(stretch: Stretch) -> list[tuple[float, float, Band]]:
    """Each chance, total and band that the pacer may set."""
    if stretch.rolled_pacer is None:
        return [(1.0, stretch.par, stretch.band)]
    totals = [stretch.rolled_pacer + face for face in range(1, stretch.racing.die + 1)]
    return [(1 / len(totals), total, stretch.band_around(total)) for total in totals]


def odds_for(field: Field, runner: Runner, orders: dict[int, Order]) -> Odds:
    stretch, width = field.stretch, field.stretch.terrain.width
    crowd = [r for r in field.order if width and r.zone == runner.zone and r is not runner]
    riders = [runner, *(other for other in crowd if not other.pacer)]
    steps = {1: 0.0, 0: 0.0, -1: 0.0}
    for slowed, fouling in _slowings(field, orders, riders).items():
        mine, *theirs = (
            list(_results(field, rider, orders, lost))
            for rider, lost in zip(riders, slowed, strict=True)
        )
        others = [[(chance, float(total)) for chance, total, _ in each] for each in theirs]
        for paced, par, band in pacer_results(stretch):
            rivals = [*others, [(1.0, par)]] if field.pacer in crowd else others
            for chance, total, way in mine:
                chance *= fouling * paced
                if width and len(rivals) >= width:
                    stumble = 1 - chance_under(runner.constitution - way.exhaustion)
                    barged = chance * _crowded_out(total, rivals, width) * stumble
                    steps[-1] += barged
                    chance -= barged
                step = step_for(total, band) if way.step is None else way.step
                steps[step] += chance
    if runner.zone in (FRONT, BACK):
        edge = 1 if runner.zone == FRONT else -1
        steps[0], steps[edge] = steps[0] + steps[edge], 0.0
    return Odds(steps[1], steps[0], steps[-1])


def _results(
    field: Field, runner: Runner, orders: dict[int, Order], slowed: int
) -> Iterator[tuple[float, int, Way]]:
    order = orders.get(runner.number, Order())
    pace, slowed = order.pace, slowed - lift(field, runner, order.surge)
    leading = field.order[0] is runner
    dice = spread_of(field.stretch.dice(pace, runner.sprint_die))
    for way in ways_through(
        field.stretch, physique_of(runner), runner.zone, runner.exhaustion, pace, leading
    ):
        if way.step is not None:
            yield way.chance, NO_TOTAL, way
        else:
            for rolled, chance in dice.items():
                yield way.chance * chance, way.base + rolled - slowed, way


def _crowded_out(total: int, rivals: list[list[tuple[float, float]]], width: int) -> float:
    """The chance that at least `width` rivals rank above this total, ties rolled off."""
    counts = {(0, 0): 1.0}
    for results in rivals:
        over = sum(chance for chance, theirs in results if theirs > total)
        level = sum(chance for chance, theirs in results if theirs == total)
        grown: dict[tuple[int, int], float] = defaultdict(float)
        for (above, tied), chance in counts.items():
            grown[min(width, above + 1), tied] += chance * over
            grown[above, tied + 1] += chance * level
            grown[above, tied] += chance * (1 - over - level)
        counts = grown
    return sum(
        chance * max(0, above + tied + 1 - max(above, width)) / (tied + 1)
        for (above, tied), chance in counts.items()
    )


def _slowings(
    field: Field, orders: dict[int, Order], riders: list[Runner]
) -> dict[tuple[int, ...], float]:
    """The chance of each set of penalties that this round's moves may put on these riders."""
    outcomes = {(0,) * len(riders): 1.0}
    for chance, if_hit, if_missed in _attempts(field, orders):
        grown: dict[tuple[int, ...], float] = defaultdict(float)
        for slowed, so_far in outcomes.items():
            for share, (victim, cost) in ((chance, if_hit), (1 - chance, if_missed)):
                costs = (cost * (rider.number == victim) for rider in riders)
                grown[tuple(map(sum, zip(slowed, costs, strict=True)))] += so_far * share
        outcomes = grown
    return outcomes


def _attempts(
    field: Field, orders: dict[int, Order]
) -> Iterator[tuple[float, tuple[int, int], tuple[int, int]]]:
    for number, order in orders.items():
        if not order.move:
            continue
        runner, move = field.runners[number - 1], field.racing.moves[order.move]
        if move.reach == "dropped":
            for other in underfoot(field, runner):
                slips = 1 - chance_under(other.constitution - other.exhaustion)
                yield slips, (other.number, runner.slows(move)), (number, 0)
        else:
            hits = chance_under(21 - need_to_hit(field, runner, move, order.target))
            yield hits, (order.target, runner.slows(move)), (number, move.backfires)
