"""Everybody's decks: the cards that are still to come, and the moves that are lasting."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.race.cards.field import Card
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.guidance import Help
from horsegame.ui.screens.race.cards.words import corner_under
from horsegame.ui.screens.race.cast import Cast
from horsegame.ui.text_style import DIM, GOLD, fitted, heading, stacked, wrapped
from horsegame.ui.widgets.decks import CORNER, corner_of
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView

MOVE_COLUMN = 20


class DeckDialog(Dialog):
    ABOUT = Help(
        title="the decks",
        topic="Racing with cards",
        text=(
            "Your next card is any one of those listed. When they run out, the cards that you have "
            "played are shuffled.\n"
            "A rival holds three of those listed for it, and nobody knows which."
        ),
    )
    BINDINGS = [Binding("escape,enter,l", "back", "back")]

    def __init__(self, view: CardRaceView, cast: Cast, first: int) -> None:
        """`first` is the number of the runner to list first."""
        super().__init__()
        self._view = view
        self._cast = cast
        numbers = [n for n, racer in enumerate(view.race.racers, 1) if not racer.pacer]
        self._numbers = sorted(numbers, key=lambda number: number != first)

    def body(self) -> ComposeResult:
        yield self.heading("The cards to come")
        yield VerticalScroll(TextView(self._write), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button("Back to the race", main=True)

    def _write(self, width: int) -> Text:
        return Text("\n\n").join(self._deck_of(number, width) for number in self._numbers)

    def _deck_of(self, number: int, width: int) -> Text:
        view = self._view
        name = self._cast.name(number)
        cards = sorted(view.unseen(number), key=lambda card: card.number)
        corners = (corner_under(card, view.flipped_by) for card in cards)
        where = "has yet to draw" if number in view.riding else "holds three of these"
        rows = [heading(f"{name} {where}", width), Text("  ").join(corners)]
        for card in view.lasting(number):
            rows += _move(Text("in force ", GOLD), card, width)
        for card in {card.move: card for card in cards if card.move}.values():
            rows += _move(fitted(corner_of(card), CORNER), card, width)
        return stacked(*rows)


def _move(lead: Text, card: Card, width: int) -> list[Text]:
    name = Text.assemble(lead, card.name, " ")
    name.pad_right(max(0, MOVE_COLUMN - name.cell_len))
    return wrapped(Text.assemble(name, (card.text, DIM)), width, MOVE_COLUMN)
