"""The runners and their cards while a round is worked out."""

from functools import lru_cache
from math import floor
from operator import attrgetter

from attrs import evolve, frozen

from horsegame.engine.model.horse import Attribute
from horsegame.engine.model.race import Fixture, Held, Pace, Part, Race, Racer, Round
from horsegame.engine.model.rules.strides import (
    AIMED,
    HAND_SIZE,
    Aim,
    Bylaw,
    Clause,
    Does,
    Stride,
    Strides,
    named_for,
)
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.track import Stretch
from horsegame.engine.stable.decks import strides_in

Effects = dict[Does, int]
NO_EFFECTS: Effects = {}
NUMBER = attrgetter("number")
A_GOOD_DEAL = 4


@frozen(eq=False)  # Told apart by identity, which is quick: `cards_of` makes each only once.
class Card:
    """One of a deck's cards, with its move looked up."""

    id: int
    number: int
    suit: Attribute
    move: str | None = None
    text: str = ""
    name: str = ""
    clauses: tuple[Clause, ...] = ()
    """What it does when it is played."""
    lasting: tuple[Clause, ...] = ()
    """What it does for each later card."""
    aim: Aim | None = None
    sport: str | None = None
    """The sport that teaches its move. A rare move has none."""
    founder: str = ""
    """The horse that a line's own move is named for. Its `name` begins with that."""
    sets_up: bool = False
    """It doubles the next card, or adds a good deal to it."""

    @property
    def is_a_trick(self) -> bool:
        """Whether playing it may hinder a rival."""
        return any(clause.does in AIMED for clause in self.clauses)


def _sets_up(clause: Clause) -> bool:
    return clause.does == "double" or (clause.does == "next" and clause.by >= A_GOOD_DEAL)


@lru_cache(maxsize=256)
def cards_of(deck: tuple[Stride, ...], strides: Strides) -> tuple[Card, ...]:
    cards = []
    for place, (number, suit, key, founder) in enumerate(deck, 1):
        card = Card(place, number, suit)
        if key:
            move = strides.moves[key]
            card = evolve(
                card,
                move=key,
                text=move.text,
                name=named_for(founder, move.name),
                aim=move.aim,
                sport=move.sport,
                founder=founder,
            )
            if move.lasting:
                card = evolve(card, lasting=move.does)
            else:
                card = evolve(card, clauses=move.does, sets_up=any(map(_sets_up, move.does)))
        cards.append(card)
    return tuple(cards)


def grounds_of(fixture: Fixture, rules: Rules) -> tuple[Attribute | None, ...]:
    """The suit of each round as a race begins. A family's rule may make them all the same."""
    everywhere = fixture.rule.ground if fixture.rule else None
    grounds = strides_in(rules).grounds
    return tuple(everywhere or grounds.get(kind) for kind in fixture.course.kinds)


@lru_cache(maxsize=256)
def _as_a_card(bylaw: Bylaw) -> Card:
    """A bylaw as a card that has been played before the race, and lasts."""
    return Card(0, 0, "moxie", bylaw.name, bylaw.about, bylaw.name, lasting=bylaw.does)


