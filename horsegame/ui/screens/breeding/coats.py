"""The odds of a foal's coat, as a row of swatches."""

from rich.text import Text

from horsegame.engine.view import View
from horsegame.ui.art.canvas import brightness, cell_style
from horsegame.ui.art.likeness import likeness
from horsegame.ui.screens.breeding.pairs import Pair
from horsegame.ui.text_style import DIM, percent

LABEL = "Coat "
GAP = "  "


def swatch(species: str, coat: str) -> Text:
    """Return a piece of a typical coat. It is painted as paper, which no theme alters."""
    look = likeness(species, coat)
    if look.spots is not None:
        return Text.assemble(("::", cell_style(look.spots, look.coat)))
    # A dark mane would be lost on the page.
    beside = look.patches or max(look.coat, look.mane, key=brightness)
    return Text.assemble((" ", cell_style(None, look.coat)), (" ", cell_style(None, beside)))


def coat_rows(pair: Pair, view: View, width: int) -> list[Text]:
    """Return every coat that a pair's foal might have, the likeliest first, each kept whole."""
    species = view.breeding.forecast(pair.breed, ()).species
    rows = [Text.assemble((LABEL, DIM))]
    for coat, chance in view.breeding.coats(pair.breed).items():
        cell = Text.assemble(GAP, swatch(species, coat), f" {coat} {percent(float(chance))}")
        if rows[-1].cell_len + cell.cell_len > width:
            rows.append(Text(" " * len(LABEL)))
        rows[-1] += cell
    return rows
