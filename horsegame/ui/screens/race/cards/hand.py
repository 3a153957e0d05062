"""The three cards in hand, and the other things that a rider can do, beside them."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.events import Click, Enter, Leave
from textual.message import Message

from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.riding import TOO_EXHAUSTED
from horsegame.engine.stable.decks import strides_in
from horsegame.ui.first_run import Guide
from horsegame.ui.screens.race.cards.faces import Mode
from horsegame.ui.screens.race.cards.sheet import CardSheet
from horsegame.ui.text_style import (
    DIM,
    FAINT,
    GOLD,
    NIGHT,
    PANEL,
    TITLE,
    clickable,
    fitted,
    justified,
    percent,
    stacked,
)
from horsegame.ui.widgets.picture import TextView


class HandCard(TextView):
    """One place in the hand. A tooltip would only repeat its words, and cover the other cards."""

    DEFAULT_CLASSES = "-no-tooltips"

    class Pointed(Message):
        """The mouse has come to it."""

        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    class Left(Message):
        """The mouse has gone from it."""

        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, place: int, write: Callable[[int, int], Text]) -> None:
        """`write` is given the place, and a width."""
        super().__init__(partial(write, place))
        self.place = place

    def on_enter(self, _: Enter) -> None:
        self.post_message(self.Pointed(self.place))

    def on_leave(self, _: Leave) -> None:
        self.post_message(self.Left(self.place))

    async def on_click(self, _: Click) -> None:
        await self.page.act(f"play({self.place})")


def sprint_terms(sheet: CardSheet) -> tuple[str, str]:
    """Say what a sprint adds to the card that is lit, and how tired that leaves the horse.

    With no card lit, the figures cover every card that may be played.
    """
    if why := sheet.why_not("sprint"):
        return "", why if why == TOO_EXHAUSTED else "no sprinting"
    hand = sheet.view.outlooks(sheet.number, "sprint")
    cards = [each for each in hand if each.playable]
    if sheet.cursor is not None and hand[sheet.cursor].playable:
        cards = [hand[sheet.cursor]]
    adds = {amount for each in cards for amount in each.sprint}
    tired = {level for each in cards for level in each.tired}
    return f"+{_span(adds)}", f"then tired {_span(tired)}" if any(tired) else "then fresh"


def _span(figures: set[int]) -> str:
    return f"{min(figures)}-{max(figures)}" if len(figures) > 1 else str(min(figures))


def _dig_terms(sheet: CardSheet, rules: Rules) -> str:
    """Say what digging deep costs, or why it cannot be done."""
    view = sheet.view
    if not view.digs(sheet.number):
        return "none left"
    if sheet.why_not("dig"):
        return "needs spirit"
    return f"costs {strides_in(rules).dig_cost}♥ of {view.spirit(sheet.number)}"


def choices_beside(sheet: CardSheet, rules: Rules, width: int, height: int, guide: Guide) -> Text:
    """Sprinting, digging deep, any shortcut and the decks, each a line or two to click on."""
    view = sheet.view
    number = sheet.number
    choices: list[tuple[Mode, str, str, str, str]] = [
        ("sprint", "s", "Sprint", *sprint_terms(sheet)),
        ("dig", "d", "Dig deep", f"×{view.digs(number)}", _dig_terms(sheet, rules)),
    ]
    if view.stretch.terrain.shortcut is not None:
        choices.append(("shortcut", "c", "Shortcut", percent(view.shortcut_chance(number)), ""))

    rows = []
    for mode, key, name, figure, about in choices:
        if guide.hides_action(f"mode({mode!r})"):
            continue
        is_on = sheet.mode == mode
        heading = Text.assemble("✓" if is_on else " ", (f"{key} ", TITLE), (name, "bold"))
        lines = [justified(heading, Text(f"{figure} "), width)]
        if about:
            lines.append(fitted(Text(f"   {about}", DIM), width))
        for line in lines:
            line.stylize(f"{NIGHT} on {GOLD}" if is_on else f"on {PANEL}")
            if sheet.why_not(mode):
                line.stylize(FAINT)
            rows.append(clickable(line, f"mode({mode!r})"))
    if guide.hides_action("decks"):
        return stacked(*rows)
    decks = Text.assemble((" l ", TITLE), "Decks")
    left = Text(f"{len(view.unseen(number))} left ", DIM)
    rows += [Text(" ")] * (height - len(rows) - 1)
    return stacked(*rows, clickable(justified(decks, left, width), "decks"))
