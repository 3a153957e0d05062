"""The end of a run: the score, item by item."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.week import ENDINGS, CarryOn
from horsegame.engine.words import counted
from horsegame.ui import ink
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens.form_book import FormBook
from horsegame.ui.screens.ledger import LedgerScreen
from horsegame.ui.screens.timeline import TimelineScreen
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, Words

BOOKS = {"ledger": LedgerScreen, "timeline": TimelineScreen, "form": FormBook}


class EndingScreen(CampaignPage):
    BINDINGS = [
        Binding("c", "carry_on", "carry on in free play"),
        Binding("t", "read('timeline')", "timeline"),
        Binding("l", "read('ledger')", "ledger"),
        Binding("f", "read('form')", "form"),
        Binding("q", "app.title", "title"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._final = view = self.view
        score, scoring = view.score, view.rules.score
        parts = [
            *((mount.name, "a wonderful horse", mount.points) for mount in view.horses),
            ("Out to pasture", "fondly remembered", score.pasture),
            ("Magnificent stables", f"{counted(len(view.horses), 'stall')} in use", score.stables),
            ("Renown", f"{view.renown} × {scoring.renown_points}", score.renown),
            (
                "Cash" if view.balance >= 0 else "Debt",
                f"{view.balance:,}c ÷ {scoring.cash_divisor}",
                score.cash,
            ),
        ]
        self.menu = Menu(Column("The reckoning"), Column("", 20), Column("Points", 7, right=True))
        self.menu.items = [
            Item([name, Text(why, ink.DIM), f"{points:,}"]) for name, why, points in parts
        ]

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(self._paint, id="paddock")
        yield self.menu
        yield Words(self._write_rank, id="terms")
        yield self.key_bar()

    def _paint(self, width: int, height: int) -> Canvas:
        view = self._final
        canvas = paint_paddock(width, height, view.horses)
        banner = f"  {view.rank.upper()} · {view.score.total:,} points  "
        canvas.centred(width // 2, height // 20, banner, 0x16161C, 0xF5B942)
        return canvas

    def _write_rank(self, width: int) -> Text:
        view = self._final
        ending = Text(
            f"{ENDINGS[view.ending or 'time']}.", ink.DIM if view.ending == "time" else ink.BAD
        )
        total = Text(f"{view.rank}  {view.score.total:,}", ink.TITLE)
        above = [rank for rank in view.rules.score.ranks if rank.points > view.score.total]
        goal = (
            f"{above[0].points - view.score.total:,} more would have made you {above[0].title}."
            if above
            else ""
        )
        return ink.lines(
            ink.spread(ending, total, width), ink.fitted(Text(goal, ink.DIM), width, right=True)
        )

    def label_for(self, binding: Binding) -> str:
        return (
            ""
            if binding.action == "carry_on" and self._final.ending != "time"
            else binding.description
        )

    def action_carry_on(self) -> None:
        self.campaign.do(CarryOn())
        self.game.play(self.campaign)

    def action_read(self, book: str) -> None:
        self.app.push_screen(BOOKS[book](self.campaign))
