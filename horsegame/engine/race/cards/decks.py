"""Making decks: a mount's own, a ready-made one, and the pacer's cards for a race."""

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES, Attribute, Horse
from horsegame.engine.model.race import NO_KNACKS, Fixture, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Stride, Strides
from horsegame.engine.model.ruleset import Rules

LEANING = (1, 0, 2, 0, 1, 0, 2, 0, 1, 0, 2, 0)
"""The suit of each card from 1 to 12, counted on from the best attribute, which has half."""


def strides_in(rules: Rules) -> Strides:
    if rules.strides is None:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no cards to race with.")
    return rules.strides


def deck_for(movement: int, best: Attribute, rules: Rules) -> tuple[Stride, ...]:
    """A mount's plain deck: 1 to 12, raised or lowered by its Speed, leaning to its best suit."""
    numbers = list(range(1, HIGHEST_NUMBER + 1))
    pips = _over_plain(movement, rules) * strides_in(rules).pips_a_point
    for _ in range(pips):
        lowest = numbers.index(min(numbers))
        numbers[lowest] = min(HIGHEST_NUMBER, numbers[lowest] + 1)
    for _ in range(-pips):
        highest = numbers.index(max(numbers))
        numbers[highest] = max(1, numbers[highest] - 1)
    first = ATTRIBUTES.index(best)
    suits = (ATTRIBUTES[(first + shift) % len(ATTRIBUTES)] for shift in LEANING)
    return tuple(Stride(number, suit) for number, suit in zip(numbers, suits, strict=True))


def deck_of(horse: Horse, rules: Rules) -> tuple[Stride, ...]:
    return deck_for(horse.legs.movement, max(ATTRIBUTES, key=horse.__getitem__), rules)


def _over_plain(movement: int, rules: Rules) -> int:
    return movement - rules.species[rules.market.usual].movement


def card_of(move: str, rules: Rules) -> Stride:
    """A move's card, in its sport's suit or else its own."""
    printed = strides_in(rules).moves[move]
    suit = rules.sports[printed.sport].attribute if printed.sport else printed.suit
    assert suit
    return Stride(printed.number, suit, move)


def ready_made(name: str, rules: Rules) -> tuple[Stride, ...]:
    """One of the rules' decks, lowest card first."""
    decks = strides_in(rules).decks
    if name not in decks:
        raise Refusal("bad-deck", f"There is no deck {name!r}. Choose from: {', '.join(decks)}.")
    cards = [*(card_of(move, rules) for move in decks[name].moves), *decks[name].plain]
    return tuple(sorted(cards, key=lambda card: card.number))


def with_deck(racer: Racer, deck: tuple[Stride, ...], spirit: int) -> Racer:
    """A racer as it rides with cards: nothing adds to them, and its spirit is its one bar."""
    legs = evolve(racer.legs, hit_points=max(1, spirit))
    return evolve(racer, deck=deck, legs=legs, gear=(), knacks=NO_KNACKS)


def with_plain_deck(racer: Racer, rules: Rules, dice: Dice) -> Racer:
    """A racer that has no attributes, with a plain deck that leans to any suit."""
    deck = deck_for(racer.legs.movement, dice.pick(ATTRIBUTES), rules)
    return with_deck(racer, deck, strides_in(rules).spirit)


def pacers_cards(fixture: Fixture, rules: Rules, dice: Dice, faster: int = 0) -> tuple[int, ...]:
    """Deal the pacer a card for each round of a race."""
    strides = strides_in(rules)
    pacer = next(rival for rival in fixture.rivals if rival.pacer)
    faster += _over_plain(pacer.legs.movement, rules) * strides.pace_a_point
    rounds = fixture.course.rounds
    paces: list[int] = []
    while len(paces) < rounds:
        paces += dice.draw(strides.paces, rounds - len(paces))
    return tuple([max(0, pace + faster) for pace in paces])


def for_cards(fixture: Fixture, rules: Rules, dice: Dice, faster: int = 0) -> Fixture:
    """A race as it is run with cards: the pacer's are dealt, and each rival has a deck."""
    paces = pacers_cards(fixture, rules, dice, faster)
    rivals = tuple(
        rival if rival.pacer else with_plain_deck(rival, rules, dice) for rival in fixture.rivals
    )
    return evolve(fixture, rivals=rivals, paces=paces)


def card_race(
    fixture: Fixture, written: bool, rules: Rules, dice: Dice, faster: int = 0
) -> Fixture:
    """A race as the game runs it with cards. Its rivals were `written` down, or else generated.

    A generated field is cut down. Named rivals look ahead: the league's, and any that are written.
    """
    rivals = list(fixture.rivals)
    if not written:
        rivals.sort(key=lambda rival: (not rival.pacer, not rival.stable))
        del rivals[strides_in(rules).most_rivals :]
    for place, rival in enumerate(rivals):
        if not rival.pacer and (written or rival.stable):
            rivals[place] = evolve(rival, style="searching")
    return for_cards(evolve(fixture, rivals=tuple(rivals)), rules, dice, faster)
