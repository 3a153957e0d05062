"""A line for a contract's card: how its demand compares with what the stable can do today."""

from collections.abc import Sequence

from rich.text import Text

from horsegame.engine.model.championship import Contract
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.ui.text_style import BAD, DIM, GOOD, estimate
from horsegame.ui.widgets.race_chances import RaceChances

ALSO_GOT_ELSEWHERE = "renown", "homebred-wins", "cards"


def contract_odds(contract: Contract, view: View, chances: RaceChances) -> Text:
    """Return how a contract looks for this stable, or nothing if there is no telling."""
    weeks = contract.due - view.turn + 1
    match contract.demand:
        case "renown" | "meets" | "big-meets" | "homebred-wins" | "cards" | "denials":
            return _expected(contract, weeks, view)
        case "races":
            best = _best_chance(view.races.fixtures, view, chances)
            return Text(f"Your best chance in a race this week: {best}.", DIM)
        case "cups" | "cup-places" if view.championship.cup:
            best = _best_chance(
                [view.championship.cup.fixture], view, chances, contract.demand != "cups"
            )
            return Text(f"One race decides it. Your best chance today: {best}.", DIM)
        case "lessons":
            return _lessons(contract.target, weeks, view)
        case "foals":
            return _foals(view)
        case "rooms" | "lairs":
            return _ruins(view)
        case "instalment":
            bills = round(view.money.bill.net * (weeks - 1))
            short = contract.target + bills - view.balance
            if short <= 0:
                return Text("You have that, and the upkeep until then.", GOOD)
            return Text(f"With upkeep, you must clear about {short / weeks:,.0f}c a week.", DIM)
    return Text()


def _expected(contract: Contract, weeks: int, view: View) -> Text:
    """What the stable can expect at meets, coloured by how that compares with the demand."""
    can = round(weeks * view.championship.weekly_wins(contract.demand))
    ink = DIM
    if can < contract.target:
        ink = BAD
    elif can > contract.target:
        ink = GOOD
    where = " at meets" if contract.demand in ALSO_GOT_ELSEWHERE else ""
    return Text(f"Your horses can expect {can}{where} by then.", ink)


def _best_chance(
    fixtures: Sequence[Fixture], view: View, chances: RaceChances, placed: bool = False
) -> str:
    entries = [
        (fixture, mount)
        for fixture in fixtures
        for mount in view.horses
        if mount.adult and not (fixture in view.races.fixtures and view.week.why_busy(mount.id))
    ]
    prospects = [
        (chances.prospect(view, fixture, mount), bool(mount.legs)) for fixture, mount in entries
    ]
    if any(chances.is_awaited(view, fixture, mount) for fixture, mount in entries):
        return "…"
    best, tried = max(
        ((odds.placed if placed else odds.win, tried) for odds, tried in prospects),
        default=(0, True),
    )
    return estimate(best) if tried else f"{estimate(best)}, at a guess"


def _lessons(target: int, weeks: int, view: View) -> Text:
    stats = view.rules.racecraft.lessons if view.rules.racecraft else ()
    pupils = [mount for mount in view.horses if mount.adult]
    prices = [view.week.tuition(mount.id, stat) for mount in pupils for stat in stats]
    if view.rules.learning:
        prices = [view.learning.drill_fee(mount.id) for mount in pupils]
    fee = min(prices, default=0)
    working = len(pupils) * weeks
    if target > working:
        return Text(f"At one each a week, your horses have time for only {working}.", BAD)
    fees = f"Costs {target * fee:,}c or more. " if fee else ""
    return Text(f"{fees}Your horses have time for {working}.", DIM)


def _ruins(view: View) -> Text:
    week = view.trouble.next_ruin
    ruin = "A ruin is ready." if week == view.turn else f"A ruin comes in week {week}."
    if not view.hands:
        return Text(f"You have hired nobody to send. {ruin}", BAD)
    return Text(f"You have {counted(len(view.hands), 'hired hand')}. {ruin}", DIM)


def _foals(view: View) -> Text:
    if view.yard.is_full:
        return Text("Every stall is taken. You would have to sell a horse.", BAD)
    cost = view.rules.breeding.fee + view.yard.housing_cost
    if sum(mount.adult for mount in view.horses) < 2:
        return Text(f"A foal is {cost:,}c, and you need a second parent.", DIM)
    return Text(f"A foal is {cost:,}c, and its parents' time off.", DIM)
