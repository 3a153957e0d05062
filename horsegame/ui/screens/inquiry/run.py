"""The review of a run: its line, the few moments that moved it most, and how it ended."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.words import counted
from horsegame.history import run_of
from horsegame.inquiry.run.moments import Moment
from horsegame.inquiry.run.record import record_of
from horsegame.inquiry.run.review import RunReview, review_run
from horsegame.inquiry.run.wording import swing
from horsegame.ui.art.canvas import Canvas, ink_on, rgb
from horsegame.ui.art.yard import paint_stable
from horsegame.ui.guidance import Help
from horsegame.ui.screens.inquiry.page import InquiryPage
from horsegame.ui.screens.inquiry.run_chart import DARK, LIGHT, MARKS, RunChart
from horsegame.ui.text_style import BAD, CHALK, DIM, GOOD, as_tall_as, stacked
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table

ROOM_FOR_THE_ENDING = 45
"""The cells that a small screen's table has for it. A longer one loses its second clause."""


class RunInquiryScreen(InquiryPage[RunReview]):
    ABOUT = Help(
        title="the Stewards' Inquiry",
        topic="Second chances",
        text=(
            "The line is the chance that a middling player would have won from there. Where the "
            "stewards have no odds for the rules, it is the score.\n"
            "The marks are the moments that moved it most. A choice is called a mistake only if "
            "the stewards can name a better one. Branch at any of them to play on from there."
        ),
    )
    BINDINGS = [
        Binding("left", "step(-1)", "earlier", show=False),
        Binding("right", "step(1)", "later", show=False),
    ]

    def __init__(self, campaign: Campaign) -> None:
        self._run = run_of(campaign)
        self._record = record = record_of(self._run)
        subject = f"{campaign.name}, {counted(record.view.score.total, 'point')}"
        super().__init__(subject, lambda jobs, stop: review_run(record, stop))
        self.table = Table(Column(right=True), Column(), Column(words=True), Column(right=True))

    def body(self) -> ComposeResult:
        yield Picture(self._paint_line, id="line")
        yield self.table
        stable = Picture(self._paint_stable, id="then")
        yield Horizontal(TextView(self._write_account, id="account"), stable, id="moment")

    @property
    def _picked(self) -> Moment | None:
        """The moment under the cursor, or None if that is on the ending."""
        picked: Moment | None = self.table.value
        return picked

    def _paint_line(self, width: int, height: int) -> Canvas:
        appearance = self.host.appearance
        palette = LIGHT if appearance.light and not appearance.line_art else DARK
        if not self.review:
            return Canvas(width, height, palette.paper)
        chart = RunChart(width, height, self.review, self._record.view.rules, palette)
        return chart.paint(self._picked, in_letters=appearance.line_art)

    def _paint_stable(self, width: int, height: int) -> Canvas:
        picked = self._picked
        then = self._run.history.view_at(picked.row) if picked else self._record.view
        return paint_stable(width, height, then)

    def moment(self) -> tuple[str, int] | None:
        if picked := self._picked:
            return f"week {picked.turn}", picked.row
        if self._record.way_back:
            return f"week {self._record.verdict.week}", self._record.way_back
        return None

    def update(self) -> None:
        """List the moments in the order in which they came, and start on the ending."""
        items = []
        if review := self.review:
            moments = sorted(review.moments, key=lambda each: each.when)
            items = [_item(each, review.has_a_chance) for each in moments]
        if len(items) + 1 != self.table.row_count:
            self.table.fill([*items, self._ending()], len(items))

    @property
    def _outcome(self) -> tuple[str, str]:
        """A word for how the run ended, and its ink."""
        view = self._record.view
        if view.ending == "won":
            return "Won", GOOD
        if view.ending == "time" or view.won:
            return "Over", CHALK
        return "Lost", BAD

    def _ending(self) -> Item:
        view = self._record.view
        word, ink = self._outcome
        words = view.ending_in_words
        if len(words) > ROOM_FOR_THE_ENDING:
            words = words.partition(",")[0]
        return Item([_week(view.turn), _badged("⚑", word, ink), words, ""])

    def _write_account(self, width: int) -> Text:
        others = [self._account_of(item.value) for item in self.table.items]
        return as_tall_as(self._account_of(self._picked), others, width)

    def _account_of(self, picked: Moment | None) -> Text:
        """Return the story of a moment or, with none, of how the run ended."""
        if not picked:
            verdict = Text(self._record.verdict.words)
            ending = Text(f"{self._record.view.ending_in_words}.", f"bold {self._outcome[1]}")
            if self.has_class("-tall"):
                return stacked(ending, verdict)
            return verdict
        headline = Text(f"{picked.headline}.", f"bold {MARKS[picked.label][1]}")
        better = Text.assemble(("Better: ", GOOD), f"{picked.better}.") if picked.better else ""
        if self.has_class("-tall"):
            return stacked(headline, *filter(None, (picked.story, better)))
        return Text(" ").join(
            Text.assemble(each) for each in (headline, picked.story, better) if each
        )

    def note(self, width: int) -> Text:
        if problem := super().note(width):
            return problem
        if not self.review:
            return Text()
        if self.review.has_a_chance:
            ways = "The line is the chance to win the Match.", "Line: chance to win"
        else:
            ways = "The line is the score.", "Line: the score"
        return Text(next((way for way in ways if len(way) <= width), ""), DIM)

    def action_step(self, by: int) -> None:
        self.table.move_cursor(row=max(0, self.table.cursor_row + by))

    def action_pick(self, number: int) -> None:
        if self.review:
            self.table.point_at(self.review.moments[number])


def _week(turn: int) -> Text:
    return Text(f"Week {turn:>2}", DIM)


def _badged(sign: str, words: str, ink: str) -> Text:
    badge = f"bold #{ink_on(rgb(ink)):06x} on {ink}"
    return Text.assemble((f" {sign} ", badge), (f" {words}", ink))


def _item(moment: Moment, has_a_chance: bool) -> Item:
    sign, ink = MARKS[moment.label]
    move = Text(swing(moment, has_a_chance), GOOD if moment.move > 0 else BAD)
    return Item(
        [_week(moment.turn), _badged(sign, moment.label, ink), moment.headline, move], moment
    )
