"""The left of the week board: each job's name, the cards that it teaches, and its money."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from horsegame.engine.model.state import Meet
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.screens.stable.jobs import TRAIN, JobRow, Jobs, prizes
from horsegame.ui.text_style import BAD, CHALK, DIM, FAINT, GOLD, fitted, justified, shortened
from horsegame.ui.widgets.decks import corner_of

MONEY = 6
"""The cells kept for a sum beside a meet's cards, with the space before it."""


def label(row: JobRow, aside: Text, pays: Text, width: int) -> Text:
    """Return a row's name, with its money at the right, after any aside such as its cards."""
    if aside:
        pays = Text.assemble(aside, fitted(pays, max(MONEY, pays.cell_len + 1), right=True))
    return justified(shortened(row.name, width - pays.cell_len - 1), pays, width)


def pay_of(row: JobRow, jobs: Jobs, in_hand: Mount | None) -> Text:
    """Return the sum beside a job.

    Where meets teach cards, that is what a horse can expect, so that going for one has a plain
    price. Elsewhere it is the top prize.
    """
    mount = jobs.priced_for(in_hand)
    if row.job is None:
        return Text()
    if jobs.view.rules.learning:
        return _expected(row, jobs, mount) if mount else Text()
    if row.fixture and row.fixture.purse:
        return Text(f"{row.fixture.purse[0]:,}c", GOLD)
    if row.meet and mount:
        terms = jobs.terms(mount, row.meet)
        most = prizes(terms)[1] if terms else 0
        return Text(f"{most:,}c", GOLD) if most else Text("no win", FAINT)
    return Text()


def on_credit(row: JobRow, view: View) -> Text:
    """Return the words beside a race that is open although its fee cannot be paid."""
    fee = row.fixture.fee if row.fixture else 0
    if view.rules.customs.races_on_credit and fee > max(0, view.balance):
        return Text("on credit", DIM)
    return Text()


def _expected(row: JobRow, jobs: Jobs, mount: Mount) -> Text:
    if row.leg or not row.job:
        return Text()
    if row.job == TRAIN:
        amount = -jobs.view.learning.drill_fee(mount.id)
        if not amount:
            return Text("free", DIM)
    else:
        amount = round(jobs.view.money.takings_of({mount.id: row.job}).net)
    return Text(f"{amount:,}c", GOLD if amount > 0 else DIM)


def cards_on(rows: Sequence[JobRow], view: View, width: int) -> dict[Meet, Text]:
    """Return the cards of each meet that has any, by name if no sport then loses its own."""
    names = {row.meet: row.name for row in rows if row.meet and row.meet.moves}
    if not names:
        return {}
    longest = max(name.cell_len for name in names.values())
    for numbers in (True, False):
        cards = _in_columns({meet: _named(meet, view, numbers) for meet in names}, "  ")
        cards = {meet: Text(" ") + each for meet, each in cards.items()}
        if all(longest + 1 + each.cell_len + MONEY <= width for each in cards.values()):
            return cards
    room = {meet: width - MONEY - name.cell_len - 2 for meet, name in names.items()}
    return {meet: _in_brief(meet, view, room[meet]) for meet in names}


def _in_brief(meet: Meet, view: View, room: int) -> Text:
    """Return as many of a meet's cards as can be named in this room, the family's choice first."""
    cards = sorted(_named(meet, view, numbers=False), key=lambda name: name.style != BAD)
    ways = Text(", ", DIM).join(cards), Text.assemble(cards[0], (f" +{len(cards) - 1}", DIM))
    return next((way for way in ways if way.cell_len <= room), Text("card", CHALK))


def _named(meet: Meet, view: View, numbers: bool) -> list[Text]:
    """Return the names of a meet's cards, with the one that the family wants in red."""
    wanted = view.match.wants(meet) if view.match and meet.contested else None
    names = []
    for card in view.learning.cards(meet.moves):
        name = Text(card.name, BAD if card.move == wanted else CHALK)
        if numbers:
            name = Text.assemble(fitted(corner_of(card), 3, right=True), " ", name)
        names.append(name)
    return names


def _in_columns(cells: dict[Meet, list[Text]], gap: str) -> dict[Meet, Text]:
    columns = zip_longest(*cells.values(), fillvalue=Text())
    widths = [max(cell.cell_len for cell in column) for column in columns]
    return {
        meet: Text(gap).join(map(fitted, [*row, *[Text()] * len(widths)], widths))
        for meet, row in cells.items()
    }
