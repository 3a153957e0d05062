"""Attacks by the course itself: brigands in the briars, bats in the fort."""

from horsegame.engine.race.field import Field, Runner
from horsegame.engine.race.record import BACK, Beat, BeatKind
from horsegame.engine.race.rough import wound
from horsegame.engine.race.rules import Ambush

MOST_BATS = 12


def spring_ambush(field: Field) -> None:
    if name := field.stretch.ambush:
        ambush = field.racing.ambushes[name]
        count = field.dice.roll(ambush.count)
        field.note("ambush", what=name, amount=count)
        if ambush.kind == "volley":
            for runner in field.dice.draw(_still_racing(field), count):
                _attack(field, "arrow", 0, ambush, runner)
        elif ambush.kind == "swarm":
            field.swarm = name
            for _ in range(min(count, MOST_BATS - len(field.bats))):
                hit_dice = range(ambush.hit_dice)
                field.bats.append(sum(field.dice.d(field.racing.hit_die) for _ in hit_dice))
    for number, hit_points in enumerate(field.bats, 1):
        if hit_points and (stragglers := [r for r in field.riders if r.zone == BACK and not r.out]):
            bat = field.racing.ambushes[field.swarm]
            _attack(field, "bite", -number, bat, field.dice.pick(stragglers))


def _still_racing(field: Field) -> list[Runner]:
    return [runner for runner in field.runners if not runner.out]


def _attack(field: Field, kind: BeatKind, who: int, ambush: Ambush, runner: Runner) -> None:
    roll, need = field.dice.d(20), runner.armour - ambush.bonus
    damage = field.dice.roll(ambush.damage) if roll >= need else 0
    if field.beats is not None:
        field.beats.append(Beat(kind, who, roll >= need, roll, need, runner.number, amount=damage))
    wound(field, runner, damage)
