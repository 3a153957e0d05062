"""The yard as this week finds it: each horse's job, the date, and any trouble."""

from textual.geometry import Region

from horsegame.engine.model.horse import short_name
from horsegame.engine.model.words import ordinal
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.views.jobs import Plan
from horsegame.engine.views.view import View
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.yard import CHALK, PLATE, paint_stable
from horsegame.ui.screens.stable.job_card import busy, job_name

ALARM = 0xB42820


def paint_week(width: int, height: int, view: View, plan: Plan, chosen: int, tick: int) -> Canvas:
    jobs = {mount.id: job_name(plan.get(mount.id), view) for mount in view.horses}
    if view.rules.yard:
        jobs |= {mount.id: taken for mount in view.horses if (taken := busy(mount, view))}
    else:
        jobs |= dict.fromkeys(view.evolved, "evolving") | dict.fromkeys(view.away, "busy")
    return paint_stable(width, height, view, chosen, jobs, tick)


def paint_banners(canvas: Canvas, view: View, setting_out: bool) -> None:
    races = {"cup": view.cup, "final": view.final}
    if dates := [f"{name} {_when(race.turn, view)}" for name, race in races.items() if race]:
        date = f" {view.season.title()} · {' · '.join(dates)} "
        canvas.label(0, 0, date, CHALK, PLATE)
        canvas.hotspots.append((Region(0, 0, len(date), 1), "championship"))
    elif (year := view.rules.year) and view.rules.rivals:
        number = "" if view.last_turn else f", year {(view.turn - 1) // year.weeks + 1}"
        date = f" {view.season.title()}{number} · {ordinal(view.place)} in the league "
        canvas.label(0, 0, date, CHALK, PLATE)
        canvas.hotspots.append((Region(0, 0, len(date), 1), "league"))
    if trouble := _warning(view, setting_out):
        row = 1 if dates else 0
        canvas.centred(canvas.width // 2, row, f" {trouble} ", 0xFFFFFF, ALARM)
        canvas.hotspots.append((Region(0, row, canvas.width, 1), "hands"))


def _when(turn: int, view: View) -> str:
    return "this week" if turn == view.turn else f"in week {turn}"


def _warning(view: View, setting_out: bool) -> str:
    if view.rumour and view.rules.combat:
        return f"Raiders next week: {headcount(view.rumour.foes, view.rules.combat)}"
    if setting_out:
        return "The hands set out this week"
    return f"{short_name(view.stolen[0].mount.name)} is held to ransom" if view.stolen else ""
