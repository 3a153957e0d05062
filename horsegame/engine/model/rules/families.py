"""The shape of the families and of the Match. The numbers and words are in assets/rules/."""

from typing import Annotated

from attrs import frozen

from horsegame.engine.model.limits import Between, Coins, Id, Modifier, Name, Sentence, Stat
from horsegame.engine.model.match import LegKind
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.engine.model.rules.strides import Bylaw, Deck

Marks = Annotated[int, Between(1, 30)]


@frozen
class Champion:
    """A family's best horse, as the year begins."""

    name: Name
    colour: Id
    deck: Deck
    dexterity: Stat = 10
    constitution: Stat = 10


@frozen
class Voice:
    """What a family says."""

    greeting: Sentence
    winning: Sentence
    losing: Sentence


@frozen
class Family:
    name: Name
    """In the plural, to follow a "the"."""
    about: Sentence
    says: Voice
    rule: Bylaw
    sport: Id
    """It is always in fashion in their year, and any contest is at it."""
    champion: Champion
    pacer: Name
    course: Course
    legs: Annotated[tuple[LegKind, ...], Between(2, 2)]
    """Their own two, in order. The last is always the mortgage's course."""
    pace: Modifier = 0
    """What the pacer's cards gain in their legs."""
    gang: Annotated[tuple[Troop, ...], Between(0, 8)] = ()
    """Who fights for them, if a leg is a fight."""
    marks: Modifier = 0
    """What their contest asks over the usual."""


@frozen
class ContestTerms:
    rounds: Annotated[int, Between(1, 5)]
    harder: Annotated[int, Between(1, 5)]
    """What each mark takes from the need, for the rest of its round."""
    target: Marks
    cards_a_mark: Annotated[int, Between(1, 12)]
    """The target is one higher for every so many of that sport's cards in their champion's deck."""


@frozen
class MatchTerms:
    contest: ContestTerms
    purse: Coins
    """For each leg that is won."""
    entries: Annotated[int, Between(0, 3)] = 1
    """How many of each week's teaching meets the family enters."""
    tutoring: Annotated[int, Between(0, 6)] = 0
    """What each card is improved by, as its champion learns it at a meet."""
    advantage: Annotated[int, Between(0, 6)] = 0
    """What its runners add to every total, in the Match's races."""
    head_start: Annotated[int, Between(0, 24)] = 0
    """How often its champion's weakest card is improved by 2, before the year begins."""
    cousins: Annotated[int, Between(0, 2)] = 0
    """How many more of its horses run in each leg, with a copy of its champion's deck."""
    gang: Annotated[tuple[Troop, ...], Between(0, 8)] = ()
    """Who joins any fight, besides the family's own gang."""


@frozen
class DynastyTerms:
    """What changes from the second year on."""

    handicap: Annotated[int, Between(0, 4)]
    """For each Match won running, it is added to the family's totals and taken from every need."""
    most_handicap: Annotated[int, Between(0, 12)]
    more_cards: Annotated[int, Between(0, 2)] = 0
    """How many more the tack shop has each week, from the second year. One of them is rare."""
