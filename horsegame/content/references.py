"""Checking that a ruleset's quirks, happenings and the rest name only what it has."""

from collections.abc import Iterable
from typing import get_args

from horsegame.content.converter import ContentError, DataPath, one_of
from horsegame.engine.model.rules.perks import Condition, Perk, Trait
from horsegame.engine.model.rules.stable import Occasion
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules

MOST_RIVALS, BIGGEST_STEP = 9, 20


def check_references(rules: Rules) -> None:
    if len(rules.rivals) > MOST_RIVALS:
        raise ContentError(("rivals",), f"a league has room for {MOST_RIVALS} rivals at most.")
    for occasion in rules.character.earned if rules.character else ():
        one_of(occasion, get_args(Occasion), ("character", "earned"))
    for name, grade in rules.meetings.grades.items() if rules.meetings else ():
        if rules.meetings and grade.replaces:
            one_of(grade.replaces, rules.meetings.grades, ("meetings", "grades", name, "replaces"))
    for name, building in rules.buildings.items():
        if rules.year and building.league >= len(rules.year.leagues):
            raise ContentError(("buildings", name, "league"), "there are not that many leagues.")
    for section in ("sports", "quirks", "buildings", "boons", "backgrounds", "difficulties"):
        traits: dict[str, Trait] = getattr(rules, section)
        for name, trait in traits.items():
            _check_perks(trait.perks, rules, (section, name, "perks"))
    for name, goal in rules.goals.items():
        _check_conditions(goal.needs, rules, ("goals", name, "needs"))
    for name, background in rules.backgrounds.items():
        _check_changes(background.start, rules, ("backgrounds", name, "start"))
    for name, happening in rules.happenings.items():
        _check_conditions(happening.needs, rules, ("happenings", name, "needs"))
        for choice in happening.choices:
            _check_changes(choice.then + choice.otherwise, rules, ("happenings", name, "choices"))


def _known(word: str, of: str, options: dict[str, Iterable[str]], place: DataPath) -> None:
    """A section that is switched off is not held against whatever mentions it."""
    if known := list(options.get(word, ())):
        one_of(of, known, place)


def _check_perks(perks: Iterable[Perk], rules: Rules, place: DataPath) -> None:
    for perk in perks:
        _check_conditions([perk.when] if perk.when else [], rules, place)
        reach = perk.most or abs(perk.by) * (1000 if perk.each else 1)
        if (
            perk.effect in ("movement", "dexterity", "constitution", "rivals")
            and reach > BIGGEST_STEP
        ):
            raise ContentError(
                place, f"'{perk}' can come to more than {BIGGEST_STEP}. Give it a max."
            )


def _check_conditions(conditions: Iterable[Condition], rules: Rules, place: DataPath) -> None:
    grades = [*(rules.card.grades if rules.card else ())]
    grades += [*rules.meetings.grades, "lake"] if rules.meetings and grades else []
    options: dict[str, Iterable[str]] = {
        "type": [*rules.horses.types, *rules.species],
        "quirk": rules.quirks,
        "building": rules.buildings,
        "season": [season.id for season in rules.year.seasons] if rules.year else (),
        "grade": grades if rules.meetings else (),
        "title": grades if rules.meetings else (),
    }
    for condition in conditions:
        if condition.of:
            _known(condition.measure, condition.of, options, place)


def _check_changes(changes: Iterable[Change], rules: Rules, place: DataPath) -> None:
    needed: dict[str, Iterable[str]] = {"boon": rules.boons, "later": rules.happenings}
    needed |= {"gift": rules.species, "gear": rules.racing.moves}
    for kind, of, by in changes:
        if kind in needed:
            one_of(of, needed[kind], place)
        _known(kind, of, {"quirk": rules.quirks, "building": rules.buildings}, place)
        if kind in ("movement", "constitution") and abs(by) > BIGGEST_STEP:
            raise ContentError(place, f"{kind} can change by {BIGGEST_STEP} at most.")
        if kind == "sell" and by < 0:
            raise ContentError(place, "a horse cannot sell for less than nothing.")
