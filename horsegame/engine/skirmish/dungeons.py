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


def depths(rooms: Sequence[Room], start: int = 0) -> dict[int, int]:
    """How many doors away each room is. One that cannot be reached is left out."""
    found, queue = {start: 0}, [start]
    for room in queue:
        for door in rooms[room].doors:
            if door not in found:
                found[door] = found[room] + 1
                queue.append(door)
    return found


def _dig(count: int, dice: Dice) -> list[Room]:
    cells, doors = [(0, dice.d(HEIGHT) - 1)], list[list[int]]([[]])
    while len(cells) < count:
        openings = [
            (n, (x + dx, y + dy))
            for n, (x, y) in enumerate(cells)
            for dx, dy in STEPS
            if 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT and (x + dx, y + dy) not in cells
        ]
        # From the newest rooms, so that a ruin has depth as well as breadth.
        parent, cell = dice.pick(openings[-4:])
        linked = [
            n for n, to in openings if to == cell and (n == parent or dice.percent(LOOP_CHANCE))
        ]
        for n in linked:
            doors[n].append(len(cells))
        cells.append(cell)
        doors.append(linked)
    return [Room(x, y, tuple(ways)) for (x, y), ways in zip(cells, doors, strict=True)]


def generate_encounter(
    threat: int, plans: Expeditions, combat: Combat, dice: Dice
) -> tuple[Troop, ...]:
    fitting = [name for name in plans.creatures if combat.creatures[name].threat <= threat]
    gang = gang_of([Troop(dice.pick(fitting or plans.creatures))], threat, combat)
    return (evolve(gang[0], count=len(gang)),)


def furnish(
    room: Room, depth: int, lair: bool, plans: Expeditions, combat: Combat, dice: Dice
) -> Room:
    """Deeper rooms hold worse things, and more to show for it."""
    guarded = lair or dice.percent(plans.foes_chance)
    trapped = not guarded and dice.percent(plans.trap_chance)
    rich = guarded or dice.percent(plans.coins_chance)
    kit = list(kit_prices(combat))
    return evolve(
        room,
        foes=generate_encounter(2 + depth // 2 + 2 * lair, plans, combat, dice) if guarded else (),
        trap=dice.pick(plans.traps) if trapped else None,
        coins=dice.roll(plans.coins_a_depth) * min(depth, 6) * (1 + guarded + lair) if rich else 0,
        gear=(dice.pick(kit),) if kit and dice.percent(plans.gear_chance) else (),
        egg=lair and dice.percent(plans.egg_chance),
        captives=lair,
    )


def generate_dungeon(plans: Expeditions, combat: Combat, dice: Dice) -> Dungeon:
    name = f"{dice.pick(plans.owners)} {dice.pick(plans.ruins)}"
    rooms = _dig(max(2, min(WIDTH * HEIGHT, dice.roll(plans.rooms))), dice)
    depth, names = depths(rooms), dice.draw(plans.room_names, len(rooms))
    lair = max(depth, key=lambda room: depth[room])
    furnished = (
        furnish(evolve(room, name=names[n % len(names)]), depth[n], n == lair, plans, combat, dice)
        for n, room in enumerate(rooms[1:], 1)
    )
    return Dungeon(name, (evolve(rooms[0], name="The way in"), *furnished))
