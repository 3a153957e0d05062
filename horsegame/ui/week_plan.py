"""The week as the player has planned it so far, which every tab can see and change."""

from contextlib import suppress

from attrs import Factory, define

from horsegame.campaign import Campaign, SavedPlan, keep_plan, plan_of
from horsegame.engine.assign import Assign
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import Job
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.skirmish.expeditions import NEW_RUIN
from horsegame.engine.view import View
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount
from horsegame.engine.week import EndWeek


@define
class WeekPlan:
    """Each change is written to the save, so that it outlasts the game."""

    jobs: Plan = Factory(dict)
    party: tuple[str, ...] = ()
    """The hands who will set out for `site`."""
    site: str = NEW_RUIN
    wanted: str = ""
    """A horse whose stall another page has asked to see."""
    _ousted: set[str] = Factory(set)
    _campaign: Campaign | None = None
    _week: object = None
    _view: View | None = None
    _last_kept: SavedPlan | None = None
    _unsaved: bool = False

    def as_of(self, campaign: Campaign) -> "WeekPlan":
        """Itself, holding the plan for the campaign's week, less whatever can no longer be done."""
        view = campaign.view
        if _week_of(campaign) != self._week:
            self._take_up(campaign)
        # A question or a race closes every job for the moment, which is no reason to drop the plan.
        if view is not self._view and view.phase == "stable" and not view.question:
            self._drop_what_is_closed(view)
        self._view = view
        self._keep()
        return self

    def _take_up(self, campaign: Campaign) -> None:
        """Start from the plan that the save has for this week, or from none."""
        saved = None
        with suppress(Refusal):  # The week can be planned, though its file cannot be read.
            saved = plan_of(campaign)
        saved = saved or SavedPlan(campaign.view.turn, {}, (), NEW_RUIN, ())
        self.jobs = dict(saved.jobs)
        self.party = saved.party
        self.site = saved.site
        self._ousted = set(saved.ousted)
        self._campaign = campaign
        self._week = _week_of(campaign)
        self._view = None
        self._last_kept = saved
        self._unsaved = False

    def _drop_what_is_closed(self, view: View) -> None:
        closed = {horse for horse, job in self.jobs.items() if view.why_not(Assign({horse: job}))}
        self.jobs = {horse: job for horse, job in self.jobs.items() if horse not in closed}
        self._ousted |= closed
        self.party = tuple(hand.id for hand in view.hands if hand.id in self.party)
        if view.why_not(Assign({}, self.party, self.site)):
            self.party = ()
            self.site = NEW_RUIN

    def _keep(self, even_if_unchanged: bool = False) -> None:
        """Write the plan to the save, if it has changed."""
        campaign = self._campaign
        if not campaign or _week_of(campaign) != self._week:
            return
        ousted = tuple(sorted(self._ousted))
        plan = SavedPlan(campaign.view.turn, dict(self.jobs), self.party, self.site, ousted)
        if plan == self._last_kept and not even_if_unchanged:
            return
        self._last_kept = plan
        # Planning goes on if the file cannot be written. Running the week then gives the cause.
        self._unsaved = True
        with suppress(Refusal):
            keep_plan(campaign, plan)
            self._unsaved = False

    def keep_if_unsaved(self) -> None:
        """Try again to write a plan that the file would not take."""
        self._keep(even_if_unchanged=self._unsaved)

    def follow(self, campaign: Campaign) -> None:
        """Go with the game in hand, which has just become a new branch or a new campaign."""
        if campaign is self._campaign and self._view and self._view.turn == campaign.view.turn:
            self._week = _week_of(campaign)
            self._keep(even_if_unchanged=True)

    def with_job(self, horse: str, job: Job | None) -> Plan:
        """The jobs with this one given, which takes a meet, a race or a leg from whoever had it."""
        view = self._view
        assert view
        others = {key: other for key, other in self.jobs.items() if key != horse}
        if job is None:
            return others
        ousted = []
        if is_a_leg(job, view) or (job.kind == "compete" and view.rules.card):
            ousted = [key for key, other in others.items() if other == job]
        elif job.kind == "race":
            racers = [key for key, other in others.items() if other.kind == "race"]
            latest_first = [key for key in reversed(racers) if others[key] == job]
            alongside = latest_first[: view.rules.racing.most_entrants - 1]
            ousted = [key for key in racers if key not in alongside]
        return {key: other for key, other in others.items() if key not in ousted} | {horse: job}

    def give(self, horse: str, job: Job | None) -> list[str]:
        """Give a horse a job, or None for rest. Returns the others that this leaves without one."""
        ousted = self.would_oust(horse, job)
        self.jobs = self.with_job(horse, job)
        self._ousted = {*self._ousted, *ousted} - {horse}
        self._keep()
        return ousted

    def would_oust(self, horse: str, job: Job | None) -> list[str]:
        after = self.with_job(horse, job)
        return [key for key in self.jobs if key != horse and key not in after]

    def use(self, jobs: Plan) -> None:
        """Put these jobs in place of all that have been given."""
        self.jobs = jobs
        self._ousted = set()
        self._keep()

    def send(self, party: tuple[str, ...], site: str) -> None:
        """Choose the hands who will set out, and where for."""
        self.party = party
        self.site = site
        self._keep()

    @property
    def jobless(self) -> list[Mount]:
        """The horses that lost their jobs, and have had nothing since, not even rest."""
        assert self._view
        view = self._view
        return [m for m in view.horses if m.id in self._ousted and not view.week.why_busy(m.id)]

    @property
    def command(self) -> Command:
        """The command that runs the week as planned."""
        return Assign(self.jobs, self.party, self.site) if self.jobs or self.party else EndWeek()


def is_a_leg(job: Job, view: View) -> bool:
    """Whether a job enters this week's leg of the Match, which takes one horse."""
    leg = view.match.this_week if view.match else None
    return leg is not None and leg.job == job


def _week_of(campaign: Campaign) -> object:
    """What tells one week's plan from another's."""
    return campaign, campaign.name, campaign.branch_name, campaign.view.turn
