"""Reading many saves behind a screen, which shows them as they come."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import TypeVar

from textual.worker import get_current_worker

from horsegame.ui.widgets.page import Page

T = TypeVar("T")
GROUP = "saves"
SCREENFUL = 20
"""The first batch has at most this many saves."""
INTERVAL = 0.3
"""Seconds between batches."""


def read_behind(
    page: Page, saves: Generator[T, None, None], take: Callable[[list[T], bool], None]
) -> None:
    """Read saves in a thread, and give `take` each batch and whether it is the last.

    Any reading that the page had already started is stopped.
    """

    def read() -> None:
        worker = get_current_worker()
        batch = []
        due = monotonic() + INTERVAL

        def hand_over(batch: list[T], last: bool) -> None:
            if not worker.is_cancelled:
                take(batch, last)

        for n, each in enumerate(saves, 1):
            if worker.is_cancelled:
                saves.close()
                return
            batch.append(each)
            if n == SCREENFUL or monotonic() > due:
                page.call_later(hand_over, batch, last=False)
                batch = []
                due = monotonic() + INTERVAL
        page.call_later(hand_over, batch, last=True)

    page.run_worker(read, group=GROUP, exclusive=True, thread=True)
