"""The end of a run: the score, item by item, and how the bots would have done."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.score import ScorePart
from horsegame.engine.model.words import counted
from horsegame.engine.week import CarryOn
from horsegame.history import run_of
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.cabinet import CabinetScreen
from horsegame.ui.screens.start.finale import paint_ending
from horsegame.ui.screens.start.hall_of_fame import HallScreen
from horsegame.ui.screens.start.luck import LuckPanel
from horsegame.ui.screens.start.new_campaign import CampaignOptions, NewCampaign
from horsegame.ui.screens.start.next_run import options_after, thing_to_try
from horsegame.ui.screens.start.yearbook import YearbookScreen
from horsegame.ui.text_style import BAD, DIM, GOOD, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.fields import TYPED_PATH
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked


class EndingScreen(CampaignPage):
    SECTION = "stable"
    ABOUT = Help(
        title="the reckoning",
        topic="Score",
        text=(
            "{deeds:unless}Horses, occupied stalls, renown and cash all count.\n"
            "{deeds:if}The score counts what was done, and any win ranks above any loss.\n"
            "{mortgage:if}New run starts at once on a new seed, against another family: a rung "
            "higher if you won, and with your champion at stud."
        ),
    )
    BINDINGS = [
        Binding("n", "again", "new run", show=False),
        Binding("o", "other_terms", "other settings"),
        Binding("c", "carry_on", "carry on", show=False),
        Binding("i", "inquiry", "stewards' inquiry", show=False),
        Binding("y", "yearbook", "yearbook", show=False),
        Binding("h", "hall", "hall of fame", show=False),
        Binding("a", "cabinet", "trophy cabinet"),
        Binding("q", "app.title", "title"),
    ]

    _next = tracked[Text](Text)
    """Something to try in the next run."""
    _again = tracked("New run ▶")

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._final = self.view
        self._run = run_of(campaign)
        self._luck = LuckPanel(self._run)
        self.table = Table(Column("The reckoning", words=True), *figures("Points"))

    def _options(self) -> CampaignOptions:
        return options_after(self._run, self.host.folder, self.host.progress())

    def update(self) -> None:
        options = self._options()
        self._next = thing_to_try(self._run, options, self.host.progress())
        self._again = f"Rung {options.rung} ▶" if options.rung > self._run.rung else "New run ▶"
        self.table.fill(map(self._row_for, self._final.score.parts))

    def _row_for(self, part: ScorePart) -> Item:
        name = self._final.nicknames.get(part.horse, part.name)
        return Item([Text.assemble(name, (f"  {part.working}", DIM)), f"{part.points:,}"])

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield Horizontal(self.table, self._luck, id="reckoning")
        yield TextView(self._write_rank, id="terms")
        yield self._luck.bots

    def buttons(self) -> ComposeResult:
        yield ActionButton("Inquiry", "inquiry")
        yield ActionButton("Yearbook", "yearbook")
        yield ActionButton("Hall of fame", "hall")
        yield ActionButton("Carry on", "carry_on")
        yield ActionButton(lambda: self._again, "again", main=True)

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

    def _write_rank(self, width: int) -> Text:
        view = self._final
        how = view.ending or "time"
        ceiling = view.score.ceiling
        ending = Text(f"{view.ending_in_words}. ", {"time": DIM, "won": GOOD}.get(how, BAD))
        if view.won and how != "won":
            ending.append("The Championship stays won. ", GOOD)
        above = [rank for rank in view.rules.score.ranks if rank.points > view.score.total]
        goal = min(above, key=lambda rank: rank.points, default=None)
        if goal and not (self._next and self.has_class("-short")):
            short = counted(goal.points - view.score.total, "more point")
            if ceiling is not None and goal.points > ceiling:
                short = "Only a win"
            ending.append(f"{short} would have made you {goal.title}.", DIM)
        if self._next:
            return stacked(ending, self._luck.verdict, self._next)
        return stacked(ending, self._luck.verdict)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "carry_on":
            return self._final.ending in ("time", "won")
        return super().check_action(action, parameters)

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

    def action_hall(self) -> None:
        self.app.push_screen(HallScreen(self.host.folder, self._run))
