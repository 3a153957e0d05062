"""A race from the saddle, and a race card's estimates."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from itertools import islice

from attrs import evolve, frozen

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import LEG_STATS, Legs
from horsegame.engine.model.race import Order, Pace, Race, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.odds import Odds, odds_for
from horsegame.engine.race.plan import plan_of
from horsegame.engine.race.riding import is_spoken_for, run_to_the_line, why_not_pace, why_not_surge
from horsegame.engine.race.rough import (
    STEWARDS_DIE,
    chance_to_hit,
    is_foul,
    is_watched,
    moves_of,
    targets_of,
    underfoot,
)
from horsegame.engine.race.tactics import TACTICS, orders_for, smart
from horsegame.engine.race.track import Stretch
from horsegame.engine.stable.generation import roll_legs
from horsegame.engine.views.race_sums import Addend, lifts_of

CHANCE_RUNS = 400
"""The runs in any chance to win that is shown.

The board, the race card and the race's start make the same ones, so they give the same figure.
"""
FRESH_FUTURES = 1000
"""The first future that `searching` never tries, and that cannot have flattered its choice."""


@frozen
class PaceChoice:
    pace: Pace
    odds: Odds | None
    closed: str | None
    """Why it cannot be chosen, if it cannot."""


@frozen
class MoveChoice:
    move: str
    target: int
    hits: float | None
    """None for something dropped, which each racer behind checks against."""
    disqualifies: float
    """The chance that it gets the side disqualified."""
    left: int | None
    """How many the side has, of gear that is used up."""
    slows: int


class RaceView:
    """A race as its next round is about to be run.

    Every racer has started, so nothing in it is hidden.
    """

    def __init__(self, race: Race, rules: Rules) -> None:
        self.race = race
        self._rules = rules
        self._field = Field(race, rules)
        self.hands: dict[int, tuple[Card, ...]] = {}
        """There are none in a race with dice."""

    def _runner(self, number: int) -> Runner:
        return self._field.runners[number - 1]

    @property
    def riding(self) -> list[int]:
        """The numbers of the player's racers that are still in it."""
        ours = self._field.runners[: len(self.race.entrants)]
        return [runner.number for runner in ours if not runner.out]

    @property
    def stretch(self) -> Stretch:
        """The section about to be ridden."""
        return self._field.stretch

    @property
    def swarm_ahead(self) -> bool:
        """Whether a swarm may be biting when the round after this one starts."""
        sections = self._field.track.stretches[self._field.round :][:2]
        if len(sections) < 2:
            return False
        ambushes = (self._rules.racing.ambushes[each.ambush] for each in sections if each.ambush)
        return any(self._field.bats) or any(ambush.kind == "swarm" for ambush in ambushes)

    def advice(self) -> dict[int, Order]:
        """The `smart` rider's orders for the player's racers."""
        return {number: smart(self._field, self._runner(number)) for number in self.riding}

    def habit(self, number: int) -> Order:
        """What this racer would do if it were left to its own style."""
        runner = self._runner(number)
        return TACTICS[runner.style](self._field, runner)

    def spoken_for(self, number: int, move: str, orders: dict[int, Order]) -> bool:
        """Whether the side's other orders use all that it has of this gear."""
        return is_spoken_for(self._field, number, move, orders)

    def paces(self, number: int, orders: dict[int, Order]) -> list[PaceChoice]:
        """Each pace for one racer, with exact odds given the side's other orders."""
        field = self._field
        runner = self._runner(number)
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
        runner = self._runner(number)
        return runner.knacks.surge_costs[runner.surges :]

    def lifts(self, number: int) -> list[Addend]:
        """What its knacks will add to this round's total, before any surge."""
        return lifts_of(self._field, self._runner(number), False)

    def tiring(self, number: int, pace: Pace) -> int:
        """The exhaustion that this pace adds, or sheds."""
        runner = self._runner(number)
        pace_before = runner.pace
        runner.pace = pace
        after = runner.exhaustion_after(self._field.stretch)
        runner.pace = pace_before
        return after - runner.exhaustion

    def threats(self, number: int, given: dict[int, Order] | None = None) -> list[tuple[int, str]]:
        """Who is about to try which move on this racer: rivals, and any with orders `given`."""
        field = self._field
        runner = self._runner(number)
        given = dict.fromkeys(self.riding, Order()) | (given or {})
        threats = []
        for who, order in orders_for(field, given).items():
            if not order.move:
                continue
            dropped_ahead = not order.target and runner in underfoot(field, self._runner(who))
            if order.target == number or dropped_ahead:
                threats.append((who, order.move))
        return threats

    def outlook(self, number: int, boost: int = 0) -> dict[Pace, float]:
        """What `smart` makes of each pace against an average field, with so much on the total."""
        field = self._field
        runner = self._runner(number)
        leading = field.order[0] is runner
        plan = plan_of(field, runner)
        return plan.chances(field.round, runner.zone, runner.exhaustion, leading, boost)

    def moves(self, number: int) -> list[MoveChoice]:
        """Every move that this racer could make, at every target in reach."""
        field = self._field
        runner = self._runner(number)
        choices = []
        for name in moves_of(field, runner):
            move = field.racing.moves[name]
            for target in targets_of(field, runner, move):
                hits = chance_to_hit(field, runner, move, target) if target else None
                if is_foul(field, move, target):
                    ban = 1.0
                elif is_watched(field, runner, move):
                    ban = field.racing.stewards_catch / STEWARDS_DIE
                else:
                    ban = 0.0
                left = runner.kit[name] if move.spent else None
                choices.append(MoveChoice(name, target, hits, ban, left, runner.slows(move)))
        return choices


