"""A screen's animation timer, kept to the settings and to a small share of the processor."""

from collections.abc import Callable
from inspect import isawaitable
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from horsegame.ui.widgets.page import Page

SLOW_FRAME = 0.2
"""Seconds between frames at the low frame rate."""
REST_AFTER = 4.0
"""Seconds with no input and no new words, after which quick pictures stand still."""
MOST_OWED = 0.5


class Ticker:
    """Takes as many fixed steps in a frame as the clock calls for, so no rate changes the pace."""

    def __init__(self, page: "Page", interval: float, step: Callable[[], object]) -> None:
        self._page, self._interval, self._step = page, interval, step
        self._paid_to = self._last_frame = monotonic()

    async def tick(self) -> None:
        page, interval, now = self._page, self._interval, monotonic()
        resting = interval < SLOW_FRAME and now - page.stirred_at > REST_AFTER
        slowed = resting or page.game.settings.low_frame_rate
        if page.game.cramped or (slowed and now - self._last_frame < SLOW_FRAME - interval / 2):
            return
        self._paid_to, self._last_frame = max(self._paid_to, now - max(MOST_OWED, interval)), now
        steps = max(1, round((now - self._paid_to) / interval))
        self._paid_to = min(now + interval, self._paid_to + steps * interval)
        page.holding_still = resting or page.game.settings.reduced_motion
        try:
            for _ in range(steps):
                was_in_front = page.is_active
                if isawaitable(result := self._step()):
                    await result
                if was_in_front and not page.is_active:
                    break
        finally:
            page.holding_still = False
