"""The left of the week board: each job's grade and name, the cards that it teaches, and its pay."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from horsegame.engine.model.state import Meet
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.jobs import JobRow, Jobs, prizes
from horsegame.ui.text_style import BAD, DIM, FAINT, GOLD, fitted, justified, shortened
from horsegame.ui.widgets.decks import corner_of
from horsegame.ui.widgets.money import span

GRADE = 8
"""The cells kept for a job's grade, with the space after it."""
MONEY = 9
"""The cells kept for what a win pays, with the space before it."""
ROOM_FOR_BOTH = 56
"""The least width of a label that has both cards and pay. The lines beneath have the pay too."""
SHORT_NAME = 17
"""The cells to which a sport's name may be cut, so that its cards can be named."""


def labels_of(jobs: Jobs, in_hand: Mount | None, width: int) -> list[Text]:
    """Return the label of each of the board's rows."""
    mount = jobs.priced_for(in_hand)
    if jobs.view.rules.learning:
        return _with_cards(jobs, mount, width)
    return [_with_top_prize(row, jobs, mount, width) for row in jobs.rows]


def _line(name: Text, right: Text, width: int) -> Text:
    return justified(shortened(name, width - right.cell_len - 1), right, width)


def _with_top_prize(row: JobRow, jobs: Jobs, mount: Mount | None, width: int) -> Text:
    prize = Text()
    if row.fixture and row.fixture.purse:
        prize = Text(f"{row.fixture.purse[0]:,}c", GOLD)
    elif row.meet and mount:
        terms = jobs.terms(mount, row.meet)
        most = prizes(terms)[1] if terms else 0
        prize = Text(f"{most:,}c", GOLD) if most else Text("no win", FAINT)
    right = Text(" ").join(filter(None, (_on_credit(row, jobs.view), prize)))
    return _line(row.name, right, width)


def _with_cards(jobs: Jobs, mount: Mount | None, width: int) -> list[Text]:
    """Return the labels where meets teach cards. Those win the run, so the coins are quiet."""
    shows_cards = "cards" not in jobs.hidden
    shows_pay = width >= ROOM_FOR_BOTH or not shows_cards
    room = width - GRADE
    if shows_pay:
        room -= MONEY
    cards = _cards_on(jobs, room) if shows_cards else {}
    labels = []
    for row in jobs.rows:
        if row.leg:
            labels.append(_line(row.name, Text(), width))
            continue
        aside = cards.get(row.meet, Text()) if row.meet else _on_credit(row, jobs.view)
        pay = Text(_pay_for_a_win(row, jobs, mount), DIM)
        if not aside and not shows_pay:  # Coins are all that it offers.
            aside = pay
        label = Text.assemble(fitted(Text(row.grade, DIM), GRADE), _line(row.name, aside, room))
        if shows_pay:
            label += fitted(pay, MONEY, right=True)
        labels.append(label)
    return labels


def _pay_for_a_win(row: JobRow, jobs: Jobs, mount: Mount | None) -> str:
    if row.fixture and row.fixture.purse:
        return f"{row.fixture.purse[0]:,}c"
    if row.meet and mount and (terms := jobs.terms(mount, row.meet)):
        least, most = prizes(terms)
        if most:
            return span(least, most)
    return ""


def _on_credit(row: JobRow, view: View) -> Text:
    """Return the words beside a race that is open although its fee cannot be paid."""
    fee = row.fixture.fee if row.fixture else 0
    if view.rules.customs.races_on_credit and fee > max(0, view.balance):
        return Text("on credit", DIM)
    return Text()


def _cards_on(jobs: Jobs, width: int) -> dict[Meet, Text]:
    """Return the cards of each meet that has any, as fully as they fit beside its name."""
    names = {row.meet: row.name for row in jobs.rows if row.meet and row.meet.moves}
    longest = max((name.cell_len for name in names.values()), default=0)
    for numbers in (True, False):
        cards = _in_columns({meet: _named(meet, jobs, numbers) for meet in names})
        if all(longest + 2 + each.cell_len <= width for each in cards.values()):
            return cards
    return {
        meet: _in_brief(_named(meet, jobs, False), width - shortened(name, SHORT_NAME).cell_len - 2)
        for meet, name in names.items()
    }


def _in_brief(cards: Sequence[Text], room: int) -> Text:
    """Return as many of a meet's cards as can be named in this room, the family's choice first."""
    cards = sorted(cards, key=lambda name: name.style != BAD)
    ways = Text(", ", DIM).join(cards), Text.assemble(cards[0], (" etc.", DIM))
    return next((way for way in ways if way.cell_len <= room), Text("cards", GOLD))


def _named(meet: Meet, jobs: Jobs, numbers: bool) -> list[Text]:
    """Return the names of a meet's cards, with the one that the family wants in red."""
    view = jobs.view
    wanted = None
    if view.match and meet.contested and "champion" not in jobs.hidden:
        wanted = view.match.wants(meet)
    names = []
    for card in view.learning.cards(meet.moves):
        name = Text(card.name, BAD if card.move == wanted else GOLD)
        if numbers:
            name = Text.assemble(fitted(corner_of(card), 3, right=True), " ", name)
        names.append(name)
    return names


def _in_columns(cells: dict[Meet, list[Text]]) -> dict[Meet, Text]:
    columns = zip_longest(*cells.values(), fillvalue=Text())
    widths = [max(cell.cell_len for cell in column) for column in columns]
    lines = {}
    for meet, row in cells.items():
        filled = list(row)
        filled += [Text()] * (len(widths) - len(row))
        lines[meet] = Text("  ").join(map(fitted, filled, widths))
    return lines
