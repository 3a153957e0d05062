"""Making a race ready for cards: each racer's deck, and the pacer's cards."""

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import NO_KNACKS, Fixture, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.stable.decks import deck_for, over_plain, strides_in, written_deck


def ready_made(name: str, rules: Rules) -> tuple[Stride, ...]:
    """One of the rules' decks, lowest card first."""
    decks = strides_in(rules).decks
    if name not in decks:
        raise Refusal("bad-deck", f"There is no deck {name!r}. Choose from: {', '.join(decks)}.")
    return written_deck(decks[name], rules)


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
    faster += over_plain(pacer.legs.movement, rules) * strides.pace_a_point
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
