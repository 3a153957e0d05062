"""What a card's move does once everybody has moved. It all acts on the rounds to come."""

from collections.abc import Callable
from operator import attrgetter

from horsegame.engine.model.rules.strides import AIMED, Aim, Does
from horsegame.engine.race.cards.field import NO_CARD, CardField, CardRunner
from horsegame.engine.race.cards.reckoning import partner_of

NUMBER = attrgetter("number")
IN_REACH: dict[Aim, Callable[[int], bool]] = {
    "leader": lambda gap: True,
    "all": lambda gap: True,
    "beside": lambda gap: gap == 0,
    "near": lambda gap: abs(gap) <= 1,
    "behind": lambda gap: gap < 0,
    "ahead": lambda gap: gap > 0,
}
"""Whom each aim reaches, by how many zones ahead of the player a rival is."""


def draw_up(field: CardField, runner: CardRunner, before: int) -> None:
    """Put the card that was played away, and make the hand up. `before` is the last one's id."""
    card, effects, hand = runner.card, runner.effects, runner.hand
    if not effects:
        runner.change(card, runner.draw())
        return
    going = [] if "keep" in effects else [card]
    others = [other for other in hand if other is not card]
    if "redraw" in effects:
        going += others
    elif "pair" in effects and (partner := partner_of(runner, card)) is not NO_CARD:
        going.append(partner)
    elif "dump" in effects:
        going.append(min(others, key=NUMBER))

    wanted = [spent for spent in runner.spent if spent.id == before] if "recall" in effects else []
    for place, leaving in enumerate(going):
        if wanted:
            drawn = wanted.pop()
            runner.spent.remove(drawn)
        elif "fetch" in effects and place == 0 and runner.pile:
            drawn = max(runner.pile, key=NUMBER)
            runner.pile.remove(drawn)
        else:
            drawn = runner.draw()
        runner.change(leaving, drawn)


def follow_up(field: CardField, runner: CardRunner) -> None:
    """Carry out the rest of the effects of the card that a runner has just played."""
    hindered = False
    for does, amount in runner.effects.items():
        if act := ON_THE_RACE.get(does):
            act(field, runner, amount)
            field.note("clause", runner.number, what=does, amount=amount)
        elif does in AIMED:
            for victim in _victims(field, runner):
                hindered = True
                _hinder(field, victim, does, amount)
                field.note("clause", runner.number, what=does, amount=amount, target=victim.number)
    if hindered:
        runner.tricks += 1


def _victims(field: CardField, runner: CardRunner) -> list[CardRunner]:
    """Whom a card is aimed at, as they now stand. The pacer and its own side are left alone."""
    aim = runner.card.aim or "beside"
    rivals = [
        other
        for other in field.order
        if not other.pacer and other.side != runner.side and IN_REACH[aim](other.zone - runner.zone)
    ]
    return rivals[:1] if aim == "leader" else rivals


def _hinder(field: CardField, victim: CardRunner, does: Does, amount: int) -> None:
    if does == "slow":
        victim.slowed += amount
    elif does == "force-low":
        victim.forced = True
    elif does == "weary":
        _tire(field, victim, amount)
    elif does == "snatch":
        victim.change(max(victim.hand, key=NUMBER), victim.draw())
    else:
        victim.unsheltered = True


def _set_up(field: CardField, runner: CardRunner, amount: int) -> None:
    runner.carried += amount


def _double(field: CardField, runner: CardRunner, amount: int) -> None:
    runner.doubled = True


def _tow(field: CardField, runner: CardRunner, amount: int) -> None:
    for other in field.riders:
        if other.side == runner.side and other is not runner:
            other.carried += amount


def _tire(field: CardField, runner: CardRunner, amount: int) -> None:
    runner.exhaustion = max(0, field.stretch.tire(runner.exhaustion, amount))


def _shed(field: CardField, runner: CardRunner, amount: int) -> None:
    _tire(field, runner, -amount)


def _more_digs(field: CardField, runner: CardRunner, amount: int) -> None:
    """Each comes with the spirit to pay for it."""
    runner.digs += amount
    runner.hit_points = max(1, runner.hit_points + amount * field.strides.dig_cost)


def _change_the_pace(field: CardField, runner: CardRunner, amount: int) -> None:
    field.paces[field.round] = max(0, field.paces[field.round] + amount)


def _set_the_pace(field: CardField, runner: CardRunner, amount: int) -> None:
    field.paces[field.round] = max(0, amount)


def _swap_paces(field: CardField, runner: CardRunner, amount: int) -> None:
    coming = slice(field.round, field.round + 2)
    field.paces[coming] = field.paces[coming][::-1]


def _change_the_finish(field: CardField, runner: CardRunner, amount: int) -> None:
    field.paces[-1] = max(0, field.paces[-1] + amount)


def _set_the_ground(field: CardField, runner: CardRunner, amount: int) -> None:
    for round_ in range(field.round, min(field.round + amount, len(field.grounds))):
        field.grounds[round_] = runner.card.suit


ON_THE_RACE: dict[Does, Callable[[CardField, CardRunner, int], None]] = {
    "next": _set_up,
    "double": _double,
    "tow": _tow,
    "tire": _tire,
    "shed": _shed,
    "digs": _more_digs,
    "pace": _change_the_pace,
    "set-pace": _set_the_pace,
    "swap-paces": _swap_paces,
    "finish-pace": _change_the_finish,
    "set-ground": _set_the_ground,
}
