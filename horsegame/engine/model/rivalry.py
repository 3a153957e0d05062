"""The regulars as they are saved, and what is remembered of the races that have been run."""

from attrs import Factory, evolve, frozen

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import FINAL, Race
from horsegame.engine.model.rules.course import Style

COURSES_KEPT = 10
"""How many courses a horse's form remembers it on."""
CUPS_KEPT = 12
DENIALS_KEPT = 24


@frozen
class Finisher:
    horse: str
    """Its id. A pacer or a stranger has none."""
    name: str
    place: int
    """0 if it did not finish."""
    ours: bool = False

    def beat(self, other: "Finisher") -> bool:
        """Whether it finished, and the other came later or not at all."""
        return self.place > 0 and (other.place == 0 or self.place < other.place)


@frozen
class Outing:
    """How one horse did in one race."""

    week: int
    grade: str
    """The id of the race, such as `county`, `cup` or `final`."""
    course: str
    place: int
    """0 if it did not finish."""
    winner: str
    """The name of whoever won."""


@frozen
class Finish:
    """How a race ended."""

    week: int
    grade: str
    course: str
    field: tuple[Finisher, ...]
    cup: bool = False

    @property
    def winner(self) -> Finisher:
        return next(finisher for finisher in self.field if finisher.place == 1)

    def outing_of(self, finisher: Finisher) -> Outing:
        return Outing(self.week, self.grade, self.course, finisher.place, self.winner.name)

    def opponents_of(self, finisher: Finisher) -> list[Finisher]:
        """The rivals of one of the stable's horses, or the stable's horses that a rival met."""
        return [other for other in self.field if other.horse and other.ours != finisher.ours]


def finish_of(race: Race, week: int, cup: bool) -> Finish:
    """The result of a race that is over."""
    field = tuple(
        Finisher(racer.horse, racer.name, race.place_of(number) or 0, number <= len(race.entrants))
        for number, racer in enumerate(race.racers, 1)
    )
    return Finish(week, race.fixture.id, race.course.name, field, cup)


@frozen
class HeadToHead:
    """One horse's record against another."""

    met: int
    ahead: int
    behind: int
    """How often it finished ahead, and behind. If neither finished, it was neither."""
    last: Outing
    """How it did when they last met."""
    last_ahead: bool
    last_behind: bool


def met_again(
    record: HeadToHead | None, finish: Finish, horse: Finisher, other: Finisher
) -> HeadToHead:
    """A horse's record against another, once this race is counted."""
    ahead = horse.beat(other)
    behind = other.beat(horse)
    first = HeadToHead(1, int(ahead), int(behind), finish.outing_of(horse), ahead, behind)
    if record is None:
        return first
    return evolve(
        first,
        met=record.met + 1,
        ahead=record.ahead + first.ahead,
        behind=record.behind + first.behind,
    )


@frozen
class Cup:
    """A cup that was won, and the id and the name of its winner."""

    week: int
    course: str
    horse: str
    name: str


@frozen
class Form:
    """What is remembered of one horse's races."""

    starts: int = 0
    wins: int = 0
    outings: tuple[Outing, ...] = ()
    """Its latest on each of a few courses, latest first. Only the stable's horses have these."""
    against: dict[str, HeadToHead] = Factory(dict)
    """By the id of each rival that it has met for the stable, while that one is still racing."""
    streak: int = 0
    """How many races it has won since it last lost one."""

    def after(self, finish: Finish, finisher: Finisher) -> "Form":
        """The form, once this race is counted."""
        form = evolve(self, starts=self.starts + 1, streak=0)
        if finisher.place == 1:
            form = evolve(form, wins=self.wins + 1, streak=self.streak + 1)
        if not finisher.ours:
            return form
        against = dict(self.against)
        for rival in finish.opponents_of(finisher):
            against[rival.horse] = met_again(against.get(rival.horse), finish, finisher, rival)
        return evolve(form, outings=self._with(finish.outing_of(finisher)), against=against)

    def _with(self, latest: Outing) -> tuple[Outing, ...]:
        """The outings with one more. The oldest is forgotten to make room, but never the Lake."""
        outings = [latest, *(each for each in self.outings if each.course != latest.course)]
        if len(outings) > COURSES_KEPT:
            outings.remove(min(outings, key=lambda each: (each.grade == FINAL, each.week)))
        return tuple(outings)

    def at(self, course: str) -> Outing | None:
        """Its latest race on the course of that name, if that is remembered."""
        return next((outing for outing in self.outings if outing.course == course), None)


@frozen
class Regular:
    horse: Horse
    owner: int
    """Its owner's place among the rules' owners, from 0."""
    grade: str
    sport: str
    """The sport whose moves it learns."""
    style: Style
    retires: int
    """It goes as the first season opens from this week on."""
    sold: int = 0
    """The week in which the stable sold it, if it was the stable's."""
    announced: bool = False
    met: bool = False
    """Whether it has been in a field since it was sold, and whether the stable has raced it."""


@frozen
class Denial:
    """A contested meet that one of the stable's horses won."""

    horse: str
    week: int


@frozen
class Rivalry:
    regulars: dict[str, Regular] = Factory(dict)
    form: dict[str, Form] = Factory(dict)
    """By id: the stable's horses and their parents, the regulars and the family's champion."""
    cups: tuple[Cup, ...] = ()
    """The latest to have been run, latest first."""
    past_names: tuple[str, ...] = ()
    """The names of the latest regulars to have retired."""
    denials: tuple[Denial, ...] = ()
    """The latest, latest first."""

    def form_of(self, horse: str) -> Form:
        return self.form.get(horse, Form())

    def last_winner_of(self, course: str) -> Cup | None:
        """The latest running of the cup of that name, if it has been run."""
        return next((cup for cup in self.cups if cup.course == course), None)

    @property
    def names(self) -> list[str]:
        """The names of the regulars."""
        return [regular.horse.name for regular in self.regulars.values()]
