"""The single final, with dice, that ends a Championship begun before there was a Match."""

from collections.abc import Iterator
from functools import lru_cache, partial

from attrs import evolve

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.championship.contract_terms import opens_the_final, qualifier_in
from horsegame.engine.championship.mortgage import MortgageTornUp, final_turn, won_the_final
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Job
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Intent, Notice, Oversight
from horsegame.engine.model.opponents import mortgage_holders
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.rules.championship import Mortgage
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.fixtures import offer, own_fixture
from horsegame.engine.retired.run_in import after_the_run_in
from horsegame.engine.week import RunEnded

WEEKS_OF_NOTICE = 4, 1
"""How long before its season a player is reminded of the contract that opens the final."""


class TheFinal(Mechanic[Mortgage]):
    @staticmethod
    def terms_in(rules: Rules) -> Mortgage | None:
        return None if rules.match else rules.mortgage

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
        last = qualifier_in(state, self.rules)
        contract = state.championship.contract
        is_signed = contract is not None and opens_the_final(contract, state)
        if last and state.turn <= last.opens and not is_signed:
            yield Notice(
                last.due,
                last.headline,
                "championship",
                stress="bad",
                major=True,
                detail=str(last),
                reminders=tuple(last.opens - weeks for weeks in WEEKS_OF_NOTICE),
            )

    def _neglected(self, state: State, intent: Intent) -> Oversight | None:
        """Warn of a plan that leaves out the final."""
        if not state.championship.mortgaged:
            return None
        if state.turn == state.last_turn and Job("race", FINAL) not in intent.jobs.values():
            holders = mortgage_holders(state, self.rules)
            text = f"It is run this week. Stay at home, and the {holders} take the yard."
            return Oversight("Nobody is entered for the final", text, fatal=True)
        return None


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


def final_in(state: State, rules: Rules) -> BigRace | None:
    """The next final, as it will be on the day."""
    if not rules.mortgage or not rules.year or rules.match:
        return None
    turn = final_turn(state, rules)
    for fixture in state.fixtures:
        if fixture.id == FINAL:
            return BigRace(turn, fixture)
    on_show = _on_show(rules.year.season_number(turn), rules)
    return BigRace(turn, after_the_run_in(on_show, state))


@lru_cache(maxsize=16)
def _on_show(season: int, rules: Rules) -> Fixture:
    assert rules.mortgage
    return final_as_of(season, rules.mortgage, rules, Dice("on show"))
