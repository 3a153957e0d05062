"""Reading many saves behind a screen, which shows them as they come."""

from collections.abc import Callable, Iterable
from time import monotonic
from typing import TypeVar

from textual.worker import get_current_worker

from horsegame.ui.widgets.page import Page

T = TypeVar("T")
GROUP = "saves"
SCREENFUL, INTERVAL = 20, 0.3
"""The first batch is this many saves, and the others come this many seconds apart."""


def read_behind(page: Page, saves: Iterable[T], take: Callable[[list[T], bool], None]) -> None:
    """`take` gets each batch, and whether it is the last. A page's earlier reading is stopped."""

    def read() -> None:
        worker, batch, due = get_current_worker(), [], monotonic() + INTERVAL

        def hand_over(batch: list[T], last: bool) -> None:
            page.call_later(lambda: None if worker.is_cancelled else take(batch, last))

        for n, each in enumerate(saves, 1):
            if worker.is_cancelled:
                return
            batch.append(each)
            if n == SCREENFUL or monotonic() > due:
                hand_over(batch, False)
                batch, due = [], monotonic() + INTERVAL
        hand_over(batch, True)

    page.run_worker(read, group=GROUP, exclusive=True, thread=True)
