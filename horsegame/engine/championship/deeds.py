"""Counting what the stable does, and scoring it. Contracts and brasses read the count too."""

from collections.abc import Iterator

from attrs import evolve, frozen

from horsegame.engine.championship.family import FamilyDenied
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.rules.championship import Deed, Deeds
from horsegame.engine.model.rules.perks import Condition
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.score import Score, ScorePart
from horsegame.engine.model.state import State
from horsegame.engine.model.words import spaced
from horsegame.engine.race.settling import RaceFinished, race_in
from horsegame.engine.skirmish.expeditions import ExpeditionEnded, expedition_in
from horsegame.engine.stable.breeding import FoalBred
from horsegame.engine.stable.card import meet_called
from horsegame.engine.stable.drills import DrillTaken
from horsegame.engine.stable.learning import CardLearnt
from horsegame.engine.stable.lessons import LessonTaken
from horsegame.engine.stable.score import points_for_cash
from horsegame.engine.stable.sports import MeetWon, grade_of


@frozen
class DeedDone(Event):
    deed: Deed
    total: int

    def apply(self, state: State) -> State:
        return state.with_championship(deeds={**state.championship.deeds, self.deed: self.total})


@frozen
class HorseHonoured(Event):
    """A race's renown is added to its winner's fame, as a meet's is."""

    horse: str
    fame: int

    def apply(self, state: State) -> State:
        return state.housing(evolve(state.horses[self.horse], fame=self.fame))


class DeedCount(Mechanic[Deeds]):
    EVENTS = {"deed-done": DeedDone, "horse-honoured": HorseHonoured}

    @staticmethod
    def terms_in(rules: Rules) -> Deeds | None:
        return rules.deeds

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        for deed, times in _deeds_in(event, before, self.rules):
            yield done(deed, context.state, times)
        if isinstance(event, RaceFinished) and event.renown:
            yield HorseHonoured(event.horse, before.horses[event.horse].fame + event.renown)

    def count(self, condition: Condition, state: State) -> int:
        if condition.measure == "deed":
            return state.championship.deeds.get(condition.of, 0)
        return 0

    def scored(self, score: Score, state: State) -> Score:
        run = state.championship
        score = score.led_by(*self._parts(state))
        if run.won:
            if state.balance < 0:
                forgiven = -points_for_cash(state, self.rules)
                score = score.led_by(ScorePart("Debt forgiven", "in a champion", forgiven))
            victory = self.terms.victory
            return score.led_by(
                ScorePart("Victory", "the mortgage, in pieces", victory, for_winning=True)
            )
        if run.mortgaged:
            ceiling = self.terms.victory - 1
            if score.total > ceiling:
                excess = score.total - ceiling
                score = score.led_by(ScorePart("Not champions", "kept below every win", -excess))
            return evolve(score, ceiling=ceiling)
        return score

    def _parts(self, state: State) -> Iterator[ScorePart]:
        for deed, points in self.terms.points.items():
            if count := state.championship.deeds.get(deed, 0):
                yield ScorePart(f"Deeds: {spaced(deed)}", f"{count} × {points}", count * points)
        a_week = self.terms.week
        yield ScorePart("Weeks lasted", f"{state.turn} × {a_week}", state.turn * a_week)


def done(deed: Deed, state: State, times: int = 1) -> DeedDone:
    """The event that adds to the stable's count of a deed."""
    return DeedDone(deed, state.championship.deeds.get(deed, 0) + times)


def _deeds_in(event: Event, before: State, rules: Rules) -> Iterator[tuple[Deed, int]]:
    """Each deed that an event counts as, and how many times over."""
    match event:
        case MeetWon():
            yield "meets", 1
            meet = meet_called(event.sport, before, rules)
            if grade_of(meet, rules).modifier < 0:
                yield "big-meets", 1
            if before.horses[event.horse].generation:
                yield "homebred-wins", 1
        case RaceFinished(place=int(place)):
            cup = rules.cups and race_in(before).fixture.id == rules.cups.grade
            if rules.cups and cup and place <= rules.cups.places:
                yield "cup-places", 1
            if place == 1:
                yield "races", 1
                if cup:
                    yield "cups", 1
                if before.horses[event.horse].generation:
                    yield "homebred-wins", 1
        case LessonTaken() | DrillTaken():
            yield "lessons", 1
        case CardLearnt():
            yield "cards", 1
        case FamilyDenied():
            yield "denials", 1
        case LegSettled(won=True):
            yield "legs", 1
        case FoalBred():
            yield "foals", 1
        case ExpeditionEnded(routed=False):
            trip = expedition_in(before)
            if rooms := len(trip.cleared) - 1:
                yield "rooms", rooms
            if any(trip.dungeon.rooms[n].captives for n in trip.cleared):
                yield "lairs", 1
