"""Picking one card of a deck, and picking who is to learn a card and what it is to forget."""

from collections.abc import Callable, Sequence
from math import ceil

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.events import Click

from horsegame.engine.model.horse import OwnCard
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.reckoning import flipped
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.text_style import (
    BAD,
    CURSOR,
    DIM,
    GOLD,
    PANEL,
    TITLE,
    fitted,
    heading,
    justified,
    stacked,
    wrapped,
)
from horsegame.ui.widgets.card_promise import is_upside_down, promise_of
from horsegame.ui.widgets.decks import card_line, corner_of, in_order, name_within
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

ANY_ROOM = 99
COLUMN_COUNTS = 4, 3, 2, 1
LEARNER_KEYS = [
    Binding("down", "forget(1)", "forget", key_display="↑↓", tooltip="choose the card to forget"),
    Binding("up", "forget(-1)", show=False),
    Binding("h", "learner", "for whom", tooltip="choose the horse that learns"),
]
"""The keys of a page that has a `Learner`."""


def deck_grid(
    deck: Sequence[Card], width: int, marked: Sequence[int] = (), mark: Text | str = " "
) -> Text:
    """A deck in as many columns as fit. The cards of these ids are marked, and the first is lit."""
    cards = in_order(deck)
    for count in COLUMN_COUNTS:
        height = ceil(len(cards) / count)
        columns = [cards[top : top + height] for top in range(0, len(cards), height)]
        widths = _widths(columns, ANY_ROOM)
        if sum(widths) > width:
            widths = _widths(columns, 0)  # Founders' names give way before a column does.
        spare = width - sum(widths)
        if spare >= 0:
            break
    if max(widths) <= width // len(columns):
        widths = [width // len(columns)] * len(columns)
    else:
        widths = [each + spare // len(columns) for each in widths]
    rows = [Text() for _ in range(height)]
    for column, room in zip(columns, widths, strict=True):
        for row, card in zip(rows, column, strict=False):
            cell = fitted(card_cell(card, mark if card.id in marked else " ", room), room)
            if card.id in marked[:1]:
                cell.stylize(f"on {CURSOR}")
            cell.apply_meta({"card": card.id})
            row.append(cell)
    return stacked(*rows)


def _widths(columns: Sequence[Sequence[Card]], room: int) -> list[int]:
    """The width of each column, if its cards are written for so much room."""
    return [max(card_cell(card, " ", room).cell_len for card in column) for column in columns]


def card_cell(card: Card, mark: Text | str, room: int = ANY_ROOM) -> Text:
    """A card in a column: a mark, its number and suit, and its move's name or its suit's."""
    corner = fitted(corner_of(card), 3, right=True)
    cell = Text.assemble(mark, corner, "  ")
    if card.move:
        return cell + Text(name_within(card, room - cell.cell_len), GOLD)
    return cell + Text(card.suit.title(), DIM)


def _in_full(card: Card) -> Text:
    """A move and all that it does, or a plain card and its suit."""
    if card.move:
        return card_line(card)
    return Text.assemble(corner_of(card), f" {card.suit.title()}", (", a plain card.", DIM))


def _exchange(plain: Card, move: Card, upside_down: bool) -> Text:
    """Say what a plain card would be given up for. The Match may count both upside down."""
    forgets = Text.assemble(("Forgets ", BAD), "a plain ", corner_of(plain))
    name = Text(move.name, GOLD)
    promise = promise_of(move, upside_down)
    if upside_down:
        there = f". In the Match that is {flipped(plain.number)}, and "
        return Text.assemble(forgets, there, name, f" {promise}.")
    return Text.assemble(forgets, " for ", name, f", which {promise}.")


class DeckPicker(TextView):
    """A mount's deck with one card marked: the head lad's choice, until another is clicked."""

    _picked = tracked[dict[tuple[str, tuple[OwnCard, ...]], int]](dict)
    """The card that was picked in each deck. A deck that has changed starts afresh."""

    def __init__(
        self,
        whose: Callable[[], Mount | None],
        advised: Callable[[Mount], int],
        mark: Text,
        along_with: Callable[[str, int], Sequence[int]] = lambda horse, card: (),
    ) -> None:
        """`along_with` gives the ids of any other cards to mark, from a horse's and a card's."""
        super().__init__(self._write_deck)
        self._whose = whose
        self._advised = advised
        self._mark = mark
        self._along_with = along_with

    def card_of(self, mount: Mount) -> Card:
        """Return the card that is marked in a mount's deck."""
        key = self._picked.get((mount.id, mount.cards)) or self._advised(mount)
        return mount.deck[key - 1]

    def step(self, by: int) -> None:
        if mount := self._whose():
            cards = in_order(mount.deck)
            place = cards.index(self.card_of(mount))
            self._pick(cards[(place + by) % len(cards)].id)

    def on_click(self, click: Click) -> None:
        if key := click.style.meta.get("card"):
            self._pick(key)

    def _pick(self, key: int) -> None:
        if mount := self._whose():
            self._picked = {**self._picked, (mount.id, mount.cards): key}

    def _write_deck(self, width: int) -> Text:
        if not (mount := self._whose()):
            return Text()
        key = self.card_of(mount).id
        return deck_grid(mount.deck, width, [key, *self._along_with(mount.id, key)], self._mark)


class Learner(Vertical):
    """Who would learn a card, its deck, and the card that it would forget."""

    _chosen = tracked("")

    def __init__(
        self, view: Callable[[], View], horse: str, anybody: bool, card: Callable[[], Card | None]
    ) -> None:
        """Start with the horse of this id. With `anybody`, another can be chosen.

        `card` gives the card that would be learnt, if one is lit.
        """
        super().__init__()
        self._card = card
        self._view = view
        self._anybody = anybody
        self._chosen = horse
        self.deck = DeckPicker(lambda: self.horse, self._advised, Text("✗", f"bold {BAD}"))

    @property
    def horses(self) -> Sequence[Mount]:
        """Those that could learn it."""
        return [each for each in self._view().horses if self._anybody or each.id == self._chosen]

    @property
    def horse(self) -> Mount | None:
        """The one that is chosen. There is none only in an empty stable."""
        horses = self.horses
        return next((each for each in horses if each.id == self._chosen), next(iter(horses), None))

    def as_learnt(self, card: Card) -> Card:
        """Return a move's card as the chosen horse would learn it."""
        horse = self.horse
        return self._view().learning.as_learnt(card.move, horse.id) if horse and card.move else card

    def _advised(self, mount: Mount) -> int:
        return self._view().learning.to_forget(mount.id)

    def next_horse(self) -> None:
        if horse := self.horse:
            horses = self.horses
            self._chosen = horses[(horses.index(horse) + 1) % len(horses)].id

    def on_click(self, click: Click) -> None:
        self._chosen = click.style.meta.get("learner", self._chosen)

    def compose(self) -> ComposeResult:
        yield TextView(self._write_heading)
        yield self.deck
        yield TextView(self._write_forgotten, id="forgotten")

    def _write_heading(self, width: int) -> Text:
        if not (horse := self.horse):
            return Text("You have no horse to learn a card.", DIM)
        if len(self.horses) == 1:
            whose = Text(f" {horse.nickname}'s deck")
            return heading(justified(whose, Text("click the card to forget "), width), width)
        names = Text(" For")
        for mount in self.horses:
            name = Text(f"○ {mount.nickname}")
            if mount.id == horse.id:
                name = Text(f"● {mount.nickname}", TITLE)
            name.apply_meta({"learner": mount.id})
            names += Text.assemble("  ", name)
        lines = (fitted(line, width) for line in wrapped(names, width))
        return stacked(*(Text.assemble(line, style=f"on {PANEL}") for line in lines))

    def _write_forgotten(self, width: int) -> Text:
        if not (horse := self.horse):
            return Text()
        old = self.deck.card_of(horse)
        new = self._card()
        if old.move or not new:
            return Text.assemble(("Forgets ", BAD), _in_full(old))
        return _exchange(old, self.as_learnt(new), is_upside_down(self._view()))
