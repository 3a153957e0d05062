"""Attacks by the course itself: brigands in the briars, bats in the fort."""

from horsegame.engine.model.race import BACK, Beat, BeatKind
from horsegame.engine.model.rules.race import Ambush
from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.rough import wound

MOST_BATS = 12


def spring_ambush(field: Field, name: str) -> None:
    dice, ambush = field.dice, field.racing.ambushes[name]
    count = dice.roll(ambush.count)
    field.note("ambush", what=name, amount=count)
    if ambush.kind == "volley":
        for runner in dice.draw([each for each in field.runners if not each.out], count):
            _attack(field, "arrow", 0, ambush, runner)
    elif ambush.kind == "swarm":
        field.swarm = name
        for _ in range(min(count, MOST_BATS - len(field.bats))):
            field.bats.append(dice.total(ambush.hit_dice, field.racing.hit_die))


def bite_stragglers(field: Field) -> None:
    bat = field.racing.ambushes[field.swarm]
    stragglers = [runner for runner in field.riders if runner.zone == BACK and not runner.out]
    for number, hit_points in enumerate(field.bats, 1):
        if hit_points and stragglers:
            _attack(field, "bite", -number, bat, victim := field.dice.pick(stragglers))
            if victim.out:
                stragglers.remove(victim)


def _attack(field: Field, kind: BeatKind, who: int, ambush: Ambush, runner: Runner) -> None:
    roll, need = field.dice.d(20), runner.armour - ambush.bonus
    damage = field.dice.roll(ambush.damage) if roll >= need else 0
    if field.beats is not None:
        field.beats.append(Beat(kind, who, roll >= need, roll, need, runner.number, amount=damage))
    if damage:
        wound(field, runner, damage)
