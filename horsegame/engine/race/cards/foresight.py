"""Running the rest of a race many times over, from no more than some of its riders can see."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import cycle

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import Order, Tactic
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.field import CardField
from horsegame.engine.race.cards.riders import BY_RULE, NONE_GIVEN, Rider, orders_for
from horsegame.engine.race.round import run_round

ROLLS = 41
"""In each stream of a future, after which it repeats."""
AT_THE_LINE = evolve(BY_CARDS, follow_through=None)
"""The last round, without the drawing and the moves that could no longer change the placings."""


class _Replayed(Dice):
    """Dice that roll the same list again whenever they are given it."""

    def __init__(self) -> None:
        self.start(())

    def start(self, rolls: tuple[float, ...]) -> None:
        self.random = cycle(rolls).__next__


@lru_cache(maxsize=2048)
def _luck(future: int, streams: int) -> list[tuple[float, ...]]:
    """Return the rolls of a numbered future. Seeding dice each time costs more than the race."""
    dice = Dice(f"future|{future}")
    return [tuple(dice.random() for _ in range(ROLLS)) for _ in range(streams)]


class Foresight:
    """The futures of one position. Orders that are tried on the same future have the same luck."""

    def __init__(self, field: CardField, seen: Collection[int]) -> None:
        """Only the hands of the runners whose numbers are `seen` are looked at."""
        self._known = field.twin()
        for runner in self._known.riders:
            if runner.number not in seen:
                self._known.hide(runner)
        self._trial = trial = field.twin()
        self._dice = [_Replayed() for _ in range(2 * len(trial.riders) + 1)]
        trial.dice = self._dice[0]
        for place, runner in enumerate(trial.riders):
            runner.stride = self._dice[2 * place + 1]
            runner.nerve = self._dice[2 * place + 2]

    def finish(
        self,
        future: int,
        given: Mapping[int, Order] = NONE_GIVEN,
        riders: Mapping[Tactic, Rider] = BY_RULE,
    ) -> CardField:
        """Return the field at the line, after these orders and then everybody's fixed rule.

        It is good only until the next call.
        """
        trial = self._trial
        trial.become(self._known)
        for dice, rolls in zip(self._dice, _luck(future, len(self._dice)), strict=True):
            dice.start(rolls)
        for runner in trial.riders:
            runner.fill_hand()
        while trial.rounds_left:
            way = BY_CARDS if trial.rounds_left > 1 else AT_THE_LINE
            run_round(trial, orders_for(trial, riders, given), way)
            given = NONE_GIVEN
        return trial
