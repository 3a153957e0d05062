"""Before a fight at the table: two sides that are typed, picked, rolled or read from a file."""

from dataclasses import replace
from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import seed_from
from horsegame.content.errors import ContentError
from horsegame.content.lending import with_lent_tables
from horsegame.content.text import typed_path
from horsegame.content.troops import WrittenFight, load_fight, parse_fight
from horsegame.content.writing import side_text
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Fight, Fighter
from horsegame.engine.skirmish.hands import combat_in
from horsegame.tabletop.fight import TableFight, line_up
from horsegame.tabletop.rolls import roll_encounter
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.guidance import Help
from horsegame.ui.screens.skirmish.arena import Arena, paint_arena
from horsegame.ui.screens.skirmish.chronicle import rolled_encounter
from horsegame.ui.screens.skirmish.descriptions import badged, kit_of
from horsegame.ui.screens.skirmish.troop_dialog import TroopDialog
from horsegame.ui.text_style import DIM
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import AskText
from horsegame.ui.widgets.fields import FORM_KEYS, Form, TextField
from horsegame.ui.widgets.page import Page, title_bar
from horsegame.ui.widgets.picture import Picture
from horsegame.ui.widgets.problem import ProblemView
from horsegame.ui.widgets.rules_picker import NO_CAMPAIGN, RulesPicker
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import depend_on, tracked

SIDES = {"Left": "2 villager:sword, Ned=4/3:bow", "Right": "5 hill-goblin"}
HINT = "such as: 2 brigand:bow, Ned=villager 4/3:axe+mail"


class FightSetupScreen(Page):
    ABOUT = Help(
        title="a fight at the table",
        topic="Fights",
        text=(
            "A side is a list such as 2 villager:sword+leather, 1 brigand:bow. One fighter may "
            "have a name, Strength and Skill, as in Ned=villager 4/3:axe. The kit may also say "
            "front, rear or bold."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "fight", priority=True),
        Binding("ctrl+l", "add", "add fighters"),
        Binding("ctrl+r", "roll", "roll"),
        Binding("ctrl+o", "open", "open"),
        *(replace(each, show=False) for each in FORM_KEYS),
        Binding("escape", "app.title", "title screen"),
    ]

    _edits = tracked(0)
    """How often a field has been typed in, since what an `Input` holds is not tracked."""
    _fight = tracked(Fight((), 0))
    _their_first = tracked(1)
    _problem = tracked("")

    def __init__(self, last: TableFight | None = None) -> None:
        super().__init__()
        self._sides = [
            TextField(label, text, HINT, ActionButton("▾ add", f"add({n})"), _clear_button(n))
            for n, (label, text) in enumerate(SIDES.items())
        ]
        rules = last.rules_as if last else "standard"
        self._rules = RulesPicker("Rules", self.host.folder, rules, built_ins=NO_CAMPAIGN)
        self._seed = TextField("Seed", "", "a number or a word; empty for a surprise")
        self._loaded = (last.written, last.rules) if last else None
        """The fight last put in the fields, and its rules. A side keeps its name until edited."""
        columns = *figures("Str", "Skill"), Column("Kit", words=True)
        self._tables = [Table(Column(label), *columns, cursor=False) for label in SIDES]

    def body(self) -> ComposeResult:
        yield title_bar("A fight at the table", Text("any two sides, card by card", DIM))
        yield Picture(self._paint)
        yield Horizontal(*self._tables, id="sides")
        yield Form(*self._sides, self._rules, self._seed)
        yield ProblemView(lambda: self._problem or " ")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Back", "app.title")
        yield ActionButton("Roll an encounter", "roll")
        yield ActionButton("Open a file…", "open")
        yield ActionButton("Fight ▶", "choose", main=True, closed=lambda: self._problem)

    def rules_to_read(self) -> Rules:
        return with_lent_tables(self._rules.rules())

    def on_mount(self) -> None:
        if self._loaded:
            self._fill_in(*self._loaded)

    def _paint(self, width: int, height: int) -> Canvas:
        fight = self._fight
        scene = Arena(fight.fighters, fight.ours, "meadow", their_first=self._their_first)
        return paint_arena(width, height, scene, table=False)

    def _written(self, rules: Rules) -> WrittenFight:
        for label, field in zip(SIDES, self._sides, strict=True):
            if not field.value:
                raise Refusal("bad-side", f"{label} has nobody on it. Type a side, or add to it.")
        texts = [field.value for field in self._sides]
        try:
            written = parse_fight(texts[0], texts[1], combat_in(rules), tuple(SIDES))
        except ContentError as error:
            raise Refusal("bad-side", str(error)) from None
        if not self._loaded:
            return written
        loaded, loaded_rules = self._loaded
        combat = combat_in(loaded_rules)
        kept = [
            side_text(old.fighters, combat) == text
            for old, text in zip(loaded.sides, texts, strict=True)
        ]
        sides = zip(written.sides, loaded.sides, kept, strict=True)
        named = tuple(evolve(new, name=old.name if same else None) for new, old, same in sides)
        return WrittenFight(named, loaded.name if all(kept) else written.name)

    def update(self) -> None:
        """Line up the sides as typed. While one cannot be read, the last line-up stays in view."""
        depend_on(self._edits)
        self._problem = ""
        try:
            rules = self._rules.rules()
            self._fight, self._their_first = line_up(self._written(rules), rules)
        except Refusal as refusal:
            self._problem = refusal.reason
        for side, table in enumerate(self._tables):
            fighters = (self._fight.fighters[n] for n in self._fight.side(side))
            first = self._their_first if side else 1
            table.fill(_row(fighter, n) for n, fighter in enumerate(fighters, first))

    def on_input_changed(self) -> None:
        self._edits += 1

    def _fill_in(self, written: WrittenFight, rules: Rules) -> None:
        self._loaded = written, rules
        for field, side in zip(self._sides, written.sides, strict=True):
            field.input.value = side_text(side.fighters, combat_in(rules))
            field.input.action_home()

    def action_add(self, side: int | None = None) -> None:
        if side is None:
            side = 1 if self._sides[1].input.has_focus else 0
        field = self._sides[side]

        def add(troop: str) -> None:
            field.input.value = ", ".join(filter(None, (field.value.rstrip(","), troop)))

        self.app.push_screen(TroopDialog(combat_in(self._rules.rules()), add))

    def action_clear(self, side: int) -> None:
        self._sides[side].input.clear()

    def action_roll(self) -> None:
        rules = self._rules.rules()
        rolled = roll_encounter(rules, Dice(seed_from(None)))
        self.host.evening.log.keep(object(), partial(rolled_encounter, rolled, combat_in(rules)))
        self._fill_in(rolled, rules)

    def action_open(self) -> None:
        rules = self._rules.rules()

        def read(path: str) -> None:
            if not path.strip():
                raise Refusal("bad-file", "Type the path of a fight file.")
            self._fill_in(load_fight(typed_path(path), combat_in(rules)), rules)

        self.app.push_screen(AskText("The path of your fight file", "", read))

    def action_choose(self) -> None:
        rules = self._rules.rules()
        seed = seed_from(self._seed.value)
        self.go(
            places.TableBattle(TableFight(self._written(rules), rules, seed, self._rules.value))
        )


def _row(fighter: Fighter, number: int) -> Item:
    kit = kit_of(fighter)
    if fighter.rear:
        kit += ", rear"
    return Item([badged(fighter, number), str(fighter.strength), str(fighter.skill), kit])


def _clear_button(side: int) -> ActionButton:
    return ActionButton("clear", f"clear({side})")
