"""A race from the saddle, and a race card's estimates."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache

from attrs import evolve, frozen

from horsegame.engine.model.dice import Dice, chance_under
from horsegame.engine.model.horse import LEG_STATS, Legs
from horsegame.engine.model.race import Order, Pace, Race, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.field import Field
from horsegame.engine.race.odds import Odds, odds_for
from horsegame.engine.race.plan import plan_of
from horsegame.engine.race.riding import is_spoken_for, run_to_the_line, why_not_pace, why_not_surge
from horsegame.engine.race.rough import (
    is_foul,
    is_watched,
    moves_of,
    need_to_hit,
    targets_of,
    underfoot,
)
from horsegame.engine.race.tactics import TACTICS, orders_for, smart
from horsegame.engine.race.track import Stretch
from horsegame.engine.stable.generation import roll_legs
from horsegame.engine.views.race_sums import Addend, lifts_of

QUICK_RUNS = 200
"""Good to about 0.02 on average, in about a twentieth of a second."""
CHANCE_RUNS = 600
"""Those that make the chance to win from a position."""


@frozen
class PaceChoice:
    pace: Pace
    odds: Odds | None
    closed: str | None


@frozen
class MoveChoice:
    move: str
    target: int
    hits: float | None
    """None for something dropped, which each racer behind checks against."""
    disqualifies: float
    left: int | None
    slows: int


class RaceView:
    """Every racer has started, so nothing in a race is hidden."""

    def __init__(self, race: Race, rules: Rules) -> None:
        self.race, self._rules = race, rules
        self._field = Field(race, rules)

    @property
    def riding(self) -> list[int]:
        """The numbers of the player's racers that are still in it."""
        return [r.number for r in self._field.runners[: len(self.race.entrants)] if not r.out]

    @property
    def stretch(self) -> Stretch:
        """The section about to be ridden."""
        return self._field.stretch

    def advice(self) -> dict[int, Order]:
        """The `smart` rider's orders for the player's racers."""
        return {
            number: smart(self._field, self._field.runners[number - 1]) for number in self.riding
        }

    def habit(self, number: int) -> Order:
        """What this racer would do if it were left to its own style."""
        runner = self._field.runners[number - 1]
        return TACTICS[runner.style](self._field, runner)

    def spoken_for(self, number: int, move: str, orders: dict[int, Order]) -> bool:
        return is_spoken_for(self._field, number, move, orders)

    def paces(self, number: int, orders: dict[int, Order]) -> list[PaceChoice]:
        """Each pace for one racer, with exact odds given the side's other orders."""
        field, runner = self._field, self._field.runners[number - 1]
        paces: list[Pace] = ["hold", "sprint", "shortcut"]
        if self._rules.racing.ease:
            paces.append("ease")
        choices = []
        for pace in paces:
            closed = why_not_pace(field, runner, pace)
            order = orders.get(number, Order())
            if order.surge:
                closed = closed or why_not_surge(runner, pace)
            mine = {**orders, number: evolve(order, pace=pace)}
            odds = None if closed else odds_for(field, runner, orders_for(field, mine))
            choices.append(PaceChoice(pace, odds, closed))
        return choices

    def surges(self, number: int) -> tuple[int, ...]:
        """The spirit that each surge left to this racer would take."""
        runner = self._field.runners[number - 1]
        return runner.knacks.surge_costs[runner.surges :]

    def lifts(self, number: int) -> list[Addend]:
        """What its knacks will add to this round's total, before any surge."""
        return lifts_of(self._field, self._field.runners[number - 1], False)

    def tiring(self, number: int, pace: Pace) -> int:
        """The exhaustion that this pace adds, or sheds."""
        runner = self._field.runners[number - 1]
        before, runner.pace = runner.pace, pace
        after, runner.pace = runner.exhaustion_after(self._field.stretch), before
        return after - runner.exhaustion

    def threats(self, number: int, given: dict[int, Order] | None = None) -> list[tuple[int, str]]:
        """Who is about to try which move on this racer: rivals, and any with orders `given`."""
        field, runner = self._field, self._field.runners[number - 1]
        given = dict.fromkeys(self.riding, Order()) | (given or {})
        return [
            (who, order.move)
            for who, order in orders_for(field, given).items()
            if order.move
            if order.target == number
            or (not order.target and runner in underfoot(field, field.runners[who - 1]))
        ]

    def outlook(self, number: int, boost: int = 0) -> dict[Pace, float]:
        """What `smart` makes of each pace against an average field, with so much on the total."""
        field, runner = self._field, self._field.runners[number - 1]
        moment = field.round, runner.zone, runner.exhaustion, field.order[0] is runner
        return plan_of(field, runner).chances(*moment, boost)

    def moves(self, number: int) -> list[MoveChoice]:
        field, runner = self._field, self._field.runners[number - 1]
        choices = []
        for name in moves_of(field, runner):
            move = field.racing.moves[name]
            watched = is_watched(field, runner, move)
            for target in targets_of(field, runner, move):
                hits = (
                    chance_under(21 - need_to_hit(field, runner, move, target)) if target else None
                )
                ban = (
                    1.0
                    if is_foul(field, move, target)
                    else watched * field.racing.stewards_catch / 6
                )
                left = runner.kit[name] if move.spent else None
                choices.append(MoveChoice(name, target, hits, ban, left, runner.slows(move)))
        return choices


@lru_cache(maxsize=256)
def lone_chance(race: Race, untried: bool, rules: Rules) -> float:
    """The first entrant's, by the race card's own first runs, so that the two cannot disagree."""
    return next(win_chances(race, [1] * untried, rules, QUICK_RUNS, QUICK_RUNS))[0]


def win_chances(
    race: Race, untried: Collection[int], rules: Rules, runs: int, every: int
) -> Iterator[list[float]]:
    """Each racer's share of simulated wins, as it firms up. Untried legs are rolled each run."""
    dice, wins = Dice("estimate"), [0] * len(race.racers)

    def guessed(racer: Racer) -> Racer:
        plain = rules.species[racer.species].plain
        perks = Legs(*(racer.legs[stat] - plain[stat] for stat in LEG_STATS))
        return evolve(racer, legs=roll_legs(racer.species, rules, dice).plus(perks))

    for run in range(1, runs + 1):
        entrants = tuple(
            guessed(racer) if n in untried else racer for n, racer in enumerate(race.entrants, 1)
        )
        field = run_to_the_line(evolve(race, entrants=entrants), rules, dice, race.is_final)
        wins[field.order[0].number - 1] += 1
        if run % every == 0:
            yield [count / run for count in wins]


class WinningChance:
    """The player's chance to win from a position, by auto-ride. It firms up as it is simulated.

    Its dice are its own, so it knows no more of the coming rolls than the player does.
    """

    def __init__(self, race: Race, rules: Rules) -> None:
        self._race, self._rules, self._dice = race, rules, Dice(f"prospect|{len(race.rounds)}")
        self.runs, self.winners = 0, Counter[int]()

    @property
    def wins(self) -> int:
        return sum(self.winners[n] for n in range(1, len(self._race.entrants) + 1))

    def simulate(self, runs: int) -> None:
        race = self._race
        for _ in range(runs):
            winner = run_to_the_line(race, self._rules, self._dice, race.is_final).order[0]
            self.winners[winner.number] += 1
        self.runs += runs
