"""The few building plans that a run is dealt, and the builders' leaving before the final."""

from collections.abc import Iterator

from horsegame.engine.championship.mortgage import ChampionshipBegan
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.rules.championship import Yard
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State


class BuildingPlans(Mechanic[Yard]):
    @staticmethod
    def terms_in(rules: Rules) -> Yard | None:
        return rules.yard

    def begin(self, context: CommandContext) -> Events:
        deck = list(context.dice("plans").dealt(self.rules.buildings))
        staples = [name for name in deck if name in self.terms.staples]
        dealt = list(dict.fromkeys(staples[:1] + deck))[: self.terms.plans]
        plans = tuple(name for name in self.rules.buildings if name in dealt)
        yield ChampionshipBegan(context.state.championship.mortgaged, plans)

    def withholds(self, building: str, state: State) -> bool:
        return building not in state.championship.plans

    def why_not_build(self, state: State) -> str | None:
        last = last_orders(state, self.rules)
        if last is not None and state.turn > last:
            return "The builders have gone to put up the stands at the Lake."
        return None

    def notices(self, state: State) -> Iterator[Notice]:
        last = last_orders(state, self.rules)
        if last and state.turn <= last:
            yield Notice(last, "The builders' last week", "builders")


def last_orders(state: State, rules: Rules) -> int | None:
    """The last week in which the builders take work, if they leave before the final."""
    weeks_away = rules.yard.builders_leave if rules.yard else 0
    if weeks_away and state.last_turn and state.championship.mortgaged:
        return state.last_turn - weeks_away
    return None
