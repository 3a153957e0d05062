"""Every mount on one page, for stables too big to see at a glance."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, GOLD, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.decks import glance
from horsegame.ui.widgets.mount_card import condition, kind_of, stat_cells, stat_columns
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures


class RosterScreen(TabPage):
    """Sort the stable, and go straight to one mount's stall."""

    SECTION = "roster"
    ABOUT = Help(
        title="the roster",
        topic="Quirks",
        text="Every mount on one page. Sort them, and choose one to go to its stall.",
    )
    BINDINGS = [
        Binding("enter", "choose", "go to its stall"),
        Binding("s", "sort", "sort"),
        Binding("h", "horse", "horse", show=False),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._sorted_by = 0
        self.table = Table(
            Column("Mount"),
            *stat_columns(self.view.rules),
            *figures("Age", "Wins"),
            Column("Quirks", words=True, needs=100),
            Column("Condition", needs=118),
            sortable=True,
        )

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.table
        yield TextView(self._write_mount, id="terms")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Its own page", "horse")
        yield ActionButton("Go to its stall", "choose", main=True)

    def note(self, width: int) -> Text:
        return Text("Click a column's title to sort by it.", DIM)

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [item.value for item in self.table.items]
        return paint_paddock(width, height, mounts, self.table.cursor_row, self.view.season)

    def _write_mount(self, width: int) -> Text:
        if not (mount := self.table.value):
            return Text("No horses.", DIM)
        about = Text.assemble((mount.name, "bold"), (f", {kind_of(mount)}. ", DIM))
        traits = Text(self._quirks(mount), GOLD)
        if self.view.rules.learning:
            traits = Text.assemble(glance(mount.deck), "  ", traits)
        return stacked(about + Text(self._condition(mount).plain), traits or " ")

    def _quirks(self, mount: Mount) -> str:
        return ", ".join(self.view.rules.quirks[key].name for key in mount.quirks)

    def _condition(self, mount: Mount) -> Text:
        text = condition(mount, self.view.turn, self.view.rules)
        is_news = mount.slump or (mount.adult and mount.evolves <= self.view.turn)
        return Text(text.plain, "" if is_news else DIM)

    def update(self) -> None:
        self.table.fill(map(self._item, self.view.horses))

    def _item(self, mount: Mount) -> Item:
        rules = self.view.rules
        age = str(mount.age) if rules.ageing else ""
        cells: list[Text | str] = [mount.nickname, *stat_cells(mount, rules), age, str(mount.wins)]
        return Item([*cells, Text(self._quirks(mount), DIM), self._condition(mount)], mount)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("choose", "horse", "sort"):
            return bool(self.table.items)
        return super().check_action(action, parameters)

    def action_sort(self) -> None:
        self._sorted_by = (self._sorted_by + 1) % (len(stat_columns(self.view.rules)) + 3)
        self.table.sort_by(self._sorted_by)

    def action_stall(self, n: int) -> None:
        self.table.move_cursor(row=n)

    def action_horse(self) -> None:
        self.action_meet(self.table.value.id)

    def action_choose(self) -> None:
        self.plan.wanted = self.table.value.id
        self.action_back()
