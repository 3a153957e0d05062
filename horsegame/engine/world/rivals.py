"""The rival stables: their mounts, their weeks, and what they think of you."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Legs
from horsegame.engine.model.race import Fixture, Race, Racer
from horsegame.engine.model.rules.world import Year
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.world import RivalMount, RivalStable
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.lessons import seasons_pace
from horsegame.engine.stable.sports import grade_of

MOUNTS = 3
"""In each rival stable."""
FEUD = 2
"""The grudge at which a rival rides rough, and enters one more meet a week."""
DEEPEST = 3
"""The furthest that a grudge goes, either way."""
MOST_OUTSIDE_A_CUP = 3
"""A race with more of the league's stables in it than this counts as a cup."""
BEST_LEGS = Legs(20, 16, 16)
"""As far as a rival breeds. Beyond that, the league's own pace takes over."""


def _with(state: State, key: str, rival: RivalStable) -> State:
    return evolve(state, rivals={**state.rivals, key: rival})


@frozen
class RivalStocked(Event):
    rival: str
    mounts: tuple[RivalMount, ...]

    def apply(self, state: State) -> State:
        was = state.rivals.get(self.rival, RivalStable(()))
        return _with(state, self.rival, evolve(was, mounts=self.mounts))

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        was = state.rivals.get(self.rival)
        foal = self.mounts[-1]
        if not was or foal.name == was.mounts[-1].name:
            return None
        return Narration(
            f"{rules.rivals[self.rival].name} have bred {foal.name}, out of {foal.dam}"
        )


@frozen
class RivalsScored(Event):
    points: tuple[int, ...]
    """In the order that the rivals were founded."""

    def apply(self, state: State) -> State:
        rivals = state.rivals.copy()
        for (key, rival), points in zip(state.rivals.items(), self.points, strict=True):
            if points:
                rivals[key] = evolve(rival, points=max(0, rival.points + points))
        return evolve(state, rivals=rivals)


@frozen
class RivalRemembered(Event):
    rival: str
    grudge: int
    memory: str

    def apply(self, state: State) -> State:
        was = state.rivals[self.rival]
        return _with(state, self.rival, evolve(was, grudge=self.grudge, memory=self.memory))

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = rules.rivals[self.rival].name
        was = state.rivals[self.rival].grudge
        if self.grudge >= FEUD > was:
            return Narration(
                f"{name} have declared a feud, and will ride rough", tone="bad", news=44
            )
        if self.grudge < was:
            return Narration(f"{name} will remember that, kindly")
        return Narration(f"{name} will remember that")


def remember(key: str, by: int, memory: str, state: State) -> RivalRemembered:
    """The event that moves a rival's grudge by so much, and notes why."""
    grudge = max(-DEEPEST, min(DEEPEST, state.rivals[key].grudge + by))
    return RivalRemembered(key, grudge, f"{memory}, week {state.turn}")


def scoring(key: str, points: int, state: State) -> RivalsScored:
    """The event that gives points to one rival alone."""
    return RivalsScored(tuple(points if each == key else 0 for each in state.rivals))


def _mount(
    key: str, others: list[RivalMount], year: Year, context: CommandContext, dice: Dice
) -> RivalMount:
    """A new mount for a rival, with a name that none of the `others` has, if one is left."""
    rules = context.rules
    taken = {other.name.split()[-1] for other in others}
    horse = generate("", rules.market.usual, rules, dice, exceptional=True)
    names = rules.meetings.rival_names if rules.meetings else rules.names.nouns
    name = dice.pick([name for name in names if name not in taken] or names)
    talent = min(max(horse[each] for each in ATTRIBUTES), year.leagues[context.state.league].talent)
    name = f"{rules.rivals[key].prefix} {name}"
    return RivalMount(name, horse.colour, talent, horse.legs, horse.type, horse.markings)


def _all_mounts(state: State) -> list[RivalMount]:
    return [mount for rival in state.rivals.values() for mount in rival.mounts]


def found_rivals(context: CommandContext, year: Year) -> Events:
    """Give each rival stable its first mounts."""
    for key in context.rules.rivals:
        dice = context.dice("rival", key)
        mounts: list[RivalMount] = []
        for _ in range(MOUNTS):
            mounts.append(_mount(key, _all_mounts(context.state) + mounts, year, context, dice))
        yield RivalStocked(key, tuple(mounts))


