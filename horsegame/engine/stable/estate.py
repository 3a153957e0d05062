"""Buildings and great projects: what they cost, and what they bring in."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events, need_money
from horsegame.engine.model.events import Narration, Payment
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.stable.stat_changes import RenownChanged


@frozen
class BuildingErected(Payment):
    account = "building"
    building: str

    def apply(self, state: State) -> State:
        return evolve(super().apply(state), buildings=(*state.buildings, self.building))

    def narrate(self, state: State, rules: Rules) -> Narration:
        plans = rules.buildings[self.building]
        if plans.stages > 1:
            stage = state.buildings.count(self.building) + 1
            return Narration(f"Built the {plans.name}, stage {stage}", tone="good", news=75)
        return Narration(f"Built the {plans.name}", tone="good", news=48)


@frozen
class EstateKept(Payment):
    account = "upkeep"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"Upkeep of {counted(len(set(state.buildings)), 'building')}")


@frozen
class IncomeTaken(Payment):
    account = "estate"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Standing income" if self.amount > 0 else "Standing charges")


def next_price(building: str, state: State, rules: Rules) -> int:
    """The price of a building, or of its next stage."""
    price = rules.buildings[building].price * (state.buildings.count(building) + 1)
    return scaled(price, bonus("builders", state, rules))


def estate_upkeep(state: State, rules: Rules) -> int:
    return sum(rules.buildings[name].upkeep for name in state.buildings)


def keep_estate(context: CommandContext) -> Events:
    """Pay the buildings' upkeep, and take the week's standing income and renown."""
    state, rules = context.state, context.rules
    if bill := estate_upkeep(state, rules):
        yield EstateKept(-bill)
    if income := bonus("income", state, rules):
        yield IncomeTaken(income)
    if (fame := bonus("fame", state, rules)) > 0:
        yield RenownChanged(fame)


def plots(state: State, rules: Rules) -> int | None:
    """How many different buildings there is room for, where there is a limit."""
    if not rules.yard:
        return None
    return rules.yard.plots + bonus("plots", state, rules)


def is_planned(building: str, state: State, rules: Rules) -> bool:
    """Whether a building is on the builders' list."""
    if building in state.buildings:
        return True
    mechanics = mechanics_in(rules, Mechanic.withholds)
    return not any(mechanic.withholds(building, state) for mechanic in mechanics)


def why_not_yet(building: str, state: State, rules: Rules) -> str | None:
    """The reason, other than money, that the builders will not put it up now."""
    plans = rules.buildings[building]
    if state.buildings.count(building) >= plans.stages:
        return "That is finished, and the builders have gone home."
    if not is_planned(building, state, rules):
        return "The builders have no plans for that this year."
    room = plots(state, rules)
    if room is not None and len({*state.buildings, building}) > room:
        return "Every plot has been built on."
    for mechanic in mechanics_in(rules, Mechanic.why_not_build):
        if reason := mechanic.why_not_build(state):
            return reason
    if state.turn < plans.first_turn:
        return f"The builders will have plans for it in week {plans.first_turn}."
    if rules.year and state.league < plans.league:
        return f"It is for stables of the {rules.year.leagues[plans.league].name} and above."
    return None


@frozen
class Erect(Command):
    """Put up a building, or a great project's next stage. The builders do the work, not you."""

    building: str

    def check(self, state: State, rules: Rules) -> None:
        if self.building not in rules.buildings:
            raise Refusal("no-such-building", f"The builders have no plans for {self.building!r}.")
        if reason := why_not_yet(self.building, state, rules):
            raise Refusal("not-ready", reason)
        need_money(state, next_price(self.building, state, rules))

    def decide(self, context: CommandContext) -> Events:
        price = next_price(self.building, context.state, context.rules)
        yield BuildingErected(-price, self.building)
