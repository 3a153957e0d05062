"""Rough riding: what racers do to each other, and what the stewards make of it."""

from horsegame.engine.model.race import Order
from horsegame.engine.model.rules.race import Move
from horsegame.engine.race.field import Field, Runner

REACH = {"melee": 0, "thrown": 1, "bow": 4, "magic": 4}


def moves_of(field: Field, runner: Runner) -> list[str]:
    """The moves this runner has the gear or the teeth for."""
    return [
        name
        for name, move in field.racing.moves.items()
        if (name == runner.attack if move.natural else move.price is None or runner.kit[name] > 0)
    ]


def targets_of(field: Field, runner: Runner, move: Move) -> list[int]:
    """Whom a move can reach, leaders first. Something dropped is aimed at nobody: target 0."""
    if move.reach == "dropped":
        return [0] if underfoot(field, runner) else []
    racers = [
        other.number
        for other in field.order
        if other.side != runner.side and (move.damage or not other.pacer)
    ]
    bats = [-n for n, left in enumerate(field.bats, 1) if left > 0 and move.damage]
    return [t for t in bats + racers if abs(field.zone_of(t) - runner.zone) <= REACH[move.reach]]


def underfoot(field: Field, runner: Runner) -> list[Runner]:
    return [other for other in field.order if other.zone == runner.zone - 1 and not other.pacer]


def need_to_hit(field: Field, runner: Runner, move: Move, target: int) -> int:
    """The lowest d20 that hits."""
    if move.reach == "magic":
        return 1
    racing = field.racing
    armour = racing.ambushes[field.swarm].armour if target < 0 else field.runners[target - 1].armour
    bonus = runner.hit_dice if move.natural else racing.rider_bonus
    bonus += runner.knacks.aim
    if move.reach == "bow":
        bonus -= racing.bow_penalty * abs(field.zone_of(target) - runner.zone)
    return armour - bonus


def is_foul(field: Field, move: Move, target: int) -> bool:
    return move.deadly and target > 0 and not field.track.outlaw


def is_watched(field: Field, runner: Runner, move: Move) -> bool:
    """The stewards may notice magic."""
    return move.reach == "magic" and not field.track.outlaw and not runner.knacks.unseen


def ride_rough(field: Field, orders: dict[int, Order]) -> None:
    """Everyone acts at once: a racer felled or disqualified this round still has its go."""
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
    move, who = field.racing.moves[name], runner.number
    if move.spent:
        runner.kit[name] -= 1
    if move.reach == "dropped":
        for other in underfoot(field, runner):
            roll, need = other.nerve.d(20), other.constitution - other.exhaustion
            other.slowed += runner.slows(move) * (roll > need)
            field.note(
                "move", who, ok=roll > need, roll=roll, need=need, target=other.number, what=name
            )
        return True
    need = need_to_hit(field, runner, move, target)
    roll = 0 if move.reach == "magic" else runner.nerve.d(20)
    hit = move.reach == "magic" or roll >= need
    damage = runner.nerve.roll(move.damage) if hit and move.damage else 0
    field.note("move", who, ok=hit, roll=roll, need=need, target=target, what=name, amount=damage)
    if not hit:
        runner.slowed += move.backfires
    elif target < 0:
        _hurt_bat(field, who, target, damage)
    else:
        field.runners[target - 1].slowed += runner.slows(move)
        wound(field, field.runners[target - 1], damage)
    if is_watched(field, runner, move):
        watch = runner.nerve.d(6)
        if watch <= field.racing.stewards_catch:
            field.note("caught", who, roll=watch, need=field.racing.stewards_catch)
            return False
    return not is_foul(field, move, target)


def _hurt_bat(field: Field, who: int, target: int, damage: int) -> None:
    before = field.bats[-target - 1]
    field.bats[-target - 1] = max(0, before - damage)
    if 0 < before <= damage:
        field.note("slain", who, target=target)


def wound(field: Field, runner: Runner, damage: int) -> None:
    if runner.pacer or not damage:
        return
    runner.hit_points = max(0, runner.hit_points - damage)
    if not runner.hit_points and not runner.out:
        runner.out = "pulled-up"
        field.note("pulled-up", runner.number)
