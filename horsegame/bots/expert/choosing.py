"""How the expert answers a draft or a happening."""

from math import inf

from horsegame.bots.expert.brasses import gain_from
from horsegame.bots.expert.jobs import chance_by_hand
from horsegame.bots.expert.outlook import A_CHEAP_LESSON, Outlook
from horsegame.bots.happenings import worth_of_option
from horsegame.bots.valuation import a_week_of
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.quirk_picks import QuirkDraft
from horsegame.engine.championship.strap import BrassDraft, SwapDraft
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.drafts import Draft
from horsegame.engine.stable.quirks import QuirkGained
from horsegame.engine.views.world import Option, Question


def best_answer(question: Question, outlook: Outlook) -> int:
    if draft := question.draft:
        worths = _cards(draft, outlook)
    else:
        worths = [_outcome(option, question, outlook) for option in question.options]
    open_ones = [n for n, option in enumerate(question.options) if not option.closed]
    # An answer that it cannot judge comes after those that it can, and otherwise in its order.
    return max(open_ones, key=lambda n: worths[n] if n < len(worths) else -inf)


def _cards(draft: Draft, outlook: Outlook) -> list[float]:
    """What each answer to a draft is worth."""
    match draft:
        case ContractDraft(contracts):
            return [
                min(outlook.weights.caution, _reach(each, outlook))
                + 2 * outlook.likes.get(each.patron, 0)
                for each in contracts
            ]
        case QuirkDraft(cards, horse):
            return [*(_quirk(key, horse, outlook) for key in cards), 0]
        case SwapDraft(cards, new):
            return [*(gain_from(new, key, outlook) for key in cards), 0]
        case BrassDraft(cards):
            return [gain_from(key, "", outlook) for key in cards]
    return []


def _quirk(key: str, horse: str, outlook: Outlook) -> float:
    earnings = a_week_of(outlook.view.rules.quirks[key], 1) * outlook.weeks * outlook.coin / 2
    return outlook.point * outlook.gain_if(QuirkGained(horse, key)) + earnings


def _reach(contract: Contract, outlook: Outlook) -> float:
    """How much of a contract's target the stable can expect to do."""
    view = outlook.view
    weeks = contract.due - view.turn + 1
    match contract.demand:
        case "instalment":
            expected = (view.balance + weeks * max(150, outlook.takings)) / 2
        case "races":
            races = view.races.fixtures
            best = (each.win for race in races for each in view.races.race_prospects(race).values())
            expected = weeks * 0.6 * chance_by_hand(max(best, default=0), outlook)
        case "cups" | "cup-places" if view.championship.cup:
            prospects = view.races.race_prospects(view.championship.cup.fixture).values()
            odds = (each.win if contract.demand == "cups" else each.placed for each in prospects)
            expected = 1.2 * chance_by_hand(min(1, max(odds, default=0)), outlook)
        case "lessons":
            # A horse at its lessons earns nothing.
            affordable = (view.balance + weeks * outlook.takings) / (3 * A_CHEAP_LESSON)
            expected = min(affordable, weeks * outlook.a_week_towards("lessons"))
        case "foals":
            expected = weeks / 3
        case "rooms" | "lairs" if view.rules.expeditions:
            ruins = len(
                range(view.trouble.next_ruin, contract.due + 1, view.rules.expeditions.every)
            )
            keen = outlook.weights.hands >= 2
            expected = ruins * keen * (0.4 + 0.15 * len(view.hands))
            expected *= 3.5 if contract.demand == "rooms" else 0.75
        case _:
            expected = weeks * outlook.a_week_towards(contract.demand)
    return expected / contract.target


def _outcome(option: Option, question: Question, outlook: Outlook) -> float:
    """What an option is worth as any bot judges it, plus what it does to a hope for the final."""
    worth, view = worth_of_option(option, question, outlook.view), outlook.view
    hope = outlook.hope(question.mount.id) if question.mount else 0
    big_week = not outlook.weeks or bool(
        view.championship.cup and view.championship.cup.turn == view.turn
    )
    late = outlook.weeks < 3
    costs = {"sell": -9, "away": -3 * big_week - 0.2, "movement": 1, "heart": 0.07}
    costs |= {"spirit": 0.08 * late, "morale": 0.08 * late}
    for chance, changes in (
        (option.chance, option.choice.then),
        (1 - option.chance, option.choice.otherwise),
    ):
        for kind, _, by in changes:
            worth += chance * hope * costs.get(kind, 0) * (1 if kind == "sell" else by)
    return worth
