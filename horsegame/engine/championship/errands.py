"""What a contract needs that no job can do, which the head lad says while there is still time."""

from functools import partial

from attrs import evolve

from horsegame.engine.championship.contract_terms import ContractStanding
from horsegame.engine.championship.demands import weekly_wins
from horsegame.engine.championship.shop import card_price
from horsegame.engine.model.notices import Intent, Notice, Oversight, errand
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.skirmish.expeditions import next_ruin
from horsegame.engine.stable.stalls import housing_cost, is_full
from horsegame.engine.stable.stud import stud_fee

WEEKS_AT_WORK = 0.8
"""The share of its weeks in which a horse is fit to compete."""


def errand_for(contract: ContractStanding, state: State, rules: Rules) -> Notice | None:
    """The errand that a contract waits on this week, if there is one."""
    if contract.demand == "instalment":
        return _coins(contract, state)
    if contract.progress >= contract.target:
        return None
    match contract.demand:
        case "foals":
            return _foal(contract.due, contract, state, rules)
        case "homebred-wins":
            return _homebred(contract, state, rules)
        case "rooms" | "lairs":
            return _ruin(contract, state, rules)
        case "cards":
            return _cards(contract, state, rules)
        case "meets" | "big-meets" | "renown" | "lessons":
            return _another_horse(contract, state, rules)
    return None


def can_buy(state: State, rules: Rules) -> bool:
    """Whether the stable could house and pay for the cheapest of horses."""
    spare = state.balance - housing_cost(state, rules)
    return not is_full(state, rules) and spare >= rules.market.unseen_price


def _by(week: int, state: State) -> str:
    return "this week" if week <= state.turn else f"by week {week}"


def _falls_short(contract: ContractStanding, state: State, rules: Rules) -> bool:
    """Whether the stable as it stands can expect to miss a contract."""
    weeks = contract.due - state.turn + 1
    if contract.demand == "lessons":
        a_week = float(len(state.horses))
    else:
        a_week = weekly_wins(contract.demand, state, rules) * WEEKS_AT_WORK
    return contract.progress + a_week * weeks < contract.target


def _coins(contract: ContractStanding, state: State) -> Notice:
    short = contract.target - state.balance
    if short > 0:
        words = f"Buy nothing: the contract needs {short:,}c more {_by(contract.due, state)}."
    else:
        words = f"Keep {contract.target:,}c back for the contract, until week {contract.due} ends."
    return errand(words, "ledger", state.turn)


def _foal(week: int, contract: ContractStanding, state: State, rules: Rules) -> Notice:
    """Ask for a foal by that week, or first for the stall or the coins that it takes."""
    when = _by(week, state)
    cost = rules.breeding.fee + housing_cost(state, rules)
    if len([horse for horse in state.horses.values() if horse.debut <= week]) < 2 and state.stud:
        cost += stud_fee(state, rules)
    if is_full(state, rules):
        words = f"The contract needs a foal {when}. Sell a horse to make room."
        notice = errand(words, "pen", state.turn)
    elif state.balance < cost:
        return errand(f"The contract needs a foal {when}. Save {cost:,}c.", "pen", state.turn)
    else:
        notice = errand(f"Breed a foal {when}, for the contract.", "pen", state.turn)
    return _last_call(notice, contract) if week == state.turn else notice


def _homebred(contract: ContractStanding, state: State, rules: Rules) -> Notice | None:
    """Ask for a foal while those already bred are too few, and one more could still help."""
    bred = [horse for horse in state.horses.values() if horse.generation]
    weeks_of_work = sum(max(0, contract.due + 1 - max(state.turn, horse.debut)) for horse in bred)
    left = contract.target - contract.progress
    a_foals_weeks = contract.due + 1 - state.turn - rules.breeding.debut
    # A horse wins about one meet in two.
    if weeks_of_work >= 2 * left or a_foals_weeks < 1 or weeks_of_work + a_foals_weeks < left:
        return None
    return evolve(_foal(state.turn, contract, state, rules), warning=None)


def _ruin(contract: ContractStanding, state: State, rules: Rules) -> Notice | None:
    if next_ruin(state, rules) > state.turn:
        return None
    when = _by(contract.due, state)
    if state.hands:
        words = f"Send the hands to a ruin {when}, for the contract. See the Yard."
    else:
        words = f"Hire hands in the Yard and send them to a ruin {when}."
    notice = errand(words, "hands", state.turn)
    return _last_call(notice, contract) if contract.due == state.turn else notice


def _cards(contract: ContractStanding, state: State, rules: Rules) -> Notice | None:
    if not (rules.learning and rules.learning.shop and _falls_short(contract, state, rules)):
        return None
    if state.balance < card_price(state, rules):
        return None
    words = "The contract needs more cards than we will win. The Market sells them."
    return errand(words, "tack", state.turn)


def _another_horse(contract: ContractStanding, state: State, rules: Rules) -> Notice | None:
    # One that is bought in the last week would start too late.
    if state.turn >= contract.due or not can_buy(state, rules):
        return None
    if not _falls_short(contract, state, rules):
        return None
    return errand("The contract needs another horse. Buy one at the Market.", "dealer", state.turn)


def _last_call(notice: Notice, contract: ContractStanding) -> Notice:
    """The errand, with a question before the week is run. A fatal contract asks its own."""
    if contract.fatal:
        return notice
    return evolve(notice, warning=partial(_left_undone, notice))


def _left_undone(notice: Notice, intent: Intent) -> Oversight | None:
    if notice.page == "hands" and intent.setting_out:
        return None
    return Oversight("The contract is due this week", notice.detail)
