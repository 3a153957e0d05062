"""After a race at the table: the podium, the evening's tally, and a rematch."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Mount

from horsegame.engine.model.words import counted, ordinal
from horsegame.tabletop.race import TableRace
from horsegame.tabletop.tally import Showing
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.screens.race.cast import cast_at_table
from horsegame.ui.screens.race.choose import screen_at
from horsegame.ui.screens.race.panels import PLAQUE, title_of
from horsegame.ui.screens.race.result import RaceResultScreen
from horsegame.ui.screens.race.verdict import at_the_line
from horsegame.ui.text_style import DIM, TITLE, justified
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.table import Column, Item, Table, figures


class TableResultScreen(RaceResultScreen, inherit_bindings=False):
    ABOUT = Help(
        title="the evening's tally",
        topic="Races",
        text=(
            "The first home wins for all of its side. Each rider also has a point for every "
            "runner that finished behind, or did not finish. A rematch has the same course and "
            "runners, rested and with their gear back."
        ),
    )
    INTRODUCES = []
    BINDINGS = [
        Binding("enter", "rematch", "rematch"),
        Binding(
            "c,escape",
            "change",
            "change",
            show=False,
            tooltip="the riders, the course or the rules; the tally stays",
        ),
        Binding("r", "replay", "watch it again", show=False),
        Binding("w", "why", "why", tooltip="everybody's last round in full"),
        Binding("g", "evening", "evening's log", tooltip="to read, or save as text"),
        Binding("q", "app.title", "title screen"),
        Binding("question_mark", "app.help", "help"),
    ]

    def __init__(self, table: TableRace) -> None:
        super().__init__(table.race, table.rules)
        self._table = table
        self._tally = table.evening.tally
        self._cast = cast_at_table(table.race, table.rules, table.people)
        self.tally = Table(
            Column(f"After {counted(self._tally.races, 'race')}"),
            *figures("Wins", "Points"),
            Column("Places, the latest first", words=True),
            cursor=False,
            id="tally",
        )

    def body(self) -> ComposeResult:
        yield from (each for each in super().body() if each.id != "swings")
        yield self.tally

    def buttons(self) -> ComposeResult:
        yield ActionButton("Watch it again", "replay")
        yield ActionButton("Change riders or course", "change")
        yield ActionButton("Rematch ▶", "rematch", main=True)

    def on_mount(self, mount: Mount) -> None:  # type: ignore[override]
        mount.prevent_default()  # There is no one player whose chances could be charted.

    def _write_heading(self, width: int) -> Text:
        race = self._race
        winner = race.latest.order[0]
        side = race.racers[winner - 1].side if len(race.side_of(winner)) > 1 else ""
        name = self._cast.name(winner)
        words = f" {name} wins for {side}! " if side else f" {name} wins! "
        return justified(title_of(race), Text.assemble((words, PLAQUE)), width)

    def _write_verdict(self, width: int) -> Text:
        return Text(at_the_line(self._race, self._cast), DIM)

    def update(self) -> None:
        super().update()
        rivals = Item(["The rivals", str(self._tally.lost_to_rivals)], closed=True)
        self.tally.fill([*map(_row, self._tally.best_first()), rivals])

    def action_replay(self) -> None:
        self.app.push_screen(screen_at(self._table)(self._table, replay=True))

    def action_evening(self) -> None:
        self.go(places.TableLog())

    def action_change(self) -> None:
        self.go(places.TableSetup())

    def action_rematch(self) -> None:
        self._table.rematch()
        self.go(places.TableTrack(self._table))


def _row(showing: Showing) -> Item:
    places = " ".join(ordinal(place) if place else "out" for place in reversed(showing.places))
    cells = Text(showing.name, TITLE), str(showing.wins), str(showing.points), Text(places, DIM)
    return Item(cells)
