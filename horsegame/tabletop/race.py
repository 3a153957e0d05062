"""A race for several people at one terminal. Nothing is saved."""

from functools import partial

from attrs import Factory, define, evolve, frozen

from horsegame.content.courses import course_called
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.names import look_of
from horsegame.engine.model.race import Order, Race, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.riding import check_orders, ride_round
from horsegame.quick_play import loaned_knacks, quick_fixture
from horsegame.tabletop.jockeys import Jockey, check_jockeys
from horsegame.tabletop.tally import EveningTally

LANES = 8
"""The most runners in a race, which is as many as the smallest terminal can show."""


@frozen
class TableTerms:
    """What the table has agreed. The course and the rules are as they would be typed."""

    jockeys: tuple[Jockey, ...] = ()
    course: str = "lake-sentimental"
    rules: str = "standard"
    order_rivals: bool = False
    """Whoever runs the table gives the rivals' orders."""


@define
class Evening:
    """What lasts from one race to the next."""

    terms: TableTerms = TableTerms()
    tally: EveningTally = Factory(EveningTally)


class TableRace:
    """A race at the table.

    Its entrants are all who are given orders: the people, and then any rivals that the table rides.
    """

    def __init__(self, evening: Evening, seed: str) -> None:
        terms = evening.terms
        rules = load_rules(terms.rules)
        check_jockeys(terms.jockeys, rules)
        self.evening = evening
        self.rules = rules
        self.jockeys = terms.jockeys
        self.people = len(terms.jockeys)
        self._seed = seed
        fixture = quick_fixture(course_called(terms.course, rules), rules, Dice(f"{seed}|quick"))
        # Dice go by a mount's id, so a rival has the same luck whoever gives its orders.
        field = [evolve(each, horse=f"rival/{n}") for n, each in enumerate(fixture.rivals)]
        spare = [each for each in field if not each.pacer][LANES - 1 - self.people :]
        self.stood_down = [each.name for each in spare]
        rivals = [each for each in field if each not in spare]
        ordered = [each for each in rivals if terms.order_rivals and not each.pacer]
        self.race = Race(
            evolve(fixture, rivals=tuple(each for each in rivals if each not in ordered)),
            (*racers_of(terms.jockeys, rivals, rules), *ordered),
        )
        self.rematches = 0

    def ride(self, orders: dict[int, Order]) -> Race:
        check_orders(self.race, orders, self.rules)
        dice_for = partial(KeyedDice, self._seed, self.rematches)
        run = ride_round(self.race, orders, self.rules, dice_for)
        self.race = evolve(self.race, rounds=(*self.race.rounds, run))
        if self.race.finished:
            self.evening.tally.record(self.race, self.people)
        return self.race

    def rematch(self) -> None:
        """Start again with the same course and runners, rested and re-equipped, on new dice."""
        self.race = evolve(self.race, rounds=())
        self.rematches += 1


def racers_of(jockeys: tuple[Jockey, ...], rivals: list[Racer], rules: Rules) -> list[Racer]:
    """Return a racer for each jockey. Sides whose names look alike are one side."""
    sides = {look_of(rival.side): rival.side for rival in rivals}
    return [
        Racer(
            name=jockey.name,
            colour=jockey.colour,
            legs=jockey.legs,
            species=jockey.species,
            side=sides.setdefault(look_of(jockey.side), jockey.side),
            style="smart",
            gear=jockey.gear,
            horse=f"rider/{n}",
            type=jockey.type,
            markings=jockey.markings,
            knacks=loaned_knacks(rules),
        )
        for n, jockey in enumerate(jockeys)
    ]
