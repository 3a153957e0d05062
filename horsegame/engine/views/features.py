"""The groups of a view's members that every ruleset has. Odds are worked out when asked for."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import cached_property

from attrs import evolve

from horsegame.engine.assign import Assign
from horsegame.engine.game import checked
from horsegame.engine.model.commands import has_its_action, need_horse
from horsegame.engine.model.horse import Job
from horsegame.engine.model.race import Fixture, Race, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.skirmish import Encounter, Fight
from horsegame.engine.model.state import Action, Meet
from horsegame.engine.perks.bonus import causes
from horsegame.engine.race.entry import as_racer, entrants_for, fixture_called
from horsegame.engine.skirmish.commands import Stand
from horsegame.engine.skirmish.expeditions import next_ruin
from horsegame.engine.skirmish.raids import found_hiding
from horsegame.engine.stable.ageing import last_week_of, retiring_age
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.dealers import gallop_price
from horsegame.engine.stable.duties import is_resting, takes_a_week_to_evolve, weeks_off, why_busy
from horsegame.engine.stable.estate import plots
from horsegame.engine.stable.heredity import HERITABLE, Heritable
from horsegame.engine.stable.lessons import lesson_length, tuition, weeks_to_gain
from horsegame.engine.stable.spirit import rest_for
from horsegame.engine.stable.sports import parts_of_need
from horsegame.engine.stable.stalls import housing_cost, is_full, most_stalls, stall_price
from horsegame.engine.stable.stud import old_champion_until
from horsegame.engine.views import bills, entries, foals, jobs, racing, suggestions, world
from horsegame.engine.views.known import Feature
from horsegame.engine.week import bank_is_waiting
from horsegame.engine.world.league import place_of


class MoneyView(Feature):
    @property
    def takings(self) -> dict[str, int]:
        """The running total of each of the ledger's accounts."""
        return dict(self.state.takings)

    @property
    def turns_in_debt(self) -> int:
        return self.state.turns_in_debt

    @property
    def weeks_to_foreclosure(self) -> int | None:
        """The weeks left to get out of debt, counting this one, if the bank would foreclose."""
        state, rules = self.state, self.rules
        if state.balance >= 0 or state.ending or not rules.debt:
            return None
        left = rules.debt.forecloses_after - state.turns_in_debt
        last = state.turn + left - 1
        if state.last_turn and last > state.last_turn:
            return None
        if any(bank_is_waiting(evolve(state, turn=week), rules) for week in (state.turn, last)):
            return None
        return left

    @cached_property
    def upkeep(self) -> tuple[int, int]:
        """The least and the most that the stable costs to keep as it stands."""
        costs = bills.running_costs(self.state, self.rules, self.state.turn + 1)
        return costs.least, costs.most

    @cached_property
    def bill(self) -> bills.Bill:
        """What next week will open with, standing charges and all."""
        return bills.next_bill(self.state, self.rules)

    def takings_of(self, plan: jobs.Plan) -> bills.Takings:
        return bills.takings_of(plan, self.state, self.rules)

    @property
    def gallop_price(self) -> int:
        return gallop_price(self.state, self.rules)


class YardView(Feature):
    @property
    def free_stalls(self) -> int:
        return self.state.free_stalls

    @property
    def most_stalls(self) -> int | None:
        return most_stalls(self.rules)

    @property
    def is_full(self) -> bool:
        return is_full(self.state, self.rules)

    @property
    def housing_cost(self) -> int:
        return housing_cost(self.state, self.rules)

    def stall_price(self, count: int = 1) -> int:
        return stall_price(self.state, self.rules, count)

    @cached_property
    def buildings(self) -> dict[str, int]:
        """The stages built of each."""
        return Counter(self.state.buildings)

    @property
    def plots(self) -> int | None:
        return plots(self.state, self.rules)

    @property
    def gear(self) -> dict[str, int]:
        return dict(self.state.gear)


