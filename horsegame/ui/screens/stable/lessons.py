"""Choosing what one horse is to train."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Job
from horsegame.engine.model.rules.championship import Racecraft
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.lessons import gained_from
from horsegame.engine.view import View
from horsegame.engine.views.jobs import Opening
from horsegame.engine.views.mounts import Mount
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.mount_card import by_nickname, stat_in_words


def lessons_dialog(
    view: View, mount: Mount, lessons: Sequence[Opening], give: Callable[[Job], None]
) -> Ask:
    scores: dict[str, int | None] = {attribute: mount[attribute] for attribute in ATTRIBUTES}
    scores |= {stat: mount.legs[stat] if mount.legs else None for stat in LEG_STATS}
    craft = view.rules.racecraft

    def answer(opening: Opening) -> Answer:
        stat = opening.job.what
        label = stat_name(stat)
        detail = f"now {scores[stat]}"
        if craft:
            fee = view.week.tuition(mount.id, stat)
            label += f", {fee:,}c" if fee else ", free"
            detail = _gain(view, mount, opening, craft, scores[stat])
        closed = opening.closed and by_nickname(opening.closed, [mount])
        return Answer(label, partial(give, opening.job), detail, closed)

    advice = "It is its job for the week. The gain comes at its next evolution."
    if craft:
        advice = (
            "It is its job for the week. Lessons are never forgotten, but later gains take more. "
            "Speed counts in every round of a race. The three attributes win meets, "
            f"and add 1 on their own sections of a race for each {craft.points_an_edge} over 10."
        )
    return Ask(f"A lesson for {mount.nickname}", advice, *map(answer, lessons))


def _gain(view: View, mount: Mount, opening: Opening, craft: Racecraft, now: int | None) -> str:
    """Say how far lessons would next raise a stat that stands at `now`, and when."""
    stat = opening.job.what
    length = view.week.lesson_length(mount.id)
    weeks = ceil(opening.lessons / length)
    had = mount.schooling.get(stat, 0)
    before = gained_from(had, stat, view.rules)
    gain = gained_from(had + weeks * length, stat, view.rules) - before
    course = craft.lessons[stat]
    most = course.gain * len(course.weeks)
    if now and stat in ATTRIBUTES:
        gain = min(gain, view.rules.advancement.highest - now)
    change = f"+{gain}"
    if now:
        was, then = (stat_in_words(stat, n, view.rules) for n in (now, now + gain))
        if was == then:
            return f"stays at {was}"
        change = f"{was} to {then}"
    when = "this week" if weeks == 1 else f"after {weeks} lessons"
    if view.championship.mortgaged and view.last_turn and view.turn + weeks > view.last_turn:
        return f"{change} {when}: too late for the final"
    return f"{change} {when}; +{most} at most"
