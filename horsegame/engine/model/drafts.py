"""A draft: a pick of several things, which stops the week until it is answered with `Decide`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, NewType

from attrs import frozen

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.championship import Build
from horsegame.engine.model.ruleset import Rules

if TYPE_CHECKING:  # The state holds a draft, and these are built on the state.
    from horsegame.engine.model.commands import CommandContext
    from horsegame.engine.model.events import Event
    from horsegame.engine.model.state import State

DraftKind = NewType("DraftKind", str)
"""A draft's name in a save, which never changes once it is released."""


@frozen
class Owed:
    """A draft that has been earned. It is dealt when the one before it has been answered."""

    kind: DraftKind
    favours: Build | None = None
    relics: bool = False
    encore: bool = False
    horse: str = ""
    """Whom it is for, if it is for one horse."""
    moves: tuple[str, ...] = ()
    source: str = ""
    """The cards that it offers, and where they come from, as in "at Polo"."""


class Remark(NamedTuple):
    """A line on a card."""

    text: str
    stress: Literal["plain", "strong", "reward", "quiet"] = "plain"


@frozen
class Card:
    """One answer to a draft."""

    label: str
    text: str
    """What it does."""
    heading: str = ""
    button: str = ""
    """The words over the card, and on the button that takes it, where they are not its label."""
    remarks: tuple[Remark, ...] = ()
    """What the card says in place of its text."""
    aside: str = ""
    """Said under the cards while this one is selected."""
    picture: tuple[str, str] = ("happenings", "any-other")
    """A table and a key of assets/tableaux.toml, or "brasses" or "moves" and an id."""
    subject: object = None
    """What it offers, where a screen may have more to say of that."""


@frozen
class Hand:
    """A draft as it is put to the player."""

    title: str
    text: str
    cards: tuple[Card, ...]
    decline: Card | None = None
    """The answer that takes none of them, where that is allowed. It comes last."""
    horse: Horse | None = None
    """Whom it concerns."""
    topic: str = ""
    """What else the player should have in view: "cup", "strap" or "deck"."""
    advised: int = 0
    """The head lad's answer, which is the one selected."""

    @property
    def answers(self) -> tuple[Card, ...]:
        if self.decline:
            return (*self.cards, self.decline)
        return self.cards


@frozen
class Draft:
    """The base of each kind of draft, which is saved as its `KIND` and its fields."""

    KIND: ClassVar[DraftKind]

    @classmethod
    def deal(cls, owed: Owed, state: "State", rules: Rules, dice: Dice) -> "Draft | None":
        """Deal one that was owed, or None if there is nothing to offer."""
        return None

    def amended(self, horse: str | None, forget: int | None, state: "State") -> "Draft":
        """The draft with the player's own choice of who learns a card, and what it forgets."""
        raise Refusal("no-card", "This question teaches no card, so it takes only a choice.")

    def hand(self, state: "State", rules: Rules) -> Hand:
        """Its answers, in the player's words."""
        raise NotImplementedError

    def check(self, choice: int, state: "State", rules: Rules) -> None:
        """Raise a Refusal if that answer cannot be given. The last one always can."""

    def take(self, choice: int, context: "CommandContext") -> Iterable["Event"]:
        """What comes of that answer."""
        raise NotImplementedError
