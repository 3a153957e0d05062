"""What a move has over a plain card, for a player who sees only that its number is lower."""

from horsegame.engine.model.race import FRONT
from horsegame.engine.model.rules.strides import HAND_SIZE, SMALL, Clause
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.reckoning import flipped
from horsegame.engine.stable.card_worth import UPSIDE_DOWN
from horsegame.engine.view import View

MOST_TIMES = {"flush": HAND_SIZE - 1, "smalls": HAND_SIZE - 1, "ahead": FRONT}
"""How often a bonus "for each" can count, where the rules set a limit and its card sets none."""
A_FEW_TIMES = 3
"""How often any other is taken to count."""


def is_upside_down(view: View) -> bool:
    """Whether the family's rule makes low cards high."""
    return view.match is not None and UPSIDE_DOWN in view.match.holders.rule.does


def promise_of(card: Card, upside_down: bool) -> str:
    """Return words to follow a move's name, such as "can come to 11"."""
    if card.lasting:
        return "helps the cards played after it"
    does = {clause.does: clause for clause in card.clauses}
    number = flipped(card.number) if upside_down else card.number
    if "add" in does:
        return _with_a_bonus(number, does["add"])
    if "flip" in does and not upside_down:
        return f"can come to {flipped(card.number)}"
    if "pair" in does:
        return f"can come to {number + SMALL * does['pair'].by}"
    if "match" in does:
        return "keeps up with any pace"
    if "echo" in does:
        return "can outdo the card before it"
    if "double" in does:
        return "can double the next card"
    if "next" in does and "pace" not in does:
        return f"comes to {number + does['next'].by} over two rounds"
    if card.is_a_trick:
        return f"counts as {number} and hinders rivals too"
    return f"counts as {number} and has its move too"


def _with_a_bonus(number: int, bonus: Clause) -> str:
    if not bonus.each:
        return f"can come to {number + bonus.by}"
    if bonus.most:
        return f"can come to {number + bonus.most}"
    if bonus.test in MOST_TIMES:
        return f"can come to {number + bonus.by * MOST_TIMES[bonus.test]}"
    return f"can come to {number + bonus.by * A_FEW_TIMES} or more"
