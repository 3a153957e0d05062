"""Experiments run behind a screen, in a worker that reports by message."""

from collections.abc import Sequence
from contextlib import closing
from threading import Event

from textual.message import Message
from textual.widget import Widget

from horsegame.engine.model.refusal import Refusal
from horsegame.lab.findings import Findings
from horsegame.lab.running import Experiment, cores, progress


class Experiments(Widget):
    """Unseen. It runs each in turn, on the same seeds, for as long as it is mounted."""

    DEFAULT_CSS = "Experiments { display: none; }"

    class Progressed(Message):
        """There is more in `results`, or it is no longer `under_way`."""

    def __init__(self, experiments: Sequence[Experiment], runs: int, seed: str = "0") -> None:
        super().__init__()
        self.experiments, self.runs, self.seed = experiments, runs, seed
        self.results: list[Findings] = []
        self.problem, self.under_way = "", True
        # Cancelling a worker does not interrupt its thread, and this also ends the processes.
        self._stop = Event()

    def on_mount(self) -> None:
        self.run_worker(self._run, thread=True)

    def on_unmount(self) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._stop.set()

    def _run(self) -> None:
        try:
            for experiment in self.experiments:
                if not self._stop.is_set():
                    self._run_one(experiment)
        except Refusal as refusal:
            self.problem = refusal.reason
        except Exception as error:  # No campaign is at stake, so the game need not stop for it.
            self.problem = f"The experiment broke down: {error!r}."
        self.under_way = False
        self.post_message(self.Progressed())

    def _run_one(self, experiment: Experiment) -> None:
        earlier = self.results
        steps = progress(experiment, self.runs, self.seed, cores(), apart=True, stop=self._stop)
        with closing(steps):
            for done, tally in steps:
                self.results = [*earlier, experiment.findings(tally, done)]
                if not self.message_queue_size:
                    self.post_message(self.Progressed())
