"""What a week will cost, and what a plan should bring in."""

from typing import NamedTuple

from horsegame.engine.assign import fee_for
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.race.entry import fixture_called
from horsegame.engine.skirmish.hands import wages
from horsegame.engine.stable.card import meet_called
from horsegame.engine.stable.estate import estate_upkeep
from horsegame.engine.stable.sports import prospect_of, terms_for
from horsegame.engine.stable.stalls import stall_upkeep
from horsegame.engine.views.entries import race_prospects
from horsegame.engine.views.jobs import Plan
from horsegame.engine.week import WeekOpened


class Charge(NamedTuple):
    name: str
    least: int
    most: int


class Bill(NamedTuple):
    """What is paid as a week opens. Only the feed is rolled for."""

    charges: tuple[Charge, ...]
    income: int = 0
    """What buildings, sponsors and the like pay at the same time."""

    @property
    def least(self) -> int:
        return sum(charge.least for charge in self.charges)

    @property
    def most(self) -> int:
        return sum(charge.most for charge in self.charges)

    @property
    def net(self) -> float:
        """What it takes on average, less the income."""
        return (self.least + self.most) / 2 - self.income


class Takings(NamedTuple):
    """What a plan brings in on average, with the losses counted."""

    prizes: float = 0
    purses: float = 0
    fees: int = 0

    @property
    def net(self) -> float:
        return self.prizes + self.purses - self.fees


def running_costs(state: State, rules: Rules, turn: int) -> Bill:
    """What the stable as it stands would cost to keep in that week."""
    feed = rules.stalls.feed
    extras = [bonus("feed", state, rules, horse) for horse in state.horses.values()]
    least = sum(max(0, feed.least + extra) for extra in extras)
    most = sum(max(0, feed.most + extra) for extra in extras)
    fixed = {
        "stalls": stall_upkeep(state, rules),
        "buildings": estate_upkeep(state, rules),
        "wages": wages(state),
    }
    for mechanic in mechanics_in(rules, Mechanic.charges):
        for name, paid in mechanic.charges(turn, state).items():
            fixed[name] = -paid.amount
    charges = [Charge(name, cost, cost) for name, cost in fixed.items() if cost]
    return Bill((Charge("feed", least, most), *charges))


def next_bill(state: State, rules: Rules) -> Bill:
    """What next week will open with, in its own season and without the boons that end."""
    state = WeekOpened(state.turn + 1).apply(state)
    income = bonus("income", state, rules)
    charges = running_costs(state, rules, state.turn).charges
    if income < 0:
        return Bill((*charges, Charge("standing charges", -income, -income)))
    return Bill(charges, income)


def takings_of(plan: Plan, state: State, rules: Rules) -> Takings:
    """What a plan should bring in. Meets and fees are exact, and a purse is an estimate."""
    prizes = 0.0
    purses = 0.0
    fees = 0
    for key, job in plan.items():
        horse = state.horses[key]
        if job.kind == "compete":
            terms = terms_for(horse, meet_called(job.what, state, rules), state, rules)
            prizes += prospect_of(terms, horse.spirit, False, rules).prize
        elif job.kind == "race":
            fixture = fixture_called(state, job.what)
            purses += race_prospects([horse], fixture, state, rules)[key].coins + fixture.fee
            # Two of the stable's cannot both come first.
            purses = min(purses, sum(fixture.purse[: rules.racing.most_entrants]))
        fees += fee_for(key, job, state, rules)
    return Takings(prizes, purses, fees)
