"""A draft of any kind, as the cards that it gives."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.championship.lairs import MountDraft
from horsegame.engine.championship.strap import SwapDraft
from horsegame.engine.deciding import Decide
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.drafts import Card, Remark
from horsegame.engine.model.horse import Horse
from horsegame.engine.view import View
from horsegame.ui import places
from horsegame.ui.art.brass import paint_brass
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.portraits import Mood, Portrait, paint_portrait
from horsegame.ui.art.tableau import cast_of, paint_tableau
from horsegame.ui.guidance import Help
from horsegame.ui.screens.questions.cards import Cards, Face
from horsegame.ui.screens.questions.contract_odds import contract_odds
from horsegame.ui.screens.questions.making_room import room_dialog
from horsegame.ui.screens.questions.page import QuestionPage
from horsegame.ui.text_style import BAD, DIM, GOLD, TITLE, as_tall_as, heading, stacked
from horsegame.ui.widgets import prospects
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.card_learnt import card_learnt
from horsegame.ui.widgets.card_offer import family_rule
from horsegame.ui.widgets.deck_picker import deck_grid
from horsegame.ui.widgets.decks import glance
from horsegame.ui.widgets.mount_card import card_rows
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.strangers import deck_and_quirks

BRINGS = {"brass": ["brass"], "contract": ["contract"]}
"""What each kind of draft introduces, one each time that it comes."""
STRESSES = {"plain": "", "strong": "bold", "reward": GOLD, "quiet": DIM}


class DraftScreen(QuestionPage):
    ABOUT = Help(
        title="a pick",
        topic="Contracts",
        text=(
            "Choose one card: a patron, a brass or a mount. "
            "Click a card, or use ← →, and then press the gold button or "
            "enter; its number does both. The tabs can be looked at first."
        ),
    )

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        assert self.question.hand
        self._hand = self.question.hand
        self.add_class(f"-{self.question.id}")
        faces = [
            Face(partial(self._write_card, n), partial(self._paint_card, card))
            for n, card in enumerate(self._hand.cards)
        ]
        self.cards = Cards(faces, min(self.question.advised, len(faces) - 1))

    @property
    def chosen(self) -> int:
        return self.cards.chosen

    @property
    def _card(self) -> Card:
        return self._hand.cards[self.cards.chosen]

    @property
    def _needs_room(self) -> bool:
        """Whether a lair's mount is on offer to a yard that is full."""
        return isinstance(self.question.draft, MountDraft) and bool(self.option.closed)

    def introductions(self) -> Iterable[str]:
        brought = BRINGS.get(self.question.id, [])
        if self.host.guide.first_run:  # By the time that there was room, the tip would be stale.
            return brought
        return [*brought, "draft"]

    def body(self) -> ComposeResult:
        terms = TextView(self._write_terms, id="terms")
        if isinstance(draft := self.question.draft, SwapDraft):
            newcomer = Card("", "", picture=("brasses", draft.about))
            yield Horizontal(Picture(partial(self._paint_card, newcomer)), terms, id="newcomer")
        else:
            yield terms
        yield self.cards
        yield TextView(self._write_aside, id="aside")
        yield VerticalScroll(TextView(self._write_background), id="background", can_focus=False)

    def buttons(self) -> ComposeResult:
        gives_up = isinstance(self.question.draft, SwapDraft)
        if decline := self._hand.decline:
            answer = f"answer({len(self._hand.cards)})"
            yield ActionButton(decline.label, answer, gold=lambda: gives_up)
        if self._needs_room:
            yield ActionButton("Make room…", "choose", main=True)
            return
        yield ActionButton(
            lambda: self._card.button or self._card.label,
            "choose",
            True,
            lambda: self.option.closed,
            gold=lambda: not gives_up,
        )

    def _paint_card(self, card: Card, width: int, height: int) -> Canvas:
        view = self.asked_in
        table, key = card.picture
        if table == "patrons":
            mood: Mood = "pleased" if card is self._card else "rest"
            return paint_portrait(width, height, Portrait("patrons", key, mood))
        if table == "brasses" and view.rules.strap:
            return paint_brass(width, height, key, view.rules.strap.brasses[key].build)
        return paint_tableau(width, height, cast_of(table, key), view.season, self.question.mount)

    def _write_terms(self, width: int) -> Text:
        terms = Text.assemble((f"{self._hand.title}. ", TITLE), self._hand.text)
        if self._hand.topic in ("deck", "strap") and self.asked_in.match:
            return stacked(terms, family_rule(self.asked_in))
        return terms

    def _write_card(self, n: int, width: int) -> Text:
        card = self._hand.cards[n]
        view = self.asked_in
        mount = self.question.mount
        if mount and isinstance(card.subject, Horse):
            edges = view.races.edges(mount.id)
            rows = card_rows(mount, width, view.rules, edges=edges, moves=False)
        else:
            rows = [Text(card.heading or card.label, TITLE)]
        if closed := self.question.options[n].closed:
            return stacked(*rows, Text(closed, BAD))
        rows += [Text(text, STRESSES[how]) for text, how in card.remarks or [Remark(card.text)]]
        if self.has_class("-tall"):
            rows.append(self._odds(card))
        return stacked(*filter(None, rows))

    def _odds(self, card: Card) -> Text:
        """Return how a contract looks for this stable, or nothing for any other card."""
        if not isinstance(card.subject, Contract):
            return Text()
        return contract_odds(card.subject, self.asked_in, self.chances)

    def _aside_of(self, card: Card) -> Text:
        """Return a card's aside. On a short screen a patron's face leaves no room for the odds."""
        odds = Text() if self.has_class("-tall") else self._odds(card)
        return stacked(*filter(None, (odds, Text(card.aside, DIM))))

    def _write_aside(self, width: int) -> Text:
        """Return what stands under the cards: a deck that they bear on, or the card's aside."""
        if self.question.mount and isinstance(self._card.subject, Horse):
            return deck_and_quirks(self.question.mount, self.asked_in.rules, width)
        if self._hand.topic == "strap" and self.host.guide.shows("cards"):
            return _best_deck(self.asked_in)
        asides = [self._aside_of(card) for card in self._hand.cards]
        if not any(asides):
            return Text()
        return as_tall_as(asides[self.chosen], asides, width)

    def _write_background(self, width: int) -> Text:
        """Return what the cards are to be judged by."""
        view = self.asked_in
        mount = self.question.mount
        if self._hand.topic == "deck" and mount:
            return stacked(heading(f"{mount.nickname}'s deck", width), deck_grid(mount.deck, width))
        parts = [prospects.chances_part(view, width, self.chances)]
        if self._hand.topic == "cup":
            parts.append(prospects.cup_part(view, width))
        elif self._hand.topic == "strap" and view.championship.brasses:
            parts.insert(0, prospects.strap_part(view, width))
        return stacked(*filter(None, parts))

    def action_choose(self) -> None:
        if self._needs_room:
            self.app.push_screen(room_dialog(self))
        else:
            super().action_choose()

    def action_answer(self, n: int) -> None:
        self.campaign.do(Decide(n))
        scene = card_learnt(self.asked_in, self.view, self.host)
        self.go(places.Play(self.campaign, dialog=scene))


def _best_deck(view: View) -> Text:
    """The stable's best deck on one line, since many brasses are for certain numbers or suits."""
    best = view.learning.best_horse if view.rules.learning else None
    for mount in view.horses:
        if mount.id == best:
            return Text.assemble((f"{mount.nickname}'s deck: ", DIM), glance(mount.deck))
    return Text()