class CardRunner(Runner):
    """A runner with a deck. Its `stride` dice draw its cards, and its `nerve` dice sprint."""

    def __init__(self, number: int, racer: Racer, kit: dict[str, int], rules: Rules) -> None:
        super().__init__(number, racer, kit, rules)
        strides = strides_in(rules)
        self.deck = cards_of(racer.deck, strides)
        self.bylaws: tuple[Card, ...] = ()
        self.keenness = 0
        """The sprint dice that its bylaws always add."""
        self.take_up(Held(digs=strides.digs + racer.digs))
        for bylaw in racer.bylaws:
            self.obey(bylaw)
        # These are worked out afresh before each round.
        self.lift = 0
        """What its position, its tiredness and earlier cards add to any card."""
        self.limit = 0
        """The highest number that passes a test of Stamina."""
        self.hemmed_in = False
        """It falls back if its card fails that test."""
        self.sheltered = False
        self.place = 0
        # And these hold the card that it is playing.
        self.card = NO_CARD
        self.effects = NO_EFFECTS
        self.kicks = False
        self.parts: tuple[Part, ...] = ()
        self.ridden_at: Pace = "hold"
        """The pace of that card. `pace` itself goes back to holding as the field lines up."""

    def take_up(self, held: Held) -> None:
        """Hold the cards that a saved round says. A secret hand is left among the pile."""
        deck = self.deck
        self.hand = [deck[key - 1] for key in held.hand]
        self.spent = [deck[key - 1] for key in held.spent]
        self.pile = [card for card in deck if card not in self.hand and card not in self.spent]
        self.last = deck[held.played - 1] if held.played else NO_CARD
        self.lasting: tuple[Card, ...] = ()
        self.in_force = tuple(clause for bylaw in self.bylaws for clause in bylaw.lasting)
        """The clauses of its bylaws, and of the moves that last."""
        for key in held.lasting:
            self.make_last(deck[key - 1])
        self.digs = held.digs
        self.dug = held.dug
        self.run = held.run
        self.moved = held.step
        self.tricks = held.tricks
        self.carried = held.carried
        self.doubled = held.doubled
        self.slowed = held.slowed
        self.forced = held.forced
        self.unsheltered = held.unsheltered

    def obey(self, bylaw: Bylaw) -> None:
        """Have a bylaw bear on every card."""
        self.bylaws += (_as_a_card(bylaw),)
        self.in_force += bylaw.does
        for clause in bylaw.does:
            if clause.does == "sprint-dice" and not clause.test:
                self.keenness += clause.by

    def make_last(self, card: Card) -> None:
        """Have a card's move bear on every later card."""
        self.lasting += (card,)
        self.in_force += card.lasting

    def held(self) -> Held:
        """Its cards as they are saved."""
        return Held(
            hand=tuple(card.id for card in self.hand),
            spent=tuple(card.id for card in self.spent),
            digs=self.digs,
            dug=self.dug,
            played=self.last.id,
            parts=self.parts,
            run=self.run,
            step=self.moved,
            lasting=tuple(card.id for card in self.lasting),
            tricks=self.tricks,
            carried=self.carried,
            doubled=self.doubled,
            slowed=self.slowed,
            forced=self.forced,
            unsheltered=self.unsheltered,
        )

    def become(self, other: "CardRunner") -> None:
        """Stand exactly as the same runner does in another field, once that is lined up."""
        self.deck = other.deck
        self.hand = other.hand[:]
        self.pile = other.pile[:]
        self.spent = other.spent[:]
        self.zone = other.zone
        self.exhaustion = other.exhaustion
        self.hit_points = other.hit_points
        self.last = other.last
        self.lasting = other.lasting
        self.in_force = other.in_force
        self.digs = other.digs
        self.dug = other.dug
        self.run = other.run
        self.moved = other.moved
        self.tricks = other.tricks
        self.carried = other.carried
        self.doubled = other.doubled
        self.slowed = other.slowed
        self.forced = other.forced
        self.unsheltered = other.unsheltered
        self.lift = other.lift
        self.limit = other.limit
        self.hemmed_in = other.hemmed_in
        self.sheltered = other.sheltered
        self.place = other.place
        self.pace = "hold"

    def forget_hand(self) -> None:
        """Put its hand back among its pile, as anybody else must think of it."""
        self.pile = [card for card in self.deck if card not in self.spent]
        self.hand = []

    def draw(self) -> Card:
        """Take any card from the pile. An empty pile is made again from the spent cards."""
        if not self.pile:
            self.turn_the_pile()
        return self.pile.pop(floor(self.stride.random() * len(self.pile)))

    def draw_highest(self) -> Card:
        if not self.pile:
            self.turn_the_pile()
        card = max(self.pile, key=NUMBER)
        self.pile.remove(card)
        return card

    def take_back(self, card: Card) -> bool:
        """Take a card from among the spent ones or the pile, and say whether it was there."""
        for cards in (self.spent, self.pile):
            if card in cards:
                cards.remove(card)
                return True
        return False

    def turn_the_pile(self) -> None:
        self.pile = [card for card in self.deck if card in self.spent]
        self.spent = []

    def fill_hand(self) -> None:
        while len(self.hand) < HAND_SIZE:
            self.hand.append(self.draw())

    def change(self, card: Card, drawn: Card) -> None:
        """Spend a card from the hand, and put one that has been drawn in its place."""
        self.hand[self.hand.index(card)] = drawn
        self.spent.append(card)

    def wound(self, damage: int) -> None:
        """Lose spirit, but never the last point: nobody is knocked out of a race with cards."""
        self.hit_points = max(1, self.hit_points - damage)

    def exhaustion_after(self, stretch: Stretch) -> int:
        if "free-sprint" in self.effects:
            return self.exhaustion
        return stretch.exhaustion_after(self.pace, self.exhaustion)


