"""The audit's claims about hands, fights and ruins."""

from collections.abc import Iterator

from attrs import evolve

from horsegame.content.converter import unstructure
from horsegame.content.maps import checked_dungeon
from horsegame.engine.model.rules.skirmish import LARGEST_SIDE, Combat, Dungeon
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import DECK, Fighter
from horsegame.engine.skirmish.commands import BoutFought
from horsegame.engine.skirmish.expeditions import ExpeditionBegan, on_their_feet
from horsegame.engine.skirmish.hands import combat_in
from horsegame.store.log import Step
from horsegame.store.rules_codec import out_of_range


def skirmish_claims(step: Step, rules: Rules) -> Iterator[tuple[object, str]]:
    """Each claim about a step's fighters and ruins, with what is wrong if it does not hold."""
    state = step.after
    gangs = [each.foes for each in (state.rumour, state.encounter) if each]
    yield all(0 < len(gang) <= LARGEST_SIDE for gang in gangs), "a gang is the wrong size"
    fighters = [foe for gang in gangs for foe in gang]
    fighters += [*state.applicants, *state.hands.values()]
    if state.fight:
        fighters += state.fight.fighters
    yield all(_sound(each, combat_in(rules)) for each in fighters), "a fighter is wrong"
    for item in state.armoury:
        yield item in combat_in(rules).weapons or item in combat_in(rules).armour, "kit is unknown"
    if state.fight:
        yield bool(state.encounter) != bool(state.fight.outcome), "a fight outlasts its encounter"
    if (fight := state.fight) and not fight.outcome:
        for side in (0, 1):
            yield any(not fight.fighters[n].out for n in fight.side(side)), "a side is empty"
        ours = fight.fighters[: fight.ours]
        yield all(each.id in state.hands for each in ours), "a stranger fights"
    if trip := state.expedition:
        rooms = range(len(trip.dungeon.rooms))
        yield all(n in rooms for n in trip.visited) and on_their_feet(state), "the party is lost"
        yield trip.at in (trip.frontier if state.encounter else trip.cleared), "the party is lost"
        for earlier, room in enumerate(trip.cleared[1:], 1):
            ways_in = set(trip.dungeon.rooms[room].doors) & set(trip.cleared[:earlier])
            yield ways_in, "a room is out of reach"
    for event in step.events:
        if isinstance(event, ExpeditionBegan):
            fault = out_of_range(unstructure(evolve(event.dungeon, name="-")), Dungeon)
            yield rules.expeditions and not fault, "a ruin is not in the rules"
            checked_dungeon(event.dungeon, combat_in(rules))
        elif isinstance(event, BoutFought):
            cards = (blow.hit.card for blow in event.bout.blows if blow.hit)
            yield all(card in DECK for card in cards), "a card is not in the deck"


def _sound(fighter: Fighter, combat: Combat) -> bool:
    return bool(
        fighter.name.strip()
        and fighter.creature in combat.creatures
        and 0 <= fighter.wounds <= fighter.strength
        and all(each >= 0 for each in (fighter.skill, fighter.tally, fighter.morale))
        and all(
            each in combat.weapons for each in (fighter.weapon, fighter.missile) if each is not None
        )
        and fighter.armour in (None, *combat.armour)
    )
