"""The descriptions that a course gives, to be read aloud."""

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui.screens.race.cast import track_of
from horsegame.ui.widgets.read_aloud import Reading


def of_the_course(race: Race) -> list[Reading]:
    course = race.course
    return [Reading(course.name, course.description)] if course.description else []


def of_the_section(race: Race, round_: int, rules: Rules) -> list[Reading]:
    """Return the description, if any, of the section that is ridden in a round, counted from 1."""
    sections = race.course.sections
    description = sections[(round_ - 1) % len(sections)].description
    if not description:
        return []
    return [Reading(track_of(race, rules).stretches[round_ - 1].name, description)]


def due_before(race: Race, round_: int, rules: Rules) -> list[Reading]:
    """Return what is reached for the first time as a round begins."""
    readings = of_the_course(race) if round_ == 1 else []
    if round_ <= len(race.course.sections):
        readings += of_the_section(race, round_, rules)
    return readings
