"""A fight at the table, turned over one card at a time."""

import asyncio
from collections import Counter
from functools import partial
from time import perf_counter

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.skirmish import Bout
from horsegame.engine.model.words import counted
from horsegame.engine.skirmish.melee import Melee
from horsegame.tabletop.fight import TableFight
from horsegame.ui import places
from horsegame.ui.guidance import Help
from horsegame.ui.screens.skirmish.battlefield import Battlefield
from horsegame.ui.screens.skirmish.chronicle import fight_told
from horsegame.ui.screens.skirmish.descriptions import FightLine, about, lines_for
from horsegame.ui.text_style import DIM, TITLE, justified
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Answer, Ask, confirm
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.report import ReportDialog, ReportRow
from horsegame.ui.widgets.tracking import tracked

RUNS = 400
MOST_LOGGED = 2000
SLICE = 0.002
"""Seconds of simulating, after which the screen has as long."""


class TableFightScreen(Battlefield):
    ABOUT = Help(
        title="a fight at the table",
        topic="Fights",
        text=(
            "Each hit draws a card: its value is the place, and its suit the harm. Everyone in a "
            "round strikes at once, so one who falls still has its blow. Each ● is a point of "
            "Strength, and 2/5 is minor damage against the total that puts a fighter out."
        ),
    )
    BINDINGS = [
        Binding("enter,space", "choose", "next card"),
        Binding(
            "n", "round", "whole round", show=False, tooltip="all of its cards, one after another"
        ),
        Binding("k", "skip", "skip to the end", show=False),
        Binding(
            "r", "retreat", "retreat", show=False, tooltip="for either side, once the round is over"
        ),
        Binding("m", "rematch", "rematch", show=False, tooltip="the same two sides, whole again"),
        Binding(
            "l", "log", "wounds", tooltip="everybody's wounds and scars, and every blow so far"
        ),
        Binding("g", "evening", "log", tooltip="the whole evening's, to read or save as text"),
        Binding("c,escape", "change", "change sides"),
        Binding("q", "app.title", "title screen"),
    ]

    _held = tracked[list[FightLine]](list)
    """The rest of the round, which has been fought but is still face down."""

    def __init__(self, table: TableFight) -> None:
        super().__init__(table.fight, "meadow", table.names, table.their_first)
        self._table = table
        self._score = (*table.wins, table.draws)
        self._entry = object()
        """Stands for this fight in the evening's log, where a rematch is another entry."""

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield from super().body()

    def buttons(self) -> ComposeResult:
        yield ActionButton("Retreat…", "retreat")
        yield ActionButton("Whole round", "round")
        yield ActionButton("Skip to the end", "skip")
        yield ActionButton(lambda: "Change sides" if self._over else "", "change")
        yield ActionButton("Rematch", "rematch")
        yield ActionButton(self._label, "choose", main=True)

    def _label(self) -> str:
        if self._queue:
            return "Hurry"
        return "Count the cost" if self._over else "Next card"

    @property
    def _over(self) -> bool:
        """Whether the fight has ended, and all of it has been shown."""
        if self._held or self._queue:
            return False
        return bool(self._table.fight.outcome)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("retreat", "round", "skip"):
            return not self._over
        return action not in ("rematch", "evening") or self._over

    def _write_heading(self, width: int) -> Text:
        table = self._table
        first, second, draws = (*table.wins, table.draws) if self._over else self._score
        corner = f"seed {table.seed}"
        if first or second or draws:
            corner = f"fights won {first}-{second}"
        if draws:
            corner += f", {draws} drawn"
        return justified(Text(table.written.name, TITLE), Text(corner, DIM), width)

    def on_mount(self) -> None:
        self._reckon()

    @work
    async def _reckon(self) -> None:
        """Estimate each side's chance, with dice of its own.

        It works between frames, since a hundred a side takes seconds.
        """
        dice = Dice("estimate")
        ends = Counter[str]()
        until = 0.0
        for _ in range(RUNS):
            melee = Melee(self._start, self._table.combat)
            while not (outcome := melee.fight_round(dice).outcome):
                if perf_counter() > until:
                    await asyncio.sleep(SLICE)
                    until = perf_counter() + SLICE
            ends[outcome] += 1
        first, second = (about(ends[outcome] / RUNS) for outcome in ("won", "lost"))
        odds = f"{self._names[0]}: {first} to win. {self._names[1]}: {second}."
        self._said = [Text(odds), *self._said[1:]]

    def _lines(self, bout: Bout) -> list[FightLine]:
        """Put a round that has just been fought in the evening's log, and return its lines."""
        self.host.evening.log.keep(self._entry, partial(fight_told, self._table, self._table.fight))
        return list(lines_for(bout, self._shown, self._names))

    def _fight_on(self) -> None:
        """Fight a round, and keep its lines face down."""
        bout = self._table.fight_on()
        lines = self._lines(bout)
        if not bout.volley:
            rounds = sum(not each.volley for each in self._table.fight.bouts)
            lines.insert(0, FightLine(Text(f"Round {rounds}.", "bold"), 0.3))
        self._held = self._held + lines

    def _turn_over(self, count: int) -> None:
        lines = self._held[:count]
        self._held = self._held[count:]
        self.play(lines)

    def action_choose(self) -> None:
        if self._queue:
            self._hurry()
        elif self._over:
            self.action_log()  # Not the rematch, or one press too many would lose the result.
        else:
            while not any(map(_has_card, self._held)) and not self._table.fight.outcome:
                self._fight_on()
            cards = (n for n, line in enumerate(self._held, 1) if _has_card(line))
            self._turn_over(next(cards, len(self._held)))

    def action_round(self) -> None:
        self._hurry()
        if not self._held and not self._table.fight.outcome:
            self._fight_on()
        self._turn_over(len(self._held))

    def action_skip(self) -> None:
        while not self._table.fight.outcome:
            self._fight_on()
        self._queue = self._queue + self._held
        self._held = []
        self._hurry()

    def action_retreat(self) -> None:
        answers = (Answer(name, partial(self._retreat, n)) for n, name in enumerate(self._names))
        terms = "They go once this round is over. Each who can walk carries one who cannot."
        self.app.push_screen(Ask("Who retreats?", terms, *answers))

    def _retreat(self, side: int) -> None:
        self._hurry()
        if not self._table.fight.outcome:
            call = FightLine(Text(f"{self._names[side]}: a retreat is called."), 0.9)
            self._held = [*self._held, call, *self._lines(self._table.retreat(side))]
        self._turn_over(len(self._held))

    def action_log(self) -> None:
        """List everyone's state, and then what has been shown, for copying on to paper."""
        rows: list[ReportRow] = []
        for side, name in enumerate(self._names):
            rows.append(ReportRow(Text(name, TITLE)))
            for item in self._rows(side):
                fighter = item.value
                line = Text.assemble(f"  {fighter.name}, Skill {fighter.skill}: ", item.cells[1])
                if scars := fighter.scars:
                    line.append(f"; {counted(len(scars), 'scar')}: {', '.join(scars)}")
                rows.append(ReportRow(line))
        cut = max(0, len(self._said) - MOST_LOGGED)
        title = "The fight so far"
        if cut:
            title += f", less its first {counted(cut, 'line')}"
        rows += map(ReportRow, (Text(), Text(title, TITLE), *self._said[cut:]))
        self.app.push_screen(ReportDialog(self._table.written.name, "", rows))

    def action_evening(self) -> None:
        self.go(places.TableLog())

    def action_rematch(self) -> None:
        self._table.rematch()
        self.go(places.TableBattle(self._table))

    def action_change(self) -> None:
        leave = partial(self.go, places.FightSetup(self._table))
        if self._over or not self._table.fight.bouts:
            leave()
        else:
            terms = "Everybody gets up, and nobody has won."
            self.app.push_screen(confirm("Abandon this fight?", terms, "Yes, abandon it", leave))


def _has_card(line: FightLine) -> bool:
    return bool(line.blow and line.blow.hit)
