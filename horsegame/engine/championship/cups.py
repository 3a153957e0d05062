"""Each season's cup, announced with its course, its field and its twist as the season opens."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.championship import in_season
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.fixtures import generate_rivals
from horsegame.engine.race.knacks import under_the_twist
from horsegame.engine.world.rivals import with_the_league


@frozen
class CupAnnounced(Event):
    cup: Fixture | None = None
    """None for a season without one."""

    def apply(self, state: State) -> State:
        return state.with_championship(cup=self.cup)

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        if not self.cup or not rules.cups:
            return None
        twist = rules.cups.twists[self.cup.twist]
        return Narration(
            f"{self.cup.course.name} is announced. {twist.name}: {twist.about}", news=5
        )


def announce_cup(context: CommandContext) -> Events:
    state, rules = context.state, context.rules
    cups, year, meetings = rules.cups, rules.year, rules.meetings
    if not (cups and year and meetings and year.opens_a_season(state.turn)):
        return
    if not (name := year.season_at(state.turn).cup):
        yield CupAnnounced()
        return
    dice, last = context.dice("cup"), state.championship.cup
    key = dice.pick([key for key in cups.twists if not last or key != last.twist] or [*cups.twists])
    twist, grade = cups.twists[key], meetings.grades[cups.grade]
    deck = twist.terrains or meetings.terrains
    kinds = dice.draw(deck * -(-twist.sections // len(deck)), twist.sections)
    course = Course(name, tuple(map(Section, kinds)), twist.laps, outlaw=twist.outlaw)
    rivals = generate_rivals(cups.grade, twist.outlaw, meetings, rules, dice)
    cup = Fixture(cups.grade, course, rivals, grade.fee, grade.purse, grade.renown, twist=key)
    cup = with_the_league(cup, grade.named_rivals, state, rules, dice)
    pace = Legs(in_season(cups.pace, year.season_number(state.turn) % len(year.seasons)), 0, 0)
    field = (evolve(each, legs=each.legs.plus(pace)) for each in cup.rivals)
    yield CupAnnounced(evolve(cup, rivals=tuple(under_the_twist(each, twist) for each in field)))
