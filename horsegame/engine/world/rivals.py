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

MOUNTS, FEUD, DEEPEST = 3, 2, 3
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
        was, foal = state.rivals.get(self.rival), self.mounts[-1]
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
        name, was = rules.rivals[self.rival].name, state.rivals[self.rival].grudge
        if self.grudge >= FEUD > was:
            return Narration(
                f"{name} have declared a feud, and will ride rough", tone="bad", news=44
            )
        return Narration(f"{name} will remember that" + ", kindly" * (self.grudge < was))


def remember(key: str, by: int, memory: str, state: State) -> RivalRemembered:
    grudge = max(-DEEPEST, min(DEEPEST, state.rivals[key].grudge + by))
    return RivalRemembered(key, grudge, f"{memory}, week {state.turn}")


def scoring(key: str, points: int, state: State) -> RivalsScored:
    return RivalsScored(tuple(points * (each == key) for each in state.rivals))


def _mount(
    key: str, others: list[RivalMount], year: Year, context: CommandContext, dice: Dice
) -> RivalMount:
    rules, taken = context.rules, {other.name.split()[-1] for other in others}
    horse = generate("", rules.market.usual, rules, dice, exceptional=True)
    names = rules.meetings.rival_names if rules.meetings else rules.names.nouns
    name = dice.pick([name for name in names if name not in taken] or names)
    talent = min(max(horse[each] for each in ATTRIBUTES), year.leagues[context.state.league].talent)
    name = f"{rules.rivals[key].prefix} {name}"
    return RivalMount(name, horse.colour, talent, horse.legs, horse.type, horse.markings)


def _all_mounts(state: State) -> list[RivalMount]:
    return [mount for rival in state.rivals.values() for mount in rival.mounts]


def found_rivals(context: CommandContext, year: Year) -> Events:
    for key in context.rules.rivals:
        dice, mounts = context.dice("rival", key), list[RivalMount]()
        for _ in range(MOUNTS):
            mounts.append(_mount(key, _all_mounts(context.state) + mounts, year, context, dice))
        yield RivalStocked(key, tuple(mounts))


def improve_rivals(context: CommandContext, year: Year) -> Events:
    """As a season ends every mount comes on a little, and one stable in three has a foal."""
    state, dice = context.state, context.dice("rivals-improve")
    best, season = year.leagues[state.league].talent, state.turn // year.weeks_a_season
    for n, (key, rival) in enumerate(state.rivals.items()):
        mounts = [evolve(each, talent=min(best, each.talent + 1)) for each in rival.mounts]
        if (season + n) % MOUNTS == 0:
            dam, sire = mounts[0], mounts[-1]
            foal = _mount(key, _all_mounts(context.state), year, context, dice)
            legs = (max(dam.legs[s], min(BEST_LEGS[s], foal.legs[s])) for s in LEG_STATS)
            foal = evolve(
                foal,
                colour=dice.pick((dam, sire)).colour,
                talent=max(foal.talent, (dam.talent + sire.talent) // 2),
                legs=evolve(Legs(*legs), hit_points=foal.legs.hit_points),
                dam=dam.name,
            )
            mounts = [*mounts[1:], foal]
        yield RivalStocked(key, tuple(mounts))


def rivals_compete(context: CommandContext, year: Year) -> Events:
    """Their week, on the same card, and any cup that the player left to them."""
    state, rules, dice = context.state, context.rules, context.dice("rivals")
    grades = [grade_of(meet, rules) for meet in meets_on(state, rules)]
    outings = year.leagues[state.league].outings + bonus("rivals", state, rules)
    points = dict.fromkeys(state.rivals, 0)
    for key, rival in state.rivals.items():
        for n in range(outings + rules.rivals[key].outings + (rival.grudge >= FEUD)):
            grade = grades[(n + state.turn) % len(grades)]
            if dice.d(20) <= rival.mounts[n % len(rival.mounts)].talent + grade.modifier:
                points[key] += grade.renown
    for fixture in state.fixtures:
        named = [racer for racer in fixture.rivals if racer.stable]
        if len(named) > MOUNTS and not (state.race and state.race.fixture == fixture):
            winner = max(named, key=lambda racer: racer.legs.movement + dice.d(6))
            points[winner.stable] += fixture.renown
    yield RivalsScored(tuple(points.values()))


def league_pace(state: State, rules: Rules) -> int:
    league = rules.year.leagues[state.league].pace if rules.year else 0
    return league + seasons_pace(state.turn, rules)


def with_the_league(
    fixture: Fixture, named: int, state: State, rules: Rules, dice: Dice
) -> Fixture:
    """The race with some of its field from the rival stables, and all at the league's pace."""
    field = list(fixture.rivals)
    places = [n for n, racer in enumerate(field) if not racer.pacer and not racer.side]
    for n, key in zip(places, dice.draw(state.rivals, named), strict=False):
        rival = state.rivals[key]
        mount, feud = dice.pick(rival.mounts), rival.grudge >= FEUD
        field[n] = Racer(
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
    """A rival who wins takes the points. If you win, the best placed of them resents it."""
    state, rules, order = context.state, context.rules, race.latest.order
    hosts = (key for key in state.rivals if rules.rivals[key].holds_the_lake)
    host = next(hosts, "") if race.fixture.stakes else ""
    stables = [race.racers[n - 1].stable or host for n in order if n > len(race.entrants)]
    if order[0] > len(race.entrants):
        if stables[0]:
            yield scoring(stables[0], race.fixture.renown, state)
    elif beaten := next(filter(None, stables), host):
        yield remember(beaten, 1 + race.fixture.stakes, f"Beaten in {race.course.name}", state)
