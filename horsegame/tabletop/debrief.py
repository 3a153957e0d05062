"""What an outing came to: who was hurt or lost and where, what was found, and what was left."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import Factory, define

from horsegame.engine.model.skirmish import Expedition, Fighter, Hit
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed
from horsegame.engine.skirmish.commands import BoutFought, fight_in
from horsegame.engine.skirmish.expeditions import (
    ExpeditionEnded,
    TrapSprung,
    expedition_in,
    finds_in,
)
from horsegame.engine.skirmish.hands import HandLeft, combat_in
from horsegame.engine.skirmish.troops import headcount, muster
from horsegame.quick_play import Outing


class Topic(NamedTuple):
    heading: str
    lines: list[str]


class Debrief(NamedTuple):
    verdict: str
    topics: list[Topic]


@define
class Fate:
    """What became of one of the party."""

    fighter: Fighter
    hits: dict[int, list[Hit]] = Factory(dict)
    """Those that left a mark, by the number of the room."""
    died_in: int | None = None

    def take(self, hit: Hit, room: int) -> None:
        self.fighter = self.fighter.after(hit)
        if hit.severity != "none" or hit.scar:
            self.hits.setdefault(room, []).append(hit)


def debrief_of(outing: Outing) -> Debrief | None:
    """Return an outing's debrief, or None if the party is still in the ruin."""
    if not outing.steps:
        return None
    state, ending = outing.steps[-1]
    if not isinstance(ending, ExpeditionEnded):
        return None
    trip = expedition_in(state)
    fates = _fates(outing)
    alive = sum(fate.died_in is None for fate in fates)
    if ending.routed:
        verdict = "The party was routed, and dropped whatever it had found."
    elif len(trip.cleared) == len(trip.dungeon.rooms):
        verdict = "The party cleared every room."
    else:
        safe = f"{len(trip.cleared)} of {len(trip.dungeon.rooms)} rooms"
        verdict = f"The party turned for home with {safe} cleared."
    verdict += f" {alive} of {len(fates)} came back."
    topics = [
        Topic("The party", [line for fate in fates for line in _told(fate, trip)]),
        Topic("Found, and dropped" if ending.routed else "Found", _finds(trip, state)),
        Topic("Rooms left", _rooms_left(trip, outing)),
    ]
    return Debrief(verdict, topics)


def _fates(outing: Outing) -> list[Fate]:
    fates = {key: Fate(hand) for key, hand in outing.hands.items()}
    for state, event in outing.steps:
        room = expedition_in(state).at
        if isinstance(event, TrapSprung) and event.hit:
            fates[event.hand].take(event.hit, room)
        elif isinstance(event, BoutFought):
            fight = fight_in(state)
            for blow in event.bout.blows:
                if blow.hit and blow.target < fight.ours:
                    fates[fight.fighters[blow.target].id].take(blow.hit, room)
        elif isinstance(event, HandLeft) and event.died:
            fates[event.hand].died_in = room
    return list(fates.values())


def _told(fate: Fate, trip: Expedition) -> Iterator[str]:
    """Yield how a fighter ended, and then its wounds room by room."""
    fighter = fate.fighter
    rooms = trip.dungeon.rooms
    if fate.died_in is not None:
        yield f"{fighter.name}: died ({rooms[fate.died_in].name})."
    elif fate.hits:
        state = f"Strength {fighter.strength - fighter.wounds} of {fighter.strength}"
        if fighter.tally:
            state += f", {counted(fighter.tally, 'minor wound')}"
        if fighter.out:
            state += "; carried out"
        yield f"{fighter.name}: {state}."
    else:
        yield f"{fighter.name}: not a scratch."
    for room, hits in fate.hits.items():
        yield f"  {rooms[room].name}: {'; '.join(_wounds(hits))}."


def _wounds(hits: list[Hit]) -> Iterator[str]:
    """Yield the places of the significant wounds, of the minor ones and of the scars."""
    kinds = {
        "significant wound": [hit.place for hit in hits if hit.severity == "significant"],
        "minor wound": [hit.place for hit in hits if hit.severity == "minor"],
        "scar": [hit.place for hit in hits if hit.scar],
    }
    for kind, places in kinds.items():
        if places:
            yield f"{counted(len(places), kind)} ({', '.join(dict.fromkeys(places))})"


def _finds(trip: Expedition, state: State) -> list[str]:
    rooms = [trip.dungeon.rooms[number] for number in trip.cleared]
    lines = []
    for room in rooms:
        if finds := finds_in([room], state):
            lines.append(f"{room.name}: {listed(finds)}.")
    if len(lines) > 1:
        lines.append(f"In all: {listed(finds_in(rooms, state))}.")
    return lines or ["Nothing."]


def _rooms_left(trip: Expedition, outing: Outing) -> list[str]:
    """Return the rooms that are still held, and a count of the rest, which keep their secrets."""
    combat = combat_in(outing.view.rules)
    lines = []
    for number in trip.visited:
        room = trip.dungeon.rooms[number]
        if number in trip.cleared:
            continue
        if room.foes:
            lines.append(
                f"{room.name}: still held by {headcount(muster(room.foes, combat), combat)}."
            )
        else:
            lines.append(f"{room.name}: entered, but not searched.")
    if unseen := len(trip.dungeon.rooms) - len(trip.visited):
        lines.append(f"{counted(unseen, 'room')} never entered.")
    return lines or ["None."]
