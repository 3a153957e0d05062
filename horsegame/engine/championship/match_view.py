"""The family and the Match, as the player sees them."""

from functools import cached_property

from attrs import frozen

from horsegame.engine.championship import contest
from horsegame.engine.championship.dynasty import horse_at_stake
from horsegame.engine.championship.family import (
    advantage_in,
    cards_of_the_sport,
    family_in,
    handicap_in,
    match_in,
    reign_in,
    target_in,
    terms_of,
    wanted_at,
)
from horsegame.engine.championship.forfeits import forfeit_in_words
from horsegame.engine.championship.leg_chances import job_for, quick_chances, race_for, rested
from horsegame.engine.championship.legs import gang_of, leg_name, race_of
from horsegame.engine.model.horse import Job
from horsegame.engine.model.match import Contest, Leg, LegKind, Result
from horsegame.engine.model.race import Fixture, Race
from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.model.skirmish import Encounter, Fight
from horsegame.engine.model.state import Meet
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import in_usual_place
from horsegame.engine.views.ahead import Route, route_of
from horsegame.engine.views.known import Feature
from horsegame.engine.views.mounts import Mount, mount_of
from horsegame.engine.views.racing import lone_chance
from horsegame.engine.views.skirmish import LINE_UP_RUNS, fight_odds


@frozen
class LegShown:
    number: int
    kind: LegKind
    week: int
    name: str
    job: Job | None
    """What enters a horse for it, in its week. A fight has none."""
    won: bool | None
    horse: str
    horse_name: str
    """Whether it was won, or None if it is still to come, and who took part."""
    fixture: Fixture | None
    """A race, with the family's champion as it is today."""
    route: Route | None


class MatchView(Feature):
    @property
    def family(self) -> str:
        return match_in(self.state).family

    @property
    def holders(self) -> Family:
        """All that the rules say of the family."""
        return family_in(self.state, self.rules)

    @property
    def rule(self) -> Bylaw:
        return self.holders.rule

    @property
    def sport(self) -> str:
        return self.holders.sport

    @cached_property
    def champion(self) -> Mount:
        champion = match_in(self.state).champion
        return mount_of(champion, self.state.turn, self.rules, champion.name)

    @property
    def called_in(self) -> int:
        """The week in which the family first called."""
        return max(1, match_in(self.state).champion.joined)

    @property
    def result(self) -> Result:
        return match_in(self.state).result

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each year, this one last."""
        return (*self.state.championship.past_matches, self.result)

    @property
    def reign(self) -> int:
        """How many Matches the stable has won running, before this one."""
        return reign_in(self.state)

    @property
    def handicap(self) -> int:
        """What that reign takes from the stable's need at sports, and adds to the advantage."""
        return handicap_in(self.state, self.rules)

    @property
    def advantage(self) -> int:
        """What the family's runners add to every total, in the Match's races."""
        return advantage_in(self.state, self.rules)

    @property
    def at_stake(self) -> str | None:
        """The id of the horse that losing the Match would cost, as things stand."""
        horse = horse_at_stake(self.state, self.rules)
        return horse.id if horse else None

    @cached_property
    def legs(self) -> tuple[LegShown, ...]:
        legs = match_in(self.state).legs
        return tuple(self._shown(number, leg) for number, leg in enumerate(legs, 1))

    def _shown(self, number: int, leg: Leg) -> LegShown:
        state, rules = self.state, self.rules
        fixture = race_of(leg, state, rules) if leg.fixture else None
        return LegShown(
            number,
            leg.kind,
            leg.week,
            leg_name(leg, self.holders, rules),
            job_for(leg, state, rules),
            leg.won,
            leg.horse,
            leg.name,
            fixture,
            route_of(fixture, rules),
        )

    @property
    def this_week(self) -> LegShown | None:
        """The leg of this week, settled or not."""
        return next((leg for leg in self.legs if leg.week == self.state.turn), None)

    def leg_run_as(self, fixture: Fixture) -> LegShown | None:
        """The leg that a race is, if it is one."""
        for leg in self.legs:
            # A family with two races runs both on its own course, at different paces.
            if leg.fixture and (leg.fixture.id, leg.fixture.paces) == (fixture.id, fixture.paces):
                return leg
        return None

    def _leg(self, number: int) -> Leg:
        return match_in(self.state).legs[number - 1]

    @property
    def forfeit(self) -> str:
        """What missing a contract today would cost, as a clause."""
        return forfeit_in_words(self.state, self.rules)

    def wants(self, meet: Meet) -> str | None:
        """The move that the champion would learn at a meet, if it wants either."""
        return wanted_at(meet, self.state, self.rules)[0]

    def quick_chances(self, number: int) -> dict[str, float]:
        """The chance of each horse that is free for a leg: exact in a contest, rough in a race."""
        return quick_chances(self._leg(number), self.state, self.rules)

    def race_with(self, number: int, horse: str) -> Race:
        """A leg's race as it would line up with this horse. Until its week, that is rested."""
        return race_for(self._leg(number), horse, self.state, self.rules)

    def race_chance(self, number: int, horse: str) -> float:
        """A horse's chance in a leg's race, by a short simulation."""
        return lone_chance(self.race_with(number, horse), False, self.rules)

    def leg_chance(self, number: int, horse: str) -> float:
        """The chance that the board gives a horse in a leg, or the hands in a fight."""
        kind = self._leg(number).kind
        if kind == "fight":
            return self.fight_chance or 0
        if not horse:
            return 0
        if kind == "contest":
            return self.chance_in(self.contest_for(horse))
        return self.race_chance(number, horse)

    # A contest.

    @property
    def contest(self) -> Contest | None:
        """The contest that is under way, or else the latest one."""
        return match_in(self.state).contest

    @property
    def target(self) -> int:
        """The marks that would win a contest today."""
        return target_in(self.state, self.rules)

    @property
    def target_raised_by(self) -> int:
        """How many of those marks are owed to the champion's cards of the family's sport."""
        known = cards_of_the_sport(match_in(self.state).champion, self.state, self.rules)
        return known // terms_of(self.rules).contest.cards_a_mark

    def need_if_rested(self, horse: str) -> int:
        """What a horse's first roll would need, if it were at full spirit."""
        return contest.contest_for(rested(self.state.horses[horse]), self.state, self.rules).need

    def contest_for(self, horse: str) -> Contest:
        return contest.contest_for(self.state.horses[horse], self.state, self.rules)

    def parts_of_need(self, horse: str) -> list[tuple[str, int]]:
        return contest.parts_of_its_need(self.state.horses[horse], self.state, self.rules)

    def need_now(self, standing: Contest) -> int:
        return contest.need_now(standing, self.rules)

    def chance_in(self, standing: Contest) -> float:
        return contest.chance_in(standing, self.rules)

    # A fight.

    @property
    def gang(self) -> Encounter:
        return gang_of(self.state, self.rules)

    @property
    def fight(self) -> Fight:
        """The fight as it would line up today, with the hands who are fit."""
        ours = [in_usual_place(hand) for hand in self.state.hands.values() if not hand.out]
        return Fight((*ours, *self.gang.foes), len(ours))

    @cached_property
    def fight_chance(self) -> float | None:
        """The chance in that fight, by simulation, or None if there is no hand to fight it."""
        fight = self.fight
        return fight_odds(fight, combat_in(self.rules), LINE_UP_RUNS).win if fight.ours else None

    @property
    def under_way(self) -> bool:
        """Whether a contest or a fight has begun, and is not settled."""
        return match_in(self.state).under_way
