"""Before a fight: who stands where, the odds, and the ways to avoid it."""

from collections.abc import Callable
from contextlib import suppress

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign, keep_stances
from horsegame.engine.model.commands import Command
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.skirmish import Fight, Fighter
from horsegame.engine.skirmish.commands import BackOff, Stand
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.raids import Hide, PayOff
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.views.skirmish import LINE_UP_RUNS, FightOdds, fight_odds
from horsegame.quick_play import Outing, Playable
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.screens.skirmish.arena import Arena, paint_arena
from horsegame.ui.screens.skirmish.descriptions import (
    about,
    badged,
    first_name,
    health,
    kit_of,
    to_win,
)
from horsegame.ui.screens.skirmish.page import DESCRIBE, SkirmishPage, leg_in
from horsegame.ui.text_style import DIM, GOLD, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

PLACE = 2
"""The table's column for where a hand stands."""
WORTH_FIGHTING = 0.5
STANCES = {
    "front": "stands in the front, and fights hand to hand",
    "rear": "starts in the rear, and moves up when there is nobody to shoot at",
    "holds": "holds back in the rear, for as long as {} a front",
}


def stance_of(fighter: Fighter) -> str:
    if not fighter.rear:
        return "front"
    return "holds" if fighter.holds_back else "rear"


def next_stance(fighter: Fighter) -> str:
    """Return where a hand is moved next. Only an archer with nothing else may hold back."""
    if not fighter.rear:
        return "rear"
    if fighter.missile and not fighter.weapon and not fighter.holds_back:
        return "holds"
    return "front"


