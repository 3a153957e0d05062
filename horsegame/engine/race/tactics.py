"""Ways of riding. None rolls dice, so a rival's next order can be priced into the odds."""

from collections.abc import Callable

from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.race import FRONT, Order, Pace, Tactic
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.plan import plan_of
from horsegame.engine.race.rough import is_foul, moves_of, targets_of
from horsegame.engine.race.round import HOLD

SPRINT, SHORTCUT, EASE = Order("sprint"), Order("shortcut"), Order("ease")
PACES = {order.pace: order for order in (HOLD, SPRINT, SHORTCUT, EASE)}
LATE_ROUNDS = 2
BLOWN = 2
"""The exhaustion at which a front-runner gives up its early sprint."""
FANCIED = 0.55
"""A stalker takes a shortcut only if its chance is better than this."""


def hold(field: Field, runner: Runner) -> Order:
    """Never sprints."""
    return HOLD


def late(field: Field, runner: Runner) -> Order:
    """Sprints in the last two sections."""
    return _sprint(field, runner) if field.rounds_left <= LATE_ROUNDS else HOLD


def chancer(field: Field, runner: Runner) -> Order:
    """Sprints late and takes every shortcut."""
    return SHORTCUT if field.stretch.terrain.shortcut is not None else late(field, runner)


def front_runner(field: Field, runner: Runner) -> Order:
    """Goes off fast, and litters the track behind."""
    hungry = runner.zone < FRONT and runner.exhaustion < BLOWN
    order = _sprint(field, runner) if hungry else late(field, runner)
    return _with_move(field, runner, order.pace, rough=False)


def stalker(field: Field, runner: Runner) -> Order:
    """Saves its breath, and takes only a shortcut that it fancies."""
    terrain = field.stretch.terrain
    stamina = runner.constitution - runner.exhaustion
    if terrain.shortcut is not None and chance_under(stamina + terrain.shortcut) > FANCIED:
        return SHORTCUT
    if field.racing.ease and runner.exhaustion and terrain.breather and field.rounds_left > 1:
        return EASE
    return late(field, runner)


def bruiser(field: Field, runner: Runner) -> Order:
    """Shoves whoever is nearest the front."""
    return _with_move(field, runner, late(field, runner).pace, rough=True)


def trickster(field: Field, runner: Runner) -> Order:
    """Takes every shortcut, and empties the saddlebag at the leaders."""
    return _with_move(field, runner, chancer(field, runner).pace, rough=False)


def smart(field: Field, runner: Runner) -> Order:
    """Plans its pace for the course and the mount, and fights off bats. It never surges."""
    plan = plan_of(field, runner)
    pace = plan.best(field.round, runner.zone, runner.exhaustion, field.order[0] is runner)
    if any(field.bats):
        return _fight_bats(field, runner, pace)
    return PACES[pace]


def _fight_bats(field: Field, runner: Runner, pace: Pace) -> Order:
    """Strike a bat with the best weapon that will reach one and is not used up by it."""
    # A side shares its gear, and the lower numbers have first pick.
    taken = [
        smart(field, other).move
        for other in field.riders[: field.riders.index(runner)]
        if other.side == runner.side and not other.out
    ]
    attacks = []
    for name in moves_of(field, runner):
        move = field.racing.moves[name]
        if not move.damage or move.spent:
            continue
        if move.price is not None and runner.kit[name] <= taken.count(name):
            continue
        for target in targets_of(field, runner, move):
            if target < 0:
                attacks.append((move.damage.mean, name, target))
    if not attacks:
        return PACES[pace]
    _, name, target = max(attacks)
    return Order(pace, name, target)


TACTICS: dict[Tactic, Callable[[Field, Runner], Order]] = {
    "hold": hold,
    "late": late,
    "chancer": chancer,
    "smart": smart,
    "front-runner": front_runner,
    "stalker": stalker,
    "bruiser": bruiser,
    "trickster": trickster,
}


def orders_for(field: Field, given: dict[int, Order] | None = None) -> dict[int, Order]:
    """This round's orders: those given, and the rest by their own style. Any left out hold."""
    orders = {}
    for runner in field.riders:
        if runner.out:
            continue
        if given and runner.number in given:
            order = given[runner.number]
        else:
            order = TACTICS[runner.style](field, runner)
        if order is not HOLD:
            orders[runner.number] = order
    return orders


def _sprint(field: Field, runner: Runner) -> Order:
    return SPRINT if field.stretch.can_sprint(runner.sprint_die, runner.exhaustion) else HOLD


def _with_move(field: Field, runner: Runner, pace: Pace, rough: bool) -> Order:
    """Use gear if the stewards allow it; failing that, a rough rider uses elbows and teeth."""
    moves = field.racing.moves
    # Nobody wastes gear in the crowd at the start.
    if not field.round and not rough:
        return PACES[pace]
    for name in reversed(moves_of(field, runner)):
        move = moves[name]
        if move.price is None and not (rough and (move.slows or move.natural)):
            continue
        for target in targets_of(field, runner, move):
            if target <= 0:  # A bat, or something dropped.
                return Order(pace, name, target)
            victim = field.runners[target - 1]
            if victim.zone >= runner.zone and not victim.pacer and not is_foul(field, move, target):
                return Order(pace, name, target)
    return PACES[pace]
