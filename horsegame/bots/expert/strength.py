"""How strong a deck is in one family's races, by a model that `make search` fits to many races.

Strength is in log-odds: the difference between two racers' is that of one finishing ahead.
"""

import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import fsum
from statistics import fmean

from attrs import frozen

from horsegame.content.assets import asset
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.strides import SMALL, Stride, StrideMove
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.stable.card_worth import rough_worth
from horsegame.engine.stable.decks import strides_in

ANY_FAMILY = "any"
UNKNOWN_FAMILY = ""
"""Next year's, which is taken to be the mean of them all."""
HIGH = 9
USUAL = {
    "smalls": 2,
    "highs": 3,
    "suit": 4,
    "tricks": 1,
    "moves": 6,
    "sport": 1,
    "die": 4,
    "sprints": 0,
}
"""About how much of each thing a deck has. A move is fitted to what its deck has over this."""
A_PIP = 0.07
"""What a point of the head lad's rough worth comes to, for a card that was not fitted."""

Feature = tuple[str, str, float]
"""A table of weights, a key in it, and how much of that a deck has."""


@cache
def weights() -> dict[str, dict[str, float]]:
    """The fitted weights: a table for each family, and for what goes with each move or brass."""
    fitted = tomllib.loads(asset("bots/decks.toml").read_text("utf-8"))
    families = [table for table in fitted.values() if "a-move" in table]
    keys = {key for table in families for key in table}
    usual = {key: fmean(table.get(key, 0) for table in families) for key in keys}
    return fitted | {UNKNOWN_FAMILY: usual}


def _is_for_sprinting(move: StrideMove) -> bool:
    return any("sprint" in clause.does or clause.test == "sprinting" for clause in move.does)


def features(
    deck: Sequence[Stride], legs: Legs, brasses: Sequence[str], family: str, rules: Rules
) -> Iterator[Feature]:
    """All that the model knows of a racer in that family's races."""
    moves = strides_in(rules).moves
    known = [moves[card.move] for card in deck if card.move]
    suits = Counter(card.suit for card in deck)
    sports = Counter(move.sport for move in known)
    die = rules.racing.sprint_die(legs.dexterity)
    has = {
        "smalls": sum(card.number <= SMALL for card in deck),
        "highs": sum(card.number >= HIGH for card in deck),
        "tricks": sum(move.aim is not None for move in known),
        "moves": len(known),
        "die": die,
        "sprints": sum(map(_is_for_sprinting, known)),
    }
    yield family, "die", die - USUAL["die"]
    yield family, "stamina", legs.constitution - 10
    yield family, "no-tricks", not has["tricks"]
    has["suit"] = max(suits.values())
    for brass in brasses:
        table = f"brass-{brass}"
        yield family, table, 1
        yield table, ANY_FAMILY, 1
        for thing, count in has.items():
            yield table, thing, (count - USUAL[thing]) / 2
    for card in deck:
        yield family, card.suit, 1
        if not card.move:
            yield family, str(card.number), 1
            continue
        move = moves[card.move]
        yield family, card.move, 1
        yield family, "a-move", 1
        yield family, "improved", card.number - move.number
        has["suit"] = suits[card.suit]
        has["sport"] = sports[move.sport] if move.sport else 1
        yield card.move, ANY_FAMILY, 1
        yield card.move, "improved", abs(card.number - move.number)
        yield card.move, "twin", sum(other.move == card.move for other in deck) - 1
        for thing, count in has.items():
            yield card.move, thing, (count - USUAL[thing]) / 2


@frozen
class Judge:
    """Judges decks for one family's races."""

    family: str
    rules: Rules
    numbers_alone: bool = False
    """It takes every card for a plain one, to measure what understanding the moves is worth."""

    def __call__(self, deck: Sequence[Stride], legs: Legs, brasses: tuple[str, ...] = ()) -> float:
        if self.numbers_alone:
            deck = [Stride(card.number, card.suit) for card in deck]
        fitted = tuple(brass for brass in brasses if f"brass-{brass}" in weights())
        return _strength(tuple(sorted(deck, key=_in_order)), legs, fitted, self.family, self.rules)


def _in_order(card: Stride) -> tuple[int, str, str]:
    return card.number, card.suit, card.move or ""


@lru_cache(maxsize=20_000)
def _strength(
    deck: tuple[Stride, ...], legs: Legs, brasses: tuple[str, ...], family: str, rules: Rules
) -> float:
    """A racer's strength. House rules' own families and moves were not fitted, and are guessed."""
    fitted = weights()
    if family not in fitted:
        rule = rules.families[family].rule
        return A_PIP * fsum(rough_worth(card, rule, rules) for card in deck)
    known = [
        card if not card.move or card.move in fitted else Stride(HIGH, card.suit) for card in deck
    ]
    has = features(known, legs, brasses, family, rules)
    return fsum(fitted[table].get(key, 0) * amount for table, key, amount in has)
