"""The races on offer: generated courses with generated rivals, and the Lake."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.race import Fixture, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.course import Course, CourseRival, Section
from horsegame.engine.model.rules.race import Challenge, Meetings
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.cards.decks import card_race
from horsegame.engine.race.rival_decks import with_learnt_decks
from horsegame.engine.stable.dealers import pick_species
from horsegame.engine.stable.generation import roll_hit_points, roll_legs
from horsegame.engine.world.rivals import with_the_league

CHALLENGE = "lake"


@frozen
class RaceOffered(Event):
    fixture: Fixture

    def apply(self, state: State) -> State:
        return evolve(state, fixtures=(*state.fixtures, self.fixture))


def offer_races(context: CommandContext) -> Events:
    """Offer the week's race of each grade, and the challenge when it is due."""
    rules, state = context.rules, context.state
    clearing = mechanics_in(rules, Mechanic.clears_the_races)
    if rules.meetings and not any(mechanic.clears_the_races(state) for mechanic in clearing):
        grades = rules.meetings.grades
        cup = _cup_named_for(state.turn, rules)
        for name, grade in grades.items():
            replaced = cup and any(other.replaces == name for other in grades.values())
            if replaced or (grade.replaces and not cup):
                continue
            if announced := _announced(name, state, rules):
                yield offer(announced, context)
                continue
            dice = context.dice("fixture", name)
            fixture = weekly_fixture(name, rules.meetings, rules, dice)
            if cup and grade.replaces:
                fixture = evolve(fixture, course=evolve(fixture.course, name=cup))
            if grade.named_rivals:
                fixture = with_the_league(fixture, grade.named_rivals, state, rules, dice)
            yield offer(fixture, context)
    if rules.challenge and state.turn % rules.challenge.every == 0:
        dice = context.dice("fixture", CHALLENGE)
        fixture = challenge_fixture(rules.challenge, state.challenges_won, rules, dice)
        yield offer(with_the_league(fixture, 0, state, rules, dice), context, written=True)


def offer(fixture: Fixture, context: CommandContext, written: bool = False) -> RaceOffered:
    """Offer a race, with cards where that is the custom. Its rivals may be `written` ones."""
    rules = context.rules
    if rules.customs.card_races and not fixture.paces:
        dice = context.dice("cards", fixture.id)
        if rules.learning and rules.meetings and not written:
            fixture = with_learnt_decks(fixture, rules.meetings, context.state, rules, dice)
        else:
            fixture = card_race(fixture, written, rules, dice)
    return RaceOffered(fixture)


def _announced(grade: str, state: State, rules: Rules) -> Fixture | None:
    for mechanic in mechanics_in(rules):
        if fixture := mechanic.announced(grade, state):
            return fixture
    return None


def _cup_named_for(turn: int, rules: Rules) -> str | None:
    """The name of the season's cup, if it is run in that week."""
    year = rules.year
    return year.season_at(turn).cup if year and turn == year.cup_turn(turn) else None


def generate_course(grade: str, meetings: Meetings, dice: Dice) -> Course:
    length = dice.between(meetings.fewest_sections, meetings.most_sections)
    kinds: list[str] = []
    for kind in dice.dealt(meetings.terrains):
        if kind not in kinds[-2:]:
            kinds.append(kind)
        if len(kinds) == length:
            break
    sections = []
    for kind in kinds:
        if dice.percent(meetings.ambush_chance) and kind in meetings.ambushes:
            sections.append(Section(kind, ambush=(meetings.ambushes[kind],)))
        else:
            sections.append(Section(kind))
    return Course(
        name=f"{dice.pick(meetings.places)} {dice.pick(meetings.grades[grade].titles)}",
        sections=tuple(sections),
        pacer="rolled" if dice.percent(meetings.rolled_pacer_chance) else "fixed",
        outlaw=dice.percent(meetings.outlaw_chance),
    )


