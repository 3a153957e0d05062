"""The orders as buttons, each with its odds and its price."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from horsegame.engine.model.race import FRONT, Pace
from horsegame.engine.model.words import counted
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, percent
from horsegame.ui.widgets.buttons import ActionButton

PACES: dict[Pace, str] = {"hold": "h", "sprint": "s", "shortcut": "c", "ease": "e"}
QUIET, KEY, RISK = f"not bold {DIM}", f"bold {GOLD}", f"not bold {BAD}"
ODDS_WORDS = {23: ("▲ gain ", "  ▼ lose "), 17: ("gain ", " lose "), 0: ("▲", " ▼")}
"""By the least width that they need. Every order has the same, so that they can be compared."""
Face = tuple[list[Content], bool]
"""A button's lines, and whether it is lit. With no lines, it is hidden."""


class OrderButton(ActionButton):
    """Its label has several lines, and is written for the room that it has."""

    def __init__(self, write: Callable[[int, int], Face], action: str) -> None:
        super().__init__("", action)
        self._write = write

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        lines, lit = self._write(self.size.width, self.size.height)
        self.display, label = bool(lines), Content("\n").join(lines)
        if not label.is_same(Content.from_text(self.label)):
            self.set_reactive(ActionButton.label, label)
            self.refresh()
        self.set_class(lit, "-lit")


def _fitting(room: int, *choices: Content) -> Content:
    return next((each for each in choices if each.cell_length <= room), choices[-1])