def improve_rivals(context: CommandContext, year: Year) -> Events:
    """As a season ends every mount comes on a little, and one stable in three has a foal."""
    state = context.state
    dice = context.dice("rivals-improve")
    best = year.leagues[state.league].talent
    season = state.turn // year.weeks_a_season
    for number, (key, rival) in enumerate(state.rivals.items()):
        mounts = [evolve(each, talent=min(best, each.talent + 1)) for each in rival.mounts]
        if (season + number) % MOUNTS == 0:
            foal = _mount(key, _all_mounts(context.state), year, context, dice)
            foal = _taking_after(foal, dam=mounts[0], sire=mounts[-1], dice=dice)
            mounts = [*mounts[1:], foal]
        yield RivalStocked(key, tuple(mounts))


def _taking_after(foal: RivalMount, dam: RivalMount, sire: RivalMount, dice: Dice) -> RivalMount:
    """The foal with a parent's colour, and at least its dam's legs and their average talent."""
    legs = (max(dam.legs[stat], min(BEST_LEGS[stat], foal.legs[stat])) for stat in LEG_STATS)
    return evolve(
        foal,
        colour=dice.pick((dam, sire)).colour,
        talent=max(foal.talent, (dam.talent + sire.talent) // 2),
        legs=evolve(Legs(*legs), hit_points=foal.legs.hit_points),
        dam=dam.name,
    )


def rivals_compete(context: CommandContext, year: Year) -> Events:
    """Score the rivals' week, on the player's card, and any cup that the player left to them."""
    state, rules = context.state, context.rules
    dice = context.dice("rivals")
    grades = [grade_of(meet, rules) for meet in meets_on(state, rules)]
    outings = year.leagues[state.league].outings + bonus("rivals", state, rules)
    points = dict.fromkeys(state.rivals, 0)
    for key, rival in state.rivals.items():
        entries = outings + rules.rivals[key].outings
        if rival.grudge >= FEUD:
            entries += 1
        for entry in range(entries):
            grade = grades[(entry + state.turn) % len(grades)]
            mount = rival.mounts[entry % len(rival.mounts)]
            if dice.d(20) <= mount.talent + grade.modifier:
                points[key] += grade.renown
    for fixture in state.fixtures:
        named = [racer for racer in fixture.rivals if racer.stable]
        entered = state.race is not None and state.race.fixture == fixture
        if len(named) > MOST_OUTSIDE_A_CUP and not entered:
            winner = max(named, key=lambda racer: racer.legs.movement + dice.d(6))
            points[winner.stable] += fixture.renown
    yield RivalsScored(tuple(points.values()))


def league_pace(state: State, rules: Rules) -> int:
    """What the league and the season add to the Movement of a field that the rivals enter."""
    league = rules.year.leagues[state.league].pace if rules.year else 0
    return league + seasons_pace(state.turn, rules)


def with_the_league(
    fixture: Fixture, named: int, state: State, rules: Rules, dice: Dice
) -> Fixture:
    """The race with some of its field from the rival stables, and all at the league's pace."""
    field = list(fixture.rivals)
    places = [n for n, racer in enumerate(field) if not racer.pacer and not racer.side]
    for place, key in zip(places, dice.draw(state.rivals, named), strict=False):
        rival = state.rivals[key]
        mount = dice.pick(rival.mounts)
        feud = rival.grudge >= FEUD
        field[place] = Racer(
            mount.name,
            mount.colour,
            mount.legs,
            rules.market.usual,
            style="trickster" if feud else rules.rivals[key].style,
            gear=("lemon",) * 3 if feud and "lemon" in rules.racing.moves else (),
            type=mount.type,
            markings=mount.markings,
            stable=key,
        )
    if pace := league_pace(state, rules):
        field = [evolve(racer, legs=racer.legs.plus(Legs(pace, 0, 0))) for racer in field]
    return evolve(fixture, rivals=tuple(field))


def remember_race(context: CommandContext, race: Race) -> Events:
    """Give the points to a rival who won. If the player won, the best placed rival resents it."""
    state, rules = context.state, context.rules
    order = race.latest.order
    ours = len(race.entrants)
    # In a race for stakes, any runner with no stable of its own runs for the Lake's holder.
    host = ""
    if race.fixture.stakes:
        host = next((key for key in state.rivals if rules.rivals[key].holds_the_lake), "")
    stables = [race.racers[number - 1].stable or host for number in order if number > ours]
    if order[0] > ours:
        if stables[0]:
            yield scoring(stables[0], race.fixture.renown, state)
        return
    beaten = next((stable for stable in stables if stable), host)
    if beaten:
        grudge = 2 if race.fixture.stakes else 1
        yield remember(beaten, grudge, f"Beaten in {race.course.name}", state)
