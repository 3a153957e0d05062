"""Each season's cup, announced with its course and its field as the season opens."""

from collections.abc import Iterator
from math import ceil

from attrs import evolve, frozen

from horsegame.engine.championship.big_race import BigRace
from horsegame.engine.championship.family import with_the_champion
from horsegame.engine.model.advice import Aim
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Job, Legs
from horsegame.engine.model.mechanic import Mechanic
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.championship import Cups, Twist, in_season
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.rules.perks import Trait
from horsegame.engine.model.rules.world import Year
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.race.fixtures import generate_rivals
from horsegame.engine.race.knacks import under_the_twist
from horsegame.engine.race.rival_decks import with_learnt_decks
from horsegame.engine.world.rivals import with_the_league

NO_TWIST = Twist("None", "")
BEATING_THE_CHAMPION = 2000
"""What the head lad would give for that, in coins. It teaches a move, and tries out the Match."""


@frozen
class CupAnnounced(Event):
    cup: Fixture | None = None
    """None for a season without one."""

    def apply(self, state: State) -> State:
        return state.with_championship(cup=self.cup)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        if not self.cup or not rules.cups:
            return None
        if not self.cup.twist:
            return Narration(f"{self.cup.course.name} is announced", news=5)
        twist = rules.cups.twists[self.cup.twist]
        return Narration(
            f"{self.cup.course.name} is announced. {twist.name}: {twist.about}", news=5
        )


class SeasonCups(Mechanic[Cups]):
    EVENTS = {"cup-announced": CupAnnounced}

    @staticmethod
    def terms_in(rules: Rules) -> Cups | None:
        return rules.cups

    def announce(self, context: CommandContext) -> Events:
        year = self.rules.year
        turn = context.state.turn
        if not year or not year.opens_a_season(turn):
            return
        name = year.season_at(turn).cup
        match = context.state.championship.match
        if name and not (match and match.leg_in(year.cup_turn(turn))):  # A leg is the only race.
            yield CupAnnounced(self._draw(name, year, context.state, context.dice("cup")))
        else:
            yield CupAnnounced()

    def aims(self, state: State) -> Iterator[Aim]:
        cup = Job("race", self.terms.grade)

        def worth(key: str, job: Job, chance: float) -> float:
            return BEATING_THE_CHAMPION * chance if job == cup else 0

        if state.championship.match:
            yield Aim("to try the family's champion", worth)

    def _draw(self, name: str, year: Year, state: State, dice: Dice) -> Fixture:
        """Draw a cup, with another twist than the last one had, if the rules have any."""
        cups = self.terms
        rules = self.rules
        meetings = rules.meetings
        assert meetings
        last = state.championship.cup
        fresh = [key for key in cups.twists if not last or key != last.twist]
        key = dice.pick(fresh or list(cups.twists)) if cups.twists else ""
        twist = cups.twists.get(key, NO_TWIST)

        deck = twist.terrains or meetings.terrains
        kinds = dice.draw(deck * ceil(twist.sections / len(deck)), twist.sections)
        course = Course(name, tuple(map(Section, kinds)), twist.laps, outlaw=twist.outlaw)

        grade = meetings.grades[cups.grade]
        rivals = generate_rivals(cups.grade, twist.outlaw, meetings, rules, dice)
        cup = Fixture(cups.grade, course, rivals, grade.fee, grade.purse, grade.renown, twist=key)
        if rules.learning:
            return with_learnt_decks(cup, meetings, state, rules, dice)
        cup = with_the_league(cup, grade.named_rivals, state, rules, dice)
        season = year.season_number(state.turn) % len(year.seasons)
        pace = Legs(in_season(cups.pace, season), 0, 0)
        field = (evolve(each, legs=each.legs.plus(pace)) for each in cup.rivals)
        return evolve(cup, rivals=tuple(under_the_twist(each, twist) for each in field))

    def announced(self, grade: str, state: State) -> Fixture | None:
        cup = state.championship.cup
        return _as_it_stands(cup, state, self.rules) if cup and cup.id == grade else None

    def at(self, occasion: Meet | Fixture, state: State) -> tuple[Trait, ...]:
        if isinstance(occasion, Fixture) and occasion.twist:
            return (self.terms.twists[occasion.twist],)
        return ()

    def keeps_clear(self, turn: int, state: State) -> bool:
        # Hiding would cost the cup, or the last chance at the season's contract.
        year = self.rules.year
        return year is not None and (turn == year.cup_turn(turn) or year.opens_a_season(turn + 1))


def cup_in(state: State, rules: Rules) -> BigRace | None:
    """This season's cup, until it has been run."""
    cup = state.championship.cup
    if not cup or not rules.cups or not rules.year:
        return None
    turn = rules.year.cup_turn(state.turn)
    if turn < state.turn:
        return None
    return BigRace(turn, _as_it_stands(cup, state, rules), rules.cups.twists.get(cup.twist))


def _as_it_stands(cup: Fixture, state: State, rules: Rules) -> Fixture:
    """The cup with the family's champion in it, where there is a family."""
    return with_the_champion(cup, state, rules) if state.championship.match else cup
