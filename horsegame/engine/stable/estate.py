"""Buildings and great projects: what they cost, and what they bring in."""

from horsegame.engine.commands import Command, Events, Table, need_money
from horsegame.engine.events import Payment, Telling, tagged
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.fortunes import RenownChanged
from horsegame.engine.state import State
from horsegame.engine.words import counted


@tagged("building-erected")
@record
class BuildingErected(Payment):
    account = "building"
    building: str

    def apply(self, state: State) -> State:
        return changed(super().apply(state), buildings=(*state.buildings, self.building))

    def tell(self, state: State, rules: Rules) -> Telling:
        plans, stage = rules.buildings[self.building], state.buildings.count(self.building) + 1
        text = f"Built the {plans.name}" + f", stage {stage}" * (plans.stages > 1)
        return Telling(text, tone="good", news=75 if plans.stages > 1 else 48)


@tagged("estate-kept")
@record
class EstateKept(Payment):
    account = "upkeep"

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"Upkeep of {counted(len(set(state.buildings)), 'building')}")


@tagged("income-taken")
@record
class IncomeTaken(Payment):
    account = "estate"

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("The week's takings" if self.amount > 0 else "Standing charges")


def next_price(building: str, state: State, rules: Rules) -> int:
    return rules.buildings[building].price * (state.buildings.count(building) + 1)


def estate_upkeep(state: State, rules: Rules) -> int:
    return sum(rules.buildings[name].upkeep for name in state.buildings)


def keep_estate(table: Table) -> Events:
    state, rules = table.state, table.rules
    if bill := estate_upkeep(state, rules):
        yield EstateKept(-bill)
    if income := bonus("income", state, rules):
        yield IncomeTaken(income)
    if (fame := bonus("fame", state, rules)) > 0:
        yield RenownChanged(fame)


def why_not_yet(building: str, state: State, rules: Rules) -> str | None:
    plans = rules.buildings[building]
    if state.buildings.count(building) >= plans.stages:
        return "That is finished, and the builders have gone home."
    if state.turn < plans.first_turn:
        return f"The builders will have plans for it in week {plans.first_turn}."
    if rules.year and state.league < plans.league:
        return f"It is for stables of the {rules.year.leagues[plans.league].name} and above."
    return None


@record
class Erect(Command):
    """Put up a building, or a great project's next stage. The builders do the work, not you."""

    building: str

    def check(self, state: State, rules: Rules) -> None:
        if self.building not in rules.buildings:
            raise Refusal("no-such-building", f"The builders have no plans for {self.building!r}.")
        if reason := why_not_yet(self.building, state, rules):
            raise Refusal("not-ready", reason)
        need_money(state, next_price(self.building, state, rules))

    def decide(self, table: Table) -> Events:
        yield BuildingErected(-next_price(self.building, table.state, table.rules), self.building)
