"""One rider's form: a mount that is typed in, rolled or borrowed, with its kit and its side."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Label

from horsegame.campaign import seed_from
from horsegame.content.vocabulary import gear_in
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import LEG_STATS, Horse
from horsegame.engine.model.rules.race import Move
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.stable.generation import roll_hit_points
from horsegame.engine.views.mounts import Mount
from horsegame.tabletop import written_jockeys as written
from horsegame.tabletop.jockeys import (
    Jockey,
    check_name_is_free,
    gear_text,
    on_a_borrowed_mount,
    on_a_coded_mount,
    on_a_rolled_mount,
)
from horsegame.ui.guidance import Help
from horsegame.ui.screens.tabletop.borrow import BorrowDialog
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.dialogs import Answer, Ask, FormDialog
from horsegame.ui.widgets.fields import ChoiceField, Options, TextField
from horsegame.ui.widgets.mount_card import sprint_of
from horsegame.ui.widgets.paste_code import PasteDialog

SIDES = "Town", "Gown", "Fen"
TOGETHER = "a side shares its gear, its win and its disgrace"
REACHES = {
    "melee": "in its own zone", "thrown": "up to a zone away", "bow": "at any range",
    "magic": "at any range; the stewards may notice", "dropped": "in the zone behind",
}  # fmt: skip


class JockeyDialog(FormDialog):
    ABOUT = Help(
        title="a rider",
        text=(
            "Type the mount's stats as they stand on its sheet, roll for them, borrow a mount "
            "from a saved campaign, or paste a champion code. Riders on one side cannot aim at "
            "each other, and the first home wins for them all."
        ),
    )
    BINDINGS = [
        Binding("ctrl+r", "roll", "roll"),
        Binding("ctrl+b", "borrow", "borrow"),
        Binding(
            "ctrl+o", "code", "code", show=False, tooltip="a friend's horse, or one of our ghosts"
        ),
        Binding("ctrl+g", "gear", "add gear"),
    ]

    def __init__(
        self,
        jockey: Jockey,
        others: Sequence[Jockey],
        rules: Rules,
        with_cards: bool,
        then: Callable[[Jockey], None],
    ) -> None:
        self._jockey = jockey
        self._others = others
        self._rules = rules
        self._with_cards = with_cards
        self._kept_deck = jockey.deck
        self._then = then
        self._dice = Dice(seed_from(None))
        self._rider = TextField("Name", jockey.name)
        kinds = {key: (kind.name, self._about(key)) for key, kind in rules.species.items()}
        self._species = ChoiceField("Mount", kinds, jockey.species)
        self._notes = {stat: Label(stat.title(), classes="note") for stat in LEG_STATS}
        self._stats = [
            TextField(stat_name(stat), str(jockey.legs[stat]), "", note).add_class("-figure")
            for stat, note in self._notes.items()
        ]
        note = Label("hit points; left empty, they are rolled", classes="note")
        self._health = TextField("Health", str(jockey.legs.hit_points), "", note)
        add = ActionButton("▾ add", "gear")
        self._gear = TextField("Gear", gear_text(jockey.gear), "such as: 2 lemons, peel", add)
        in_use = [each.side for each in (jockey, *others) if each.side]
        sides = {side: (side, TOGETHER) for side in (*SIDES, *in_use)}
        alone = {"": ("alone", "everybody else is a target")}
        self._side = ChoiceField("Side", alone | sides, jockey.side)
        decks = _decks_in(rules, jockey) if with_cards else {}
        self._deck = ChoiceField("Deck", decks, jockey.deck)
        self._health.add_class("-figure")
        self._health.display = self._gear.display = not with_cards
        mount = self._species, *self._stats, self._health
        brings = self._gear, self._deck
        super().__init__("A rider", "Saddle up", self._rider, *mount, *brings, self._side)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "gear" or not self._with_cards

    def _about(self, species: str) -> str:
        kind = self._rules.species[species]
        about = f"armour {kind.armour}"
        if kind.attack:
            about += f"; can {self._rules.racing.moves[kind.attack].name.lower()}"
        return about

    def buttons(self) -> ComposeResult:
        cancel, main = super().buttons()
        yield from (cancel, ActionButton("Roll a mount", "roll"), ActionButton("Borrow…", "borrow"))
        yield ActionButton("Code…", "code")
        yield main

    def on_input_changed(self, change: Input.Changed) -> None:
        if change.input is self._stats[1].input:
            typed = change.value.strip()[:3]
            note = "Dexterity"
            if typed.isdecimal():
                note += f"; a sprint adds {sprint_of(int(typed), self._rules)}"
            self._notes["dexterity"].update(note)

    def on_choice_field_changed(self, change: ChoiceField.Changed) -> None:
        """Roll a new mount when the species changes, unless stats have been typed."""
        if change.choice is self._species and self._species.value != self._jockey.species:
            before = self._jockey.legs
            untouched = [*(str(before[stat]) for stat in LEG_STATS), str(before.hit_points)]
            if self._typed_stats() == untouched:
                self.action_roll()

    def _typed_stats(self) -> list[str]:
        return [field.value for field in (*self._stats, self._health)]

    def _saddle(self, jockey: Jockey) -> None:
        self._jockey = jockey
        legs = jockey.legs
        figures = *(legs[stat] for stat in LEG_STATS), legs.hit_points
        for field, figure in zip((*self._stats, self._health), figures, strict=True):
            field.input.value = str(figure)
        self._species.pick(jockey.species)
        if jockey.coded:
            self._kept_deck = ""
        if self._with_cards:
            deck = "" if jockey.coded else self._deck.value
            self._deck.offer_and_pick(_decks_in(self._rules, jockey), deck)

    def action_roll(self) -> None:
        self._saddle(on_a_rolled_mount("", self._species.value, self._rules, self._dice))

    def action_borrow(self) -> None:
        def lend(mount: Mount) -> None:
            self._saddle(on_a_borrowed_mount("", mount, self._rules, self._dice))

        self.app.push_screen(BorrowDialog(self.host.folder, lend))

    def action_code(self) -> None:
        def ride(horse: Horse) -> None:
            self._saddle(on_a_coded_mount("", horse, self._rules))
            self.host.toast(f"The mount is now {horse.name}.")

        self.app.push_screen(PasteDialog("Ride a code's horse", "Saddle up", ride))

    def action_gear(self) -> None:
        def add(item: str) -> None:
            self._gear.input.value = ", ".join(filter(None, (self._gear.value, item)))

        moves = {item: self._rules.racing.moves[item] for item in gear_in(self._rules)}
        answers = [Answer(m.name, partial(add, item), _effect(m)) for item, m in moves.items()]
        answers.append(Answer("Nothing", self._gear.input.clear, "empty the saddlebag"))
        self.app.push_screen(Ask("Into the saddlebag", "", *answers))

    def submit(self) -> None:
        name = written.read_label(self._rider.value, "Name")
        species = self._species.value
        check_name_is_free(name, self._others)
        *stats, health = self._typed_stats()
        legs = written.read_legs(stats, map(stat_name, LEG_STATS))
        rolled = roll_hit_points(species, self._rules, self._dice)
        legs = evolve(legs, hit_points=written.read_hit_points(health or str(rolled), "Health"))
        gear = written.read_gear(self._gear.value, self._rules)
        jockey = self._jockey
        if species != jockey.species:
            jockey = on_a_rolled_mount(name, species, self._rules, self._dice)
        mount = jockey.mount if str(legs) == str(jockey.legs) else ""
        jockey = evolve(jockey, name=name, legs=legs, gear=gear, side=self._side.value, mount=mount)
        self._then(evolve(jockey, deck=self._deck.value if self._with_cards else self._kept_deck))


def _decks_in(rules: Rules, jockey: Jockey) -> Options:
    """Return the decks that a rider may have: a code's own or a plain one, or one with moves."""
    decks = {"": ("Plain", "1 to 12, and better or worse by the mount's Speed")}
    if jockey.coded:
        decks = {"": ("Its own", "the twelve cards that came in the code")}
    for key, deck in strides_in(rules).decks.items():
        if deck.moves:
            decks[key] = deck.name, deck.about
    return decks


def _effect(move: Move) -> str:
    does = f"{move.damage} damage" if move.damage else f"slows by {move.slows}"
    effect = f"{does} {REACHES[move.reach]}"
    if move.deadly:
        effect += "; a foul"
    if move.spent:
        effect += "; one use"
    return effect