class OrderBar(Horizontal):
    """It keeps showing the last sheet that it was given, since it is hidden between them."""

    def __init__(self, entrants: int, surges: bool) -> None:
        super().__init__(id="orders", classes="-pair" if entrants > 1 else "-plain" * (not surges))
        self._sheet: OrderSheet | None = None
        self._advised: Pace | None = None
        self._entrants, self._surges = entrants, surges

    def compose(self) -> ComposeResult:
        if self._entrants > 1:
            yield Vertical(*self._mounts(), id="mounts")
        for pace in PACES:
            yield self._button(partial(self._pace, pace), f"pace({pace!r})").add_class(pace)
        with Vertical(id="extras"):
            if self._surges:
                yield self._button(self._surge, "surge")
            yield self._button(self._trick, "act")

    def _mounts(self) -> Iterator[OrderButton]:
        for number in range(1, self._entrants + 1):
            yield self._button(partial(self._racer, number), f"runner({number})")

    def offer(self, sheet: OrderSheet | None, advised: Pace | None = None) -> None:
        self._sheet, self._advised = sheet, advised
        if sheet:
            self.set_class(sheet.view.stretch.terrain.shortcut is not None, "-forked")

    def _button(self, write: Callable[[OrderSheet, int, int], Face], action: str) -> OrderButton:
        def face(width: int, height: int) -> Face:
            if self._sheet and self._sheet.waiting:
                return write(self._sheet, width, height)
            return [button.label if isinstance(button.label, Content) else Content()], False

        button = OrderButton(face, action)
        return button

    def _racer(self, number: int, sheet: OrderSheet, width: int, height: int) -> Face:
        name, in_hand = sheet.cast.name(number), number == sheet.number
        if number not in sheet.orders:
            return [Content.styled(name, f"{QUIET} strike")], False
        if number in sheet.waiting:
            return [Content.styled(name, KEY if in_hand else QUIET)], in_hand
        given = (f"{name}: {sheet.orders[number].pace}", f"✓ {name}", f"✓{name}")
        return [_fitting(width, *(Content.styled(each, GOOD) for each in given))], False

    def _pace(self, pace: Pace, sheet: OrderSheet, width: int, height: int) -> Face:
        choice, name = sheet.paces.get(pace), pace.title()
        if not choice or (pace == "shortcut" and sheet.view.stretch.terrain.shortcut is None):
            return [], False
        star = (" ★", KEY) if pace == self._advised else ""
        keyed = Content.assemble((f"{PACES[pace]} ", KEY), name, star)
        if not choice.odds:
            why = "no surging" if pace == "shortcut" else choice.closed or ""
            why = why if len(why) <= width else "too tired" if "exhausted" in why else "cannot"
            return [Content.styled(name, QUIET), Content.styled(why, QUIET)], False
        gain, lose = percent(choice.odds.forward), percent(choice.odds.back)
        narrowest = min(
            each.size.width for each in self.query_children(OrderButton) if each.display
        )
        up, down = next(words for least, words in ODDS_WORDS.items() if narrowest >= least)
        odds = Content.assemble((up + gain, f"not bold {GOOD}"), (down + lose, RISK))
        if sheet.view.race.latest.standings[sheet.number - 1].zone == FRONT:
            ways = ("in front,", f" lose {lose}"), ("", f"lose {lose}"), ("", f"▼{lose}")
            odds = _fitting(width, *(Content.assemble((a, QUIET), (b, RISK)) for a, b in ways))
        prices = [Content.styled(each, QUIET) for each in _prices(sheet, pace)]
        if height > 2:
            return [keyed, _fitting(width, *prices), odds], pace == sheet.cursor
        tight = Content.assemble((PACES[pace] + ("★" if star else " "), KEY), name)
        heads = [head + " " + price for head in (keyed, tight) for price in prices[1:]]
        return [_fitting(width, *heads, keyed, tight), odds], pace == sheet.cursor

    def _surge(self, sheet: OrderSheet, width: int, height: int) -> Face:
        if not (costs := sheet.surges):
            return [Content.styled("No surge left" if sheet.surge else "No surging", QUIET)], False
        on = sheet.order.surge
        key, price = Content.styled("u ", KEY), f"{costs[0]} spirit" if costs[0] else "free"
        switch = Content.styled("● Surge", GOOD) if on else Content("○ Surge")
        terms = [f" +{sheet.surge} for {price}", f" +{sheet.surge}, {price}", f" {price}"]
        terms[:0] = (f" +{sheet.surge}, {price}, then {each}" for each in costs[1:2] if costs[0])
        labels = [key + switch + Content.styled(each, QUIET) for each in terms]
        least = key + switch[2:] + Content.styled(f" {price}", QUIET)
        lines = [_fitting(width, *labels, key + switch + f" +{sheet.surge}" if on else least)]
        return lines + [Content.styled(f"{len(costs)} left", QUIET)] * (height > 1), on

    def _trick(self, sheet: OrderSheet, width: int, height: int) -> Face:
        key, order, moves = Content.styled("x ", KEY), sheet.order, sheet.rules.racing.moves
        if order.move:
            name, target = moves[order.move].name, sheet.target(order.target)
            chosen = [Content.styled(words.strip(), GOOD) for words in (f"{name} {target}", name)]
            return [_fitting(width, *(key + each for each in chosen))], True
        if not sheet.view.moves(sheet.number):
            return [Content.styled("No trick in reach", QUIET)], False
        fair = {
            each.move: each.left for each in sheet.view.moves(sheet.number) if each.disqualifies < 1
        }
        names = [
            counted(left, moves[key].name.lower()) if left and left > 1 else moves[key].name.lower()
            for key, left in sorted(fair.items(), key=lambda each: not each[1])
        ]
        while len(names) > 1 and cell_len(", ".join(names)) > width:
            names.pop()
        below = Content.styled(", ".join(names) or "only foul ones", QUIET)
        return [key + "Tricks…", *[below] * (height > 1)], False


def _prices(sheet: OrderSheet, pace: Pace) -> list[str]:
    """For a line of its own, and then ever more briefly."""
    tires, terrain = sheet.view.tiring(sheet.number, pace), sheet.view.stretch.terrain
    if pace == "sprint" and tires:
        return [f"extra die, tires by {tires}", f"tires by {tires}", "tires"]
    if pace == "sprint":
        return ["extra die, no tiring", "no tiring", "free"]
    if pace == "shortcut":
        return ["all or nothing", "a gamble"]
    if pace == "ease" and tires:
        return [
            f"rests by {-tires}" + ", but slower" * (not terrain.breather),
            f"rests by {-tires}",
            "rests",
            "rest",
        ]
    if pace == "ease" and terrain.jump_care:
        return ["slower, safer jump", "safer jump", "safer", "safe"]
    if pace == "ease" and terrain.breather:
        return ["not tired: same as Hold", "same as Hold", "as Hold"]
    if pace == "ease":
        return ["not tired: only slower", "only slower", "slower", "slow"]
    return ["saves its breath", "steady"]
