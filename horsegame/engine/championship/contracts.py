"""A patron's contract for each season: what is asked, and what comes of meeting or missing it."""

from math import ceil

from attrs import evolve, frozen

from horsegame.engine.championship.deeds import DraftEarned, done
from horsegame.engine.model.championship import Contract, Owed
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.rules.championship import Contracts, Demanded, Encores, in_season
from horsegame.engine.model.rules.world import Year
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.skirmish.expeditions import next_ruin

DEMANDS: dict[Demanded, tuple[str, str]] = {
    "meets": ("Win {}", "meet"),
    "big-meets": ("Win {} above village grade", "meet"),
    "races": ("Win {}", "race"),
    "cup-places": ("Be placed in {}", "cup"),
    "cups": ("Win {}", "cup"),
    "lessons": ("Give {}", "lesson"),
    "foals": ("Breed {}", "foal"),
    "homebred-wins": ("Have {} by horses that you bred", "win"),
    "rooms": ("Clear {} in ruins, and come home", "room"),
    "lairs": ("Clear {} in a ruin, and come home", "lair"),
    "contracts": ("Meet {}", "contract"),
}


def asked(contract: Contract) -> str:
    if contract.demand == "renown":
        return f"Win {contract.target:,} renown"
    if contract.demand == "instalment":
        return f"Have {contract.target:,}c to pay"
    if contract.demand in ("cups", "cup-places") and contract.target == 1:
        return DEMANDS[contract.demand][0].format("the cup")
    phrase, thing = DEMANDS[contract.demand]
    return phrase.format(counted(contract.target, thing))


def patron_of(contract: Contract, rules: Rules) -> str:
    return rules.contracts.patrons[contract.patron].name if rules.contracts else ""


def contract_in(state: State) -> Contract:
    if state.championship.contract is None:
        raise LookupError("no contract has been signed")
    return state.championship.contract


@frozen
class ContractSigned(Event):
    contract: Contract

    def apply(self, state: State) -> State:
        return state.with_championship(contract=self.contract)

    def narrate(self, state: State, rules: Rules) -> Narration:
        terms = f"{asked(self.contract)} by week {self.contract.due}"
        signed = "Signed an encore" if self.contract.encore else "Signed"
        return Narration(f"{signed} with {patron_of(self.contract, rules)}. {terms}", news=18)


@frozen
class InstalmentPaid(Payment):
    account = "patrons"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Paid {patron_of(contract_in(state), rules)}")


@frozen
class ContractMet(Payment):
    account = "patrons"

    def apply(self, state: State) -> State:
        return super().apply(state).with_championship(contract=None)

    def narrate(self, state: State, rules: Rules) -> Narration:
        text = f"Met the contract with {patron_of(contract_in(state), rules)}"
        return Narration(text, tone="good", news=78)


@frozen
class ContractMissed(Event):
    strikes: int

    def apply(self, state: State) -> State:
        return state.with_championship(contract=None, strikes=self.strikes)

    def narrate(self, state: State, rules: Rules) -> Narration:
        contract = contract_in(state)
        text = f"Missed the contract with {patron_of(contract, rules)}"
        if self.strikes and not opens_the_final(contract, state):
            text += f": strike {self.strikes}"
        return Narration(text, tone="bad", news=92)


def count_of(demand: Demanded, state: State) -> int:
    if demand == "instalment":
        return state.balance
    return state.renown if demand == "renown" else state.championship.deeds.get(demand, 0)


def progress(contract: Contract, state: State) -> int:
    return max(0, count_of(contract.demand, state) - contract.start)


def opens_the_final(contract: Contract, state: State) -> bool:
    last = contract.due + 1 == state.last_turn
    return state.championship.mortgaged and last and not contract.encore


def offers(
    contracts: Contracts, year: Year, state: State, rules: Rules, dice: Dice
) -> list[Contract]:
    """This season's, each with a different demand."""
    season = year.season_number(state.turn)
    due = (season + 1) * year.weeks_a_season
    if due % year.weeks == 0 and rules.mortgage:
        due = max(state.turn, due - 1)  # The year's last week is the final's.
    seasons, dearer = len(year.seasons), 0
    if state.championship.won:
        season, dearer = seasons - 1, contracts.rise * max(0, season + 1 - seasons)
    offered: dict[Demanded, Contract] = {}
    for key in dice.dealt(contracts.patrons):
        patron = contracts.patrons[key]
        target, reward = (
            in_season(each, season % seasons) for each in (patron.targets, patron.rewards)
        )
        if target and len(offered) < contracts.offers:
            start = 0 if patron.demand == "instalment" else count_of(patron.demand, state)
            target = max(1, scaled(target, dearer + bonus("demand", state, rules)))
            offered.setdefault(
                patron.demand, Contract(key, patron.demand, target, due, reward, start)
            )
    return list(offered.values())


def encore_offers(
    contracts: Contracts, encores: Encores, year: Year, state: State, rules: Rules, dice: Dice
) -> list[Contract]:
    """The season's demands, cut to the weeks that are left. They pay in brasses alone."""
    gone, offered = (state.turn - 1) % year.weeks_a_season, []
    everyone = evolve(contracts, offers=len(contracts.patrons))
    for each in offers(everyone, year, state, rules, dice):
        if each.demand in ("rooms", "lairs") and next_ruin(state, rules) > each.due:
            continue
        left = each.due - state.turn + 1
        share = ceil(each.target * left * (100 + encores.dearer) / (100 * (gone + left)))
        offered.append(evolve(each, target=min(each.target, share), reward=0, encore=True))
    return offered[: encores.offers]


def on_its_last_chance(state: State, contracts: Contracts) -> bool:
    run = state.championship
    return run.counts_strikes and run.strikes + 1 >= contracts.strikes


def _earns_an_encore(contract: Contract, state: State, contracts: Contracts) -> bool:
    """Never on a last chance, so that an extra cannot end a run."""
    encores, turn = contracts.encores, state.turn
    if not encores or contract.encore or on_its_last_chance(state, contracts):
        return False
    return turn + 1 >= encores.first_turn and contract.due - turn >= encores.fewest_weeks


def review_contract(context: CommandContext) -> Events:
    """As a week ends. A deed is rewarded as soon as it is done, and an instalment when due."""
    state, contracts = context.state, context.rules.contracts
    if not contracts or not (contract := state.championship.contract):
        return
    due, instalment = state.turn >= contract.due, contract.demand == "instalment"
    if progress(contract, state) >= contract.target and (due or not instalment):
        if instalment:
            yield InstalmentPaid(-contract.target)
        yield ContractMet(contract.reward)
        yield done("contracts", state)
        if context.rules.strap:
            yield DraftEarned(Owed("brass", contracts.patrons[contract.patron].favours))
            if _earns_an_encore(contract, state, contracts):
                yield DraftEarned(Owed("contract", encore=True))
    elif due:
        yield ContractMissed(state.championship.strikes + state.championship.counts_strikes)
