"""A fight, played back blow by blow. Each round is saved before it is shown."""

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.commands import Command
from horsegame.engine.model.skirmish import Bout, Hit
from horsegame.engine.skirmish.commands import BoutFought, FightOn, Retreat
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.views.report import Line
from horsegame.engine.views.skirmish import fight_odds
from horsegame.history import history_of
from horsegame.quick_play import Playable
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.screens.skirmish.arena import LANDS, Arena, paint_arena
from horsegame.ui.screens.skirmish.descriptions import (
    FightLine,
    badged,
    first_name,
    health,
    kit_of,
    lines_for,
    to_win,
)
from horsegame.ui.screens.skirmish.page import SkirmishPage
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, fitted, heading, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table

FRAME, RUNS = 1 / 20, 200


class FightScreen(SkirmishPage):
    BINDINGS = [
        Binding("enter,space", "choose", "fight on"),
        Binding("r", "retreat", "retreat", show=False),
        Binding("k", "skip", "skip to the end", show=False),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, playable: Playable) -> None:
        super().__init__(playable)
        assert self.view.fight and self.view.encounter
        self._title, self._fight = self.view.encounter.name, self.view.fight
        self._shown = list(self._fight.fighters)
        self._queue: list[FightLine] = []
        self._said: list[Text] = []
        self._news: list[Line] = []
        self._progress, self._landed = 0.0, False
        self._hit: Hit | None = None
        self._victim = ""
        self._raid = self.view.encounter.toll is not None
        self._picture = Picture(self._paint)
        columns = Column(), Column(), Column(words=True)
        self._sides = [Table(*columns, cursor=False, id=key) for key in ("ours", "foes")]
        self._morale = [Text(), Text()]

    def body(self) -> ComposeResult:
        yield self.heading(self._title)
        yield self._picture
        yield TextView(self._write_commentary, id="calls")
        yield TextView(self._write_morale)
        yield Horizontal(*self._sides, id="sides")

    def on_mount(self) -> None:
        self.start_animation(FRAME, self._frame)

    def _paint(self, width: int, height: int) -> Canvas:
        blow = self._queue[0].blow if self._queue else None
        hit = blow.hit if blow and blow.hit else self._hit
        ours, progress = self._fight.ours, self._progress
        scene = Arena(self._shown, ours, self.scenery, blow, progress, hit, self._victim)
        return paint_arena(width, height, scene)

    def _frame(self) -> None:
        if not self._queue or not self.is_active:
            return
        self._progress += FRAME * self.host.settings.speed / self._queue[0].seconds
        if self._progress >= 1:
            self._next_line()
            self.show()
        elif self._progress >= LANDS and not self._landed:
            self._land()
            self.show()
        else:
            self._picture.redraw()

    def _land(self) -> None:
        line, self._landed = self._queue[0], True
        self._said.append(line.text)
        if line.blow and line.blow.hit:
            self._hit, target = line.blow.hit, line.blow.target
            self._victim = first_name(self._shown[target])
            self._shown[target] = self._shown[target].after(line.blow.hit)

    def _next_line(self) -> None:
        if not self._landed:
            self._land()
        self._queue, self._progress, self._landed = self._queue[1:], 0.0, False
        if not self._queue and not self._fight.outcome:
            odds = fight_odds(self._fight, combat_in(self.view.rules), RUNS)
            rounds = sum(not bout.volley for bout in self._fight.bouts)
            when = f"round {rounds}" if rounds else "the volley"
            self._said.append(Text.assemble(f"After {when}: ", to_win(odds.win), "."))

    def _hurry(self) -> None:
        while self._queue:
            self._next_line()

    def _order(self, command: Command) -> None:
        self._hurry()
        if self._fight.outcome:
            return
        self._news = self.playable.do(command)
        bout = self._latest_bout()
        self._fight = self._fight.after(bout)
        for number in bout.moved_up:
            self._shown[number] = evolve(self._shown[number], rear=False)
        self._queue = list(lines_for(bout, self._shown))
        if not self.animated:
            self._hurry()

    def _latest_bout(self) -> Bout:
        if fight := self.view.last_fight:
            return fight.bouts[-1]
        # A rout has ended the week, and next week's raiders have already cleared the field.
        assert isinstance(self.playable, Campaign)
        *_, step = history_of(self.playable).steps_of(self._opened_on.turn)
        return next(event.bout for event in step.events if isinstance(event, BoutFought))

    def update(self) -> None:
        # A check is not shown until its round has been.
        bouts = self._fight.bouts[:-1] if self._queue else self._fight.bouts
        for n, table in enumerate(self._sides):
            side = [self._shown[number] for number in self._fight.side(n)]
            morale = max(fighter.morale for fighter in [f for f in side if not f.out] or side)
            checks = [
                nerve.roll <= nerve.need
                for bout in bouts
                for nerve in bout.nerves
                if nerve.side == n
            ]
            nerve = "broken" if not all(checks) else "shaken" if checks else "steady"
            tone = {"broken": BAD, "shaken": GOLD, "steady": GOOD}[nerve]
            self._morale[n] = Text.assemble(
                f"{('Yours', 'Theirs')[n]} · morale {morale}, ", (nerve, tone)
            )
            items = [
                Item([badged(f, k), health(f), Text(kit_of(f), DIM)], closed=f.out)
                for k, f in enumerate(side, 1)
            ]
            # A crowd may not fit, and then it is the fallen who drop off the end.
            table.fill(sorted(items, key=lambda item: item.closed))

    def _write_commentary(self, width: int) -> Text:
        room = max(1, self.query_one("#calls").size.height)
        said = [Text("The lines are drawn up."), *self._said][-room:]
        return stacked(*(fitted(line, width) for line in said))

    def _write_morale(self, width: int) -> Text:
        ours, theirs = (Text(" ") + each for each in self._morale)
        return heading(fitted(ours, width * 42 // 80) + theirs, width)

    def buttons(self) -> ComposeResult:
        yield ActionButton("Retreat" + ", and lose a mount" * self._raid, "retreat")
        yield ActionButton("Skip to the end", "skip")
        yield ActionButton(self._label, "choose", main=True)

    def _label(self) -> str:
        return "Hurry" if self._queue else "Carry on ▶" if self._fight.outcome else "Fight on"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("retreat", "skip") or not self._fight.outcome or bool(self._queue)

    def action_choose(self) -> None:
        if self._queue:
            self._hurry()
        elif self._fight.outcome:
            self.move_on(self._news)
            return
        else:
            self._order(FightOn())
        self.show()

    def action_retreat(self) -> None:
        self._order(Retreat())
        self.show()

    def action_skip(self) -> None:
        while not self._fight.outcome:
            self._order(FightOn())
        self._hurry()
        self.show()
