"""Choosing a lesson for one horse."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Job
from horsegame.engine.model.rules.championship import Racecraft
from horsegame.engine.views.jobs import Opening
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View
from horsegame.ui.widgets.dialogs import Answer, Ask


def lessons_dialog(view: View, mount: Mount, craft: Racecraft, give: Callable[[Job], None]) -> Ask:
    scores: dict[str, int | str] = {attribute: mount[attribute] for attribute in ATTRIBUTES}
    scores |= {stat: mount.legs[stat] if mount.legs else "?" for stat in LEG_STATS}

    def answer(opening: Opening) -> Answer:
        stat = opening.job.what
        weeks, course = -(-opening.lessons // view.lesson_length(mount.id)), craft.lessons[stat]
        gain, most = course.gain, course.gain * len(course.weeks)
        if stat in ATTRIBUTES:
            gain = min(gain, view.rules.advancement.highest - int(scores[stat]))
        when = "from this lesson" if weeks == 1 else f"after {weeks} lessons"
        terms = f"{view.tuition(mount.id, stat):>4,}c a week   +{gain} {when} (+{most} in its life)"
        label = f"{stat.title():<12} {scores[stat]:>2}"
        return Answer(label, partial(give, opening.job), Text(terms), opening.closed)

    advice = (
        "A lesson is its job for the week. Lessons are never forgotten, so the weeks need not "
        "run together, but later gains take more. Movement is speed, Dexterity the sprint, and "
        f"Constitution stamina. The others add 1 in a race for every {craft.points_an_edge} points."
    )
    lessons = (answer(each) for each in view.openings(mount.id) if each.job.kind == "train")
    return Ask(f"A lesson for {mount.name}", advice, *lessons)
