"""A campaign's branches as futures, and one of them told as a story with its forks."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen
from rich.text import Text

from horsegame.engine.views.view import View
from horsegame.history import Branch, Branches, Fork, History, Week
from horsegame.ui.text_style import branch_ink

BOT = "▣"


@frozen
class Future:
    branch: Branch
    history: History
    ink: str

    @cached_property
    def view(self) -> View:
        return self.history.view_at(self.history.head)

    @property
    def name(self) -> str:
        return self.branch.name

    @property
    def label(self) -> Text:
        marks = f"{BOT} " * (self.history.handed_over_from is not None)
        return Text(marks + "archived: " * self.branch.archived + self.name, f"bold {self.ink}")

    @property
    def standing(self) -> str:
        view = self.view
        how = "won" if view.won else "lost" if view.mortgaged else "ended"
        return f"{how} in week {view.turn}" if view.over else f"at week {max(1, view.turn)}"


def futures_in(branches: Branches) -> list[Future]:
    """Oldest first. Archived ones keep their colours too, so that hiding one changes no other."""
    return [
        Future(branch, branches.history_to(branch.head), branch_ink(n))
        for n, branch in enumerate(branches.all())
    ]


@frozen
class Chapter:
    """A week of the story, in the colour of the oldest future that played all of it."""

    week: Week
    ink: str


@frozen
class Turning:
    """Where another future left the story."""

    future: Future
    fork: Fork


def story_of(
    read: Future, futures: Sequence[Future], first: int, last: int
) -> Iterator[Chapter | Turning]:
    """Latest first, so a turning stands above the week that it leaves from."""
    turnings = [
        Turning(each, read.history.fork_from(each.history)) for each in futures if each is not read
    ]
    older = turnings[: futures.index(read)]
    for week in reversed(read.history.weeks(first, last)):
        yield from (each for each in turnings if each.fork.turn == week.turn)
        shared = (each.future.ink for each in older if each.fork.turn > week.turn)
        yield Chapter(week, next(shared, read.ink))
