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


def _from_a_contest(view: View, plan: Plan) -> float:
    """What the purse of a contest is worth, on average, to a plan that enters it."""
    match = view.match
    for horse, job in plan.items():
        if match and view.rules.match and job.kind == "contest":
            return match.chance_in(match.contest_for(horse)) * view.rules.match.purse
    return 0


def forecast(view: View, plan: Plan, width: int, risks: Sequence[Text] = ()) -> Text:
    """What a plan should bring in, and next week's upkeep, as fully as there is room for.

    `risks` are ways to say what it puts at stake, which comes before the upkeep.
    """
    takings = coins(round(view.money.takings_of(plan).net + _from_a_contest(view, plan)), True)
    bill = view.money.bill
    upkeep = link(Text(f"upkeep {span(bill.least, bill.most)}", DIM), "visit('ledger')")
    ways = [
        Text.assemble(
            ("Expect ", DIM), takings, (", then ", DIM), upkeep, (f": {itemised(bill)}", DIM)
        ),
        Text.assemble(("Expect ", DIM), takings, (" on average, then ", DIM), upkeep),
        Text.assemble(("Expect ", DIM), takings, (", ", DIM), upkeep),
        Text.assemble(("Expect ", DIM), takings),
    ]
    if view.turn == view.last_turn:  # There is no next week to pay for.
        ways = ways[-1:]
    if risks:
        ways = [way + Text("; ", DIM) + risk for way in (*ways, takings) for risk in risks]
        ways += risks
    return next((way for way in ways if way.cell_len <= width), ways[-1])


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
