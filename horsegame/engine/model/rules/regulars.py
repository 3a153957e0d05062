"""The shape of the rules for the regulars: the rivals who turn up week after week."""

from typing import Annotated

from attrs import frozen

from horsegame.engine.model.limits import Between, Name, Percent, Positive, Sentence


@frozen
class Owner:
    name: Name
    about: Sentence
    """What everybody knows of them, which follows their name in a sentence."""


@frozen
class Comebacks:
    """How a horse that the stable sells may join the regulars."""

    chance: Percent
    most: Annotated[int, Between(1, 6)]
    """How many such horses there may be at once."""
    weeks: Positive
    """How long each races on."""


@frozen
class RegularsTerms:
    each_grade: Annotated[int, Between(1, 8)]
    """How many run in each grade of weekly race. A cup has those of the grade that it replaces."""
    fewest_weeks: Positive
    most_weeks: Positive
    """How long a career is. It ends as the next season opens."""
    names: Annotated[tuple[Name, ...], Between(1, 500)]
    owners: Annotated[tuple[Owner, ...], Between(1, 100)]
    comebacks: Comebacks | None = None
