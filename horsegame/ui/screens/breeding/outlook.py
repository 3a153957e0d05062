"""What a pair's foal might be, and where it would come from."""

from rich.text import Text

from horsegame.engine.model.dice import Spread
from horsegame.engine.model.horse import ATTRIBUTES, Ancestor
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.heredity import HERITABLE
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.history import SPARKS
from horsegame.ui.screens.breeding.pairs import Pair, mean
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    GOOD,
    clickable,
    fitted,
    heading,
    percent,
    wrapped,
)
from horsegame.ui.widgets.mount_card import sprint_of
from horsegame.ui.widgets.particulars import pedigree

INKS = {str(name): ink for name, ink in ATTRIBUTE_INKS.items()} | {"spirit": GOOD}
LIKELY_COAT = 0.2


def _stat_row(stat: str, spread: Spread | None, aimed: bool, view: View) -> Text:
    ink = INKS.get(stat, GOLD)
    label = Text(f" {stat_name(stat):<12}{'★' if aimed else ' '}", ink)
    if not spread:
        return label + Text("unknown: a parent is untried", DIM)
    low, high = min(spread), max(spread)
    if stat == "dexterity":
        likeliest = sprint_of(max(spread, key=spread.__getitem__), view.rules)
        best = sprint_of(high, view.rules)
        row = Text.assemble(label, (f"{likeliest:>5}", "bold"))
        if best != likeliest:
            row.append(f"  {best} at best", DIM)
        return row
    row = Text.assemble(label, (f"{mean(spread):>5.1f}", "bold"))
    if high > low:
        peak = max(spread.values())
        shape = "".join(SPARKS[round(7 * chance / peak)] for chance in spread.values())
        row += Text.assemble((f"{low:>4} ", DIM), (shape, ink), (f" {high}", DIM))
    if stat == "movement" and view.rules.yard and low >= view.rules.yard.fastest_foal:
        row.append("  all that blood can carry", DIM)
    return row


def foal_rows(pair: Pair, view: View, width: int) -> list[Text]:
    """Return the forecast of a pair's foal: its stats, its coat and its quirks."""
    foal = view.breeding.forecast(pair.breed)
    likeness = view.breeding.likeness(pair.breed)
    rules = view.rules
    rows = [heading(" The foal    average  lowest to highest", width)]
    rows += [
        _stat_row(stat, foal.stats.get(stat), stat == pair.breed.best, view) for stat in HERITABLE
    ]
    rows.append(_stat_row("spirit", likeness.spirit, False, view))
    coats = [(name, float(chance)) for name, chance in likeness.coats.items()]
    likely = [f"{name} {percent(chance)}" for name, chance in coats if chance >= LIKELY_COAT]
    if rest := sum(chance for _, chance in coats if chance < LIKELY_COAT):
        likely.append(f"other {percent(rest)}")
    rows.append(Text.assemble((" Coat   ", DIM), ", ".join(likely)))
    quirks = [
        f"{rules.quirks[key].name} {percent(chance)}" for key, chance in likeness.quirks.items()
    ]
    if likeness.new_quirk:
        which = "another" if quirks else "any"
        quirks.append(f"{which} {percent(likeness.new_quirk)}")
    if quirks:
        rows.append(Text.assemble((" Quirks ", DIM), (", ".join(quirks), GOLD)))
    return [*(fitted(row, width) for row in rows[:-1]), *wrapped(rows[-1], width, indent=8)]


def attributes_row(pair: Pair, view: View) -> Text:
    """Return a foal's likely attributes. Where one can be aimed at, a click on it does that."""
    stats = view.breeding.forecast(pair.breed, ATTRIBUTES).stats
    aim = pair.breed.best
    row = Text.assemble(("Aim for" if aim else "Expect", DIM))
    for attribute in ATTRIBUTES:
        words = Text(f"{attribute.title()} ~{mean(stats[attribute]):.0f}", INKS[attribute])
        if aim:
            mark = "● " if attribute == aim else "○ "
            words = clickable(Text.assemble(mark, words), f"aim({attribute!r})")
        row += Text.assemble("  ", words)
    return row


def terms_of(pair: Pair, view: View) -> Text:
    """Say when the foal and its parents can work, and whether they are too closely related."""
    debut = view.breeding.forecast(pair.breed, ()).debut
    terms = Text(f"Grown in week {debut}")
    if view.last_turn and debut > view.last_turn:
        terms.append(", after this run ends", BAD)
    terms.append(". ")
    ours = [view.breeding.weeks_off(parent.id) for parent in pair.parents if parent in view.horses]
    if any(ours):
        terms.append(f"Parents back in week {view.turn + max(ours)}. ")
    if view.rules.learning:
        if view.learning.passes_a_dud(pair.breed):
            terms.append("Close kin: one card will be a dud.", BAD)
    elif view.rules.customs.close_kin and pair.close_kin:
        terms.append("Close kin: a weaker foal.", BAD)
    if view.rules.customs.close_kin and not pair.close_kin and _are_related(*pair.parents):
        terms.append("Related, but too distantly to matter.", DIM)
    return terms


def _are_related(first: Mount, second: Mount) -> bool:
    """Whether one name is in both their family trees."""
    return bool(_names_in(first) & _names_in(second))


def _names_in(horse: Mount | Ancestor) -> set[str]:
    return {horse.name}.union(*map(_names_in, horse.parents))


def family_tree(pair: Pair) -> list[Text]:
    """Return the rows of the pedigree that a pair's foal would have."""
    parents = tuple(
        Ancestor(each.name, each.species, each.colour, each.parents) for each in pair.parents
    )
    return [Text("The foal", "bold"), *pedigree(parents)]
