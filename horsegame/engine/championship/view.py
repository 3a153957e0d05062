"""A Championship as its player sees it: the contract, the cup, the final and the strap."""

from collections.abc import Mapping
from functools import cached_property

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.contract_terms import (
    ContractStanding,
    Qualifier,
    qualifier_in,
    standing_of,
)
from horsegame.engine.championship.contract_warnings import is_neglected
from horsegame.engine.championship.cups import cup_in
from horsegame.engine.championship.demands import weekly_wins
from horsegame.engine.championship.final import final_in, interest_in
from horsegame.engine.championship.final_form import FormGuide, form_guide, well_rested
from horsegame.engine.championship.plans import last_orders
from horsegame.engine.championship.strap import so_far
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Race
from horsegame.engine.model.rules.championship import Brass, Demanded
from horsegame.engine.race.entry import entrants_for
from horsegame.engine.views.known import Feature
from horsegame.engine.views.racing import lone_chance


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
    def offers_to_come(self) -> bool:
        """Whether the patrons are waiting for an answer, or to make their offers."""
        state = self.state
        owed = any(each.kind == ContractDraft.KIND and not each.encore for each in state.owed)
        return owed or isinstance(state.draft, ContractDraft)

    @property
    def qualifier(self) -> Qualifier | None:
        return qualifier_in(self.state, self.rules)

    def neglects_the_contract(self, jobs: Mapping[str, Job]) -> bool:
        """Whether jobs could further the running contract, and none of these does."""
        contract = self.contract
        return contract is not None and is_neglected(contract, jobs, self.state, self.rules)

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

    @cached_property
    def final(self) -> BigRace | None:
        return final_in(self.state, self.rules)

    @property
    def final_today(self) -> BigRace | None:
        """The final, with its rivals' mounts as they are now."""
        return final_in(self.state, self.rules, max(1, self.state.turn))

    @cached_property
    def form_guide(self) -> FormGuide | None:
        return form_guide(self.final, self.state, self.rules) if self.final else None

    def chance_with_surges(self, horse: str) -> float:
        """A horse's chance in the final, alone. Until that week it is taken to have rested."""
        assert self.final
        mount = self.state.horses[horse]
        if self.state.turn < self.final.turn:
            mount = well_rested(mount)
        entrants = entrants_for([mount], self.final.fixture, self.state, self.rules)
        return lone_chance(Race(self.final.fixture, entrants), False, self.rules)
