"""How each trial stands, and how much it deserves the next runs."""

from math import sqrt

from attrs import frozen

from horsegame.inquiry.cases import InquiryCase
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.trials import Trial

WEEKS_A_TASK, MOST_RUNS, OPTIMISM = 32, 400, 1.5


@frozen
class Suspicion:
    """What such a thing usually costs, in shares of a swing. It steers runs, never a verdict."""

    usual: float
    spread: float
    weight: float = 1


WEIGHTY, SLIGHT = Suspicion(0.025, 0.1), Suspicion(0.01, 0.06)
AGREED, LUCK = Suspicion(-0.05, 0.1, 0.3), Suspicion(0.1, 0.25, 0.5)


class Hearing:
    def __init__(self, trial: Trial, batch: int, suspicion: Suspicion) -> None:
        self.trial, self._batch, self._suspicion = trial, batch, suspicion
        self.evidence, self._asked = Evidence(), 0

    def next_runs(self) -> range:
        self._asked += self._batch
        return range(self._asked - self._batch, self._asked)

    def claim(self, trifle: float) -> tuple[bool, float]:
        """Return whether the trial is still unheard, and the points that may hang on it.

        A trial that is settled has none.
        """
        found, weight = self.evidence, self._suspicion.weight
        if not found.runs:
            return not self._asked, weight / (1 + self._asked)
        margin = found.margin(self._asked - found.runs)
        if self._asked >= MOST_RUNS or margin < max(trifle / 2, found.mean / 4):
            return False, 0
        at_stake = weight * (margin / 2 if found.mean > margin else self._might_cost())
        if at_stake <= trifle / 2:
            return False, 0
        return False, at_stake

    def _might_cost(self) -> float:
        """The high side of what the runs and the suspicion together suggest."""
        found, suspicion = self.evidence, self._suspicion
        swing = max(1, found.swing)
        noise = (found.spread + 2 * (swing / 3) ** 2) / (found.runs + 1)
        held = noise / (suspicion.spread * swing) ** 2  # The suspicion, as a number of runs.
        likely = (found.total + held * suspicion.usual * swing) / (found.runs + held)
        return likely + OPTIMISM * sqrt(noise / (self._asked + held))


def hearings_of(case: InquiryCase, last_turn: int) -> list[Hearing]:
    """Return a hearing for each of a case's alternatives, and then one for its luck."""
    batch = max(2, min(12, WEEKS_A_TASK // (1 + last_turn - case.turn)))
    suspicion = AGREED if not case.disputed else SLIGHT if case.slight else WEIGHTY
    hearings = [Hearing(each.trial, batch, suspicion) for each in case.alternatives]
    return [*hearings, Hearing(case.luck, batch, LUCK)] if case.luck else hearings
