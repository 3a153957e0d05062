"""The rows of the week board, and what each job holds for each horse."""

from collections.abc import Collection
from functools import cached_property

from attrs import frozen
from rich.text import Text

from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.state import Meet
from horsegame.engine.model.words import ordinal
from horsegame.engine.stable.drills import Drill
from horsegame.engine.stable.sports import D20, Terms
from horsegame.engine.view import View
from horsegame.engine.views.entries import RaceProspect
from horsegame.engine.views.jobs import Opening, Plan
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.risks import Risk
from horsegame.ui.text_style import BAD, DIM, TITLE, percent
from horsegame.ui.widgets.diary import MARK, notice_about, sport_of
from horsegame.ui.widgets.race_chances import RaceChances

TRAIN = Job("train", "")
"""The row that stands for every lesson, or every drill."""
OUT_ALL_WEEK = {"too-young": "foal", "busy": "busy", "crushed": "unfit", "winded": "unfit"}
"""The word for each refusal that closes a horse's whole column."""


@frozen
class JobRow:
    name: Text
    job: Job | None
    """The job that the row gives, or None for rest."""
    meet: Meet | None = None
    fixture: Fixture | None = None
    leg: LegShown | None = None

    @property
    def grade(self) -> str:
        """The grade of its meet or its race, if it has one."""
        if self.meet:
            return self.meet.grade
        return self.fixture.id if self.fixture else ""

    def holds(self, job: Job | None) -> bool:
        """Whether a horse with this job has a tick in this row."""
        return job == self.job or bool(self.job == TRAIN and job and job.kind == "train")


def prizes(terms: Terms) -> tuple[int, int]:
    """Return the least and the most that a win can pay."""
    paid = [terms.prize_for(roll) for roll in D20 if roll <= max(terms.need, terms.second_chance)]
    return min(paid, default=0), max(paid, default=0)


def has_had_its_leg(mount: Mount, view: View) -> bool:
    return view.match is not None and any(leg.horse == mount.id for leg in view.match.legs)


def _race_name(fixture: Fixture, is_first: bool) -> Text:
    """Return a race's name. Those after the first are an "or", since only one can be entered."""
    name = Text(fixture.course.name.removeprefix("The "))
    if fixture.id == FINAL:
        name = Text("THE FINAL", TITLE)
    elif fixture.rule:  # The family is running.
        name.stylize(TITLE)
    elif fixture.course.outlaw:
        # A cup keeps its name, which is all that there is room for.
        name = Text(name.plain if fixture.twist else f"Outlaw {name.plain}", BAD)
    return Text.assemble(("Race: " if is_first else "  or: ", DIM), name)


