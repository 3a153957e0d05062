"""A round's strides from cards: each rider plays one against the pacer's, and draws another."""

from horsegame.engine.model.race import BACK, Order, Part
from horsegame.engine.model.rules.course import Band
from horsegame.engine.race.by_dice import cut_through
from horsegame.engine.race.cards.aftermath import draw_up, follow_up
from horsegame.engine.race.cards.field import NO_EFFECTS, CardField, CardRunner
from horsegame.engine.race.cards.reckoning import (
    effects_of,
    fails_its_test,
    line_up,
    parts_of,
    sprint_dice,
    step_of,
    tired_by_the_going,
    total_of,
    would_kick,
)
from horsegame.engine.race.round import NO_TOTAL, Way

A_PLACE = 1 / 64
"""Taken from a total for each runner that was ahead going in, so that the leader wins a tie."""
UNUSED = Band(0, 0)
"""Cards are judged against the pace itself."""


def _set_the_pace(field: CardField) -> Band:
    pacer = field.pacer
    pacer.total = field.pace
    pacer.rank = field.pace - pacer.place * A_PLACE
    return UNUSED


def _stride(field: CardField, runner: CardRunner, order: Order, band: Band) -> None:
    assert order.card
    runner.card = card = runner.deck[order.card - 1]
    runner.ridden_at = order.pace
    runner.kicks = False
    if order.pace == "shortcut":  # The card is thrown away, and its move with it.
        runner.effects = NO_EFFECTS
        runner.parts = ()
        runner.step = cut_through(field, runner)
        runner.rank = NO_TOTAL - runner.place
        return

    runner.effects = effects = effects_of(field, runner, card)
    total = total_of(field, runner, card, effects)
    if order.pace == "sprint":
        total += _sprint(field, runner)
    if field.beats is not None:
        _record(field, runner)
    runner.total = total
    runner.rank = total - runner.place * A_PLACE
    runner.step = step_of(field, runner, card, effects, total)
    runner.kicks = runner.step > 0 and would_kick(runner, effects)

    runner.exhaustion = tired_by_the_going(field, runner, card, effects, runner.step)
    if runner.step < 0 and runner.zone == BACK:
        field.note("tailed-off", runner.number)


def _sprint(field: CardField, runner: CardRunner) -> int:
    """Roll a runner's sprint dice, and return what they add."""
    count = sprint_dice(field, runner.effects)
    if "sure-sprint" in runner.effects:
        runner.rolls = (runner.sprint_die,) * count
    else:
        runner.rolls = tuple([runner.nerve.d(runner.sprint_die) for _ in range(count)])
    return sum(runner.rolls)


def _record(field: CardField, runner: CardRunner) -> None:
    """Keep the parts of a runner's total, and note any test of Stamina that it failed."""
    card, terrain = runner.card, field.stretch.terrain
    runner.parts = parts_of(field, runner, card)
    if runner.rolls:
        runner.parts += (Part("sprint", sum(runner.rolls)),)
    if fails_its_test(runner, card, runner.effects):
        test = {"roll": card.number, "need": runner.limit}
        if terrain.climb:
            field.note("climb", runner.number, **test)
        if terrain.jump:
            field.note("jump", runner.number, **test)
        if runner.hemmed_in:
            field.note("snag" if terrain.snag else "squeeze", runner.number, **test)


def _kick(field: CardField, riding: list[CardRunner]) -> None:
    """If anybody kicks, the others who beat the pace only hold, and the rest drop a zone.

    A kick is no matter to a runner that beats it, by as much as it takes to beat the pace.
    """
    kicks = [runner.total or 0 for runner in field.riders if runner.kicks]
    if not kicks:
        return
    enough = max(kicks) + field.racing.margin
    for runner in field.riders:
        if runner.kicks:
            field.note("kick", runner.number)
        elif runner.total is not None and runner.total >= enough:
            continue
        elif runner.step > 0 or "steady" in runner.effects:
            runner.step = 0
        else:
            runner.step = -1


def _follow_through(field: CardField) -> None:
    """Let everybody draw, and only then let the moves act, so that none sees an old hand."""
    for runner in field.riders:
        card, before = runner.card, runner.last
        runner.run = runner.run + 1 if card.suit == before.suit else 1
        runner.last = card
        runner.moved = runner.step
        runner.carried = 0
        runner.doubled = runner.forced = runner.unsheltered = False
        if card.lasting and card not in runner.lasting and runner.total is not None:
            runner.make_last(card)
        draw_up(runner, before)
    for runner in field.riders:
        if runner.effects:
            follow_up(field, runner)
    line_up(field)


BY_CARDS = Way[CardField](
    set_the_pace=_set_the_pace,
    stride=_stride,
    jostle=_kick,
    follow_through=_follow_through,
)
