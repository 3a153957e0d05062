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
from horsegame.engine.race.rough import chance_to_hit, underfoot
from horsegame.engine.race.round import NO_TOTAL, step_for
from horsegame.engine.race.track import Stretch


class Odds(NamedTuple):
    forward: float
    stay: float
    back: float


class Physique(NamedTuple):
    """All that the odds need to know of a mount."""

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


class _Penalty(NamedTuple):
    """So much off one racer's total."""

    racer: int
    cost: int


class _Attempt(NamedTuple):
    """A move against one racer, and who pays for it either way."""

    chance: float
    if_hit: _Penalty
    if_missed: _Penalty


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
    """Every way that the section's checks may go for a mount at this pace."""
    terrain = stretch.terrain
    entries = [(1.0, exhaustion)]  # The chance of each exhaustion, after any climb.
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
    """The chances that this runner gains, keeps and loses its zone in the coming round."""
    stretch = field.stretch
    width = stretch.terrain.width
    # The others' totals matter only on a bridge, where those in one zone compete for room.
    crowd = []
    if width:
        crowd = [
            other for other in field.order if other.zone == runner.zone and other is not runner
        ]
    riders = [runner, *(other for other in crowd if not other.pacer)]
    steps = {1: 0.0, 0: 0.0, -1: 0.0}
    for penalties, chance_of_penalties in _slowings(field, orders, riders).items():
        mine, *theirs = (
            list(_results(field, rider, orders, penalty))
            for rider, penalty in zip(riders, penalties, strict=True)
        )
        others = [[(chance, float(total)) for chance, total, _ in each] for each in theirs]
        for chance_of_pace, par, band in pacer_results(stretch):
            rivals = [*others, [(1.0, par)]] if field.pacer in crowd else others
            for chance, total, way in mine:
                chance *= chance_of_penalties * chance_of_pace
                if width and len(rivals) >= width:
                    stumble = 1 - chance_under(runner.constitution - way.exhaustion)
                    barged = chance * _crowded_out(total, rivals, width) * stumble
                    steps[-1] += barged
                    chance -= barged
                step = step_for(total, band) if way.step is None else way.step
                steps[step] += chance
    forward, stay, back = steps[1], steps[0], steps[-1]
    # A step out of the five zones is lost.
    if runner.zone == FRONT:
        return Odds(0.0, stay + forward, back)
    if runner.zone == BACK:
        return Odds(forward, stay + back, 0.0)
    return Odds(forward, stay, back)


def _results(
    field: Field, runner: Runner, orders: dict[int, Order], slowed: int
) -> Iterator[tuple[float, int, Way]]:
    """Each chance, total and way through that a runner may have."""
    order = orders.get(runner.number, Order())
    pace = order.pace
    slowed -= lift(field, runner, order.surge)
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
    counts = {(0, 0): 1.0}  # The chance that so many are above it, and so many tied with it.
    for results in rivals:
        over = sum(chance for chance, theirs in results if theirs > total)
        level = sum(chance for chance, theirs in results if theirs == total)
        grown: dict[tuple[int, int], float] = defaultdict(float)
        for (above, tied), chance in counts.items():
            grown[min(width, above + 1), tied] += chance * over
            grown[above, tied + 1] += chance * level
            grown[above, tied] += chance * (1 - over - level)
        counts = grown
    # A roll-off makes each of the `tied + 1` places as likely: count those that have no room.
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
            for share, penalty in ((chance, if_hit), (1 - chance, if_missed)):
                slower = tuple(
                    lost + penalty.cost if rider.number == penalty.racer else lost
                    for rider, lost in zip(riders, slowed, strict=True)
                )
                grown[slower] += so_far * share
        outcomes = grown
    return outcomes


def _attempts(field: Field, orders: dict[int, Order]) -> Iterator[_Attempt]:
    """This round's moves. Something dropped is an attempt on each racer behind."""
    for number, order in orders.items():
        if not order.move:
            continue
        runner = field.runners[number - 1]
        move = field.racing.moves[order.move]
        cost = runner.slows(move)
        if move.reach == "dropped":
            for other in underfoot(field, runner):
                slips = 1 - chance_under(other.constitution - other.exhaustion)
                yield _Attempt(slips, _Penalty(other.number, cost), _Penalty(number, 0))
        else:
            hits = chance_to_hit(field, runner, move, order.target)
            yield _Attempt(hits, _Penalty(order.target, cost), _Penalty(number, move.backfires))
