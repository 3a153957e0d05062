"""Two branches compared: where they parted, their money and score, and their horses."""

from itertools import zip_longest

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import mix, rgb
from horsegame.ui.art.chart import Series, paint_chart
from horsegame.ui.screens.timeline.graph import LANE_INKS, BranchSpan
from horsegame.ui.text_style import DIM, FAINT, coins, fitted, justified, stacked
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table

WEEKS_CHARTED = 120
"""Of the shorter future, so that both are always on the chart."""


class CompareScreen(CampaignPage):
    BINDINGS = [Binding("escape,enter", "back", "back")]

    def __init__(self, campaign: Campaign, one: BranchSpan, other: BranchSpan) -> None:
        super().__init__(campaign)
        parting, *choices = one.history.first_difference(other.history)
        self._parted = one.history.view_at(parting).turn
        self._sides: list[list[Text]] = []
        self._series: list[Series] = []
        stables = []
        for span, row, colour in zip((one, other), choices, LANE_INKS, strict=False):
            history = span.history
            view = history.view_at(history.head)
            choice = history.choice_at(row).choice if row else "Has not chosen yet"
            now = Text.assemble(
                f"Week {view.turn}: ", coins(view.balance), f", score {view.score.total:,}"
            )
            self._sides.append([Text(f"■ {span.branch.name}", f"bold {colour}"), now, Text(choice)])
            weeks = history.weeks(max(1, min(one.last, other.last) - WEEKS_CHARTED), span.last)
            # The last week is drawn as it now stands, and not as it opened.
            money = [*((w.turn, w.balance) for w in weeks[:-1]), (span.last, view.balance)]
            score = [*((w.turn, w.score) for w in weeks[:-1]), (span.last, view.score.total)]
            self._series += [
                Series(money, rgb(colour)),
                Series(score, mix(rgb(colour), 0xFFFFFF, 0.4), " pts"),
            ]
            stables.append({mount.id: mount for mount in view.horses})
        self.table = Table(
            *(Column(f"Horses in {s.branch.name}", words=True) for s in (one, other))
        )
        self._horses = [
            Item([_horse(s.get(key)) for s in stables]) for key in stables[0] | stables[1]
        ]

    @property
    def heading(self) -> str:
        return "Two futures"

    def update(self) -> None:
        self.table.fill(self._horses)

    def buttons(self) -> ComposeResult:
        yield back_button(main=True)

    def body(self) -> ComposeResult:
        yield TextView(self._write_parting, id="terms")
        yield Picture(lambda width, height: paint_chart(width, height, self._series), id="chart")
        yield self.table

    def _write_parting(self, width: int) -> Text:
        room = width // 2
        left, right = (
            [*side[:2], *side[2].wrap(self.app.console, room - 2)[:3]] for side in self._sides
        )
        rows = [fitted(a, room) + b for a, b in zip_longest(left, right, fillvalue=Text())]
        parted = Text(f"They parted in week {self._parted}, over this choice:", DIM)
        key = justified(Text("solid: money", DIM), Text("dotted: score", DIM), width)
        return stacked(*rows[:2], parted, *rows[2:], key)


def _horse(mount: Mount | None) -> Text:
    if not mount:
        return Text("(not in this future)", FAINT)
    stats = f"{mount.razzledazzle}/{mount.gumption}/{mount.moxie}"
    return Text.assemble(mount.nickname, (f"  {stats}", DIM))
