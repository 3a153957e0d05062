"""`lab race`: the same runners over a course, thousands of times."""

import re
from collections.abc import Sequence

from horsegame.content.errors import one_of
from horsegame.content.spelling import slug
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Race, Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.by_dice import BY_DICE
from horsegame.engine.race.field import Field
from horsegame.engine.race.fixtures import generated_fixture, own_fixture
from horsegame.engine.race.round import run_round
from horsegame.engine.race.tactics import TACTICS, orders_for
from horsegame.lab.findings import FigureRow, Findings, Tally, histogram, rate
from horsegame.lab.running import Experiment

MOST_RUNNERS = 12


def parse_runner(text: str, rules: Rules) -> Racer:
    """Read a runner that is written as its three stats and a tactic: `18/10/10:late`."""
    found = re.fullmatch(r"(\d\d?)/(\d\d?)/(\d\d?)(?::(.+))?", "".join(text.split()))
    if not found:
        raise Refusal("bad-runner", f"A runner is written like 18/10/10:late, not {text!r}.")
    tactic = slug(found[4] or "smart")
    one_of(tactic, TACTICS, ("tactic",))
    style = next(name for name in TACTICS if name == tactic)
    legs = Legs(int(found[1]), int(found[2]), int(found[3]))
    return Racer(f"{legs}:{style}", "brown", legs, rules.market.usual, style=style)


class RaceExperiment(Experiment):
    """Runs the same racers over a course.

    With no course, each batch has a generated one, and its rivals are reported as one.
    """

    def __init__(self, rules: Rules, course: Course | None, runners: Sequence[Racer]) -> None:
        if not 1 <= len(runners) <= MOST_RUNNERS:
            raise Refusal("bad-runner", f"Give 1 to {MOST_RUNNERS} runners.")
        self.rules = rules
        self.course = course
        self.runners = tuple(runners)
        racers = self._race(Dice("")).racers
        self.names = [racer.name for racer in racers]
        if not course:
            self.batch = 50
            self.batches_a_task = 20
            self.names[len(runners) :] = "the pacer", "each other rival"

    def _race(self, dice: Dice) -> Race:
        if self.course:
            fixture = own_fixture("lab", self.course, self.rules, dice)
        else:
            fixture = generated_fixture(self.rules, dice)
        return Race(fixture, self.runners)

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        race = self._race(dice)
        field = Field(race, self.rules)
        field.share(dice)
        rows = [min(n, len(self.names) - 1) for n in range(len(field.runners))]
        zones = [[0] * (len(rows) + 1) for _ in field.track.stretches]
        racers = race.racers
        riders = field.riders
        first = field.runners[0]
        ends: list[tuple[str, int]] = []
        for _ in range(count):
            field.restart(racers)
            for sums in zones:
                run_round(field, orders_for(field), BY_DICE)
                for runner in riders:
                    sums[runner.number] += runner.zone
            ends.append(("won", rows[field.order[0].number - 1]))
            ends.append(("last zone", first.zone))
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
                rows.append(FigureRow(name, figures, {"mean_zones": zones}))
        return Findings(
            runs, {}, ("first runner's last zone", histogram(tally, "last zone")), {"runners": rows}
        )
