"""A campaign's branches as futures, and one of them told as a story with its forks."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen
from rich.text import Text

from horsegame.engine.view import View
from horsegame.history import Branch, Branches, Fork, History, Week
from horsegame.ui.text_style import branch_ink

BOT = "▣"


@frozen
class Future:
    """A branch, with its past and the colour in which it is drawn."""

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
    def quoted(self) -> str:
        """Its name as a sentence needs it, since a name may read as a sentence itself."""
        return f"“{self.name}”"

    @property
    def label(self) -> Text:
        """Its name in its colour, marked if a bot played it or it is archived."""
        words = self.name
        if self.branch.archived:
            words = f"archived: {words}"
        if self.history.handed_over_from is not None:
            words = f"{BOT} {words}"
        return Text(words, f"bold {self.ink}")

    @property
    def standing(self) -> str:
        """How far it has come, or how it ended."""
        view = self.view
        if not view.over:
            return f"at week {max(1, view.turn)}"
        if view.won:
            return f"won in week {view.turn}"
        if view.championship.mortgaged:
            return f"lost in week {view.turn}"
        return f"ended in week {view.turn}"


def futures_in(branches: Branches) -> list[Future]:
    """Every future, oldest first. Archived ones have colours too, so hiding one changes none."""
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
    story: History
    turn: int

    @property
    def fork(self) -> Fork:
        """What each chose there. It takes replaying, so it is asked only of rows that are shown."""
        return self.story.fork_from(self.future.history)


def story_of(
    read: Future, futures: Sequence[Future], first: int, last: int
) -> Iterator[Chapter | Turning]:
    """One future's weeks from `first` to `last`, and the places where the others left it.

    The latest comes first, so a turning stands above the week that it leaves from.
    """
    turnings = [
        Turning(each, read.history, read.history.turn_of_fork(each.history))
        for each in futures
        if each is not read
    ]
    older = turnings[: futures.index(read)]
    for week in reversed(read.history.weeks(first, last)):
        yield from (each for each in turnings if each.turn == week.turn)
        shared = (each.future.ink for each in older if each.turn > week.turn)
        yield Chapter(week, next(shared, read.ink))
