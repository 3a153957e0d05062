"""The tack shop where horses learn: this week's cards, and this season's brass."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.championship.learning_view import Stock
from horsegame.engine.championship.shop import BuyBrass, BuyCard
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.cards.field import Card
from horsegame.ui.art.brass import paint_brass
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.tableau import paint_tableau
from horsegame.ui.guidance import Help
from horsegame.ui.screens.market.tack import SHOP, TO_THE_DEALERS
from horsegame.ui.text_style import BAD, DIM, coins, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.card_learnt import card_learnt
from horsegame.ui.widgets.card_offer import CardOffer, Offered, family_rule, offered, saves_among
from horsegame.ui.widgets.deck_picker import LEARNER_KEYS, Learner
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.mount_card import by_nickname
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.prospects import strap_part

NO_STOCK = Stock((), 0, "", None, 0)


class CardShop(TabPage):
    SECTION = "tack"
    SPENDS = True
    ABOUT = Help(
        title="the tack shop",
        topic="Learning cards",
        text=(
            "There are new cards each week, and a new brass each season. Shopping takes no time.\n"
            "A horse learns a card at once, and forgets the one marked ✗. Click any card of its "
            "deck to read it, and to forget that one instead.\n"
            "Each card bought adds {learning.shop.card_step}c to the next, until the new year."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "buy"),
        Binding("right", "step(1)", "next card", show=False),
        Binding("left", "step(-1)", show=False),
        *LEARNER_KEYS,
        TO_THE_DEALERS,
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.offer = CardOffer(self._offers)
        best_horse = self.view.learning.best_horse or ""
        self.learner = Learner(lambda: self.view, best_horse, anybody=True, card=lambda: self._card)
        held = VerticalScroll(TextView(self._write_strap), can_focus=False)
        self._strap = Horizontal(Picture(self._paint_brass), held, id="strap")

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="scene")
        yield TextView(self._write_terms, id="terms")
        yield self.offer
        yield self.learner
        yield self._strap

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._label, "choose", main=True)

    def note(self, width: int) -> Text:
        if self.view.question:
            return Text()
        why = self._why_not()
        return Text(by_nickname(why, self.view.horses), BAD) if why and self._offers() else Text()

    @property
    def _stock(self) -> Stock:
        return self.view.shop or NO_STOCK

    @property
    def _card(self) -> Card | None:
        """The card that is lit, unless the brass is."""
        cards = self._stock.cards
        return cards[self.offer.chosen] if self.offer.chosen < len(cards) else None

    def _offers(self) -> list[Offered]:
        stock = self._stock
        cards = map(self.learner.as_learnt, stock.cards)
        offers = [offered(card, coins(stock.card_price)) for card in cards]
        if brass := stock.brass:
            offers.append(
                Offered(brass.name, brass.about, coins(stock.brass_price), kind="A brass")
            )
        return offers

    def update(self) -> None:
        self.offer.step(0, len(self._offers()))  # What was lit may have been bought.
        self.learner.display = bool(self._card)
        self._strap.display = bool(self._stock.brass) and not self._card
        self.set_class(not self._offers(), "-bare")

    @property
    def _strap_is_full(self) -> bool:
        strap = self.view.rules.strap
        return strap is not None and len(self.view.championship.brasses) >= strap.size

    def _purchase(self, card: Card) -> BuyCard:
        horse = self.learner.horse
        if not horse:
            raise Refusal("no-such-horse", "You have no horse to learn it.")
        assert card.move
        return BuyCard(card.move, horse.id, self.learner.deck.card_of(horse).id)

    def _why_not(self) -> str | None:
        view = self.view
        if card := self._card:
            return view.why_not(self._purchase(card)) if view.horses else "You have no horse."
        return view.why_not(BuyBrass(next(iter(view.championship.brasses), "")))

    def _label(self) -> str:
        """Return the button's words. What cannot be bought has none: the reason takes its row."""
        if self._why_not():
            return ""
        stock = self._stock
        if card := self._card:
            return f"Buy {card.name}: {stock.card_price:,}c"
        if not stock.brass:
            return ""
        verb = "Swap for" if self._strap_is_full else "Buy"
        return f"{verb} {stock.brass.name}: {stock.brass_price:,}c"

    def _paint(self, width: int, height: int) -> Canvas:
        return paint_tableau(width, height, SHOP, self.view.season, self.learner.horse)

    def _paint_brass(self, width: int, height: int) -> Canvas:
        stock = self._stock
        build = stock.brass.build if stock.brass else None
        return paint_brass(width, height, stock.brass_id, build)

    def _write_terms(self, width: int) -> Text:
        if not self.view.shop:
            return Text("Under these rules the tack shop has nothing to sell.", DIM)
        if not self._stock.cards:
            return Text("There are no more cards for you this week.", DIM)
        rows = [family_rule(self.view)]
        if self.host.guide.shows("legs"):
            rows.append(saves_among(self._stock.cards, self.view))
        return stacked(*filter(None, rows))

    def _write_strap(self, width: int) -> Text:
        return strap_part(self.view, width)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "learner":
            return bool(self._card) and len(self.learner.horses) > 1
        if action == "forget":
            return bool(self._card)
        if action in ("choose", "step"):
            return bool(self._offers())
        return super().check_action(action, parameters)

    def action_step(self, by: int) -> None:
        self.offer.step(by, len(self._offers()))

    def action_forget(self, by: int) -> None:
        self.learner.deck.step(by)

    def action_learner(self) -> None:
        self.learner.next_horse()

    def action_choose(self) -> None:
        if card := self._card:
            before = self.view
            self.campaign.do(self._purchase(card))
            if scene := card_learnt(before, self.view, self.host):
                self.app.push_screen(scene)
        elif why := self._why_not():
            raise Refusal("closed", why)
        elif self._strap_is_full:
            self._ask_which_to_give_up()
        else:
            self.campaign.do(BuyBrass())

    def _ask_which_to_give_up(self) -> None:
        stock = self._stock
        assert stock.brass
        answers = (
            self.answer(f"Drop {held.name}", BuyBrass(key), held.about)
            for key, held in self.view.championship.brasses.items()
        )
        title = f"Give one up for {stock.brass.name}, at {stock.brass_price:,}c?"
        self.app.push_screen(Ask(title, stock.brass.about, Answer("Keep them all"), *answers))
