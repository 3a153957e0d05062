"""What a pair's foal might be, and where it would come from."""

from rich.text import Text

from horsegame.engine.model.dice import Spread
from horsegame.engine.model.horse import Ancestor
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.heredity import HERITABLE
from horsegame.engine.view import View
from horsegame.history import SPARKS
from horsegame.ui.screens.breeding.pairs import Pair, mean
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    DIM,
    GOLD,
    GOOD,
    fitted,
    heading,
    percent,
    wrapped,
)
from horsegame.ui.widgets.life_story import pedigree
from horsegame.ui.widgets.mount_card import sprint_of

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
    coats = sorted(likeness.coats.items(), key=lambda coat: -coat[1])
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


def terms_of(pair: Pair, view: View) -> Text:
    """When the foal and its parents can work, and whether they are too closely related."""
    debut = view.breeding.forecast(pair.breed, ()).debut
    terms = Text(f"Grown in week {debut}")
    if view.last_turn and debut > view.last_turn:
        terms.append(", after this run ends", BAD)
    terms.append(". ")
    ours = [view.breeding.weeks_off(parent.id) for parent in pair.parents if parent in view.horses]
    if any(ours):
        terms.append(f"Parents back in week {view.turn + max(ours)}. ")
    if view.rules.customs.close_kin and ours:
        if pair.close_kin:
            terms.append("Close kin: a weaker foal.", BAD)
        else:
            terms.append("Not close kin.", DIM)
    return terms


def family_tree(pair: Pair) -> list[Text]:
    parents = tuple(
        Ancestor(each.name, each.species, each.colour, each.parents) for each in pair.parents
    )
    return [Text("The foal", "bold"), *pedigree(parents)]
