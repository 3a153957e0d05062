"""The week in which money that lay idle could have bought most at the tack shop."""

from collections.abc import Sequence

from horsegame.bots.expert.dealing import dealings
from horsegame.engine.championship.shop import BuyCard
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.words import listed
from horsegame.engine.stable.decks import card_name, card_of
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.reasons import A_FORTUNE, Position
from horsegame.inquiry.run.moments import A_MISTAKE, READY, Moment, exactly
from horsegame.inquiry.run.record import row_before
from horsegame.inquiry.run.weeks import Swing

MOST_WEEKS = 8
"""The shop is looked into in so many of the richest weeks."""


def cards_passed_over(swings: Sequence[Swing], forecast: Forecast) -> Moment | None:
    """Return the costliest week for leaving cards in the shop, if that was a mistake in any."""
    rich = [swing for swing in swings if swing.week.ready.balance > A_FORTUNE]
    rich.sort(key=lambda swing: -swing.week.ready.balance)
    moments = filter(None, (_left_in_the_shop(swing, forecast) for swing in rich[:MOST_WEEKS]))
    return max(moments, key=lambda moment: moment.cost.value, default=None)


def _left_in_the_shop(swing: Swing, forecast: Forecast) -> Moment | None:
    """Return a mistake if the cards that `expert` would have bought raise the chance enough."""
    week, rules = swing.week, forecast.rules
    context = CommandContext(week.ready, rules)
    bought = []
    while purchase := _next_card(Position(context.state, rules)):
        decide(context, purchase)
        bought.append(purchase)
    gain = forecast.chance(context.state) - swing.before
    if gain < A_MISTAKE:
        return None
    names = Position(week.ready, rules).view.nicknames
    cards = [
        f"{card_name(card_of(each.move, rules), rules)} for {names[each.horse]}" for each in bought
    ]
    price = week.ready.balance - context.state.balance
    return Moment(
        turn=week.turn,
        row=row_before(week.running[0]),
        at=week.turn + READY,
        kind="choice",
        headline=f"You kept {week.ready.balance:,}c, and left good cards in the shop",
        chosen="Keep the money",
        before=swing.before + gain,
        after=swing.before,
        other=f"Buy {listed(cards)}, at {price:,}c",
        cost=exactly(gain),
    )


def _next_card(position: Position) -> BuyCard | None:
    cards = (each for each in dealings(position.outlook) if isinstance(each, BuyCard))
    return next((each for each in cards if not position.view.why_not(each)), None)
