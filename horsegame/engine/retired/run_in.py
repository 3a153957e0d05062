"""The duels and the wager of a Championship's last weeks.

An older save sees through the duels that were already called, and the wager that it was offered.
"""

from collections.abc import Iterator
from typing import Any

from attrs import evolve, frozen

from horsegame.engine.model.championship import Duel
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.drafts import Card, Draft, DraftKind, Hand
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Job
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.opponents import mortgage_holders
from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.rules.championship import RunInTerms, Wager
from horsegame.engine.model.rules.perks import Perk, Trait
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.score import Score, ScorePart
from horsegame.engine.model.state import Meet, State


def _first_name(duel: Duel) -> str:
    return duel.rival.split()[0]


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
        rival, stake = _first_name(self.duel), self.duel.stake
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
        if not self.start:
            return None
        holders = mortgage_holders(state, rules)
        text = f"You gave the {holders} {self.start} Speed, for {self.points:,} points on a win"
        return Narration(text, news=65)


@frozen
class WagerDraft(Draft):
    KIND = DraftKind("wager")
    wagers: tuple[Wager, ...]

    def hand(self, state: State, rules: Rules) -> Hand:
        holders = mortgage_holders(state, rules)
        text = f"The {holders} ask whether you would care to make the final interesting."
        return Hand("A wager", text, tuple(map(self._card, self.wagers)))

    @staticmethod
    def _card(wager: Wager) -> Card:
        if wager.start or wager.points:
            text = (
                f"They have +{wager.start} Speed in the final. A win scores {wager.points:,} more."
            )
        else:
            text = "No wager. The final stays as it is."
        return Card(
            wager.name,
            text,
            button=f"Agree: {wager.name}",
            aside=wager.says,
            picture=("happenings", "wager"),
        )

    def take(self, choice: int, context: CommandContext) -> Events:
        yield WagerLaid(self.wagers[choice].start, self.wagers[choice].points)


class TheRunIn(Mechanic[RunInTerms]):
    EVENTS = {"duels-called": DuelsCalled, "duel-settled": DuelSettled, "wager-laid": WagerLaid}
    DRAFTS = (WagerDraft,)

    @staticmethod
    def terms_in(rules: Rules) -> RunInTerms | None:
        return rules.mortgage.run_in if rules.mortgage else None

    def at(self, occasion: Meet | Fixture, state: State) -> tuple[Trait, ...]:
        return tuple(
            Trait(_first_name(duel), "", (Perk("need", -duel.harder),))
            for duel in _this_weeks(state)
            if isinstance(occasion, Meet) and occasion.sport == duel.sport
        )

    def close_week(self, context: CommandContext) -> Events:
        """Settle the week's duels. A rival that nobody opposed has won."""
        state = context.state
        winners = {
            horse.last_job: key
            for key, horse in state.horses.items()
            if key in state.working and horse.streak > 0
        }
        for duel in _this_weeks(state):
            winner = winners.get(Job("compete", duel.sport), "")
            swing = context.state.championship.run_in.swings.get(duel.rival, 0)
            yield DuelSettled(duel, swing - duel.stake if winner else swing + duel.stake, winner)

    def scored(self, score: Score, state: State) -> Score:
        run_in = state.championship.run_in
        if not (self.rules.deeds and state.championship.won and run_in.points):
            return score
        working = f"you gave them {run_in.start} Speed"
        return score.led_by(ScorePart("The wager", working, run_in.points, for_winning=True))

    def notices(self, state: State) -> Iterator[Notice]:
        for duel in state.championship.run_in.duels:
            rival = _first_name(duel)
            yield Notice(
                duel.turn,
                f"A duel with {rival}",
                detail=f"Win, and {rival} has -{duel.stake} Speed in the final. "
                f"If not: +{duel.stake}.",
                sport=duel.sport,
            )


def _this_weeks(state: State) -> list[Duel]:
    """The duels that are fought this week."""
    return [duel for duel in state.championship.run_in.duels if duel.turn == state.turn]


def after_the_run_in(final: Fixture, state: State) -> Fixture:
    """The final, with the Speed that its rivals have from duels and a wager."""
    run_in = state.championship.run_in
    if not (state.championship.mortgaged and (run_in.start or run_in.swings)):
        return final

    def changed(rival: Racer) -> Racer:
        movement = rival.legs.movement + run_in.start + run_in.swings.get(rival.name, 0)
        return evolve(rival, legs=evolve(rival.legs, movement=max(1, movement)))

    return evolve(final, rivals=tuple(map(changed, final.rivals)))
