"""A card of the hand, drawn in text. Its foot says what playing it would do."""

from typing import Literal

from rich.text import Text

from horsegame.engine.model.race import Part
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import Card
from horsegame.engine.race.cards.reckoning import Mark
from horsegame.engine.views.card_race import Outlook
from horsegame.ui.screens.race.cards.words import corner_of, part_in_words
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
THIN = "╭─╮│╰╯"
THICK = "┏━┓┃┗┛"


def foot_of(outlook: Outlook, mode: Mode) -> Text:
    """What would come of clicking on a card."""
    if mode == "dig":
        return Text("change this one", GOLD)
    if not outlook.playable:
        return Text("not this round", DIM)
    if mode == "shortcut":
        return Text("throw this away", GOLD)
    mark, chance = next(iter(outlook.marks.items()))
    words, ink = MARKS[mark]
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


def face_of(
    card: Card,
    parts: tuple[Part, ...],
    foot: Text,
    size: tuple[int, int],
    rules: Rules,
    key: str = "",
    lit: bool = False,
    dimmed: bool = False,
) -> Text:
    """A card of this width and height, with its key at its head."""
    width, height = size
    ink = FAINT if dimmed else ATTRIBUTE_INKS[card.suit]
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(THICK if lit else THIN)

    def edge(left: str, words: Text, tail: Text, right: str) -> Text:
        rule = across * (width - 2 - words.cell_len - tail.cell_len)
        return Text.assemble((left, ink), words, (rule, ink), tail, (right, ink))

    head = Text.assemble(" ", corner_of(card), " ")
    tail = Text(f" key {key} ", DIM) if key else Text()
    pad = " " if width > 22 else ""
    room = width - 2 - 2 * len(pad)
    lines = _inside(card, parts, room, height - 2, rules)
    rows = [edge(top_left, head, tail, top_right)]
    for line in lines + [Text()] * (height - 2 - len(lines)):
        inside = Text.assemble(pad, fitted(line, room), pad, style=f"on {PANEL}")
        if dimmed:
            inside.stylize(FAINT)
        rows.append(Text.assemble((side, ink), inside, (side, ink)))
    foot = Text.assemble(" ", foot, " ") if foot else foot
    rows.append(edge(bottom_left, foot[: width - 2], Text(), bottom_right))
    return stacked(*rows)


def _inside(
    card: Card, parts: tuple[Part, ...], width: int, height: int, rules: Rules
) -> list[Text]:
    """Its move, or else its suit; and then as many parts of its total as there is room for."""
    if card.move:
        lines = [Text(card.name, TITLE), *wrapped(Text(card.text), width)]
    else:
        lines = [Text(card.suit.title(), ATTRIBUTE_INKS[card.suit])]
    added = [part_in_words(part, rules) for part in parts if part.cause != "card"]
    room = height - len(lines)
    if len(added) > room > 0:
        rest = sum(part.amount for part in parts[room:])
        more = "in all" if room == 1 else "the rest"
        added[room - 1 :] = [Text.assemble((f"{rest:+} ", GOOD if rest > 0 else BAD), (more, DIM))]
    return (lines + added)[:height]
