"""`lab race`: the same runners over a course, thousands of times."""

from collections.abc import Sequence

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.course import Course
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.fixtures import generated_fixture, own_fixture
from horsegame.lab.findings import FigureRow, Findings, Tally, histogram, rate
from horsegame.lab.heats import CardHeats, DiceHeats
from horsegame.lab.runners import Entry, race_with_cards
from horsegame.lab.running import Experiment

MOST_RUNNERS = 12
SMALL_BATCH = 50


class RaceExperiment(Experiment):
    """Runs the same racers over a course.

    With no course, each batch has a generated one, and its rivals are reported as one.
    """

    def __init__(self, rules: Rules, course: Course | None, entries: Sequence[Entry]) -> None:
        if not 1 <= len(entries) <= MOST_RUNNERS:
            raise Refusal("bad-runner", f"Give 1 to {MOST_RUNNERS} runners.")
        self.rules = rules
        self.course = course
        self.entries = tuple(entries)
        self.with_cards = race_with_cards(entries, rules)
        self.names = [entry.racer.name for entry in entries]
        rivals = self._fixture(Dice("")).rivals
        if course:
            self.names += [rival.name for rival in rivals]
        else:
            self.names += ["the pacer", "each other rival"]
            self.batch = SMALL_BATCH
            self.batches_a_task = 20
        if any(entry.racer.style == "searching" for entry in entries):
            # Each run takes as long as about a hundred others.
            self.batch = SMALL_BATCH
            self.batches_a_task = 1
            self.RUNS = 1000

    def _fixture(self, dice: Dice) -> Fixture:
        if self.course:
            return own_fixture("lab", self.course, self.rules, dice)
        return generated_fixture(self.rules, dice)

    def _heats(self, dice: Dice) -> CardHeats | DiceHeats:
        fixture = self._fixture(dice)
        if self.with_cards:
            return CardHeats(fixture, self.course is not None, self.entries, self.rules, dice)
        return DiceHeats(fixture, self.entries, self.rules, dice)

    def run(self, count: int, dice: Dice, tally: Tally) -> None:
        heats = self._heats(dice)
        field = heats.field
        rows = [min(n, len(self.names) - 1) for n in range(len(field.runners))]
        zones = [[0] * (len(rows) + 1) for _ in field.track.stretches]
        riders = field.riders
        first = field.runners[0]
        ends: list[tuple[str, int]] = []
        for _ in range(count):
            heats.restart()
            for sums in zones:
                heats.run_round()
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
