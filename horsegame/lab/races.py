"""`lab race`: the same runners over a course, thousands of times."""

import re
from collections.abc import Sequence

from horsegame.content.courses import load_course
from horsegame.content.shapes import one_of, slug
from horsegame.engine.dice import Dice
from horsegame.engine.horse import Legs
from horsegame.engine.race.course import Course, Style
from horsegame.engine.race.field import Field
from horsegame.engine.race.fixtures import own_fixture, weekly_fixture
from horsegame.engine.race.record import Fixture, Race, Racer
from horsegame.engine.race.round import run_round
from horsegame.engine.race.tactics import TACTICS, orders_for
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.lab.findings import Findings, Row, Tally, histogram, rate
from horsegame.lab.running import Experiment

MOST_RUNNERS = 12


def course_called(name: str, rules: Rules) -> Course | None:
    """One of the ruleset's courses, or a file; None stands for generated courses."""
    if slug(name) == "generated":
        return None
    return rules.courses.get(slug(name)) or load_course(name, rules)


def parse_runner(text: str, rules: Rules) -> Racer:
    """MOVE/DEX/CON:TACTIC"""
    found = re.fullmatch(r"(\d\d?)/(\d\d?)/(\d\d?)(?::(.+))?", "".join(text.split()))
    if not found:
        raise Refusal("bad-runner", f"A runner is written like 18/10/10:late, not {text!r}.")
    tactic = slug(found[4] or "smart")
    one_of(tactic, TACTICS, ("tactic",))
    style: Style = next(name for name in TACTICS if name == tactic)
    legs = Legs(int(found[1]), int(found[2]), int(found[3]))
    return Racer(f"{legs}:{style}", "brown", legs, rules.market.usual, style=style)


def generated_fixture(rules: Rules, dice: Dice) -> Fixture:
    if not rules.meetings or not rules.meetings.grades:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no generated courses.")
    return weekly_fixture(next(iter(rules.meetings.grades)), rules.meetings, rules, dice)


class RaceExperiment(Experiment):
    """With no course, each batch has a generated one, and its rivals are reported as one."""

    def __init__(self, rules: Rules, course: Course | None, runners: Sequence[Racer]) -> None:
        if not 1 <= len(runners) <= MOST_RUNNERS:
            raise Refusal("bad-runner", f"Give 1 to {MOST_RUNNERS} runners.")
        self.rules, self.course, self.runners = rules, course, tuple(runners)
        racers = self._race(Dice("")).racers
        self.names = [racer.name for racer in racers]
        if not course:
            self.batch, self.batches_a_task = 50, 20
            self.names[len(runners) :] = "the pacer", "each other rival"

    def _race(self, dice: Dice) -> Race:
        course, rules = self.course, self.rules
        return Race(
            own_fixture("lab", course, rules, dice) if course else generated_fixture(rules, dice),
            self.runners,
        )

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        field = Field(race := self._race(dice), self.rules)
        field.share(dice)
        rows = [min(n, len(self.names) - 1) for n in range(len(field.runners))]
        zones = [[0] * (len(rows) + 1) for _ in field.track.stretches]
        racers, riders, first = race.racers, field.riders, field.runners[0]
        ends: list[tuple[str, int]] = []
        for _ in range(count):
            field.restart(racers)
            for sums in zones:
                run_round(field, orders_for(field))
                for runner in riders:
                    sums[runner.number] += runner.zone
            ends += ("won", rows[field.order[0].number - 1]), ("last zone", first.zone)
            for runner in riders:
                if runner.out:
                    ends.append((runner.out, rows[runner.number - 1]))
        tally.update(ends)
        for number, row in enumerate(rows, 1):
            for round_, sums in enumerate(zones):
                tally["zones", row, round_] += sums[number]
                tally["ran", row, round_] += count

    def findings(self, tally: Tally, runs: int) -> Findings:
        rows = []
        for n, name in enumerate(self.names):
            if ran := histogram(tally, "ran", n):
                figures = {
                    "win_rate": rate(tally["won", n], ran[0]),
                    "pulled_up_rate": rate(tally["pulled-up", n], ran[0]),
                }
                zones = [tally["zones", n, round_] / count for round_, count in ran.items()]
                rows.append(Row(name, figures, {"mean_zones": zones}))
        return Findings(
            runs, {}, ("first runner's last zone", histogram(tally, "last zone")), {"runners": rows}
        )
