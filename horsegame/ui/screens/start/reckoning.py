"""A score, part by part."""

from horsegame.engine.model.words import counted, spaced
from horsegame.engine.views.view import View

Part = tuple[str, str, int]
"""Its name, its working and its points."""


def parts_of(view: View) -> list[Part]:
    score, scoring = view.score, view.rules.score
    built = (len(view.buildings), "building") if view.buildings else (len(view.horses), "stall")
    cash = f"{view.balance:,}c ÷ {scoring.cash_divisor}"
    if view.won and view.balance < 0:
        cash = "forgiven in a champion"
    stables = [("Magnificent stables", counted(*built), score.stables)] * (not view.rules.deeds)
    parts = [
        *_deeds(view),
        ("Renown", f"{view.renown} × {scoring.renown_points}", score.renown),
        ("Cash" if view.balance >= 0 else "Debt", cash, score.cash),
        *stables,
        ("Out to pasture", "fondly remembered", score.pasture),
        *((m.nickname, "", m.points) for m in sorted(view.horses, key=lambda mount: -mount.points)),
    ]
    if over := sum(points for *_, points in parts) - score.total:
        parts.insert(0, ("Not champions", "kept below every win", -over))
    return parts


def _deeds(view: View) -> list[Part]:
    if not (deeds := view.rules.deeds):
        return []
    parts = [("Victory", "the mortgage, in pieces", deeds.victory)] * view.won
    if view.won and (wager := view.run_in).points:
        parts.append(("The wager", f"you gave them {wager.start} Speed", wager.points))
    for deed, points in deeds.points.items():
        if count := view.deeds.get(deed, 0):
            parts.append((f"Deeds: {spaced(deed)}", f"{count} × {points}", count * points))
    return [*parts, ("Weeks lasted", f"{view.turn} × {deeds.week}", view.turn * deeds.week)]
