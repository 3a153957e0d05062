"""`lab race`: the same runners over a course, thousands of times."""

import re
from collections.abc import Iterator, Sequence

from horsegame.content.courses import load_course
from horsegame.content.shapes import Misfit, one_of, slug
from horsegame.engine.dice import Dice
from horsegame.engine.horse import Legs
from horsegame.engine.race.course import Course, Style
from horsegame.engine.race.field import Field
from horsegame.engine.race.fixtures import own_fixture, weekly_fixture
from horsegame.engine.race.record import Fixture, Race, Racer
from horsegame.engine.race.round import run_round
from horsegame.engine.race.tactics import TACTICS, orders_for
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.generation import roll_hit_points

BATCH = 20
"""Runs that share one stream of dice, and one generated course."""


@record
class RunnerResult:
    name: str
    win_rate: float
    pulled_up_rate: float
    mean_zones: list[float]


def course_called(name: str, rules: Rules) -> Course | None:
    """A built-in course or a file; None stands for generated courses."""
    return None if slug(name) == "generated" else load_course(name, rules)


def parse_runner(text: str, rules: Rules) -> Racer:
    """MOVE/DEX/CON:TACTIC"""
    found = re.fullmatch(r"(\d\d?)/(\d\d?)/(\d\d?)(?::(.+))?", "".join(text.split()))
    if not found:
        raise Refusal("bad-runner", f"A runner is written like 18/10/10:late, not {text!r}.")
    tactic = slug(found[4] or "smart")
    try:
        one_of(tactic, TACTICS, ("tactic",))
    except Misfit as misfit:
        raise Refusal("bad-runner", str(misfit)) from None
    style: Style = next(name for name in TACTICS if name == tactic)
    legs = Legs(int(found[1]), int(found[2]), int(found[3]))
    return Racer(f"{legs}:{style}", "brown", legs, rules.market.usual, style=style)


def race_experiment(
    course: Course | None, runners: Sequence[Racer], rules: Rules, runs: int, seed: str
) -> list[RunnerResult]:
    """With no course, each batch has a generated one, and its rivals are reported as one."""
    names: dict[int, str] = {}
    tallies: dict[int, _Tally] = {}
    for race, dice in _races(course, runners, rules, runs, seed):
        field = Field(race, rules)
        field.share(dice)
        zones = []
        while field.rounds_left:
            run_round(field, orders_for(field))
            zones.append([runner.zone for runner in field.runners])
        for n, (runner, racer) in enumerate(zip(field.runners, race.racers, strict=True)):
            pooled = course is None and n > len(runners)
            row = len(runners) + 1 if pooled else n
            named = course is not None or n < len(runners)
            names[row] = racer.name if named else "each other rival" if pooled else "the pacer"
            tally = tallies.setdefault(row, _Tally())
            tally.add(field.order[:1] == [runner], runner.out == "pulled-up", [z[n] for z in zones])
    return [tally.result(names[row]) for row, tally in tallies.items()]


def _races(
    course: Course | None, runners: Sequence[Racer], rules: Rules, runs: int, seed: str
) -> Iterator[tuple[Race, Dice]]:
    for batch, first in enumerate(range(0, runs, BATCH)):
        dice = Dice(f"{seed}|race|{batch}")
        fixture = (
            own_fixture("lab", course, rules, dice) if course else generated_fixture(rules, dice)
        )
        for _ in range(min(BATCH, runs - first)):
            rivals = tuple(_freshly(rival, rules, dice) for rival in fixture.rivals)
            entrants = tuple(_freshly(runner, rules, dice) for runner in runners)
            yield Race(changed(fixture, rivals=rivals), entrants), dice


def generated_fixture(rules: Rules, dice: Dice) -> Fixture:
    if not rules.meetings or not rules.meetings.grades:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no generated courses.")
    return weekly_fixture(next(iter(rules.meetings.grades)), rules.meetings, rules, dice)


def _freshly(racer: Racer, rules: Rules, dice: Dice) -> Racer:
    hit_points = roll_hit_points(racer.species, rules, dice)
    return changed(racer, legs=changed(racer.legs, hit_points=hit_points))


class _Tally:
    def __init__(self) -> None:
        self.runs = self.wins = self.pulled_up = 0
        self.zones: list[list[int]] = []

    def add(self, won: bool, pulled_up: bool, zones: list[int]) -> None:
        self.runs += 1
        self.wins += won
        self.pulled_up += pulled_up
        self.zones += [[0, 0] for _ in zones[len(self.zones) :]]
        for sums, zone in zip(self.zones, zones, strict=False):
            sums[0] += zone
            sums[1] += 1

    def result(self, name: str) -> RunnerResult:
        means = [total / count for total, count in self.zones]
        return RunnerResult(name, self.wins / self.runs, self.pulled_up / self.runs, means)
