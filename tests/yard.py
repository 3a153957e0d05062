"""Standard rules with the weather turned off, and a stable with a card to match."""

from horsegame.content.shapes import shaped
from horsegame.engine.perks.rules import Perks, Trait
from horsegame.engine.records import changed
from horsegame.engine.stable.rules import Quirk
from horsegame.engine.stable.sports import terms_for
from horsegame.engine.state import Meet
from tests.support import STANDARD, given

CALM = changed(STANDARD, raids=None, fate=None)
VILLAGE = CALM.card.grades["village"]


def at(sport, *horses, grade="village", rules=CALM, **state):
    return given(*horses, rules=rules, cards=((Meet(sport, grade),),), **state)


def terms(stable):
    horse = next(iter(stable.state.horses.values()))
    return terms_for(horse, stable.state.cards[0][0], stable.state, stable.rules)


def with_perks(perks, rules=CALM):
    """Rules with no twists, and with these perks as the quirk `odd` and the boon `odd`."""
    perks = shaped(Perks, perks)
    return changed(
        rules,
        sports={name: changed(sport, perks=()) for name, sport in rules.sports.items()},
        quirks={**rules.quirks, "odd": Quirk("Odd", "", perks)},
        boons={**rules.boons, "odd": Trait("Odd", "", perks)},
    )
