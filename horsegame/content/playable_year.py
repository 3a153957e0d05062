"""Checking that the families, and the rules by which horses learn, have what the engine needs."""

from collections.abc import Iterator

from horsegame.content.courses import check_course
from horsegame.content.errors import ContentError, DataPath, noting, raise_all, unknown
from horsegame.content.playable_strides import clause_faults, deck_faults
from horsegame.content.troops import side_faults
from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.rules.strides import AIMED, Clause
from horsegame.engine.model.ruleset import Rules

Faults = Iterator[ContentError]


def check_year(rules: Rules) -> None:
    """Raise every such fault. Each is in a key that the Championship with dice did not have."""
    raise_all(_faults(rules))


def _faults(rules: Rules) -> Faults:
    if rules.learning and not rules.customs.card_races:
        problem = "cannot be false where horses learn their cards. Switch off learning too."
        yield ContentError(("customs", "card_races"), problem, "learning")
    if rules.regulars and rules.regulars.fewest_weeks > rules.regulars.most_weeks:
        problem = "cannot be above most_weeks."
        yield ContentError(("regulars", "fewest_weeks"), problem, "most_weeks")
    if rules.hands and rules.hands.weapon and rules.combat:
        yield from unknown(rules.hands.weapon, rules.combat.weapons, ("hands", "weapon"))
    if rules.lairs and rules.learning and rules.strides:
        for key, lost in rules.lairs.mounts.items():
            for move in dict.fromkeys(lost.moves):
                yield from unknown(move, rules.strides.moves, ("lairs", "mounts", key, "moves"))
    for key, brass in rules.strap.brasses.items() if rules.strap else ():
        yield from _bylaw_faults(brass.does, ("strap", "brasses", key, "does"))
    for key, background in rules.backgrounds.items():
        yield from _bylaw_faults(background.does, ("backgrounds", key, "does"))
    for key, family in rules.families.items() if rules.match else ():
        yield from _family_faults(family, rules, ("families", key))


def _bylaw_faults(does: tuple[Clause, ...], place: DataPath) -> Faults:
    yield from clause_faults(does, place)
    for n, clause in enumerate(does):
        if clause.does in AIMED:
            problem = f"'{clause}' cannot work: it is aimed at rivals, and only a move has an aim."
            yield ContentError((*place, n), problem)


def _family_faults(family: Family, rules: Rules, place: DataPath) -> Faults:
    assert rules.strides
    yield from unknown(family.sport, rules.sports, (*place, "sport"))
    yield from _bylaw_faults(family.rule.does, (*place, "rule", "does"))
    yield from deck_faults(family.champion.deck, rules.strides, (*place, "champion", "deck"))
    faults: list[ContentError] = []
    with noting(faults):
        check_course(family.course, rules, (*place, "course"))
    yield from faults
    if "fight" in family.legs:
        yield from _fight_faults(family, rules, place)


def _fight_faults(family: Family, rules: Rules, place: DataPath) -> Faults:
    assert rules.match
    if not (rules.hands and rules.combat):
        problem = "a fight needs the hands section, which is off."
        yield ContentError((*place, "legs"), problem, "hands")
        return
    if not family.gang:
        problem = 'a fight needs a gang, such as gang = "3 brigand".'
        yield ContentError((*place, "legs"), problem, "gang")
        return
    faults = list(side_faults(family.gang, rules.combat, (*place, "gang")))
    yield from faults or side_faults(
        family.gang + rules.match.gang, rules.combat, ("match", "gang")
    )
