"""What an experiment found, with 95% intervals, as a table, JSON or CSV."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, count
from math import gcd, sqrt
from typing import Any, NamedTuple

from attrs import Factory, frozen

from horsegame.store.reports import as_text

Z = 1.96
Tally = Counter[Any]
"""Whole-number counts, so that batches add up to the same in any order."""
Histogram = Mapping[int, int]


class Figure(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> "Figure":
        return cls(value, value, value)

    def text(self, name: str) -> str:
        """Write the figure and its interval, in the form that its name calls for."""
        if name.startswith(("median", "max")):
            form = ",.0f"
        elif name.endswith("_rate"):
            form = ".1%"
        elif abs(self.value) < 100:
            form = ",.2f"
        else:
            form = ",.0f"
        if self.low == self.high:
            return f"{self.value:{form}}"
        return f"{self.value:{form}} ({self.low:{form}} to {self.high:{form}})"


def rate(times: float, runs: int) -> Figure:
    """Return a share with Wilson's interval, which stays sensible near 0 and 1."""
    if not runs:
        return Figure(0.0, 0.0, 1.0)
    share = times / runs
    pull = Z * Z / runs
    middle = share + pull / 2
    half = Z * sqrt(share * (1 - share) / runs + pull / runs / 4)
    low = (middle - half) / (1 + pull) if times else 0.0
    high = (middle + half) / (1 + pull) if times < runs else 1.0
    return Figure(share, low, high)


def histogram(tally: Tally, *key: object) -> dict[int, int]:
    """Return the values counted under `(*key, value)`, in order."""
    return dict(sorted((k[-1], n) for k, n in tally.items() if type(k) is tuple and k[:-1] == key))


def mean(counts: Histogram, per: int = 1) -> Figure:
    runs = sum(counts.values())
    average = sum(value * n for value, n in counts.items()) / runs
    variance = sum(n * (value - average) ** 2 for value, n in counts.items()) / max(1, runs - 1)
    half = Z * sqrt(variance / runs)
    low = average - half if min(counts) < 0 else max(0.0, average - half)
    return Figure(average / per, low / per, (average + half) / per)


def group_rate(counts: Histogram, of: int) -> Figure:
    """Return the rate among `of` at a time.

    They share their luck, so each run is one observation.
    """
    figure = mean(counts, of)
    runs = sum(counts.values())
    if len(counts) == 1:  # Runs that all agree have no spread, but prove no certainty.
        return rate(figure.value * runs, runs)._replace(value=figure.value)
    return figure._replace(high=min(1.0, figure.high))


def median(counts: Histogram) -> Figure:
    runs = sum(counts.values())
    ranks = list(zip(counts, accumulate(counts.values()), strict=True))

    def at(rank: float) -> int:
        return next((value for value, upto in ranks if upto >= rank), ranks[-1][0])

    half = Z * sqrt(runs) / 2
    middle = (at((runs + 1) // 2) + at(runs // 2 + 1)) / 2
    return Figure(middle, at(runs / 2 - half), at(runs / 2 + half + 1))


def binned(shapes: Sequence[Histogram], most: int) -> list[tuple[str, list[float]]]:
    """Sort histograms into the same bins, and return each bin's label and its shares."""
    values = {value for shape in shapes for value in shape}
    low, high = min(values), max(values)
    # Prizes come in twelves, say, and any other width would make a comb of them.
    step = gcd(*(value - low for value in values)) or 1
    widths = (step * round_ * 10**power for power in count() for round_ in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < most)
    shares = [[0.0] * len(shapes) for _ in range(low // width, high // width + 1)]
    for n, shape in enumerate(shapes):
        runs = sum(shape.values())
        for value, times in shape.items():
            shares[value // width - low // width][n] += times / runs
    if width == step:
        return [(f"{low + k * width:,}", each) for k, each in enumerate(shares)]
    first = low - low % width
    return [(f"{first + k * width:,}+", each) for k, each in enumerate(shares)]


@frozen
class FigureRow:
    name: str
    figures: dict[str, Figure]
    more: dict[str, object] = Factory(dict)


@frozen
class Findings:
    runs: int
    figures: dict[str, Figure]
    shape: tuple[str, Histogram]
    """A title, and its counts."""
    groups: dict[str, list[FigureRow]] = Factory(dict)

    def lines(self) -> Iterator[tuple[str, str, Figure]]:
        """Yield every figure, as whose it is, what it is, and its value."""
        rows = [row for group in self.groups.values() for row in group]
        for row in [*rows, FigureRow("", self.figures)]:
            for name, figure in row.figures.items():
                yield row.name, name, figure

    def as_json(self) -> dict[str, object]:
        groups = {
            key: [{"name": row.name, **_flat(row.figures), **row.more} for row in rows]
            for key, rows in self.groups.items()
        }
        shape = {"of": self.shape[0], "counts": dict(self.shape[1])}
        return {"runs": self.runs, **_flat(self.figures), **groups, "histogram": shape}


def _flat(figures: dict[str, Figure]) -> dict[str, object]:
    values: dict[str, object] = {name: figure.value for name, figure in figures.items()}
    return values | {f"{name}_ci": [figure.low, figure.high] for name, figure in figures.items()}


def side_by_side(results: list[Findings]) -> Iterator[tuple[str, str, list[Figure | None]]]:
    """Yield a table's rows: whose (if not the row above's), what, and each ruleset's figure."""
    columns: list[dict[tuple[str, str, int], Figure]] = [{} for _ in results]
    for column, result in zip(columns, results, strict=True):
        for whose, name, figure in result.lines():
            # Two runners may be written alike.
            nth = sum(key[:2] == (whose, name) for key in column)
            column[whose, name, nth] = figure
    last = None
    for key in dict.fromkeys(key for column in columns for key in column):
        whose, name, nth = key
        if (whose, nth) == last:
            label = ""
        elif last and not whose:
            label = "overall"
        else:
            label = whose
        yield label, name, [column.get(key) for column in columns]
        if whose or last:
            last = (whose, nth)


def as_report(results: list[Findings], rules: list[str]) -> dict[str, object]:
    """Return the first ruleset's findings as JSON, with any second one's under `compare`."""
    first, *others = (
        {"rules": name, **result.as_json()} for result, name in zip(results, rules, strict=True)
    )
    if others:
        first["compare"] = others[0]
    return first


def as_csv(results: list[Findings], rules: list[str]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["rules", "runs", "of", "figure", "value", "low", "high"])
    for result, ruleset in zip(results, rules, strict=True):
        for whose, name, figure in result.lines():
            writer.writerow([as_text(ruleset), result.runs, as_text(whose), name, *figure])
    return out.getvalue()
