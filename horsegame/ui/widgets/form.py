"""Form for the final in words: how things stand, and what would improve them."""

from rich.text import Text

from horsegame.engine.championship.strap import BrassHung
from horsegame.engine.model.events import Event
from horsegame.engine.stable.estate import BuildingErected
from horsegame.engine.view import View
from horsegame.ui.text_style import DIM, GOLD, GOOD, estimate
from horsegame.ui.widgets.diary import dealers_in_words

TIME_TO_MAKE_A_RACER = 4
"""Weeks, after which it is no use advising anyone to find a faster mount."""
CATCHING_UP = (
    "Lessons alone will not catch them. Add brasses and buildings, and a faster mount: "
    "bought from the racing dealer, bred, or found in a ruin's lair."
)
LAST_HOPES = (
    "It is too late for a new racer. Keep your best one's spirit full for surges, "
    "and take lemons from the tack shop to throw at the {holders}."
)


def _form(view: View, horse: str) -> float | None:
    guide = view.old_final.form_guide if view.championship.mortgaged else None
    forms = guide.horses.values() if guide else ()
    return max((each.unrounded for each in forms if horse in ("", each.horse)), default=None)


def _gain(view: View, event: Event, horse: str = "") -> float | None:
    """Return the form that an event would add at once to one horse, or to the stable's best."""
    now, then = _form(view, horse), _form(view.supposing(event), horse)
    return None if now is None or then is None else round(then - now, 1)


def form_change(view: View, event: Event, horse: str = "") -> Text:
    """What taking something would do to the form of one horse, or of the stable's best."""
    gain = _gain(view, event, horse)
    if gain is None:
        return Text()
    ink = GOOD if gain > 0 else GOLD
    if isinstance(event, BrassHung) and event.replaces:
        # It is shown on the brass that would go, where a bare figure reads as that one's worth.
        if gain:
            return Text(f"This swap: form {gain:+g}.", ink)
        return Text("This swap: same form.", DIM)
    if gain:
        return Text(f"Form {gain:+g} today.", ink)
    return Text("Adds no form today.", DIM)


def gain_from_building(view: View, building: str) -> float:
    return _gain(view, BuildingErected(0, building)) or 0


def standing(view: View, chance: float | None) -> list[Text]:
    if not (view.old_final.final and (guide := view.old_final.form_guide)):
        return []
    par = (
        f"The {view.holders}' form will be {guide.theirs}. "
        f"Par, to get there, is {guide.par} by now."
    )
    if not (best := guide.best):
        return [Text(par), Text("Your horses' form is unknown until they race or gallop.", DIM)]
    added = view.week.causes("movement", best.horse, view.old_final.final.fixture)
    why = "".join(f", {name} {by:+}" for name, by in added.items() if by > 0)
    speed = f"speed {best.speed}"
    if why:
        speed += f" (with{why[1:]})"
    parts = f": {speed}, surges {best.surges:+}, and {best.craft:+} for all else."
    if best.teachable:
        parts += f" Speed lessons could still add {best.teachable}."
    name = f"Your best, {view.nicknames[best.horse]}, has "
    rows = [Text(par), Text.assemble(name, (f"form {best.total}", GOLD), parts)]
    if chance is not None:
        rested = "Rested, and spending" if view.turn < view.old_final.final.turn else "Spending"
        wins = f"{rested} its surges at the end, it would win {estimate(chance)} of finals."
        rows.append(Text.assemble(wins, (" A second mount and tricks add to that.", DIM)))
    return rows


def ways_to_catch_up(view: View) -> list[Text]:
    if not (
        view.championship.mortgaged
        and view.old_final.final
        and (guide := view.old_final.form_guide)
    ):
        return []
    gains = ((site, gain_from_building(view, site.id)) for site in view.sites if not site.closed)
    built = ", ".join(f"{s.plans.name} {by:+g} for {s.price:,}c" for s, by in gains if by > 0)
    rows = []
    if built:
        rows.append(Text(f"Form that you can buy today, in the Yard: {built}.", GOOD))
    if any(form.total + form.teachable >= guide.theirs for form in guide.horses.values()):
        return rows
    if view.old_final.final.turn - view.turn < TIME_TO_MAKE_A_RACER:
        return [*rows, Text(LAST_HOPES.format(holders=view.holders))]
    return [*rows, Text.assemble(CATCHING_UP, " ", (dealers_in_words(view), GOLD))]
