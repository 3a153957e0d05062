"""The year against one family: the meets that it enters, and the Match of three legs at the end."""

from collections.abc import Iterator, Mapping
from functools import partial

from attrs import evolve, frozen

from horsegame.engine.assign import JobsGiven, why_idle
from horsegame.engine.championship.contest import ContestDraft, ContestMoved, contest_for, go_on_to
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.championship.errands import can_buy
from horsegame.engine.championship.family import (
    ChampionLearnt,
    FamilyDenied,
    family_in,
    first_champion,
    lesson_at,
    match_in,
    wanted_at,
    with_match,
)
from horsegame.engine.championship.forfeits import CardForfeited, forfeit
from horsegame.engine.championship.leg_chances import best_line_up, careful_chances, job_for
from horsegame.engine.championship.legs import (
    LegSettled,
    gang_of,
    lay_out,
    leg_name,
    race_of,
    settling,
)
from horsegame.engine.championship.mortgage import MortgageTornUp, final_turn
from horsegame.engine.model.advice import Advice
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Job
from horsegame.engine.model.match import LEGS, Leg, Match
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.notices import Intent, Notice, Oversight, errand
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.families import MatchTerms
from horsegame.engine.model.rules.perks import Condition
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.model.words import ordinal
from horsegame.engine.race.fixtures import RaceOffered
from horsegame.engine.race.settling import RaceFinished, race_in
from horsegame.engine.skirmish.commands import EncounterEnded, fight_in
from horsegame.engine.skirmish.expeditions import FoesMet, on_their_feet
from horsegame.engine.stable.card import meet_called, meets_on
from horsegame.engine.stable.sports import MeetWon
from horsegame.engine.week import RunEnded, is_bust

AN_EVEN_FIGHT = 0.5
"""What the head lad makes of any fight that the stable has hands for."""
WEEKS_TO_GET_READY = 3


@frozen
class FamilyArrived(Event):
    match: Match

    def apply(self, state: State) -> State:
        run = state.championship
        past = (*run.past_matches, run.match.result) if run.match else ()
        return state.with_championship(match=self.match, past_matches=past)

    def narrate(self, state: State, rules: Rules) -> Narration:
        family = rules.families[self.match.family]
        text = f"The {family.name} have called. {family.rule.name}: {family.rule.about}"
        return Narration(text, news=56)


@frozen
class FightCalled(Event):
    def apply(self, state: State) -> State:
        return with_match(state, under_way=True)


