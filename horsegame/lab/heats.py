"""One field that is raced over and over, with dice or with cards. A new field is dear."""

from collections.abc import Sequence

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import Fixture, Race, Racer
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race import tactics
from horsegame.engine.race.by_dice import BY_DICE
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.decks import (
    card_race,
    for_cards,
    pacers_cards,
    ready_made,
    with_plain_deck,
)
from horsegame.engine.race.cards.field import CardField, cards_of
from horsegame.engine.race.cards.reckoning import line_up
from horsegame.engine.race.cards.riders import orders_for
from horsegame.engine.race.cards.searching import RIDERS
from horsegame.engine.race.field import Field
from horsegame.engine.race.round import run_round
from horsegame.engine.stable.decks import deck_for, strides_in
from horsegame.lab.runners import Entry


class DiceHeats:
    def __init__(
        self, fixture: Fixture, entries: Sequence[Entry], rules: Rules, dice: Dice
    ) -> None:
        race = Race(fixture, tuple(entry.racer for entry in entries))
        self._racers = race.racers
        self.field = Field(race, rules)
        self.field.share(dice)

    def restart(self) -> None:
        self.field.restart(self._racers)

    def run_round(self) -> None:
        run_round(self.field, tactics.orders_for(self.field), BY_DICE)


class CardHeats:
    """Each heat has new cards for the pacer, and a new choice of any deck that was not named.

    Rivals ride by their styles, even if they were `written`, since looking ahead is slow.
    """

    def __init__(
        self, fixture: Fixture, written: bool, entries: Sequence[Entry], rules: Rules, dice: Dice
    ) -> None:
        strides = strides_in(rules)
        if written:
            fixture = for_cards(fixture, rules, dice)
        else:
            fixture = card_race(fixture, False, rules, dice)
        entrants = tuple(with_plain_deck(entry.racer, rules, dice) for entry in entries)
        self.field = CardField(Race(fixture, entrants), rules)
        self.field.share(dice)
        self._start = self.field.twin()

        with_moves = [name for name, deck in strides.decks.items() if deck.moves]
        strong = any(entry.deck in with_moves for entry in entries)
        self._faster = strides.strong_pace if strong else 0
        choices = [
            _decks_for(entry.racer, [entry.deck] if entry.deck else [], rules) for entry in entries
        ]
        for rival in fixture.rivals:
            if not rival.pacer:
                choices.append(_decks_for(rival, with_moves if strong else [], rules))
        self._decks = [[cards_of(deck, strides) for deck in decks] for decks in choices]

    def restart(self) -> None:
        field = self.field
        dice = field.dice
        field.become(self._start)
        field.paces = list(pacers_cards(field.race.fixture, field.rules, dice, self._faster))
        for runner, decks in zip(field.riders, self._decks, strict=True):
            runner.deck = dice.pick(decks)
            runner.pile = list(runner.deck)
            runner.fill_hand()
        line_up(field)

    def run_round(self) -> None:
        run_round(self.field, orders_for(self.field, RIDERS), BY_CARDS)


def _decks_for(racer: Racer, names: Sequence[str], rules: Rules) -> list[tuple[Stride, ...]]:
    """Return the ready-made decks of these names or, given none, a plain one in each suit."""
    if names:
        return [ready_made(name, rules) for name in names]
    return [deck_for(racer.legs.movement, suit, rules) for suit in ATTRIBUTES]
