"""The expert in the saddle: `smart`'s pace, with surges and tricks where they do most."""

from math import sqrt

from attrs import evolve

from horsegame.bots.expert.weights import Weights
from horsegame.engine.model.race import FINAL, Order
from horsegame.engine.race.commands import Ride
from horsegame.engine.view import View
from horsegame.engine.views.racing import MoveChoice, RaceView


def ride(view: View, race: RaceView, weights: Weights) -> Ride:
    orders, used = race.advice(), list[str]()
    for number, order in orders.items():
        order = _with_a_surge(order, number, view, race, weights)
        if not order.move and (trick := _best_trick(number, used, view, race)):
            order = evolve(order, move=trick.move, target=trick.target)
        used.append(order.move or "")
        orders[number] = order
    return Ride(orders)


def _matters(view: View, race: RaceView) -> bool:
    fixture = race.race.fixture
    return fixture.id == FINAL or bool(fixture.twist)


def _with_a_surge(order: Order, number: int, view: View, race: RaceView, weights: Weights) -> Order:
    racer, costs = race.race.entrants[number - 1], list(race.surges(number))
    if costs and not _matters(view, race):
        spent = sum(racer.knacks.surge_costs) - sum(costs)
        spirit = next(mount.spirit for mount in view.horses if mount.id == racer.horse) - spent
        while costs and sum(costs) > max(0, spirit - weights.keep_spirit):
            costs.pop()
    if not costs:
        return order
    rounds_left = race.race.course.rounds - len(race.race.rounds)
    boosted = race.outlook(number, racer.knacks.surge)
    pace = max((each for each in boosted if each != "shortcut"), key=boosted.__getitem__)
    gain = boosted[pace] / max(race.outlook(number).values()) - 1
    # One is kept for the line, where it also settles who is first of those in a zone.
    spare = len(costs) - 1
    bar = weights.surge_bar * (rounds_left - len(costs)) / spare if spare else float("inf")
    return (
        evolve(order, pace=pace, surge=True)
        if gain > 0 and (rounds_left == 1 or gain > bar)
        else order
    )


def _best_trick(number: int, used: list[str], view: View, race: RaceView) -> MoveChoice | None:
    state, moves = race.race, view.rules.racing.moves
    rounds_left, order = state.course.rounds - len(state.rounds), state.latest.order
    rivals = [n for n in order if n > len(state.entrants) and not state.racers[n - 1].pacer]
    if not rivals or (rounds_left > 1 and not _matters(view, race)):
        return None

    def worth(trick: MoveChoice) -> float:
        saved_for_later = (
            trick.left is not None and trick.left - used.count(trick.move) < rounds_left
        )
        hits = trick.hits or 0
        if saved_for_later or trick.target != rivals[0] or trick.disqualifies:
            return 0
        # Slowing one rival of many is worth less than being slowed oneself.
        return hits * trick.slows / sqrt(len(rivals)) - (1 - hits) * moves[trick.move].backfires

    best = max(race.moves(number), key=worth, default=None)
    return best if best and worth(best) > 0 else None
