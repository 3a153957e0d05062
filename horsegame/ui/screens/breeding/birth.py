"""A birth: the pen, a wait, the dealing of any deck, and then the foal."""

from collections import defaultdict
from itertools import zip_longest
from typing import Literal

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Click, Key

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.race.cards.field import Card
from horsegame.engine.stable.lines import newly_named
from horsegame.engine.views.foals import Forecast
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_pen
from horsegame.ui.guidance import Help
from horsegame.ui.screens.breeding.foal_deal import FoalDeal
from horsegame.ui.screens.breeding.pairs import Pair, mean
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, fitted, heading, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.deck_picker import card_cell
from horsegame.ui.widgets.decks import in_order, origin_of
from horsegame.ui.widgets.mount_card import card_rows, kind_of, one_line
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

FRAME = 1 / 20
FRAMES_A_TICK = 5
"""The pen's picture moves more slowly than the cards do."""
WAIT = 1.25
"""The seconds that pass before the foal appears."""
NOTABLY = 1.5
"""How far over its forecast an attribute must be, to be remarked on."""


class BirthScreen(CampaignPage):
    ABOUT = Help(
        title="a birth",
        topic="Breeding",
        text="The foal is yours. It eats from now on, and works once it is grown.",
    )
    BINDINGS = [
        Binding("enter,escape,space", "choose", "carry on"),
        Binding("h", "horse", show=False),
    ]

    _clock = tracked(0.0)
    _tick = tracked(0)
    _stage = tracked[Literal["waiting", "dealing", "over"]]("waiting")

    def __init__(self, campaign: Campaign, pair: Pair, forecast: Forecast) -> None:
        super().__init__(campaign)
        self._pair = pair
        self._forecast = forecast
        self._foal = self.view.horses[-1]
        self._deal = FoalDeal(self._foal, pair.parents)

    @property
    def heading(self) -> str:
        return "In the breeding pen"

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield TextView(self._write, id="newborn")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Its own page", "horse")
        yield ActionButton("Carry on ▶", "choose", main=True)

    def on_mount(self) -> None:
        if not self.start_animation(FRAME, self._frame):
            self._stage = "over"

    def _frame(self) -> None:
        if not self.is_active:
            return
        self._clock += FRAME * self.host.settings.speed
        self._tick = int(self._clock / FRAME / FRAMES_A_TICK)
        if self._stage == "waiting" and self._clock >= WAIT:
            self._stage = "dealing" if self._foal.cards else "over"
        elif self._stage == "dealing" and self._clock >= WAIT + self._deal.seconds:
            self._stage = "over"

    def on_key(self, key: Key) -> None:
        if self._stage != "over":
            key.stop()
            self._stage = "over"

    async def on_click(self, click: Click) -> None:
        self._stage = "over"

    def _paint(self, width: int, height: int) -> Canvas:
        foal = None if self._stage == "waiting" else self._foal
        canvas = paint_pen(width, height, self._pair.parents, foal, self.view.season, self._tick)
        canvas.hotspots.clear()
        return canvas

    def _write(self, width: int) -> Text:
        foal = self._foal
        view = self.view
        if self._stage == "dealing":
            return self._deal.at(self._clock - WAIT, width)
        if self._stage == "waiting":
            return Text("The head lad has been told to boil water. Nobody knows why.", DIM)
        lucky = [a for a in ATTRIBUTES if foal[a] >= mean(self._forecast.stats[a]) + NOTABLY]
        hopes = f" More {lucky[0].title()} than anyone hoped." if lucky else ""
        title = Text.assemble(
            (f"Meet the foal: {foal.name}", TITLE), f", a {kind_of(foal)}.", (hopes, GOOD)
        )
        if foal.cards:
            rows = [one_line(foal), *self._christenings(), *self._deck_by_parent(width)]
        else:
            edges = view.races.edges(foal.id)
            rows = card_rows(evolve(foal, quirks=()), width, view.rules, view.turn, edges)[1:-1]
        quirks = (view.rules.quirks[key] for key in foal.quirks)
        return stacked(title, *rows, *(Text(f"◆ {q.name}: {q.about}", GOLD) for q in quirks))

    def _christenings(self) -> list[Text]:
        """Return a line for any moves that have just taken their founders' names."""
        foal = self._foal
        names = [foal.deck[key - 1].name for key in newly_named(foal.cards, self.view.rules)]
        if not names:
            return []
        verb = "is now the line's own move" if len(names) == 1 else "are now the line's own moves"
        return [Text(f"★ {' and '.join(names)} {verb}.", f"bold {GOLD}")]

    def _deck_by_parent(self, width: int) -> list[Text]:
        """Return the foal's cards in a column for each parent, and under them any duds."""
        foal = self._foal
        given: dict[str, list[Card]] = defaultdict(list)
        for card in reversed(in_order(foal.deck)):
            given[foal.cards[card.id - 1].parent].append(card)
        half = width // 2
        columns = []
        for parent in self._pair.parents:
            cells = [card_cell(card, " ") for card in given.pop(parent.name, [])]
            columns.append([heading(f" From {parent.nickname}", half), *cells])
        rows = [
            Text.assemble(fitted(left, half), right)
            for left, right in zip_longest(*columns, fillvalue=Text())
        ]
        for dud in given[""]:
            origin = origin_of(foal.cards[dud.id - 1])
            rows.append(Text.assemble(card_cell(dud, " "), (f": {origin}", BAD)))
        return rows

    def action_choose(self) -> None:
        if self._stage == "over":
            self.go(places.Play(self.campaign))
        else:
            self._stage = "over"

    def action_horse(self) -> None:
        self.go(places.Play(self.campaign))
        self.action_meet(self._foal.id)
