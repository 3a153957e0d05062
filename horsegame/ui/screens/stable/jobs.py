"""The rows of the week board, and what each job holds for each horse."""

from functools import cached_property

from attrs import frozen
from rich.text import Text

from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import FINAL, Fixture
from horsegame.engine.model.state import Meet
from horsegame.engine.stable.sports import D20, Terms
from horsegame.engine.view import View
from horsegame.engine.views.entries import RaceProspect
from horsegame.engine.views.jobs import Opening, Plan
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.risks import Risk
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, GOLD, TITLE
from horsegame.ui.widgets.diary import MARK, notice_about
from horsegame.ui.widgets.race_chances import RaceChances

TRAIN = Job("train", "")
"""The row that stands for every lesson."""


@frozen
class JobRow:
    name: Text
    job: Job | None
    """None is rest."""
    meet: Meet | None = None
    fixture: Fixture | None = None

    def holds(self, job: Job | None) -> bool:
        return job == self.job or bool(self.job == TRAIN and job and job.kind == "train")


def prizes(terms: Terms) -> tuple[int, int]:
    """The least and the most that a win can pay."""
    paid = [terms.prize_for(roll) for roll in D20 if roll <= max(terms.need, terms.second_chance)]
    return min(paid, default=0), max(paid, default=0)


class Jobs:
    """For one view. A horse's openings are worked out only once it is on the screen."""

    def __init__(self, view: View, chances: RaceChances) -> None:
        self.view, self._chances = view, chances
        self._openings: dict[str, dict[Job, Opening]] = {}

    @cached_property
    def rows(self) -> list[JobRow]:
        """Marked meets, then the richest. Training and rest come last, and never scroll away."""
        view, rules, rows = self.view, self.view.rules, []
        grades = rules.card.grades if rules.card else {}
        demand = view.contract.demand if grades and view.contract else ""
        meets = sorted(view.week.meets, key=lambda meet: -grades[meet.grade].prize if grades else 0)
        for meet in sorted(meets, key=lambda meet: not notice_about(meet, view.turn, view)):
            sport = rules.sports[meet.sport]
            name = Text(sport.name, ATTRIBUTE_INKS[sport.attribute])
            if demand == "big-meets" and grades[meet.grade].modifier < 0:
                name = Text.assemble(("★ ", GOLD), name)
            elif demand == "renown":
                name = Text.assemble((f"{grades[meet.grade].renown}★ ", GOLD), name)
            if notice_about(meet, view.turn, view):
                name = Text.assemble(MARK, name)
            rows.append(JobRow(name, Job("compete", meet.sport), meet))
        for fixture in view.races.fixtures:
            name = (
                Text("⚑ THE FINAL", TITLE)
                if fixture.id == FINAL
                else Text(f"⚑ {fixture.course.name.removeprefix('The ')}")
            )
            if fixture.course.outlaw:  # A cup keeps its name, which is all that there is room for.
                outlaw = "Outlaw " * (not fixture.twist)
                name = Text(f"⚑ {outlaw}{fixture.course.name.removeprefix('The ')}", BAD)
            rows.append(JobRow(name, Job("race", fixture.id), fixture=fixture))
        training = [JobRow(Text("Train…"), TRAIN)] * bool(rules.training or rules.racecraft)
        return [*rows, *training, JobRow(Text("Rest"), None)]

    def openings(self, mount: Mount) -> dict[Job, Opening]:
        if mount.id not in self._openings:
            self._openings[mount.id] = {each.job: each for each in self.view.openings(mount.id)}
        return self._openings[mount.id]

    def lessons(self, mount: Mount) -> list[Opening]:
        return [each for job, each in self.openings(mount).items() if job.kind == "train"]

    def closed(self, mount: Mount, row: JobRow) -> str | None:
        if row.job == TRAIN:
            reasons = [lesson.closed for lesson in self.lessons(mount)]
            return reasons[0] if all(reasons) else None
        return self.openings(mount)[row.job].closed if row.job else None

    def terms(self, mount: Mount, meet: Meet) -> Terms | None:
        """None if it cannot enter."""
        found = self.view.week.meet_prospects.get((mount.id, meet.sport))
        return found[0] if found else None

    def in_race(self, mount: Mount, fixture: Fixture) -> RaceProspect:
        return self._chances.prospect(self.view, fixture, mount)

    def risk(self, mount: Mount, job: Job | None) -> Risk:
        view = self.view
        if (
            job
            and job.kind == "compete"
            and (found := view.week.meet_prospects.get((mount.id, job.what)))
        ):
            return Risk(found[1].slump, found[1].retirement)
        for fixture in (each for each in view.races.fixtures if job == Job("race", each.id)):
            if not (
                fixture.id == FINAL and view.championship.mortgaged
            ):  # After which nothing matters.
                unplaced = 1 - self.in_race(mount, fixture).placed
                return Risk(
                    *(unplaced * each for each in view.races.unplaced_risks(mount.id, fixture))
                )
        return Risk()

    def risks(self, plan: Plan) -> dict[str, Risk]:
        """By nickname."""
        return {m.nickname: self.risk(m, plan[m.id]) for m in self.view.horses if m.id in plan}

    def priced_for(self, in_hand: Mount | None) -> Mount | None:
        """Whose prizes the board shows: the horse in hand, unless it can enter nothing."""
        able = {key for key, _ in self.view.week.meet_prospects}
        return next((m for m in (in_hand, *self.view.horses) if m and m.id in able), None)

    def chance_in(self, mount: Mount, fixture: Fixture) -> str:
        return self._chances.text(self.view, fixture, mount).plain
