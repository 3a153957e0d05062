"""What threatens the player's mounts in the coming round, and what rides on the race."""

from collections.abc import Iterator
from typing import NamedTuple

from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.race import BACK, Order, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.racing import RaceView
from horsegame.ui.screens.race.cast import Cast, track_of
from horsegame.ui.text_style import percent


class Danger(NamedTuple):
    brief: str
    """A few words for the mount's lane."""
    sentence: str


def dangers(
    race: Race, number: int, rules: Rules, cast: Cast, given: dict[int, Order] | None = None
) -> Iterator[Danger]:
    """What threatens a racer in the coming round, the gravest first.

    At the table, orders already `given` may be among the threats.
    """
    run = race.latest
    name = cast.name(number)
    racing = rules.racing
    standing = run.standings[number - 1]
    here, *ahead = track_of(race, rules).stretches[len(race.rounds) :]
    ambush = racing.ambushes[here.ambush] if here.ambush else None
    swarm = None
    if ambush and ambush.kind == "swarm":
        swarm = ambush
    elif any(run.bats):
        swarm = racing.ambushes[run.swarm]
    aimed = RaceView(race, rules).threats(number, given)
    threats = [(who, racing.moves[move]) for who, move in aimed]
    blows = {f"{cast.name(who)}'s {move.name.lower()}": move.damage for who, move in threats}
    if ambush and ambush.kind == "volley":
        blows[f"the {ambush.name}"] = ambush.damage
    if swarm and standing.zone == BACK:
        blows[f"the {swarm.name}"] = swarm.damage
    elif swarm and standing.zone == BACK + 1:
        blows[f"the {swarm.name} in the last zone"] = swarm.damage
    for what, damage in blows.items():
        if damage and damage.most >= standing.hit_points:
            told = f"{name} has {standing.hit_points} health: {what} could pull it up."
            yield Danger("could be pulled up", told)
    if swarm and standing.zone == BACK:
        told = f"The {swarm.name} will go for {name} until it leaves the last zone."
        yield Danger(f"{swarm.name} will bite", told)
    if ambush and ambush.kind == "volley":
        told = f"The {ambush.name} are about to shoot, and anyone may be hit."
        yield Danger(f"{ambush.name} will shoot", told)
    if here.terrain.snag and run.order[0] == number:
        stamina = race.racers[number - 1].legs.constitution - standing.exhaustion
        risk = percent(1 - chance_under(stamina))
        yield Danger(f"thorns: {risk} risk", f"{name} leads into the thorns: {risk} to be caught.")
    for who, move in threats:
        rival = cast.name(who)
        trick = move.name.lower()
        told = f"{rival} has a {trick} ready for {name}. Your odds count it."
        yield Danger(f"{trick} from {rival}", told)
    if swarm and (swarm is ambush or standing.zone == BACK + 1) and ahead:
        told = f"The {swarm.name} bite whoever starts a round in the last zone."
        yield Danger(f"{swarm.name} behind", told)
    coming = racing.ambushes[ahead[0].ambush] if ahead and ahead[0].ambush else None
    if coming and coming.kind == "swarm":
        told = f"There are {coming.name} in the next section: keep out of the last zone."
        yield Danger(f"{coming.name} next", told)


def at_stake(race: Race, rules: Rules, cast: Cast) -> str:
    fixture = race.fixture
    if cast.for_the_yard:
        return "Win, and the yard is yours. Anything less loses the run."
    if fixture.stakes:
        return "Win, and take one of their mounts. Lose, and you forfeit your dearest entrant."
    twist = rules.cups.twists.get(fixture.twist) if rules.cups else None
    return f"{twist.name}: {twist.about}" if twist else ""
