"""Fitting what a file inherits to what it has changed, so that one line can remove a thing.

Nothing that the file itself has set is altered.
"""

from attrs import evolve

from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.stable.decks import moves_of


def adapted(rules: Rules, base: Rules) -> Rules:
    """Return house rules with what they inherit from their base made to fit."""
    rules = _with_untaught_moves_rare(rules, base)
    if not rules.mortgage and rules.match == base.match:
        rules = evolve(rules, match=None)
    if not rules.match and rules.dynasty == base.dynasty:
        rules = evolve(rules, dynasty=None)
    if not (rules.learning and rules.meetings and rules.year) and rules.regulars == base.regulars:
        rules = evolve(rules, regulars=None)
    if not rules.match and rules.families == base.families:
        rules = evolve(rules, families={})
    families = {
        key: _fitted(family, base.families[key], rules, base) if key in base.families else family
        for key, family in rules.families.items()
    }
    return _with_fashion_enough(evolve(rules, families=families), base)


def _with_untaught_moves_rare(rules: Rules, base: Rules) -> Rules:
    """Make a rare move, of the same suit, of each built-in one whose sport has been removed."""
    if not rules.strides or not base.strides:
        return rules
    moves = dict(rules.strides.moves)
    for key, built in base.strides.moves.items():
        move = moves.get(key)
        if move and move.sport and move.sport == built.sport and move.sport not in rules.sports:
            suit = move.suit or base.sports[move.sport].attribute
            moves[key] = evolve(move, sport=None, suit=suit)
    return evolve(rules, strides=evolve(rules.strides, moves=moves))


def _fitted(family: Family, built: Family, rules: Rules, base: Rules) -> Family:
    """Return a built-in family with a sport that is still played, and legs that can be."""
    if family.sport == built.sport and family.sport not in rules.sports:
        attribute = base.sports[family.sport].attribute
        alike = [key for key, sport in rules.sports.items() if sport.attribute == attribute]
        family = evolve(family, sport=next(iter(alike), family.sport))
    if family.legs == built.legs and not rules.hands:
        legs = tuple("contest" if kind == "fight" else kind for kind in family.legs)
        family = evolve(family, legs=legs)
    return family


def _with_fashion_enough(rules: Rules, base: Rules) -> Rules:
    """Bring as many sports into fashion as a larger card has meets that teach."""
    learning = rules.learning
    if not (learning and rules.strides and base.learning):
        return rules
    if learning.fashion != base.learning.fashion:
        return rules
    fashion = max(learning.fashion, min(teaching_meets(rules), len(teaching_sports(rules))))
    return evolve(rules, learning=evolve(learning, fashion=fashion))


def teaching_meets(rules: Rules) -> int:
    """Return how many of each week's meets carry cards."""
    grades = rules.card.grades.values() if rules.card else ()
    return sum(grade.meets for grade in grades if grade.teaches)


def teaching_sports(rules: Rules) -> list[str]:
    """Return the ids of the sports that have moves."""
    return [key for key in rules.sports if moves_of([key], rules)]
