"""What both inquiries share: findings that fill in, a way to stop, and a way to branch."""

from collections.abc import Callable, Generator
from contextlib import closing
from threading import Event
from typing import Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.history import Branches
from horsegame.inquiry.race import RaceReview
from horsegame.inquiry.run.review import RunReview
from horsegame.lab.running import cores
from horsegame.ui import places
from horsegame.ui.text_style import BAD, DIM, GOLD, TITLE, justified, meter
from horsegame.ui.widgets.background import BackgroundWork
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

Review = TypeVar("Review", RaceReview, RunReview)
Reviews = Callable[[int, Event], Generator[Review, None, None]]
METER = 12


class Stewards(BackgroundWork, Generic[Review]):
    CALLED = "inquiry"

    def __init__(self, reviews: Reviews[Review]) -> None:
        super().__init__()
        self._reviews: Reviews[Review] = reviews
        self.latest: Review | None = None

    def carry_out(self) -> None:
        with closing(self._reviews(cores(), self.cancelled)) as reviews:
            for review in reviews:
                self.latest = review
                self.post_message(self.Progressed())


class InquiryPage(Page, Generic[Review]):
    BINDINGS = [
        Binding("escape,enter", "back", "back"),
        Binding("b", "branch", "branch", show=False),
        Binding("x", "cancel", "stop", show=False),
    ]

    review: tracked[Review | None] = tracked()
    """The review on show, which the worker cannot change in the middle of a frame."""
    sitting = tracked(True)
    _problem = tracked("")

    def __init__(self, subject: str, reviews: Reviews[Review]) -> None:
        super().__init__()
        self._subject = subject
        self.stewards: Stewards[Review] = Stewards(reviews)

    def moment(self) -> tuple[str, int] | None:
        """The moment pointed at, in words and as a row to branch from, if it is in a save."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield from super().compose()
        yield self.stewards

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._branch_label, "branch")
        yield ActionButton("Stop here", "cancel")
        yield back_button(main=True)

    def _branch_label(self) -> str:
        moment = self.moment()
        return f"Branch at {moment[0]}" if moment else ""

    def note(self, width: int) -> Text:
        return Text(self._problem, BAD)

    def _write_heading(self, width: int) -> Text:
        title = Text.assemble(("The Stewards' Inquiry", TITLE), f"  {self._subject}")
        done = self.review.progress if self.review else 0
        state = Text("Closed" if done == 1 else "Stopped early", DIM)
        if self.sitting:
            state = Text.assemble(("Sitting ", DIM), meter(done, 1, METER, GOLD), f" {done:.0%}")
        return justified(title, state, width)

    def on_background_work_progressed(self) -> None:
        self.sitting = self.stewards.under_way  # First, so that a last review is not missed.
        self.review = self.stewards.latest
        self._problem = self.stewards.problem

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "branch":
            campaign = self.host.campaign
            return bool(campaign and not campaign.ironman and self.moment())
        return action != "cancel" or self.sitting

    def action_cancel(self) -> None:
        self.stewards.cancel()

    def action_branch(self) -> None:
        if (campaign := self.host.campaign) and (moment := self.moment()):
            Branches(campaign).go_back_to(moment[1])
            self.host.toast("A new branch. The Timeline tab still has the old one.")
            self.go(places.Play(campaign))
