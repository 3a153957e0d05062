"""A Championship as its player sees it: the contract, the cup and the strap."""

from functools import cached_property

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.championship.contract_terms import (
    ContractStanding,
    Qualifier,
    qualifier_in,
    standing_of,
)
from horsegame.engine.championship.cups import cup_in
from horsegame.engine.championship.demands import weekly_wins
from horsegame.engine.championship.mortgage import interest_in
from horsegame.engine.championship.plans import last_orders
from horsegame.engine.championship.strap import so_far
from horsegame.engine.model.rules.championship import Brass, Demanded
from horsegame.engine.views.known import Feature


class ChampionshipView(Feature):
    @property
    def won(self) -> bool:
        return self.state.championship.won

    @property
    def mortgaged(self) -> bool:
        return self.state.championship.mortgaged

    @property
    def strikes(self) -> int:
        return self.state.championship.strikes

    @property
    def deeds(self) -> dict[str, int]:
        return dict(self.state.championship.deeds)

    @property
    def last_orders(self) -> int | None:
        """The last week in which anything can be built, if there is one."""
        return last_orders(self.state, self.rules)

    def interest_in(self, turn: int) -> int:
        return interest_in(turn, self.state, self.rules)

    @cached_property
    def contract(self) -> ContractStanding | None:
        contract = self.state.championship.contract
        return standing_of(contract, self.state, self.rules) if contract else None

    @property
    def qualifier(self) -> Qualifier | None:
        return qualifier_in(self.state, self.rules)

    def weekly_wins(self, demand: Demanded) -> float:
        """What the stable as it stands could add to a demand each week, at meets alone."""
        return weekly_wins(demand, self.state, self.rules)

    @property
    def brasses(self) -> dict[str, Brass]:
        """The brasses on the strap, by id."""
        if not self.rules.strap:
            return {}
        return {key: self.rules.strap.brasses[key] for key in self.state.championship.brasses}

    def so_far(self, brass: Brass) -> str:
        return so_far(brass, self.state)

    @property
    def cup(self) -> BigRace | None:
        return cup_in(self.state, self.rules)
