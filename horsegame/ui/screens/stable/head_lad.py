"""What the head lad says on the board: why he suggests a plan, and what no job can do."""

from collections import defaultdict

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.championship.shop import IDLE
from horsegame.engine.model.horse import Job
from horsegame.engine.model.match import LEGS
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.words import listed
from horsegame.engine.view import View
from horsegame.engine.views.suggestions import Suggestion
from horsegame.history import run_of
from horsegame.ui.text_style import DIM, GOLD, clickable


def first_errand(view: View) -> Notice | None:
    """Return the first thing to be seen to that is not a job."""
    return next((notice for notice in view.notices if notice.errand), None)


def errand_line(view: View) -> Text:
    """Return the first errand in words, which lead to its page."""
    if notice := first_errand(view):
        return clickable(Text(f"» {notice.detail}", GOLD), f"visit({notice.page!r})")
    return Text()


def first_bill(campaign: Campaign) -> Text:
    """Say where some of the opening purse has gone already."""
    lines = run_of(campaign).history.ledger()
    paid = -sum(line.amount for line in lines if line.account == "upkeep")
    return Text(f"Stalls, feed and interest took {paid:,}c. They are due as each week opens.", DIM)


def another_horse(view: View) -> Text:
    """Return advice to buy, if there is not a horse for each leg and one can be well afforded."""
    prices = [offer.price for offer in view.offers]
    if not prices or len(view.horses) >= LEGS:
        return Text()
    if view.balance < min(prices) + view.yard.housing_cost + view.money.bill.net:
        return Text()
    advice = "» Another horse would earn its keep, and we can afford one. See the Market."
    return clickable(Text(advice, GOLD), "visit('dealer')")


def idle_money(view: View) -> Text:
    """Return advice to buy cards, if money is lying idle while there is a Match to be won."""
    shop = view.shop
    if not (shop and shop.cards and view.championship.mortgaged) or view.turn == view.last_turn:
        return Text()
    if view.balance < IDLE * shop.card_price:
        return Text()
    advice = "» Coins in the bank win no races. The Market's tack shop sells cards."
    return clickable(Text(advice, GOLD), "visit('tack')")


def reasons_for(suggestion: Suggestion, view: View, width: int) -> list[Text]:
    """Return a line for each of his reasons, with the horses and, if there is room, their jobs."""
    horses = defaultdict(list)
    for key, why in suggestion.reasons.items():
        horses[why].append(key)
    lines = []
    for why, keys in horses.items():
        names = [view.nicknames[key] for key in keys]
        jobs = [suggestion.jobs[key] for key in keys if key in suggestion.jobs]
        line = Text.assemble((f"{why[0].upper()}{why[1:]}: ", GOLD))
        in_full = ", ".join(
            f"{name} {_doing(job, view)}" for name, job in zip(names, jobs, strict=False)
        )
        if not jobs:
            line.append(f"{listed(names)} {'rests' if len(names) == 1 else 'rest'}.")
        elif line.cell_len + Text(in_full).cell_len < width:
            line.append(f"{in_full}.")
        else:
            line.append(f"{listed(names)}.")
        lines.append(line)
    return lines or [Text("The head lad has nothing to add.", DIM)]


def _doing(job: Job, view: View) -> str:
    if job.kind == "race":
        return "races"
    if job.kind == "train":
        return "drills" if view.rules.learning else "trains"
    return f"at {view.rules.sports[job.what].name}"
