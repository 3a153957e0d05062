"""The patrons' offers, one of which must be signed as each season opens."""

from collections.abc import Iterator
from math import floor
from typing import Self

from attrs import frozen

from horsegame.engine.championship.contract_terms import (
    HOW_TO,
    asked,
    count_of,
    on_its_last_chance,
    opens_the_final,
    patron_of,
    qualifier_in,
)
from horsegame.engine.championship.demands import SUITS_ANY_STABLE, is_out_of_reach, weekly_wins
from horsegame.engine.championship.forfeits import card_at_stake
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand, Owed, Remark
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.rules.championship import Contracts, Demanded, in_season
from horsegame.engine.model.rules.world import Year
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import ordinal
from horsegame.engine.perks.bonus import bonus, scaled


@frozen
class ContractSigned(Event):
    contract: Contract

    def apply(self, state: State) -> State:
        return state.with_championship(contract=self.contract)

    def narrate(self, state: State, rules: Rules) -> Narration:
        terms = f"{asked(self.contract, rules)} by week {self.contract.due}"
        signed = "Signed an encore" if self.contract.encore else "Signed"
        return Narration(f"{signed} with {patron_of(self.contract, rules)}. {terms}", news=18)


@frozen
class ContractDraft(Draft):
    KIND = DraftKind("contract")
    contracts: tuple[Contract, ...]

    @classmethod
    def deal(cls, owed: Owed, state: State, rules: Rules, dice: Dice) -> Self | None:
        if owed.encore or not rules.contracts or not rules.year:  # Encores are retired.
            return None
        offered = offers(rules.contracts, rules.year, state, rules, dice)
        return cls(tuple(offered)) if offered else None

    def hand(self, state: State, rules: Rules) -> Hand:
        cards = tuple(_card(contract, rules) for contract in self.contracts)
        stakes = _stakes(self.contracts[0], state, rules)
        if self.contracts[0].encore:  # An older save may have stopped at one.
            decline = Card("Leave them wanting more", "No contract for the rest of the season.")
            return Hand("An encore", f"Sign one, or none. {stakes}", cards, decline, topic="cup")
        text = f"Sign one. {stakes}"
        if rules.strap and state.turn == 1:
            text += " A brass is a charm that bends a rule."
        return Hand("A patron for the season", text, cards, topic="cup")

    def take(self, choice: int, context: CommandContext) -> Events:
        if choice < len(self.contracts):
            yield ContractSigned(self.contracts[choice])


def offers(
    contracts: Contracts, year: Year, state: State, rules: Rules, dice: Dice
) -> list[Contract]:
    """Deal this season's contracts, each with a different demand."""
    season = year.season_number(state.turn)
    due = (season + 1) * year.weeks_a_season
    if due % year.weeks == 0 and rules.mortgage and not rules.match:
        due = max(state.turn, due - 1)  # The year's last week is the final's.
    if rules.match and state.last_turn and due > state.last_turn:
        return []
    seasons = len(year.seasons)
    dearer = bonus("demand", state, rules)
    if state.championship.won:  # Champions are asked ever more than the last season's demands.
        dearer += contracts.rise * max(0, season + 1 - seasons)
        if not rules.match:
            season = seasons - 1

    offered: dict[Demanded, Contract] = {}
    for key in _in_order(contracts, season % seasons, dice):
        patron = contracts.patrons[key]
        target = in_season(patron.targets, season % seasons)
        if not target or patron.demand in offered:
            continue
        target = scaled(target, dearer)
        if contracts.within_reach and not offered and patron.demand in SUITS_ANY_STABLE:
            could_win = weekly_wins(patron.demand, state, rules) * (due - state.turn + 1)
            target = min(target, floor(could_win * contracts.within_reach / 100))
        contract = Contract(
            patron=key,
            demand=patron.demand,
            target=max(1, target),
            due=due,
            reward=in_season(patron.rewards, season % seasons),
            start=0 if patron.demand == "instalment" else count_of(patron.demand, state),
        )
        if contracts.within_reach and is_out_of_reach(contract, state.turn, state, rules):
            continue
        offered[patron.demand] = contract
        if len(offered) == contracts.offers:
            break
    return list(offered.values())


def _in_order(contracts: Contracts, season: int, dice: Dice) -> Iterator[str]:
    """The patrons, shuffled. Where one offer must suit the stable, one that can comes first."""
    patrons = dice.dealt(contracts.patrons)
    if not contracts.within_reach:
        return patrons
    shuffled = list(patrons)
    suitable = [
        key
        for key in shuffled
        if contracts.patrons[key].demand in SUITS_ANY_STABLE
        and in_season(contracts.patrons[key].targets, season)
    ]
    return iter(dict.fromkeys(suitable[:1] + shuffled))


def _card(contract: Contract, rules: Rules) -> Card:
    assert rules.contracts
    patron = rules.contracts.patrons[contract.patron]
    rewards = []
    if contract.reward:
        rewards.append(f"{contract.reward:,}c")
    if rules.strap:
        rewards.append(f"a {patron.favours} brass" if patron.favours else "a brass")
    demand = f"{asked(contract, rules)}."
    pays = f"Pays {' and '.join(rewards) or 'nothing'}."
    in_brief = " + ".join(rewards) if len(rewards) > 1 else pays  # To fit one line of a card.
    return Card(
        patron.name,
        f"{demand} {pays} {patron.says}",
        button=f"Sign with {patron.name}",
        remarks=(Remark(demand, "strong"), Remark(in_brief, "reward")),
        aside=f"{patron.says} {HOW_TO[contract.demand]}",
        picture=("patrons", contract.patron),
        subject=contract,
    )


def _stakes(contract: Contract, state: State, rules: Rules) -> str:
    """When a contract is due, and what missing it would cost."""
    due = f"It is due by the end of week {contract.due}"
    if opens_the_final(contract, state):
        return f"{due}, and is your way into the final: miss it and the run is over."
    if rules.contracts and on_its_last_chance(state, rules.contracts):
        return f"{due}. Miss it and the run is over."
    if rules.match:
        text = f"Due by week {contract.due}. A miss forfeits a card"
        if card := card_at_stake(state, rules):
            text += f" (today, {card})"
        if rules.contracts and state.championship.counts_strikes:
            text += f", and a {ordinal(rules.contracts.strikes)} miss ends the run"
        return f"{text}."
    if not state.championship.counts_strikes or not rules.contracts:
        return f"{due}."
    text = f"{due}. Missing it is a strike, and strike {rules.contracts.strikes} ends the run."
    last = qualifier_in(state, rules)
    if last and state.turn < last.opens:
        text += f" In {last.season} one miss ends it: that contract is your way into the final."
    return text
