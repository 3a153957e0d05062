"""A patron's contract for each season, and what comes of meeting or missing it."""

from collections.abc import Iterator, Mapping
from functools import partial

from attrs import evolve, frozen

from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.contract_jobs import aim_of, jobs_for
from horsegame.engine.championship.contract_offers import ContractDraft, ContractSigned
from horsegame.engine.championship.contract_terms import (
    has_beaten_the_family,
    opens_the_final,
    patron_of,
    progress,
    qualifier_in,
    standing_of,
)
from horsegame.engine.championship.contract_warnings import warning_about
from horsegame.engine.championship.deeds import done
from horsegame.engine.championship.demands import is_out_of_reach
from horsegame.engine.championship.errands import errand_for
from horsegame.engine.championship.strap import BrassDraft
from horsegame.engine.drafting import DraftEarned
from horsegame.engine.model.advice import Advice, Aim
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.drafts import Owed
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.horse import Job
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.rules.championship import Contracts
from horsegame.engine.model.rules.perks import Condition
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.week import RunEnded


def contract_in(state: State) -> Contract:
    """The running contract, where there must be one."""
    if state.championship.contract is None:
        raise LookupError("no contract has been signed")
    return state.championship.contract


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

    def leaves_one_chance(self, rules: Rules) -> bool:
        """Whether the next miss would end a run that has a Match. Older runs count strikes."""
        if not (rules.match and rules.contracts and self.strikes):
            return False
        return self.strikes + 1 == rules.contracts.strikes

    def narrate(self, state: State, rules: Rules) -> Narration:
        contract = contract_in(state)
        text = f"Missed the contract with {patron_of(contract, rules)}"
        if state.turn < contract.due:
            text += ", which can no longer be met in time"
        if self.strikes and not opens_the_final(contract, state) and not rules.match:
            text += f": strike {self.strikes}"
        if self.leaves_one_chance(rules):
            text += ". One more miss ends the run"
        return Narration(text, tone="bad", news=92)


@frozen
class StrikeForgiven(Event):
    strikes: int

    def apply(self, state: State) -> State:
        return state.with_championship(strikes=self.strikes)

    def narrate(self, state: State, rules: Rules) -> Narration:
        if rules.match:
            return Narration("A missed contract was forgotten", tone="good", news=70)
        return Narration("A strike was rubbed out", tone="good", news=70)


class Patronage(Mechanic[Contracts]):
    EVENTS = {
        "contract-met": ContractMet,
        "contract-missed": ContractMissed,
        "contract-signed": ContractSigned,
        "instalment-paid": InstalmentPaid,
        "strike-forgiven": StrikeForgiven,
    }
    DRAFTS = (ContractDraft,)

    @staticmethod
    def terms_in(rules: Rules) -> Contracts | None:
        return rules.contracts

    def open_week(self, context: CommandContext) -> Events:
        if self._offers_today(context.state):
            yield DraftEarned(Owed(ContractDraft.KIND))

    def _offers_today(self, state: State) -> bool:
        """Whether the patrons call this week. Their first call may wait for a race and a meet."""
        year = self.rules.year
        if not year:
            return False
        latest = min(self.terms.first_by, year.weeks_a_season)
        if not latest or state.turn > year.weeks_a_season:
            return year.opens_a_season(state.turn)
        run = state.championship
        if run.contract or run.strikes or run.deeds.get("contracts") or state.turn > latest:
            return False
        has_met = any(horse.meets for horse in state.horses.values())
        return state.turn == latest or (has_met and state.race is not None)

    def close_week(self, context: CommandContext) -> Events:
        """Review the contract. A deed is rewarded once it is done, and an instalment when due."""
        state = context.state
        run = state.championship
        if not (contract := run.contract):
            return
        is_due = state.turn >= contract.due
        so_far = progress(contract, state)
        if is_due and contract.demand == "cards":  # This week's are not learnt until the next.
            so_far += sum(owed.kind == CardDraft.KIND and bool(owed.moves) for owed in state.owed)
        is_done = so_far >= contract.target
        if is_done and (is_due or contract.demand != "instalment"):
            yield from self._reward(contract, state)
        elif is_due or self._is_hopeless(contract, state):
            yield ContractMissed(run.strikes + 1 if run.counts_strikes else run.strikes)

    def _is_hopeless(self, contract: Contract, state: State) -> bool:
        """Whether a contract is missed ahead of its date. An older save's waits for that."""
        if not self.rules.match:
            return False
        return is_out_of_reach(contract, state.turn + 1, state, self.rules)

    def _reward(self, contract: Contract, state: State) -> Events:
        if contract.demand == "instalment":
            yield InstalmentPaid(-contract.target)
        yield ContractMet(contract.reward)
        yield done("contracts", state)
        if self.rules.strap:
            yield DraftEarned(Owed(BrassDraft.KIND, self.terms.patrons[contract.patron].favours))

    def end_run(self, context: CommandContext, before: State) -> Events:
        strikes = context.state.championship.strikes
        if strikes <= before.championship.strikes:
            return
        if has_beaten_the_family(context.state):
            return
        if opens_the_final(contract_in(before), context.state):
            yield RunEnded("shut-out")
        elif strikes >= self.terms.strikes:
            yield RunEnded("struck-out")

    def bring_about(self, context: CommandContext, change: Change, horse: str) -> Events:
        strikes = context.state.championship.strikes
        if change.kind == "pardon" and strikes:
            yield StrikeForgiven(strikes - 1)

    def count(self, condition: Condition, state: State) -> int:
        return state.championship.strikes if condition.measure == "strikes" else 0

    def suggests(self, given: Mapping[str, Job], state: State) -> dict[str, Advice]:
        if not (contract := state.championship.contract):
            return {}
        return jobs_for(standing_of(contract, state, self.rules), given, state, self.rules)

    def aims(self, state: State) -> Iterator[Aim]:
        contract = state.championship.contract
        if contract and (
            aim := aim_of(standing_of(contract, state, self.rules), state, self.rules)
        ):
            yield aim

    def notices(self, state: State) -> Iterator[Notice]:
        if contract := state.championship.contract:
            standing = standing_of(contract, state, self.rules)
            warning = partial(warning_about, standing, state, self.rules)
            due = Notice(contract.due, "The contract is due", "championship", major=True)
            if standing.opens_the_final and (last := qualifier_in(state, self.rules)):
                due = evolve(due, text=last.headline, stress="bad")
            yield evolve(due, warning=warning)
            if errand := errand_for(standing, state, self.rules):
                yield errand
