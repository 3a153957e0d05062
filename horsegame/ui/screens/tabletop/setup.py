"""Before a race at the table: the riders, the course and the rules."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import seed_from
from horsegame.codes.horses import RULES as CODES_RULES
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.names import look_of
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.tabletop.jockeys import FEWEST, MOST, Jockey, gear_text, on_a_rolled_mount
from horsegame.tabletop.race import Evening, TableRace, TableTerms, racers_of
from horsegame.tabletop.tally import EveningTally
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.parade import paint_course
from horsegame.ui.guidance import Help, NamedBinding
from horsegame.ui.screens.tabletop.jockey import JockeyDialog
from horsegame.ui.text_style import DIM, TITLE, badge, justified
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.course_picker import CoursePicker
from horsegame.ui.widgets.dialogs import confirm
from horsegame.ui.widgets.fields import ChoiceField, Form, Options
from horsegame.ui.widgets.mount_card import sprint_of
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.problem import ProblemView
from horsegame.ui.widgets.rules_picker import NO_CAMPAIGN, RulesPicker
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked

SILKS = "Red", "Blue", "Yellow", "Teal", "Pink", "Purple"
"""What a rider is called until somebody says otherwise."""
RIVALS = {
    "": ("ride themselves", "each in its own style"),
    "ordered": ("take orders", "from whoever runs the table; the pacer only keeps its pace"),
}
WAYS = {
    "": ("dice", "Speed and a d12, with gear"),
    "cards": ("cards", "a hand of three from a deck of twelve; Edit gives a rider its deck"),
}


class TableSetupScreen(Page):
    AUTO_FOCUS = "Table"
    ABOUT = Help(
        title="a race at the table",
        topic="Races",
        text=(
            "Each of two to six people brings a mount: Edit types one in, rolls one, borrows "
            "one from a campaign or takes a champion code. Nothing is saved, but the riders and "
            "the evening's tally are kept until you quit."
        ),
    )
    BINDINGS = [
        NamedBinding("enter", "choose", "start", priority=True, name="start the race"),
        Binding("a", "add", "add a rider", show=False),
        Binding("e", "edit", "edit the rider", show=False, tooltip="name, mount, kit and side"),
        Binding("d,delete", "remove", "remove the rider", show=False),
        Binding(
            "n", "new_tally", "new tally", show=False, tooltip="wipe the evening's wins and points"
        ),
        Binding("g", "evening", "evening's log", show=False, tooltip="to read, or save as text"),
        Binding("tab", "app.focus_next", "riders or settings"),
        Binding("down", "app.focus_next", "next setting"),
        Binding("up", "app.focus_previous", "previous setting", show=False),
        Binding("escape", "leave", "title screen"),
    ]

    _jockeys = tracked[list[Jockey]](list)
    _problem = tracked("")

    def __init__(self, evening: Evening) -> None:
        super().__init__()
        terms = evening.terms
        self._evening = evening
        self._course = CoursePicker(terms.course)
        self._rules = RulesPicker("Rules", self.host.folder, terms.rules, built_ins=NO_CAMPAIGN)
        self._way = ChoiceField("Race with", self._ways(), "cards" if terms.cards else "")
        self._rivals = ChoiceField("Rivals", RIVALS, "ordered" if terms.order_rivals else "")
        self._jockeys = list(terms.jockeys)
        while len(self._jockeys) < FEWEST:
            self._jockeys = [*self._jockeys, self._newcomer()]
        self.table = Table(*_columns(self._with_cards))

    def body(self) -> ComposeResult:
        yield TextView(self._write_heading, id="heading")
        yield Picture(self._paint)
        yield self.table
        yield Form(self._course, self._rules, self._way, self._rivals)
        yield ProblemView(lambda: self._problem)

    def buttons(self) -> ComposeResult:
        yield ActionButton("Back", "leave")
        yield ActionButton("Add rider", "add")
        yield ActionButton("Edit", "edit")
        yield ActionButton("Remove", "remove")
        yield ActionButton("New tally", "new_tally")
        yield ActionButton("They're off ▶", "choose", main=True)

    def rules_to_read(self) -> Rules:
        with suppress(Refusal):  # Starting will say what is wrong with them.
            return self._rules.rules()
        return load_rules()

    def _ways(self) -> Options:
        """Return dice and cards, or no choice at all if the rules have no cards."""
        return WAYS if self.rules_to_read().strides else {}

    @property
    def _with_cards(self) -> bool:
        return self._way.value == "cards"

    def _write_heading(self, width: int) -> Text:
        races = self._evening.tally.races
        so_far = f"{counted(races, 'race')} this evening" if races else "two to six riders"
        return justified(Text("A race at the table", TITLE), Text(so_far, DIM), width)

    def _paint(self, width: int, height: int) -> Canvas:
        look = "meadow@lake" if self._course.value == "lake-sentimental" else "meadow"
        racers = racers_of(tuple(self._jockeys), [], load_rules())
        return paint_course(width, height, [(look, "")], racers)

    def update(self) -> None:
        self._way.offer(self._ways())
        self.table.headings = _columns(self._with_cards)
        self.table.fill(self._rows(self.rules_to_read()))

    def _rows(self, rules: Rules) -> Iterator[Item]:
        for n, jockey in enumerate(self._jockeys):
            legs = jockey.legs
            mount = Text.assemble(jockey.species, (f" {jockey.mount}", DIM))
            stats = legs.movement, sprint_of(legs.dexterity, rules), legs.constitution
            name = badge(n + 1, 0) + " " + Text(jockey.name, TITLE)
            side = jockey.side or Text("alone", DIM)
            wins = str(self._evening.tally.wins_of(jockey.name))
            if self._with_cards:
                brings = [_deck_name(jockey, rules)]
            else:
                brings = [str(legs.hit_points), gear_text(jockey.gear)]
            yield Item([name, mount, *map(str, stats), *brings, side, wins], n)

    def on_choice_field_changed(self) -> None:
        self._problem = ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "add": len(self._jockeys) < MOST,
            "remove": len(self._jockeys) > FEWEST,
            "new_tally": self._evening.tally.races > 0,
        }
        return applies.get(action, True)

    def _newcomer(self) -> Jockey:
        rules = self.rules_to_read()
        taken = {look_of(each.name) for each in self._jockeys}
        silks = SILKS[len(self._jockeys) :] + SILKS
        name = next(each for each in silks if look_of(each) not in taken)
        return on_a_rolled_mount(name, rules.market.usual, rules, Dice(seed_from(None)))

    def _ask_about(self, jockey: Jockey, at: int) -> None:
        others = self._jockeys[:at] + self._jockeys[at + 1 :]
        seat = partial(self._seat, at)
        rules = self.rules_to_read()
        self.app.push_screen(JockeyDialog(jockey, others, rules, self._with_cards, seat))

    def _seat(self, at: int, jockey: Jockey) -> None:
        """Put a rider in a seat: in place of another, or after the last."""
        if jockey.coded and not any(each.coded for each in self._jockeys):
            self._turn_to_cards()
        self._jockeys = [*self._jockeys[:at], jockey, *self._jockeys[at + 1 :]]
        self._problem = ""
        self.table.headings = _columns(self._with_cards)
        self.table.fill(self._rows(self.rules_to_read()), at)

    def _turn_to_cards(self) -> None:
        """Race with cards, for the sake of a code's deck. Rules that were chosen are kept."""
        if self._with_cards:
            return
        if self._rules.value == TableTerms().rules:
            self._rules.choice.pick(CODES_RULES)
        elif not self._ways():
            return
        self._way.offer_and_pick(WAYS, "cards")
        self.host.toast("That horse has brought its deck, so the race is now with cards.")

    def action_add(self) -> None:
        self._ask_about(self._newcomer(), len(self._jockeys))

    def action_edit(self) -> None:
        self._ask_about(self._jockeys[self.table.value], self.table.value)

    def action_remove(self) -> None:
        at = self.table.value
        self._jockeys = self._jockeys[:at] + self._jockeys[at + 1 :]
        self._problem = ""

    def action_new_tally(self) -> None:
        wipe = partial(setattr, self._evening, "tally", EveningTally())
        terms = "Everybody goes back to nothing, and some will be glad to."
        self.app.push_screen(confirm("Wipe the evening's tally?", terms, "Yes, wipe it", wipe))

    def _keep_terms(self) -> None:
        terms = TableTerms(
            tuple(self._jockeys), order_rivals=bool(self._rivals.value), cards=self._with_cards
        )
        self._evening.terms = evolve(
            terms, course=self._course.value or terms.course, rules=self._rules.value or terms.rules
        )

    def action_evening(self) -> None:
        self.go(places.TableLog())

    def action_leave(self) -> None:
        self._keep_terms()
        self.go(places.Title())

    def action_choose(self) -> None:
        try:
            self._course.needed("course")
            self._rules.rules()
            self._keep_terms()
            self.go(places.TableTrack(TableRace(self._evening, seed_from(None))))
        except Refusal as refusal:
            self._problem = refusal.reason


def _deck_name(jockey: Jockey, rules: Rules) -> str:
    decks = rules.strides.decks if rules.strides else {}
    if jockey.deck in decks:
        return decks[jockey.deck].name
    return jockey.deck or ("Its own" if jockey.coded else "Plain")


def _columns(with_cards: bool) -> tuple[Column, ...]:
    if with_cards:
        brings = [Column("Deck", words=True)]
    else:
        brings = [*figures("Health"), Column("Gear", words=True)]
    return (
        Column("Rider", words=True),
        Column("Mount", words=True),
        *figures("Speed", "Sprint", "Stamina"),
        *brings,
        Column("Side", words=True),
        *figures("Wins"),
    )