def weekly_fixture(name: str, meetings: Meetings, rules: Rules, dice: Dice) -> Fixture:
    """Draw a race of the named grade, on a generated course or now and then a written one."""
    grade = meetings.grades[name]
    course = generate_course(name, meetings, dice)
    own = [
        each
        for key, each in rules.courses.items()
        if not rules.challenge or key != rules.challenge.course
    ]
    if own and dice.percent(meetings.own_course_chance):
        course = dice.pick(own)
    if course.rivals:
        rivals = own_fixture(name, course, rules, dice).rivals
        course = evolve(course, rivals=())
    else:
        rivals = generate_rivals(name, course.outlaw, meetings, rules, dice)
    return Fixture(name, course, rivals, grade.fee, grade.purse, grade.renown)


def generate_rivals(
    name: str, outlaw: bool, meetings: Meetings, rules: Rules, dice: Dice
) -> tuple[Racer, ...]:
    """Roll the field for a race of the named grade, with the pacer first."""
    grade = meetings.grades[name]
    count = dice.between(meetings.fewest_rivals, meetings.most_rivals)
    pacer, *others = dice.draw(meetings.rival_names, count)
    rivals = [racer_for(_pacer(pacer, grade.pacer_movement, rules.market.usual), rules, dice)]
    for rival in others:
        species = pick_species(False, rules, dice)
        rider = dice.pick(meetings.riders)
        armed = outlaw and meetings.outlaw_gear and rider.gear
        colour = dice.pick(rules.species[species].colours)
        legs = roll_legs(species, rules, dice, grade.exceptional)
        gear = (*rider.gear, dice.pick(meetings.outlaw_gear)) if armed else rider.gear
        rivals.append(Racer(rival, colour, legs, species, style=rider.style, gear=gear))
    return tuple(rivals)


def _pacer(name: str, movement: int, species: str) -> CourseRival:
    return CourseRival(name, movement, species=species, pacer=True)


def racer_for(rival: CourseRival, rules: Rules, dice: Dice) -> Racer:
    """A written rival as a racer, with hit points and a colour rolled if it has none."""
    # Rolled in any case, so that writing one rival's down changes nobody else's.
    rolled = roll_hit_points(rival.species, rules, dice)
    hit_points = rival.hit_points or rolled
    return Racer(
        name=rival.name,
        colour=rival.colour or dice.pick(rules.species[rival.species].colours),
        legs=Legs(rival.movement, rival.dexterity, rival.constitution, hit_points),
        species=rival.species,
        side=rival.side or "",
        style=rival.style,
        pacer=rival.pacer,
        gear=rival.gear,
    )


def own_fixture(key: str, course: Course, rules: Rules, dice: Dice) -> Fixture:
    """A race on a written course with its own rivals, and a plain pacer if they have none."""
    rivals = course.rivals
    if not any(rival.pacer for rival in rivals):
        movement = rules.species[rules.market.usual].movement
        rivals = (_pacer("The Pacer", movement, rules.market.usual), *rivals)
    racers = tuple(racer_for(rival, rules, dice) for rival in rivals)
    return Fixture(key, evolve(course, rivals=()), racers)


def challenge_fixture(challenge: Challenge, defeats: int, rules: Rules, dice: Dice) -> Fixture:
    """The challenge race, whose rivals are better mounted after each of their defeats."""
    course = rules.courses[challenge.course]
    if rematch := challenge.rematch:
        times = min(defeats, rematch.most)
        remounted = []
        for rival in course.rivals:
            if not rival.pacer:
                rival = evolve(
                    rival,
                    movement=rival.movement + times * rematch.movement,
                    dexterity=rival.dexterity + times * rematch.dexterity,
                    constitution=rival.constitution + times * rematch.constitution,
                )
            remounted.append(rival)
        course = evolve(course, rivals=tuple(remounted))
    return evolve(
        own_fixture(CHALLENGE, course, rules, dice),
        purse=(challenge.gold * rules.market.coins_per_gold,),
        renown=challenge.renown,
        stakes=True,
    )


def generated_fixture(rules: Rules, dice: Dice) -> Fixture:
    """Draw a race of the first grade, for use outside a campaign."""
    if not rules.meetings or not rules.meetings.grades:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no generated courses.")
    first_grade, *_ = rules.meetings.grades
    return weekly_fixture(first_grade, rules.meetings, rules, dice)
