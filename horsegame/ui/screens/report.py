"""What happened, with the dice behind it."""

from collections.abc import Iterable

from rich.text import Text

from horsegame.campaign import Campaign, chronicle_of
from horsegame.engine.views.report import Line
from horsegame.ui import ink
from horsegame.ui.widgets.dialogs import Tell
from horsegame.ui.widgets.menu import Column, Item

COLUMNS = (Column(), Column(width=13), Column(width=7, right=True))


def line_items(lines: Iterable[Line]) -> list[Item]:
    """A horse is named once for each run of lines about it."""
    items, last = [], ""
    for line in lines:
        text = f"  {line.text}" if line.horse and line.horse == last else line.brief(18)
        cells = [Text(text, ink.TONES[line.tone])]
        if line.dice or line.amount:
            cells += [
                Text(line.dice, ink.DIM),
                ink.coins(line.amount, True) if line.amount else Text(),
            ]
        items.append(Item(cells))
        last = line.horse
    return items


def week_report(campaign: Campaign, turn: int) -> Tell:
    lines, view = chronicle_of(campaign).report(turn), campaign.view
    items = line_items(line for line in lines if line.turn == turn)
    items = items or [Item([Text("A quiet week. The horses approve.", ink.DIM)])]
    if bills := [line for line in lines if line.turn > turn and line.amount]:
        feed = "+".join(str(-line.amount) for line in bills if line.horse)
        total = ink.coins(sum(line.amount for line in bills), signed=True)
        dice = Text(f"feed {feed}" if feed else "", ink.DIM)
        items.append(Item([Text(f"Upkeep for week {turn + 1}", ink.DIM), dice, total]))
    items += line_items(line for line in lines if line.turn > turn and not line.amount)
    change = ink.coins(sum(line.amount for line in lines), signed=True)
    summary = Text.assemble(change, " leaves you ", ink.coins(view.balance), ".")
    return Tell(f"Week {turn}", summary, COLUMNS, items)
