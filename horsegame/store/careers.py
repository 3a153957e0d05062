"""Careers: what the history keeps of each horse, whoever's it is, and reading one back."""

from collections.abc import Iterator
from typing import Any

from attrs import astuple, frozen

from horsegame.engine.championship.dynasty import ChampionBred
from horsegame.engine.championship.family import family_in, match_in
from horsegame.engine.championship.form_book import RaceRecorded, recording
from horsegame.engine.championship.legs import LegSettled
from horsegame.engine.championship.match import FamilyArrived
from horsegame.engine.championship.memory import Sighting
from horsegame.engine.championship.regulars import RegularRetired
from horsegame.engine.model.events import Event
from horsegame.engine.model.rivalry import Finish, Finisher, HeadToHead, met_again
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.commands import RoundRun
from horsegame.engine.stable.breeding import FoalBred
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.sports import MeetWon
from horsegame.engine.views.report import Line
from horsegame.store.log import Step

Entry = tuple[str, str, object]
"""A shelf, a horse's id, and what is kept."""


@frozen
class Foal:
    week: int
    id: str
    name: str


@frozen
class LegTaken:
    week: int
    number: int
    won: bool
    family: str


@frozen
class Opponent:
    id: str
    name: str
    record: HeadToHead


@frozen
class Career:
    """All that one horse has done. Each list is in the order in which it happened."""

    seen: Sighting
    """The horse as it is today, or as it was when it was last seen."""
    gone: int
    """The week in which it was last seen, or 0 if it is still about."""
    left: str
    """How it left the stable, if it has."""
    story: list[Line]
    races: list[Finish]
    meets_won: list[str]
    """The sport of each."""
    legs: list[LegTaken]
    foals: list[Foal]
    parents: dict[str, str]
    """By name, the id of each that has a career of its own, as a visiting stud has not."""

    def itself_in(self, race: Finish) -> Finisher:
        return next(each for each in race.field if each.horse == self.seen.mount.id)

    @property
    def races_won(self) -> list[Finish]:
        return [race for race in self.races if self.itself_in(race).place == 1]

    @property
    def opponents(self) -> list[Opponent]:
        """Its record against each horse that it has raced from the other side, most met first."""
        found: dict[str, Opponent] = {}
        for race in self.races:
            itself = self.itself_in(race)
            for other in race.opponents_of(itself):
                so_far = found[other.horse].record if other.horse in found else None
                record = met_again(so_far, race, itself, other)
                found[other.horse] = Opponent(other.horse, other.name, record)
        return sorted(found.values(), key=lambda opponent: -opponent.record.met)


def finish_from(body: Any) -> Finish:
    """A race's result, from what `career_entries` kept of it."""
    week, grade, course, field, cup = body
    return Finish(week, grade, course, tuple(Finisher(*each) for each in field), cup)


def career_entries(step: Step, rules: Rules) -> Iterator[Entry]:
    """What a step adds to anybody's career."""
    before = step.before
    for event in step.events:
        if finish := _finish_in(event, step, rules):
            for finisher in finish.field:
                if finisher.horse:
                    yield "start", finisher.horse, astuple(finish)
        match event:
            case MeetWon():
                yield "meet-won", event.horse, rules.sports[event.sport].name
            case LegSettled() if event.horse:
                yield "leg", event.horse, [event.number, event.won, family_in(before, rules).name]
            case FoalBred():
                for parent in event.parents:
                    yield "foal", parent, [event.horse, step.after.horses[event.horse].name]
                parents = [before.horses.get(key) for key in event.parents]
                yield "parents", event.horse, {horse.name: horse.id for horse in parents if horse}
            case ChampionBred(champion=champion):
                ids = _parents_of(event, before)
                for parent in ids.values():
                    yield "foal", parent, [champion.id, champion.name]
                yield "parents", champion.id, ids
            case HorseLeft() | RegularRetired():
                yield "last-seen", event.horse, None
            case FamilyArrived() if before.championship.match:
                yield "last-seen", match_in(before).champion.id, None


def _finish_in(event: Event, step: Step, rules: Rules) -> Finish | None:
    """The result of the race that an event ends. Only rules with regulars record it themselves."""
    if isinstance(event, RaceRecorded):
        return event.finish
    race = step.after.race
    if isinstance(event, RoundRun) and race and race.finished and not rules.regulars:
        return recording(race, step.before, rules).finish
    return None


def _parents_of(bred: ChampionBred, before: State) -> dict[str, str]:
    """By name, the id of each of a family champion's parents that has been in the game."""
    stock = before.championship.bloodstock
    known = [*stock.champions.values(), match_in(before).champion, stock.bought, stock.won]
    known += before.horses.values()
    ids = {horse.name: horse.id for horse in known if horse}
    return {each.name: ids[each.name] for each in bred.champion.parents if each.name in ids}
