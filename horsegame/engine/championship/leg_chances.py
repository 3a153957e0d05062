"""The head lad's quick idea of each horse's chance in each leg, and of who should take which."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations, product
from math import fsum

from attrs import evolve

from horsegame.engine.championship.contest import chance_in, contest_for
from horsegame.engine.championship.family import family_in, match_in
from horsegame.engine.championship.legs import race_of
from horsegame.engine.model.horse import Horse, Job
from horsegame.engine.model.match import LEGS_TO_WIN, Leg
from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.entry import entrants_for
from horsegame.engine.views.entries import race_prospects
from horsegame.engine.views.racing import win_chances

RUNS = 100
"""How many times the head lad runs a leg in his head, for each horse."""
A_LEG = 0.01
"""What any leg is worth beside the Match, so that one that cannot change it is still tried."""


def job_for(leg: Leg, state: State, rules: Rules) -> Job | None:
    """The job that enters a horse for a leg. A fight is the hands' business, and has none."""
    if leg.fixture:
        return Job("race", leg.fixture.id)
    return Job("contest", family_in(state, rules).sport) if leg.kind == "contest" else None


def rested(horse: Horse) -> Horse:
    return evolve(horse, spirit=horse.max_spirit, exhaustion=0)


def quick_chances(leg: Leg, state: State, rules: Rules) -> dict[str, float]:
    """The chance of each horse that is free for a leg. Until its week, each is taken as rested."""
    match = match_in(state)
    horses = [
        horse if leg.week == state.turn else rested(horse)
        for horse in state.horses.values()
        if horse.debut <= leg.week and not match.has_used(horse.id)
    ]
    if leg.kind == "contest":
        return {horse.id: chance_in(contest_for(horse, state, rules), rules) for horse in horses}
    if leg.kind == "fight":
        return {}
    prospects = race_prospects(horses, race_of(leg, state, rules), state, rules)
    return {key: prospect.win for key, prospect in prospects.items()}


def careful_chances(leg: Leg, state: State, rules: Rules) -> dict[str, float]:
    """The same, but simulated for a race, since the quick guess knows nothing of combinations."""
    chances = quick_chances(leg, state, rules)
    if not leg.fixture:
        return chances
    return {key: _simulated(race_for(leg, key, state, rules), rules) for key in chances}


def race_for(leg: Leg, horse: str, state: State, rules: Rules) -> Race:
    """A leg's race as it would line up with this horse. Until its week, that is rested."""
    mount = state.horses[horse]
    if leg.week != state.turn:
        mount = rested(mount)
    fixture = race_of(leg, state, rules)
    return Race(fixture, entrants_for([mount], fixture, state, rules))


@lru_cache(maxsize=32)
def _simulated(race: Race, rules: Rules) -> float:
    return next(win_chances(race, (), rules, runs=RUNS, every=RUNS))[0]


def chance_of_the_match(chances: Sequence[float]) -> float:
    """The chance of winning two legs, given the chance in each of the three."""
    total = 0.0
    for wins in _ways_to_win(len(chances)):
        this_way = 1.0
        for chance, won in zip(chances, wins, strict=True):
            this_way *= chance if won else 1 - chance
        total += this_way
    return total


@cache
def _ways_to_win(legs: int) -> list[tuple[bool, ...]]:
    """Each run of wins and losses that takes the Match."""
    return [wins for wins in product((True, False), repeat=legs) if wins.count(True) >= LEGS_TO_WIN]


def best_line_up(
    legs: Sequence[Leg], chances: Sequence[Mapping[str, float]], a_fight: float = 0
) -> tuple[list[str], float]:
    """A different horse for each leg, or "" for none, and the chance of the Match with them."""
    horses = list(dict.fromkeys(key for each in chances for key in each))

    def odds(line_up: Sequence[str]) -> list[float]:
        found = []
        for leg, of_each, key in zip(legs, chances, line_up, strict=True):
            if leg.won is not None:
                found.append(float(leg.won))
            else:
                found.append(a_fight if leg.kind == "fight" else of_each.get(key, 0))
        return found

    def merit(line_up: Sequence[str]) -> tuple[float, int]:
        """Its chances, and then how many legs it enters, since a hopeless try beats none."""
        each = odds(line_up)
        entered = sum(key in of_each for key, of_each in zip(line_up, chances, strict=True))
        return chance_of_the_match(each) + A_LEG * fsum(each), entered

    best = max(dict.fromkeys(permutations([*horses, *[""] * len(legs)], len(legs))), key=merit)
    taking = [key if key in of_each else "" for key, of_each in zip(best, chances, strict=True)]
    return taking, chance_of_the_match(odds(best))
