"""A card being learnt, staged: the old card leaves the deck, and the new one goes in."""

from attrs import evolve, frozen
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import Click, Key
from textual.geometry import Offset

from horsegame.engine.race.cards.field import Card
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.host import Host
from horsegame.ui.text_style import BAD, GOOD, stacked
from horsegame.ui.widgets import baize
from horsegame.ui.widgets.baize import Baize, share_of
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.card_frame import Frame
from horsegame.ui.widgets.card_offer import inside_of, offered
from horsegame.ui.widgets.decks import in_order
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

FRAME = 1 / 20
LEAVES = 0.25, 0.85
ARRIVES = 0.95, 1.55
ENDS = 2.8
"""In seconds: when the old card is in the air, when the new one is, and when the scene closes."""
CARD_ROWS = 6
TABLE_ROWS = 6


@frozen
class Swap:
    """One card of a horse's deck, replaced by another."""

    horse: Mount
    """As it was."""
    old: Card
    new: Card

    @property
    def title(self) -> str:
        return f"{self.horse.nickname} learns {self.new.name or 'a card'}"


def card_learnt(before: View, after: View, host: Host) -> "CardLearnt | None":
    """Return the scene for a card that has changed between two views, if there is one to show."""
    if not host.motion:
        return None
    decks = {mount.id: mount.deck for mount in after.horses}
    for horse in before.horses:
        for old, new in zip(horse.deck, decks.get(horse.id, ()), strict=False):
            if (old.number, old.suit, old.move) != (new.number, new.suit, new.move):
                return CardLearnt(Swap(horse, old, new), before.season)
    return None


class CardLearnt(Dialog):
    ABOUT = Help(
        title="a card being learnt",
        topic="Learning cards",
        text="The card is already learnt. Any key or click carries on.",
    )
    BINDINGS = [Binding("enter,escape", "back", "carry on", key_display="any key")]

    _clock = tracked(0.0)

    def __init__(self, swap: Swap, season: str) -> None:
        super().__init__()
        self._swap = swap
        self._season = season

    def body(self) -> ComposeResult:
        yield self.heading(self._swap.title)
        with Horizontal(id="swap"):
            yield TextView(self._write_old)
            yield Picture(self._paint)
            yield TextView(self._write_new)
        yield TextView(self._write_deck)

    def buttons(self) -> ComposeResult:
        yield ActionButton("Carry on ▶", "back", main=True)

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def _frame(self) -> None:
        if self.is_active:
            self._clock += FRAME * self.host.settings.speed
            if self._clock >= ENDS:
                self.action_back()

    def on_key(self, key: Key) -> None:
        key.stop()
        self.action_back()

    async def on_click(self, click: Click) -> None:
        self.action_back()

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._swap.horse], season=self._season)
        canvas.hotspots.clear()
        return canvas

    def _large(self, frame: Frame, width: int) -> Text:
        assert frame.card
        line_art = self.host.appearance.line_art
        lines = inside_of(offered(frame.card, frame.foot), width, line_art)
        lines += [Text()] * (CARD_ROWS - len(lines))
        return stacked(*evolve(frame, pictured=not line_art).around(lines, width))

    def _write_old(self, width: int) -> Text:
        swap = self._swap
        foot = Text("✗ forgotten", BAD)
        is_out = share_of(self._clock, *LEAVES) == 1
        return self._large(Frame(swap.old, foot=foot, dimmed=is_out), width)

    def _write_new(self, width: int) -> Text:
        swap = self._swap
        foot = Text("✓ learnt", GOOD)
        is_in = share_of(self._clock, *ARRIVES) == 1
        return self._large(Frame(swap.new, foot=foot, lit=is_in), width)

    def _write_deck(self, width: int) -> Text:
        swap = self._swap
        deck = in_order(swap.horse.deck)
        table = Baize(width, TABLE_ROWS, len(deck))
        top = TABLE_ROWS - baize.HEIGHT
        for number, card in enumerate(deck):
            if card is not swap.old:
                table.lay(card, table.place(number, top))
        gap = table.place(deck.index(swap.old), top)
        table.mark_a_gap(gap)
        under_old = Offset(width // 6 - baize.WIDTH // 2, -baize.HEIGHT)
        under_new = Offset(width - under_old.x - baize.WIDTH, -baize.HEIGHT)
        table.fly(swap.old, gap, under_old, share_of(self._clock, *LEAVES))
        table.fly(swap.new, under_new, gap, share_of(self._clock, *ARRIVES))
        return table.text
