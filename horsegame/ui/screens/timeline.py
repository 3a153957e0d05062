"""The timeline: every future that this campaign has tried."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.history import Branches
from horsegame.ui import ink
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.screens.compare import CompareScreen
from horsegame.ui.screens.graph import Limb, Node, limbs_of, nodes_of
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture

WEEKS_A_PAGE = 30
FIGURES = (
    Column("Wk", 4, right=True),
    Column("Money", 8, right=True),
    Column("Score", 5, right=True),
)


class TimelineScreen(CampaignPage):
    HEADING = "The timeline"
    BINDINGS = [
        Binding("enter,b", "choose", "branch here"),
        Binding("m", "moments", "mid-week"),
        Binding("s", "switch", "switch"),
        Binding("c", "compare", "compare"),
        Binding("n", "rename", "name"),
        Binding("a", "archive", "archive"),
        Binding("v", "archived", "show archived"),
        Binding("left_square_bracket,left", "page(-1)", "earlier"),
        Binding("right_square_bracket,right", "page(1)", "later"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._branches, self._then = Branches(campaign), self.view
        self.menu = Menu().add_class("fills")
        self._limbs: list[Limb] = []
        self._archived = False
        self._page = (max(1, self.view.turn) - 1) // WEEKS_A_PAGE

    def compose(self) -> ComposeResult:
        yield self.status_bar()
        yield Picture(lambda w, h: paint_stable(w, h, self._then), id="yard")
        yield self.menu
        yield self.key_bar()

    @property
    def node(self) -> Node:
        node: Node = self.menu.value
        return node

    @property
    def _pages(self) -> int:
        return max((limb.last - 1 for limb in self._limbs), default=0) // WEEKS_A_PAGE + 1

    def update(self) -> None:
        playing = self.campaign.branch_name
        shown = [
            b for b in self._branches.all() if self._archived or not b.archived or b.name == playing
        ]
        self._limbs = limbs_of(self._branches, shown)
        self._page = max(0, min(self._page, self._pages - 1))
        first = self._page * WEEKS_A_PAGE + 1
        nodes = nodes_of(self._limbs, first, first + WEEKS_A_PAGE - 1)
        was = (
            (self.node.limb.branch.name, self.node.week.turn)
            if self.menu.items
            else (playing, self.view.turn)
        )
        places = [(node.limb.branch.name, node.week.turn) for node in nodes]
        self.menu.columns = (Column("", min(25, len(nodes[0].graph))), *FIGURES, Column("Headline"))
        self.menu.fill(
            [self._item(node) for node in nodes], places.index(was) if was in places else 0
        )
        self.action_highlight()

    def _item(self, node: Node) -> Item:
        limb, week = node.limb, node.week
        story = Text(week.headline, ink.TONES[week.tone])
        if week.turn == limb.last:
            mark = (
                "▶ "
                if limb.branch.name == self.campaign.branch_name
                else "archived: " * limb.branch.archived
            )
            story = Text.assemble(
                (f" {mark}{limb.branch.name} ", f"bold {ink.NIGHT} on {limb.ink}"), " ", story
            )
        return Item(
            [node.graph, str(week.turn), ink.coins(week.balance), f"{week.score:,}", story], node
        )

    def action_highlight(self) -> None:
        self._then = self.node.limb.history.view_at(self.node.week.row)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.menu.items) or action == "back"

    def label_for(self, binding: Binding) -> str:
        if self.campaign.ironman and binding.action in (
            "choose",
            "moments",
            "switch",
            "compare",
            "archive",
            "archived",
        ):
            return ""
        return {
            "page(-1)": "earlier" * (self._page > 0),
            "page(1)": "later" * (self._page < self._pages - 1),
            "archive": "restore"
            if self.menu.items and self.node.limb.branch.archived
            else "archive",
            "archived": "hide archived" if self._archived else "show archived",
        }.get(binding.action, binding.description)

    def action_page(self, by: int) -> None:
        self._page += by
        self.show()

    def action_archived(self) -> None:
        self._archived = not self._archived
        self.show()

    def action_choose(self) -> None:
        self._branch_from(self.node.week.row, f"the start of week {self.node.week.turn}")

    def action_moments(self) -> None:
        self._branches.check_can_branch()
        turn = self.node.week.turn
        moments = self.node.limb.history.moments(turn)
        if not moments:
            raise Refusal("no-moments", f"Nothing has been chosen in week {turn} yet.")
        answers = (
            Answer(m.choice, partial(self._branch_from, m.row, f"the middle of week {turn}"))
            for m in moments
        )
        self.app.push_screen(Ask(f"Week {turn}", "Branch from just before which choice?", *answers))

    def _branch_from(self, row: int, where: str) -> None:
        def branch(name: str) -> None:
            self._play(self._branches.add(name, row))

        self._branches.check_can_branch()
        name = self._branches.spare_name(f"what if {self.node.week.turn}")
        self.app.push_screen(AskText(f"Name a new branch from {where}", name, branch))

    def _play(self, branch: str) -> None:
        self.campaign.switch(branch)
        self.game.play(self.campaign)

    def _ask_which(self, title: str, others: list[Limb], then: Callable[[Limb], object]) -> None:
        if not others:
            raise Refusal("one-branch", "There is no other branch yet.")
        # The one under the cursor comes first.
        others.sort(key=lambda limb: limb is not self.node.limb)
        answers = (
            Answer(Text(each.branch.name, each.ink), partial(then, each), f"week {each.last}")
            for each in others
        )
        self.app.push_screen(Ask(title, "", *answers))

    def action_switch(self) -> None:
        others = [limb for limb in self._limbs if limb.branch.name != self.campaign.branch_name]
        self._ask_which("Switch to", others, lambda limb: self._play(limb.branch.name))

    def action_compare(self) -> None:
        playing = next(
            (each for each in self._limbs if each.branch.name == self.campaign.branch_name),
            self._limbs[0],
        )
        self._ask_which(
            f"Compare {playing.branch.name} with",
            [limb for limb in self._limbs if limb is not playing],
            lambda limb: self.app.push_screen(CompareScreen(self.campaign, playing, limb)),
        )

    def action_rename(self) -> None:
        name = self.node.limb.branch.name
        rename = partial(self._branches.rename, name)
        self.app.push_screen(AskText(f"Rename the branch {name}", name, rename))

    def action_archive(self) -> None:
        branch = self.node.limb.branch
        self._branches.archive(branch.name, not branch.archived)
        self.show()
