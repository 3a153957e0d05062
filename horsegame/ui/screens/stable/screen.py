"""The stable: the horses in their stalls, and the plan for the week."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.assign import Assign
from horsegame.engine.model.horse import Job
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.views.jobs import Opening, Plan
from horsegame.engine.views.mounts import Mount
from horsegame.engine.week import EndWeek
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.screens.stable import job_card
from horsegame.ui.screens.stable.builders import BuildersScreen
from horsegame.ui.screens.stable.calendar import coming_up, lately
from horsegame.ui.screens.stable.horse import HorseScreen
from horsegame.ui.screens.stable.horse_dialogs import evolve_dialog, rename_dialog, stalls_dialog
from horsegame.ui.screens.stable.league import LeagueScreen
from horsegame.ui.screens.stable.lessons import lessons_dialog
from horsegame.ui.screens.stable.oversights import oversight
from horsegame.ui.screens.stable.roster import RosterScreen
from horsegame.ui.screens.stable.yard import paint_banners, paint_week
from horsegame.ui.text_style import BAD, DIM, GOLD, TITLE, boxed, fitted
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.menu import Menu
from horsegame.ui.widgets.mount_card import mount_card
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

WIDE_KEY_BAR = 110
UNDER_MORE = {
    "roster": "every mount on one page",
    "visit('form')": "past races, to replay",
    "visit('calendar')": "the weeks ahead",
    "visit('pasture')": "old friends",
    "undo": "take back the last choice",
}
"""What a narrow key bar has no room for. The keys work all the same."""


class StableScreen(CampaignPage):
    BINDINGS = [
        Binding("g", "go", "run week"),
        Binding("s", "same", "same again"),
        Binding("a", "suggest", "suggest"),
        Binding("d", "visit('dealer')", "dealer"),
        Binding("b", "visit('pen')", "breed"),
        Binding("u", "build", "build"),
        Binding("e", "evolve", "evolve"),
        Binding("h", "horse", "horse"),
        Binding("y", "hands", "hands"),
        Binding("o", "championship", "championship"),
        Binding("w", "league", "league"),
        Binding("n", "rename"),
        Binding("l", "visit('ledger')", "ledger"),
        Binding("t", "visit('timeline')", "timeline"),
        Binding("f", "visit('form')", "form"),
        Binding("c", "visit('calendar')", "calendar"),
        Binding("r", "roster", "roster"),
        Binding("p", "visit('pasture')", "pasture"),
        Binding("z", "undo", "undo"),
        Binding("m", "more", "more"),
        Binding("question_mark", "app.help", "help"),
        Binding("q", "app.title", "quit"),
        Binding("left,shift+tab", "step(-1)"),
        Binding("right,tab", "step(1)"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.plan: Plan = {}
        self._expedition = places.ExpeditionPlan()
        self.menu = Menu(*job_card.COLUMNS, one_click=True)
        self._yard = Picture(self._paint, id="yard")
        self._card = TextView(self._write_card, id="mount")
        self._note = TextView(self._write_note, id="note")
        self._chosen = self._tick = 0
        self._week = self.view.turn
        self._lately: list[Text] = []

    def body(self) -> ComposeResult:
        yield self._yard
        yield Horizontal(self._card, self.menu, id="work")
        if any(sport.about for sport in self.view.rules.sports.values()):
            yield self._note
        with Horizontal(id="gossip"):
            yield TextView(lambda width: boxed("Lately", self._lately, width))
            yield TextView(lambda width: boxed("Coming up", self._coming_up(), width))

    def _coming_up(self) -> list[Text]:
        return coming_up(self.view, max(2, self.query_one("#gossip").size.height - 1))

    def on_mount(self) -> None:
        self.start_animation(0.7, self._animate_yard)

    def _animate_yard(self) -> None:
        if self.is_active:
            self._tick += 1
            self._yard.redraw()

    @property
    def selected(self) -> Mount:
        if not self.view.horses:
            raise Refusal("no-horse", "The stable is empty. The dealer can help with that.")
        return self.view.horses[min(self._chosen, len(self.view.horses) - 1)]

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_week(width, height, self.view, self.plan, self._chosen, self._tick)
        paint_banners(canvas, self.view, bool(self._expedition.party))
        return canvas

    def _write_card(self, width: int) -> Text:
        if not self.view.horses:
            return Text("No horses. The dealer can help with that.", DIM)
        mount, view = self.selected, self.view
        return mount_card(mount, width, view.rules, view.turn, view.edges(mount.id))

    def _write_note(self, width: int) -> Text:
        if not self.view.horses:
            return Text()
        return fitted(job_card.note_on(self.menu.value, self.selected, self.view), width)

    def update(self) -> None:
        view = self.view
        if (
            view.question
        ):  # Every job is closed for the moment, which is no reason to drop the plan.
            return
        if view.turn != self._week:
            self._week, self.plan, self._chosen, self.menu.cursor = view.turn, {}, 0, 0
        if view.why_not(Assign({}, self._expedition.party, self._expedition.site)):
            self._expedition = places.ExpeditionPlan()
        self.plan = {
            key: job for key, job in self.plan.items() if not view.why_not(Assign({key: job}))
        }
        self._lately = lately(self.campaign)
        self._fill_card()

    def _fill_card(self) -> None:
        view = self.view
        self._chosen = max(0, min(self._chosen, len(view.horses) - 1))
        if not view.horses or view.phase != "stable":
            self.menu.fill([])
        else:
            mount = self.selected
            openings = view.openings(mount.id)
            reason = job_card.shared_reason(openings)
            self.menu.notice = Text(reason.replace(mount.name, "It"), GOLD) if reason else None
            self.menu.fill(job_card.card_items(view, mount, openings, self.plan))

    @property
    def _under_more(self) -> dict[str, str]:
        """In a Championship, the league gives up its place in the bar."""
        return UNDER_MORE | (
            {"league": "the table, and your rivals"} if self.in_a_championship else {}
        )

    def label_for(self, binding: Binding) -> str:
        hidden = (
            binding.action in self._under_more
            if self.size.width < WIDE_KEY_BAR
            else binding.action == "more"
        )
        return binding.description * (self.applies(binding) and not hidden)

    def applies(self, binding: Binding) -> bool:
        rules = self.view.rules
        absent = {"undo": self.campaign.ironman, "hands": not rules.hands, "league": not rules.year}
        absent["championship"] = not self.in_a_championship
        return not absent.get(binding.action)

    def action_more(self) -> None:
        answers = (
            Answer(
                Text.assemble((each.key, TITLE), f" {each.description}"),
                partial(self.call_later, self.app.run_action, each.action, self),
                self._under_more[each.action],
            )
            for each in self.BINDINGS
            if isinstance(each, Binding) and each.action in self._under_more and self.applies(each)
        )
        self.app.push_screen(Ask("More", "", *answers))

    def action_league(self) -> None:
        if year := self.view.rules.year:
            self.app.push_screen(LeagueScreen(self.campaign, year))

    def action_roster(self) -> None:
        self.app.push_screen(RosterScreen(self.campaign, self.plan, self.action_stall))

    def action_step(self, by: int) -> None:
        self.action_stall((self._chosen + by) % max(1, len(self.view.horses)))

    def action_stall(self, n: int) -> None:
        self._chosen = n
        self._fill_card()
        self._card.redraw()
        for widget in (self._yard, self._note):  # The figures need not wait for these.
            self.call_after_refresh(widget.redraw)

    def action_highlight(self) -> None:
        self._note.redraw()

    def action_choose(self) -> None:
        mount, choice = self.selected, self.menu.value
        if choice == job_card.REST:
            self._give_job(None)
        elif choice == job_card.TRAIN and (craft := self.view.rules.racecraft):
            self.app.push_screen(lessons_dialog(self.view, mount, craft, self._give_job))
        elif choice == job_card.TRAIN:
            answers = (
                Answer(
                    o.name, partial(self._give_job, o.job), f"now {mount[o.attribute]}", o.closed
                )
                for o in self.view.openings(mount.id)
                if o.job.kind == "train" and o.attribute
            )
            advice = "The gain comes at its next evolution."
            self.app.push_screen(Ask(f"Train {mount.name}", advice, *answers))
        elif choice.job.kind == "race":
            self._show_race_card(choice)
        elif choice.closed:
            raise Refusal("closed", choice.closed)
        else:
            self._give_job(choice.job)

    def _plan_with(self, job: Job | None) -> Plan:
        """The plan with this job given, which takes a meet or a race from whoever had it."""

        def clashes(other: Job) -> bool:
            if job and job.kind == other.kind == "race":
                return job != other
            return job == other and other.kind == "compete" and bool(self.view.rules.card)

        key = self.selected.id
        plan = {
            each: other for each, other in self.plan.items() if each != key and not clashes(other)
        }
        return {**plan, key: job} if job else plan

    def _give_job(self, job: Job | None) -> None:
        before, self.plan = self.plan, self._plan_with(job)
        if job and job.kind == "race":
            others = (m for m in self.view.horses if m.id in before.keys() - self.plan.keys())
            if names := " and ".join(mount.name for mount in others):
                self.host.toast(f"One race a week: that leaves {names} without a job.")
        later = enumerate(self.view.horses[self._chosen + 1 :], self._chosen + 1)
        idle = (
            n
            for n, m in later
            if m.adult and m.id not in self.plan and not job_card.busy(m, self.view)
        )
        self.action_stall(next(idle, self._chosen))

    def _show_race_card(self, opening: Opening) -> None:
        plan = self._plan_with(opening.job)
        horses = [key for key, job in plan.items() if job == opening.job]
        horses = horses[-self.view.rules.racing.most_entrants :]
        closed, enter = self.view.why_not(Assign(plan)), partial(self._give_job, opening.job)
        self.go(places.RaceEntry(self.campaign, opening.job.what, horses, closed, enter))

    def _use_plan(self, plan: Plan, otherwise: str) -> None:
        if not plan:
            raise Refusal("no-plan", self.view.why_not(Assign()) or otherwise)
        self.plan = plan
        self.show()

    def action_same(self) -> None:
        self._use_plan(self.view.last_weeks_jobs(), "None of last week's jobs can be done again.")

    def action_suggest(self) -> None:
        self._use_plan(self.view.suggested_jobs(), "The head lad suggests a week of rest.")

    def action_go(self) -> None:
        if warning := oversight(self.view, self.plan, bool(self._expedition.party)):
            back, run = Answer("Go back"), Answer(Text("Run the week anyway", BAD), self._run_week)
            self.app.push_screen(Ask(*warning, back, run))
        else:
            self._run_week()

    def _run_week(self) -> None:
        turn = self.view.turn
        party, site = self._expedition.party, self._expedition.site
        self.campaign.do(Assign(self.plan, party, site) if self.plan or party else EndWeek())
        self.go(places.Play(self.campaign, report=turn))

    def action_undo(self) -> None:
        self.campaign.undo()
        self.go(places.Play(self.campaign))
        self.host.toast("Undone. The timeline keeps that future, archived.")
        self.show()

    def action_hands(self) -> None:
        if self.view.rules.hands:
            self.go(places.StableHands(self.campaign, self._expedition))

    def action_build(self) -> None:
        plans = self.view.rules.buildings
        self.app.push_screen(BuildersScreen(self.campaign) if plans else stalls_dialog(self))

    def action_evolve(self) -> None:
        mount, turn = self.selected, self.view.turn
        ready = (each for each in (mount, *self.view.horses) if each.evolves <= turn)
        self.app.push_screen(evolve_dialog(self, next(ready, mount)))

    def action_rename(self) -> None:
        self.app.push_screen(rename_dialog(self, self.selected))

    def action_horse(self) -> None:
        self.app.push_screen(HorseScreen(self.campaign, self.selected.id))
