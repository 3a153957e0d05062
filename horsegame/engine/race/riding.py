"""Riding a saved race one round at a time, and running a whole one unrecorded."""

from attrs import evolve

from horsegame.engine.model.dice import Dice, TurnDice
from horsegame.engine.model.race import Dig, Order, Race, Round
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.by_dice import BY_DICE
from horsegame.engine.race.cards.field import CardField
from horsegame.engine.race.cards.riding import (
    check_card_order,
    deal_hands,
    dig_deep,
    lined_up,
    play_round,
    played_out,
)
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.rough import moves_of, targets_of
from horsegame.engine.race.round import HOLD, run_round
from horsegame.engine.race.tactics import orders_for, smart

TOO_EXHAUSTED = "too exhausted"


def check_orders(race: Race, orders: dict[int, Order], rules: Rules) -> None:
    """Refuse any order that the player may not give in the coming round."""
    if race.finished:
        raise Refusal("no-race", "The race is over.")
    field = lined_up(race, rules) if race.with_cards else Field(race, rules)
    for number, order in orders.items():
        if number not in range(1, len(race.entrants) + 1):
            raise Refusal("not-yours", f"Number {number} is not yours to ride.")
        _check_order(field, field.runners[number - 1], race.racers[number - 1].name, order)
    if len({order.dig is None for order in orders.values()}) > 1:
        raise Refusal("bad-order", "Dig deep first, and then give the round's orders.")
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
    if isinstance(field, CardField):
        check_card_order(field, field.runners[runner.number - 1], name, order)
        return
    if order.card is not None or order.dig is not None:
        raise Refusal("no-such-rule", "This race is run with dice, and has no cards.")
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
    if pace == "ease" and isinstance(field, CardField):
        return "with cards there is no easing: play a low one"
    if pace in field.stretch.paces(runner.sprint_die, runner.exhaustion):
        return None
    if pace == "sprint":
        if not runner.sprint_die:
            return "not built to sprint"
        if not field.stretch.terrain.sprint_dice:
            return "no sprinting here"
        return TOO_EXHAUSTED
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
    """Run the next round, and return its record. With dice, an entrant without an order holds."""
    if race.with_cards:
        return play_round(race, orders, rules, dice_for)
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
    run_round(field, orders_for(field, given), BY_DICE)
    return field.as_round()


def digs_ordered(
    race: Race, orders: dict[int, Order], rules: Rules, dice_for: TurnDice
) -> list[Dig]:
    """The changes of card that the orders ask for. If there are any, no round is run."""
    return [
        dig_deep(race, number, order.dig, rules, dice_for)
        for number, order in orders.items()
        if order.dig is not None
    ]


def at_the_start(race: Race, rules: Rules, dice_for: TurnDice) -> Race:
    """A race at its starting line, with any hands dealt afresh."""
    race = evolve(race, rounds=(), deal=None, digs=())
    if race.with_cards:
        return evolve(race, deal=deal_hands(race, rules, dice_for))
    return race


def ridden(race: Race, orders: dict[int, Order], rules: Rules, dice_for: TurnDice) -> Race:
    """A race that is in no save, once these orders have been checked and carried out."""
    check_orders(race, orders, rules)
    if digs := digs_ordered(race, orders, rules, dice_for):
        return evolve(race, digs=(*race.digs, *digs))
    return evolve(race, rounds=(*race.rounds, ride_round(race, orders, rules, dice_for)))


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
    if race.with_cards:
        return played_out(race, rules, dice)
    field = Field(race, rules)
    field.share(dice)
    while field.rounds_left:
        given = late_surges(field, len(race.entrants)) if surging else None
        run_round(field, orders_for(field, given), BY_DICE)
    return field
