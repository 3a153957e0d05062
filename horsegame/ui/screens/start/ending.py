"""The end of a run: why it was won or lost, the way back to that moment, and the next run."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import ScreenResume

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.engine.week import CarryOn
from horsegame.history import Branches, Verdict, run_of, simulations_for, verdict_on, year_result
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.cabinet import CabinetScreen
from horsegame.ui.screens.start.finale import paint_ending
from horsegame.ui.screens.start.hall_of_fame import HallScreen
from horsegame.ui.screens.start.new_campaign import CampaignOptions, NewCampaign
from horsegame.ui.screens.start.next_run import options_after, thing_to_try
from horsegame.ui.screens.start.score import ScoreScreen
from horsegame.ui.screens.start.share import ShareScreen
from horsegame.ui.screens.start.yearbook import YearbookScreen
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, link, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.fields import TYPED_PATH
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

SIMULATING = "verdict"
"""The group of the worker that simulates the chances in a verdict."""


class EndingScreen(CampaignPage):
    SECTION = "stable"
    ABOUT = Help(
        title="the reckoning",
        topic="Score",
        text=(
            "After a loss you can go back to the week in which it went wrong, on a new branch. "
            "The dice are the same, so do something differently.\n"
            "{mortgage:if}New run starts at once on a new seed, against another family: a rung "
            "higher if you won, and with your champion's foal on offer."
        ),
    )
    BINDINGS = [
        Binding("n", "again", "new run", show=False),
        Binding("g", "go_back", "go back", show=False, tooltip="to where the run went wrong"),
        Binding("s", "score", "score", show=False, tooltip="item by item, and beside the bots'"),
        Binding("o", "other_terms", "other settings"),
        Binding("c", "carry_on", "carry on", show=False),
        Binding("i", "inquiry", "stewards' inquiry", show=False),
        Binding("y", "yearbook", "yearbook", show=False),
        Binding("f", "share", "for a friend", show=False, tooltip="the result, and its deal"),
        Binding("h", "hall", "hall of fame"),
        Binding("a", "cabinet", "cabinet", tooltip="your trophies, from every run"),
        Binding("q", "app.title", "title"),
    ]

    _next = tracked[Text](Text)
    """Something to try in the next run."""
    _again = tracked("New run ▶")
    _verdict = tracked[Verdict | None]()
    """None while its chances are being simulated."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._final = self.view
        self._tidings = self.host.take_tidings()  # As a toast, they would cover the verdict.
        self._run = run_of(campaign)
        self._result = year_result(self._run)
        self._simulations = simulations_for(self._run)
        if not self._simulations:
            self._verdict = verdict_on(self._run)

    def on_screen_resume(self, resume: ScreenResume) -> None:
        if not self._verdict:
            self.call_after_refresh(self.run_worker, self._simulate, group=SIMULATING, thread=True)

    def _simulate(self) -> None:
        for simulation in self._simulations:
            simulation()
        self.call_later(self._give_verdict)

    def _give_verdict(self) -> None:
        try:
            self._verdict = verdict_on(self._run)
        except Refusal as refusal:  # The save may have gone meanwhile.
            self._verdict = Verdict(refusal.reason)

    def _options(self) -> CampaignOptions:
        return options_after(self._run, self.host.folder, self.host.progress())

    def update(self) -> None:
        options = self._options()
        self._next = thing_to_try(self._run, options, self.host.progress())
        self._again = f"Rung {options.rung} ▶" if options.rung > self._run.rung else "New run ▶"

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield TextView(self._write_verdict, id="verdict")

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._way_back, "go_back")
        yield ActionButton("Score", "score")
        yield ActionButton("Inquiry", "inquiry")
        yield ActionButton("Yearbook", "yearbook")
        yield ActionButton("Carry on", "carry_on")
        yield ActionButton(lambda: self._again, "again", main=True)

    def _way_back(self) -> str:
        return f"Go back to week {self._verdict.week}" if self._verdict else "Go back"

    def _paint(self, width: int, height: int) -> Canvas:
        view = self._final
        canvas = paint_ending(width, height, view)
        outcome = ""
        if view.won:
            outcome = "CHAMPIONS · "
        elif view.championship.mortgaged:
            outcome = "LOST · "
        banner = f"  {outcome}{view.rank.upper()} · {counted(view.score.total, 'point')}  "
        canvas.centred(width // 2, 0, banner, 0x16161C, 0xF5B942)
        return canvas

    def _write_verdict(self, width: int) -> Text:
        view = self._final
        ink = {"time": "", "won": GOOD}.get(view.ending or "time", BAD)
        ending = Text.assemble((f"{view.ending_in_words}.", f"bold {ink}"))
        if view.won and view.ending != "won":
            ending.append(" The Championship stays won.", GOOD)
        why = self._verdict.words if self._verdict else Text("The stewards are conferring…", DIM)
        rows: list[Text | str] = [ending, why]
        if self._verdict and self._verdict.advice:
            rows += ["", Text.assemble(("Next time, ", f"bold {GOLD}"), self._verdict.advice)]
        if self._tidings:
            rows.append(Text(self._tidings, GOLD))
        if self._next:
            rows += ["", self._next]
        if self._result:
            words = Text.assemble(("f", TITLE), " Copy this result for a friend")
            rows.append(link(words, "share"))
        return stacked(*rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "carry_on":
            return self._final.ending in ("time", "won")
        if action == "share":
            return bool(self._result)
        if action == "go_back":
            has_a_week = self._verdict.week is not None if self._verdict else not self._final.won
            return has_a_week and not self.campaign.ironman
        return super().check_action(action, parameters)

    def action_go_back(self) -> None:
        week = (self._verdict or verdict_on(self._run)).week
        assert week
        Branches(self.campaign).go_back_to(self._run.history.opening_of(week))
        self.host.toast(f"Week {week} again. The Timeline keeps the other ending.")
        self.go(places.Play(self.campaign))

    def action_score(self) -> None:
        self.app.push_screen(ScoreScreen(self._run))

    def action_carry_on(self) -> None:
        self.campaign.do(CarryOn())
        self.go(places.Play(self.campaign))

    def action_again(self) -> None:
        """Start the next run at once on a new seed, unless house rules have to be asked for."""
        if (options := self._options()).rules == TYPED_PATH:
            self.action_other_terms()
        else:
            self.go(places.Play(options.begin(self.host.folder)))

    def action_other_terms(self) -> None:
        self.app.push_screen(NewCampaign(self.host.folder, self.host.progress(), self._options()))

    def action_cabinet(self) -> None:
        self.app.push_screen(CabinetScreen(self.host.progress()))

    def action_inquiry(self) -> None:
        self.go(places.RunInquiry(self.campaign))

    def action_yearbook(self) -> None:
        self.app.push_screen(YearbookScreen(self._run))

    def action_share(self) -> None:
        self.app.push_screen(ShareScreen(self._run))

    def action_hall(self) -> None:
        self.app.push_screen(HallScreen(self.host.folder, self._run))
