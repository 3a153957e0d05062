"""Attacks by the course itself: brigands in the briars, bats in the fort."""

from horsegame.engine.model.race import BACK, Beat, BeatKind
from horsegame.engine.model.rules.race import Ambush
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.rough import wound

MOST_BATS = 12


def spring_ambush(field: Field, name: str) -> None:
    """Loose a volley at some of the runners, or let out a swarm. An omen is only noted."""
    dice = field.dice
    ambush = field.racing.ambushes[name]
    count = dice.roll(ambush.count)
    if field.beats is not None:
        field.note("ambush", what=name, amount=count)
    if ambush.kind == "volley":
        still_racing = [runner for runner in field.runners if not runner.out]
        for runner in dice.draw(still_racing, count):
            _attack(field, "arrow", 0, ambush, runner)
    elif ambush.kind == "swarm":
        field.swarm = name
        for _ in range(min(count, MOST_BATS - len(field.bats))):
            field.bats.append(dice.total(ambush.hit_dice, field.racing.hit_die))


def bite_stragglers(field: Field) -> None:
    """Have each living bat go for a random rider in the last zone."""
    bat = field.racing.ambushes[field.swarm]
    stragglers = [runner for runner in field.riders if runner.zone == BACK and not runner.out]
    for number, hit_points in enumerate(field.bats, 1):
        if hit_points and stragglers:
            victim = field.dice.pick(stragglers)
            _attack(field, "bite", -number, bat, victim)
            if victim.out:
                stragglers.remove(victim)


def _attack(field: Field, kind: BeatKind, who: int, ambush: Ambush, runner: Runner) -> None:
    roll = field.dice.d(20)
    need = runner.armour - ambush.bonus
    hit = roll >= need
    damage = field.dice.roll(ambush.damage) if hit else 0
    if field.beats is not None:
        field.beats.append(Beat(kind, who, hit, roll, need, runner.number, amount=damage))
    if damage:
        wound(field, runner, damage)