def _dice_after(rounds: int) -> Dice:
    """The dice with which the rest of a race is simulated, after so many rounds."""
    return Dice(f"prospect|{rounds}")


def lone_chance(race: Race, untried: bool, rules: Rules) -> float:
    """The first entrant's chance to win, as the race card would give it."""
    return lone_places(race, untried, rules, CHANCE_RUNS)[0]


@lru_cache(maxsize=256)
def lone_places(race: Race, untried: bool, rules: Rules, runs: int) -> tuple[float, ...]:
    """The first entrant's share of simulated races in each place, from first to last."""
    places = [0] * len(race.racers)
    for order in islice(_finishes(race, [1] if untried else [], rules), runs):
        if 1 in order:  # With dice, it may not finish.
            places[order.index(1)] += 1
    return tuple(count / runs for count in places)


def win_chances(
    race: Race, untried: Collection[int], rules: Rules, runs: int, every: int
) -> Iterator[list[float]]:
    """Each racer's share of simulated wins, as it firms up."""
    wins = [0] * len(race.racers)
    for run, order in enumerate(islice(_finishes(race, untried, rules), runs), 1):
        wins[order[0] - 1] += 1
        if run % every == 0:
            yield [count / run for count in wins]


def _finishes(race: Race, untried: Collection[int], rules: Rules) -> Iterator[list[int]]:
    """The racers' numbers in order of finishing, run after run. Untried legs are rolled in each."""
    dice = _dice_after(0)

    def guessed(racer: Racer) -> Racer:
        plain = rules.species[racer.species].plain
        perks = Legs(*(racer.legs[stat] - plain[stat] for stat in LEG_STATS))
        return evolve(racer, legs=roll_legs(racer.species, rules, dice).plus(perks))

    while True:
        entrants = tuple(
            guessed(racer) if number in untried else racer
            for number, racer in enumerate(race.entrants, 1)
        )
        field = run_to_the_line(evolve(race, entrants=entrants), rules, dice, race.is_final)
        yield [runner.number for runner in field.order]


class WinningChance:
    """The player's chance to win from a position, by auto-ride. It firms up as it is simulated.

    Its dice are its own, so it knows no more of the coming rolls than the player does.
    """

    def __init__(self, race: Race, rules: Rules) -> None:
        self._race = race
        self._rules = rules
        self._dice = _dice_after(len(race.rounds))
        self.runs = 0
        self.winners = Counter[int]()

    @cached_property
    def _foresight(self) -> Foresight:
        """The futures of a race with cards, in which only the player's hands are known."""
        ours = range(1, len(self._race.entrants) + 1)
        return Foresight(lined_up(self._race, self._rules), ours)

    @property
    def wins(self) -> int:
        """How many of the runs so far one of the player's racers has won."""
        return sum(self.winners[n] for n in range(1, len(self._race.entrants) + 1))

    def simulate(self, runs: int) -> None:
        """Run the rest of the race so many more times, and count the winners."""
        race = self._race
        for run in range(self.runs, self.runs + runs):
            finish: Field
            if race.with_cards:
                finish = self._foresight.finish(FRESH_FUTURES + run)
            else:
                finish = run_to_the_line(race, self._rules, self._dice, race.is_final)
            self.winners[finish.order[0].number] += 1
        self.runs += runs
