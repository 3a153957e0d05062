"""The mortgage, the final that tears it up, and the ways in which a Championship ends."""

from attrs import evolve, frozen

from horsegame.engine.championship.contracts import contract_in, opens_the_final
from horsegame.engine.championship.run_in import after_the_run_in
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.rules.championship import Mortgage, Yard, in_season
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Ending, State
from horsegame.engine.race.fixtures import RaceOffered, own_fixture


@frozen
class ChampionshipBegan(Event):
    mortgaged: bool = False
    plans: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        return state.with_championship(mortgaged=self.mortgaged, plans=self.plans)


@frozen
class MortgageTornUp(Event):
    def apply(self, state: State) -> State:
        return state.with_championship(mortgaged=False, won=True)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("The Bronzewinds tore up the mortgage, slowly", tone="good", news=110)


@frozen
class InterestPaid(Payment):
    account = "upkeep"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Interest on the mortgage")


def interest_in(turn: int, state: State, rules: Rules) -> int:
    if not (rules.mortgage and rules.year and state.championship.mortgaged):
        return 0
    return in_season(rules.mortgage.interest, rules.year.season_number(turn))


def pay_interest(context: CommandContext) -> Events:
    if interest := interest_in(context.state.turn, context.state, context.rules):
        yield InterestPaid(-interest)


def _plans(yard: Yard, rules: Rules, dice: Dice) -> list[str]:
    deck = list(dice.dealt(rules.buildings))
    staple = [name for name in deck if name in yard.staples][:1]
    return list(dict.fromkeys(staple + deck))[: yard.plans]


def begin_championship(context: CommandContext) -> Events:
    rules = context.rules
    if rules.mortgage or rules.yard:
        dealt = _plans(rules.yard, rules, context.dice("plans")) if rules.yard else []
        plans = tuple(name for name in rules.buildings if name in dealt)
        yield ChampionshipBegan(bool(rules.mortgage and context.state.last_turn), plans)


def final_turn(state: State, rules: Rules) -> int:
    """The run's last week; with no last week, the year's."""
    weeks = rules.year.weeks if rules.year else rules.start.turns
    return state.last_turn or (max(0, state.turn - 1) // weeks + 1) * weeks


def final_as_of(season: int, mortgage: Mortgage, rules: Rules, dice: Dice) -> Fixture:
    """The final, with its rivals' mounts as they are after so many seasons."""
    gains = mortgage.gains[:season]
    rivals = tuple(
        evolve(
            rival,
            movement=rival.movement + sum(gain.movement for gain in gains),
            dexterity=rival.dexterity + sum(gain.dexterity for gain in gains),
            constitution=rival.constitution + sum(gain.constitution for gain in gains),
        )
        for rival in mortgage.course.rivals
    )
    fixture = own_fixture(FINAL, evolve(mortgage.course, rivals=rivals), rules, dice)
    return evolve(fixture, purse=(mortgage.purse,), renown=mortgage.renown)


def offer_final(context: CommandContext) -> Events:
    state, rules = context.state, context.rules
    if rules.mortgage and rules.year and state.turn == final_turn(state, rules):
        season = rules.year.season_number(state.turn)
        final = final_as_of(season, rules.mortgage, rules, context.dice("final"))
        yield RaceOffered(after_the_run_in(final, state))


def won_the_final(state: State) -> bool:
    race = state.race
    return bool(race and race.fixture.id == FINAL and race.latest.order[0] <= len(race.entrants))


def ending_of(before: State, state: State, rules: Rules) -> Ending | None:
    """How the week ends the run, if it does. `before` is from before its contract was reviewed."""
    struck = state.championship.strikes > before.championship.strikes
    if state.championship.mortgaged and state.turn == state.last_turn:
        return "won" if won_the_final(state) else "beaten"
    if struck and opens_the_final(contract_in(before), state):
        return "shut-out"
    if struck and rules.contracts and state.championship.strikes >= rules.contracts.strikes:
        return "struck-out"
    return None
