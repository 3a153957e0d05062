"""What each horse might expect of a race, by the head lad's quick estimate or by simulation."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from attrs import evolve

from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Horse
from horsegame.engine.model.race import Fixture, Race, Racer
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonuses, scaled
from horsegame.engine.race.card_form import card_rating
from horsegame.engine.race.entry import as_racer, entrants_for
from horsegame.engine.race.form import chance_against, rating
from horsegame.engine.race.knacks import knacks_of
from horsegame.engine.stable.spirit import is_spared
from horsegame.engine.views.racing import lone_places

ANY_RACE = Fixture("", Course("", ()), ())


class RaceProspect(NamedTuple):
    rating: float
    win: float
    placed: float
    """The chance of any share of the purse."""
    coins: float
    """The purse that it can expect, less the fee."""


class Edges(NamedTuple):
    """What a mount adds to its total in a race."""

    attributes: dict[Attribute, int]
    """What each attribute adds, on the sections where it tells."""
    ground: int


def edges_of(horse: Horse, state: State, rules: Rules) -> Edges | None:
    """What a horse's attributes and ground add in a race, under rules in which they tell."""
    if not (craft := rules.racecraft):
        return None
    perks = bonuses(state, rules, horse, ANY_RACE)
    plain = knacks_of(evolve(horse, ground=""), set(craft.sections), perks, craft).sections
    loved = knacks_of(horse, {horse.ground}, perks, craft).sections.get(horse.ground, 0)
    edges = {attribute: plain.get(kind, 0) for kind, attribute in craft.sections.items()}
    return Edges({a: edges.get(a, 0) for a in ATTRIBUTES}, loved - plain.get(horse.ground, 0))


def _rating(racer: Racer, fixture: Fixture, rules: Rules) -> float:
    if fixture.paces:
        return card_rating(racer, fixture, rules)
    return rating(racer, fixture.course, rules)


def race_prospects(
    horses: Iterable[Horse], fixture: Fixture, state: State, rules: Rules
) -> dict[str, RaceProspect]:
    """What each horse could expect of a race, if it were the stable's only entry."""
    field = [_rating(rival, fixture, rules) for rival in fixture.rivals]
    prospects = {}
    for horse in horses:
        ours = _rating(as_racer(horse, fixture, state, rules), fixture, rules)
        places = _places(ours, field, len(fixture.purse))
        coins = _coins(places, horse, fixture, state, rules)
        prospects[horse.id] = RaceProspect(ours, fsum(places[:1]), fsum(places), coins)
    return prospects


def simulated_prospect(
    horse: Horse, fixture: Fixture, state: State, rules: Rules, runs: int
) -> RaceProspect:
    """The same for one horse, from so many runs of the race. It is slower, and much truer."""
    race = Race(fixture, entrants_for([horse], fixture, state, rules))
    places = lone_places(race, not horse.revealed, rules, runs)
    paid = places[: len(fixture.purse)]
    coins = _coins(paid, horse, fixture, state, rules)
    return RaceProspect(_rating(race.entrants[0], fixture, rules), places[0], fsum(paid), coins)


def _coins(
    places: Sequence[float], horse: Horse, fixture: Fixture, state: State, rules: Rules
) -> float:
    """The purse that a horse can expect with these chances of each place, less the fee."""
    purse = fsum(chance * coins for chance, coins in zip(places, fixture.purse, strict=False))
    return scaled(round(purse), bonuses(state, rules, horse, fixture)["purse"]) - fixture.fee


def unplaced_risks(
    horse: Horse, fixture: Fixture, state: State, rules: Rules
) -> tuple[float, float]:
    """A horse's chances of a slump and of retirement, should it finish out of the prizes."""
    if not rules.meetings or fixture.stakes:
        return 0, 0
    losses = rules.meetings.spirit_loss.spread
    table = rules.spirit.table
    slump = fsum(chance for loss, chance in losses.items() if 0 < horse.spirit <= loss)
    retires = 0 if is_spared(horse, state, rules) else table.count("pasture") / len(table)
    return slump, slump * retires


def _places(ours: float, field: list[float], count: int) -> list[float]:
    """The chance of each of the first places, if whoever beats it is the best of those left."""
    chances: list[float] = []
    left = sorted(field, reverse=True)
    for place in range(count):
        chances.append((1 - fsum(chances)) * chance_against([ours], left[place:]))
    return chances
