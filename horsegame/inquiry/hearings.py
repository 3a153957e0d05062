"""How each trial stands, and how much it deserves the next runs."""

from math import sqrt

from attrs import frozen

from horsegame.inquiry.cases import InquiryCase
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.trials import Trial

WEEKS_A_TASK = 32
MOST_RUNS = 400
OPTIMISM = 1.5


@frozen
class Suspicion:
    """What such a thing usually costs, in shares of a swing. It steers runs, never a verdict."""

    usual: float
    spread: float
    weight: float = 1


WEIGHTY = Suspicion(0.025, 0.1)
SLIGHT = Suspicion(0.01, 0.06)
AGREED = Suspicion(-0.05, 0.1, 0.3)
LUCK = Suspicion(0.1, 0.25, 0.5)


class Hearing:
    def __init__(self, trial: Trial, batch: int, suspicion: Suspicion) -> None:
        self.trial = trial
        self._batch = batch
        self._suspicion = suspicion
        self.evidence = Evidence()
        self._asked = 0

    def next_runs(self) -> range:
        self._asked += self._batch
        return range(self._asked - self._batch, self._asked)

    def claim(self, trifle: float) -> tuple[bool, float]:
        """Return whether the trial is still unheard, and the points that may hang on it.

        A trial that is settled has none.
        """
        found = self.evidence
        weight = self._suspicion.weight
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
        found = self.evidence
        suspicion = self._suspicion
        swing = max(1, found.swing)
        noise = (found.spread + 2 * (swing / 3) ** 2) / (found.runs + 1)
        held = noise / (suspicion.spread * swing) ** 2  # The suspicion, as a number of runs.
        likely = (found.total + held * suspicion.usual * swing) / (found.runs + held)
        return likely + OPTIMISM * sqrt(noise / (self._asked + held))


def hearings_of(case: InquiryCase, last_turn: int) -> list[Hearing]:
    """Return a hearing for each of a case's alternatives, and then one for its luck."""
    batch = max(2, min(12, WEEKS_A_TASK // (1 + last_turn - case.turn)))
    if not case.disputed:
        suspicion = AGREED
    elif case.slight:
        suspicion = SLIGHT
    else:
        suspicion = WEIGHTY
    hearings = [Hearing(each.trial, batch, suspicion) for each in case.alternatives]
    return [*hearings, Hearing(case.luck, batch, LUCK)] if case.luck else hearings
