"""The orders as buttons, each with its odds and its price."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from horsegame.engine.model.race import FRONT, Pace
from horsegame.engine.model.words import counted
from horsegame.engine.views.racing import PaceChoice
from horsegame.ui.screens.race.orders import OrderSheet
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, percent
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.tracking import tracked

PACES: dict[Pace, str] = {"hold": "h", "sprint": "s", "shortcut": "c", "ease": "e"}
QUIET = f"not bold {DIM}"
KEY = f"bold {GOLD}"
RISK = f"not bold {BAD}"
ODDS_WORDS = {23: ("▲ gain ", "  ▼ lose "), 17: ("gain ", " lose "), 0: ("▲", " ▼")}
"""The words before the odds, by the least width that they need. Every order uses the same."""
Face = tuple[list[Content], bool]
"""A button's lines, and whether it is lit. With no lines, it is hidden."""


class OrderButton(ActionButton):
    """A button whose label has several lines, and is written for the room that it has."""

    def __init__(self, write: Callable[[int, int], Face], action: str) -> None:
        super().__init__("", action)
        self._write = write

    def on_resize(self) -> None:
        self._follow_the_page()

    def redraw(self) -> None:
        lines, lit = self._write(self.size.width, self.size.height)
        self.display = bool(lines)
        label = Content("\n").join(lines)
        if not label.is_same(Content.from_text(self.label)):
            self.set_reactive(ActionButton.label, label)
            self.refresh()
        self.set_class(lit, "-lit")


def _fitting(room: int, *choices: Content) -> Content:
    """The first choice that fits, or else the last."""
    return next((each for each in choices if each.cell_length <= room), choices[-1])


class OrderBar(Horizontal):
    """The row of orders. Between sheets it is hidden, and keeps the last one's labels."""

    _sheet = tracked[OrderSheet | None](always_update=True)  # It changes in place.
    _advised = tracked[Pace | None]()

    def __init__(self, entrants: int, surges: bool) -> None:
        super().__init__(id="orders")
        if entrants > 1:
            self.add_class("-pair")
        elif not surges:
            self.add_class("-plain")
        self._entrants = entrants
        self._surges = surges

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
        self._sheet = sheet
        self._advised = advised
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
        name = sheet.cast.name(number)
        in_hand = number == sheet.number
        if number not in sheet.orders:
            return [Content.styled(name, f"{QUIET} strike")], False
        if number in sheet.waiting:
            return [Content.styled(name, KEY if in_hand else QUIET)], in_hand
        given = (f"{name}: {sheet.orders[number].pace}", f"✓ {name}", f"✓{name}")
        return [_fitting(width, *(Content.styled(each, GOOD) for each in given))], False

    def _pace(self, pace: Pace, sheet: OrderSheet, width: int, height: int) -> Face:
        choice = sheet.paces.get(pace)
        if not choice or (pace == "shortcut" and sheet.view.stretch.terrain.shortcut is None):
            return [], False
        name = pace.title()
        if not choice.odds:
            why = _why_closed(choice, width)
            return [Content.styled(name, QUIET), Content.styled(why, QUIET)], False
        advised = pace == self._advised
        keyed = Content.assemble((f"{PACES[pace]} ", KEY), name)
        if advised:
            keyed += Content.styled(" ★", KEY)
        odds = self._odds(sheet, percent(choice.odds.forward), percent(choice.odds.back), width)
        prices = [Content.styled(each, QUIET) for each in _prices(sheet, pace)]
        lit = pace == sheet.cursor
        if height > 2:
            return [keyed, _fitting(width, *prices), odds], lit
        tight = Content.assemble((PACES[pace] + ("★" if advised else " "), KEY), name)
        heads = [head + " " + price for head in (keyed, tight) for price in prices[1:]]
        return [_fitting(width, *heads, keyed, tight), odds], lit

    def _odds(self, sheet: OrderSheet, gain: str, lose: str, width: int) -> Content:
        """The chances to gain and to lose a zone. In the front zone there is none to gain."""
        if sheet.view.race.latest.standings[sheet.number - 1].zone == FRONT:
            return _fitting(
                width,
                Content.assemble(("front zone,", QUIET), (f" lose {lose}", RISK)),
                Content.styled(f"▼ lose {lose}", RISK),
                Content.styled(f"▼{lose}", RISK),
            )
        shown = (button for button in self.query_children(OrderButton) if button.display)
        narrowest = min(button.size.width for button in shown)
        up, down = next(words for least, words in ODDS_WORDS.items() if narrowest >= least)
        return Content.assemble((up + gain, f"not bold {GOOD}"), (down + lose, RISK))

    def _surge(self, sheet: OrderSheet, width: int, height: int) -> Face:
        if not (costs := sheet.surges):
            return [Content.styled("No surge left" if sheet.surge else "No surging", QUIET)], False
        on = sheet.order.surge
        key = Content.styled("u ", KEY)
        price = f"{costs[0]} spirit" if costs[0] else "free"
        switch = Content.styled("● Surge", GOOD) if on else Content("○ Surge")
        terms = [f" +{sheet.surge} for {price}", f" +{sheet.surge}, {price}", f" {price}"]
        if costs[0] and len(costs) > 1:
            terms.insert(0, f" +{sheet.surge}, {price}, then {costs[1]}")
        labels = [key + switch + Content.styled(each, QUIET) for each in terms]
        if on:
            labels.append(key + switch + f" +{sheet.surge}")
        else:
            labels.append(key + "Surge" + Content.styled(f" {price}", QUIET))
        lines = [_fitting(width, *labels)]
        if height > 1:
            lines.append(Content.styled(f"{len(costs)} left", QUIET))
        return lines, on

    def _trick(self, sheet: OrderSheet, width: int, height: int) -> Face:
        key = Content.styled("x ", KEY)
        if move := sheet.order.move:
            name = sheet.rules.racing.moves[move].name
            aimed = f"{name} {sheet.target(sheet.order.target)}".strip()
            labels = (key + Content.styled(words, GOOD) for words in (aimed, name))
            return [_fitting(width, *labels)], True
        if not sheet.view.moves(sheet.number):
            return [Content.styled("No trick in reach", QUIET)], False
        lines = [key + "Tricks…"]
        if height > 1:
            lines.append(Content.styled(_fair_tricks(sheet, width) or "only foul ones", QUIET))
        return lines, False


