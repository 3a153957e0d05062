"""The timeline: one future week by week, with the actions that make, switch and name branches."""

import sys
from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.history import Branches
from horsegame.ui import places
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.guidance import Help
from horsegame.ui.screens.timeline.compare import CompareScreen
from horsegame.ui.screens.timeline.futures import Chapter, Future, Turning, futures_in, story_of
from horsegame.ui.screens.timeline.playing_on import PlayingOn
from horsegame.ui.text_style import CURSOR, DIM, clickable, coins, heading, justified, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.dialogs import Answer, Ask, AskText
from horsegame.ui.widgets.diary import headline
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked

WEEKS_A_PAGE = 30
FUTURES_OFFERED = 10
NOT_FOR_IRONMAN = "choose", "moments", "switch", "compare", "archive", "archived", "next_future"


def _page_of(turn: int) -> int:
    """The page that holds a week, counted from 0."""
    return (max(1, turn) - 1) // WEEKS_A_PAGE


def _turning_item(turning: Turning) -> Item:
    """The row that says what another future did where it left the story."""
    other = turning.future
    fork = turning.fork
    if not fork.theirs:
        what = " stops here"
    elif fork.ours:
        what = f" instead: {fork.theirs}"
    else:
        what = f" goes on: {fork.theirs}"
    story = Text.assemble(other.label, (what, DIM))
    return Item([Text("├─■", other.ink), "", "", "", story], turning)


