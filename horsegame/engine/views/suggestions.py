"""Suggest: the head lad's plan for the week, with his reason for each horse."""

from math import fsum
from typing import NamedTuple

from horsegame.engine.assign import Assign, why_idle
from horsegame.engine.game import why_not
from horsegame.engine.model.advice import Advice, Aim
from horsegame.engine.model.horse import Job
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.sports import Prospect, Terms
from horsegame.engine.views.entries import (
    RaceProspect,
    race_prospects,
    simulated_prospect,
    unplaced_risks,
)
from horsegame.engine.views.jobs import Plan, Prospects, decider_in
from horsegame.engine.week import bank_is_waiting

WEEKS_LOST_TO_A_SLUMP = 2
A_WEEK_SOONER = 10
"""What it is worth, in coins, for a horse to evolve a week sooner."""
NO_HOPER = 0.05
"""No horse with less of a chance is sent anywhere for an aim, or second to a final."""
LONG_SHOT = 0.25
"""Where Suggest plans for money, no entry with less of a chance is made for its prize."""
RISKY = 0.1
"""The chance of running out of spirit that the board marks, and that he rests a horse for."""
SHORT_LIST = 2
RUNS_IN_HIS_HEAD = 40
"""For a race with cards he runs so many races, with each horse on a short list."""

FOR_THE_PRIZE = "for the prize"
TIRED = "to recover"
NOTHING_SUITS = "no job is worth it"


class Suggestion(NamedTuple):
    jobs: Plan
    """The jobs that had been given, and his own."""
    reasons: dict[str, str]
    """Why, for each horse that he has given a job or a rest."""


class Entry(NamedTuple):
    """A job that he might give."""

    horse: str
    job: Job
    worth: float
    why: str


def worth(terms: Terms, odds: Prospect, rules: Rules, extra: float = 0) -> float:
    """An entry's expected coins and renown, and any `extra`, less a rough price for its risks."""
    scoring = rules.score
    # Under its worth in the score, since only coins can be spent on growing.
    renown = terms.renown * scoring.renown_points * scoring.cash_divisor * 0.7
    if rules.customs.suggest_for_money:
        renown = 0
        if odds.win < LONG_SHOT and not extra:
            return 0
    weeks_of_rest = odds.spirit_loss / (rules.spirit.rest or 1) / 4
    lost = min(weeks_of_rest, 0.9) + odds.slump * WEEKS_LOST_TO_A_SLUMP
    risk = odds.slump * rules.spirit.nursing_unit + odds.retirement * rules.market.unseen_price * 3
    gain = odds.prize + odds.win * (renown + A_WEEK_SOONER * terms.lesson)
    return gain * (1 - lost) - risk + extra


