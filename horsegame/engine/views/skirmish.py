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
    """The first side's chances, from fighting it out so many times."""
    dice = Dice("estimate")
    ends = [Melee(fight, combat).to_the_end(dice) for _ in range(runs)]
    return FightOdds(
        win=sum(end.outcome == "won" for end in ends) / runs,
        draw=sum(end.outcome == "draw" for end in ends) / runs,
        death=sum(any(number < fight.ours for number in end.dead) for end in ends) / runs,
    )


def fogged(trip: Expedition) -> Expedition:
    """The expedition with only what the party knows of the ruin.

    A safe room is known whole, an occupied one by its foes, and the next by its door alone.
    """
    frontier = trip.frontier

    def known(number: int, room: Room) -> Room:
        if number in trip.cleared:
            return room
        if number not in frontier:
            return Room(0, 0, (), name="")
        doors = tuple(door for door in room.doors if door in trip.cleared)
        if number in trip.visited:
            return Room(room.x, room.y, doors, room.name, room.foes, description=room.description)
        return Room(room.x, room.y, doors, name="")

    rooms = tuple(known(number, room) for number, room in enumerate(trip.dungeon.rooms))
    return evolve(trip, dungeon=evolve(trip.dungeon, rooms=rooms))


LINE_UP_RUNS = 300
"""The simulated fights behind a line-up's odds, so that every page gives the same figure."""


@frozen
class Exploration:
    """An expedition as its screen shows it."""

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


def _unopened(trip: Expedition) -> list[int]:
    return [number for number in trip.frontier if number not in trip.visited]


def _clue_to(room: Room) -> str:
    if room.captives:
        return "lair"
    if room.foes:
        return "foes"
    if room.trap:
        return "trap"
    if room.coins or room.gear or room.egg:
        return "treasure"
    return "nothing"


def clues_at(trip: Expedition) -> dict[int, str]:
    """The worst thing behind each unopened door."""
    return {number: _clue_to(trip.dungeon.rooms[number]) for number in _unopened(trip)}


def exploration_of(trip: Expedition, state: State, clues: dict[int, str]) -> Exploration:
    rooms = trip.dungeon.rooms
    doors_away = depths(rooms, trip.at)
    return Exploration(
        name=trip.dungeon.name,
        at=trip.at,
        rooms={number: rooms[number] for number in (*trip.cleared, *trip.frontier)},
        cleared=trip.cleared,
        unopened=tuple(sorted(_unopened(trip), key=lambda number: doors_away[number])),
        party=trip.party,
        haul=tuple(finds_in([rooms[number] for number in trip.cleared], state)),
        clues=clues,
    )
