"""The timeline: every branch by week, with the actions that make, switch and name them."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.history import Branch, Branches
from horsegame.ui import places
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.screens.timeline.compare import CompareScreen
from horsegame.ui.screens.timeline.graph import BranchSpan, GraphRow, graph_rows, spans_of
from horsegame.ui.text_style import DIM, NIGHT, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText
from horsegame.ui.widgets.diary import headline
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.table import Column, Item, Table, figures

WEEKS_A_PAGE, WIDEST_GRAPH = 30, 25
NOT_FOR_IRONMAN = "choose", "moments", "switch", "compare", "archive", "archived"


class TimelineScreen(TabPage):
    SECTION = "timeline"
    BINDINGS = [
        Binding("enter,b", "choose", "branch", key_display="enter"),
        Binding("m", "moments", "mid-week", show=False),
        Binding("s", "switch", "switch", show=False),
        Binding("c", "compare", "compare", show=False),
        Binding("n", "rename", "name"),
        Binding("a", "archive", "archive"),
        Binding("v", "archived", "archived"),
        Binding("left_square_bracket,left", "page(-1)", "earlier", show=False),
        Binding("right_square_bracket,right", "page(1)", "later", show=False),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._branches, self._preview = Branches(campaign), self.view
        columns = Column(), *figures("Week", "Money", "Score"), Column("Headline", words=True)
        self.table = Table(*columns).add_class("fills")
        self._spans: list[BranchSpan] = []
        self._archived = False
        self._page = (max(1, self.view.turn) - 1) // WEEKS_A_PAGE

    def body(self) -> ComposeResult:
        yield Picture(lambda w, h: paint_stable(w, h, self._preview), id="yard")
        yield self.table

    def buttons(self) -> ComposeResult:
        yield ActionButton("◀", "page(-1)")
        yield ActionButton("▶", "page(1)")
        yield ActionButton("Switch…", "switch")
        yield ActionButton("Compare…", "compare")
        yield ActionButton("Mid-week…", "moments")
        yield ActionButton(lambda: f"Branch at week {self.selected.week.turn}", "choose", True)

    @property
    def selected(self) -> GraphRow:
        row: GraphRow = self.table.value
        return row

    @property
    def _pages(self) -> int:
        return max((span.last - 1 for span in self._spans), default=0) // WEEKS_A_PAGE + 1

    def update(self) -> None:
        playing = self.campaign.branch_name
        shown = [b for b in self._branches.all() if self._lists(b)]
        self._spans = spans_of(self._branches, shown)
        self._page = max(0, min(self._page, self._pages - 1))
        first = self._page * WEEKS_A_PAGE + 1
        rows = graph_rows(self._spans, first, first + WEEKS_A_PAGE - 1)
        was = playing, self.view.turn
        if self.table.items:
            was = self.selected.span.branch.name, self.selected.week.turn
        places = [(row.span.branch.name, row.week.turn) for row in rows]
        self.table.fill(
            [self._item(row) for row in rows], places.index(was) if was in places else 0
        )
        self.on_data_table_row_highlighted()

    def _lists(self, branch: Branch) -> bool:
        return self._archived or not branch.archived or branch.name == self.campaign.branch_name

    def _item(self, row: GraphRow) -> Item:
        span, week = row.span, row.week
        story = headline(week, self.view)
        if week.turn == span.last:
            playing = span.branch.name == self.campaign.branch_name
            mark = "▶ " if playing else "archived: " * span.branch.archived
            story = Text.assemble(
                (f" {mark}{span.branch.name} ", f"bold {NIGHT} on {span.ink}"), " ", story
            )
        return Item(
            [
                row.graph[:WIDEST_GRAPH],
                str(week.turn),
                coins(week.balance),
                f"{week.score:,}",
                story,
            ],
            row,
        )

    def on_data_table_row_highlighted(self) -> None:
        self._preview = self.selected.span.history.view_at(self.selected.week.row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "page":
            return self._page + (1 if parameters == (1,) else -1) in range(self._pages)
        if action in (*NOT_FOR_IRONMAN, "rename"):
            barred = self.campaign.ironman and action in NOT_FOR_IRONMAN
            return bool(self.table.items) and not barred
        return super().check_action(action, parameters)

    def note(self, width: int) -> Text:
        return Text("Ironman has one future, and this is it." * self.campaign.ironman, DIM)

    def action_page(self, by: int) -> None:
        self._page += by
        self.show()

    def action_archived(self) -> None:
        self._archived = not self._archived
        self.show()

    def action_choose(self) -> None:
        self._branch_from(self.selected.week.row, f"the start of week {self.selected.week.turn}")

    def action_moments(self) -> None:
        self._branches.check_can_branch()
        turn = self.selected.week.turn
        moments = self.selected.span.history.moments(turn)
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
        name = self._branches.spare_name(f"what if {self.selected.week.turn}")
        self.app.push_screen(AskText(f"Name a new branch from {where}", name, branch))

    def _play(self, branch: str) -> None:
        self.campaign.switch(branch)
        self.go(places.Play(self.campaign))

    def _ask_which(
        self, title: str, others: list[BranchSpan], then: Callable[[BranchSpan], object]
    ) -> None:
        if not others:
            raise Refusal("one-branch", "There is no other branch yet.")
        # The one under the cursor comes first.
        others.sort(key=lambda span: span is not self.selected.span)
        answers = (
            Answer(Text(each.branch.name, each.ink), partial(then, each), f"week {each.last}")
            for each in others
        )
        self.app.push_screen(Ask(title, "", *answers))

    def action_switch(self) -> None:
        others = [span for span in self._spans if span.branch.name != self.campaign.branch_name]
        self._ask_which("Switch to", others, lambda span: self._play(span.branch.name))

    def action_compare(self) -> None:
        playing = next(
            (each for each in self._spans if each.branch.name == self.campaign.branch_name),
            self._spans[0],
        )
        self._ask_which(
            f"Compare {playing.branch.name} with",
            [span for span in self._spans if span is not playing],
            lambda span: self.app.push_screen(CompareScreen(self.campaign, playing, span)),
        )

    def action_rename(self) -> None:
        name = self.selected.span.branch.name
        rename = partial(self._branches.rename, name)
        self.app.push_screen(AskText(f"Rename the branch {name}", name, rename))

    def action_archive(self) -> None:
        branch = self.selected.span.branch
        self._branches.archive(branch.name, not branch.archived)
        self.show()
