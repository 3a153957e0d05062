"""The player's orders for the coming round, gathered one racer at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve
from rich.text import Text

from horsegame.engine.model.race import Order, Pace, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.racing import RaceView
from horsegame.ui.screens.race.commentary import racer_name
from horsegame.ui.text_style import BAD, CHALK, DIM, GOLD, GOOD, TITLE, badge, clickable, percent
from horsegame.ui.widgets.dialogs import Answer
from horsegame.ui.widgets.menu import Item

KEYS: dict[Pace, str] = {"hold": "h", "sprint": "s", "shortcut": "c", "ease": "e"}


class OrderSheet:
    def __init__(self, race: Race, rules: Rules) -> None:
        self.view, self._rules = RaceView(race, rules), rules
        self.orders = dict.fromkeys(self.view.riding, Order())
        self.waiting = self.view.riding

    @property
    def number(self) -> int:
        """Whose order is wanted."""
        return self.waiting[0]

    def items(self, starred: bool) -> list[Item]:
        advised, items = self.view.advice()[self.number].pace, []
        for choice in self.view.paces(self.number, self.orders):
            star = " ★" if starred and choice.pace == advised else ""
            name = Text.assemble(
                (KEYS[choice.pace], TITLE), f" {choice.pace.title()}", (star, GOLD)
            )
            if choice.odds:
                inks = GOOD, CHALK, BAD
                cells = [
                    Text(percent(p), style) for p, style in zip(choice.odds, inks, strict=True)
                ]
                items.append(Item([name, *cells], choice.pace))
            else:
                items.append(Item([name, choice.closed or ""], choice.pace, closed=True))
        return items

    def set_pace(self, pace: Pace) -> None:
        closed = {
            choice.pace: choice.closed for choice in self.view.paces(self.number, self.orders)
        }
        if why := closed.get(pace, "not in these rules"):
            raise Refusal("bad-pace", f"{why.capitalize()}.")
        self.orders[self.number] = evolve(self.orders[self.number], pace=pace)
        self.waiting = self.waiting[1:]

    @property
    def surges(self) -> tuple[int, ...]:
        return self.view.surges(self.number)

    def toggle_surge(self) -> None:
        if not self.surges:
            raise Refusal("no-surge", f"{self._why_no_surge()}.")
        order = self.orders[self.number]
        self.orders[self.number] = evolve(order, surge=not order.surge)

    def _why_no_surge(self) -> str:
        strength = self.view.race.racers[self.number - 1].knacks.surge
        return "No spirit to spare for a surge" if strength else "No surging in this race"

    def surge_switch(self) -> Text:
        if not (costs := self.surges):
            return Text(self._why_no_surge(), DIM)
        on, racer = self.orders[self.number].surge, self.view.race.racers[self.number - 1]
        price = f"for {costs[0]} spirit" if costs[0] else "for free"
        switch = Text.assemble(
            ("u ", TITLE),
            ("● Surging", f"bold {GOOD}") if on else "○ Surge",
            f": +{racer.knacks.surge} {price}",
            (f", {len(costs)} left", DIM),
        )
        return clickable(switch, "surge")

    def action_name(self) -> str:
        order = self.orders[self.number]
        return f"{order.move} {self._target(order.target, 10)}".strip() if order.move else ""

    def _target(self, target: int, room: int = 20) -> str:
        if target > 0:
            return racer_name(self.view.race.racers[target - 1], room)
        return f"bat {-target}" if target else ""

    def answers(self, then: Callable[[], None]) -> Iterator[Answer]:
        """The actions open to this racer, the fair ones first."""

        def act(move: str | None, target: int) -> None:
            self.orders[self.number] = evolve(self.orders[self.number], move=move, target=target)
            then()

        yield Answer("No action", partial(act, None, 0))
        taken = [order.move for number, order in self.orders.items() if number != self.number]
        for choice in sorted(self.view.moves(self.number), key=lambda choice: choice.disqualifies):
            move = self._rules.racing.moves[choice.move]
            label = Text(move.name + ("" if choice.left is None else f" ×{choice.left}") + " ")
            if choice.target > 0:
                label += badge(choice.target) + " "
            effect = f"{move.damage} damage" if move.damage else f"-{choice.slows} pace"
            odds = "zone behind" if choice.hits is None else f"{percent(choice.hits)} to hit"
            detail = Text(f"{odds}, {effect}")
            if move.backfires:
                detail.append(f"; a miss costs {move.backfires}")
            if choice.disqualifies:
                detail.append(f", {percent(choice.disqualifies)} ban", BAD)
            owned = choice.left or sum(r.gear.count(choice.move) for r in self.view.race.entrants)
            shared = move.price is not None and taken.count(choice.move) >= owned
            closed = "Your other rider has it." if shared else None
            then_act = partial(act, choice.move, choice.target)
            yield Answer(label + self._target(choice.target, 14), then_act, detail, closed)
