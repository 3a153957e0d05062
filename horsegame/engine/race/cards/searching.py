"""The rider that looks ahead: it tries each order on the same futures, and takes the best."""

from horsegame.engine.model.race import Order, Tactic
from horsegame.engine.race.cards.field import CardField, CardRunner
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riders import (
    BY_RULE,
    Rider,
    Worth,
    can_sprint,
    dig,
    play,
    smart,
    worths,
)

HEATS = ((6, 3), (8, 2), (10, 1))
"""How many more futures each order is tried on, and how many of the best then go through."""
A_ZONE = 0.1
"""What a zone's lead or lag at the line counts for, beside 1 for a win. It steadies the choice."""


def searching(field: CardField, runner: CardRunner, care: int = 1) -> Order:
    """Tries its orders in heats, so that the poor ones cost few futures. `care` multiplies them."""
    orders = candidates(field, runner)
    foresight = Foresight(field, {runner.number})
    scores = dict.fromkeys(orders, 0.0)
    first = 100 * (field.round % 10)
    for futures, go_through in HEATS:
        if len(orders) == 1:
            break
        for order in orders:
            given = {runner.number: order}
            for future in range(first, first + futures * care):
                scores[order] += _merit(foresight.finish(future, given), runner)
        orders = sorted(orders, key=scores.__getitem__, reverse=True)[:go_through]
        first += futures * care
    return orders[0]


def candidates(field: CardField, runner: CardRunner) -> list[Order]:
    """Return the orders worth trying. The head lad's comes first, and so wins any tie."""
    cards = worths(field, runner)
    orders = [smart(field, runner)]
    tried = set()
    for total, step, card in cards:
        printed = card.number, card.suit, card.move
        if printed in tried:
            continue
        tried.add(printed)
        orders.append(play(card.id))
        if can_sprint(field, runner) and _sprint_could_tell(field, runner, (total, step, card)):
            orders.append(play(card.id, "sprint"))
    lowest = cards[0][2]
    if field.stretch.terrain.shortcut is not None:
        orders.append(play(lowest.id, "shortcut"))
    if field.can_dig(runner):
        orders.append(dig(lowest.id))
    return list(dict.fromkeys(orders))


def _sprint_could_tell(field: CardField, runner: CardRunner, worth: Worth) -> bool:
    """Return whether a sprint might change anything: the placings, a move, or the zone."""
    total, step, card = worth
    if field.rounds_left == 1 or card.move or runner.in_force:
        return True
    most = total + runner.sprint_die * field.stretch.terrain.sprint_dice
    if step < 0:
        return most > field.pace - field.racing.margin
    return step == 0 and most >= field.pace + field.racing.margin


def _merit(finish: CardField, runner: CardRunner) -> float:
    """Return how well a finish suits a runner and its side."""
    ours = next(each for each in finish.order if each.side == runner.side)
    theirs = next((each for each in finish.order if each.side != runner.side), ours)
    won = 1 if ours is finish.order[0] else 0
    return won + A_ZONE * (ours.zone - theirs.zone)


RIDERS: dict[Tactic, Rider] = {**BY_RULE, "searching": searching}
