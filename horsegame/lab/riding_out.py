"""A campaign's race, run as the lab runs any: from one set of dice, keeping only how it ended."""

from horsegame.engine.commands import Command, Events, Table
from horsegame.engine.events import Event
from horsegame.engine.race.record import Round
from horsegame.engine.race.riding import run_to_the_line
from horsegame.engine.race.settling import race_in, settle
from horsegame.engine.records import changed, record
from horsegame.engine.state import State
from horsegame.engine.week import close_week


@record
class RaceRun(Event):
    """It has no tag, so it cannot be saved."""

    finish: Round
    """With the whole race's incidents. It stands in for every round."""

    def apply(self, state: State) -> State:
        race = race_in(state)
        return changed(state, race=changed(race, rounds=(self.finish,) * race.course.rounds))


@record
class RideOut(Command):
    """Take the `smart` rider's advice to the line. It spends no gear, so none is counted."""

    phase = "racing"

    def decide(self, table: Table) -> Events:
        race = race_in(table.state)
        dice = table.dice("race", race.fixture.id)
        yield RaceRun(run_to_the_line(race, table.rules, dice, noted=True).as_round())
        yield from settle(table, race_in(table.state))
        yield from close_week(table)
