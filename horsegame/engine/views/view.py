"""The stable as its owner knows it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from attrs import evolve

from horsegame.engine.championship.final import interest_in
from horsegame.engine.championship.run_in import duel_weeks
from horsegame.engine.game import why_not
from horsegame.engine.model.championship import Duel
from horsegame.engine.model.commands import Command, need_horse
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import Fixture, Race, Racer
from horsegame.engine.model.rules.championship import Brass, Demanded
from horsegame.engine.model.rules.perks import Effect
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Fight
from horsegame.engine.model.state import Meet, State
from horsegame.engine.perks.bonus import causes
from horsegame.engine.race.entry import as_racer, entrants_for, fixture_called
from horsegame.engine.skirmish.commands import Stand
from horsegame.engine.skirmish.expeditions import next_ruin
from horsegame.engine.skirmish.raids import found_hiding, ransom_for
from horsegame.engine.stable.ageing import retiring_age
from horsegame.engine.stable.breeding import Breed, old_champion_until, stud_fee
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.dealers import gallop_price
from horsegame.engine.stable.duties import is_resting, takes_a_week_to_evolve, weeks_off, why_busy
from horsegame.engine.stable.estate import last_orders, plots
from horsegame.engine.stable.heredity import HERITABLE, Heritable
from horsegame.engine.stable.lessons import lesson_length, tuition, weeks_to_gain
from horsegame.engine.stable.score import Score, rank_for, score_of
from horsegame.engine.stable.spirit import rest_for
from horsegame.engine.stable.stalls import housing_cost, stall_price
from horsegame.engine.views import bills, championship, foals, jobs, world
from horsegame.engine.views.demands import weekly_wins
from horsegame.engine.views.entries import (
    Edges,
    RaceProspect,
    edges_of,
    race_prospects,
    unplaced_risks,
)
from horsegame.engine.views.final_form import FormGuide, form_guide, well_rested
from horsegame.engine.views.mounts import (
    ForSale,
    Mount,
    as_known,
    mount_of,
    nicknames_in,
    without_secrets,
)
from horsegame.engine.views.racing import RaceView, lone_chance
from horsegame.engine.views.skirmish import Exploration, clues_at, exploration_of
from horsegame.engine.world.league import place_of


class View:
    """One moment of a campaign, without its secrets. Odds are worked out only when asked for."""

    def __init__(self, state: State, rules: Rules) -> None:
        self._whole = state
        self.rules = rules
        self.turn, self.last_turn = state.turn, state.last_turn
        self.phase, self.ending, self.action = state.phase, state.ending, state.action
        self.balance, self.takings = state.balance, dict(state.takings)
        self.stalls, self.free_stalls = state.stalls, state.free_stalls
        self.gear, self.wanted = dict(state.gear), state.wanted
        self.renown, self.races_won = state.renown, state.races_won
        self.turns_in_debt, self.evolved = state.turns_in_debt, state.evolved
        self.cards, self.fixtures = state.cards, state.fixtures
        self.hands, self.applicants = tuple(state.hands.values()), state.applicants
        self.armoury, self.rumour = state.armoury, state.rumour
        self.encounter, self.last_fight = state.encounter, state.fight
        self.fight = state.fight if self.phase == "fighting" else None
        self.background, self.difficulty = state.background, state.difficulty
        self.league, self.away = state.league, state.away
        self.boons, self.goals = dict(state.boons), dict(state.goals)
        run = state.championship
        self.won, self.mortgaged, self.strikes = run.won, run.mortgaged, run.strikes
        self.run_in = run.run_in

    @cached_property
    def _state(self) -> State:
        return without_secrets(self._whole, self.rules)

    def _mounts(self, horses: Iterable[Horse]) -> tuple[Mount, ...]:
        called = self.nicknames
        return tuple(mount_of(h, self.turn, self.rules, called.get(h.id, "")) for h in horses)

    def _strangers(self, horses: Sequence[Horse]) -> tuple[Mount, ...]:
        """Each under a nickname that neither the stable nor another of them has."""
        called = nicknames_in(self._whole, self.rules, horses)
        return tuple(mount_of(h, self.turn, self.rules, called[h.id]) for h in horses)

    @cached_property
    def nicknames(self) -> dict[str, str]:
        return nicknames_in(self._whole, self.rules)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def bust(self) -> bool:
        return self.ending in ("foreclosed", "broke")

    @property
    def weeks_to_foreclosure(self) -> int | None:
        """Counting this one. None unless the stable is in debt to a bank that forecloses."""
        if self.balance >= 0 or self.over or not (debt := self.rules.debt):
            return None
        return debt.forecloses_after - self.turns_in_debt

    @cached_property
    def horses(self) -> tuple[Mount, ...]:
        return self._mounts(self._state.horses.values())

    @property
    def choices(self) -> tuple[Mount, ...]:
        """The mounts to pick from: the first horse, or the prize of a match."""
        return self._strangers(self._state.candidates or self._state.spoils)

    @cached_property
    def offers(self) -> tuple[ForSale, ...]:
        offers = self._whole.offers
        mounts = self._strangers([as_known(offer.horse, self.rules) for offer in offers])
        return tuple(ForSale(m, o.price, o.dealer) for m, o in zip(mounts, offers, strict=True))

    @property
    def stud(self) -> ForSale | None:
        if not (stud := self._state.stud):
            return None
        return ForSale(self._strangers([stud])[0], stud_fee(self._state, self.rules), "stud")

    @property
    def old_champion_until(self) -> int:
        return old_champion_until(self._whole, self.rules)

    @property
    def stolen(self) -> tuple[ForSale, ...]:
        """Each with its ransom."""
        return tuple(
            ForSale(self._mounts([horse])[0], ransom_for(horse, self.rules), "raiders")
            for horse in self._state.stolen.values()
        )

    @property
    def expedition(self) -> Exploration | None:
        trip = self._state.expedition
        clues = clues_at(whole) if (whole := self._whole.expedition) and self.rules.lairs else {}
        return exploration_of(trip, self._state, clues) if trip else None

    @property
    def next_ruin(self) -> int:
        return next_ruin(self._whole, self.rules)

    def line_up(self, stand: Stand) -> Fight:
        return stand.line_up(self._state)

    @cached_property
    def score(self) -> Score:
        return score_of(self._state, self.rules)

    @property
    def rank(self) -> str:
        return rank_for(self.score.total, self.rules)

    @cached_property
    def upkeep(self) -> tuple[int, int]:
        """The least and the most that the stable costs to keep as it stands."""
        costs = bills.running_costs(self._whole, self.rules, self.turn + 1)
        return costs.least, costs.most

    @cached_property
    def bill(self) -> bills.Bill:
        """What next week will open with, standing charges and all."""
        return bills.next_bill(self._whole, self.rules)

    def takings_of(self, plan: jobs.Plan) -> bills.Takings:
        return bills.takings_of(plan, self._state, self.rules)

    def causes(self, effect: Effect, horse: str, occasion: Meet | Fixture) -> dict[str, int]:
        return causes(effect, self._state, self.rules, self._state.horses[horse], occasion)

    @property
    def season(self) -> str:
        return self.rules.year.season_of(self.turn) if self.rules.year else ""

    @property
    def last_orders(self) -> int | None:
        """The last week in which anything can be built, if there is one."""
        return last_orders(self._whole, self.rules)

    @cached_property
    def buildings(self) -> dict[str, int]:
        """The stages built of each."""
        return Counter(self._whole.buildings)

    @cached_property
    def sites(self) -> list[world.Site]:
        return world.sites_in(self._state, self.rules)

    @property
    def table(self) -> list[world.LeagueRow]:
        return world.league_table(self._state, self.rules)

    @property
    def place(self) -> int:
        return place_of(self._whole)

    @cached_property
    def question(self) -> world.Question | None:
        if self.phase != "deciding":
            return None
        if draft := self._state.championship.draft:
            return championship.draft_question(draft, self._state, self.rules)
        return world.question_in(self._state, self.rules)

    @cached_property
    def contract(self) -> championship.ContractStanding | None:
        contract = self._whole.championship.contract
        return championship.standing_of(contract, self._whole, self.rules) if contract else None

    @property
    def qualifier(self) -> championship.Qualifier | None:
        return championship.qualifier_in(self._whole, self.rules)

    @property
    def cup(self) -> championship.BigRace | None:
        return championship.cup_in(self._whole, self.rules)

    @cached_property
    def final(self) -> championship.BigRace | None:
        return championship.final_in(self._whole, self.rules)

    @property
    def final_today(self) -> championship.BigRace | None:
        """With its rivals' mounts as they are now."""
        return championship.final_in(self._whole, self.rules, max(1, self.turn))

    @property
    def duel_weeks(self) -> list[int]:
        return duel_weeks(self._whole, self.rules)

    @property
    def duels(self) -> dict[str, Duel]:
        """This week's, by sport."""
        return {duel.sport: duel for duel in self.run_in.duels if duel.turn == self.turn}

    @cached_property
    def form_guide(self) -> FormGuide | None:
        return form_guide(self.final, self._state, self.rules) if self.final else None

    @property
    def brasses(self) -> dict[str, Brass]:
        return championship.strap_of(self._whole, self.rules)

    @property
    def plots(self) -> int:
        return plots(self._state, self.rules)

    @property
    def deeds(self) -> dict[str, int]:
        return dict(self._whole.championship.deeds)

    def interest_in(self, turn: int) -> int:
        return interest_in(turn, self._whole, self.rules)

    def why_busy(self, horse: str) -> str | None:
        """What its week has already gone on, if anything."""
        refusal = why_busy(self._state.horses[horse], self._state, self.rules)
        return refusal.reason if refusal else None

    def would_rest(self, horse: str) -> bool:
        """If it were given no job."""
        return is_resting(self._state.horses[horse], self._state, self.rules)

    @property
    def meets(self) -> Sequence[Meet]:
        return meets_on(self._state, self.rules)

    def takes_a_week_to_evolve(self, horse: str) -> bool:
        return takes_a_week_to_evolve(self._state.horses[horse], self._state, self.rules)

    def weeks_off(self, parent: str) -> int:
        return weeks_off(self._state.horses[parent], self._state, self.rules)

    def edges(self, horse: str) -> Edges | None:
        """For one of the stable's, or one that it might take."""
        state, draft = self._state, self._state.championship.draft
        found = [draft.mount] if draft and draft.mount else []
        known = (*state.horses.values(), *state.candidates, *state.spoils, *found)
        return next((edges_of(each, state, self.rules) for each in known if each.id == horse), None)

    def stall_price(self, count: int = 1) -> int:
        return stall_price(self._whole, self.rules, count)

    def tuition(self, horse: str, stat: str) -> int:
        return tuition(self._state.horses[horse], stat, self._state, self.rules)

    def weeks_to_gain(self, horse: str, stat: str) -> int:
        return weeks_to_gain(self._state.horses[horse], stat, self.rules)

    def lesson_length(self, horse: str) -> int:
        return lesson_length(self._state.horses[horse], self._state, self.rules)

    def as_racer(self, horse: str, fixture: Fixture, rested: bool = False) -> Racer:
        """One of the stable's, or one on offer, as it would line up today or after a long rest."""
        offered = (as_known(o.horse, self.rules) for o in self._whole.offers if o.horse.id == horse)
        mount = self._state.horses.get(horse) or next(offered)
        if rested:
            mount = evolve(mount, spirit=mount.max_spirit, exhaustion=0)
        return as_racer(mount, fixture, self._state, self.rules)

    def supposing(self, event: Event) -> "View":
        """The stable as it would be with a brass, a quirk or a building that it is offered."""
        return View(event.apply(self._whole), self.rules)

    def race_prospects(self, fixture: Fixture) -> dict[str, RaceProspect]:
        return race_prospects(self._state.horses.values(), fixture, self._state, self.rules)

    def unplaced_risks(self, horse: str, fixture: Fixture) -> tuple[float, float]:
        return unplaced_risks(self._state.horses[horse], fixture, self._state, self.rules)

    def weekly_wins(self, demand: Demanded) -> float:
        """What the stable as it stands could add to a demand each week, at meets alone."""
        return weekly_wins(demand, self._state, self.rules)

    def race_chance(self, fixture: Fixture, horse: str) -> float:
        """Entered alone, by a short simulation. `race_prospects` is quicker, and rougher."""
        mount = self._state.horses[horse]
        race = Race(fixture, entrants_for([mount], fixture, self._state, self.rules))
        return lone_chance(race, not mount.revealed, self.rules)

    def chance_with_surges(self, horse: str) -> float:
        """In the final, alone. Until its week there is time for a rest, which is counted."""
        assert self.final
        mount, fixture = self._state.horses[horse], self.final.fixture
        if self.turn < self.final.turn:
            mount = well_rested(mount)
        race = Race(fixture, entrants_for([mount], fixture, self._state, self.rules))
        return lone_chance(race, False, self.rules)

    @property
    def gallop_price(self) -> int:
        return gallop_price(self._state, self.rules)

    @property
    def found_hiding(self) -> int:
        return found_hiding(self._state, self.rules)

    def rest_for(self, horse: str) -> int:
        return rest_for(self._state.horses[horse], self._state, self.rules)

    def retiring_age(self, horse: str) -> int | None:
        return retiring_age(self._state.horses[horse], self._state, self.rules)

    @property
    def housing_cost(self) -> int:
        return housing_cost(self._state, self.rules)

    @cached_property
    def race(self) -> RaceView | None:
        """The race being run, or else the latest one."""
        return RaceView(race, self.rules) if (race := self._whole.race) else None

    def why_not(self, command: Command) -> str | None:
        """The reason a command would be refused, or None if it would not."""
        return why_not(self._whole, command, self.rules)  # What trying it would say.

    def openings(self, horse: str) -> list[jobs.Opening]:
        return jobs.openings_for(need_horse(self._state, horse), self._state, self.rules)

    @cached_property
    def meet_prospects(self) -> jobs.Prospects:
        return jobs.prospects_of(self._state, self.rules)

    @cached_property
    def _worths(self) -> jobs.Worths:
        return {pair: jobs.worth(*each, self.rules) for pair, each in self.meet_prospects.items()}

    def suggested_jobs(self) -> jobs.Plan:
        return self.suggested_around({})

    def suggested_around(self, given: jobs.Plan) -> jobs.Plan:
        return jobs.suggested_around(given, self._worths, self._state, self.rules)

    def worth_of_jobs(self, plan: jobs.Plan) -> dict[str, float]:
        """What each entry for a sport is expected to bring in. One that is closed is left out."""
        entries = [(key, job.what) for key, job in plan.items() if job.kind == "compete"]
        return {entry[0]: self._worths[entry] for entry in entries if entry in self._worths}

    def last_weeks_jobs(self) -> jobs.Plan:
        return jobs.as_last_week(self._state, self.rules)

    def forecast(self, breed: Breed, only: Collection[Heritable] = HERITABLE) -> foals.Forecast:
        return foals.forecast(breed, self._state, self.rules, only)

    def likeness(self, breed: Breed) -> foals.Likeness:
        return foals.likeness(breed, self._state, self.rules)

    def race_card(self, fixture: str, horses: Sequence[str]) -> tuple[Race, set[int]]:
        """The race as it would line up, and the numbers of those whose legs are a guess."""
        entered = [horse for horse in self._state.horses.values() if horse.id in horses]
        offered = fixture_called(self._state, fixture)
        race = Race(offered, entrants_for(entered, offered, self._state, self.rules))
        return race, {n for n, horse in enumerate(entered, 1) if not horse.revealed}
