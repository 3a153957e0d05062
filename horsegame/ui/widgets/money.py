"""Bills and expected takings, in words."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.view import View
from horsegame.engine.views.bills import Bill
from horsegame.engine.views.jobs import Plan
from horsegame.ui.text_style import DIM, coins, link


def span(least: int, most: int) -> str:
    return f"{least:,}-{most:,}c" if most > least else f"{least:,}c"


def itemised(bill: Bill) -> str:
    charges = ", ".join(f"{name} {span(least, most)}" for name, least, most in bill.charges if most)
    if bill.income:
        return f"{charges}; {bill.income:,}c comes in"
    return charges


def forecast(view: View, plan: Plan, width: int, risks: Sequence[Text] = ()) -> Text:
    """Say what a plan means for the money, as fully as there is room for.

    `risks` are ways to say what it puts at stake, which comes before the upkeep.
    """
    if view.rules.learning:
        ways = _outgoings(view, plan)
        briefest = ways[-1]
    else:
        briefest = coins(round(view.money.takings_of(plan).net), True)
        ways = _expectations(view, briefest)
    if risks:
        sums = [way for way in (*ways, briefest) if way]
        ways = [way + Text("; ", DIM) + risk for way in sums for risk in risks]
        ways += risks
    return next((way for way in ways if way.cell_len <= width), ways[-1])


def _upkeep(bill: Bill) -> Text:
    return link(Text(f"upkeep {span(bill.least, bill.most)}", DIM), "visit('ledger')")


def _expectations(view: View, takings: Text) -> list[Text]:
    """Return ways to give a plan's average takings and next week's upkeep, the fullest first."""
    expect = Text.assemble(("Expect ", DIM), takings)
    if view.turn == view.last_turn:  # There is no next week to pay for.
        return [expect]
    bill = view.money.bill
    upkeep = _upkeep(bill)
    return [
        Text.assemble(expect, (", then ", DIM), upkeep, (f": {itemised(bill)}", DIM)),
        Text.assemble(expect, (" on average, then ", DIM), upkeep),
        Text.assemble(expect, (", ", DIM), upkeep),
        expect,
    ]


def _outgoings(view: View, plan: Plan) -> list[Text]:
    """Return ways to give a plan's fees and next week's upkeep, the fullest first.

    There is no average of the takings, which would have players plan for coins and not for cards.
    """
    fees = view.money.takings_of(plan).fees
    due = Text(f"Fees {fees:,}c" if fees else "", DIM)
    if view.turn == view.last_turn:
        return [due]
    bill = view.money.bill
    lead = Text(f"{due.plain}, then " if fees else "Next week's ", DIM)
    both = lead + _upkeep(bill)
    return [both + Text(f": {itemised(bill)}", DIM), both, due]


def whole_cost(price: int, view: View) -> str:
    """Say what a newcomer costs, with any stall that it needs and any action that it takes."""
    if view.yard.is_full:
        return f"{price:,}c"  # No stall can be had at any price.
    cost = f"{price + view.yard.housing_cost:,}c"
    if view.yard.housing_cost:
        cost += " with its stall"
    if view.week.has_its_action:
        cost += ", and the week's action"
    return cost
