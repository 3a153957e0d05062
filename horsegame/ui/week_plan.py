"""The week as the player has planned it so far, which every tab can see and change."""

from attrs import Factory, define

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import Job
from horsegame.engine.skirmish.expeditions import NEW_RUIN
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.engine.week import EndWeek


@define
class WeekPlan:
    jobs: Plan = Factory(dict)
    party: tuple[str, ...] = ()
    """The hands who will set out for `site`."""
    site: str = NEW_RUIN
    wanted: str = ""
    """A horse whose stall another page has asked to see."""
    _ousted: set[str] = Factory(set)
    _week: object = None
    _view: View | None = None

    def as_of(self, campaign: Campaign) -> "WeekPlan":
        """Itself, emptied for a new week, or else without whatever can no longer be done."""
        view, week = campaign.view, (campaign.name, campaign.branch_name, campaign.view.turn)
        if week != self._week:
            self.use({})
            self.party, self.site = (), NEW_RUIN
        # A question closes every job for the moment, which is no reason to drop the plan.
        elif view is not self._view and not view.question:
            closed = {k for k, job in self.jobs.items() if view.why_not(Assign({k: job}))}
            self.jobs = {k: job for k, job in self.jobs.items() if k not in closed}
            self._ousted |= closed
            self.party = tuple(hand.id for hand in view.hands if hand.id in self.party)
            if view.why_not(Assign({}, self.party, self.site)):
                self.party, self.site = (), NEW_RUIN
        self._week, self._view = week, view
        return self

    def with_job(self, horse: str, job: Job | None) -> Plan:
        """The jobs with this one given, which takes a meet or a race from whoever had it."""
        assert self._view
        rules, others = self._view.rules, {k: j for k, j in self.jobs.items() if k != horse}
        if job is None:
            return others
        ousted = [k for k, other in others.items() if other == job and rules.card]
        if job.kind == "race":
            racers = [k for k, other in others.items() if other.kind == "race"]
            alongside = [k for k in racers[::-1] if others[k] == job]
            ousted = [k for k in racers if k not in alongside[: rules.racing.most_entrants - 1]]
        elif job.kind == "train":
            ousted = []
        return {k: other for k, other in others.items() if k not in ousted} | {horse: job}

    def give(self, horse: str, job: Job | None) -> list[str]:
        """Returns the others that this leaves without a job."""
        ousted, self.jobs = self.would_oust(horse, job), self.with_job(horse, job)
        self._ousted = {*self._ousted, *ousted} - {horse}
        return ousted

    def would_oust(self, horse: str, job: Job | None) -> list[str]:
        after = self.with_job(horse, job)
        return [key for key in self.jobs if key != horse and key not in after]

    def use(self, jobs: Plan) -> None:
        self.jobs, self._ousted = jobs, set()

    @property
    def jobless(self) -> list[Mount]:
        """Those that lost their jobs, and have had nothing since, not even rest."""
        assert self._view
        view = self._view
        return [m for m in view.horses if m.id in self._ousted and not view.why_busy(m.id)]

    @property
    def command(self) -> Command:
        return Assign(self.jobs, self.party, self.site) if self.jobs or self.party else EndWeek()
