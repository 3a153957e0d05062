"""Checking that a ruleset has what the engine relies on."""

from collections.abc import Iterable
from typing import get_args

from horsegame.content.courses import check_course
from horsegame.content.errors import ContentError, DataPath, one_of
from horsegame.content.maps import checked_dungeon
from horsegame.content.playable_championship import check_championship
from horsegame.content.playable_strides import check_strides
from horsegame.content.playable_year import check_year
from horsegame.content.troops import check_side
from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.rules.perks import Condition, Perk, Trait
from horsegame.engine.model.rules.stable import Occasion
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules

MOST_RIVALS, BIGGEST_STEP = 9, 20
TRAITS = "sports", "quirks", "buildings", "boons", "backgrounds", "difficulties"


def check_playable(rules: Rules) -> None:
    """Raise whatever the engine could not run.

    Imported saves are held to this, so it never grows stricter.
    """
    _check_stable(rules)
    _check_races(rules)
    _check_skirmishes(rules)
    _check_world(rules)
    check_championship(rules)
    check_strides(rules)
    check_year(rules)


def _check_stable(rules: Rules) -> None:
    for name, kind in rules.species.items():
        one_of(kind.breed, rules.species, ("species", name, "breed"))
        if kind.attack:
            one_of(kind.attack, rules.racing.moves, ("species", name, "attack"))
    one_of(rules.market.usual, rules.species, ("market", "usual"))
    for name in rules.market.others:
        one_of(name, rules.species, ("market", "others"))
    if rules.stud:
        one_of(rules.stud.species, rules.species, ("stud", "species"))
    for attribute in ATTRIBUTES:
        if all(sport.attribute != attribute for sport in rules.sports.values()):
            raise ContentError(("sports",), f"there must be a sport for {attribute}.")
    if rules.card and not any(grade.meets for grade in rules.card.grades.values()):
        raise ContentError(("card", "grades"), "the card needs at least one meet.")


def _check_races(rules: Rules) -> None:
    racing = rules.racing
    if racing.band_low > racing.band_high:
        raise ContentError(("racing", "band_low"), "cannot be above band_high.", "band_high")
    for name, course in rules.courses.items():
        check_course(course, rules, ("courses", name))
    if rules.challenge:
        one_of(rules.challenge.course, rules.courses, ("challenge", "course"))
    if not (meetings := rules.meetings):
        return
    for table in ("terrains", "ambushes"):
        for terrain in getattr(meetings, table):
            one_of(terrain, racing.terrains, ("meetings", table))
    for terrain, ambush in meetings.ambushes.items():
        one_of(ambush, racing.ambushes, ("meetings", "ambushes", terrain))
    for gear in meetings.outlaw_gear:
        one_of(gear, racing.moves, ("meetings", "outlaw_gear"))
    for n, rider in enumerate(meetings.riders):
        for gear in rider.gear:
            one_of(gear, racing.moves, ("meetings", "riders", n, "gear"))
    for fewest, most in (("fewest_rivals", "most_rivals"), ("fewest_sections", "most_sections")):
        if getattr(meetings, fewest) > getattr(meetings, most):
            raise ContentError(("meetings", fewest), f"cannot be above {most}.", most)


def _check_skirmishes(rules: Rules) -> None:
    if not (combat := rules.combat):
        for section in ("hands", "raids", "expeditions"):
            if getattr(rules, section):
                raise ContentError(
                    (section,), "needs the combat section. Switch off both or neither.", "combat"
                )
        return
    for setting in ("unarmed", "pulled_up_by"):
        if weapon := getattr(combat, setting):
            one_of(weapon, combat.weapons, ("combat", setting))
    for name in combat.weapons.keys() & combat.armour.keys():
        raise ContentError(("combat", "armour", name), "is also the id of a weapon.", name)
    for name, creature in combat.creatures.items():
        for item in creature.kit:
            one_of(item, [*combat.weapons, *combat.armour], ("combat", "creatures", name, "kit"))
    if rules.hands:
        one_of(rules.hands.creature, combat.creatures, ("hands", "creature"))
    for n, gang in enumerate(rules.raids.gangs if rules.raids else ()):
        check_side(gang, combat, ("raids", "gangs", n))
    if plans := rules.expeditions:
        one_of(plans.egg, rules.species, ("expeditions", "egg"))
        for name in plans.creatures:
            one_of(name, combat.creatures, ("expeditions", "creatures"))
        for name in plans.traps:
            one_of(name, combat.weapons, ("expeditions", "traps"))
        for name, dungeon in plans.maps.items():
            checked_dungeon(dungeon, combat, ("expeditions", "maps", name))


def _check_world(rules: Rules) -> None:
    if len(rules.rivals) > MOST_RIVALS:
        raise ContentError(("rivals",), f"a league has room for {MOST_RIVALS} rivals at most.")
    for occasion in rules.character.earned if rules.character else ():
        one_of(occasion, get_args(Occasion), ("character", "earned", occasion))
    for name, grade in rules.meetings.grades.items() if rules.meetings else ():
        if rules.meetings and grade.replaces:
            one_of(grade.replaces, rules.meetings.grades, ("meetings", "grades", name, "replaces"))
    for name, building in rules.buildings.items():
        if rules.year and building.league >= len(rules.year.leagues):
            raise ContentError(
                ("buildings", name, "league"), "there are not that many leagues.", "leagues"
            )
    for section in TRAITS:
        traits: dict[str, Trait] = getattr(rules, section)
        for name, trait in traits.items():
            _check_perks(trait.perks, rules, (section, name, "perks"))
    for name, twist in rules.cups.twists.items() if rules.cups else ():
        _check_perks(twist.perks, rules, ("cups", "twists", name, "perks"))
    for name, background in rules.backgrounds.items():
        _check_conditions(background.needs, rules, ("backgrounds", name, "needs"))
        _check_changes(background.then, rules, ("backgrounds", name, "then"))
    for name, brass in rules.strap.brasses.items() if rules.strap else ():
        _check_perks(brass.perks, rules, ("strap", "brasses", name, "perks"))
        _check_conditions(brass.needs, rules, ("strap", "brasses", name, "needs"))
        _check_changes(brass.then, rules, ("strap", "brasses", name, "then"))
    for name, goal in rules.goals.items():
        _check_conditions(goal.needs, rules, ("goals", name, "needs"))
    for name, background in rules.backgrounds.items():
        _check_changes(background.start, rules, ("backgrounds", name, "start"))
    for name, happening in rules.happenings.items():
        _check_conditions(happening.needs, rules, ("happenings", name, "needs"))
        for n, choice in enumerate(happening.choices):
            _check_changes(choice.then, rules, ("happenings", name, "choices", n, "then"))
            _check_changes(choice.otherwise, rules, ("happenings", name, "choices", n, "otherwise"))


def _known(word: str, of: str, options: dict[str, Iterable[str]], place: DataPath) -> None:
    """Raise a fault if a word's id is unknown, unless the section that lists those ids is off."""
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
    grades += [*rules.meetings.grades, "lake", FINAL] if rules.meetings and grades else []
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
    needed |= {"school": rules.racecraft.lessons} if rules.racecraft else {}
    for kind, of, by in changes:
        if kind in needed:
            one_of(of, needed[kind], place)
        _known(kind, of, {"quirk": rules.quirks, "building": rules.buildings}, place)
        if kind in ("movement", "constitution") and abs(by) > BIGGEST_STEP:
            raise ContentError(place, f"{kind} can change by {BIGGEST_STEP} at most.")
        if kind == "sell" and by < 0:
            raise ContentError(place, "a horse cannot sell for less than nothing.")
