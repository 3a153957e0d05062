"""A fight's odds, and a ruin as far as the lantern reaches."""

from typing import NamedTuple

from attrs import evolve, frozen

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.skirmish import Combat, Room
from horsegame.engine.model.skirmish import Expedition, Fight
from horsegame.engine.model.state import State
from horsegame.engine.skirmish.dungeons import depths
from horsegame.engine.skirmish.expeditions import finds_in
from horsegame.engine.skirmish.melee import Melee


class FightOdds(NamedTuple):
    win: float
    draw: float
    death: float
    """The chance that at least one of the first side dies."""


def fight_odds(fight: Fight, combat: Combat, runs: int) -> FightOdds:
    dice = Dice("estimate")
    ends = [Melee(fight, combat).to_the_end(dice) for _ in range(runs)]
    return FightOdds(
        sum(end.outcome == "won" for end in ends) / runs,
        sum(end.outcome == "draw" for end in ends) / runs,
        sum(any(n < fight.ours for n in end.dead) for end in ends) / runs,
    )


def fogged(trip: Expedition) -> Expedition:
    """A safe room is known whole, an occupied one by its foes, and the next by its door alone."""
    seen = {*trip.cleared, *trip.frontier}

    def known(n: int, room: Room) -> Room:
        if n in trip.cleared:
            return room
        door = Room(room.x, room.y, tuple(d for d in room.doors if d in trip.cleared), "")
        return evolve(door, name=room.name, foes=room.foes) if n in trip.visited else door

    rooms = (
        known(n, room) if n in seen else Room(0, 0, (), "")
        for n, room in enumerate(trip.dungeon.rooms)
    )
    return evolve(trip, dungeon=evolve(trip.dungeon, rooms=tuple(rooms)))


@frozen
class Exploration:
    name: str
    at: int
    rooms: dict[int, Room]
    cleared: tuple[int, ...]
    unopened: tuple[int, ...]
    """Doors not yet tried, the nearest first."""
    party: tuple[str, ...]
    haul: tuple[str, ...]
    clues: dict[int, str]
    """What is noticed at each unopened door, as a field of `Clues`, where the rules give any."""


def clues_at(trip: Expedition) -> dict[int, str]:
    def worst(room: Room) -> str:
        held = {"lair": room.captives, "foes": room.foes, "trap": room.trap}
        rest = "treasure" if room.coins or room.gear or room.egg else "nothing"
        return next((clue for clue, there in held.items() if there), rest)

    return {n: worst(trip.dungeon.rooms[n]) for n in trip.frontier if n not in trip.visited}


def exploration_of(trip: Expedition, state: State, clues: dict[int, str]) -> Exploration:
    rooms, away = trip.dungeon.rooms, depths(trip.dungeon.rooms, trip.at)
    return Exploration(
        name=trip.dungeon.name,
        at=trip.at,
        rooms={n: rooms[n] for n in (*trip.cleared, *trip.frontier)},
        cleared=trip.cleared,
        unopened=tuple(
            sorted((n for n in trip.frontier if n not in trip.visited), key=away.__getitem__)
        ),
        party=trip.party,
        haul=tuple(finds_in([rooms[n] for n in trip.cleared], state)),
        clues=clues,
    )
