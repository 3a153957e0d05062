"""A race for several people at one terminal. Nothing is saved."""

from attrs import Factory, define, evolve, frozen

from horsegame.codes.ghosts import deck_under
from horsegame.content.courses import course_called
from horsegame.content.rulesets import load_rules
from horsegame.content.spelling import slug
from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.names import look_of
from horsegame.engine.model.race import STANDING_FOR, Fixture, Order, Race, Racer
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.decks import ready_made, with_deck, with_plain_deck
from horsegame.engine.race.cards.riding import without_rivals_hands
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.stable.decks import strides_in
from horsegame.quick_play import DICE, loaned_knacks, quick_card_race, quick_fixture
from horsegame.tabletop.jockeys import Jockey, check_jockeys
from horsegame.tabletop.log import EveningLog
from horsegame.tabletop.tally import EveningTally

LANES = 8
"""The most runners in a race with dice, which is as many as the smallest terminal can show."""


@frozen
class TableTerms:
    """What the table has agreed. The course and the rules are as they would be typed."""

    jockeys: tuple[Jockey, ...] = ()
    course: str = "lake-sentimental"
    rules: str = "standard"
    order_rivals: bool = False
    """Whoever runs the table gives the rivals' orders."""
    cards: bool = False
    """The race is run with cards, and not with dice."""

    def with_deck(self, name: str | None) -> "TableTerms":
        """Return these terms with one deck for every rider whose mount has none of its own.

        "dice", or none, changes nothing.
        """
        if name is None or slug(name) == DICE:
            return self
        jockeys = tuple(
            each if each.coded else evolve(each, deck=slug(name)) for each in self.jockeys
        )
        return evolve(self, jockeys=jockeys, cards=True)


@define
class Evening:
    """What lasts from one race, fight or outing to the next."""

    terms: TableTerms = TableTerms()
    tally: EveningTally = Factory(EveningTally)
    log: EveningLog = Factory(EveningLog)
    party: str = ""
    """The last party of the table's own to go on an outing, as it would be typed."""


class TableRace:
    """A race at the table.

    Its entrants are all who are given orders: the people, and then any rivals that the table rides.
    """

    def __init__(self, evening: Evening, seed: str) -> None:
        terms = evening.terms
        rules = load_rules(terms.rules)
        check_jockeys(terms.jockeys, rules)
        self.evening = evening
        self.rules = rules
        self.jockeys = terms.jockeys
        self.people = len(terms.jockeys)
        self.seed = seed
        dice = Dice(f"{seed}|quick")
        fixture = _fixture_for(terms, rules, dice)
        # Dice go by a mount's id, so a rival has the same luck whoever gives its orders.
        field = [evolve(each, horse=f"rival/{n}") for n, each in enumerate(fixture.rivals)]
        lanes = strides_in(rules).most_rivals + 1 if terms.cards else LANES
        room = max(0, lanes - 1 - self.people)
        spare = [each for each in field if not each.pacer][room:]
        self.stood_down = [each.name for each in spare]
        rivals = [each for each in field if each not in spare]
        ordered = [each for each in rivals if terms.order_rivals and not each.pacer]
        people = racers_of(terms.jockeys, rivals, rules)
        if terms.cards:
            pairs = zip(people, terms.jockeys, strict=True)
            people = [_with_cards(racer, jockey, rules, dice) for racer, jockey in pairs]
        fixture = evolve(fixture, rivals=tuple(each for each in rivals if each not in ordered))
        self.rematches = 0
        self._whole = at_the_start(Race(fixture, (*people, *ordered)), rules, self._dice_for)

    def _dice_for(self, purpose: str, subject: str, step: int) -> Dice:
        return KeyedDice(self.seed, self.rematches, purpose, subject, step)

    @property
    def race(self) -> Race:
        """The race so far, without the hands of any rivals that ride themselves."""
        return without_rivals_hands(self._whole)

    def ride(self, orders: dict[int, Order]) -> Race:
        """Run a round or, if the orders are to dig deep, only change those cards."""
        self._whole = ridden(self._whole, orders, self.rules, self._dice_for)
        if self._whole.finished:
            self.evening.tally.record(self._whole, self.people)
        return self.race

    def rematch(self) -> None:
        """Start again with the same course and runners, rested and re-equipped, on new dice."""
        self.rematches += 1
        self._whole = at_the_start(self._whole, self.rules, self._dice_for)


def _fixture_for(terms: TableTerms, rules: Rules, dice: Dice) -> Fixture:
    """Return the race that was agreed. If anybody's deck has moves, so have the rivals'."""
    course = course_called(terms.course, rules)
    if not terms.cards:
        return quick_fixture(course, rules, dice)
    decks = [_deck_of(jockey, rules) for jockey in terms.jockeys]
    strong = any(card.move for deck in decks for card in deck)
    return quick_card_race(course, strong, rules, dice)


def _deck_of(jockey: Jockey, rules: Rules) -> tuple[Stride, ...]:
    """Return the deck that was chosen for a rider, or else its mount's own, if it has either."""
    if jockey.deck:
        return ready_made(jockey.deck, rules)
    return deck_under(rules, jockey.coded) if jockey.coded else ()


def _with_cards(racer: Racer, jockey: Jockey, rules: Rules, dice: Dice) -> Racer:
    deck = _deck_of(jockey, rules)
    if not deck:
        return with_plain_deck(racer, rules, dice)
    return with_deck(racer, deck, strides_in(rules).spirit)


def _id_for(seat: int, jockey: Jockey) -> str:
    """Return the id of a rider's mount. One from a code keeps the looks that it had at home."""
    if jockey.coded:
        return f"rider/{seat}{STANDING_FOR}{jockey.coded.id}"
    return f"rider/{seat}"


def racers_of(jockeys: tuple[Jockey, ...], rivals: list[Racer], rules: Rules) -> list[Racer]:
    """Return a racer for each jockey. Sides whose names look alike are one side."""
    sides = {look_of(rival.side): rival.side for rival in rivals}
    return [
        Racer(
            name=jockey.name,
            colour=jockey.colour,
            legs=jockey.legs,
            species=jockey.species,
            side=sides.setdefault(look_of(jockey.side), jockey.side),
            style="smart",
            gear=jockey.gear,
            horse=_id_for(n, jockey),
            type=jockey.type,
            markings=jockey.markings,
            knacks=loaned_knacks(rules),
        )
        for n, jockey in enumerate(jockeys)
    ]
