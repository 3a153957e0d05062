"""The lines under the track in a race with cards."""

from rich.text import Text

from horsegame.engine.stable.decks import strides_in
from horsegame.engine.views.card_race import Outlook
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.sheet import CardSheet
from horsegame.ui.screens.race.cards.words import (
    credited,
    going_for,
    going_of,
    needs_of,
    sum_in_words,
)
from horsegame.ui.text_style import BAD, DIM, GOLD, fitted, stacked, wrapped
from horsegame.ui.widgets.decks import pip
from horsegame.ui.widgets.legs import rule_in_words

NAME_COLUMN = 18
MODES = {
    "sprint": "Sprinting: pick the card to add the roll to.",
    "dig": "Digging deep: pick the card to change for another from your deck.",
    "shortcut": "The shortcut: throw away any card. You gain a zone, or else lose one and tire.",
}


def whose(playback: CardPlayback) -> int:
    """The rider whose round is told: the one that is followed, or else the first."""
    return playback.followed[0] if playback.followed else 1


def under_the_track(
    playback: CardPlayback, sheet: CardSheet | None, width: int, height: int, sprints: bool = True
) -> Text:
    """Write the commentary and the sum of a round on show, or else what the next one asks.

    The sum of a card that is lit takes the place of the first line.
    """
    if sheet:
        lines = [_prompt(playback, sheet, width, sprints)]
        if height > 1:
            lines[:0] = _last_round(playback, sheet.number, width)
        if lit := _sum_of_the_lit_card(playback, sheet, width):
            lines[0] = lit
    else:
        lines = _the_show(playback, width, height)
    return stacked(*(fitted(line, width) for line in lines[-height:]))


def _sum_of_the_lit_card(playback: CardPlayback, sheet: CardSheet, width: int) -> Text:
    """Name every part of the lit card's total, if that helps and the line holds them."""
    if sheet.cursor is None or sheet.mode != "hold":
        return Text()
    outlook = sheet.outlooks()[sheet.cursor]
    if len(outlook.parts) <= (1 if outlook.card.move else 2):  # Its face says as much.
        return Text()
    if outlook.over is not None:  # The section's line says why it would fail, which matters more.
        return Text()
    whole = _sum_of(outlook, playback)
    return whole if whole.cell_len <= width else Text()


def _sum_of(outlook: Outlook, playback: CardPlayback) -> Text:
    parts = credited(outlook.card, outlook.parts, playback.view.flipped_by)
    words = sum_in_words(outlook.card, parts, playback.rules)
    return Text.assemble(words, (f" = {outlook.least}", "bold"))


def _last_round(playback: CardPlayback, number: int, width: int) -> list[Text]:
    if not playback.race.rounds:
        stakes = playback.cast.stakes
        return [Text(stakes.in_words if stakes else " ", GOLD)]
    return [playback.account_of(len(playback.race.rounds)).sentence(number, width)]


def _prompt(playback: CardPlayback, sheet: CardSheet, width: int, sprints: bool) -> Text:
    """Say what to bear in mind this round, as fully as there is room for."""
    if sheet.mode != "hold":
        return Text(MODES[sheet.mode], GOLD)
    needs = Text.assemble(needs_of(playback.paces[playback.round - 1], playback.rules), ". ")
    if sheet.view.is_hemmed_in(sheet.number):  # The total that would gain is then no promise.
        needs = Text()
    going = Text(going_for(sheet.number, sheet.view, playback.rules, sprints), GOLD)
    if going:
        going.append(" ")
    if warnings := _of_kicks(playback, sheet) or _of_the_finish(playback):
        ways = [going + needs + warnings[0], *(going + warning for warning in warnings)]
    else:
        coming = _the_next_section(playback, sheet.number, sprints)
        suit = _of_the_suit(playback, sheet)
        ways = [going + needs + more for more in (suit + coming, coming, suit, Text())]
    return next((way for way in ways if way.cell_len <= width), going)


def _of_kicks(playback: CardPlayback, sheet: CardSheet) -> list[Text]:
    """Return ways to say what a kick would do in this round, the fullest first, if any may come."""
    margin = playback.rules.racing.margin
    can_kick = any("kick" in outlook.marks for outlook in sheet.outlooks())
    if playback.could_kick:
        names = [playback.cast.name(number) for number in playback.could_kick]
        who = names[0] if len(names) == 1 else "A leader"
        unless = "you do too" if can_kick else f"you beat it by {margin}"
        ways = [
            f"{who} may kick (pull away), costing you a zone unless {unless}.",
            f"A leader may kick (pull away), costing you a zone unless {unless}.",
            f"{who} may pull away, costing you a zone.",
            "A leader may cost you a zone.",
        ]
        return [Text(way, BAD) for way in ways]
    if can_kick and playback.round < playback.race.course.rounds:
        return [
            Text(f"Pulling away (a kick) costs others a zone, unless they beat you by {margin}."),
            Text("Pulling away costs the others a zone."),
        ]
    return []


def _of_the_finish(playback: CardPlayback) -> list[Text]:
    """Return ways to say how the last round is decided, the fullest first, if this is it."""
    if playback.round < playback.race.course.rounds:
        return []
    return [
        Text("Last round: in one zone, the highest total wins."),
        Text("Last round: totals break ties."),
    ]


