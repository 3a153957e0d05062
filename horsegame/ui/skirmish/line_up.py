"""Before a fight: who stands where, the odds, and the ways to avoid it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.engine.commands import Command
from horsegame.engine.records import changed
from horsegame.engine.skirmish.commands import BackOff, Stand
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.raids import Hide, PayOff
from horsegame.engine.skirmish.record import Fighter
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.views.skirmish import FightOdds, fight_odds
from horsegame.lab.quick import Playable
from horsegame.ui import ink
from horsegame.ui.skirmish.arena import Scene, paint_arena
from horsegame.ui.skirmish.page import SkirmishPage
from horsegame.ui.skirmish.words import first_name, health, kit_of
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.picture import Picture, Words

RUNS = 300


def stance_of(fighter: Fighter) -> str:
    return (
        "holds back" if fighter.rear and fighter.holds_back else "rear" if fighter.rear else "front"
    )


class LineUpScreen(SkirmishPage):
    BINDINGS = [
        Binding("enter", "choose", "change place"),
        Binding("f", "fight", "fight"),
        Binding("p", "pay", "pay"),
        Binding("h", "hide", "hide the horses"),
        Binding("b", "back_off", "back off"),
        Binding("q", "app.title", "quit"),
    ]

    def __init__(self, playable: Playable) -> None:
        super().__init__(playable)
        assert self.view.encounter
        self._encounter, self._combat = self.view.encounter, combat_in(self.view.rules)
        self._fight = self.view.line_up(Stand())
        self._stand = Stand(
            tuple(hand.id for hand in self._fight.fighters if hand.id and hand.rear)
        )
        self._odds: FightOdds | None = None
        self.menu = Menu(
            Column("Yours", 8), Column("", 9), Column(), Column("", 10), one_click=True
        )
        self.foes = Menu(Column("Theirs", 10), Column("", 10), Column(), id="foes")
        self.foes.can_focus = False

    def compose(self) -> ComposeResult:
        yield self.heading(self._encounter.name)
        yield Picture(
            lambda w, h: paint_arena(
                w, h, Scene(self._fight.fighters, self._fight.ours, self.scenery)
            )
        )
        yield Words(self._write_odds, id="calls")
        yield Horizontal(self.menu, self.foes, id="sides")
        yield self.key_bar()

    def update(self) -> None:
        if not self.view.encounter:
            return
        self._fight = fight = self.view.line_up(self._stand)
        self._odds = fight_odds(fight, self._combat, RUNS) if fight.ours else None
        items = [
            Item(
                [first_name(f), health(f), Text(kit_of(f), ink.DIM), Text(stance_of(f), ink.GOLD)],
                f,
            )
            for f in fight.fighters
        ]
        self.menu.fill(items[: fight.ours])
        self.foes.fill(items[fight.ours :])

    def _write_odds(self, width: int) -> Text:
        foes, toll = headcount(self._encounter.foes, self._combat), self._encounter.toll
        odds = Text("You have no hand fit to fight.", ink.DIM)
        if self._odds:
            odds = Text.assemble(
                "Fight: about ",
                (ink.estimate(self._odds.win), f"bold {ink.GOOD}"),
                " to win, ",
                (ink.estimate(self._odds.death), ink.BAD),
                " that a hand dies. ",
                "Losing costs " + ("the haul." if toll is None else "your dearest mount."),
            )
        otherwise = "Backing off is free, but this way stays shut."
        if toll is not None and (raids := self.view.rules.raids):
            risk = raids.found_hiding if len(self.view.horses) > 1 else 0
            otherwise = (
                f"Pay: {toll}c. Hide: no work this week, and {risk}% that they find a mount."
            )
        return ink.lines(ink.fitted(Text(f"{foes}!", "bold"), width), odds, otherwise)

    def label_for(self, binding: Binding) -> str:
        raid = self._encounter.toll is not None
        applies = {"pay": raid, "hide": raid, "back_off": not raid}
        applies |= dict.fromkeys(("choose", "fight"), bool(self._fight.ours))
        return binding.description * applies.get(binding.action, True)

    def action_choose(self) -> None:
        """Front, then rear; an archer with nothing else may also hold back there."""
        if hand := self.menu.value:
            rear, bold = {*(self._stand.rear or ())}, {*self._stand.bold, hand.id}
            if not hand.rear:
                rear.add(hand.id)
            elif hand.missile and not hand.weapon and not hand.holds_back:
                bold.remove(hand.id)
            else:
                rear.remove(hand.id)
            self._stand = changed(self._stand, rear=tuple(rear), bold=tuple(bold))
            self.show()

    def _answer(self, command: Command) -> None:
        self.move_on(self.playable.do(command))

    def action_fight(self) -> None:
        self._answer(self._stand)

    def action_pay(self) -> None:
        self._answer(PayOff())

    def action_hide(self) -> None:
        self._answer(Hide())

    def action_back_off(self) -> None:
        self._answer(BackOff())
