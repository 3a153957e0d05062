"""The mortgage: its interest, and its tearing up."""

from collections.abc import Iterator

from attrs import frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.opponents import mortgage_holders
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.championship import Mortgage, in_season
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.score import score_of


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
        text = f"The {mortgage_holders(state, rules)} tore up the mortgage, slowly"
        return Narration(text, tone="good", news=110)


@frozen
class InterestPaid(Payment):
    account = "upkeep"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Interest on the mortgage")


class TheMortgage(Mechanic[Mortgage]):
    EVENTS = {
        "championship-began": ChampionshipBegan,
        "mortgage-torn-up": MortgageTornUp,
        "interest-paid": InterestPaid,
    }

    @staticmethod
    def terms_in(rules: Rules) -> Mortgage | None:
        return rules.mortgage

    def begin(self, context: CommandContext) -> Events:
        if context.state.last_turn:  # Free mode has the Match, and no mortgage.
            yield ChampionshipBegan(mortgaged=True)

    def charges(self, turn: int, state: State) -> dict[str, Payment]:
        if interest := interest_in(turn, state, self.rules):
            return {"mortgage": InterestPaid(-interest)}
        return {}

    def notices(self, state: State) -> Iterator[Notice]:
        if year := self.rules.year:
            next_season = state.turn + 1 + -state.turn % year.weeks_a_season
            interest = interest_in(next_season, state, self.rules)
            if interest > interest_in(state.turn, state, self.rules):
                yield Notice(next_season, f"Interest rises to {interest:,}c", "ledger")


def interest_in(turn: int, state: State, rules: Rules) -> int:
    """What the mortgage costs in that week."""
    if not (rules.mortgage and rules.year and state.championship.mortgaged):
        return 0
    return in_season(rules.mortgage.interest, rules.year.season_number(turn))


def final_turn(state: State, rules: Rules) -> int:
    """The week of the next race at the Lake: the run's last, or in free play the year's."""
    if state.last_turn:
        return state.last_turn
    weeks = rules.year.weeks if rules.year else rules.start.turns
    years_gone = max(0, state.turn - 1) // weeks
    return (years_gone + 1) * weeks


def won_the_final(state: State) -> bool:
    """Whether the latest race was the final, and one of the stable's was first in it."""
    race = state.race
    if race is None or race.fixture.id != FINAL:
        return False
    return race.latest.order[0] <= len(race.entrants)


def points_for_victory(state: State, rules: Rules) -> int:
    """What winning the run would add to the score."""
    return score_of(MortgageTornUp().apply(state), rules).victory
