"""The audit's claims about contracts, cups, brasses and duels."""

from collections.abc import Iterator

from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State


def championship_claims(state: State, rules: Rules) -> Iterator[tuple[object, str]]:
    """Each claim about a Championship's state, with what is wrong if it does not hold."""
    run = state.championship
    brasses = rules.strap.brasses if rules.strap else {}
    yield all(key in brasses for key in run.brasses), "a brass is unknown"
    yield len(run.brasses) <= (rules.strap.size if rules.strap else 0), "the strap is overfull"
    yield all(key in rules.buildings for key in run.plans), "a building is unknown"
    if run.cup:
        yield rules.cups and run.cup.twist in ("", *rules.cups.twists), "a twist is unknown"
    contracts = [run.contract] if run.contract else []
    if isinstance(state.draft, ContractDraft):
        contracts += state.draft.contracts
    for contract in contracts:
        known = rules.contracts and contract.patron in rules.contracts.patrons
        yield known and contract.target > 0, "a contract is not in the rules"
    for duel in run.run_in.duels:
        called = rules.mortgage and rules.mortgage.run_in and duel.sport in rules.sports
        yield called and duel.rival.strip(), "a duel is not in the rules"
    yield all(rival.strip() for rival in run.run_in.swings), "a racer has no name"