def _of_the_suit(playback: CardPlayback, sheet: CardSheet) -> Text:
    """Say what the shape on a card is worth in this section."""
    suit = sheet.view.grounds[playback.round - 1]
    if not suit:
        return Text()
    return Text.assemble(pip(suit), f" cards have +{strides_in(playback.rules).own_ground} here. ")


def _the_next_section(playback: CardPlayback, number: int, sprints: bool) -> Text:
    """A warning of the rules of the section after this one, if it has any."""
    stretch = playback.track.stretches[playback.round]
    going = going_of(stretch, playback.view, number, playback.rules, sprints)
    return Text(f"Next: {going[0].lower()}{going[1:]}" if going else "", DIM)


def commentary(playback: CardPlayback) -> Text:
    """The last thing that the commentator has said."""
    return Text(playback.said[-1] if playback.said else " ", "italic")


def _the_show(playback: CardPlayback, width: int, height: int) -> list[Text]:
    cue = playback.cue
    if not cue:
        return [Text(" ")]
    said = commentary(playback)
    adding_up = _adding_up(playback, width)
    if height > 1:
        return [said, adding_up]
    return [adding_up if cue.kind in ("perk", "roll") else said]


def _adding_up(playback: CardPlayback, width: int) -> Text:
    """The followed rider's sum, part by part as each fires."""
    number = whose(playback)
    account = playback.account_of(playback.round)
    card = account.card(number)
    parts = account.card_parts(number)
    if not card or not parts or playback.showing("order"):
        return Text(" ")
    if playback.rounds_shown == playback.round:
        return account.sentence(number, width)
    to_fire = playback.parts_to_fire(number)
    shown = [part for part in parts if part not in to_fire]
    if not playback.showing("roll", "beat"):
        shown = [part for part in shown if part.cause != "sprint"]
    total = sum(part.amount for part in shown)
    against = (f" against {account.pace}", DIM)
    whole = Text.assemble(
        sum_in_words(card, shown, playback.rules), (f" = {total}", "bold"), against
    )
    return whole if whole.cell_len <= width else Text.assemble((str(total), "bold"), against)


def in_full(playback: CardPlayback, sheet: CardSheet | None) -> Text:
    """The stakes and the bylaws, everybody's last round, and every part of each card in hand."""
    rows = _terms(playback, sheet.number if sheet else whose(playback))
    if playback.rounds_shown and not playback.in_suspense:
        account = playback.account_of(playback.rounds_shown)
        rows.append(Text(f"Round {account.round}", f"bold {GOLD}"))
        rows += account.in_full()
        rows.append(Text(" "))
    if sheet:
        rows += _this_round(playback, sheet)
    return stacked(*rows)


def _terms(playback: CardPlayback, number: int) -> list[Text]:
    """What is at stake, the family's rule, and each brass that bears on one rider's cards."""
    race = playback.race
    rows = []
    if stakes := playback.cast.stakes:
        rows.append(Text(stakes.in_words, GOLD))
    if race.fixture.rule:
        rows.append(rule_in_words(race.fixture.rule))
    if playback.view.flipped_by:
        rows.append(Text("Moves, brasses and sections go by the printed number.", DIM))
    for bylaw in race.racers[number - 1].bylaws:
        rows.append(Text.assemble((f"{bylaw.name}: ", GOLD), bylaw.about))
    if rows:
        rows.append(Text(" "))
    return rows


def _this_round(playback: CardPlayback, sheet: CardSheet) -> list[Text]:
    rules = playback.rules
    stretch = sheet.view.stretch
    needs = needs_of(playback.paces[playback.round - 1], rules)
    rows = [
        Text(f"Round {playback.round}: {stretch.name}", f"bold {GOLD}"),
        Text.assemble(needs, ". ", going_for(sheet.number, sheet.view, rules)),
    ]
    for outlook in sheet.view.outlooks(sheet.number):
        rows.append(_sum_of(outlook, playback))
    for number in playback.could_kick:
        name = playback.cast.name(number)
        then = "Then a gain only holds, and anything less loses a zone"
        unless = f"unless you beat its total by {rules.racing.margin}"
        rows.append(Text(f"{name} may kick (pull away). {then}, {unless}.", BAD))
    return rows


def course_ahead(playback: CardPlayback, number: int, width: int) -> Text:
    """Each section that is left: its pace, its suit, and its rules for one rider."""
    rules = playback.rules
    grounds = playback.race.after(playback.round - 1).grounds
    rows = []
    for n in range(playback.round - 1, playback.race.course.rounds):
        stretch = playback.track.stretches[n]
        suit = grounds[n]
        pace = Text.assemble((f"{playback.paces[n]:>2}", "bold"), pip(suit) if suit else " ")
        going = going_of(stretch, playback.view, number, rules)
        name = fitted(Text(stretch.name.removeprefix("The "), GOLD), NAME_COLUMN)
        rows += wrapped(Text.assemble(pace, " ", name, going.strip()), width, NAME_COLUMN + 4)
    bonus = strides_in(rules).own_ground
    note = f"A card of the section's suit has +{bonus}. Tiredness lowers the limits given here."
    return stacked(*rows, Text(" "), Text(note, DIM))
