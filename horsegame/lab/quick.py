"""A quick race: one ride on a borrowed mount, with nothing saved and nothing at stake."""

from horsegame.engine.dice import Dice, Luck
from horsegame.engine.race.course import Course
from horsegame.engine.race.fixtures import generate_rivals, own_fixture
from horsegame.engine.race.record import PLAYER, Order, Race, Racer
from horsegame.engine.race.riding import check_orders, ride_round
from horsegame.engine.records import changed
from horsegame.engine.rules import Rules
from horsegame.engine.stable.generation import generate
from horsegame.lab.races import generated_fixture

LOANED_GEAR = ("lemon", "lemon", "peel", "hex", "sword", "bow")


class QuickRace:
    def __init__(self, course: Course | None, rules: Rules, seed: str, species: str = "") -> None:
        """With no course, a generated one. A course with no rivals is given a village field."""
        self.rules, self._luck = rules, Luck(seed, 0)
        dice = Dice(f"{seed}|quick")
        fixture = (
            own_fixture("quick", course, rules, dice) if course else generated_fixture(rules, dice)
        )
        if course and not course.rivals and (meetings := rules.meetings) and meetings.grades:
            rivals = generate_rivals(
                next(iter(meetings.grades)), course.outlaw, meetings, rules, dice
            )
            fixture = changed(fixture, rivals=rivals)
        horse = generate("quick", species or rules.market.usual, rules, dice, exceptional=True)
        gear = tuple(name for name in LOANED_GEAR if name in rules.racing.moves)
        racer = Racer(
            horse.name, horse.colour, horse.legs, horse.species, PLAYER, "smart", gear=gear
        )
        self.race = Race(changed(fixture, fee=0, purse=(), renown=0), (racer,))

    def ride(self, orders: dict[int, Order]) -> Race:
        check_orders(self.race, orders, self.rules)
        run = ride_round(self.race, orders, self.rules, self._luck)
        self.race = changed(self.race, rounds=(*self.race.rounds, run))
        return self.race
