"""The mortgage, and the final that tears it up."""

from collections.abc import Iterator
from functools import lru_cache, partial

from attrs import evolve, frozen

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.championship.final_form import form_guide
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.horse import Job
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Intent, Notice, Oversight
from horsegame.engine.model.opponents import mortgage_holders
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.rules.championship import Mortgage, in_season
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.fixtures import offer, own_fixture
from horsegame.engine.retired.run_in import after_the_run_in
from horsegame.engine.stable.score import score_of
from horsegame.engine.views.mounts import nicknames_in
from horsegame.engine.week import RunEnded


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
        text = f"The {mortgage_holders(rules)} tore up the mortgage, slowly"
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
        if context.state.last_turn:  # Free mode has the final, and no mortgage.
            yield ChampionshipBegan(mortgaged=True)

    def charges(self, turn: int, state: State) -> dict[str, Payment]:
        if interest := interest_in(turn, state, self.rules):
            return {"mortgage": InterestPaid(-interest)}
        return {}

    def open_week(self, context: CommandContext) -> Events:
        state, rules = context.state, self.rules
        if rules.year and state.turn == final_turn(state, rules):
            season = rules.year.season_number(state.turn)
            final = final_as_of(season, self.terms, rules, context.dice("final"))
            yield offer(after_the_run_in(final, state), context, written=True)

    def end_run(self, context: CommandContext, before: State) -> Events:
        state = context.state
        if not state.championship.mortgaged or state.turn != state.last_turn:
            return
        if won_the_final(state):
            yield MortgageTornUp()
            yield RunEnded("won")
        else:
            yield RunEnded("beaten")

    def decider(self, state: State) -> str | None:
        return FINAL if state.championship.mortgaged else None

    def keeps_clear(self, turn: int, state: State) -> bool:
        # Hiding in the week before the final could cost the contract that is the way into it.
        return state.championship.mortgaged and turn + 1 == state.last_turn

    def notices(self, state: State) -> Iterator[Notice]:
        yield Notice(
            final_turn(state, self.rules),
            f"The final, at {self.terms.course.name}",
            "races",
            stress="title",
            major=True,
            warning=partial(self._neglected, state),
        )
        if year := self.rules.year:
            next_season = state.turn + 1 + -state.turn % year.weeks_a_season
            interest = interest_in(next_season, state, self.rules)
            if interest > interest_in(state.turn, state, self.rules):
                yield Notice(next_season, f"Interest rises to {interest:,}c", "ledger")

    def _neglected(self, state: State, intent: Intent) -> Oversight | None:
        """Warn of a plan that leaves out the final, or wears out its runner the week before."""
        if not state.championship.mortgaged:
            return None
        if state.turn == state.last_turn and Job("race", FINAL) not in intent.jobs.values():
            holders = mortgage_holders(self.rules)
            text = f"It is run this week. Stay at home, and the {holders} take the yard."
            return Oversight("Nobody is entered for the final", text, fatal=True)
        if state.turn + 1 == state.last_turn and (final := final_in(state, self.rules)):
            best = form_guide(final, state, self.rules).best
            if best and best.horse in intent.jobs and intent.jobs[best.horse].kind != "train":
                name = nicknames_in(state, self.rules)[best.horse]
                return Oversight(
                    f"{name} is your best for next week's final",
                    "A loss now takes spirit that it will want for surges, "
                    "and a race leaves it tired.",
                )
        return None


def interest_in(turn: int, state: State, rules: Rules) -> int:
    """What the mortgage costs in that week."""
    if not (rules.mortgage and rules.year and state.championship.mortgaged):
        return 0
    return in_season(rules.mortgage.interest, rules.year.season_number(turn))


def final_turn(state: State, rules: Rules) -> int:
    """The week of the next final: the run's last, or in free play the year's."""
    if state.last_turn:
        return state.last_turn
    weeks = rules.year.weeks if rules.year else rules.start.turns
    years_gone = max(0, state.turn - 1) // weeks
    return (years_gone + 1) * weeks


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


def final_in(state: State, rules: Rules, as_of: int | None = None) -> BigRace | None:
    """The next final as it will be on the day, or with its rivals as they are in another week."""
    if not rules.mortgage or not rules.year:
        return None
    turn = final_turn(state, rules)
    if as_of is None:
        for fixture in state.fixtures:
            if fixture.id == FINAL:
                return BigRace(turn, fixture)
    on_show = _on_show(rules.year.season_number(as_of or turn), rules)
    return BigRace(turn, after_the_run_in(on_show, state))


@lru_cache(maxsize=16)
def _on_show(season: int, rules: Rules) -> Fixture:
    assert rules.mortgage
    return final_as_of(season, rules.mortgage, rules, Dice("on show"))


def won_the_final(state: State) -> bool:
    """Whether the latest race was the final, and one of the stable's was first in it."""
    race = state.race
    if race is None or race.fixture.id != FINAL:
        return False
    return race.latest.order[0] <= len(race.entrants)


def points_for_victory(state: State, rules: Rules) -> int:
    """What winning the final would add to the score."""
    return score_of(MortgageTornUp().apply(state), rules).victory