class TheMatch(Mechanic[MatchTerms]):
    EVENTS = {
        "family-arrived": FamilyArrived,
        "champion-learnt": ChampionLearnt,
        "family-denied": FamilyDenied,
        "card-forfeited": CardForfeited,
        "contest-moved": ContestMoved,
        "fight-called": FightCalled,
        "leg-settled": LegSettled,
    }
    DRAFTS = (ContestDraft,)

    @staticmethod
    def terms_in(rules: Rules) -> MatchTerms | None:
        return rules.match

    # The family.

    def begin(self, context: CommandContext) -> Events:
        family = context.state.family or context.dice("family").pick(list(self.rules.families))
        yield self._arrival(family, context)
        for leg in match_in(context.state).legs:
            if leg.week < 1:  # A run of under three weeks has no time for it.
                yield settling(leg, False, "", context.state, self.rules)

    def turn_the_year(self, context: CommandContext) -> Events:
        """Once a Match is over, bring on a family that has not called lately."""
        state = context.state
        match = match_in(state)
        if state.turn <= match.legs[-1].week:
            return
        families = list(self.rules.families)
        met = [result.family for result in (*state.championship.past_matches, match.result)]
        lately = met[::-1][: len(families) - 1]
        fresh = [key for key in families if key not in lately]
        yield self._arrival(context.dice("family").pick(fresh), context)

    def _arrival(self, key: str, context: CommandContext) -> FamilyArrived:
        state, rules = context.state, self.rules
        # A year that has too few weeks left for three legs has its Match in the next.
        last_week = final_turn(evolve(state, turn=state.turn + LEGS - 1), rules)
        legs = lay_out(rules.families[key], last_week, rules, context.dice("legs"))
        champion = first_champion(key, state.turn, rules, context.dice("champion"))
        return FamilyArrived(Match(key, champion, legs))

    def posted(self, meets: tuple[Meet, ...], turn: int, state: State) -> tuple[Meet, ...]:
        """Enter the family for the meets that it has most to learn from, until the Match begins."""
        if turn >= match_in(state).legs[0].week:
            return meets
        teaching = [meet for meet in meets if meet.moves]
        teaching.sort(key=lambda meet: -wanted_at(meet, state, self.rules)[1])
        entered = teaching[: self.terms.entries]
        return tuple(evolve(meet, contested=meet in entered) for meet in meets)

    def react(self, context: CommandContext, event: Event, before: State) -> Events:
        state, rules = context.state, self.rules
        if isinstance(event, MeetWon) and meet_called(event.sport, state, rules).contested:
            yield FamilyDenied(event.horse)
        elif isinstance(event, JobsGiven):
            for key, job in event.jobs.items():
                if job.kind == "contest":  # On the terms that the board showed.
                    contest = contest_for(before.horses[key], before, rules)
                    yield ContestMoved(contest, under_way=False)
        elif isinstance(event, ContractMissed):
            yield from forfeit(context)
        elif isinstance(event, RaceFinished) and (leg := self._leg(state)):
            if leg.fixture and leg.fixture.id == race_in(state).fixture.id:
                yield settling(leg, event.place == 1, event.horse, state, rules)
        elif isinstance(event, EncounterEnded) and match_in(state).under_way:
            leg = self._leg(state)
            assert leg
            yield settling(leg, fight_in(state).outcome == "won", "", state, rules)

    def close_week(self, context: CommandContext) -> Events:
        """Let the champion learn at each meet that it entered, unless the stable won it."""
        state = context.state
        won = [
            horse.last_job
            for horse in state.horses.values()
            if horse.id in state.working and horse.streak > 0
        ]
        for meet in meets_on(state, self.rules):
            left_to_it = meet.contested and Job("compete", meet.sport) not in won
            if left_to_it and (lesson := lesson_at(meet, context.state, self.rules)):
                yield lesson

    def count(self, condition: Condition, state: State) -> int:
        if not (match := state.championship.match):
            return 0
        if condition.measure == "family" and condition.of in ("", match.family):
            return 1
        if condition.measure == "legs":
            return len([leg for leg in match.legs if leg.won and condition.of in ("", leg.kind)])
        return 0

    def rule_to_beat(self, state: State) -> Bylaw | None:
        return family_in(state, self.rules).rule if state.championship.match else None

    # The legs.

    @staticmethod
    def _leg(state: State) -> Leg | None:
        """This week's leg, until it is settled."""
        return match_in(state).leg_in(state.turn)

    def clears_the_races(self, state: State) -> bool:
        return self._leg(state) is not None

    def keeps_clear(self, turn: int, state: State) -> bool:
        return match_in(state).leg_in(turn) is not None

    def holds_off_happenings(self, state: State) -> bool:
        return state.championship.mortgaged and state.turn >= match_in(state).legs[0].week

    def stays_the_bank(self, state: State) -> bool:
        """In the Match's own season, the bank waits to see how it goes."""
        year = self.rules.year
        if not year or not state.championship.mortgaged:
            return False
        return year.season_number(state.turn) >= year.season_number(match_in(state).legs[0].week)

    def decider(self, state: State) -> str | None:
        return FINAL if state.championship.mortgaged else None

    def open_week(self, context: CommandContext) -> Events:
        leg = self._leg(context.state)
        if leg and leg.fixture:
            yield RaceOffered(race_of(leg, context.state, self.rules))

    def jobs(self, state: State) -> dict[Job, str]:
        leg = self._leg(state)
        if not leg or leg.kind != "contest":
            return {}
        family = family_in(state, self.rules)
        return {Job("contest", family.sport): leg_name(leg, family, self.rules)}

    def check_jobs(self, jobs: Mapping[str, Job], state: State) -> None:
        leg = self._leg(state)
        if not leg:
            return
        entered = [key for key, job in jobs.items() if job == job_for(leg, state, self.rules)]
        if len(entered) > 1:
            raise Refusal("too-many", "A leg takes only one of your horses.")
        if entered and match_in(state).has_used(entered[0]):
            name = state.horses[entered[0]].name
            raise Refusal("had-a-leg", f"{name} has had its leg, and a horse may take only one.")

    def suggests(self, given: Mapping[str, Job], state: State) -> dict[str, Advice]:
        """Enter this week's leg with the best line-up in mind, and rest next week's horse."""
        legs = match_in(state).legs
        if not legs[0].week - 1 <= state.turn <= legs[-1].week:
            return {}
        chances = [self._open_chances(leg, given, state) for leg in legs]
        line_up, _ = best_line_up(legs, chances, AN_EVEN_FIGHT if state.hands else 0)
        advice = {}
        for leg, key in zip(legs, line_up, strict=True):
            if not key or key in given:
                continue
            if leg.week == state.turn:
                advice[key] = Advice(job_for(leg, state, self.rules), "for the Match")
            elif leg.week == state.turn + 1:
                advice[key] = Advice(None, "for next week's leg")
        return advice

    def _open_chances(self, leg: Leg, given: Mapping[str, Job], state: State) -> dict[str, float]:
        """The chance in a leg of each horse that could still be entered for it."""
        if leg.won is not None:
            return {}
        chances = careful_chances(leg, state, self.rules)
        if leg.week != state.turn:
            return chances
        job = job_for(leg, state, self.rules)
        if job in given.values():
            return {key: chance for key, chance in chances.items() if given.get(key) == job}
        return {
            key: chance
            for key, chance in chances.items()
            if key not in given and not why_idle(state.horses[key], state, self.rules)
        }

    def last_thing(self, context: CommandContext) -> Events:
        """Begin this week's contest or fight. A leg that nobody has come to is lost."""
        state, rules = context.state, self.rules
        leg = self._leg(state)
        if not leg:
            return
        contest = match_in(state).contest
        if contest and not contest.over:
            yield from go_on_to(contest, context)
        elif leg.kind == "fight" and on_their_feet(state):
            yield FightCalled()
            yield FoesMet(gang_of(state, rules))
        else:
            yield settling(leg, False, "", state, rules)

    def end_run(self, context: CommandContext, before: State) -> Events:
        state = context.state
        if not state.championship.mortgaged:
            return
        is_last = state.turn == state.last_turn
        # A stable that has already won is not ended by having no horse left.
        if match_in(state).result.won and (is_last or is_bust(state, self.rules)):
            yield MortgageTornUp()
            yield RunEnded("won")
        elif is_last:
            yield RunEnded("beaten")

    def notices(self, state: State) -> Iterator[Notice]:
        family = family_in(state, self.rules)
        for number, leg in enumerate(match_in(state).legs, 1):
            if leg.won is not None:
                continue
            text = f"{ordinal(number)} leg: {leg_name(leg, family, self.rules)}"
            detail = f"The {text}, in week {leg.week}."
            if leg.kind == "fight":
                detail += " Hire hands for it in the Yard."
            yield Notice(
                leg.week,
                text,
                "match",
                stress="title",
                major=True,
                detail=detail,
                reminders=(leg.week - 2, leg.week),
                warning=partial(self._neglected, leg, state),
            )
        yield from self._errands(state)

    def _errands(self, state: State) -> Iterator[Notice]:
        """Ask for the hands and the horses that the legs will take, once the Match is near."""
        match = match_in(state)
        to_come = [leg for leg in match.legs if leg.won is None]
        if not to_come or match.result.won or match.result.lost:
            return
        if state.turn < match.legs[0].week - WEEKS_TO_GET_READY:
            return
        for leg in to_come:
            if leg.kind == "fight" and self._hands_would_stay(leg, state):
                yield from self._outnumbered(leg, state)
        ridden = [leg for leg in to_come if leg.kind != "fight"]
        free = [key for key in state.horses if not match.has_used(key)]
        if len(free) < len(ridden) and state.turn < ridden[-1].week and can_buy(state, self.rules):
            words = "Each leg takes a different horse. Buy another at the Market."
            yield errand(words, "dealer", state.turn)

    def _outnumbered(self, leg: Leg, state: State) -> Iterator[Notice]:
        """Ask for more hands while the gang outnumbers them, and more can be hired."""
        gang = len(gang_of(state, self.rules).foes)
        most = self.rules.hands.most if self.rules.hands else 0
        if not state.hands:
            words = f"Hire hands in the Yard for week {leg.week}'s fight, or that leg is lost."
            yield errand(words, "hands", state.turn)
        elif len(state.hands) < min(gang, most):
            words = f"Week {leg.week}'s fight is against {gang}. Hire more hands in the Yard."
            yield errand(words, "hands", state.turn)

    def _hands_would_stay(self, leg: Leg, state: State) -> bool:
        """Whether hands who were hired now would still be here for a leg."""
        year = self.rules.year
        return not year or year.season_number(state.turn) == year.season_number(leg.week)

    def _neglected(self, leg: Leg, state: State, intent: Intent) -> Oversight | None:
        """Warn of a plan that would give this week's leg away."""
        if leg.week != state.turn:
            return None
        if leg.kind == "fight":
            if on_their_feet(state):
                return None
            title = "You have no hands for the fight"
        elif job_for(leg, state, self.rules) in intent.jobs.values():
            return None
        else:
            title = "Nobody is entered for this week's leg"
        result = match_in(state).result
        family = family_in(state, self.rules).name
        if False in result.legs and not result.lost:
            return Oversight(title, f"The {family} will take it, and the Match.", fatal=True)
        return Oversight(title, f"The {family} will take it unopposed.")
