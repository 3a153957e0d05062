"""What a card's move does once everybody has moved. It all acts on the rounds to come."""

from collections.abc import Callable

from horsegame.engine.model.rules.strides import AIMED, Aim, Does
from horsegame.engine.race.cards.field import NO_CARD, NUMBER, Card, CardField, CardRunner
from horsegame.engine.race.cards.reckoning import partner_of

PAST_THE_LINE: tuple[Does, ...] = ("tire", "shed", "weary")
"""What still acts after the last round, since a mount takes some of its tiredness home."""
ON_THE_HAND: frozenset[Does] = frozenset(("recall", "fetch", "keep", "redraw", "pair", "dump"))
IN_REACH: dict[Aim, Callable[[int], bool]] = {
    "leader": lambda gap: True,
    "all": lambda gap: True,
    "beside": lambda gap: gap == 0,
    "near": lambda gap: abs(gap) <= 1,
    "behind": lambda gap: gap < 0,
    "ahead": lambda gap: gap > 0,
}
"""Whom each aim reaches, by how many zones ahead of the player a rival is."""


def draw_up(runner: CardRunner, before: Card) -> None:
    """Put away the card that was played, and make the hand up. `before` was played a round ago.

    Every new card is drawn before any is spent, so that none comes straight back.
    """
    if ON_THE_HAND.isdisjoint(runner.effects):
        runner.change(runner.card, runner.draw())
        return
    going = _going(runner)
    drawn = []
    if going and "recall" in runner.effects and runner.take_back(before):
        drawn.append(before)
    if len(drawn) < len(going) and "fetch" in runner.effects:
        drawn.append(runner.draw_highest())
    while len(drawn) < len(going):
        drawn.append(runner.draw())
    for leaving, coming in zip(going, drawn, strict=True):
        runner.change(leaving, coming)


def _going(runner: CardRunner) -> list[Card]:
    """The cards that leave a runner's hand when it plays its card."""
    card, effects = runner.card, runner.effects
    going = [] if "keep" in effects else [card]
    others = [other for other in runner.hand if other is not card]
    if "redraw" in effects:
        return going + others
    if "pair" in effects and (partner := partner_of(runner, card)) is not NO_CARD:
        going.append(partner)
        others.remove(partner)
    if "dump" in effects:
        going.append(min(others, key=NUMBER))
    return going


def follow_up(field: CardField, runner: CardRunner) -> None:
    """Carry out the rest of the effects of the card that a runner has just played."""
    hindered = False
    for does, amount in runner.effects.items():
        if not field.rounds_left and does not in PAST_THE_LINE:
            continue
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
    """Give a runner more digs, each with the spirit to pay for it."""
    runner.digs += amount
    runner.hit_points += amount * field.strides.dig_cost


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
