"""Form for the final in words: how things stand, and what would improve them."""

from rich.text import Text

from horsegame.engine.model.events import Event
from horsegame.engine.stable.estate import BuildingErected
from horsegame.engine.views.view import View
from horsegame.ui.text_style import DIM, GOLD, GOOD
from horsegame.ui.widgets.diary import dealers_in_words

TIME_TO_MAKE_A_RACER = 4
"""Weeks, after which it is no use advising anyone to find a faster mount."""
CATCHING_UP = (
    "Lessons alone will not catch them. Add brasses and buildings, and a faster mount: "
    "bought from the racing dealer, bred, or found in a ruin's lair."
)
LAST_HOPES = (
    "It is too late for a new racer. Keep your best one's spirit full for surges, "
    "and take lemons from the tack shop to throw at the Bronzewinds."
)


def _form(view: View, horse: str) -> int | None:
    guide = view.form_guide if view.mortgaged else None
    form = guide and (guide.horses.get(horse) if horse else guide.best)
    return form.total if form else None


def form_change(view: View, event: Event, horse: str = "") -> Text:
    """What an offer would do at once for one horse, or for the stable's best."""
    now, then = _form(view, horse), _form(view.supposing(event), horse)
    if now is None or then is None:
        return Text()
    if now == then:
        return Text(f"Form stays at {now} today.", DIM)
    return Text(f"Form {now} to {then} today.", GOOD if then > now else GOLD)


def gain_from_building(view: View, building: str) -> int:
    now, then = _form(view, ""), _form(view.supposing(BuildingErected(0, building)), "")
    return then - now if now and then else 0


def standing(view: View) -> list[Text]:
    if not (view.final and (guide := view.form_guide)):
        return []
    par = f"The Bronzewinds' form will be {guide.theirs}. Par, to get there, is {guide.par} by now."
    if not (best := guide.best):
        return [Text(par), Text("Your horses' form is unknown until they race or gallop.", DIM)]
    added = view.causes("movement", best.horse, view.final.fixture)
    why = "".join(f", {name} {by:+}" for name, by in added.items() if by > 0)
    speed = f"speed {best.speed}" + f" (with{why[1:]})" * bool(why)
    parts = f": {speed}, surges {best.surges:+}, and {best.craft:+} for all else."
    parts += " The chances shown leave surges out." * bool(best.surges)
    parts += f" Speed lessons could still add {best.teachable}." * bool(best.teachable)
    name = f"Your best, {view.nicknames[best.horse]}, has "
    return [Text(par), Text.assemble(name, (f"form {best.total}", GOLD), parts)]


def ways_to_catch_up(view: View) -> list[Text]:
    if not (view.mortgaged and view.final and (guide := view.form_guide)):
        return []
    gains = ((site, gain_from_building(view, site.id)) for site in view.sites if not site.closed)
    built = ", ".join(f"{s.plans.name} {by:+} for {s.price:,}c" for s, by in gains if by > 0)
    rows = [Text(f"Form that you can buy today, in the Yard: {built}.", GOOD)] * bool(built)
    if any(form.total + form.teachable >= guide.theirs for form in guide.horses.values()):
        return rows
    if view.final.turn - view.turn < TIME_TO_MAKE_A_RACER:
        return [*rows, Text(LAST_HOPES)]
    return [*rows, Text.assemble(CATCHING_UP, " ", (dealers_in_words(view), GOLD))]
