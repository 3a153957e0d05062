"""A race with cards from the saddle: the hand, and what each card in it would do."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from attrs import frozen

from horsegame.engine.model.dice import chance_under, spread_of
from horsegame.engine.model.horse import Attribute
from horsegame.engine.model.race import BACK, Order, Pace, Part, Race
from horsegame.engine.model.rules.strides import HAND_SIZE
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import Card, CardRunner
from horsegame.engine.race.cards.reckoning import (
    Mark,
    effects_of,
    fails_its_test,
    mark_of,
    parts_of,
    playable,
    sprint_dice,
    tiredness_after,
    total_of,
)
from horsegame.engine.race.cards.riders import smart, smart_play
from horsegame.engine.race.cards.riding import lined_up, why_not_dig, without_rivals_hands
from horsegame.engine.race.cards.searching import searching
from horsegame.engine.race.riding import why_not_pace
from horsegame.engine.race.track import Stretch
from horsegame.engine.views.ahead import Route

SPARE_SPIRIT = 4
"""The head lad will not dig a horse below this in a weekly race."""


@frozen
class Outlook:
    """What one card would do at one pace, unless a rival kicks."""

    card: Card
    parts: tuple[Part, ...]
    least: int
    most: int
    """Its total, with the least and the most that any sprint dice could add."""
    marks: dict[Mark, float]
    """The chance of each thing that could come of it, the best first."""
    sprint: frozenset[int]
    """Each amount that a sprint could add."""
    tired: frozenset[int]
    """Each tiredness that it could leave the runner with."""
    tires: bool
    """It tires the runner, although that is no sprint."""
    tails_off: bool
    """It may lose from the last zone, which tires."""
    steady: bool
    """It cannot lose a zone, even to a kick."""
    playable: bool
    over: int | None
    """The limit that it is over, if it would fail a test of Stamina in this section."""
    caught: bool
    """Failing that test loses a zone, whatever its total."""


class CardRaceView:
    """A race as its next round is about to be run, without the rivals' hands."""

    def __init__(self, race: Race, rules: Rules) -> None:
        self.race = without_rivals_hands(race)
        self._field = lined_up(self.race, rules)

    def _runner(self, number: int) -> CardRunner:
        return self._field.runners[number - 1]

    @property
    def riding(self) -> list[int]:
        """The numbers of the player's racers."""
        return list(range(1, len(self.race.entrants) + 1))

    @property
    def hands(self) -> dict[int, tuple[Card, ...]]:
        return {number: tuple(self._runner(number).hand) for number in self.riding}

    @property
    def stretch(self) -> Stretch:
        """The section about to be ridden."""
        return self._field.stretch

    @property
    def stretches(self) -> tuple[Stretch, ...]:
        return self._field.track.stretches

    @property
    def paces(self) -> tuple[int, ...]:
        """The pacer's card for each round of the race."""
        return tuple(self._field.paces)

    @property
    def grounds(self) -> tuple[Attribute | None, ...]:
        return tuple(self._field.grounds)

    @property
    def route(self) -> Route:
        """The rounds that are still to be run, this one first, as moves have left them."""
        run = len(self.race.rounds)
        return Route(self.race.course.kinds[run:], self.paces[run:], self.grounds[run:])

    @property
    def zones(self) -> dict[int, int]:
        """Each runner's zone by its number, the leader first."""
        return {runner.number: runner.zone for runner in self._field.order}

    def advice(self, given: dict[int, Order] | None = None) -> dict[int, Order]:
        """The head lad's orders, for those that have none `given`.

        If he would dig deep, those orders come alone, and he is asked again.
        """
        given = given or {}
        return _digs_first({n: given.get(n) or self.advice_for(n) for n in self.riding})

    def advice_for(self, number: int) -> Order:
        """The head lad's order. He spares a stable's horse, except in a cup or a leg."""
        field = self._field
        runner = self._runner(number)
        is_weekly = self.race.racers[number - 1].horse and not self.race.fixture.rule
        if is_weekly and runner.hit_points - field.strides.dig_cost < SPARE_SPIRIT:
            return smart_play(field, runner)
        return smart(field, runner)

    def best_guess(self, care: int = 1) -> dict[int, Order]:
        """The same from the rider that looks ahead. It is for bots: no screen solves the hand."""
        return _digs_first({n: searching(self._field, self._runner(n), care) for n in self.riding})

    def outlooks(self, number: int, pace: Pace = "hold") -> list[Outlook]:
        """Each card in a hand, as it would be played while holding or sprinting."""
        runner = self._runner(number)
        runner.pace = pace
        outlooks = [self._outlook(runner, card) for card in runner.hand]
        runner.pace = "hold"
        return outlooks

    def _outlook(self, runner: CardRunner, card: Card) -> Outlook:
        field = self._field
        effects = effects_of(field, runner, card)
        sprints = runner.pace == "sprint" and runner.sprint_die
        dice = sprint_dice(field, effects) if sprints else 0
        if "sure-sprint" in effects:
            rolls = {dice * runner.sprint_die: 1.0}
        else:
            rolls = spread_of((runner.sprint_die,) * dice)
        marks: dict[Mark, float] = {}
        for roll in sorted(rolls, reverse=True):
            mark = mark_of(field, runner, card, roll)
            marks[mark] = marks.get(mark, 0) + rolls[roll]
        total = total_of(field, runner, card, effects)
        tired = {tiredness_after(field, runner, card, roll) for roll in (min(rolls), max(rolls))}
        terrain = field.stretch.terrain
        is_tested = runner.hemmed_in or terrain.climb or terrain.jump
        fails = fails_its_test(runner, card, effects)
        return Outlook(
            card=card,
            parts=parts_of(field, runner, card),
            least=total + min(rolls),
            most=total + max(rolls),
            marks=marks,
            sprint=frozenset(rolls),
            tired=frozenset(tired),
            tires=not sprints and min(tired) > runner.exhaustion,
            tails_off="lose" in marks and runner.zone == BACK,
            steady="steady" in effects,
            playable=card in playable(runner),
            over=runner.limit if is_tested and fails else None,
            caught=runner.hemmed_in and fails,
        )

    def why_not(self, number: int, pace: Pace) -> str | None:
        """Why a pace is closed to a racer, if it is."""
        return why_not_pace(self._field, self._runner(number), pace)

    def why_not_dig(self, number: int) -> str | None:
        return why_not_dig(self._field, self._runner(number))

    def shortcut_chance(self, number: int) -> float:
        runner = self._runner(number)
        bonus = self.stretch.terrain.shortcut or 0
        return chance_under(runner.constitution - runner.exhaustion + bonus)

    @property
    def flipped_by(self) -> str:
        """The name of the family's rule, if that turns every card over."""
        return rule_that_flips(self.race)

    def limit(self, number: int) -> int:
        """The highest number with which a racer passes a test of Stamina."""
        return self._runner(number).limit

    def tiredness(self, number: int) -> int:
        return self._runner(number).exhaustion

    def is_hemmed_in(self, number: int) -> bool:
        """Whether it must pass that test in this section, or lose a zone."""
        return self._runner(number).hemmed_in

    def spirit(self, number: int) -> int:
        return self._runner(number).hit_points

    def digs(self, number: int) -> int:
        return self._runner(number).digs

    def deck(self, number: int) -> tuple[Card, ...]:
        return self._runner(number).deck

    def unseen(self, number: int) -> tuple[Card, ...]:
        """The cards that are yet to be drawn, in the deck's own order. A rival's hand is in it."""
        return tuple(self._runner(number).pile)

    def lasting(self, number: int) -> tuple[Card, ...]:
        """The cards whose moves hold for the rest of the race."""
        return self._runner(number).lasting

    def could_kick(self) -> list[int]:
        """The numbers of the rivals that might hold a card to kick with in this round."""
        rivals = (each for each in self._field.riders if each.number not in self.riding)
        return [each.number for each in rivals if self._kicks_with(each, ("hold", "sprint"))]

    def sure_kicks(self, number: int) -> int:
        """How many of a rival's unseen cards could kick without a sprint."""
        runner = self._runner(number)
        return len(self._kicks_with(runner, ("hold",)) & set(runner.pile))

    def _kicks_with(self, runner: CardRunner, paces: Sequence[Pace]) -> set[Card]:
        """The cards that could kick at one of these paces, in some hand and after some digging."""
        paces = [pace for pace in paces if not self.why_not(runner.number, pace)]
        found = set()
        digs = runner.digs if self._field.can_dig(runner) else 0
        # Digging deep may turn the pile, and bring back a card that was spent.
        turned = len(runner.pile) - HAND_SIZE < digs
        cards = runner.deck if turned else runner.pile
        dug = runner.dug
        try:
            for pace, card in product(paces, cards):
                runner.pace = pace
                for hand, more in _ways_to_hold(card, cards, digs, runner):
                    runner.hand = hand
                    runner.dug = dug + more
                    if "kick" in self._outlook(runner, card).marks:
                        found.add(card)
                        break
            return found
        finally:
            runner.pace = "hold"
            runner.hand = []
            runner.dug = dug


def rule_that_flips(race: Race) -> str:
    """Return the name of a race's rule if that turns every card over, or else nothing."""
    rule = race.fixture.rule
    if rule and any(clause.does == "flip" and not clause.test for clause in rule.does):
        return rule.name
    return ""


def _ways_to_hold(
    card: Card, cards: Sequence[Card], digs: int, runner: CardRunner
) -> Iterator[tuple[list[Card], int]]:
    """Each hand with this card in it, and each number of digs, that could change what it does."""
    clauses = card.clauses + runner.in_force
    hands = [[card]]
    if any(clause.does == "pair" or clause.test in ("flush", "smalls") for clause in clauses):
        others = [other for other in cards if other is not card]
        hands = [[card, *rest] for rest in combinations(others, HAND_SIZE - 1)]
    if not any(clause.test == "dug" for clause in clauses):
        digs = 0
    return product(hands, range(digs + 1))


def _digs_first(orders: dict[int, Order]) -> dict[int, Order]:
    digs = {number: order for number, order in orders.items() if order.dig}
    return digs or orders
