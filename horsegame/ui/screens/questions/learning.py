"""A card to learn: those on offer, and the deck that it would join."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from horsegame.campaign import Campaign
from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.deciding import Decide
from horsegame.engine.model.rules.strides import MOST_COPIES
from horsegame.engine.race.cards.field import Card
from horsegame.engine.stable.decks import strides_in
from horsegame.ui import places
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.tableau import cast_of, paint_tableau
from horsegame.ui.guidance import Help
from horsegame.ui.screens.questions.page import QuestionPage
from horsegame.ui.text_style import BAD, DIM, TITLE, link, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.card_learnt import card_learnt
from horsegame.ui.widgets.card_offer import CardOffer, Offered, family_rule, offered, saves_among
from horsegame.ui.widgets.deck_picker import LEARNER_KEYS, Learner
from horsegame.ui.widgets.picture import Picture, TextView


class LearningScreen(QuestionPage):
    ABOUT = Help(
        title="a card to learn",
        topic="Learning cards",
        text=(
            "A deck is always twelve cards, so a horse forgets one to learn one. The head lad has "
            "chosen both, but he takes any move, and knows nothing of how cards combine. A small "
            "move that the deck does not support is worse than a high plain card.\n"
            "Click any card of the deck to read it, and to forget that one instead."
        ),
    )
    INTRODUCES = ["learning"]
    BINDINGS = [
        Binding("right", "step(1)", "learn", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        *LEARNER_KEYS,
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        draft = self.question.draft
        assert isinstance(draft, CardDraft)
        self._draft = draft
        self._cards = self.asked_in.learning.cards(draft.moves)
        self.offer = CardOffer(self._offers, self.question.advised)
        self.learner = Learner(
            lambda: self.asked_in, draft.horse, draft.for_anybody, self._lit_card
        )

    @property
    def chosen(self) -> int:
        return self.offer.chosen

    def body(self) -> ComposeResult:
        yield TextView(self._write_terms, id="terms")
        with Container(id="lesson", classes="-crowded" if len(self._cards) > 2 else ""):
            yield Picture(self._paint)
            yield self.offer
        yield self.learner

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._label_to_decline, f"answer({len(self._cards)})")
        yield ActionButton(self._label, "choose", True, lambda: self._why_not(self.chosen))

    @property
    def _declines(self) -> bool:
        return self.chosen == len(self._cards)

    def _lit_card(self) -> Card | None:
        return None if self._declines else self._cards[self.chosen]

    def note(self, width: int) -> Text:
        if self.question.advised != self.chosen:
            return Text()
        if self._declines:
            return Text("The head lad likes the deck as it is.", DIM)
        words = "The head lad would take this, but he takes any move, whether it fits or not."
        if len(words) > width:
            words = "The head lad takes any move."
        return Text(words, DIM)

    def _label(self) -> str:
        if self._declines:
            return self.option.label
        return f"Learn {self._cards[self.chosen].name}"

    def _label_to_decline(self) -> str:
        return "" if self._declines else self.question.options[-1].label

    def _answer(self, n: int) -> Decide:
        horse = self.learner.horse
        assert horse
        return Decide(n, horse.id, self.learner.deck.card_of(horse).id)

    def _why_not(self, n: int) -> str | None:
        return self.asked_in.why_not(self._answer(n))

    def _offers(self) -> list[Offered]:
        offers = []
        for n, card in enumerate(self._cards):
            foot = link(Text("learn this", TITLE if n == self.chosen else ""), f"answer({n})")
            if self._why_not(n):
                foot = Text(f"has {MOST_COPIES} already", BAD)
            offers.append(offered(self.learner.as_learnt(card), foot, str(n + 1)))
        return offers

    def _paint(self, width: int, height: int) -> Canvas:
        view = self.asked_in
        sport = strides_in(view.rules).moves[self._draft.moves[0]].sport
        scene = cast_of("sports", sport or "")
        return paint_tableau(width, height, scene, view.season, self.learner.horse)

    def _write_terms(self, width: int) -> Text:
        draft = self._draft
        who = "Any one horse" if draft.for_anybody else self.asked_in.nicknames[draft.horse]
        terms = Text(f"{who} may learn a card {draft.source}.", TITLE)
        rows = [terms, family_rule(self.asked_in)]
        if self.host.guide.shows("legs"):
            rows.append(saves_among(self._cards, self.asked_in))
        return stacked(*filter(None, rows))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "learner":
            return len(self.learner.horses) > 1
        return super().check_action(action, parameters)

    def action_step(self, by: int) -> None:
        self.offer.step(by, len(self.question.options))

    def action_forget(self, by: int) -> None:
        self.learner.deck.step(by)

    def action_learner(self) -> None:
        self.learner.next_horse()

    def action_answer(self, n: int) -> None:
        self.campaign.do(self._answer(n))
        scene = card_learnt(self.asked_in, self.view, self.host)
        self.go(places.Play(self.campaign, dialog=scene))
