"""A race that is known weeks ahead."""

from attrs import frozen

from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.perks import Trait


@frozen
class BigRace:
    """A cup or the final."""

    turn: int
    fixture: Fixture
    twist: Trait | None = None
