"""Every mount on one page, for stables too big to see at a glance."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import paint_paddock
from horsegame.ui.screens.stable.job_card import busy, job_name
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.mount_card import STAT_COLUMNS, condition, stat_cells
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture

SORT_KEYS: dict[str, Callable[[Mount], int]] = {
    "stall": lambda mount: 0,
    "talent": lambda mount: -max(mount[each] for each in ATTRIBUTES),
    "speed": lambda mount: -(mount.legs.movement if mount.legs else 0),
    "spirit": lambda mount: mount.spirit,
    "evolution": lambda mount: mount.evolves,
    "age": lambda mount: -mount.age,
}


class RosterScreen(CampaignPage):
    """Sort the stable, and go straight to one mount's stall."""

    HEADING = "The roster"
    BINDINGS = [
        Binding("enter", "choose", "go to its stall"),
        Binding("s", "sort", "sort"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign, plan: Plan, go_to: Callable[[int], None]) -> None:
        super().__init__(campaign)
        self._plan, self._go_to, self._sorts = plan, go_to, list(SORT_KEYS)
        self.menu = Menu(
            Column("", 2, right=True),
            Column("Mount"),
            *STAT_COLUMNS,
            Column("Age", 3, right=True),
            Column("Quirks", needs=100),
            Column("This week", 19),
        )

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.menu

    def _paint(self, width: int, height: int) -> Canvas:
        mounts = [self.view.horses[item.value] for item in self.menu.items]
        return paint_paddock(width, height, mounts, self.menu.cursor)

    def update(self) -> None:
        order = SORT_KEYS[self._sorts[0]]
        ranked = sorted(enumerate(self.view.horses), key=lambda stall: order(stall[1]))
        self.menu.fill([self._item(n, mount) for n, mount in ranked])

    def _item(self, n: int, mount: Mount) -> Item:
        view, job = self.view, self._plan.get(mount.id)
        quirks = Text(", ".join(view.rules.quirks[name].name for name in mount.quirks), DIM)
        doing = Text(job_name(job, view)) if job else condition(mount, view.turn)
        if taken := busy(mount, view):
            doing = Text(taken, DIM)
        age = str(mount.age) if view.rules.ageing else ""
        return Item([str(n + 1), mount.name, *stat_cells(mount), age, quirks, doing], n)

    def label_for(self, binding: Binding) -> str:
        return f"sort by {self._sorts[1]}" if binding.action == "sort" else binding.description

    def action_sort(self) -> None:
        self._sorts, self.menu.cursor = self._sorts[1:] + self._sorts[:1], 0
        self.show()

    def action_stall(self, n: int) -> None:
        self.menu.point_at(n)
        self.redraw()

    def action_choose(self) -> None:
        if self.menu.items:
            self._go_to(self.menu.value)
        self.action_back()
