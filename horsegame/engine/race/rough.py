"""Rough riding: what racers do to each other, and what the stewards make of it."""

from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.race import Order
from horsegame.engine.model.rules.race import Move
from horsegame.engine.race.field import Field, Runner

REACH = {"melee": 0, "thrown": 1, "bow": 4, "magic": 4}
"""In zones."""
STEWARDS_DIE = 6


def moves_of(field: Field, runner: Runner) -> list[str]:
    """The moves this runner has the gear or the teeth for."""
    names = []
    for name, move in field.racing.moves.items():
        if move.natural:
            if name == runner.attack:
                names.append(name)
        elif move.price is None or runner.kit[name] > 0:
            names.append(name)
    return names


def targets_of(field: Field, runner: Runner, move: Move) -> list[int]:
    """Whom a move can reach, leaders first. Something dropped is aimed at nobody: target 0."""
    if move.reach == "dropped":
        return [0] if underfoot(field, runner) else []
    targets = []
    if move.damage:
        targets = [-number for number, hit_points in enumerate(field.bats, 1) if hit_points > 0]
    targets += [
        other.number
        for other in field.order
        if other.side != runner.side and (move.damage or not other.pacer)
    ]
    reach = REACH[move.reach]
    return [target for target in targets if abs(field.zone_of(target) - runner.zone) <= reach]


def underfoot(field: Field, runner: Runner) -> list[Runner]:
    """The riders one zone behind, who would meet anything that this runner dropped."""
    return [other for other in field.order if other.zone == runner.zone - 1 and not other.pacer]


def need_to_hit(field: Field, runner: Runner, move: Move, target: int) -> int:
    """The lowest d20 that hits."""
    if move.reach == "magic":
        return 1
    racing = field.racing
    is_bat = target < 0
    armour = racing.ambushes[field.swarm].armour if is_bat else field.runners[target - 1].armour
    bonus = runner.hit_dice if move.natural else racing.rider_bonus
    bonus += runner.knacks.aim
    if move.reach == "bow":
        bonus -= racing.bow_penalty * abs(field.zone_of(target) - runner.zone)
    return armour - bonus


def chance_to_hit(field: Field, runner: Runner, move: Move, target: int) -> float:
    """The chance that a d20 is equal to or over what the move needs."""
    return chance_under(21 - need_to_hit(field, runner, move, target))


def is_foul(field: Field, move: Move, target: int) -> bool:
    """Whether the move is an attempt to kill a racer, on a course where that disqualifies."""
    return move.deadly and target > 0 and not field.track.outlaw


def is_watched(field: Field, runner: Runner, move: Move) -> bool:
    """Whether the move is magic that the stewards may notice."""
    return move.reach == "magic" and not field.track.outlaw and not runner.knacks.unseen


def ride_rough(field: Field, orders: dict[int, Order]) -> None:
    """Make this round's moves, and disqualify the side of anyone who is caught.

    Everyone acts at once: a racer felled or disqualified this round still has its go.
    """
    banned = []
    for number, order in orders.items():
        runner = field.runners[number - 1]
        if order.move and not _act(field, runner, order.move, order.target):
            banned.append(runner.side)
    if banned:
        for runner in field.runners:
            if runner.side in banned and runner.out != "disqualified" and not runner.pacer:
                runner.out = "disqualified"
                field.note("disqualified", runner.number)


def _act(field: Field, runner: Runner, name: str, target: int) -> bool:
    """Make a move, and say whether the stewards let it pass."""
    move = field.racing.moves[name]
    who = runner.number
    if move.spent:
        runner.kit[name] -= 1
    if move.reach == "dropped":
        for other in underfoot(field, runner):
            roll = other.nerve.d(20)
            need = other.constitution - other.exhaustion
            slips = roll > need
            if slips:
                other.slowed += runner.slows(move)
            field.note("move", who, ok=slips, roll=roll, need=need, target=other.number, what=name)
        return True
    need = need_to_hit(field, runner, move, target)
    if move.reach == "magic":
        roll = 0
        hit = True
    else:
        roll = runner.nerve.d(20)
        hit = roll >= need
    damage = runner.nerve.roll(move.damage) if hit and move.damage else 0
    field.note("move", who, ok=hit, roll=roll, need=need, target=target, what=name, amount=damage)
    if not hit:
        runner.slowed += move.backfires
    elif target < 0:
        _hurt_bat(field, who, target, damage)
    else:
        victim = field.runners[target - 1]
        victim.slowed += runner.slows(move)
        wound(field, victim, damage)
    if is_watched(field, runner, move):
        watch = runner.nerve.d(STEWARDS_DIE)
        if watch <= field.racing.stewards_catch:
            field.note("caught", who, roll=watch, need=field.racing.stewards_catch)
            return False
    return not is_foul(field, move, target)


def _hurt_bat(field: Field, who: int, target: int, damage: int) -> None:
    bat = -target - 1  # Bats are numbered from -1 down.
    before = field.bats[bat]
    field.bats[bat] = max(0, before - damage)
    if 0 < before <= damage:
        field.note("slain", who, target=target)


def wound(field: Field, runner: Runner, damage: int) -> None:
    """Take hit points from a runner, and pull it up if it has none left. The pacer never falls."""
    if runner.pacer or not damage:
        return
    runner.wound(damage)
    if not runner.hit_points and not runner.out:
        runner.out = "pulled-up"
        field.note("pulled-up", runner.number)
