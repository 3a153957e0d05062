"""The horses that a code of version 1 may hold. docs/contributing/formats.md gives the reasons.

These are written out, and not read from the rules, so that retuning refuses nobody's code.
They may be widened, and never narrowed.
"""

from attrs import frozen

LONGEST_NAME = 72
HIGHEST_NUMBER = 12
MOST_COPIES = 2


@frozen
class Limit:
    lowest: int
    highest: int
    open_ended: bool = False
    """Long play can pass the highest. A horse that has done so is written with the highest."""


@frozen
class StatLimits:
    attribute: Limit
    movement: Limit
    dexterity: Limit
    constitution: Limit
    spirit: Limit


@frozen
class SpeciesLimits:
    coats: tuple[str, ...]
    typed: bool
    health: Limit
    with_cards: StatLimits


def _with_cards(movement: Limit, dexterity: Limit, constitution: Limit) -> StatLimits:
    """The limits of a horse that has a deck of its own, and so lives in a Championship."""
    return StatLimits(
        attribute=Limit(3, 19),
        movement=movement,
        dexterity=dexterity,
        constitution=constitution,
        spirit=Limit(1, 24, open_ended=True),
    )


WITH_DICE = StatLimits(
    attribute=Limit(1, 24),
    movement=Limit(17, 32, open_ended=True),
    dexterity=Limit(8, 30, open_ended=True),
    constitution=Limit(8, 30, open_ended=True),
    spirit=Limit(1, 99, open_ended=True),
)
"""For a horse that has no deck: one from standard, classic, or a Championship raced with dice."""

HORSE_COATS = (
    "black", "white", "chestnut", "flaxen", "spotted", "red", "tan", "brown", "pinto", "palomino",
)  # fmt: skip

SPECIES = {
    "horse": SpeciesLimits(
        coats=HORSE_COATS,
        typed=True,
        health=Limit(2, 16),
        with_cards=_with_cards(Limit(18, 21), Limit(10, 16), Limit(7, 26, open_ended=True)),
    ),
    "warhorse": SpeciesLimits(
        coats=HORSE_COATS,
        typed=False,
        health=Limit(3, 24),
        with_cards=_with_cards(Limit(18, 20), Limit(10, 14), Limit(10, 22, open_ended=True)),
    ),
    "orn": SpeciesLimits(
        coats=("saffron", "flamingo", "peacock", "slate", "white"),
        typed=False,
        health=Limit(2, 16),
        with_cards=_with_cards(Limit(18, 21), Limit(12, 18), Limit(8, 20, open_ended=True)),
    ),
    "gorolisk": SpeciesLimits(
        coats=("jade", "rust", "violet", "slate", "sand"),
        typed=False,
        health=Limit(2, 16),
        with_cards=_with_cards(Limit(18, 21), Limit(8, 12), Limit(12, 24, open_ended=True)),
    ),
}
