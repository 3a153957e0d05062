"""Ruins from a seed. Each room is dug from one before it, so all are connected."""

from collections.abc import Sequence

from attrs import evolve

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Combat, Dungeon, Expeditions, Room, Troop
from horsegame.engine.skirmish.hands import kit_prices
from horsegame.engine.skirmish.troops import gang_of

WIDTH, HEIGHT = 7, 4
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
LOOP_CHANCE = 20
"""The per cent chance of a door to each neighbour besides the one that a room is dug from."""
NEWEST_OPENINGS = 4
"""Digging only from these gives a ruin depth as well as breadth."""
RICHEST_DEPTH = 6
"""Rooms deeper than this hold no more coins."""


def depths(rooms: Sequence[Room], start: int = 0) -> dict[int, int]:
    """How many doors away each room is. One that cannot be reached is left out."""
    found = {start: 0}
    queue = [start]
    for room in queue:
        for door in rooms[room].doors:
            if door not in found:
                found[door] = found[room] + 1
                queue.append(door)
    return found


def _dig(count: int, dice: Dice) -> list[Room]:
    """So many empty rooms and their doors, starting from the left edge."""
    cells = [(0, dice.d(HEIGHT) - 1)]
    doors: list[list[int]] = [[]]
    while len(cells) < count:
        openings = [
            (room, (x + dx, y + dy))
            for room, (x, y) in enumerate(cells)
            for dx, dy in STEPS
            if 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT and (x + dx, y + dy) not in cells
        ]
        parent, cell = dice.pick(openings[-NEWEST_OPENINGS:])
        neighbours = [room for room, leads_to in openings if leads_to == cell]
        linked = [room for room in neighbours if room == parent or dice.percent(LOOP_CHANCE)]
        for room in linked:
            doors[room].append(len(cells))
        cells.append(cell)
        doors.append(linked)
    return [Room(x, y, tuple(ways)) for (x, y), ways in zip(cells, doors, strict=True)]


def generate_encounter(
    threat: int, plans: Expeditions, combat: Combat, dice: Dice
) -> tuple[Troop, ...]:
    """One troop of a random creature, as large as the threat pays for."""
    fitting = [name for name in plans.creatures if combat.creatures[name].threat <= threat]
    gang = gang_of([Troop(dice.pick(fitting or plans.creatures))], threat, combat)
    return (evolve(gang[0], count=len(gang)),)


def furnish(
    room: Room, depth: int, lair: bool, plans: Expeditions, combat: Combat, dice: Dice
) -> Room:
    """The room with its foes, trap and treasure. Deeper rooms hold worse things, and more coins."""
    guarded = lair or dice.percent(plans.foes_chance)
    trapped = not guarded and dice.percent(plans.trap_chance)
    rich = guarded or dice.percent(plans.coins_chance)
    threat = 2 + depth // 2
    if lair:
        threat += 2
        hoard = 3
    elif guarded:
        hoard = 2
    else:
        hoard = 1
    kit = list(kit_prices(combat))
    return evolve(
        room,
        foes=generate_encounter(threat, plans, combat, dice) if guarded else (),
        trap=dice.pick(plans.traps) if trapped else None,
        coins=dice.roll(plans.coins_a_depth) * min(depth, RICHEST_DEPTH) * hoard if rich else 0,
        gear=(dice.pick(kit),) if kit and dice.percent(plans.gear_chance) else (),
        egg=lair and dice.percent(plans.egg_chance),
        captives=lair,
    )


def generate_dungeon(plans: Expeditions, combat: Combat, dice: Dice) -> Dungeon:
    """A new ruin, with an empty entrance and a lair in its deepest room."""
    name = f"{dice.pick(plans.owners)} {dice.pick(plans.ruins)}"
    rooms = _dig(max(2, min(WIDTH * HEIGHT, dice.roll(plans.rooms))), dice)
    names = dice.draw(plans.room_names, len(rooms))
    depth = depths(rooms)
    lair = max(depth, key=lambda number: depth[number])
    furnished = [evolve(rooms[0], name="The way in")]
    for number, room in enumerate(rooms[1:], 1):
        named = evolve(room, name=names[number % len(names)])
        furnished.append(furnish(named, depth[number], number == lair, plans, combat, dice))
    return Dungeon(name, tuple(furnished))