class Jobs:
    """The jobs on offer in one view. A horse's openings are worked out once it is on screen."""

    def __init__(self, view: View, chances: RaceChances, hidden: Collection[str] = ()) -> None:
        """`hidden` names the parts that a first run has not come to."""
        self.view = view
        self.hidden = hidden
        self._chances = chances
        self._openings: dict[str, dict[Job, Opening]] = {}

    @cached_property
    def rows(self) -> list[JobRow]:
        """The board's rows: any leg, the meets from the richest, races, training and rest."""
        view = self.view
        meets = list(view.week.meets)
        if card := view.rules.card:
            meets.sort(key=lambda meet: (not meet.moves, -card.grades[meet.grade].prize))
        meets.sort(key=lambda meet: not notice_about(meet, view.turn, view))
        rows = [JobRow(self._meet_name(meet), Job("compete", meet.sport), meet) for meet in meets]
        leg = view.match.this_week if view.match else None
        if leg and leg.job and leg.won is None:
            rows.insert(0, self._leg_row(leg))
        for fixture in view.races.fixtures:
            job = Job("race", fixture.id)
            if not leg or job != leg.job:
                is_first = not any(row.fixture for row in rows)
                rows.append(JobRow(_race_name(fixture, is_first), job, fixture=fixture))
        if learning := view.rules.learning:
            if learning.drills and "drill" not in self.hidden:
                rows.append(JobRow(Text("Drill…"), TRAIN))
        elif view.rules.training or view.rules.racecraft:
            rows.append(JobRow(Text("Train…"), TRAIN))
        rows.append(JobRow(Text("Rest"), None))
        return rows

    def _leg_row(self, leg: LegShown) -> JobRow:
        assert leg.job
        title = f"{ordinal(leg.number)} leg"
        for fixture in self.view.races.fixtures:
            if leg.job == Job("race", fixture.id):
                name = Text(f"{title}: {leg.name}", TITLE)
                return JobRow(name, leg.job, fixture=fixture, leg=leg)
        sport = self.view.rules.sports[leg.job.what]
        return JobRow(Text(f"{title}: {sport.name}", TITLE), leg.job, leg=leg)

    def _meet_name(self, meet: Meet) -> Text:
        """Return a meet's name, marked if the family has entered it or a notice is about it."""
        name = sport_of(meet, self.view)
        if "champion" in self.hidden:
            return name
        if meet.contested or notice_about(meet, self.view.turn, self.view):
            return Text.assemble(MARK, name)
        return name

    def openings(self, mount: Mount) -> dict[Job, Opening]:
        if mount.id not in self._openings:
            self._openings[mount.id] = {each.job: each for each in self.view.openings(mount.id)}
        return self._openings[mount.id]

    def lessons(self, mount: Mount) -> list[Opening]:
        return [each for job, each in self.openings(mount).items() if job.kind == "train"]

    def drill_for(self, mount: Mount, job: Job | None) -> Drill | None:
        """Return the drill that a job asks for, if it is one."""
        return next((each for each in self.view.learning.drills(mount.id) if each.job == job), None)

    def closed(self, mount: Mount, row: JobRow) -> str | None:
        """Return why a mount cannot have a row's job, or None if it can."""
        if row.job == TRAIN:
            reasons = [lesson.closed for lesson in self.lessons(mount)]
            if not reasons:
                return f"{mount.name} has no plain card to drill."
            return reasons[0] if all(reasons) else None
        return self.openings(mount)[row.job].closed if row.job else None

    def closed_in_a_word(self, mount: Mount, row: JobRow) -> str:
        """Return a word or two for why a job is closed, which `closed` says in full."""
        view = self.view
        if row.leg and has_had_its_leg(mount, view):
            return "had leg"
        job = row.job
        if job == TRAIN:
            job = next((lesson.job for lesson in self.lessons(mount)), None)
        code = view.week.why_closed(mount.id, job) if job else None
        if code == "too-dear":
            return "in debt" if view.balance < 0 else "too dear"
        if code in OUT_ALL_WEEK:
            return OUT_ALL_WEEK[code]
        if code == "overqualified":
            return "too good"
        return "done" if row.job == TRAIN else "closed"

    def terms(self, mount: Mount, meet: Meet) -> Terms | None:
        """Return the terms on which a mount would compete, or None if it cannot enter."""
        found = self.view.week.meet_prospects.get((mount.id, meet.sport))
        return found[0] if found else None

    def in_race(self, mount: Mount, fixture: Fixture) -> RaceProspect:
        return self._chances.prospect(self.view, fixture, mount)

    def risk(self, mount: Mount, job: Job | None) -> Risk:
        """Return the chances that a job empties a mount's spirit, and that it retires."""
        view = self.view
        if job and job.kind == "compete" and (mount.id, job.what) in view.week.meet_prospects:
            _, odds = view.week.meet_prospects[mount.id, job.what]
            return Risk(odds.slump, odds.retirement)
        for fixture in view.races.fixtures:
            ends_the_run = fixture.id == FINAL and view.championship.mortgaged
            if job == Job("race", fixture.id) and not ends_the_run:
                unplaced = 1 - self.in_race(mount, fixture).placed
                slump, retirement = view.races.unplaced_risks(mount.id, fixture)
                return Risk(unplaced * slump, unplaced * retirement)
        return Risk()

    def risks(self, plan: Plan) -> dict[str, Risk]:
        """Return the risk that a plan holds for each horse with a job, by nickname."""
        return {m.nickname: self.risk(m, plan[m.id]) for m in self.view.horses if m.id in plan}

    def priced_for(self, in_hand: Mount | None) -> Mount | None:
        """Whose prizes the board shows: the horse in hand, unless it can enter nothing."""
        able = {key for key, _ in self.view.week.meet_prospects}
        return next((m for m in (in_hand, *self.view.horses) if m and m.id in able), None)

    def chance_in(self, mount: Mount, fixture: Fixture) -> str:
        return self._chances.text(self.view, fixture, mount).plain

    def chance_in_contest(self, mount: Mount) -> float:
        match = self.view.match
        assert match
        return match.chance_in(match.contest_for(mount.id))

    def chance_in_leg(self, mount: Mount, leg: LegShown) -> str:
        """Return a mount's chance in a leg that it is free for, as it is shown."""
        if leg.fixture:
            return self.chance_in(mount, leg.fixture)
        return percent(self.chance_in_contest(mount))
