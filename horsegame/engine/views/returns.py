"""What luck, and each building, brass and hand, has been worth over some weeks of play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from attrs import Factory, define, evolve

from horsegame.engine.assign import JobsGiven
from horsegame.engine.model.events import Event, Payment
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.skirmish.hands import HandEquipped, HandHired, HandsPaid
from horsegame.engine.stable.estate import BuildingErected
from horsegame.engine.stable.sports import HorseConsoled, MeetWon
from horsegame.engine.views.bills import next_bill, takings_of
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.secrets import without_secrets
from horsegame.engine.week import WeekOpened

Steps = Iterable[tuple[State, Sequence[Event]]]
"""Each command's events, with the state before them."""


@define
class Luck:
    """What the stable could expect of its meets, whose odds are exact, and what it won."""

    expected: float = 0
    won: int = 0


@define
class Return:
    cost: float = 0
    brought_in: float = 0


@define
class Returns:
    by_name: defaultdict[tuple[str, str], Return] = Factory(lambda: defaultdict(Return))
    """By kind and name."""

    def note(self, event: Event, state: State, rules: Rules) -> None:
        """Count what an event cost or brought in. `state` is the one before it."""
        match event:
            case JobsGiven(jobs):
                self._note_plan(jobs, without_secrets(state, rules), rules)
            case WeekOpened():
                self._note_bill(state, rules)
            case BuildingErected(amount, building):
                self.by_name["building", rules.buildings[building].name].cost -= amount
            case HandHired() | HandEquipped():
                self.by_name["hand", event.hand.name].cost -= event.amount
            case HandsPaid():
                for hand in state.hands.values():
                    self.by_name["hand", hand.name].cost += hand.wage
            case Payment(amount) if event.account in ("raids", "expeditions") and amount > 0:
                party = state.expedition.party if state.expedition else state.hands
                earners = [state.hands[key] for key in party if key in state.hands]
                for hand in earners:
                    self.by_name["hand", hand.name].brought_in += amount / len(earners)

    def _note_plan(self, plan: Plan, state: State, rules: Rules) -> None:
        whole = takings_of(plan, state, rules).net
        for key, _, without in _without_each(state, rules):
            self.by_name[key].brought_in += whole - takings_of(plan, without, rules).net

    def _note_bill(self, state: State, rules: Rules) -> None:
        whole = next_bill(state, rules).net
        for key, upkeep, without in _without_each(state, rules):
            self.by_name[key].cost += upkeep
            self.by_name[key].brought_in += next_bill(without, rules).net - whole + upkeep


def _without_each(state: State, rules: Rules) -> Iterator[tuple[tuple[str, str], int, State]]:
    """Each building and brass, its upkeep, and the stable as it would be without it."""
    for key in dict.fromkeys(state.buildings):
        plans = rules.buildings[key]
        others = tuple(each for each in state.buildings if each != key)
        upkeep = plans.upkeep * state.buildings.count(key)
        yield ("building", plans.name), upkeep, evolve(state, buildings=others)
    for mechanic in mechanics_in(rules):
        for held in mechanic.held(state):
            if found := mechanic.without(held, state):
                kind, without = found
                yield (kind, held.name), 0, without


def returns_over(steps: Steps, rules: Rules) -> dict[tuple[str, str], Return]:
    """What each building, brass and hand cost and brought in, by its kind and name.

    A building or brass brings in what the same plans would have lost without it, on average.
    Hands share whatever they were there to win.
    """
    returns = Returns()
    for state, events in steps:
        for event in events:
            returns.note(event, state, rules)
            state = event.apply(state)
    return dict(returns.by_name)


def luck_over(steps: Steps, rules: Rules) -> Luck:
    """The prizes that the meets were expected to pay, and those that they did."""
    luck = Luck()
    for state, events in steps:
        for event in events:
            if isinstance(event, JobsGiven):
                meets = {key: job for key, job in event.jobs.items() if job.kind == "compete"}
                luck.expected += takings_of(meets, state, rules).prizes
            elif isinstance(event, MeetWon | HorseConsoled):
                luck.won += event.amount
    return luck
