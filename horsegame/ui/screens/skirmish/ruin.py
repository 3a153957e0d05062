"""Walking a ruin, with fog beyond the next door."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.bots.skirmishes import careful_step, needs_a_decision
from horsegame.engine.model.commands import Command
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.skirmish import Room
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.words import counted
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.views.report import Line
from horsegame.engine.views.skirmish import Exploration
from horsegame.quick_play import Outing, Playable
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.screens.skirmish.descriptions import badged, health, kit_of
from horsegame.ui.screens.skirmish.floor_plan import paint_ruin
from horsegame.ui.screens.skirmish.page import DESCRIBE, SkirmishPage
from horsegame.ui.text_style import DIM, GOLD, GOOD, TONES, boxed, fitted
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

PARTY_ROWS = 5
WAYS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
ARROWS = dict(zip(("up", "down", "left", "right"), WAYS, strict=True))


def _in_brief(finds: Sequence[str], room: int) -> str:
    """Name as many finds as fit, and count the rest."""
    if not finds:
        return "nothing yet"
    for named in range(len(finds), 0, -1):
        words = ", ".join(finds[:named])
        if named < len(finds):
            words += f" and {len(finds) - named} more"
        if cell_len(words) <= room:
            return words
    return counted(len(finds), "find")


class RuinScreen(SkirmishPage):
    DECIDING_ACTIONS = ("walk",)
    ABOUT = Help(
        title="a ruin",
        topic="Ruins",
        text=(
            "Open doors for as long as your nerve lasts. The haul is yours only once the party "
            "is home.\n"
            "{lairs:if}Each door has a clue to the worst that is behind it. The prize is in "
            "the lair."
        ),
    )
    INTRODUCES = ["lair"]
    BINDINGS = [
        *(Binding(key, f"walk{WAYS[way]}", way) for key, way in ARROWS.items()),
        Binding("enter", "choose", "next door"),
        Binding("a", "auto", "auto-explore", show=False),
        Binding("h", "home", "go home", show=False),
        DESCRIBE,
        Binding("q", "app.title", "quit"),
    ]

    _trip = tracked[Exploration](always_update=True)  # The party may be hurt without moving.
    _news = tracked[list[Line]](list)

    def __init__(self, playable: Playable, news: Sequence[Line] = ()) -> None:
        super().__init__(playable)
        assert self.view.expedition
        self._trip = self.view.expedition
        self._news = list(news)

    def body(self) -> ComposeResult:
        yield self.heading(self._trip.name)
        yield Picture(self._paint)
        if self.view.rules.lairs:
            yield TextView(self._write_clues, id="clues")
        yield Horizontal(TextView(self._write_party), TextView(self._write_news), id="party")

    def on_mount(self) -> None:
        no_door_tried = len(self._trip.rooms) == 1 + len(self._trip.unopened)
        if no_door_tried:
            self.call_later(self.action_describe)

    def at_stake(self) -> object:
        return self._trip

    @property
    def _party(self) -> list[Fighter]:
        return [hand for hand in self.view.hands if hand.id in self._trip.party]

    def _paint(self, width: int, height: int) -> Canvas:
        return paint_ruin(width, height, self._trip, self._party, self._clues)

    @property
    def _clues(self) -> dict[int, str]:
        if not (lairs := self.view.rules.lairs):
            return {}
        return {n: getattr(lairs.clues, clue) for n, clue in self._trip.clues.items()}

    def _write_clues(self, width: int) -> Text:
        """The clues at the doors of this room, and at the one that enter would try."""
        trip = self._trip
        doors = {self._door(*way): name for name, way in WAYS.items()}
        told = []
        if self._lair_is_cleared:
            told.append(Text("The lair is cleared. It counts once you are home.", GOOD))
        for n in trip.unopened:
            if n in self._clues and (n in doors or n == trip.unopened[0]):
                door = doors.get(n, "next door").capitalize()
                told.append(Text.assemble((f"{door}: ", GOLD), f"{self._clues[n]}."))
        return Text("  ").join(told)

    def _write_party(self, width: int) -> Text:
        room = 1 + max((health(hand).cell_len for hand in self._party), default=0)
        names = [badged(hand, k) for k, hand in enumerate(self._party, 1)]
        widest = max([10, *(name.cell_len for name in names)])
        rows = [
            Text.assemble(fitted(name, widest + 1), fitted(health(hand), room), (kit_of(hand), DIM))
            for name, hand in zip(names, self._party, strict=True)
        ]
        if len(rows) > PARTY_ROWS:
            others = self._party[PARTY_ROWS - 1 :]
            hurt = sum(bool(hand.wounds or hand.tally) for hand in others)
            rest = f"and {len(others)} more, {hurt or 'none'} of them hurt"
            rows[PARTY_ROWS - 1 :] = [Text(rest, DIM)]
        return boxed(self._trip.rooms[self._trip.at].name, rows, width)

    def _write_news(self, width: int) -> Text:
        told = [Text(str(line), TONES[line.tone]) for line in self._news[-5:]]
        rows = [row for line in told for row in line.wrap(self.app.console, max(1, width - 1))]
        advice = [Text("Nothing is yours until you go home.", DIM)]
        return boxed(f"Haul: {_in_brief(self._trip.haul, width - 7)}", rows[-5:] or advice, width)

    def _door(self, dx: int, dy: int) -> int | None:
        """The room that a door leads to in this direction, if there is one."""
        here = self._trip.rooms[self._trip.at]
        for n in here.doors:
            there = self._trip.rooms[n]
            if (there.x - here.x) * dx + (there.y - here.y) * dy > 0:
                return n
        return None

    def buttons(self) -> ComposeResult:
        yield ActionButton("Auto-explore", "auto")
        yield ActionButton("Go home with the haul", "home", gold=self._time_to_go_home)
        yield ActionButton(
            "Open the next door",
            "choose",
            main=True,
            closed=lambda: not self._trip.unopened,
            gold=lambda: not self._time_to_go_home(),
        )

    @property
    def _lair_is_cleared(self) -> bool:
        return any(self._trip.rooms[n].captives for n in self._trip.cleared)

    def _time_to_go_home(self) -> bool:
        """Whether the party is too hurt to go on, or has what it came for."""
        if self._lair_is_cleared or self.view.phase != "exploring":
            return True
        return isinstance(careful_step(self.view), GoHome)

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action == "describe":
            return bool(self._trip.rooms[self._trip.at].description)
        return action != "walk" or self._door(*parameters) is not None

    def _step(self, command: Command) -> tuple[list[Line], Room | None]:
        """Carry out a command. Return its news, and any room with a description that it opened."""
        before = self.view.expedition
        news = self.playable.do(command)
        if not (before and isinstance(command, Explore) and command.room in before.unopened):
            return news, None
        if isinstance(self.playable, Outing):  # Whose map outlasts a party that a trap has routed.
            room = self.playable.dungeon.rooms[command.room]
        elif trip := self.view.expedition:
            room = trip.rooms[command.room]
        else:
            return news, None
        return news, room if room.description else None

    def _do(self, command: Command) -> None:
        news, described = self._step(command)
        if self.view.phase == "exploring" and (trip := self.view.expedition):
            self._trip = trip
            self._news = self._news + news
            if described:
                self.action_describe()
        else:
            self.move_on(news, described)

    def action_walk(self, dx: int, dy: int) -> None:
        if (door := self._door(dx, dy)) is not None:
            self._do(Explore(door))

    def action_room(self, n: int) -> None:
        self._do(Explore(n))

    def action_choose(self) -> None:
        if not self._trip.unopened:
            raise Refusal("no-way", "Every door has been tried. It is time to go home.")
        self._do(Explore(self._trip.unopened[0]))

    def action_home(self) -> None:
        self._do(GoHome())

    def action_auto(self) -> None:
        """Explore carefully, until a fight might be lost, a hand falls or a room is described."""
        news: list[Line] = []
        described = None
        try:
            while self.view.expedition and not (news and needs_a_decision(self.view)):
                told, described = self._step(careful_step(self.view))
                news += told
                if described:
                    break
        finally:  # Even if a step cannot be saved, show where the party has got to.
            self.move_on(news, described)
