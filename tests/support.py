"""Scripted dice, and stables and races to roll them on."""

from collections import Counter
from pathlib import Path

from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.commands import Table
from horsegame.engine.dice import Dice, Luck
from horsegame.engine.horse import Horse, Legs
from horsegame.engine.race.course import Course, Section
from horsegame.engine.race.field import Field
from horsegame.engine.race.record import Fixture, Order, Race, Racer
from horsegame.engine.race.round import run_round
from horsegame.engine.records import changed
from horsegame.engine.state import State
from horsegame.engine.views.view import View
from horsegame.lab.bots import next_command

CLASSIC, STANDARD = load_rules("classic"), load_rules("standard")
QUIET = changed(STANDARD, raids=None, fate=None)
"""For a test that runs over several weeks, none of which may open with a question."""
HOUSE_RULES = Path(__file__).with_name("house_rules")
CALM, EVENTFUL = HOUSE_RULES / "calm.toml", HOUSE_RULES / "eventful.toml"
LONGEST_WEEK = 500
"""More commands than this in one week is a bot going round in circles."""


class Scripted(Dice):
    """Gives the listed rolls, and then middling ones. Notes the size of each die asked for."""

    def __init__(self, *rolls):
        super().__init__("ties")
        self.rolls, self.asked = list(rolls), []

    def d(self, sides):
        self.asked.append(sides)
        roll = self.rolls.pop(0) if self.rolls else (sides + 1) // 2
        assert 1 <= roll <= sides, f"a d{sides} cannot roll {roll}"
        return roll


def a_horse(id="dobbin", **changes):
    plain = {"name": id.title(), "species": "horse", "colour": "brown", "evolves": 99}
    plain |= {"razzledazzle": 10, "gumption": 10, "moxie": 10, "spirit": 10, "max_spirit": 10}
    return Horse(id, **{**plain, "legs": Legs(18, 10, 10, 9), **changes})


class given:
    """A stable in week 1, unless told otherwise."""

    def __init__(self, *horses, rules=CLASSIC, **state):
        usual = {"seed": "test", "turn": 1, "balance": 1000, "stalls": max(1, len(horses))}
        self.state = State(horses={horse.id: horse for horse in horses}, **{**usual, **state})
        self.rules, self.events = rules, []

    def when(self, command, **rolls):
        """Rolls are scripted by their purpose. The rest are the seed's own."""
        scripts = {purpose.replace("_", "-"): Scripted(*each) for purpose, each in rolls.items()}

        def luck(seed, turn, purpose, *more):
            return scripts.get(purpose) or Luck(seed, turn, purpose, *more)

        table = Table(self.state, self.rules, luck)
        self.events, self.state = game.decide(table, command), table.state
        assert not any(script.rolls for script in scripts.values()), "some rolls were not used"
        return self

    def __getitem__(self, horse):
        return self.state.horses[horse]

    def paid(self, account):
        return sum(e.amount for e in self.events if getattr(e, "account", None) == account)

    @property
    def view(self):
        return View(self.state, self.rules)


def a_racer(movement=18, dexterity=10, constitution=10, hit_points=9, **more):
    return Racer("Racer", "brown", Legs(movement, dexterity, constitution, hit_points), **more)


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
    run_round(field, given)
    scripts = [field.dice, *(dice for r in field.runners for dice in (r.stride, r.nerve))]
    assert not any(script.rolls for script in scripts), "some rolls were not used"
    return field.runners


def played(seed, bot, rules=STANDARD, turns=24):
    """Each command's events and the state after them, with no save."""
    events, state = game.start(str(seed), True, rules)
    yield events, state
    commands = Counter()
    while not state.ending and state.turn <= turns:
        table, command = Table(state, rules), next_command(bot, View(state, rules), str(seed))
        commands[state.turn] += 1
        assert commands[state.turn] < LONGEST_WEEK, f"seed {seed}: the bot is stuck on {command}"
        events = game.decide(table, command)
        yield events, (state := table.state)