class WeekView(Feature):
    """This week's meets and lessons, and what each horse is free to do."""

    @property
    def action(self) -> Action | None:
        return self.state.action

    @property
    def has_its_action(self) -> bool:
        return has_its_action(self.state, self.rules)

    @property
    def evolved(self) -> tuple[str, ...]:
        return self.state.evolved

    @property
    def cards(self) -> tuple[tuple[Meet, ...], ...]:
        """The meets of this week, and of each that has been posted after it."""
        return self.state.cards

    @property
    def meets(self) -> Sequence[Meet]:
        return meets_on(self.state, self.rules)

    @cached_property
    def meet_prospects(self) -> jobs.Prospects:
        return jobs.prospects_of(self.state, self.rules)

    def chances_at(self, meet: Meet, week: int) -> dict[str, float]:
        return jobs.chances_at(meet, week, self.state, self.rules)

    def parts_of_need(self, horse: str, meet: Meet) -> list[tuple[str, int]]:
        return parts_of_need(self.state.horses[horse], meet, self.state, self.rules)

    def causes(self, effect: Effect, horse: str, occasion: Meet | Fixture) -> dict[str, int]:
        return causes(effect, self.state, self.rules, self.state.horses[horse], occasion)

    def openings(self, horse: str) -> list[jobs.Opening]:
        return jobs.openings_for(need_horse(self.state, horse), self.state, self.rules)

    def why_closed(self, horse: str, job: Job) -> str | None:
        """The code of the refusal that a horse's job would meet, if it would meet one."""
        try:
            checked(self.state, Assign({horse: job}), self.rules)
        except Refusal as refusal:
            return refusal.code
        return None

    def why_busy(self, horse: str) -> str | None:
        """What a horse's week has already gone on, if anything."""
        refusal = why_busy(self.state.horses[horse], self.state, self.rules)
        return refusal.reason if refusal else None

    def would_rest(self, horse: str) -> bool:
        """Whether a horse would rest if it were given no job."""
        return is_resting(self.state.horses[horse], self.state, self.rules)

    def rest_for(self, horse: str) -> int:
        return rest_for(self.state.horses[horse], self.state, self.rules)

    def takes_a_week_to_evolve(self, horse: str) -> bool:
        return takes_a_week_to_evolve(self.state.horses[horse], self.state, self.rules)

    def tuition(self, horse: str, stat: str) -> int:
        return tuition(self.state.horses[horse], stat, self.state, self.rules)

    def weeks_to_gain(self, horse: str, stat: str) -> int:
        return weeks_to_gain(self.state.horses[horse], stat, self.rules)

    def lesson_length(self, horse: str) -> int:
        return lesson_length(self.state.horses[horse], self.state, self.rules)

    def suggestion(self, given: jobs.Plan) -> suggestions.Suggestion:
        """The head lad's plan and his reasons, for the horses that have not been given a job."""
        return suggestions.HeadLad(self.meet_prospects, self.state, self.rules).suggestion(given)

    def worth_of_jobs(self, plan: jobs.Plan) -> dict[str, float]:
        """What each entry for a sport is expected to bring in. One that is closed is left out."""
        return {
            horse: suggestions.worth(*self.meet_prospects[horse, job.what], self.rules)
            for horse, job in plan.items()
            if job.kind == "compete" and (horse, job.what) in self.meet_prospects
        }

    def last_weeks_jobs(self) -> jobs.Plan:
        return jobs.as_last_week(self.state, self.rules)


