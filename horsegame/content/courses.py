"""Course files."""

from collections.abc import Iterator
from pathlib import Path

from horsegame.content.converter import structure
from horsegame.content.errors import ContentError, DataPath, raise_all, unknown
from horsegame.content.fault_finding import Data
from horsegame.content.ignored import ignored_in
from horsegame.content.reader import locate, name_from, read_file
from horsegame.content.spelling import key_name, slug
from horsegame.content.vocabulary import gear_in
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules

MOST_RIVALS = 7


def load_course(name: str | Path, rules: Rules) -> Course:
    path = locate(name, "courses", "course")

    def understand(data: Data) -> Course:
        if "name" not in map(key_name, data):
            data["name"] = name_from(path)
        course = structure(Course, data)
        check_course(course, rules)
        raise_all(ignored_in(course, rules))
        return course

    return read_file(path, understand)


def check_course(course: Course, rules: Rules, place: DataPath = ()) -> None:
    """Raise whatever the engine could not run.

    Imported saves are held to this, so it never grows stricter.
    """
    raise_all([*_section_faults(course, rules, place), *_rival_faults(course, rules, place)])


def _section_faults(course: Course, rules: Rules, place: DataPath) -> Iterator[ContentError]:
    racing = rules.racing
    for n, section in enumerate(course.sections):
        here = (*place, "sections", n)
        yield from unknown(section.kind, racing.terrains, (*here, "kind"))
        for ambush in section.ambush:
            yield from unknown(ambush, ["none", *racing.ambushes], (*here, "ambush"))
        for name, given in (("pace", section.pace), ("ambush", section.ambush)):
            if len(given) > course.laps:
                problem = f"has {len(given)} entries, one a lap, but laps is {course.laps}."
                yield ContentError((*here, name), problem, "laps")
        if section.pace and course.pacer == "rolled":
            problem = "a rolled pacer sets its own pace, so give no band."
            yield ContentError((*here, "pace"), problem, "pacer")


def _rival_faults(course: Course, rules: Rules, place: DataPath) -> Iterator[ContentError]:
    coats = dict.fromkeys(colour for kind in rules.species.values() for colour in kind.colours)
    for n, rival in enumerate(course.rivals):
        here = (*place, "rivals", n)
        earlier = course.rivals[:n]
        yield from unknown(rival.species, rules.species, (*here, "species"))
        if rival.colour:
            yield from unknown(rival.colour, coats, (*here, "colour"))
        for name in rival.gear:
            yield from unknown(name, gear_in(rules), (*here, "gear"))
        if any(rival.name == other.name for other in earlier):
            yield ContentError((*here, "name"), "two rivals have this name.")
        if rival.pacer and any(other.pacer for other in earlier):
            yield ContentError((*here, "pacer"), "only one rival can be the pacer.")
    runners = len(course.rivals)
    if not any(rival.pacer for rival in course.rivals):
        runners += 1  # A plain pacer is added.
    if runners > MOST_RIVALS:
        problem = f"a course takes {MOST_RIVALS} rivals, pacer included."
        yield ContentError((*place, "rivals"), problem)


def course_called(name: str, rules: Rules) -> Course | None:
    """Return one of the ruleset's courses, or a file's. None stands for generated courses."""
    if slug(name) == "generated":
        return None
    return rules.courses.get(slug(name)) or load_course(name, rules)
