"""The stable: who does what this week."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.model.horse import Job
from horsegame.engine.model.notices import Intent, Oversight
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.suggestions import Suggestion
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.first_run import by_week
from horsegame.ui.guidance import Help
from horsegame.ui.screens.stable.board import Board
from horsegame.ui.screens.stable.drills import DrillDialog
from horsegame.ui.screens.stable.head_lad import (
    another_horse,
    errand_line,
    first_bill,
    first_errand,
    idle_money,
    reasons_for,
)
from horsegame.ui.screens.stable.horse_dialogs import evolve_dialog, rename_dialog
from horsegame.ui.screens.stable.jobs import TRAIN, Jobs
from horsegame.ui.screens.stable.lessons import lessons_dialog
from horsegame.ui.screens.stable.meet_cards import CardsOnOffer, familys_entry
from horsegame.ui.screens.stable.oversights import cup_left_out, in_one_dialog, oversights
from horsegame.ui.screens.stable.particulars import deck_line, meet_in_brief, particulars
from horsegame.ui.screens.stable.risks import plan_risk
from horsegame.ui.screens.stable.stall_row import PlanMarks, paint_stall_row
from horsegame.ui.text_style import DIM, boxed, fitted, link, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.diary import coming_up_whole, lately, whole_entries
from horsegame.ui.widgets.money import forecast
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

DIARY_ROWS = 8
SUMS_WIDTH = 76
"""The room inside a dialog on the smallest screen."""


class StableScreen(CampaignPage):
    SECTION = "stable"
    ABOUT = Help(
        title="the stable",
        topic="The week",
        text=(
            "{yard:unless}Each week has one action: send the horses to work, buy and breed, or "
            "build stalls.\n"
            "{racecraft:if}Each horse has one job a week: a meet, a race, a lesson, breeding or "
            "evolving.\n"
            "{learning:if}Each horse has one job a week: a meet, a race, a drill or breeding. The "
            "winner of a meet that has cards may learn one, and cards are what win races. A "
            "higher grade is harder to win.\n"
            "{match:if}A ♞ marks the meet that the family sends its scout to, and the card that "
            "he takes home to its champion unless you win.\n"
            "The board has each horse's chance of winning each job. Click one to give it, and "
            "run the week. A horse with no job rests.\n"
            "{learning:unless}A ! is one chance in ten, or worse, of emptying its spirit.\n"
            "{learning:if}A risky job has one chance in ten, or worse, of emptying its spirit.\n"
            "The lines beneath explain whatever is under the mouse. Renown is fame: wins bring "
            "it, and it counts towards your score."
        ),
    )
    INTRODUCES = [*by_week(), "job", "enter-a-race", "prospects"]
    BINDINGS = [
        Binding("enter", "choose", "give job", tooltip="and move on to the next horse"),
        Binding(
            "space", "tick", "give or take back", show=False, tooltip="the job under the cursor"
        ),
        Binding(
            "g", "go", "run week", show=False, tooltip="send the horses to work, and end the week"
        ),
        Binding("s", "same", "same again", show=False, tooltip="repeat last week's plan"),
        Binding("a", "suggest", "suggest", show=False, tooltip="let the head lad plan the week"),
        Binding("h", "horse", "horse", tooltip="its own page, where it can be sold or retired"),
        Binding("v", "cards", "next week's cards", show=False, tooltip="and this week's, in full"),
        Binding("i", "sums", "more", show=False, tooltip="all about the meet under the cursor"),
        Binding("e", "evolve", "evolve", show=False, tooltip="improve a horse that is ready"),
        Binding("n", "rename", "rename", show=False, tooltip="the horse in hand"),
        Binding("z", "undo", "undo", tooltip="take back the last choice"),
        Binding("q", "app.title", "quit"),
        Binding("left,shift+tab", "step(-1)", "previous horse", show=False),
        Binding("right,tab", "step(1)", "next horse", show=False),
        Binding("1", "stall(0)", "first stall", show=False, tooltip="2 to 9 go to the others"),
        *(Binding(str(n + 1), f"stall({n})", show=False) for n in range(1, 9)),
    ]

    _tick = tracked(0)
    _lately = tracked[list[Text]](list)
    _suggestion = tracked[Suggestion | None](None)
    """The plan whose reasons are under the board, until the cursor moves."""

    _last_warning: object = None

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.board = Board(Jobs(self.view, self.chances))
        self._week = 0
        self._reminded_of_the_cup = 0
        self._own_jobs: Plan = {}
        self.set_class(bool(self.view.rules.learning), "-decks", update=False)

    def body(self) -> ComposeResult:
        yield TextView(self._write_errand, id="errand")
        yield Picture(self._paint, id="stalls")
        yield self.board
        yield TextView(self._write_particulars, id="job")
        with Horizontal(id="gossip"):
            yield TextView(self._write_card, id="lit-horse")
            yield TextView(self._write_coming_up)
            yield TextView(self._write_lately)

    def buttons(self) -> ComposeResult:
        yield ActionButton("Suggest", "suggest", gold=self._wants_a_plan)
        yield ActionButton("Same again", "same")
        yield ActionButton("Run week ▶", "go", main=True, gold=lambda: not self._wants_a_plan())

    def _wants_a_plan(self) -> bool:
        """Whether there is work to be had, and neither the player nor the head lad has planned."""
        plan = self.plan
        planned = plan.jobs or plan.party or self._suggestion
        return not planned and bool(self.view.week.meet_prospects)

    def note(self, width: int) -> Text:
        jobs = self.plan.jobs
        if self._wants_a_plan():
            return Text("Click a % to give a job, or Suggest", DIM)
        return forecast(self.view, jobs, width, plan_risk(self.board.jobs.risks(jobs)))

    def on_mount(self) -> None:
        self.start_animation(0.7, self._animate_yard)

    def _animate_yard(self) -> None:
        if self.is_active:
            self._tick += 1

    @property
    def selected(self) -> Mount:
        if not self.board.horse:
            raise Refusal("no-horse", "The stable is empty. The market can help with that.")
        return self.board.horse

    def _paint(self, width: int, height: int) -> Canvas:
        board = self.board
        plan = self.plan
        marks = PlanMarks(bool(plan.party), board.jobs.priced_for(board.horse), board.jobs.hidden)
        columns = board.columns_in(width)
        view = board.jobs.view
        return paint_stall_row(width, height, view, columns, board.stall, marks, self._tick)

    def _write_errand(self, width: int) -> Text:
        """Return the week's errand. A first run is also told when it is short of horses."""
        guide = self.host.guide
        errand = errand_line(self.view)
        if not errand and guide.first_run and guide.shows("cards"):
            errand = another_horse(self.view)
        if not errand and not guide.hides_section("tack"):
            errand = idle_money(self.view)
        if not errand and self.view.turn == 1 and self.view.match:
            errand = first_bill(self.campaign)
        return errand

    def has_heeded(self, part: str) -> bool:
        if part in ("board", "job"):
            return bool(self.plan.jobs)
        if part == "market" and len(self.view.horses) > 1:
            return True
        return self.host.guide.has_visited(part)

    def sections_named(self) -> list[str]:
        sections = super().sections_named()
        if errand := first_errand(self.view):
            sections.append(errand.page)
        if not self.view.horses:
            sections.append("dealer")
        return sections

    def _write_card(self, width: int) -> Text:
        if not (mount := self.board.horse):
            return Text()
        view = self.board.jobs.view
        edges = view.races.edges(mount.id)
        return mount_card(mount, width, view.rules, view.turn, edges, moves=False)

    @property
    def _diary_rows(self) -> int:
        return max(1, self.query_one("#gossip").size.height - 1)

    def _write_coming_up(self, width: int) -> Text:
        return boxed("Coming up", coming_up_whole(self.view, width - 1, self._diary_rows), width)

    def _write_lately(self, width: int) -> Text:
        return boxed("Lately", whole_entries(self._lately, width - 1, self._diary_rows), width)

    def _write_particulars(self, width: int) -> Text:
        board = self.board
        mount = board.horse
        if not mount:
            return Text.assemble(("No horses. ", DIM), link("Try the market.", "visit('dealer')"))
        view = board.jobs.view
        if self._suggestion and self._suggestion.jobs == self.plan.jobs:
            return stacked(*reasons_for(self._suggestion, view, width))
        row = board.job
        ousts = [view.nicknames[key] for key in self.plan.would_oust(mount.id, row.job)]
        if not view.rules.learning:
            lines = particulars(board.jobs, mount, row, width, ousts)
            return stacked(*(fitted(line, width) for line in lines))
        if row.meet and not board.jobs.closed(mount, row):
            lines = meet_in_brief(board.jobs, mount, row.meet, width)
        else:
            lines = particulars(board.jobs, mount, row, width, ousts)
        # A meet is won without cards, so a small screen keeps the deck for the other jobs.
        if (self.has_class("-tall") or not row.meet) and "cards" not in board.jobs.hidden:
            lines.append(deck_line(mount, width))
        return stacked(*lines)

    def update(self) -> None:
        view = self.view
        board = self.board
        plan = self.plan
        if view.phase != "stable":  # Another screen is on its way.
            return
        hidden = {part.id for part in self.host.guide.hidden()}
        if view is not board.jobs.view or not self._week:
            board.jobs = Jobs(view, self.chances, hidden)
            self._suggestion = None
            self._lately = lately(self.campaign, DIARY_ROWS)
        elif hidden != board.jobs.hidden:
            board.jobs = Jobs(view, self.chances, hidden)
        self.set_class("legs" in hidden, "-early")
        board.plan = plan.jobs
        board.jobless = frozenset(mount.id for mount in plan.jobless)
        if view.turn != self._week:
            self._week = view.turn
            self._own_jobs = {}
            board.point_at(0, self._next_idle(0) or 0)
        for n, mount in enumerate(view.horses):
            if mount.id == plan.wanted:
                board.stall = n
        plan.wanted = ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "undo":
            return not self.campaign.ironman
        if action in ("cards", "sums"):
            return bool(self.view.rules.learning)
        if action == "evolve":
            return not self.view.rules.learning
        return super().check_action(action, parameters)

    def on_board_pointed(self) -> None:
        self._suggestion = None

    async def on_board_clicked(self, click: Board.Clicked) -> None:
        if not click.on_name:
            await self.act("tick")
        elif self.board.job.fixture:
            await self.act("card")
        elif self.board.job.job == TRAIN:
            await self.act("choose")
        elif self.view.rules.learning and self.board.job.meet:
            await self.act("sums")

    def action_cards(self) -> None:
        self.app.push_screen(CardsOnOffer(self.view))

    def action_sums(self) -> None:
        """Show all about the meet under the cursor, which a small screen has no room for."""
        jobs = self.board.jobs
        row = self.board.job
        if not row.meet:
            return
        mount = self.selected
        lines = particulars(jobs, mount, row, SUMS_WIDTH)
        if "champion" not in jobs.hidden and (entry := familys_entry(row.meet, jobs.view)):
            lines.append(entry)
        title = f"{mount.nickname} at {jobs.view.rules.sports[row.meet.sport].name}"
        give = partial(self._give_job, row.job)
        enter = Answer(f"Enter {mount.nickname}", give, closed=jobs.closed(mount, row))
        self.app.push_screen(Ask(title, stacked(*lines), enter))

    def action_step(self, by: int) -> None:
        self.action_stall((self.board.stall + by) % max(1, len(self.view.horses)))

    def action_stall(self, n: int) -> None:
        if n < len(self.view.horses):
            self.board.point_at(self.board.row, n)

    def action_choose(self) -> None:
        """Give the job, and move on to the next horse. A race shows its card first."""
        if self.board.job.fixture:
            self.action_card()
        else:
            self._offer(move_on=True)

    def action_tick(self) -> None:
        row = self.board.job
        if row.holds(self.plan.jobs.get(self.selected.id)):
            self._give_job(None)
        elif row.fixture and row.fixture.stakes:  # A mount is never staked by a stray click.
            self.action_card()
        else:
            self._offer(move_on=False)

    def _offer(self, move_on: bool) -> None:
        mount = self.selected
        jobs = self.board.jobs
        row = self.board.job
        give = partial(self._give_job, move_on=move_on)
        if closed := jobs.closed(mount, row):
            raise Refusal("closed", closed)
        if row.job == TRAIN and self.view.rules.learning:
            self.app.push_screen(DrillDialog(self.view, mount, give))
        elif row.job == TRAIN:
            self.app.push_screen(lessons_dialog(self.view, mount, jobs.lessons(mount), give))
        else:
            give(row.job)

    def _give_job(self, job: Job | None, move_on: bool = False) -> None:
        self.give_job(self.selected.id, job)
        if move_on and (stall := self._next_idle(self.board.stall + 1)):
            self.action_stall(stall)

    def _next_idle(self, first: int) -> int | None:
        """Return the next stall whose horse could have a job, and has none."""
        view = self.view
        for n, mount in enumerate(view.horses[first:], first):
            if mount.adult and mount.id not in self.plan.jobs and not view.week.why_busy(mount.id):
                return n
        return None

    def action_card(self) -> None:
        if (job := self.board.job.job) and job.kind == "race":
            plan = self.plan.with_job(self.selected.id, job)
            horses = [key for key in plan if plan[key] == job]
            closed = self.view.why_not(Assign(plan))
            enter = partial(self._give_job, job, move_on=True)
            self.go(places.RaceEntry(self.campaign, job.what, horses, closed, enter))

    def _use_plan(self, jobs: Plan, otherwise: str) -> None:
        if not jobs:
            raise Refusal("no-plan", self.view.why_not(Assign()) or otherwise)
        self.plan.use(jobs)

    def action_same(self) -> None:
        self._use_plan(
            self.view.week.last_weeks_jobs(), "None of last week's jobs can be done again."
        )
        sports = self.view.rules.sports
        jobs = self.plan.jobs
        moved = [m for m in self.view.horses if m.id in jobs and jobs[m.id] != m.last_job]
        if swaps := ", ".join(f"{m.nickname} to {sports[jobs[m.id].what].name}" for m in moved):
            self.host.toast(f"Not all of them are on this week's card, so: {swaps}.")

    def action_suggest(self) -> None:
        # Training and races are given for reasons that he knows nothing of, unless he gave them.
        own = self._own_jobs.items()
        given = {
            key: job
            for key, job in self.plan.jobs.items()
            if job.kind != "compete" and (key, job) not in own
        }
        suggestion = self.view.week.suggestion(given)
        if closed := self.view.why_not(Assign()):
            raise Refusal("no-plan", closed)
        self.plan.use(suggestion.jobs)
        self._suggestion = suggestion
        self._own_jobs = {key: job for key, job in suggestion.jobs.items() if key not in given}

    def action_go(self) -> None:
        view = self.view
        plan = self.plan
        intent = Intent(plan.jobs, setting_out=bool(plan.party))
        found = oversights(view, intent, plan.jobless, self.board.jobs.risks(plan.jobs))
        if self._reminded_of_the_cup != view.turn and (cup := cup_left_out(view, intent)):
            self._reminded_of_the_cup = view.turn  # Missing it may well be meant.
            found.append(cup)
        if found:
            self._warn_of(found)
        else:
            self._run_week()

    def _warn_of(self, found: list[Oversight]) -> None:
        """Ask before running the week. Going back is gold, until it has been tried to no end."""
        answers = [Answer("Go back"), Answer("Run the week anyway", self._run_week)]
        warning = self.view.turn, found
        if warning == self._last_warning and self.plan.jobs == self.view.suggested_jobs():
            answers = [Answer("Run the week", self._run_week, "the head lad has no better plan")]
            answers.append(Answer("Go back"))
        self._last_warning = warning
        self.app.push_screen(Ask(*in_one_dialog(found), *answers))

    def _run_week(self) -> None:
        turn = self.view.turn
        self.campaign.do(self.plan.command)
        self.go(places.Play(self.campaign, report=turn))

    def action_undo(self) -> None:
        self.campaign.undo()
        self.go(places.Play(self.campaign))
        self.host.toast("Undone. The timeline keeps that future, archived.")

    def action_evolve(self, horse: str = "") -> None:
        """Offer to evolve the horse named, or else one that is ready, the one in hand first."""
        view = self.view
        horses = self.selected, *view.horses
        if horse:
            wanted = (mount for mount in horses if mount.id == horse)
        else:
            wanted = (mount for mount in horses if mount.evolves <= view.turn)
        self.app.push_screen(evolve_dialog(self, next(wanted, self.selected)))

    def action_rename(self) -> None:
        self.app.push_screen(rename_dialog(self, self.selected))

    def action_horse(self) -> None:
        self.action_meet(self.selected.id)
