"""The day's race: the first of its numbered deals that `searching` wins and `smart` loses."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache, partial
from itertools import count
from math import lcm
from threading import Lock

from attrs import evolve, frozen

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice, KeyedDice, TurnDice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import PLAYER, Fixture, Order, Race, Racer, Tactic
from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.rules.strides import Deck
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.cards.searching import RIDERS
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.stable.decks import strides_in, written_deck
from horsegame.engine.stable.generation import generate
from horsegame.quick_play import quick_card_race

YOU = 1
"""The number of the player's mount."""
NEAR_MISS = 2
"""The head lad's place in a deal that is worth the time of the rider who looks ahead."""
FUTURES = 12
FAIR_WINS = 2
"""He must also win so many imagined futures of its start, so that a win need be no fluke."""
STRONG_FIELDS = 16
"""After so many deals, a deck that the day's rule goes against meets plain rivals and pace."""
_ONE_SEARCH = Lock()


def daily_rules() -> Rules:
    """Return the built-in Championship, so that nothing of a player's own bears on the day."""
    return load_rules("championship")


def deck_and_family(day: date) -> tuple[Deck, Family]:
    """Return the day's deck and family. Both change daily, and every pairing has its turn."""
    rules = daily_rules()
    decks = [deck for deck in strides_in(rules).decks.values() if deck.moves]
    families = list(rules.families.values())
    number = day.toordinal()
    laps = number // lcm(len(decks), len(families))
    return decks[number % len(decks)], families[(number + laps) % len(families)]


@frozen
class Deal:
    """One of a day's possible races, with all of its luck."""

    day: date
    number: int
    start: Race

    def after(self, orders: Iterable[Order]) -> Race:
        """Return the race once the player has given these orders."""
        race = self.start
        for order in orders:
            race = self.step(race, order)
        return race

    def step(self, race: Race, order: Order) -> Race:
        """Return a race of this deal after one more order, or refuse the order."""
        return ridden(race, {YOU: order}, daily_rules(), _dice_for(self.day, self.number))

    def place_by(self, rider: Tactic) -> int | None:
        """Return where one of the game's riders finishes, in the player's saddle."""
        race = self.start
        while not race.finished:
            field = lined_up(race, daily_rules())
            race = self.step(race, RIDERS[rider](field, field.runners[YOU - 1]))
        return race.place_of(YOU)


def numbered_deal(day: date, number: int) -> Deal:
    """Deal one of a day's races. Each has a course, a field and cards of its own."""
    rules = daily_rules()
    deck, family = deck_and_family(day)
    dice_for = _dice_for(day, number)
    horse = generate("daily", rules.market.usual, rules, dice_for("mount", "", 0))
    racer = Racer(horse.name, horse.colour, horse.legs, horse.species, PLAYER, "smart")
    racer = with_deck(racer, written_deck(deck, rules), strides_in(rules).spirit)
    fixture = _fixture(family, number < STRONG_FIELDS, rules, dice_for("fixture", "", 0))
    return Deal(day, number, at_the_start(Race(fixture, (racer,)), rules, dice_for))


def _near_misses(day: date) -> Iterator[Deal]:
    """Yield the day's deals that the head lad might have won but just loses, without end."""
    for number in count():
        deal = numbered_deal(day, number)
        if deal.place_by("smart") == NEAR_MISS and _has_a_fair_chance(deal.start):
            yield deal


def _has_a_fair_chance(start: Race) -> bool:
    foresight = Foresight(lined_up(start, daily_rules()), {YOU})
    wins = sum(foresight.finish(future).order[0].number == YOU for future in range(FUTURES))
    return wins >= FAIR_WINS


def deal_of(day: date) -> Deal:
    """Return the race of a day. If another thread is already finding it, wait for that."""
    with _ONE_SEARCH:
        return _search(day)


@lru_cache(maxsize=2)
def _search(day: date) -> Deal:
    """Find the race of a day. No course or field can hold it up, since each deal has new ones."""
    return next(deal for deal in _near_misses(day) if deal.place_by("searching") == 1)


def _dice_for(day: date, number: int) -> TurnDice:
    return partial(KeyedDice, f"race of the day|{day}", number)


def _fixture(family: Family, strong: bool, rules: Rules, dice: Dice) -> Fixture:
    """Draw a course and a field, which the family's champion joins with the family's rule."""
    fixture = quick_card_race(None, strong, rules, dice)
    pacer, _, *others = fixture.rivals
    rivals = (pacer, _champion(family, rules), *others)
    return evolve(fixture, id="daily", rivals=rivals, rule=family.rule)


def _champion(family: Family, rules: Rules) -> Racer:
    """Return a family's champion. It rides by rule today, which keeps the search short."""
    champion = family.champion
    usual = rules.species[rules.market.usual]
    legs = Legs(usual.movement, champion.dexterity, champion.constitution)
    racer = Racer(champion.name, champion.colour, legs, rules.market.usual, family.name, "smart")
    return with_deck(racer, written_deck(champion.deck, rules), strides_in(rules).spirit)
