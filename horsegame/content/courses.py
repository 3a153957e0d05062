"""Course files."""

from pathlib import Path

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.ignored import ignored_in
from horsegame.content.reader import locate, reading
from horsegame.content.spelling import key_name, slug
from horsegame.content.vocabulary import gear_in
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules

MOST_RIVALS = 7


def load_course(name: str | Path, rules: Rules) -> Course:
    path = locate(name, "courses", "course")
    with reading(path) as data:
        if "name" not in map(key_name, data):
            data["name"] = path.stem.replace("-", " ").replace("_", " ").title()[:60]
        course = structure(Course, data)
        check_course(course, rules)
        for fault in ignored_in(course, rules):
            raise fault
    return course


def check_course(course: Course, rules: Rules, place: DataPath = ()) -> None:
    """What the engine relies on. Imported saves are held to it, so it never grows stricter."""
    racing = rules.racing
    for n, section in enumerate(course.sections):
        here = (*place, "sections", n)
        one_of(section.kind, racing.terrains, (*here, "kind"))
        for ambush in section.ambush:
            one_of(ambush, ["none", *racing.ambushes], (*here, "ambush"))
        for name, given in (("pace", section.pace), ("ambush", section.ambush)):
            if len(given) > course.laps:
                problem = f"has {len(given)} entries, one a lap, but laps is {course.laps}."
                raise ContentError((*here, name), problem, "laps")
        if section.pace and course.pacer == "rolled":
            raise ContentError(
                (*here, "pace"), "a rolled pacer sets its own pace, so give no band.", "pacer"
            )
    pacers = 0
    for n, rival in enumerate(course.rivals):
        here = (*place, "rivals", n)
        one_of(rival.species, rules.species, (*here, "species"))
        if rival.colour:
            coats = (colour for kind in rules.species.values() for colour in kind.colours)
            one_of(rival.colour, dict.fromkeys(coats), (*here, "colour"))
        for name in rival.gear:
            one_of(name, gear_in(rules), (*here, "gear"))
        if any(rival.name == other.name for other in course.rivals[:n]):
            raise ContentError((*here, "name"), "two rivals have this name.")
        if (pacers := pacers + rival.pacer) > 1:
            raise ContentError((*here, "pacer"), "only one rival can be the pacer.")
    if len(course.rivals) + (not pacers) > MOST_RIVALS:
        raise ContentError(
            (*place, "rivals"), f"a course takes {MOST_RIVALS} rivals, pacer included."
        )


def course_called(name: str, rules: Rules) -> Course | None:
    """One of the ruleset's courses, or a file; None stands for generated courses."""
    if slug(name) == "generated":
        return None
    return rules.courses.get(slug(name)) or load_course(name, rules)