class TimelineScreen(TabPage):
    SECTION = "timeline"
    ABOUT = Help(
        title="the timeline",
        topic="Second chances",
        text=(
            "One future, a week to a row, and where the others left it. Branch from any week and "
            "play on: nothing is ever overwritten. A bot can play on any future that you have "
            "left. The same choice meets the same dice, so a different future needs a different "
            "choice."
        ),
    )
    BINDINGS = [
        Binding("enter,b", "choose", "branch", key_display="enter", show=False),
        Binding("e", "moments", "mid-week", show=False),
        Binding("s", "switch", "switch", show=False),
        Binding("c", "compare", "compare", show=False),
        Binding("x", "play_on", "let a bot play on", show=False),
        Binding("tab", "next_future", "next", priority=True),
        Binding("n", "rename", "name"),
        Binding("a", "archive", "archive"),
        Binding("v", "archived", "archived"),
        Binding("left_square_bracket,left", "page(-1)", "earlier", show=False),
        Binding("right_square_bracket,right", "page(1)", "later", show=False),
    ]

    _futures = tracked[list[Future]](list, always_update=True)
    _reading = tracked[str]()
    """The name of the future whose story is on show."""
    _archived = tracked(False)
    """Whether archived futures are listed too."""
    _page = tracked(0)
    _pages = tracked(1)
    _preview = tracked[View](after_frame=True)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._branches = Branches(campaign)
        self._preview = self.view
        news = Column("What happened", words=True, wraps=True)
        self.table = Table(Column(), *figures("Week", "Money", "Score"), news).add_class("fills")
        self._list = TextView(self._write_futures, id="futures")
        self._reading = campaign.branch_name
        self._page = _page_of(self.view.turn)

    def body(self) -> ComposeResult:
        picture = Picture(lambda width, height: paint_stable(width, height, self._preview))
        yield Horizontal(picture, self._list, id="yard")
        yield self.table

    def buttons(self) -> ComposeResult:
        yield ActionButton("◀", "page(-1)")
        yield ActionButton("▶", "page(1)")
        yield ActionButton("Switch…", "switch")
        yield ActionButton("Compare…", "compare")
        yield ActionButton("Mid-week…", "moments")
        yield ActionButton("Bot plays on", "play_on")
        yield ActionButton(self._main_label, "choose", True)

    def _main_label(self) -> str:
        row = self.table.value
        return f"Branch at week {row.week.turn}" if isinstance(row, Chapter) else "Read that future"

    def _named(self, name: str) -> Future:
        return next((each for each in self._futures if each.name == name), self._futures[0])

    @property
    def read(self) -> Future:
        """The future whose story is on show."""
        return self._named(self._reading)

    @property
    def _pointed_at(self) -> Future:
        """The future that leaves at the cursor, or else the one being read."""
        row = self.table.value
        return row.future if isinstance(row, Turning) else self.read

    def update(self) -> None:
        playing = self.campaign.branch_name
        self._branches.name_for_their_choices()
        if self._reading == playing:
            self._reading = self.campaign.branch_name
        self._futures = [each for each in futures_in(self._branches) if self._lists(each)]
        self._list.display = len(self._futures) > 1
        self._pages = _page_of(self.read.history.turn) + 1
        self._page = max(0, min(self._page, self._pages - 1))
        first = self._page * WEEKS_A_PAGE + 1
        rows = list(story_of(self.read, self._futures, first, first + WEEKS_A_PAGE - 1))
        weeks = (n for n, row in enumerate(rows) if isinstance(row, Chapter))
        self.table.fill(map(self._item, rows), None if self.table.items else next(weeks, 0))
        self.on_data_table_row_highlighted()

    def _lists(self, future: Future) -> bool:
        playing = future.name == self.campaign.branch_name
        return self._archived or playing or not future.branch.archived

    def _item(self, row: Chapter | Turning) -> Item:
        return _turning_item(row) if isinstance(row, Turning) else self._chapter_item(row)

    def _chapter_item(self, chapter: Chapter) -> Item:
        week = chapter.week
        is_latest = week.turn == self.read.history.turn
        dot = Text("◉" if is_latest else "●", chapter.ink)
        story = headline(week, self.read.view)
        if not story:
            story = Text("Still to play" if is_latest else "A quiet week", DIM)
        return Item([dot, str(week.turn), coins(week.balance), f"{week.score:,}", story], chapter)

    def _write_futures(self, width: int) -> Text:
        """The list of futures: as many as fit, around the one being read."""
        if not self._futures:
            return Text()
        room = max(1, (self._list.size.height - 1) // 2)
        at = self._futures.index(self.read)
        top = max(0, min(at - room // 2, len(self._futures) - room))
        place = f"{at + 1} of {len(self._futures)}" if len(self._futures) > room else ""
        rows = [heading(justified(Text("Futures"), Text(place), width), width)]
        for n, future in enumerate(self._futures[top : top + room], top):
            playing = Text("playing" if future.name == self.campaign.branch_name else "")
            score = Text(f"score {future.view.score.total:,}", DIM)
            for line in (
                justified(Text("▸ " if n == at else "  ") + future.label, playing, width),
                justified(Text(f"  {future.standing}", DIM), score, width),
            ):
                if n == at:
                    line.stylize(f"on {CURSOR}")
                rows.append(clickable(line, f"read({n})"))
        return stacked(*rows)

    def on_data_table_row_highlighted(self) -> None:
        row = self.table.value
        with self.host.showing_refusals():
            if isinstance(row, Chapter):
                self._preview = self.read.history.view_at(row.week.row)
            elif row:
                self._preview = row.future.view

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in (*NOT_FOR_IRONMAN, "rename", "page", "play_on") and not self.table.items:
            return False
        if action in NOT_FOR_IRONMAN and self.campaign.ironman:
            return False
        match action:
            case "page":
                by = 1 if parameters == (1,) else -1
                return self._page + by in range(self._pages)
            case "moments":
                return isinstance(self.table.value, Chapter)
            case "next_future":
                return len(self._futures) > 1
            case "play_on":
                future = self._pointed_at
                return future.name != self.campaign.branch_name and not future.view.over
        return super().check_action(action, parameters)

    def note(self, width: int) -> Text:
        if self.campaign.ironman:
            return Text("Ironman has one future, and this is it.", DIM)
        return Text()

    def action_page(self, by: int) -> None:
        self._page += by

    def action_archived(self) -> None:
        self._archived = not self._archived

    def _open(self, name: str) -> None:
        """Read a future, from its latest week."""
        self._reading = name
        self._page = sys.maxsize  # Which `update` brings back to the last page.
        self.table.fill(())

    def action_read(self, n: int) -> None:
        self._open(self._futures[n % len(self._futures)].name)

    def action_next_future(self) -> None:
        self.action_read(self._futures.index(self.read) + 1)

    def action_choose(self) -> None:
        if isinstance(row := self.table.value, Chapter):
            self._branch_from(row.week.row)
        else:
            self._open(row.future.name)

    def action_moments(self) -> None:
        self._branches.check_can_branch()
        turn = self.table.value.week.turn
        if not (moments := self.read.history.moments(turn)):
            raise Refusal("no-moments", f"Nothing has been chosen in week {turn} yet.")
        answers = (Answer(each.choice, partial(self._branch_from, each.row)) for each in moments)
        self.app.push_screen(Ask(f"Week {turn}", "Branch from just before which choice?", *answers))

    def _branch_from(self, row: int) -> None:
        self._branches.go_back_to(row)
        self.host.toast("A new branch. It will be named for the first thing you do differently.")
        self.go(places.Play(self.campaign))

    def _play(self, future: Future) -> None:
        self.campaign.switch(future.name)
        self.go(places.Play(self.campaign))

    def _ask_which(self, title: str, besides: Future, then: Callable[[Future], object]) -> None:
        """Ask for one of the other futures. The one pointed at is offered first."""
        if not (others := [each for each in self._futures if each is not besides]):
            raise Refusal("one-branch", "There is no other branch yet.")
        others.sort(key=lambda each: each is not self._pointed_at)
        self._offer(title, others, then)

    def _offer(self, title: str, futures: list[Future], then: Callable[[Future], object]) -> None:
        """Offer the first of these futures, and a way on to the rest."""
        answers = [
            Answer(each.name, partial(then, each), Text(f"■ {each.standing}", each.ink))
            for each in futures[:FUTURES_OFFERED]
        ]
        if rest := futures[FUTURES_OFFERED:]:
            more = partial(self._offer, title, rest, then)
            answers.append(Answer("More…", more, counted(len(rest), "other")))
        self.app.push_screen(Ask(title, "", *answers))

    def action_switch(self) -> None:
        self._ask_which("Switch to", self._named(self.campaign.branch_name), self._play)

    def action_compare(self) -> None:
        def compare(other: Future) -> None:
            self.app.push_screen(CompareScreen(self.campaign, playing, other))

        playing = self._named(self.campaign.branch_name)
        self._ask_which(f"Compare {playing.quoted} with", playing, compare)

    def action_play_on(self) -> None:
        future = self._pointed_at
        for other in self._futures:  # The bot would only play the same weeks again.
            if other.history.handed_over_from == future.branch.head:
                self._open(other.name)
                return
        self.app.push_screen(PlayingOn(self._branches, future, self._open))

    def action_rename(self) -> None:
        def rename(new: str) -> None:
            saved = self._branches.rename(name, new)
            if self._reading == name:
                self._reading = saved

        name = self._pointed_at.name
        self.app.push_screen(AskText(f"Rename the branch “{name}”", name, rename))

    def action_archive(self) -> None:
        branch = self._pointed_at.branch
        self._branches.archive(branch.name, not branch.archived)
        self.updater.expire()  # The change is in the file, where nothing tracks it.
