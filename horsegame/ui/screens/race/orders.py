"""The player's orders for the coming round, gathered one racer at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve
from rich.text import Text

from horsegame.engine.model.race import Order, Pace, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal
from horsegame.engine.views.racing import MoveChoice, PaceChoice, RaceView
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.text_style import BAD, percent
from horsegame.ui.widgets.dialogs import Answer


class OrderSheet:
    def __init__(self, race: Race, rules: Rules, cast: Cast) -> None:
        self.view, self.rules, self.cast = RaceView(race, rules), rules, cast
        self.orders = dict.fromkeys(self.view.riding, Order())
        self.waiting = self.view.riding
        self.cursor: Pace = "hold"
        self._priced: tuple[object, dict[Pace, PaceChoice]] = None, {}

    @property
    def number(self) -> int:
        """Whose order is wanted."""
        return self.waiting[0]

    @property
    def order(self) -> Order:
        return self.orders[self.number]

    @property
    def paces(self) -> dict[Pace, PaceChoice]:
        if self._priced[0] != (asked := (self.number, *self.orders.values())):
            self._priced = asked, {c.pace: c for c in self.view.paces(self.number, self.orders)}
        return self._priced[1]

    def advice(self) -> dict[int, Order]:
        return self.view.advice()

    def take_up(self, number: int) -> None:
        """Turn to this racer, even if it has had its order."""
        self.waiting = [number, *(each for each in self.waiting if each != number)]

    def move_cursor(self, by: int) -> None:
        paces = [pace for pace, choice in self.paces.items() if choice.odds or pace == self.cursor]
        self.cursor = paces[max(0, min(paces.index(self.cursor) + by, len(paces) - 1))]

    def set_pace(self, pace: Pace) -> None:
        if why := self.paces[pace].closed if pace in self.paces else "not in these rules":
            raise Refusal("bad-pace", f"{why.capitalize()}.")
        self.orders[self.number] = evolve(self.order, pace=pace)
        self.waiting, self.cursor = self.waiting[1:], "hold"

    @property
    def surges(self) -> tuple[int, ...]:
        return self.view.surges(self.number)

    @property
    def surge(self) -> int:
        return self.view.race.racers[self.number - 1].knacks.surge

    def toggle_surge(self) -> None:
        if not self.surges:
            why = "No spirit to spare for a surge." if self.surge else "No surging in this race."
            raise Refusal("no-surge", why)
        self.orders[self.number] = evolve(self.order, surge=not self.order.surge)

    def target(self, target: int) -> str:
        if target >= 0:
            return self.cast.name(target) if target else ""
        return f"{self.rules.racing.ambushes[self.view.race.latest.swarm].name} #{-target}"

    def tricks(self, then: Callable[[], None], at: int | None = None) -> Iterator[Answer]:
        """Those open to this racer, the fair ones first; with `at`, only those that reach it."""

        def act(move: str | None, target: int) -> None:
            self.orders[self.number] = evolve(self.order, move=move, target=target)
            then()

        yield Answer("No trick", partial(act, None, 0))
        race = self.view.race
        choices = (each for each in self.view.moves(self.number) if at in (None, each.target))
        for choice in sorted(choices, key=lambda each: (each.disqualifies, not each.slows)):
            move = self.rules.racing.moves[choice.move]
            label = f"{move.name} {self.target(choice.target)}".strip()
            if choice.target > 0 and race.rounds:
                label += f" ({ordinal(race.latest.order.index(choice.target) + 1)})"
            shared = self.view.spoken_for(self.number, choice.move, self.orders)
            closed = "Your other rider has it." if shared else None
            yield Answer(
                label, partial(act, choice.move, choice.target), self._terms(choice), closed
            )

    def _terms(self, choice: MoveChoice) -> Text:
        """The danger comes first."""
        move = self.rules.racing.moves[choice.move]
        effect = f"slows it by {choice.slows}"
        if move.damage:
            effect = f"takes {move.damage.least} to {move.damage.most} health"
        if choice.hits is None:
            words = [f"slows by {choice.slows} whoever slips, a zone behind"]
        else:
            words = [f"{percent(choice.hits)} to hit: {effect}"]
        if move.backfires:
            words.append(f"a miss costs you {move.backfires}")
        if choice.left is not None:
            words.append(f"{choice.left} left")
        ban = "You are disqualified. " if choice.disqualifies == 1 else ""
        if 0 < choice.disqualifies < 1:
            ban = f"{percent(choice.disqualifies)} to be disqualified. "
        return Text.assemble((ban, BAD), "; ".join(words))
