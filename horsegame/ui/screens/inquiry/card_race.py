"""The inquiry into a race with cards: which card would have been better, and by how much."""

from rich.text import Text

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import listed
from horsegame.engine.views.card_race import CardRaceView
from horsegame.inquiry.cards import Orders, card_words, order_words
from horsegame.inquiry.race import TRIFLE, RoundReview
from horsegame.ui.guidance import Help
from horsegame.ui.screens.inquiry.race import RaceInquiryScreen, points_of, signed
from horsegame.ui.text_style import DIM, stacked


class CardInquiryScreen(RaceInquiryScreen):
    ABOUT = Help(
        title="the Stewards' Inquiry",
        topic="Second chances",
        text=(
            "Chance is the head lad's chance to win, had he taken over as the round began. Orders "
            "is what your digs and your card added to it. Luck is the rest of the change. "
            "Better goes only by what you could see at the time. The line about no way of riding "
            "is hindsight: it knows what you drew, and what the rivals played."
        ),
    )
    LUCK = "luck"
    UNITS = "by auto-ride's chances"
    LUCK_COLUMN = "Luck"

    def __init__(self, race: Race, rules: Rules, names: list[str]) -> None:
        super().__init__(race, rules, names)
        self._rules = rules

    def _whose(self, number: int) -> str:
        return f"{self._names[number - 1]}: " if len(self._names) > 1 else ""

    def _in_words(self, orders: Orders) -> str:
        return "; ".join(
            self._whose(number) + order_words(order, number, self._race, self._rules)
            for number, order in orders.items()
        )

    def _given(self, found: RoundReview) -> str:
        played = self._in_words(found.given)
        if any(dig.round == found.number - 1 for dig in self._race.digs):
            return f"dig, {played}"
        return played

    def _changed(self, found: RoundReview) -> Orders:
        """Return the one order that the stewards would have given otherwise."""
        _, given = found.choice
        return {number: order for number, order in found.other.items() if order != given[number]}

    def _better(self, found: RoundReview) -> Text:
        if found.gain.low > 0:  # The figure comes first, so that it is never cut off.
            words = Text(f" {self._in_words(self._changed(found))}", "bold")
            return signed(max(1, points_of(found.gain.value))) + words
        if found.other and found.gain.high > 0:
            return Text("too close to call" if found.gain.high > TRIFLE else "little in it", DIM)
        return Text("none", DIM)

    def _write_sum(self, width: int) -> Text:
        summary = super()._write_sum(width)
        if not (self.review and (beaten := self.review.beaten_from)):
            return summary
        if beaten == 1:
            verdict = Text("As the cards fell, no way of riding would have won.", "bold")
        else:
            verdict = Text(f"As the cards fell, no riding from round {beaten} on would have won.")
        return stacked(summary, verdict)

    def _write_round(self, width: int) -> Text:
        if not (found := self.table.value):
            return Text()
        position, given = found.choice
        number = next(iter(self._changed(found) or given))
        view = CardRaceView(position, self._rules)
        hand = listed([card_words(card) for card in view.hands[number]])
        if view.flipped_by:
            hand += f", before {view.flipped_by}"
        pace = view.paces[found.number - 1]
        return stacked(
            f"Pace {pace}. {self._whose(number)}You held {hand}.",
            f"Your order: {self._in_words({number: given[number]})}.",
            self._verdict(found),
        )

    def _verdict(self, found: RoundReview) -> Text:
        other = self._in_words(self._changed(found))
        gain, low, high = map(points_of, found.gain)
        if not found.other:
            return Text("There was no other order to give.", DIM)
        if found.gain.low > 0:
            by = f"{max(1, gain):+} to your chance ({low} to {min(100, high)})"
            return Text(f"Better: {other}, for {by}.", "bold")
        if found.gain.high > TRIFLE:
            return Text(f"Too close to call: {other} ({low:+} to {high:+}).", DIM)
        if found.gain.high > 0:
            return Text("No other card, pace or dig was shown to be better.", DIM)
        return Text("No other card, pace or dig did as well.", DIM)
