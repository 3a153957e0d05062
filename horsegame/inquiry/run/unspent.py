"""What money that lay idle could have bought at the tack shop, in the weeks before the Match."""

from collections.abc import Sequence

from attrs import evolve

from horsegame.engine.championship.shop import BuyCard, card_price
from horsegame.engine.game import decide
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed
from horsegame.engine.stable.decks import card_name, card_of
from horsegame.engine.views.mounts import nicknames_in
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.reasons import A_FORTUNE, Position
from horsegame.inquiry.run.moments import A_MISTAKE, READY, Moment, by_the_model
from horsegame.inquiry.run.record import row_before
from horsegame.inquiry.run.weeks import Swing

LAST_WEEKS = 6
MOST_NAMED = 3
WORTH_BUYING = 0.1
"""The least that a card must add to a leg's log-odds."""


def cards_passed_over(year: Sequence[Swing], forecast: Forecast) -> Moment | None:
    """Return a mistake, if the cards that were left in the shop would together have mattered.

    One card from each week's shelf is given to the stable as it came to the Match. Each is paid
    for with money that was spare in its own week and in every later one.
    """
    if not year or year[-1].week.closed.ending:
        return None
    rules = forecast.rules
    weeks = [swing.week for swing in year[-LAST_WEEKS:]]
    last = weeks[-1].ready
    context = CommandContext(last, rules)
    bought = []
    for n, week in enumerate(weeks):
        spent = last.balance - context.state.balance
        spare = min(later.ready.balance for later in weeks[n:]) - spent - A_FORTUNE
        if spare < card_price(context.state, rules):
            continue
        shop = evolve(context.state.championship.shop, moves=week.ready.championship.shop.moves)
        context.state = context.state.with_championship(shop=shop)
        if purchase := _best_buy(context.state, week.ready, rules):
            decide(context, purchase)
            bought.append((week, purchase))
    gain = forecast.chance(context.state) - year[-1].before
    if gain <= A_MISTAKE:
        return None
    first, _ = bought[0]
    price = last.balance - context.state.balance
    cards = _in_words([purchase for _, purchase in bought], last, rules)
    return Moment(
        turn=first.turn,
        row=row_before(first.running[0]),
        at=last.turn + READY,
        kind="choice",
        headline="You left good cards in the shop",
        story=f"By week {last.turn} you had {last.balance:,}c lying idle.",
        chosen="Keep the money",
        before=year[-1].before + gain,
        after=year[-1].before,
        other=f"Spend {price:,}c on {cards}",
        cost=by_the_model(gain),
    )


def _best_buy(state: State, then: State, rules: Rules) -> BuyCard | None:
    """Return the card that does most for a leg's horse, of those that were in the yard then."""
    position = Position(state, rules)
    gains = {}
    for move in state.championship.shop.moves:
        for key in (key for key in position.outlook.roles if key in then.horses):
            gain, forget = position.outlook.learning(key, card_of(move, rules))
            purchase = BuyCard(move, key, forget)
            if gain >= WORTH_BUYING and not position.view.why_not(purchase):
                gains[purchase] = gain
    return max(gains, key=gains.__getitem__, default=None)


def _in_words(purchases: Sequence[BuyCard], state: State, rules: Rules) -> str:
    names = nicknames_in(state, rules)
    cards = [
        f"{card_name(card_of(each.move, rules), rules)} for {names[each.horse]}"
        for each in purchases
    ]
    if len(cards) > MOST_NAMED:
        return f"{counted(len(cards), 'card')}, starting with {cards[0]}"
    return listed(cards)
