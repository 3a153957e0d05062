"""The shape of the rules by which horses come by their cards. The numbers are in assets/rules/."""

from typing import Annotated

from attrs import frozen

from horsegame.engine.model.limits import Between, Coins, Positive

Step = Annotated[int, Between(1, 6)]
Few = Annotated[int, Between(0, 6)]


@frozen
class Drills:
    fee: Coins
    gain: Step
    highest: Annotated[int, Between(2, 12)]
    """No drill raises a card past this."""


@frozen
class TackShop:
    cards: Annotated[int, Between(0, 4)]
    """How many it has each week."""
    card_price: Coins
    card_step: Coins
    """How much dearer each card is than the last that the stable bought that year."""
    brass_price: Coins


@frozen
class Learning:
    fashion: Positive
    """How many of the sports teach their moves in any one year."""
    move_price: Coins
    """What a dealer adds to a mount's price for each move that it knows."""
    stud_moves: Few
    """The moves that a visiting stud knows, besides one rare one."""
    drills: Drills | None = None
    shop: TackShop | None = None


@frozen
class Lines:
    generations: Annotated[int, Between(1, 12)]
    """How many times a move is passed on before it takes its founder's name."""
    sure: Annotated[int, Between(0, 4)]
    """How many such moves a parent always passes on."""
