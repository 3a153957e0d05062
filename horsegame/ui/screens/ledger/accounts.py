"""The ledger's entries, gathered into weeks and seasons."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from horsegame.engine.model.rules.world import Year
from horsegame.engine.views.report import Line

ACCOUNTS = {
    "purse": "Opening purse",
    "care": "Care and training",
    "estate": "Standing income",
    "gear": "Tack shop",
}


class Period(NamedTuple):
    """A week or a season, with its entries."""

    name: str
    entries: list[Line]
    """Its entries, latest first."""

    @property
    def taken(self) -> int:
        return sum(
            line.amount for line in self.entries if line.amount > 0 and line.account != "purse"
        )

    @property
    def paid(self) -> int:
        return sum(line.amount for line in self.entries if line.amount < 0)

    @property
    def balance(self) -> int:
        return self.entries[0].balance


def account_name(account: str) -> str:
    return ACCOUNTS.get(account, account.title())


def weeks_in(entries: Iterable[Line]) -> Iterator[Period]:
    for turn, lines in groupby(entries, lambda line: max(1, line.turn)):
        yield Period(f"Week {turn}", list(lines))


def seasons_in(entries: Iterable[Line], year: Year) -> Iterator[Period]:
    """Gather entries into seasons, reading only as far as the seasons that are asked for."""
    for n, lines in groupby(entries, lambda line: (max(1, line.turn) - 1) // year.weeks_a_season):
        turn = n * year.weeks_a_season + 1
        name = year.season_of(turn).title()
        if turn > year.weeks:
            name += f", year {(turn - 1) // year.weeks + 1}"
        yield Period(name, list(lines))