NO_CARD = Card(0, 0, "moxie")


class CardField(Field):
    """A race with cards in progress."""

    RUNNER = CardRunner
    runners: list[CardRunner]  # type: ignore[assignment]
    riders: list[CardRunner]  # type: ignore[assignment]
    order: list[CardRunner]  # type: ignore[assignment]
    pacer: CardRunner

    def __init__(self, race: Race, rules: Rules) -> None:
        self.race = race
        self.rules = rules
        self.strides = strides_in(rules)
        super().__init__(race, rules)
        self.pace = 0
        self.ground: Attribute | None = None
        """This round's, once the field has been lined up."""
        self.paces = list(race.latest.paces or race.fixture.paces)
        self.grounds = list(race.latest.grounds or grounds_of(race.fixture, rules))
        if rule := race.fixture.rule:
            for rider in self.riders:
                rider.obey(rule)
        self.dug_away: list[tuple[int, int, Card]] = []
        """The round, the runner's number and the card, for each dig on this field."""
        for runner, standing in zip(self.runners, race.latest.standings, strict=True):
            if standing.held:
                runner.take_up(standing.held)
        for dig in race.digs:
            if dig.round == self.round:
                self._dig_again(self.runners[dig.who - 1], dig.card, dig.drawn)

    def _dig_again(self, runner: CardRunner, card: int, drawn: int) -> None:
        """Redo a change of card that was made since the last round was saved."""
        if not runner.pile:
            runner.turn_the_pile()
        runner.pile.remove(runner.deck[drawn - 1])
        self.dig(runner, runner.deck[card - 1], runner.deck[drawn - 1])

    def twin(self) -> "CardField":
        """Another field that stands as this one does, and can be run without disturbing it."""
        twin = CardField(self.race, self.rules)
        twin.become(self)
        return twin

    def become(self, other: "CardField") -> None:
        """Stand exactly as another field of the same race does. It is cheaper than a new one."""
        self.turn_to(other.round)
        self.pace = other.pace
        self.ground = other.ground
        self.paces = other.paces[:]
        self.grounds = other.grounds[:]
        self.dug_away = other.dug_away[:]
        self.bats = other.bats[:]
        self.swarm = other.swarm
        self.order = [self.runners[runner.number - 1] for runner in other.order]
        self.pacer.place = other.pacer.place
        for runner, model in zip(self.riders, other.riders, strict=True):
            runner.become(model)

    def can_dig(self, runner: CardRunner) -> bool:
        """Whether it has a dig left, and the spirit for one without spending its last point."""
        return runner.digs > 0 and runner.hit_points > self.strides.dig_cost

    def dig(self, runner: CardRunner, card: Card, drawn: Card) -> None:
        """Spend spirit to change a card in hand."""
        runner.change(card, drawn)
        self.dug_away.append((self.round, runner.number, card))
        runner.digs -= 1
        runner.dug += 1
        runner.hit_points -= self.strides.dig_cost
        if self.beats is not None:
            self.note("dig", runner.number, amount=card.id)

    def hide(self, runner: CardRunner) -> None:
        """Leave of a runner's cards only what the others know.

        They cannot see its hand, nor its digs for a round until that round has been run.
        """
        for round_, number, card in self.dug_away:
            if round_ == self.round and number == runner.number:
                runner.take_back(card)
                runner.digs += 1
                runner.dug -= 1
                runner.hit_points += self.strides.dig_cost
        runner.forget_hand()

    def as_round(self) -> Round:
        run = super().as_round()
        standings = []
        for runner, standing in zip(self.runners, run.standings, strict=True):
            if not runner.pacer:
                standing = evolve(standing, pace=runner.ridden_at, held=runner.held())
            standings.append(standing)
        return evolve(
            run, standings=tuple(standings), paces=tuple(self.paces), grounds=tuple(self.grounds)
        )
