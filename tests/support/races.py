"""Racers and fields built by hand."""

from functools import partial

from attrs import evolve

from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Fixture, Order, Race, Racer
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.race.by_dice import BY_DICE
from horsegame.engine.race.field import Field
from horsegame.engine.race.riding import ride_round
from horsegame.engine.race.round import run_round
from horsegame.engine.views.racing import RaceView
from tests.support.dice import Scripted
from tests.support.rulesets import CLASSIC


def a_racer(movement=18, dexterity=10, constitution=10, hit_points=9, name="Racer", **more):
    return Racer(name, "brown", Legs(movement, dexterity, constitution, hit_points), **more)


def a_field(*racers, on="straight", ambush=(), zones=(), rules=CLASSIC, **course):
    """These racers, numbered from 1, and after them a Movement 18 pacer."""
    sections = (Section(on, ambush=ambush), Section("straight"), Section("straight"))
    fixture = Fixture("test", Course("Test", sections, **course), (a_racer(pacer=True),))
    field = Field(Race(fixture, racers or (a_racer(),)), rules)
    for runner, zone in zip(field.runners, zones, strict=False):
        runner.zone = zone
    field.order.sort(key=lambda runner: -runner.zone)
    return field


def ride(field, orders=None, strides=None, nerves=None, course=()):
    """One round. `strides` are movement dice and `nerves` all others, by racer's number."""
    field.beats, field.dice = [], Scripted(*course)
    for runner in field.runners:
        runner.stride = Scripted(*(strides or {}).get(runner.number, ()))
        runner.nerve = Scripted(*(nerves or {}).get(runner.number, ()))
    given = {n: Order(o) if isinstance(o, str) else o for n, o in (orders or {}).items()}
    run_round(field, given, BY_DICE)
    scripts = [field.dice, *(dice for r in field.runners for dice in (r.stride, r.nerve))]
    assert not any(script.rolls for script in scripts), "some rolls were not used"
    return field.runners


def a_race(*ours, rivals=(), on=("straight",), ambush=(), id="test", **course):
    """Ours, numbered from 1, then the rivals, and last a Movement 18 pacer."""
    sections = tuple(Section(kind, ambush=ambush if not n else ()) for n, kind in enumerate(on))
    pacer = a_racer(name="Metronome", pacer=True)
    return Race(Fixture(id, Course("Test", sections, **course), (*rivals, pacer)), ours)


def after_a_round(race, rules, orders=None, **dice):
    """The race with one more round, by scripted dice."""
    field = Field(race, rules)
    ride(field, orders, **dice)
    return evolve(race, rounds=(*race.rounds, field.as_round()))


def to_the_line(race, rules, seed):
    """By auto-ride. With an odd seed, the first of ours also plays tricks."""
    while not race.finished:
        view = RaceView(race, rules)
        orders = view.advice()
        for number in view.riding[: seed % 2]:
            if fair := [move for move in view.moves(number) if move.disqualifies < 1]:
                orders[number] = Order(orders[number].pace, fair[-1].move, fair[-1].target)
        run = ride_round(race, orders, rules, partial(KeyedDice, str(seed), 0))
        race = evolve(race, rounds=(*race.rounds, run))
    return race
