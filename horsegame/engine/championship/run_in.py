"""The last weeks before the final: duels with its rivals at the meets, and a wager on it."""

from typing import Any

from attrs import evolve, frozen

from horsegame.engine.championship.deeds import DraftEarned
from horsegame.engine.model.championship import Duel, Owed
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.rules.championship import RunInTerms
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State


def _with_run_in(state: State, **changes: Any) -> State:
    return state.with_championship(run_in=evolve(state.championship.run_in, **changes))


@frozen
class DuelsCalled(Event):
    duels: tuple[Duel, ...]

    def apply(self, state: State) -> State:
        return _with_run_in(state, duels=state.championship.run_in.duels + self.duels)


@frozen
class DuelSettled(Event):
    duel: Duel
    swing: int
    """All that the rival has now gained or lost in duels."""
    winner: str = ""
    """The stable's horse that won the meet, if one did."""

    def apply(self, state: State) -> State:
        was = state.championship.run_in
        left = tuple(each for each in was.duels if each != self.duel)
        return _with_run_in(state, duels=left, swings={**was.swings, self.duel.rival: self.swing})

    def narrate(self, state: State, rules: Rules) -> Narration:
        rival, stake = self.duel.rival.split()[0], self.duel.stake
        if self.winner:
            text = f"beat {rival}, who loses {stake} Speed for the final"
            return Narration(text, self.winner, tone="good", news=60)
        text = f"{rival} won the duel, and gains {stake} Speed for the final"
        return Narration(text, tone="bad", news=60)


@frozen
class WagerLaid(Event):
    start: int = 0
    points: int = 0

    def apply(self, state: State) -> State:
        return _with_run_in(state, start=self.start, points=self.points)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        text = f"You gave the Bronzewinds {self.start} Speed, for {self.points:,} points on a win"
        return Narration(text, news=65) if self.start else None


def run_in_terms(state: State, rules: Rules) -> RunInTerms | None:
    return rules.mortgage.run_in if rules.mortgage and state.championship.mortgaged else None


def duel_weeks(state: State, rules: Rules) -> list[int]:
    terms, last = run_in_terms(state, rules), state.last_turn
    if not (terms and last and rules.card):
        return []
    return sorted({last - weeks for weeks in terms.weeks_before if weeks < last})


def call_duels(context: CommandContext) -> Events:
    """As soon as their week's card is posted, so that there is time to prepare a horse."""
    state, mortgage = context.state, context.rules.mortgage
    if not (mortgage and (terms := mortgage.run_in)):
        return
    called = {duel.turn for duel in state.championship.run_in.duels}
    weeks, rivals = duel_weeks(state, context.rules), mortgage.course.rivals[: terms.duels]
    for turn, card in enumerate(state.cards, state.turn):
        if turn in weeks and turn not in called:
            pairs = zip(rivals, context.dice("duels", str(turn)).dealt(card), strict=False)
            yield DuelsCalled(
                tuple(
                    Duel(turn, meet.sport, r.name, terms.harder, terms.stake) for r, meet in pairs
                )
            )


def offer_wagers(context: CommandContext) -> Events:
    state, rules = context.state, context.rules
    terms = run_in_terms(state, rules)
    if terms and terms.wagers and state.turn in duel_weeks(state, rules)[:1]:
        yield DraftEarned(Owed("wager"))


def settle_duels(context: CommandContext) -> Events:
    """A rival that nobody opposed has won."""
    state = context.state
    winners = {
        horse.last_job: key
        for key, horse in state.horses.items()
        if key in state.working and horse.streak > 0
    }
    for duel in state.championship.run_in.duels:
        if duel.turn == state.turn:
            winner = winners.get(Job("compete", duel.sport), "")
            swing = context.state.championship.run_in.swings.get(duel.rival, 0)
            yield DuelSettled(duel, swing + (-duel.stake if winner else duel.stake), winner)


def after_the_run_in(final: Fixture, state: State) -> Fixture:
    run_in = state.championship.run_in
    if not (state.championship.mortgaged and (run_in.start or run_in.swings)):
        return final

    def changed(rival: Racer) -> Racer:
        movement = rival.legs.movement + run_in.start + run_in.swings.get(rival.name, 0)
        return evolve(rival, legs=evolve(rival.legs, movement=max(1, movement)))

    return evolve(final, rivals=tuple(map(changed, final.rivals)))
