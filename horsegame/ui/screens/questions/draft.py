"""A draft of any kind, as the cards that it gives."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.deciding import Decide
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.drafts import Card, Remark
from horsegame.engine.model.horse import Horse
from horsegame.ui import places
from horsegame.ui.art.brass import paint_brass
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.tableau import cast_of, paint_tableau
from horsegame.ui.guidance import Help, Hint
from horsegame.ui.screens.questions.cards import Cards, Face
from horsegame.ui.screens.questions.contract_odds import contract_odds
from horsegame.ui.screens.questions.page import QuestionPage
from horsegame.ui.text_style import BAD, DIM, GOLD, TITLE, stacked
from horsegame.ui.widgets import prospects
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.mount_card import card_rows
from horsegame.ui.widgets.picture import TextView

STRESSES = {"plain": "", "strong": "bold", "reward": GOLD, "quiet": DIM}


class DraftScreen(QuestionPage):
    ABOUT = Help(
        title="a pick",
        topic="Contracts",
        text=(
            "Choose one card: a patron, a brass, a quirk or a mount. Nothing is hidden and "
            "nothing is rolled. Click a card, or use ← →, and then press the gold button or "
            "enter; its number does both. The tabs can be looked at first."
        ),
    )
    HINTS = [
        Hint(
            "draft",
            "Click a card, then the gold button. The tabs can be looked at first.",
            until=["choose", "answer"],
        ),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        assert self.question.hand
        self._hand = self.question.hand
        self.add_class(f"-{self.question.id}")
        faces = [
            Face(partial(self._write_card, n), partial(self._paint_card, card))
            for n, card in enumerate(self._hand.cards)
        ]
        self.cards = Cards(faces)

    @property
    def chosen(self) -> int:
        return self.cards.chosen

    @property
    def _card(self) -> Card:
        return self._hand.cards[self.cards.chosen]

    def body(self) -> ComposeResult:
        terms = Text.assemble((f"{self._hand.title}. ", TITLE), self._hand.text)
        yield TextView(lambda _: terms, id="terms")
        yield self.cards
        yield TextView(lambda _: Text(self._card.aside, DIM), id="aside")
        yield VerticalScroll(TextView(self._write_background), id="background", can_focus=False)

    def buttons(self) -> ComposeResult:
        if decline := self._hand.decline:
            yield ActionButton(decline.label, f"answer({len(self._hand.cards)})")
        yield ActionButton(
            lambda: self._card.button or self._card.label,
            "choose",
            True,
            lambda: self.option.closed,
        )

    def _paint_card(self, card: Card, width: int, height: int) -> Canvas:
        view = self.asked_in
        table, key = card.picture
        if table == "brasses" and view.rules.strap:
            return paint_brass(width, height, key, view.rules.strap.brasses[key].build)
        return paint_tableau(width, height, cast_of(table, key), view.season, self.question.mount)

    def _write_card(self, n: int, width: int) -> Text:
        card = self._hand.cards[n]
        view = self.asked_in
        mount = self.question.mount
        if mount and isinstance(card.subject, Horse):
            rows = card_rows(mount, width, view.rules, edges=view.races.edges(mount.id))
            quirks = (view.rules.quirks[key] for key in mount.quirks)
            rows += [Text(f"{quirk.name}: {quirk.about}", DIM) for quirk in quirks]
        else:
            rows = [Text(card.heading or card.label, TITLE)]
        if closed := self.question.options[n].closed:
            return stacked(*rows, Text(closed, BAD))
        rows += [Text(text, STRESSES[how]) for text, how in card.remarks or [Remark(card.text)]]
        if outlook := self._outlook(card):
            rows.append(outlook)
        return stacked(*rows)

    def _outlook(self, card: Card) -> Text:
        """What a card would mean to this stable."""
        if isinstance(card.subject, Contract):
            return contract_odds(card.subject, self.asked_in, self.chances)
        return Text()

    def _write_background(self, width: int) -> Text:
        """What the cards are to be judged by."""
        view = self.asked_in
        parts = [prospects.chances_part(view, width, self.chances)]
        if self._hand.topic == "cup":
            parts.append(prospects.cup_part(view, width, brief=True))
        elif self._hand.topic == "strap" and view.championship.brasses:
            parts.insert(0, prospects.strap_part(view, width))
        return stacked(*filter(None, parts))

    def action_answer(self, n: int) -> None:
        self.campaign.do(Decide(n))
        self.go(places.Play(self.campaign))
