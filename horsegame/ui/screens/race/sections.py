"""A course in plain words: what each section does, whom it suits, and what lies in wait."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.race import BACK, Race, Racer
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.track import AVERAGE_CONSTITUTION, Stretch
from horsegame.engine.views.racing import RaceView
from horsegame.ui.screens.race.cast import Cast, track_of
from horsegame.ui.text_style import BAD, percent

TIMES = {2: "twice", 3: "three times"}


def in_plain_words(stretch: Stretch) -> str:
    """From what the terrain does, so that one from house rules is told as plainly."""
    terrain = stretch.terrain
    dice, tires = terrain.sprint_dice, terrain.sprint_tires
    effects = {
        "The climb may tire you.": terrain.climb,
        "Thorns may drag the leader back.": terrain.snag,
        "A shortcut gains a zone, or loses one.": terrain.shortcut is not None,
        "Narrow: the slow may be shoved back.": terrain.width,
        "Jump it: safer eased, riskier sprinting.": terrain.jump and terrain.jump_care,
        "A bad jump slows you.": terrain.jump and not terrain.jump_care,
        "Stamina tells.": terrain.heavy,
        f"Tiredness counts {_times(terrain.drag)} over.": terrain.drag > 1,
        "Tiredness does not slow you.": not terrain.drag,
        "A headwind, worst for those in front.": terrain.wind,
        "Nobody can sprint.": not dice,
        f"A sprint counts {_times(dice)}.": dice > 1,
        "A sprint does not tire.": dice and not tires,
        f"A sprint tires {_times(tires)}.": dice and tires > 1,
        "Easing is free, and twice as restful.": terrain.breather and stretch.racing.ease,
    }
    return " ".join(words for words, holds in effects.items() if holds)


def _times(count: int) -> str:
    return TIMES.get(count, f"{count} times")


def lurking(stretch: Stretch) -> str:
    ambush = stretch.racing.ambushes[stretch.ambush] if stretch.ambush else None
    return ambush.name if ambush and ambush.kind != "omen" else ""


def described(*laps: Stretch) -> Text:
    """One section, with whatever lies in wait on any of these laps."""
    danger = " and ".join(dict.fromkeys(filter(None, map(lurking, laps))))
    if not danger:
        return Text(in_plain_words(laps[0]) or "Plain going.")
    words = f" {in_plain_words(laps[0])}".rstrip()
    return Text.assemble((f"{danger[:1].upper()}{danger[1:]}!", BAD), words)


class Reason(NamedTuple):
    weight: int
    """Over 0 if it is in the mount's favour."""
    words: str
    exact: bool = False
    """The weight is what goes on the total."""


def suiting(racer: Racer, stretch: Stretch, rules: Rules, loves: str, tried: bool) -> list[Reason]:
    """What is for a mount here and what is against it, the weightiest first."""
    terrain, reasons = stretch.terrain, []

    def weigh(weight: int, quality: str, exact: bool = False) -> None:
        if weight:
            reasons.append(Reason(weight, f"{'good' if weight > 0 else 'poor'} {quality}", exact))

    edge = racer.knacks.sections.get(stretch.kind, 0)
    if loves == stretch.kind and edge > 0:
        reasons.append(Reason(edge, "loved ground", True))
    elif rules.racecraft:
        weigh(edge, rules.racecraft.sections.get(stretch.kind, "ground"), True)
    checked = terrain.climb or terrain.snag or terrain.jump or terrain.width or terrain.heavy
    if tried and (checked or terrain.shortcut is not None):
        weigh(int((racer.legs.constitution - AVERAGE_CONSTITUTION) / 2), "stamina")
    if tried and (terrain.sprint_dice > 1 or (terrain.sprint_dice and not terrain.sprint_tires)):
        usual = rules.racing.sprint_die(rules.species[rules.market.usual].dexterity)
        weigh((rules.racing.sprint_die(racer.legs.dexterity) - usual) // 2, "sprinting")
    if terrain.drag > 1 and racer.exhaustion:
        reasons.append(Reason(-racer.exhaustion * terrain.drag, "tired legs", True))
    return sorted(reasons, key=lambda reason: -abs(reason.weight))


def dangers(race: Race, number: int, rules: Rules, cast: Cast) -> Iterator[str]:
    """What threatens one of the player's racers in the coming round, the gravest first."""
    run, name, racing = race.latest, cast.name(number), rules.racing
    standing, (here, *ahead) = (
        run.standings[number - 1],
        track_of(race, rules).stretches[len(race.rounds) :],
    )
    ambush = racing.ambushes[here.ambush] if here.ambush else None
    swarm = ambush if ambush and ambush.kind == "swarm" else None
    swarm = swarm or (racing.ambushes[run.swarm] if any(run.bats) else None)
    threats = [(who, racing.moves[move]) for who, move in RaceView(race, rules).threats(number)]
    blows = {f"{cast.name(who)}'s {move.name.lower()}": move.damage for who, move in threats}
    if ambush and ambush.kind == "volley":
        blows[f"the {ambush.name}"] = ambush.damage
    if swarm and standing.zone <= BACK + 1:
        blows[f"the {swarm.name}" + " in the last zone" * (standing.zone > BACK)] = swarm.damage
    for what, damage in blows.items():
        if damage and damage.most >= standing.hit_points:
            yield f"{name} has {standing.hit_points} health: {what} could pull it up."
    if swarm and standing.zone == BACK:
        yield f"The {swarm.name} will go for {name} until it leaves the last zone."
    if ambush and ambush.kind == "volley":
        yield f"The {ambush.name} are about to shoot, and anyone may be hit."
    if here.terrain.snag and run.order[0] == number:
        stamina = race.racers[number - 1].legs.constitution - standing.exhaustion
        yield f"{name} leads into the thorns: {percent(1 - chance_under(stamina))} to be caught."
    for who, move in threats:
        yield f"{cast.name(who)} has a {move.name.lower()} ready for {name}. Your odds count it."
    if swarm and (swarm is ambush or standing.zone == BACK + 1) and ahead:
        yield f"The {swarm.name} bite whoever starts a round in the last zone."
    coming = racing.ambushes[ahead[0].ambush] if ahead and ahead[0].ambush else None
    if coming and coming.kind == "swarm":
        yield f"There are {coming.name} in the next section: keep out of the last zone."


def at_stake(race: Race, rules: Rules, cast: Cast) -> str:
    fixture = race.fixture
    if cast.for_the_yard:
        return "Win, and the yard is yours. Anything less loses the run."
    if fixture.stakes:
        return "Win, and take one of their mounts. Lose, and you forfeit your dearest entrant."
    twist = rules.cups.twists.get(fixture.twist) if rules.cups else None
    return f"{twist.name}. {twist.about}" if twist else ""
