"""Fighters, fights, raids and ruins, built by hand."""

from attrs import evolve

from horsegame.content.troops import parse_side
from horsegame.engine.model.rules.skirmish import Dungeon, Room
from horsegame.engine.model.skirmish import SUITS, VALUES, Encounter, Fight, Fighter
from horsegame.engine.skirmish.commands import FightOn
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.troops import muster
from tests.support.dice import Scripted
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.stables import a_horse, given

COMBAT = CLASSIC.combat
TROUBLED = evolve(
    CLASSIC,
    hands=STANDARD.hands,
    raids=evolve(STANDARD.raids, chance=0),
    expeditions=STANDARD.expeditions,
)
"""Classic, with hands, ruins, and no raid but those that a test asks for."""
HIT, MISS = 1, 20
HOLDS, BREAKS = 1, 20
DIES, LIVES = 1, 6


def card(face):
    return SUITS.index(face[-1]) * len(VALUES) + VALUES.index(face[:-1])


def draw(face):
    """The roll that takes this card from a full deck. Each earlier card drawn lowers it by one."""
    return card(face) + 1


def side(text, **changes):
    return tuple(evolve(each, **changes) for each in muster(parse_side(text, COMBAT), COMBAT))


def a_fight(ours, theirs):
    ours, theirs = (side(each) if isinstance(each, str) else each for each in (ours, theirs))
    return Fight(ours + theirs, len(ours))


def fought(fight, *rolls, combat=COMBAT):
    """The fight a round later. The rolls must be exactly those that the round needs.

    For each attack: the target if there is a choice, a d20, and on a hit a card and any armour's
    d6. Then morale, then death.
    """
    dice = Scripted(*rolls)
    bout = Melee(fight, combat, recording=True).fight_round(dice)
    assert len(dice.asked) == len(rolls), f"the round rolled {dice.asked}"
    return fight.after(bout)


def a_hand(id="ned", **changes):
    plain = {"strength": 3, "skill": 2, "morale": 14, "wage": 5}
    return Fighter(f"{id.title()} Mudd", "villager", id=id, **plain | changes)


def a_yard(*hands, horses=None, rules=TROUBLED, **state):
    horses = [a_horse()] if horses is None else horses
    return given(*horses, rules=rules, hands={hand.id: hand for hand in hands}, **state)


def raiders(text="1 brigand", toll=44, **changes):
    return Encounter("A raid on the yard", side(text, **changes), toll)


def a_corridor(*rooms):
    """The way in, and these rooms one behind another. Each is a dictionary of its contents."""
    rooms = [{}, *rooms]
    return Dungeon(
        "The Test Barrow",
        tuple(
            Room(n, 0, tuple(d for d in (n - 1, n + 1) if 0 <= d < len(rooms)), f"Room {n}", **room)
            for n, room in enumerate(rooms)
        ),
    )


def win(yard):
    """One against one, where the foe has a point of Strength left and ours is armed."""
    return yard.when(FightOn(), fight=[HIT, draw("A♠"), MISS, LIVES])


def lose(yard, fate=LIVES):
    """One against one, where ours has a point of Strength left and the foe is armed."""
    return yard.when(FightOn(), fight=[MISS, HIT, draw("A♠"), fate])
