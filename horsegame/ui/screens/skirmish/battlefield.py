"""Playing a fight back blow by blow, in a campaign or at the table. It decides nothing."""

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from horsegame.engine.model.skirmish import Fight, Fighter, Hit, Nerve
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.screens.skirmish.arena import LANDS, Arena, paint_arena
from horsegame.ui.screens.skirmish.descriptions import FightLine, badged, first_name, health, kit_of
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, fitted, heading, stacked, wrapped
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

FRAME = 1 / 20
NERVES = {"broken": BAD, "shaken": GOLD, "steady": GOOD}


class Battlefield(Page):
    """Shows a fight. Give `play` the lines of each round as it is fought."""

    _queue = tracked[list[FightLine]](list)
    """The lines still to be shown. The first is being acted out."""
    _progress = tracked(0.0)
    """How far through that line the picture is, from 0 to 1."""
    _said = tracked[list[Text]](list)
    _shown = tracked[list[Fighter]](list)
    """The fighters, as the lines shown so far have left them."""
    _nerves = tracked[list[Nerve]](list)
    _dead = tracked[frozenset[int]](frozenset)
    _hit = tracked[Hit | None]()
    _victim = tracked("")

    def __init__(
        self, fight: Fight, scenery: str, names: tuple[str, str], their_first: int = 1
    ) -> None:
        super().__init__()
        self._start = fight
        self._scenery = scenery
        self._names = names
        self._their_first = their_first
        self._shown = list(fight.fighters)
        self._nerves = [nerve for bout in fight.bouts for nerve in bout.nerves]
        self._said = [Text("The lines are drawn up.")]
        self._landed = False
        columns = Column(), Column(), Column(words=True)
        self._sides = [Table(*columns, cursor=False, id=key) for key in ("ours", "foes")]

    def body(self) -> ComposeResult:
        yield Picture(self._paint)
        yield TextView(self._write_commentary, id="calls")
        yield TextView(self._write_morale)
        yield Horizontal(*self._sides, id="sides")

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def play(self, lines: list[FightLine]) -> None:
        self._queue = lines
        if not self.animated:
            self._hurry()

    def played(self) -> None:
        """Called once all the lines that were given have been shown."""

    def _paint(self, width: int, height: int) -> Canvas:
        blow = self._queue[0].blow if self._queue else None
        hit = blow.hit if blow and blow.hit else self._hit
        scene = Arena(self._shown, self._start.ours, self._scenery, blow, self._progress, hit)
        scene = evolve(scene, victim=self._victim, their_first=self._their_first)
        return paint_arena(width, height, scene)

    def _frame(self) -> None:
        if not self._queue or not self.is_active:
            return
        self._progress += FRAME * self.host.settings.speed / self._queue[0].seconds
        if self._progress >= 1:
            self._next_line()
        elif self._progress >= LANDS and not self._landed:
            self._land()

    def _say(self, words: Text) -> None:
        self._said.append(words)
        self.mutate_reactive(Battlefield._said)

    def _land(self) -> None:
        """Tell the present line, and show what it does to the fighters."""
        line = self._queue[0]
        self._landed = True
        self._say(line.text)
        if line.nerve:
            self._nerves = [*self._nerves, line.nerve]
        self._dead = self._dead.union(line.dead)
        fighters = list(self._shown)
        for number in line.moved_up:
            fighters[number] = evolve(fighters[number], rear=False)
        if line.blow and line.blow.hit:
            target = line.blow.target
            self._hit = line.blow.hit
            self._victim = first_name(fighters[target])
            fighters[target] = fighters[target].after(line.blow.hit)
        self._shown = fighters

    def _next_line(self) -> None:
        if not self._landed:
            self._land()
        del self._queue[0]
        self.mutate_reactive(Battlefield._queue)
        self._progress = 0.0
        self._landed = False
        if not self._queue:
            self.played()

    def _hurry(self) -> None:
        while self._queue:
            self._next_line()

    def update(self) -> None:
        for side, table in enumerate(self._sides):
            # A crowd may not fit, and then it is the fallen who drop off the end.
            table.fill(sorted(self._rows(side), key=lambda item: item.closed))

    def _rows(self, side: int) -> list[Item]:
        rows = []
        first = self._their_first if side else 1
        for shown, n in enumerate(self._start.side(side), first):
            fighter = self._shown[n]
            state = Text("dead", BAD) if n in self._dead else health(fighter)
            cells = badged(fighter, shown), state, Text(kit_of(fighter), DIM)
            rows.append(Item(cells, fighter, closed=fighter.out))
        return rows

    def _write_commentary(self, width: int) -> Text:
        room = max(1, self.query_one("#calls").size.height)
        lines = [wrapped(line, width, 2)[:room] for line in self._said[-room:]]
        while sum(map(len, lines)) > room:
            del lines[0]
        return stacked(*(row for line in lines for row in line))

    def _write_morale(self, width: int) -> Text:
        left = width * 42 // 80
        return heading(self._morale(0, left) + self._morale(1, width - left), width)

    def _morale(self, side: int, room: int) -> Text:
        fighters = [self._shown[number] for number in self._start.side(side)]
        standing = [fighter for fighter in fighters if not fighter.out]
        morale = max(fighter.morale for fighter in standing or fighters)
        checks = [nerve.roll <= nerve.need for nerve in self._nerves if nerve.side == side]
        if not checks:
            nerve = "steady"
        elif all(checks):
            nerve = "shaken"
        else:
            nerve = "broken"
        state = Text.assemble(f" · morale {morale}, ", (nerve, NERVES[nerve]))
        name = Text(f" {self._names[side]}")
        name.truncate(max(2, room - state.cell_len), overflow="ellipsis")
        return fitted(name + state, room)
