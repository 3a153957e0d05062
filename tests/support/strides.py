"""Races with cards that are set out by hand, under rules whose numbers never change."""

from attrs import evolve, frozen

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.race import Fixture, Held, Order, Race, Racer, Round, Standing
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.rules.race import Terrain
from horsegame.engine.model.rules.strides import DECK_SIZE, HAND_SIZE, Stride
from horsegame.engine.race.riding import ridden
from horsegame.engine.views.card_race import CardRaceView
from tests.support.dice import Scripted
from tests.support.races import a_racer

_BUILT_IN = load_rules("championship")
RULES = evolve(
    _BUILT_IN,
    racing=evolve(
        _BUILT_IN.racing,
        margin=3,
        terrains=_BUILT_IN.racing.terrains | {"flat": Terrain("The Flat")},
    ),
    strides=evolve(
        _BUILT_IN.strides,
        grounds={"straight": "gumption", "fort": "moxie"},
        own_ground=2,
        slipstream=1,
        care=4,
        stumble=3,
        tailing_off=2,
        digs=2,
        dig_cost=2,
        spirit=9,
    ),
)
"""The built-in moves and terrains, and a flat that does nothing and has no suit."""
PACE = 7
ROUNDS = 8


@frozen
class Seat:
    racer: Racer
    standing: Standing


def _card(written):
    """A bare number is a plain card of Moxie, and "5 lemon" is a move of that suit."""
    number, *words = str(written).split()
    if not words or words[0] not in ("razzledazzle", "gumption", "moxie"):
        words.insert(0, "moxie")
    return Stride.parse(" ".join([number, *words]))


def rider(*hand, pile=(), spent=(), last=None, zone=0, tired=0, spirit=9, **more):
    """A rider with these cards. Sevens of Razzledazzle fill its hand, and then its pile.

    `last` is a spent card that it played a round ago. `more` are fields of its racer or its cards.
    """
    filler = "7 razzledazzle"
    hand = [*hand, *[filler] * (HAND_SIZE - len(hand))]
    spent = [last, *spent] if last else list(spent)
    cards = [*hand, *spent, *pile]
    deck = tuple(map(_card, cards + [filler] * (DECK_SIZE - len(cards))))
    own = {key: more.pop(key) for key in ("side", "constitution", "dexterity") if key in more}
    held = {"digs": 2, "played": HAND_SIZE + 1 if last else 0, "run": 1 if last else 0} | more
    ids = tuple(range(1, len(hand) + len(spent) + 1))
    cards_held = Held(hand=ids[:HAND_SIZE], spent=ids[HAND_SIZE:], **held)
    racer = a_racer(hit_points=spirit, deck=deck, style="smart", **own)
    return Seat(racer, Standing(zone, spirit, tired, held=cards_held))


@frozen
class Position:
    """A race whose riders all take orders. They are numbered from 1, and the pacer is last."""

    race: Race

    def play(self, *orders, rolls=(), course=()):
        """Give each rider its order: a pace, or a place in its hand. The rest play their first.

        `rolls` are those of the first rider's sprint or shortcut, and `course` an ambush's.
        """

        def dice_for(purpose, who, step):
            scripts = {("nerve", "test/1"): rolls, ("course", "test"): course}
            return Scripted(*scripts.get((purpose, who), ()))

        given = {}
        for number, hand in self.view.hands.items():
            order = orders[number - 1] if number <= len(orders) else "hold"
            if isinstance(order, str):
                given[number] = Order(order, card=hand[0].id)
            else:
                given[number] = Order(card=hand[order - 1].id)
        return Position(ridden(self.race, given, RULES, dice_for))

    def order(self, order):
        """Give only the first rider an order."""
        return Position(ridden(self.race, {1: order}, RULES, lambda *_: Scripted()))

    def dig(self, place=1):
        return self.order(Order(dig=self.view.hands[1][place - 1].id))

    @property
    def view(self):
        return CardRaceView(self.race, RULES)

    def _each(self, name):
        return [getattr(standing, name) for standing in self.race.latest.standings[:-1]]

    @property
    def totals(self):
        return self._each("total")

    @property
    def total(self):
        return self.totals[0]

    @property
    def zones(self):
        return self._each("zone")

    @property
    def tired(self):
        return self._each("exhaustion")

    def hand(self, number=1):
        """The numbers on the cards in a hand, in its order."""
        return [card.number for card in self.view.hands[number]]

    def playable(self, number=1):
        return [each.card.number for each in self.view.outlooks(number) if each.playable]


def position(*seats, on="flat", pace=PACE, run=0, order=None, ambush=()):
    """These riders with `run` rounds of eight behind them, and the next on this terrain.

    `pace` is the pacer's card for every round, or a list of the first few. Within a zone the pacer
    leads, and then the riders by number, unless an `order` is given.
    """
    sections = [Section("flat")] * ROUNDS
    sections[run] = Section(on, ambush=ambush)
    first = pace if isinstance(pace, list) else [pace] * ROUNDS
    paces = (*first, *[PACE] * (ROUNDS - len(first)))
    fixture = Fixture("test", Course("Test", tuple(sections)), (a_racer(pacer=True),), paces=paces)
    entrants = tuple(evolve(seat.racer, horse=str(n)) for n, seat in enumerate(seats, 1))
    standings = (*(seat.standing for seat in seats), Standing(0, 9))
    numbers = [len(standings), *range(1, len(standings))]
    order = order or sorted(numbers, key=lambda n: -standings[n - 1].zone)
    now = Round(standings, tuple(order))
    if run:
        return Position(Race(fixture, entrants, (now,) * run, deal=now))
    assert not any(each.zone or each.exhaustion for each in standings), "give it a round or more"
    return Position(Race(fixture, entrants, deal=now))


def mid_race(*seats, run=3, **more):
    """A position that is neither early nor late."""
    return position(*seats, run=run, **more)
