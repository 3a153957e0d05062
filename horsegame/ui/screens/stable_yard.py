"""The stable's picture: the yard, with each horse's job and the week's notices on it."""

from textual.geometry import Region

from horsegame.engine.horse import short_name
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.view import View
from horsegame.engine.words import ordinal
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import CHALK, PLATE, paint_yard
from horsegame.ui.screens import job_card
from horsegame.ui.skirmish.sortie import Sortie


def paint_stable(
    width: int, height: int, view: View, plan: Plan, sortie: Sortie, chosen: int, tick: int
) -> Canvas:
    captions = {mount.id: job_card.job_name(plan.get(mount.id), view) for mount in view.horses}
    captions |= dict.fromkeys(view.evolved, "evolving")
    captions |= dict.fromkeys(view.away, "busy")
    canvas = paint_yard(
        width, height, view.horses, view.stalls, chosen, captions, tick, view.buildings, view.season
    )
    if view.rules.year and view.rules.rivals:
        place = ordinal([row.id for row in view.table].index("") + 1)
        date = f" {view.season.title()} · {place} in the league "
        canvas.label(0, 0, date, CHALK, PLATE)
        canvas.hotspots.append((Region(0, 0, len(date), 1), "league"))
    if notice := _notice(view, sortie):
        canvas.centred(width // 2, 0, f" {notice} ", 0xFFFFFF, 0xB42820)
        canvas.hotspots.append((Region(0, 0, width, 1), "hands"))
    return canvas


def _notice(view: View, sortie: Sortie) -> str:
    if view.rumour and view.rules.combat:
        return f"Raiders next week: {headcount(view.rumour.foes, view.rules.combat)}"
    if sortie.party:
        return "The hands set out this week"
    return f"{short_name(view.stolen[0].mount.name)} is held to ransom" if view.stolen else ""