class HeadLad:
    """Plans one week. `prospects` are those of every meet that a horse could enter."""

    def __init__(self, prospects: Prospects, state: State, rules: Rules) -> None:
        self.prospects = prospects
        self.state = state
        self.rules = rules
        self.aims: list[Aim] = []
        if not self._is_the_banks_last_week():  # Then nothing matters but money.
            for mechanic in mechanics_in(rules, Mechanic.aims):
                self.aims += mechanic.aims(state)

    def suggestion(self, given: Plan) -> Suggestion:
        """Plan round the jobs given: first what a mechanic insists on, then a race, then meets."""
        advice: dict[str, Advice] = {}
        for mechanic in mechanics_in(self.rules, Mechanic.suggests):
            for key, each in mechanic.suggests(_with(advice, given), self.state).items():
                advice.setdefault(key, each)
        free = [key for key in self.state.horses if key not in given and key not in advice]
        meets = [entry for entry in self._meets() if entry.horse in free]
        advice |= self._race(free, self._share_out(meets), _with(advice, given))
        left = [entry for entry in meets if entry.horse not in advice]
        for key, entry in self._share_out(left).items():
            advice[key] = Advice(entry.job, entry.why)
        for key in free:
            if key not in advice and (why := self._why_rest(key)):
                advice[key] = Advice(None, why)
        return Suggestion(_with(advice, given), {key: each.why for key, each in advice.items()})

    def _furthered(self, key: str, job: Job, chance: float) -> tuple[float, Aim | None]:
        """The coins that the aims add to a job, and the aim that gains most by it."""
        if chance < NO_HOPER:
            return 0, None
        worths = {aim: aim.worth(key, job, chance) for aim in self.aims}
        helped = [aim for aim in worths if worths[aim] > 0]
        return fsum(worths.values()), max(helped, key=worths.__getitem__, default=None)

    def _meets(self) -> list[Entry]:
        """Every entry for a meet, but those of horses that are too tired for it."""
        entries = []
        for (key, sport), (terms, odds) in self.prospects.items():
            job = Job("compete", sport)
            extra, aim = self._furthered(key, job, odds.win)
            if self._is_too_risky(odds) and not self._cannot_wait(aim):
                continue
            why = aim.why if aim else FOR_THE_PRIZE
            entries.append(Entry(key, job, worth(terms, odds, self.rules, extra), why))
        return entries

    def _cannot_wait(self, aim: Aim | None) -> bool:
        """Whether even a tired horse must work: for an aim that is due, or to keep off the bank."""
        return self._is_the_banks_last_week() or (aim is not None and aim.pressing)

    def _is_the_banks_last_week(self) -> bool:
        """Whether the bank will foreclose if the stable is still in debt as this week ends."""
        state, debt = self.state, self.rules.debt
        is_last_chance = debt is not None and state.turns_in_debt + 1 >= debt.forecloses_after
        return is_last_chance and state.balance < 0 and not bank_is_waiting(state, self.rules)

    def _is_too_risky(self, odds: Prospect) -> bool:
        return self.rules.customs.suggest_for_money and odds.slump >= RISKY

    def _share_out(self, entries: list[Entry]) -> dict[str, Entry]:
        """Give each meet to the horse that makes most of it."""
        chosen: dict[str, Entry] = {}
        taken: set[Job] = set()
        for entry in sorted(entries, key=lambda entry: entry.worth, reverse=True):
            if entry.horse not in chosen and entry.job not in taken and entry.worth > 0:
                chosen[entry.horse] = entry
                if self.rules.card:
                    taken.add(entry.job)
        return chosen

    def _race(self, free: list[str], meets: dict[str, Entry], plan: Plan) -> dict[str, Advice]:
        """The race entry that gains most over that horse's meet. A final is always entered."""
        state, rules = self.state, self.rules
        has_raced = any(job.kind == "race" for job in plan.values())
        # A mechanic's own race is its own to suggest.
        is_cleared = any(mechanic.clears_the_races(state) for mechanic in mechanics_in(rules))
        if not rules.customs.suggest_races or has_raced or is_cleared:
            return {}
        best = 0.0
        advice = {}
        for fixture in state.fixtures:
            job = Job("race", fixture.id)
            fit = [key for key in free if not why_not(state, Assign(plan | {key: job}), rules)]
            prospects = self._in_the_race(fit, fixture)
            if fixture.id == decider_in(state, rules):
                return dict.fromkeys(self._finalists(prospects), Advice(job, "to win the run"))
            for key, prospect in prospects.items():
                entry = self._race_entry(key, fixture, prospect)
                if not entry:
                    continue
                gain = entry.worth - (meets[key].worth if key in meets else 0)
                if gain > best:
                    best = gain
                    advice = {key: Advice(job, entry.why)}
        return advice

    def _in_the_race(self, horses: list[str], fixture: Fixture) -> dict[str, RaceProspect]:
        """What horses could expect. With cards, a guess only picks those to try."""
        state, rules = self.state, self.rules
        guesses = race_prospects([state.horses[key] for key in horses], fixture, state, rules)
        if not fixture.paces:
            return guesses
        likely = sorted(guesses, key=guesses.__getitem__, reverse=True)[:SHORT_LIST]
        return {
            key: simulated_prospect(state.horses[key], fixture, state, rules, RUNS_IN_HIS_HEAD)
            for key in likely
        }

    def _race_entry(self, key: str, fixture: Fixture, prospect: RaceProspect) -> Entry | None:
        """A horse's entry for a race, unless it is a long shot, too tired, or would be staked."""
        job = Job("race", fixture.id)
        extra, aim = self._furthered(key, job, prospect.win)
        if fixture.stakes or (prospect.win < LONG_SHOT and not aim):
            return None
        if self._is_too_tired_to_race(key, fixture, prospect) and not self._cannot_wait(aim):
            return None
        return Entry(key, job, prospect.coins + extra, aim.why if aim else FOR_THE_PRIZE)

    def _is_too_tired_to_race(self, key: str, fixture: Fixture, prospect: RaceProspect) -> bool:
        horse = self.state.horses[key]
        also_ran = self.rules.meetings.spirit_loss.mean if self.rules.meetings else 0
        slump, _ = unplaced_risks(horse, fixture, self.state, self.rules)
        return horse.spirit <= also_ran or slump * (1 - prospect.placed) >= RISKY

    def _finalists(self, prospects: dict[str, RaceProspect]) -> list[str]:
        fastest = sorted(prospects, key=prospects.__getitem__, reverse=True)
        hopes = fastest[:1] + [key for key in fastest[1:] if prospects[key].win >= NO_HOPER]
        return hopes[: self.rules.racing.most_entrants]

    def _why_rest(self, key: str) -> str:
        """Why a horse has no job, or nothing if it could not have had one."""
        horse = self.state.horses[key]
        if why_idle(horse, self.state, self.rules, competing=False):
            return ""
        return TIRED if horse.slump or horse.spirit < horse.max_spirit else NOTHING_SUITS


def _with(advice: dict[str, Advice], given: Plan) -> Plan:
    """The jobs that were given, and those that are advised."""
    return {key: each.job for key, each in advice.items() if each.job} | given
