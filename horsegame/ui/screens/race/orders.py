"""The player's orders for the coming round, gathered one racer at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve
from rich.text import Text

from horsegame.engine.model.race import BACK, Order, Pace, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import ordinal
from horsegame.engine.views.racing import MoveChoice, PaceChoice, RaceView
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.text_style import BAD, percent
from horsegame.ui.widgets.dialogs import Answer


class OrderSheet:
    def __init__(self, race: Race, rules: Rules, cast: Cast) -> None:
        self.view = RaceView(race, rules)
        self.rules = rules
        self.cast = cast
        self.orders = dict.fromkeys(self.view.riding, Order())
        self.waiting = self.view.riding
        self.cursor: Pace = "hold"
        self._paces: dict[Pace, PaceChoice] = {}
        self._priced_for: object = None

    @property
    def number(self) -> int:
        """The racer whose order is wanted."""
        return self.waiting[0]

    @property
    def order(self) -> Order:
        return self.orders[self.number]

    @property
    def paces(self) -> dict[Pace, PaceChoice]:
        """Each pace with its odds, which are worked out again only when an order has changed."""
        asked = (self.number, *self.orders.values())
        if asked != self._priced_for:
            self._paces = {each.pace: each for each in self.view.paces(self.number, self.orders)}
            self._priced_for = asked
        return self._paces

    def advice(self) -> dict[int, Order]:
        """The head lad's orders, by which he rides and which he stars."""
        return {n: self._clear_of_the_swarm(n, order) for n, order in self.view.advice().items()}

    def _clear_of_the_swarm(self, number: int, order: Order) -> Order:
        """An order, at another pace if that keeps the racer further from a swarm's teeth.

        His plan for the course knows nothing of swarms, which bite only in the last zone.
        """
        zone = self.view.race.latest.standings[number - 1].zone
        if zone > BACK + 1 or not self.view.swarm_ahead:
            return order
        odds = {each.pace: each.odds for each in self.view.paces(number, {}) if each.odds}
        if zone == BACK:
            safest = max((order.pace, *odds), key=lambda pace: odds[pace].forward)
        else:
            safest = min((order.pace, "hold"), key=lambda pace: odds[pace].back)
        return evolve(order, pace=safest)

    def take_up(self, number: int) -> None:
        """Turn to this racer, even if it has had its order."""
        self.waiting = [number, *(each for each in self.waiting if each != number)]

    def move_cursor(self, by: int) -> None:
        paces = [pace for pace, choice in self.paces.items() if choice.odds or pace == self.cursor]
        self.cursor = paces[max(0, min(paces.index(self.cursor) + by, len(paces) - 1))]

    def set_pace(self, pace: Pace) -> None:
        if pace not in self.paces:
            raise Refusal("bad-pace", "Not in these rules.")
        if why := self.paces[pace].closed:
            raise Refusal("bad-pace", f"{why.capitalize()}.")
        self.orders[self.number] = evolve(self.order, pace=pace)
        self.waiting = self.waiting[1:]
        self.cursor = "hold"

    @property
    def surges(self) -> tuple[int, ...]:
        """The price in spirit of each surge that the racer has left."""
        return self.view.surges(self.number)

    @property
    def surge(self) -> int:
        """What a surge adds to the racer's total."""
        return self.view.race.racers[self.number - 1].knacks.surge

    def toggle_surge(self) -> None:
        if not self.surges:
            why = "No spirit to spare for a surge." if self.surge else "No surging in this race."
            raise Refusal("no-surge", why)
        self.orders[self.number] = evolve(self.order, surge=not self.order.surge)

    def target(self, target: int) -> str:
        """The name of a trick's target. One of a swarm has a number under 0, and nobody has 0."""
        if target >= 0:
            return self.cast.name(target) if target else ""
        return f"{self.rules.racing.ambushes[self.view.race.latest.swarm].name} #{-target}"

    def tricks(self, then: Callable[[], None], at: int | None = None) -> Iterator[Answer]:
        """The racer's tricks, the fair ones first; with `at`, only those that reach it."""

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
        """What a trick risks, and then what it does."""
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
        ban = ""
        if choice.disqualifies == 1:
            ban = "You are disqualified. "
        elif choice.disqualifies:
            ban = f"{percent(choice.disqualifies)} to be disqualified. "
        return Text.assemble((ban, BAD), "; ".join(words))
