"""Counting what the stable does. Contracts, brasses and the score all read the count."""

from collections.abc import Iterator

from attrs import evolve, frozen

from horsegame.engine.model.championship import Owed
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event
from horsegame.engine.model.rules.championship import Deed
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.settling import RaceFinished, race_in
from horsegame.engine.skirmish.expeditions import ExpeditionEnded, expedition_in
from horsegame.engine.stable.breeding import FoalBred
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.lessons import LessonTaken
from horsegame.engine.stable.sports import MeetWon, grade_of


@frozen
class DeedDone(Event):
    deed: Deed
    total: int

    def apply(self, state: State) -> State:
        return state.with_championship(deeds={**state.championship.deeds, self.deed: self.total})


@frozen
class HorseHonoured(Event):
    """A race's renown counts towards the winner's worth, as a meet's does."""

    horse: str
    fame: int

    def apply(self, state: State) -> State:
        return state.housing(evolve(state.horses[self.horse], fame=self.fame))


@frozen
class DraftEarned(Event):
    owed: Owed

    def apply(self, state: State) -> State:
        return state.with_championship(owed=(*state.championship.owed, self.owed))


def done(deed: Deed, state: State, times: int = 1) -> DeedDone:
    return DeedDone(deed, state.championship.deeds.get(deed, 0) + times)


def count_deeds(context: CommandContext, event: Event, before: State) -> Events:
    """What an event adds to the count, and any draft that it earns."""
    rules = context.rules
    for deed, times in _deeds_in(event, before, rules):
        yield done(deed, context.state, times)
        if deed == "cups" and rules.strap:
            yield DraftEarned(Owed("brass"))
        if deed == "lairs" and rules.strap:
            yield DraftEarned(Owed("brass", relics=True))
        if (
            deed == "lairs"
            and rules.lairs
            and context.dice("lair").percent(rules.lairs.mount_chance)
        ):
            yield DraftEarned(Owed("mount"))
    if isinstance(event, RaceFinished) and event.renown:
        yield HorseHonoured(event.horse, before.horses[event.horse].fame + event.renown)


def _deeds_in(event: Event, before: State, rules: Rules) -> Iterator[tuple[Deed, int]]:
    match event:
        case MeetWon():
            yield "meets", 1
            meet = next(each for each in meets_on(before, rules) if each.sport == event.sport)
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
        case LessonTaken():
            yield "lessons", 1
        case FoalBred():
            yield "foals", 1
        case ExpeditionEnded(routed=False):
            trip = expedition_in(before)
            if rooms := len(trip.cleared) - 1:
                yield "rooms", rooms
            if any(trip.dungeon.rooms[n].captives for n in trip.cleared):
                yield "lairs", 1
