"""Experiments run behind a screen."""

from collections.abc import Sequence
from contextlib import closing

from horsegame.lab.findings import Findings
from horsegame.lab.running import Experiment, cores, progress
from horsegame.ui.widgets.background import BackgroundWork


class Experiments(BackgroundWork):
    """Runs experiments one after another, on the same seeds, and gathers their `results`."""

    CALLED = "experiment"

    def __init__(self, experiments: Sequence[Experiment], runs: int, seed: str = "0") -> None:
        super().__init__()
        self.experiments = experiments
        self.runs = runs
        self.seed = seed
        self.results: list[Findings] = []

    def carry_out(self) -> None:
        for experiment in self.experiments:
            if not self.cancelled.is_set():
                self._run_one(experiment)

    def _run_one(self, experiment: Experiment) -> None:
        earlier = self.results
        steps = progress(experiment, self.runs, self.seed, cores(), apart=True, stop=self.cancelled)
        with closing(steps):
            for done, tally in steps:
                self.results = [*earlier, experiment.findings(tally, done)]
                if not self.message_queue_size:  # One that is still waiting will show this too.
                    self.post_message(self.Progressed())
