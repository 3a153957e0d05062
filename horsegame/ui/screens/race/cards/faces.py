"""A card of the hand, drawn in text. Its foot says what playing it would do."""

from collections import Counter
from typing import Literal

from attrs import Factory, frozen
from rich.text import Text

from horsegame.engine.model.race import Part
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.reckoning import Mark, flipped
from horsegame.engine.views.card_race import Outlook
from horsegame.ui.art.numerals import numeral
from horsegame.ui.screens.race.cards.words import corner_under, part_in_words
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    CHALK,
    DIM,
    FAINT,
    GOLD,
    GOOD,
    PANEL,
    TITLE,
    fitted,
    percent,
    stacked,
    wrapped,
)

Mode = Literal["hold", "sprint", "shortcut", "dig"]
"""What a click on a card will do with it."""
MARKS: dict[Mark, tuple[str, str]] = {
    "kick": ("▲ KICK", GOLD),
    "gain": ("▲ gain", GOOD),
    "hold": ("= hold", CHALK),
    "lose": ("▼ lose", BAD),
}
ROOMY = 28
"""The width from which a card has margins, and room for its large number beside any words."""
THIN = "╭─╮│╰╯"
THICK = "┏━┓┃┗┛"


def foot_of(outlook: Outlook, mode: Mode, threatened: bool) -> Text:
    """What would come of clicking on a card. If a kick is `threatened`, that may be in doubt."""
    if mode == "dig":
        return Text("change this one", GOLD)
    if not outlook.playable:
        return Text("not this round", DIM)
    if mode == "shortcut":
        return Text("throw this away", GOLD)
    mark, chance = next(iter(outlook.marks.items()))
    words, ink = MARKS[mark]
    if threatened and (mark == "gain" or (mark == "hold" and not outlook.steady)):
        words += "?"
    if len(outlook.marks) > 2:
        arrows = ((MARKS[each], odds) for each, odds in outlook.marks.items())
        return Text(" ").join(Text(says[0] + percent(odds), ink) for (says, ink), odds in arrows)
    if len(outlook.marks) > 1:
        return Text.assemble(
            (f"{outlook.least}-{outlook.most} ", "bold"), (f"{words} {percent(chance)}", ink)
        )
    total = f"{outlook.least}-{outlook.most}" if outlook.most > outlook.least else outlook.least
    if outlook.tails_off:
        words = "▼ tail off"
    elif outlook.tires:
        words += ", tire"
    return Text.assemble((f"{total} ", "bold"), (words, f"bold {ink}"))


@frozen
class Face:
    card: Card
    parts: tuple[Part, ...] = ()
    foot: Text = Factory(Text)
    flipped_by: str = ""
    """The name of the rule that turns every card over, if there is one."""
    key: str = ""
    lit: bool = False
    dimmed: bool = False

    @property
    def number(self) -> int:
        """The number from which its total starts."""
        return flipped(self.card.number) if self.flipped_by else self.card.number

    @property
    def added(self) -> list[Part]:
        """The parts that take that number to its total."""
        amounts = Counter[str]()
        for part in self.parts:
            amounts[part.cause] += part.amount
        del amounts["card"]
        if self.flipped_by and self.parts:
            # A move that changes the number has been credited with some or all of the turning.
            rest = amounts.pop(self.flipped_by, 0) - (self.number - self.card.number)
            amounts[self.card.move or self.flipped_by] += rest
        return [Part(cause, amount) for cause, amount in amounts.items() if amount]

    @property
    def ink(self) -> str:
        return FAINT if self.dimmed else ATTRIBUTE_INKS[self.card.suit]


def drawn(face: Face, width: int, height: int, rules: Rules, line_art: bool) -> Text:
    """A card of this size. Its number is also written large, unless that would be in the way."""
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(
        THICK if face.lit else THIN
    )
    ink = face.ink

    def edge(left: str, first: Text, last: Text, right: str) -> Text:
        first, last = (Text.assemble(" ", each, " ") if each else each for each in (first, last))
        rule = across * (width - 2 - first.cell_len - last.cell_len)
        return Text.assemble((left, ink), first[: width - 2], (rule, ink), last, (right, ink))

    pad = " " if width >= ROOMY else ""
    room = width - 2 - 2 * len(pad)
    large = [] if line_art else numeral(face.number)
    beside = len(large[0]) + 1 if large and width >= ROOMY else 0
    lines = _inside(face, room - beside, height - 2, rules)
    key = Text(f"key {face.key}", DIM) if face.key else Text()
    rows = [edge(top_left, key, corner_under(face.card, face.flipped_by), top_right)]
    for line in _with_numeral(lines, large, room, ink):
        inside = Text.assemble(pad, fitted(line, room), pad, style=f"on {PANEL}")
        if face.dimmed:
            inside.stylize(FAINT)
        rows.append(Text.assemble((side, ink), inside, (side, ink)))
    rows.append(edge(bottom_left, face.foot, Text(), bottom_right))
    return stacked(*rows)


def _inside(face: Face, width: int, height: int, rules: Rules) -> list[Text]:
    """Its move, or else its suit; and at the foot, as many parts of its total as will fit."""
    card = face.card
    parts = face.added
    lines = []
    if card.move:
        lines = [Text(card.name, TITLE), *wrapped(Text(card.text), width)]
    elif len(parts) < height:
        lines = [Text(card.suit.title(), ATTRIBUTE_INKS[card.suit])]
    added = [part_in_words(part, rules) for part in parts]
    room = height - len(lines)
    if len(added) > room > 0:
        rest = sum(part.amount for part in parts[room - 1 :])
        more = "in all" if room == 1 else "the rest"
        lump = Text.assemble((f"{rest:+} ", GOOD if rest > 0 else BAD), (more, DIM))
        added[room - 1 :] = [lump if rest else Text()]
    blanks = [Text() for _ in range(room - len(added))]
    return [*lines, *blanks, *added][:height]


def _with_numeral(lines: list[Text], large: list[str], width: int, ink: str) -> list[Text]:
    """These lines, with a large number at the top right if they leave room for it."""
    pairs = list(zip(lines, large, strict=False))
    if any(line.cell_len + len(row) > width for line, row in pairs):
        return lines
    top = [Text.assemble(fitted(line, width - len(row)), (row, ink)) for line, row in pairs]
    return top + lines[len(top) :]
