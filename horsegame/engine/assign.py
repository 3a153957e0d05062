"""Giving the horses their week's work, which ends the week."""

from typing import cast

from attrs import Factory, evolve, frozen

from horsegame.engine.model.commands import (
    Command,
    CommandContext,
    Events,
    need_action,
    need_horse,
    need_money,
)
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Horse, Job
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.entry import check_entry, enter, fixture_called
from horsegame.engine.skirmish.expeditions import NEW_RUIN, check_party, set_out
from horsegame.engine.stable.advancement import HorseTrained
from horsegame.engine.stable.card import meet_called, meets_on
from horsegame.engine.stable.drills import drill_called, drill_fee, take_drill
from horsegame.engine.stable.duties import why_busy
from horsegame.engine.stable.lessons import check_lesson, take_lesson, tuition
from horsegame.engine.stable.sports import compete, terms_for
from horsegame.engine.week import close_week


@frozen
class JobsGiven(Event):
    jobs: dict[str, Job]

    def apply(self, state: State) -> State:
        horses = state.horses.copy()
        for key, horse in horses.items():
            if (job := self.jobs.get(key)) is not horse.last_job:
                horses[key] = evolve(horse, last_job=job)
        return evolve(state, horses=horses, working=tuple(self.jobs), action="assign")


@frozen
class Assign(Command):
    """Give jobs to horses by id, and rest the others. A party of hands may go to a ruin too.

    The week ends once any race is run and any party is home.
    """

    jobs: dict[str, Job] = Factory(dict)
    party: tuple[str, ...] = ()
    site: str = NEW_RUIN

    def check(self, state: State, rules: Rules) -> None:
        need_action(state, "assign")
        if self.party:
            check_party(self.site, self.party, state, rules)
        for key, job in self.jobs.items():
            _check_job(need_horse(state, key), job, state, rules)
        sports = [job.what for job in self.jobs.values() if job.kind == "compete"]
        for sport in sports:
            if rules.card and sports.count(sport) > 1:
                name = rules.sports[sport].name
                raise Refusal("meet-taken", f"{name} takes only one of your horses.")
        races = {job.what for job in self.jobs.values() if job.kind == "race"}
        if len(races) > 1:
            raise Refusal("one-race", "The stable can enter only one race a week.")
        for race in races:
            check_entry(fixture_called(state, race), self._racers(state), state, rules)
        for mechanic in mechanics_in(rules, Mechanic.check_jobs):
            mechanic.check_jobs(self.jobs, state)
        fees = (
            fee_for(key, job, state, rules)
            for key, job in self.jobs.items()
            if job.kind != "race" or not rules.customs.races_on_credit
        )
        need_money(state, sum(fees))

    def _racers(self, state: State) -> list[Horse]:
        jobs = self.jobs
        return [h for key, h in state.horses.items() if key in jobs and jobs[key].kind == "race"]

    def decide(self, context: CommandContext) -> Events:
        state, rules = context.state, context.rules
        jobs = {key: self.jobs[key] for key in state.horses if key in self.jobs}
        yield JobsGiven(jobs)
        for key, job in jobs.items():
            if job.kind == "compete":
                # On the terms that the card showed, whatever the others have won since.
                meet = meet_called(job.what, state, rules)
                terms = terms_for(state.horses[key], meet, state, rules)
                yield from compete(context, key, job.what, terms)
            elif job.kind == "train" and rules.learning:
                yield from take_drill(context, key, job.what, state)
            elif job.kind == "train" and rules.racecraft:
                yield from take_lesson(context, key, job.what, state)
            elif job.kind == "train" and rules.training:
                yield HorseTrained(key, cast(Attribute, job.what), rules.training.turns)
        if racers := self._racers(state):
            fixture = fixture_called(state, jobs[racers[0].id].what)
            yield from enter(context, fixture, racers, state)
        if self.party:
            yield from set_out(context, self.site, tuple(self.party))
        yield from close_week(context)


def fee_for(horse: str, job: Job, state: State, rules: Rules) -> int:
    """What must be paid for a horse to do a job."""
    if job.kind == "race":
        return fixture_called(state, job.what).fee
    if job.kind == "train" and rules.learning:
        return drill_fee(state.horses[horse], state, rules)
    if job.kind == "train" and rules.racecraft:
        return tuition(state.horses[horse], job.what, state, rules)
    return 0


def why_idle(horse: Horse, state: State, rules: Rules, competing: bool = True) -> Refusal | None:
    """A refusal, if a horse cannot work this week. A slump stops it only from `competing`."""
    if horse.debut > state.turn:
        return Refusal("too-young", f"{horse.name} is a foal until week {horse.debut}.")
    if busy := why_busy(horse, state, rules):
        return busy
    if competing and horse.slump == "crushed":
        return Refusal("crushed", f"{horse.name} will not compete until its spirit is full.")
    if competing and horse.slump == "winded":
        return Refusal("winded", f"{horse.name} needs a week's rest.")
    return None


def special_jobs(state: State, rules: Rules) -> dict[Job, str]:
    """The jobs that mechanics offer this week, and the name of each."""
    jobs: dict[Job, str] = {}
    for mechanic in mechanics_in(rules, Mechanic.jobs):
        jobs |= mechanic.jobs(state)
    return jobs


def _check_job(horse: Horse, job: Job, state: State, rules: Rules) -> None:
    if job.kind == "contest" and job not in special_jobs(state, rules):
        raise Refusal("bad-job", f"There is no contest at {job.what!r} this week.")
    if job.kind not in ("compete", "train", "race", "contest"):
        raise Refusal("bad-job", f"A horse can compete, train or race, but not {job.kind!r}.")
    if refusal := why_idle(horse, state, rules, job.kind != "train"):
        raise refusal
    if job.kind == "train" and rules.learning:
        drill_called(job.what, horse, state, rules)
    elif job.kind == "train" and rules.racecraft:
        check_lesson(horse, job.what, rules)
    elif job.kind == "train" and not rules.training:
        raise Refusal("no-such-rule", "These rules have no training.")
    elif job.kind == "train" and job.what not in ATTRIBUTES:
        raise Refusal("bad-stat", f"{job.what!r} is not an attribute.")
    if job.kind == "compete" and job.what not in [meet.sport for meet in meets_on(state, rules)]:
        raise Refusal("no-such-meet", f"{job.what!r} is not on this week's card.")
