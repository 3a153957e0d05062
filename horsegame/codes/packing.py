"""The inside of a code: a horse as bytes. docs/contributing/formats.md has the layout."""

import struct
import tomllib
from functools import cache
from typing import Literal, cast

from horsegame.content.assets import asset
from horsegame.content.text import shown
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Attribute, Horse, Legs, OwnCard
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import DECK_SIZE, Stride

Kind = Literal["species", "coat", "type", "marking", "suit", "move"]
LOOKS = struct.Struct("4B")
STATS = struct.Struct(">7BH")
CARD = struct.Struct("3B")
NUMBERS = 16
"""A card's first byte is its suit times this, plus its number."""
MOST_GENERATIONS = 255
NO_DECK = bytes(DECK_SIZE * CARD.size)


@cache
def table() -> dict[Kind, list[str]]:
    """What the numbers in a code stand for."""
    return cast(dict[Kind, list[str]], tomllib.loads(asset("codes.toml").read_text("utf-8")))


def check_words(horse: Horse) -> None:
    """Refuse a horse that has a species, a coat or a move, say, of its house rules' own."""
    words: list[tuple[Kind, str]] = [
        ("species", horse.species),
        ("coat", horse.colour),
        ("type", horse.type),
    ]
    words += [("marking", mark) for mark in horse.markings]
    words += [("move", card.move or "") for card in horse.deck]
    for kind, word in words:
        if word not in table()[kind]:
            reason = f"{horse.name} has no code: the {kind} '{shown(word)}' comes from house rules"
            raise Refusal("no-code", f"{reason}, and a friend's game would not know it.")


def packed(horse: Horse) -> bytes:
    """A horse as bytes. It must have passed `check_words`."""

    def place_of(kind: Kind, word: str) -> int:
        return table()[kind].index(word)

    content = LOOKS.pack(
        place_of("species", horse.species),
        place_of("coat", horse.colour),
        place_of("type", horse.type),
        sum(1 << place_of("marking", mark) for mark in horse.markings),
    )
    content += STATS.pack(
        *(horse[attribute] for attribute in ATTRIBUTES),
        *(horse.legs[stat] for stat in LEG_STATS),
        horse.legs.hit_points,
        horse.max_spirit,
    )
    if not horse.cards:
        content += NO_DECK
    for card in horse.cards:
        content += CARD.pack(
            place_of("suit", card.stride.suit) * NUMBERS + card.stride.number,
            place_of("move", card.stride.move or ""),
            min(card.generations, MOST_GENERATIONS) if card.stride.move else 0,
        )
    names = [horse.id, horse.name, *(card.founder for card in horse.deck)]
    return content + "\n".join(names).rstrip("\n").encode()


def unpacked(content: bytes) -> Horse:
    """The horse in some bytes. Raises ValueError or struct.error if they are not in that shape."""
    species, coat, horse_type, marks = LOOKS.unpack_from(content)
    razzledazzle, gumption, moxie, *legs, spirit = STATS.unpack_from(content, LOOKS.size)
    cards_at = LOOKS.size + STATS.size
    names_at = cards_at + DECK_SIZE * CARD.size
    key, name, *founders = content[names_at:].decode().split("\n")
    return Horse(
        id=key,
        name=name,
        species=_word_for("species", species),
        colour=_word_for("coat", coat),
        type=_word_for("type", horse_type),
        markings=tuple(_word_for("marking", bit) for bit in range(8) if marks & (1 << bit)),
        razzledazzle=razzledazzle,
        gumption=gumption,
        moxie=moxie,
        spirit=spirit,
        max_spirit=spirit,
        legs=Legs(*legs),
        revealed=True,
        cards=_cards_from(content[cards_at:names_at], founders, name),
    )


def _cards_from(content: bytes, founders: list[str], holder: str) -> tuple[OwnCard, ...]:
    """A horse's twelve cards, or none if it raced with dice."""
    if content == NO_DECK and not founders:
        return ()
    unnamed = [""] * (DECK_SIZE - len(founders))
    cards = zip(CARD.iter_unpack(content), [*founders, *unnamed], strict=True)
    return tuple(_card_from(figures, founder, holder) for figures, founder in cards)


def _card_from(figures: tuple[int, ...], founder: str, holder: str) -> OwnCard:
    """One card. A line that has no name yet is credited to the horse that holds it."""
    corner, move, generations = figures
    suit, number = divmod(corner, NUMBERS)
    stride = Stride(
        number, cast(Attribute, _word_for("suit", suit)), _word_for("move", move) or None, founder
    )
    if not (generations or founder):
        return OwnCard(stride)
    return OwnCard(stride, by=founder or holder, generations=generations)


def _word_for(kind: Kind, place: int) -> str:
    if place >= len(table()[kind]):
        reason = f"That code is from a later release: it has a {kind} that this one does not know."
        raise Refusal("later-code", f"{reason} Upgrade horsegame to read it.")
    return table()[kind][place]
