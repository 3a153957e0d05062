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
from horsegame.ui.screens.race.cards.words import corner_under, credited, part_in_words
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    CHALK,
    DIM,
    GOLD,
    GOOD,
    TITLE,
    percent,
    stacked,
    wrapped,
)
from horsegame.ui.widgets.card_frame import Frame, with_numeral
from horsegame.ui.widgets.decks import name_within

Mode = Literal["hold", "sprint", "shortcut", "dig"]
"""What a click on a card will do with it."""
MARKS: dict[Mark, tuple[str, str]] = {
    "kick": ("▲ gain", GOLD),
    "gain": ("▲ gain", GOOD),
    "hold": ("= stay", CHALK),
    "lose": ("▼ lose", BAD),
}
TRICK = Text(" trick", DIM)
ROOMY = 28
"""The width from which a card has margins, and room for its large number beside any words."""


def foot_of(outlook: Outlook, mode: Mode, threatened: bool) -> Text:
    """Say what would come of clicking on a card. A `threatened` kick may put that in doubt."""
    if mode == "dig":
        return Text("change this one", GOLD)
    if not outlook.playable:
        return Text("lowest card only", DIM)
    if mode == "shortcut":
        return Text("throw this away", GOLD)
    mark, chance = next(iter(outlook.marks.items()))
    words, ink = MARKS[mark]
    in_doubt = threatened and (mark == "gain" or (mark == "hold" and not outlook.steady))
    if in_doubt:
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
        words = "▼ last: tire"
    elif outlook.caught and mark == "lose":
        words = "▼ too high"
    elif outlook.tires:
        words += ", tire"
    elif mark == "kick" and outlook.least == outlook.most:
        words = "▲ pull away"
    elif in_doubt and outlook.least == outlook.most:  # There is room for both fates.
        words = "▲ gain or stay" if mark == "gain" else "= stay or lose"
    return Text.assemble((f"{total} ", "bold"), (words, f"bold {ink}"))


@frozen
class Face:
    """A card as it is shown in the hand."""

    card: Card
    parts: tuple[Part, ...] = ()
    foot: Text = Factory(Text)
    flipped_by: str = ""
    """The name of the rule that turns every card over, if there is one."""
    key: str = ""
    over: int | None = None
    """The limit that it is over, if it would fail the section's test of Stamina."""
    lit: bool = False
    dimmed: bool = False
    names_suit: bool = True
    """Whether a plain card has its suit's name on it, as well as its shape."""

    @property
    def number(self) -> int:
        """The number from which its total starts."""
        return flipped(self.card.number) if self.flipped_by else self.card.number

    @property
    def added(self) -> list[Part]:
        """The parts that take that number to its total."""
        amounts = Counter[str]()
        for part in credited(self.card, self.parts, self.flipped_by):
            if part.cause not in ("card", self.flipped_by):
                amounts[part.cause] += part.amount
        return [Part(cause, amount) for cause, amount in amounts.items() if amount]


def drawn(face: Face, width: int, height: int, rules: Rules, line_art: bool) -> Text:
    """Draw a card at this size. Its number is also written large, if there is room."""
    corner = corner_under(face.card, face.flipped_by)
    frame = Frame(
        face.card,
        face.key,
        face.foot,
        corner,
        lit=face.lit,
        dimmed=face.dimmed,
        pictured=not line_art,
        warning=_warning(face),
        names_sport=False,
    )
    margin = 1 if width >= ROOMY else 0
    room = width - 2 - 2 * margin
    for_words = room
    if width >= ROOMY and not line_art:
        for_words -= len(numeral(face.number)[0]) + 1
    lines = _inside(face, room, for_words, height - 2, rules)
    if not line_art:
        lines = with_numeral(lines, face.number, room, frame.ink)
    return stacked(*frame.around(lines[: height - 2], width, margin))


def _warning(face: Face) -> str:
    """Say why a card would fail a test of Stamina, in the words of the section's line."""
    if face.over is None:
        return ""
    if face.flipped_by or face.over <= 0:  # Beside "7→6", "over 6" would look wrong.
        return "too high"
    return f"over {face.over}"


def _inside(face: Face, width: int, for_words: int, height: int, rules: Rules) -> list[Text]:
    """Write a card's move, or else its suit, and under that the parts of its total."""
    card = face.card
    parts = face.added
    lines = []
    if card.move:
        title = Text.assemble((name_within(card, for_words), TITLE))
        if card.is_a_trick and title.cell_len + TRICK.cell_len <= for_words:
            title += TRICK
        lines = [title, *wrapped(Text(card.text), for_words)]
    elif face.names_suit and len(parts) < height:
        lines = [Text(card.suit.title(), ATTRIBUTE_INKS[card.suit])]
    room = height - len(lines)
    added = [part_in_words(part, rules) for part in parts]
    if len(added) > room or any(line.cell_len > width for line in added):
        added = wrapped(_in_figures(face.number, parts), width)
    if len(added) > room:
        added = []
    blanks = [Text() for _ in range(room - len(added))]
    return [*lines, *blanks, *added][:height]


def _in_figures(number: int, parts: list[Part]) -> Text:
    """Write a sum that has no room for its words, such as "6 +2 -1 = 7"."""
    amounts = [Text(f"{part.amount:+}", GOOD if part.amount > 0 else BAD) for part in parts]
    total = number + sum(part.amount for part in parts)
    return Text(" ").join([Text(str(number), DIM), *amounts, Text(f"= {total}", DIM)])
