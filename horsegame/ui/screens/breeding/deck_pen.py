"""The breeding pen where horses learn: two decks, and the card from each that is sure to pass."""

from functools import partial

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES, Attribute
from horsegame.engine.views.mounts import Mount
from horsegame.ui.guidance import Help
from horsegame.ui.screens.breeding import outlook, pairs
from horsegame.ui.screens.breeding.coats import coat_rows
from horsegame.ui.screens.breeding.pairs import Pair
from horsegame.ui.screens.breeding.pen import Pen
from horsegame.ui.text_style import DIM, GOOD, heading, justified, link, stacked, wrapped
from horsegame.ui.widgets.card_offer import family_rule
from horsegame.ui.widgets.deck_picker import DeckPicker
from horsegame.ui.widgets.decks import glance, move_names
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.tracking import tracked

SURE = Text("✓", f"bold {GOOD}")
WHY_BREED = "A foal joins two decks' best moves: it gets each ✓, and the rest by chance."


class DeckPen(Pen):
    ABOUT = Help(
        title="breeding",
        topic="Breeding",
        text=(
            "A foal is dealt six cards from each parent. The one marked ✓ in each deck is sure to "
            "pass: click any other to read it, and to name it instead. Close kin pass on a dud. "
            "Click a parent to change it.\n"
            "{lines:if}A move that is named for its founder passes anyway.\n"
            "{breeding.passes_best:if}In the attribute marked ●, the foal gets the best of its "
            "parents and one stranger, and not their average.\n"
            "{coats:if}Its coat comes of its parents' genes, which nobody can see. The odds allow "
            "for their forebears, and for the foals that they have had.\n"
            "It costs {breeding.fee}c and a stall, and takes both parents' week and "
            "{yard.parents_rest:week} more. The foal is adult in {breeding.debut:week}."
        ),
    )
    BINDINGS = [
        Binding("1,enter", "parent(0)", "first parent", show=False),
        Binding("2", "parent(1)", "second parent", show=False),
        Binding("down", "sure(0, 1)", "first card", key_display="↑↓"),
        Binding("up", "sure(0, -1)", show=False),
        Binding("right", "sure(1, 1)", "second card", key_display="←→"),
        Binding("left", "sure(1, -1)", show=False),
        Binding("p", "next_aim", "attribute", show=False, tooltip="which to pass on at its best"),
    ]

    _own_aim = tracked[Attribute | None]()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._best_couple = pairs.best_by_deck(self.view)
        also_sure = self.view.learning.also_sure
        self._decks = [
            DeckPicker(partial(self._parent_in, slot), self._advised, SURE, also_sure)
            for slot in (0, 1)
        ]

    def body(self) -> ComposeResult:
        yield Picture(self.paint_parents, id="paddock")
        with Horizontal(id="decks"):
            for slot, deck in enumerate(self._decks):
                with Vertical(id=f"deck-{slot}"):
                    yield TextView(partial(self._write_heading, slot))
                    yield deck
                    yield TextView(partial(self._write_sure_card, slot), id=f"sure-{slot}")
        yield TextView(self._write_foal, id="outlook")
        yield TextView(self.write_terms, id="terms")

    @property
    def _couple(self) -> tuple[Mount, Mount] | None:
        return self.own_pair or self._best_couple

    def _parent_in(self, slot: int) -> Mount | None:
        return self._couple[slot] if self._couple else None

    def _advised(self, mount: Mount) -> int:
        return self.view.learning.to_pass_on(mount.id)

    @property
    def aimed_at(self) -> Attribute:
        """The player's choice, or else the attribute in which either parent is highest."""
        parents = self._couple or ()
        highest = max(ATTRIBUTES, key=lambda a: max((each[a] for each in parents), default=0))
        return self._own_aim or highest

    @property
    def pair(self) -> Pair | None:
        if not (couple := self._couple):
            return None
        pair = pairs.pair_of(*couple, self.aimed_at, self.view)
        first, second = (deck.card_of(each) for deck, each in zip(self._decks, couple, strict=True))
        return pair._replace(breed=evolve(pair.breed, first_card=first.id, second_card=second.id))

    def about_a_mate(self, mount: Mount) -> Text:
        return move_names(mount.deck) or glance(mount.deck)

    def _write_heading(self, slot: int, width: int) -> Text:
        if not (parent := self._parent_in(slot)):
            return Text()
        name = Text.assemble(" ", link(Text(parent.nickname, "bold"), f"parent({slot})"))
        stud = self.view.stud
        if stud and parent.id == stud.mount.id:
            name.append(", at stud")
        return heading(justified(name, Text("click a card to pass on "), width), width)

    def _write_sure_card(self, slot: int, width: int) -> Text:
        if not (parent := self._parent_in(slot)):
            return Text()
        card = self._decks[slot].card_of(parent)
        return stacked(*wrapped(Text.assemble(SURE, " ", card.text or "A plain card."), width, 2))

    def _write_foal(self, width: int) -> Text:
        view = self.view
        if not (pair := self.pair):
            advice = Text("A foal joins two horses' best moves. ", DIM)
            return advice + link("Try the market for another.", "visit('dealer')")
        coats = coat_rows(pair, view, width)
        rows = Text(WHY_BREED), outlook.attributes_row(pair, view), *coats, family_rule(view)
        return stacked(*filter(None, rows))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "sure":
            return bool(self._couple)
        if action in ("aim", "next_aim"):
            return bool(self._couple) and self.view.rules.breeding.passes_best
        return super().check_action(action, parameters)

    def action_sure(self, slot: int, by: int) -> None:
        self._decks[slot].step(by)

    def action_aim(self, attribute: Attribute) -> None:
        self._own_aim = attribute

    def action_next_aim(self) -> None:
        self._own_aim = ATTRIBUTES[(ATTRIBUTES.index(self.aimed_at) + 1) % len(ATTRIBUTES)]
