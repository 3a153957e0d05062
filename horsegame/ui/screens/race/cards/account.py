"""What a round with cards did to each runner, and why."""

from collections.abc import Sequence
from functools import cached_property

from rich.text import Text

from horsegame.engine.model.race import Beat, Held, Part
from horsegame.engine.race.cards.field import Card, cards_of
from horsegame.engine.race.cards.reckoning import CAUSES
from horsegame.engine.stable.decks import strides_in
from horsegame.engine.views.card_race import CardRaceView, rule_that_flips
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cards.words import credited, sum_in_words
from horsegame.ui.text_style import BAD, DIM, GOOD

TRICKS = {
    "slow": "-{amount} this round",
    "force-low": "must play lowest",
    "weary": "tires",
    "snatch": "lost its best card",
    "unshelter": "no slipstream",
}
"""What each aimed effect does to its victim, in a few words."""


class CardAccount(Account):
    @property
    def pace(self) -> int:
        return self.before.paces[self.round - 1]

    @cached_property
    def hands(self) -> dict[int, tuple[Card, ...]]:
        """The entrants' hands, from which they rode the round."""
        return CardRaceView(self.race.cut_to(self.round - 1, dug=True), self._rules).hands

    def held(self, number: int) -> Held:
        """A rider's cards as the round ended. The pacer has none."""
        return self.run.standings[number - 1].held or Held()

    def card(self, number: int) -> Card | None:
        """The card that a rider played."""
        deck = cards_of(self.race.racers[number - 1].deck, strides_in(self._rules))
        played = self.held(number).played
        return deck[played - 1] if played else None

    @cached_property
    def flipped_by(self) -> str:
        """The name of the family's rule, if that turns every card over."""
        return rule_that_flips(self.race)

    def card_parts(self, number: int) -> tuple[Part, ...]:
        """The parts of a rider's total."""
        card = self.card(number)
        return credited(card, self.held(number).parts, self.flipped_by) if card else ()

    def fired(self, number: int) -> list[Part]:
        """Return the parts of a rider's total that came of moves, brasses or the family's rule.

        A card's turning over is left out, since it happens to every card.
        """
        parts = (part for part in self.card_parts(number) if part.cause != self.flipped_by)
        return [
            part
            for part in parts
            if part.cause not in CAUSES or part.cause in ("doubled", "carried")
        ]

    def beats(self, *kinds: str) -> tuple[Beat, ...]:
        return tuple(beat for beat in self.run.beats if beat.kind in kinds)

    def kicked(self, number: int) -> bool:
        return any(beat.who == number for beat in self.beats("kick"))

    def tricks_on(self, number: int) -> list[tuple[str, str]]:
        """Each trick that was played on a runner: its move, or else its rider, and what it does."""
        return [
            (card.name or self.cast.name(beat.who), TRICKS[beat.what].format(amount=beat.amount))
            for beat in self.beats("clause")
            if beat.target == number and (card := self.card(beat.who))
        ]

    def kept_its_place(self, number: int) -> bool:
        """Whether a runner neither lost a zone, nor would have but for being in the last."""
        return self.step(number) >= 0 and not self._suffered(number, "tailed-off")

    def _suffered(self, number: int, *kinds: str) -> bool:
        return any(beat.who == number for beat in self.beats(*kinds))

    def spirit_lost(self, number: int) -> int:
        """What arrows and bites took from a runner."""
        return sum(self.ambushed(number).values())

    @property
    def _kicker(self) -> str:
        """The name of the first runner that kicked, if any did."""
        kicks = self.beats("kick")
        return self.cast.name(kicks[0].who) if kicks else ""

    def _beat_the_kick(self, number: int) -> bool:
        """Whether a runner gained a zone although somebody kicked."""
        return bool(self._kicker) and self.held(number).step > 0 and not self.kicked(number)

    def _kicked_back_by(self, number: int) -> str:
        """Name the rival whose kick cost a runner the zone that it had earned or kept, if any."""
        total = self.run.standings[number - 1].total
        if total is None or not self._kicker or self.kicked(number) or self._beat_the_kick(number):
            return ""
        over = total - self.pace
        margin = self._rules.racing.margin
        lost_anyway = over <= -margin or self._suffered(number, "snag", "squeeze")
        stood_firm = over < margin and self.held(number).step == 0
        return "" if lost_anyway or stood_firm else self._kicker

    def note(self, number: int) -> str:
        """A few words for a runner's lane: its total, and what came of it."""
        standing = self.run.standings[number - 1]
        if self.race.racers[number - 1].pacer:
            return ""
        arrow = {1: "▲ ", 0: "", -1: "▼ "}[self.step(number)]
        if standing.total is None:
            return f"{arrow}{'shortcut' if self.held(number).step > 0 else 'dead end'}"
        if self.kicked(number):
            return f"{standing.total:g}: pulls away"
        if self._beat_the_kick(number):
            return f"{arrow}{standing.total:g}: outran {self._kicker}"
        if self._kicked_back_by(number):
            fate = "left behind" if self.step(number) < 0 else "held back"
            return f"{arrow}{standing.total:g}, but {fate}"
        if self._suffered(number, "snag", "squeeze"):
            return f"{arrow}{standing.total:g}, too high here"
        if self._suffered(number, "tailed-off"):
            return f"{standing.total:g}: last, and tires"
        card = self.card(number)
        if card and card.move:
            return f"{arrow}{standing.total:g}: {card.name}"
        return f"{arrow}made {standing.total:g}"

    def _outcome(self, number: int) -> tuple[str, str]:
        """What came of a runner's round, and the colour to say it in."""
        if self.kicked(number):
            return "kicked away from the rest", GOOD
        if self._beat_the_kick(number):
            return f"outran {self._kicker}, and gained a zone", GOOD
        if kicker := self._kicked_back_by(number):
            fate = "lost a zone" if self.step(number) < 0 else "only held"
            return f"{fate}, because {kicker} kicked away", BAD
        if self._suffered(number, "tailed-off"):
            return "could fall no further, and tired", BAD
        return {1: ("gained a zone", GOOD), 0: ("held", ""), -1: ("lost a zone", BAD)}[
            self.step(number)
        ]

    def in_full(self, first: Sequence[int] = ()) -> list[Text]:
        """Return everybody's sentence, with the words of any move and the cost of any ambush."""
        rows = []
        for number in dict.fromkeys((*first, *self.run.order)):
            if self.race.racers[number - 1].pacer:
                name = self.cast.name(number)
                rows.append(Text.assemble((f"{name} set the pace: ", "bold"), f"{self.pace}."))
            elif card := self.card(number):
                rows.append(self.sentence(number))
                if card.move:
                    rows.append(Text(f"  {card.name}: {card.text}", DIM))
                if lost := self.spirit_lost(number):
                    rows.append(Text(f"  An ambush struck it, for {lost} spirit.", BAD))
        return rows

    def sentence(self, number: int, room: int = 999) -> Text:
        """A runner's round in full, or without the parts of its sum if there is no room."""
        standing = self.run.standings[number - 1]
        card = self.card(number)
        outcome, ink = self._outcome(number)
        opening = Text(f"{self.cast.name(number)} {outcome}: ", f"bold {ink}")
        if card is None:
            return Text.assemble(opening, f"it set a pace of {self.pace}.")
        if standing.total is None:
            how = "got through" if self.held(number).step > 0 else "found a dead end"
            return Text.assemble(opening, f"it tried the shortcut, and {how}.")
        total = Text.assemble((f"{standing.total:g}", "bold"), (f" against {self.pace}", DIM))
        parts = sum_in_words(card, self.card_parts(number), self._rules)
        whole = Text.assemble(opening, parts, " = ", total)
        return whole if whole.cell_len <= room else Text.assemble(opening, total)
