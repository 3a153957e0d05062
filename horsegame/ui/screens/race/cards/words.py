"""Cards, sums and sections in words."""

from collections.abc import Iterable

from rich.text import Text

from horsegame.engine.model.horse import Attribute
from horsegame.engine.model.race import Part
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.by_cards import BREATHER
from horsegame.engine.race.cards.decks import strides_in
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.reckoning import CAUSES
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.text_style import ATTRIBUTE_INKS, BAD, DIM, GOLD, GOOD, percent

SHAPES: dict[Attribute, str] = {"razzledazzle": "★", "gumption": "■", "moxie": "◉"}
"""A suit has a shape as well as a colour."""


def pip(suit: Attribute) -> Text:
    return Text(SHAPES[suit], ATTRIBUTE_INKS[suit])


def corner_of(card: Card) -> Text:
    """A card's number and suit, such as "7★"."""
    return Text(f"{card.number}{SHAPES[card.suit]}", f"bold {ATTRIBUTE_INKS[card.suit]}")


def cause_of(part: Part, rules: Rules) -> str:
    moves = strides_in(rules).moves
    return moves[part.cause].name if part.cause in moves else CAUSES.get(part.cause, part.cause)


def part_in_words(part: Part, rules: Rules) -> Text:
    """One part of a total, such as "+2 own ground". A move's part stands out."""
    ink = GOOD if part.amount > 0 else BAD
    is_a_move = part.cause in strides_in(rules).moves
    return Text.assemble(
        (f"{part.amount:+} ", ink), (cause_of(part, rules), GOLD if is_a_move else DIM)
    )


def sum_in_words(card: Card, parts: Iterable[Part], rules: Rules) -> Text:
    """A card and all that was added to it, such as "7★ +2 own ground -1 tired"."""
    added = (part_in_words(part, rules) for part in parts if part.cause != "card")
    return Text(" ").join([corner_of(card), *added])


def needs_of(pace: int, rules: Rules) -> Text:
    """The totals that gain and lose a zone against a pace."""
    margin = rules.racing.margin
    gains = Text.assemble((f"{pace + margin} or more", "bold"), (" gains", GOOD))
    return Text.assemble(gains, ", ", (f"{pace - margin} or less", "bold"), (" loses", BAD))


def going_for(number: int, view: CardRaceView, rules: Rules) -> str:
    """What the coming section means for one rider, in a sentence or two."""
    terrain, limit = view.stretch.terrain, view.limit(number)
    high = f"a card over {limit}" if limit > 0 else "any card"
    said = []
    if terrain.climb:
        said.append(f"{high} tires you.")
    if view.is_hemmed_in(number):
        said.append(f"{'leading' if terrain.snag else 'no room'}: {high} loses a zone.")
    elif terrain.snag:
        said.append("only the leader need take care.")
    elif terrain.width:
        said.append("you have room. Those behind you may not.")
    if terrain.jump:
        said.append(f"{high} stumbles, for -{strides_in(rules).stumble}.")
    if terrain.shortcut is not None:
        said.append(f"shortcut: {percent(view.shortcut_chance(number))} to gain, or else lose.")
    if terrain.breather:
        said.append(f"a card of {limit} or less sheds {BREATHER} tiredness.")
    if terrain.drag != 1:
        said.append(f"tiredness counts {terrain.drag} times over.")
    if terrain.wind:
        said.append(f"headwind: -{terrain.wind} for each zone ahead.")
    if terrain.sprint_dice > 1:
        said.append(f"a sprint rolls {terrain.sprint_dice} dice.")
    if terrain.sprint_tires != 1:
        said.append("a sprint tires twice." if terrain.sprint_tires else "a sprint does not tire.")
    return " ".join(each[0].upper() + each[1:] for each in said)