class LineUpScreen(SkirmishPage):
    ABOUT = Help(
        title="before a fight",
        topic="Fights",
        text=(
            "The front line trades blows with theirs, and the rear shoots. The odds come from "
            "simulated fights with this line-up."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "move this hand"),
        Binding("f", "fight", "fight", show=False),
        Binding("p", "pay", "pay", show=False),
        Binding("h", "hide", "hide the horses", show=False),
        Binding("b", "back_off", "back off", show=False),
        DESCRIBE,
        Binding("q", "app.title", "quit"),
    ]

    _stand = tracked[Stand]()
    _fight = tracked[Fight]()
    """The fight as it would begin, with the hands where they now stand."""
    _odds = tracked[FightOdds | None]()

    def __init__(self, playable: Playable) -> None:
        super().__init__(playable)
        assert self.view.trouble.encounter
        self._encounter = self.view.trouble.encounter
        self._is_a_leg = leg_in(self.view) is not None
        self._combat = combat_in(self.view.rules)
        usual = playable.usual_stand() if isinstance(playable, Outing) else Stand()
        self._fight = self.view.trouble.line_up(usual)
        hands = self._fight.fighters[: self._fight.ours]
        stances = {hand.id: self.host.stances.get(hand.id, stance_of(hand)) for hand in hands}
        self._stand = Stand(
            rear=tuple(key for key in stances if stances[key] != "front"),
            bold=tuple(key for key in stances if stances[key] == "rear"),
        )
        self.table = Table(Column("Yours"), Column(), Column("Place"), Column(words=True))
        self.foes = Table(Column("Theirs"), Column(), Column(words=True), cursor=False, id="foes")

    def body(self) -> ComposeResult:
        yield self.heading(self._encounter.name)
        yield Picture(self._paint)
        yield TextView(self._write_odds, id="odds")
        yield Horizontal(self.table, self.foes, id="sides")

    def _paint(self, width: int, height: int) -> Canvas:
        scene = Arena(self._fight.fighters, self._fight.ours, self.scenery)
        canvas = paint_arena(width, height, scene, table=False)
        herd = () if scene.ours else self.view.horses[:3]
        for n, mount in enumerate(herd, 1):
            size = sprites.LARGE if width >= 120 else sprites.SMALL
            sprite = sprites.sprite_of(mount, "stand", size)
            along = n / (len(herd) + 1)
            x = round(width * 0.45 * along)
            feet = round(height * (0.6 + 0.4 * along))
            canvas.blit(sprite, x - sprite.width // 2, feet - sprite.height)
        return canvas

    def update(self) -> None:
        if not self.view.trouble.encounter:
            return
        self._fight = fight = self.view.trouble.line_up(self._stand)
        self._odds = fight_odds(fight, self._combat, LINE_UP_RUNS) if fight.ours else None

        def stance(fighter: Fighter) -> list[Text]:
            return [Text(stance_of(fighter), GOLD)] if fighter.id else []

        items = [
            Item([badged(f, k), health(f), *stance(f), Text(kit_of(f), DIM)], f)
            for k, f in enumerate(fight.fighters, 1)
        ]
        nobody = Item(["Nobody", "", "", Text("Hire hands in the Yard.", DIM)])
        self.table.fill(items[: fight.ours] or [nobody])
        self.foes.fill(items[fight.ours :])

    def _write_odds(self, width: int) -> Text:
        foes = headcount(self._encounter.foes, self._combat)
        said = [Text(f"{foes[0].upper()}{foes[1:]}!", "bold")]
        if odds := self._odds:
            said[0] += Text(f" Losing costs {self._cost_of_losing()}.", "not bold")
            death = f", and {about(odds.death)} that a hand dies."
            said += [Text.assemble("Fight: ", to_win(odds.win), death)]
        if not self._is_a_leg:
            said += [Text(self._ways_out())]
        if hand := self.table.value:
            whose = "each side has" if self._combat.rear_joins else "you have"
            said += [Text(f"{first_name(hand)} {STANCES[stance_of(hand)].format(whose)}.", DIM)]
        if hurt := next((f for f in self._fight.fighters if f.tally and not f.out), None):
            grazes = f"has {hurt.tally} in cuts and bruises, and is out of the fight at"
            said += [Text(f"{first_name(hurt)} {grazes} {hurt.power}.", DIM)]
        return stacked(*said)

    def _cost_of_losing(self) -> str:
        if self._is_a_leg:
            return "the leg, and so does a draw"
        return "the haul and the rooms" if self._encounter.toll is None else "your dearest mount"

    def _ways_out(self) -> str:
        """What it would cost not to fight."""
        toll = self._encounter.toll
        if toll is None:
            return "Back off: it is free, but this way stays shut."
        found = self.view.trouble.found_hiding
        risk = f", and {found}% that they find a mount" if found else ""
        dear = ", too dear" if self.view.why_not(PayOff()) else ""
        return f"Pay: {toll}c{dear}. Hide: no work this week{risk}."

    def _sensible_answer(self) -> str:
        """The action to suggest: a fight that is likelier won than lost, or the safest way out."""
        if self._is_a_leg:
            return "fight"
        fight = self.view.trouble.line_up(self._stand)
        if fight.ours and fight_odds(fight, self._combat, LINE_UP_RUNS).win >= WORTH_FIGHTING:
            return "fight"
        if self._encounter.toll is None:
            return "back_off"
        return "hide" if self.view.why_not(PayOff()) else "pay"

    def buttons(self) -> ComposeResult:
        main = self._sensible_answer()
        toll = self._encounter.toll

        def button(label: str, action: str, closed: Callable[[], object] = bool) -> ActionButton:
            return ActionButton(label, action, action == main, closed)

        pay = f"Pay {toll}c" if toll else "Wave them on"
        answers = {
            "fight": button("Fight", "fight", lambda: not self._fight.ours),
            "pay": button(pay, "pay", lambda: self.view.why_not(PayOff())),
            "hide": button("Hide, and lose the week", "hide"),
            "back_off": button("Back off", "back_off"),
        }
        last = answers.pop(main)
        yield ActionButton(self._move_label, "choose")
        yield from answers.values()
        yield last

    def _move_label(self) -> str:
        hand = self.table.value
        if not hand:
            return ""
        stance = next_stance(hand)
        if stance == "holds":
            return f"Hold {first_name(hand)} back"
        return f"Move {first_name(hand)} to the {stance}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        raid = self._encounter.toll is not None
        applies = {
            "pay": raid,
            "hide": raid,
            "back_off": not raid and not self._is_a_leg,
            "describe": bool(self.reading),
            "choose": bool(self._fight.ours),
        }
        return applies.get(action, True)

    def on_table_clicked(self) -> None:
        if self.table.cursor_column == PLACE and self._fight.ours:
            self.action_choose()

    def action_choose(self) -> None:
        """Move the hand under the cursor to its next place."""
        if hand := self.table.value:
            rear = set(self._stand.rear or ())
            bold = {*self._stand.bold, hand.id}
            stance = next_stance(hand)
            if stance == "rear":
                rear.add(hand.id)
            elif stance == "holds":
                bold.remove(hand.id)
            else:
                rear.remove(hand.id)
            self._stand = evolve(self._stand, rear=tuple(rear), bold=tuple(bold))
            fighters = self.view.trouble.line_up(self._stand).fighters
            moved = next(each for each in fighters if each.id == hand.id)
            self.host.stances[hand.id] = stance_of(moved)
            if isinstance(self.playable, Campaign):
                with suppress(Refusal):  # The fight's first command will give the cause.
                    keep_stances(self.playable, self.host.stances)

    def _need_hands(self) -> None:
        if not self._fight.ours:
            raise Refusal("no-hands", "You have no hand fit to fight. Pay them, or hide.")

    def _answer(self, command: Command) -> None:
        self.move_on(self.playable.do(command))

    def action_fight(self) -> None:
        self._need_hands()
        self._answer(self._stand)

    def action_pay(self) -> None:
        self._answer(PayOff())

    def action_hide(self) -> None:
        self._answer(Hide())

    def action_back_off(self) -> None:
        self._answer(BackOff())
