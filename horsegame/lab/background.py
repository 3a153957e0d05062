"""Experiments run on a thread, for a screen that polls their results."""

from collections.abc import Sequence
from contextlib import closing
from threading import Event, Thread

from horsegame.engine.model.refusal import Refusal
from horsegame.lab.findings import Findings
from horsegame.lab.running import Experiment, cores, progress


class BackgroundRun(Thread):
    """Each experiment in turn, on the same seeds. The thread only waits: workers do the work."""

    def __init__(self, experiments: Sequence[Experiment], runs: int, seed: str = "0") -> None:
        super().__init__(name="lab")
        self.experiments, self.runs, self.seed = experiments, runs, seed
        self.results: list[Findings] = []
        """What has been found so far."""
        self.problem = ""
        self._cancelled = Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def run(self) -> None:
        try:
            for experiment in self.experiments:
                if not self._cancelled.is_set():
                    self._run_one(experiment)
        except Refusal as refusal:
            self.problem = refusal.reason
        except Exception as error:  # A thread's traceback would be lost behind the screen.
            self.problem = f"The experiment broke down: {error!r}."

    def _run_one(self, experiment: Experiment) -> None:
        earlier = self.results
        steps = progress(
            experiment, self.runs, self.seed, cores(), apart=True, stop=self._cancelled
        )
        with closing(steps):
            for done, tally in steps:
                self.results = [*earlier, experiment.findings(tally, done)]