class RacesView(Feature):
    """The races on offer, and how the stable's mounts would do in them."""

    @property
    def fixtures(self) -> tuple[Fixture, ...]:
        return self.state.fixtures

    @property
    def races_won(self) -> int:
        return self.state.races_won

    @property
    def wanted(self) -> bool:
        """Whether the town guard would like a word."""
        return self.state.wanted

    def edges(self, horse: str) -> entries.Edges | None:
        """What one of the stable's horses adds to its totals, or one that it may take."""
        state = self.state
        known = [*state.horses.values(), *state.candidates, *state.spoils]
        if state.draft and (found := state.draft.hand(state, self.rules).horse):
            known.append(found)
        for each in known:
            if each.id == horse:
                return entries.edges_of(each, state, self.rules)
        return None

    def as_racer(self, horse: str, fixture: Fixture, rested: bool = False) -> Racer:
        """One of the stable's, or one on offer, as it would line up today or after a long rest."""
        mount = self.state.horses.get(horse)
        if mount is None:
            mount = next(offer.horse for offer in self.known.offers if offer.horse.id == horse)
        if rested:
            mount = evolve(mount, spirit=mount.max_spirit, exhaustion=0)
        return as_racer(mount, fixture, self.state, self.rules)

    def race_prospects(self, fixture: Fixture) -> dict[str, entries.RaceProspect]:
        return entries.race_prospects(self.state.horses.values(), fixture, self.state, self.rules)

    def unplaced_risks(self, horse: str, fixture: Fixture) -> tuple[float, float]:
        return entries.unplaced_risks(self.state.horses[horse], fixture, self.state, self.rules)

    def simulated_prospect(self, fixture: Fixture, horse: str) -> entries.RaceProspect:
        """What a horse can expect if entered alone, by simulation. `race_prospects` is quicker."""
        mount = self.state.horses[horse]
        return entries.simulated_prospect(
            mount, fixture, self.state, self.rules, racing.CHANCE_RUNS
        )

    def race_chance(self, fixture: Fixture, horse: str) -> float:
        """A horse's chance to win if entered alone, as the board gives it."""
        return self.simulated_prospect(fixture, horse).win

    def race_card(self, fixture: str, horses: Sequence[str]) -> tuple[Race, set[int]]:
        """The race as it would line up, and the numbers of those whose legs are a guess."""
        entered = [horse for horse in self.state.horses.values() if horse.id in horses]
        offered = fixture_called(self.state, fixture)
        race = Race(offered, entrants_for(entered, offered, self.state, self.rules))
        return race, {n for n, horse in enumerate(entered, 1) if not horse.revealed}


class BreedingView(Feature):
    def forecast(self, breed: Breed, only: Collection[Heritable] = HERITABLE) -> foals.Forecast:
        return foals.forecast(breed, self.state, self.rules, only)

    def likeness(self, breed: Breed) -> foals.Likeness:
        return foals.likeness(breed, self.state, self.rules)

    def coats(self, breed: Breed) -> dict[str, Fraction]:
        return foals.coats(breed, self.state, self.rules)

    def weeks_off(self, parent: str) -> int:
        return weeks_off(self.state.horses[parent], self.state, self.rules)

    def last_week_of(self, horse: str) -> int | None:
        """The last week before a horse retires, where horses retire only as a year ends."""
        return last_week_of(self.state.horses[horse], self.state, self.rules)

    def retiring_age(self, horse: str) -> int | None:
        return retiring_age(self.state.horses[horse], self.state, self.rules)

    @property
    def old_champion_until(self) -> int:
        return old_champion_until(self.state, self.rules)


class TroubleView(Feature):
    """Raids, ruins and fights."""

    @property
    def armoury(self) -> tuple[str, ...]:
        return self.state.armoury

    @property
    def rumour(self) -> Encounter | None:
        return self.state.rumour

    @property
    def encounter(self) -> Encounter | None:
        return self.state.encounter

    @property
    def fight(self) -> Fight | None:
        """The fight that is being fought."""
        return self.state.fight if self.state.phase == "fighting" else None

    @property
    def last_fight(self) -> Fight | None:
        """The fight that is being fought, or else the latest one."""
        return self.state.fight

    @property
    def next_ruin(self) -> int:
        return next_ruin(self.state, self.rules)

    @property
    def found_hiding(self) -> int:
        return found_hiding(self.state, self.rules)

    def line_up(self, stand: Stand) -> Fight:
        return stand.line_up(self.state)


class WorldView(Feature):
    """The stable's standing beyond the gate."""

    @property
    def renown(self) -> int:
        return self.state.renown

    @property
    def league(self) -> int:
        return self.state.league

    @property
    def table(self) -> list[world.LeagueRow]:
        return world.league_table(self.state, self.rules)

    @property
    def place(self) -> int:
        return place_of(self.state)

    @property
    def goals(self) -> dict[str, bool]:
        return dict(self.state.goals)

    @property
    def boons(self) -> dict[str, int]:
        return dict(self.state.boons)
