"""Standard rules with the weather turned off, and a stable with a card to match."""

from attrs import evolve

from horsegame.content.converter import structure
from horsegame.engine.model.rules.perks import Perks, Trait
from horsegame.engine.model.rules.stable import Quirk
from horsegame.engine.model.state import Meet
from horsegame.engine.stable.sports import terms_for
from tests.support.rulesets import STANDARD
from tests.support.stables import given

CALM = evolve(STANDARD, raids=None, fate=None)
VILLAGE = CALM.card.grades["village"]


def at(sport, *horses, grade="village", rules=CALM, **state):
    return given(*horses, rules=rules, cards=((Meet(sport, grade),),), **state)


def terms(stable):
    horse = next(iter(stable.state.horses.values()))
    return terms_for(horse, stable.state.cards[0][0], stable.state, stable.rules)


def with_perks(perks, rules=CALM):
    """Rules with no twists, and with these perks as the quirk `odd` and the boon `odd`."""
    perks = structure(Perks, perks)
    return evolve(
        rules,
        sports={name: evolve(sport, perks=()) for name, sport in rules.sports.items()},
        quirks={**rules.quirks, "odd": Quirk("Odd", "", perks)},
        boons={**rules.boons, "odd": Trait("Odd", "", perks)},
    )