def _why_closed(choice: PaceChoice, width: int) -> str:
    """Why an order cannot be given, in words that fit."""
    why = "no surging" if choice.pace == "shortcut" else choice.closed or ""
    if len(why) <= width:
        return why
    return "too tired" if "exhausted" in why else "cannot"


def _fair_tricks(sheet: OrderSheet, width: int) -> str:
    """As many as fit of the tricks that may escape the stewards, those that run out first."""
    choices = sheet.view.moves(sheet.number)
    fair = {each.move: each.left for each in choices if each.disqualifies < 1}
    names = []
    for move in sorted(fair, key=lambda move: not fair[move]):
        name = sheet.rules.racing.moves[move].name.lower()
        left = fair[move]
        names.append(counted(left, name) if left and left > 1 else name)
    while len(names) > 1 and cell_len(", ".join(names)) > width:
        names.pop()
    return ", ".join(names)


def _prices(sheet: OrderSheet, pace: Pace) -> list[str]:
    """Ways to say what an order costs: one for a line of its own, and then ever briefer ones."""
    tires = sheet.view.tiring(sheet.number, pace)
    terrain = sheet.view.stretch.terrain
    if pace == "sprint" and tires:
        return [f"extra die, tires by {tires}", f"tires by {tires}", "tires"]
    if pace == "sprint":
        return ["extra die, no tiring", "no tiring", "free"]
    if pace == "shortcut":
        return ["all or nothing", "a gamble"]
    if pace == "ease" and tires:
        rests = f"rests by {-tires}"
        return [rests if terrain.breather else f"{rests}, but slower", rests, "rests", "rest"]
    if pace == "ease" and terrain.jump_care:
        return ["slower, safer jump", "safer jump", "safer", "safe"]
    if pace == "ease" and terrain.breather:
        return ["not tired: same as Hold", "same as Hold", "as Hold"]
    if pace == "ease":
        return ["not tired: only slower", "only slower", "slower", "slow"]
    return ["saves its breath", "steady"]
