"""The lines under the track in a race with cards."""

from rich.text import Text

from horsegame.engine.stable.decks import strides_in
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.sheet import CardSheet
from horsegame.ui.screens.race.cards.words import going_for, going_of, needs_of, sum_in_words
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
    """While a round is shown, its commentary and its sum. Otherwise, what the next one asks."""
    if sheet:
        lines = [_prompt(playback, sheet, width, sprints)]
        if height > 1:
            lines[:0] = _last_round(playback, sheet.number, width)
    else:
        lines = _the_show(playback, width, height)
    return stacked(*(fitted(line, width) for line in lines[-height:]))


def _last_round(playback: CardPlayback, number: int, width: int) -> list[Text]:
    if not playback.race.rounds:
        stakes = playback.cast.stakes
        return [Text(stakes.in_words if stakes else " ", GOLD)]
    return [playback.account_of(len(playback.race.rounds)).sentence(number, width)]


def _prompt(playback: CardPlayback, sheet: CardSheet, width: int, sprints: bool) -> Text:
    """What to bear in mind this round, as fully as there is room for."""
    if sheet.mode != "hold":
        return Text(MODES[sheet.mode], GOLD)
    needs = Text.assemble(needs_of(playback.paces[playback.round - 1], playback.rules), ". ")
    going = Text(going_for(sheet.number, sheet.view, playback.rules, sprints), GOLD)
    if going:
        going.append(" ")
    if playback.could_kick:
        names = [playback.cast.name(number) for number in playback.could_kick]
        who = names[0] if len(names) == 1 else "A leader"
        margin = playback.rules.racing.margin
        then = f"may kick, which costs you a zone unless you beat its total by {margin}. "
        kick = Text(f"{who} {then}", BAD)
        unnamed = Text(f"A leader {then}", BAD)
        short = Text(f"{who} may kick, which costs you a zone. ", BAD)
        shortest = Text("A kick costs you a zone. ", BAD)
        ways = [
            needs + kick + going,
            kick + going,
            unnamed + going,
            short + going,
            shortest + going,
        ]
    elif playback.round == playback.race.course.rounds:
        last = Text("Last round: in one zone, the highest total wins. ")
        ways = [needs + last + going, last + going, Text("Last round: totals part ties. ") + going]
    else:
        coming = _the_next_section(playback, sheet.number, sprints)
        ways = [needs + going + coming, needs + going]
    return next((way for way in ways if way.cell_len <= width), going)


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
    parts = account.held(number).parts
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
        rows.append(Text("Moves and tests of Stamina still go by the printed number.", DIM))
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
        rows.append(sum_in_words(outlook.card, outlook.parts, rules) + f" = {outlook.least}")
    for number in playback.could_kick:
        name = playback.cast.name(number)
        then = "Then a gain only holds, and anything less loses a zone"
        unless = f"unless you beat its total by {rules.racing.margin}"
        rows.append(Text(f"{name} may kick. {then}, {unless}.", BAD))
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
