"""Riding a saved race one round at a time, and running a whole one unrecorded."""

from attrs import evolve

from horsegame.engine.model.dice import Dice, TurnDice
from horsegame.engine.model.race import Order, Race, Round
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.rough import moves_of, targets_of
from horsegame.engine.race.round import HOLD, run_round
from horsegame.engine.race.tactics import orders_for, smart


def check_orders(race: Race, orders: dict[int, Order], rules: Rules) -> None:
    """Refuse any order that the player may not give in the coming round."""
    if race.finished:
        raise Refusal("no-race", "The race is over.")
    field = Field(race, rules)
    for number, order in orders.items():
        if number not in range(1, len(race.entrants) + 1):
            raise Refusal("not-yours", f"Number {number} is not yours to ride.")
        _check_order(field, field.runners[number - 1], race.racers[number - 1].name, order)
    for number, order in orders.items():
        if order.move and is_spoken_for(field, number, order.move, orders):
            raise Refusal("no-gear", f"Your riders have only one {order.move} between them.")


def is_spoken_for(field: Field, number: int, move: str, orders: dict[int, Order]) -> bool:
    """Whether the others on this racer's side are using all that it has of this gear."""
    runner = field.runners[number - 1]
    taken = sum(
        order.move == move and other != number and field.runners[other - 1].side == runner.side
        for other, order in orders.items()
    )
    return field.racing.moves[move].price is not None and taken >= runner.kit[move]


def _check_order(field: Field, runner: Runner, name: str, order: Order) -> None:
    if runner.out:
        raise Refusal("out", f"{name} is out of the race.")
    if why := why_not_pace(field, runner, order.pace):
        raise Refusal("bad-pace", f"{name} cannot do that: {why}.")
    if order.surge and (why := why_not_surge(runner, order.pace)):
        raise Refusal("no-surge", f"{name} cannot surge: {why}.")
    if order.move is None:
        return
    if order.move not in moves_of(field, runner):
        raise Refusal("no-gear", f"{name} has no {order.move} to use.")
    if order.target not in targets_of(field, runner, field.racing.moves[order.move]):
        raise Refusal("out-of-reach", f"That target is out of reach of {name}'s {order.move}.")


def why_not_pace(field: Field, runner: Runner, pace: str) -> str | None:
    """Why this pace is closed to the runner, or None if it is open."""
    if pace in field.stretch.paces(runner.sprint_die, runner.exhaustion):
        return None
    if pace == "sprint":
        if not runner.sprint_die:
            return "not built to sprint"
        if not field.stretch.terrain.sprint_dice:
            return "no sprinting here"
        return "too exhausted"
    if pace == "shortcut":
        return "no shortcut here"
    return f"these rules have no {pace} order"


def why_not_surge(runner: Runner, pace: str) -> str | None:
    """Why the runner cannot surge at this pace, or None if it can."""
    if not runner.knacks.surge:
        return "there is no surging in this race"
    if runner.surges >= len(runner.knacks.surge_costs):
        return "it has too little spirit left"
    if pace == "shortcut":
        return "a shortcut has no total to add to"
    return None


def ride_round(race: Race, orders: dict[int, Order], rules: Rules, dice_for: TurnDice) -> Round:
    """Run the next round, and return its record. An entrant without an order holds."""
    given = {number: orders.get(number, HOLD) for number in range(1, len(race.entrants) + 1)}
    key = race.fixture.id
    step = len(race.rounds)
    field = Field(race, rules)
    field.dice = dice_for("course", key, step)
    field.beats = []
    for runner, racer in zip(field.runners, race.racers, strict=True):
        # Not by number, which depends on how many mounts the player entered.
        who = f"{key}/{racer.horse or runner.number - len(race.entrants)}"
        runner.stride = dice_for("stride", who, step)
        runner.nerve = dice_for("nerve", who, step)
    run_round(field, orders_for(field, given))
    return field.as_round()


def late_surges(field: Field, ours: int) -> dict[int, Order]:
    """Orders for those of the first `ours` runners that have a surge for every round left.

    They ride as `smart` does, and surge if they can. The rest are given no order.
    """
    orders = {}
    for runner in field.runners[:ours]:
        surges_left = len(runner.knacks.surge_costs) - runner.surges
        if not runner.out and surges_left >= field.rounds_left:
            order = smart(field, runner)
            orders[runner.number] = evolve(order, surge=not why_not_surge(runner, order.pace))
    return orders


def run_to_the_line(race: Race, rules: Rules, dice: Dice, surging: bool = False) -> Field:
    """Finish a race with everyone riding in their own style."""
    field = Field(race, rules)
    field.share(dice)
    while field.rounds_left:
        given = late_surges(field, len(race.entrants)) if surging else None
        run_round(field, orders_for(field, given))
    return field
