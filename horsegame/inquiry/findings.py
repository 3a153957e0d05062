"""What the stewards make of their evidence, and the few moments that they report."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Literal

from attrs import evolve, frozen

from horsegame.inquiry.cases import InquiryCase
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.trials import RidingTrial
from horsegame.lab.findings import Figure

MOST_FINDINGS = 8
MOST_IN_DOUBT = 4
Verdict = Literal["mistake", "good choice", "too close to call", "nothing better"]


@frozen
class Finding:
    turn: int
    row: int
    about: str
    chosen: str
    other: str | None
    """The best of what else was tried."""
    cost: Figure
    """In points of score. Below zero, the choice was the better one."""
    runs: int
    bad_luck: Figure | None = None
    """What the week's dice cost, if that is beyond doubt."""
    setback: str = ""

    @property
    def verdict(self) -> Verdict:
        if self.other is None:
            return "nothing better"
        if self.cost.low > 0:
            return "mistake"
        return "good choice" if self.cost.high < 0 else "too close to call"

    @property
    def proven(self) -> float:
        """The least that it is shown to have mattered, by choice or by luck."""
        return max(0, self.cost.low, -self.cost.high, self.bad_luck.low if self.bad_luck else 0)


def _in_points(evidence: Evidence) -> Figure:
    value, low, high = evidence.figure
    return Figure(round(value), floor(low), ceil(high))


def findings_of(
    cases: Sequence[InquiryCase], evidence: Sequence[Sequence[Evidence]]
) -> tuple[Finding, ...]:
    """Return the findings worth reporting, the costliest first.

    Each case's evidence is for its alternatives, and then for its luck.
    """
    heard = [(c, e) for c, e in zip(cases, evidence, strict=True) if all(each.runs for each in e)]
    # The week's luck takes in its race, so whatever the riding may have cost is not the dice's.
    riding = {
        case.turn: max(0, _in_points(found[0]).high)
        for case, found in heard
        if any(isinstance(each.trial, RidingTrial) for each in case.alternatives)
    }
    findings = [(case, _finding(case, found, riding.get(case.turn, 0))) for case, found in heard]
    kept = [finding for case, finding in findings if case.disputed or finding.proven]
    kept.sort(key=lambda each: (each.verdict != "mistake", -each.proven, -each.cost.low))
    most = min(MOST_FINDINGS, MOST_IN_DOUBT + sum(each.proven > 0 for each in kept))
    return tuple(sorted(kept[:most], key=lambda each: -each.cost.value))


def _finding(case: InquiryCase, evidence: Sequence[Evidence], riding: float) -> Finding:
    tried = [
        Finding(case.turn, case.row, case.about, a.chosen, a.instead, _in_points(e), e.runs)
        for a, e in zip(case.alternatives, evidence, strict=False)
    ]
    alone = Finding(case.turn, case.row, case.about, case.chosen, None, Figure(0, 0, 0), 0)
    finding = max(
        tried, key=lambda each: (each.cost.low > 0, each.cost.high >= 0, each.cost), default=alone
    )
    if case.luck and (luck := _in_points(evidence[-1])).low > riding:
        luck = luck._replace(low=luck.low - riding)
        return evolve(finding, bad_luck=luck, setback=case.setback)
    return finding
