"""A finished run's score, item by item, and how the bots would have done."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.engine.model.score import ScorePart
from horsegame.engine.model.words import counted
from horsegame.history import Run
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.finale import paint_ending
from horsegame.ui.screens.start.luck import LuckPanel
from horsegame.ui.text_style import DIM, stacked
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures


class ScoreScreen(Page):
    ABOUT = Help(
        title="the score",
        topic="Score",
        text=(
            "{deeds:unless}Horses, occupied stalls, renown and cash all count.\n"
            "{deeds:if}The score counts what was done, and any win ranks above any loss.\n"
            "The bots play your seed, roll for roll."
        ),
    )
    BINDINGS = [Binding("escape", "back", "back")]

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._final = run.view
        self._luck = LuckPanel(run)
        self.table = Table(Column("What counted", words=True), *figures("Points"))

    def update(self) -> None:
        self.table.fill(map(self._row_for, self._final.score.parts))

    def _row_for(self, part: ScorePart) -> Item:
        name = self._final.nicknames.get(part.horse, part.name)
        return Item([Text.assemble(name, (f"  {part.working}", DIM)), f"{part.points:,}"])

    def body(self) -> ComposeResult:
        view = self._final
        yield title_bar("The score", f"{counted(view.score.total, 'point')}: {view.rank}")
        yield Picture(lambda width, height: paint_ending(width, height, view), id="paddock")
        yield Horizontal(self.table, self._luck, id="reckoning")
        yield TextView(lambda _: stacked(self._luck.verdict, self._next_rank()), id="terms")
        yield self._luck.bots

    def buttons(self) -> ComposeResult:
        yield back_button(main=True)

    def _next_rank(self) -> Text:
        """Say what the rank above would have taken."""
        score = self._final.score
        above = [rank for rank in self._final.rules.score.ranks if rank.points > score.total]
        if not above:
            return Text()
        goal = min(above, key=lambda rank: rank.points)
        short = counted(goal.points - score.total, "more point")
        if score.ceiling is not None and goal.points > score.ceiling:
            short = "Only a win"
        return Text(f"{short} would have made you {goal.title}.", DIM)
