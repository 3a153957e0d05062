"""Checking that the Championship's sections have what the engine relies on."""

from typing import get_args

from horsegame.content.courses import check_course
from horsegame.content.errors import ContentError, one_of
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.championship import Build, Deed
from horsegame.engine.model.ruleset import Rules

NEEDS = {
    "strap": ("deeds",),
    "contracts": ("deeds", "year"),
    "cups": ("year", "meetings"),
    "mortgage": ("year", "yard"),
    "lairs": ("deeds", "expeditions"),
    "match": ("mortgage", "learning", "families"),
    "dynasty": ("match",),
    "learning": ("strides",),
    "regulars": ("learning", "meetings", "year"),
}


def check_championship(rules: Rules) -> None:
    for section, needs in NEEDS.items():
        for need in needs if getattr(rules, section) else ():
            if not getattr(rules, need):
                problem = f"needs the {need} section. Switch off both or neither."
                raise ContentError((section,), problem, need)
    if rules.yard and rules.start.stalls > rules.yard.most_stalls:
        raise ContentError(("start", "stalls"), "cannot be above most_stalls.", "most_stalls")
    for name in rules.yard.staples if rules.yard and rules.buildings else ():
        one_of(name, rules.buildings, ("yard", "staples"))
    for deed in rules.deeds.points if rules.deeds else ():
        one_of(deed, get_args(Deed), ("deeds", "points", deed))
    for build, deeds in rules.strap.leanings.items() if rules.strap else ():
        one_of(build, get_args(Build), ("strap", "leanings", build))
        for deed in deeds:
            one_of(deed, get_args(Deed), ("strap", "leanings", build, deed))
    for key, lost in rules.lairs.mounts.items() if rules.lairs else ():
        one_of(lost.species, rules.species, ("lairs", "mounts", key, "species"))
        one_of(lost.colour, rules.species[lost.species].colours, ("lairs", "mounts", key, "colour"))
        if lost.quirk:
            one_of(lost.quirk, rules.quirks, ("lairs", "mounts", key, "quirk"))
    if rules.mortgage:
        check_course(rules.mortgage.course, rules, ("mortgage", "course"))
        if rules.meetings and FINAL in rules.meetings.grades:
            raise ContentError(("meetings", "grades", FINAL), "the mortgage uses this id itself.")
    _check_racecraft(rules)
    _check_cups(rules)


def _check_racecraft(rules: Rules) -> None:
    if not (craft := rules.racecraft):
        return
    if not craft.sections:
        raise ContentError(("racecraft", "sections"), "needs at least one, for a mount to love.")
    known: dict[str, list[str]] = {
        "sections": list(rules.racing.terrains),
        "tricks": [move.reach for move in rules.racing.moves.values()],
        "lessons": [*ATTRIBUTES, *LEG_STATS],
    }
    for table, names in known.items():
        for name in getattr(craft, table):
            one_of(name, dict.fromkeys(names), ("racecraft", table, name))


def _check_cups(rules: Rules) -> None:
    if not (cups := rules.cups) or not rules.meetings:
        return
    replacing = [name for name, grade in rules.meetings.grades.items() if grade.replaces]
    one_of(cups.grade, replacing, ("cups", "grade"))
    for key, twist in cups.twists.items():
        for terrain in twist.terrains:
            one_of(terrain, rules.racing.terrains, ("cups", "twists", key, "terrains"))
