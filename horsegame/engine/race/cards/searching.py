"""The rider that looks ahead: it tries each order on the same futures, and takes the best."""

from horsegame.engine.model.race import Order, Tactic
from horsegame.engine.race.cards.field import CardField, CardRunner
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riders import BY_RULE, Rider, can_sprint, dig, play, smart, worths

HEATS = ((6, 3), (8, 2), (10, 1))
"""How many more futures each order is tried on, and how many of the best then go through."""
A_ZONE = 0.1
"""What a zone's lead or lag at the line counts for, beside 1 for a win. It steadies the choice."""


def searching(field: CardField, runner: CardRunner) -> Order:
    orders = candidates(field, runner)
    foresight = Foresight(field, {runner.number})
    scores = dict.fromkeys(orders, 0.0)
    first = 100 * (field.round % 10)
    for futures, go_through in HEATS:
        if len(orders) == 1:
            break
        for order in orders:
            given = {runner.number: order}
            for future in range(first, first + futures):
                scores[order] += _merit(foresight.finish(future, given), runner)
        orders = sorted(orders, key=scores.__getitem__, reverse=True)[:go_through]
        first += futures
    return orders[0]


def candidates(field: CardField, runner: CardRunner) -> list[Order]:
    """The orders that are worth trying. The head lad's comes first, and so wins any tie."""
    cards = worths(field, runner)
    orders = [smart(field, runner)]
    for total, step, card in cards:
        orders.append(play(card.id))
        most = total + runner.sprint_die * field.stretch.terrain.sprint_dice
        needed = (
            field.pace + field.racing.margin if step == 0 else field.pace - field.racing.margin + 1
        )
        could_tell = (
            field.rounds_left == 1 or card.move or runner.lasting or (step < 1 and most >= needed)
        )
        if could_tell and can_sprint(field, runner):
            orders.append(play(card.id, "sprint"))
    lowest = cards[0][2]
    if field.stretch.terrain.shortcut is not None:
        orders.append(play(lowest.id, "shortcut"))
    if field.can_dig(runner):
        orders.append(dig(lowest.id))
    return list(dict.fromkeys(orders))


def _merit(finish: CardField, runner: CardRunner) -> float:
    """How well a finish suits a runner and its side."""
    ours = next(each for each in finish.order if each.side == runner.side)
    theirs = next((each for each in finish.order if each.side != runner.side), ours)
    won = 1 if ours is finish.order[0] else 0
    return won + A_ZONE * (ours.zone - theirs.zone)


RIDERS: dict[Tactic, Rider] = {**BY_RULE, "searching": searching}
