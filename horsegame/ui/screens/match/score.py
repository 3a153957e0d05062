"""The Match's score in large figures, which turn over when a leg is settled."""

from attrs import frozen
from rich.text import Text

from horsegame.engine.model.match import Result
from horsegame.ui.art.numerals import numeral
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, fitted, stacked

EDGE_ON = ["   ", "━━━", "   "]
"""A figure half way through turning over."""
TURNS_FROM = 0.55


@frozen
class Score:
    family: str
    legs: tuple[str, ...]
    """The name of each leg."""
    before: Result
    after: Result

    @property
    def turns(self) -> bool:
        return self.before != self.after


def score_band(score: Score, turned: float, width: int, plain: bool) -> Text:
    """Return each side beside its figure, over the three legs. `turned` goes from 0 to 1."""
    shown = score.after if turned >= 1 else score.before
    ours, theirs = (_figure(score, won, turned, plain) for won in (True, False))
    side = (width - len("000 - 000")) // 2 - 2
    rows = []
    for row in range(len(EDGE_ON)):
        us, dash, them = ("You", "–", f"The {score.family}") if row == 1 else ("", " ", "")
        left = Text.assemble(fitted(us, side, right=True), "  ", ours[row], style=f"bold {GOOD}")
        right = Text.assemble(theirs[row], "  ", fitted(them, side), style=f"bold {BAD}")
        rows.append(Text.assemble(left, (f" {dash} ", DIM), right))
    legs = Text("   ").join(_leg(score, shown, number) for number in range(len(score.legs)))
    indent = " " * max(0, (width - legs.cell_len) // 2)
    return stacked(*rows, fitted(Text.assemble(indent, legs), width))


def _figure(score: Score, won: bool, turned: float, plain: bool) -> list[str]:
    """Return the rows of the count of legs that were won, or of those that were lost."""
    before, after = score.before.legs.count(won), score.after.legs.count(won)
    if before != after and TURNS_FROM <= turned < 1:
        return EDGE_ON
    count = after if turned >= 1 else before
    if plain:
        return ["┌─┐", f"│{count}│", "└─┘"]
    return [row.center(3) for row in numeral(count)]


def _leg(score: Score, shown: Result, number: int) -> Text:
    name = score.legs[number]
    if number < len(shown.legs):
        return Text(f"✓ {name}", GOOD) if shown.legs[number] else Text(f"✗ {name}", BAD)
    if number == len(score.before.legs):
        return Text(f"▸ {name}", f"bold {GOLD}")
    return Text(f"○ {name}", DIM)
