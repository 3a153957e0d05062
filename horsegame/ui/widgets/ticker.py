"""A screen's animation timer, kept to the settings and to a small share of the processor."""

from collections.abc import Callable
from time import monotonic

from horsegame.ui.widgets.base import BasePage

SLOW_FRAME = 0.2
"""Seconds between frames at the low frame rate."""
IDLE_AFTER = 4.0
"""Seconds with no input and no new text, after which quick pictures stand still."""
MOST_CATCH_UP = 0.5


class Ticker:
    """Takes as many fixed steps in a frame as the clock calls for, so no rate changes the pace."""

    def __init__(self, page: BasePage, interval: float, step: Callable[[], None]) -> None:
        self._page = page
        self._interval = interval
        self._step = step
        self._stepped_to = monotonic()
        self._last_frame = self._stepped_to

    def tick(self) -> None:
        page = self._page
        interval = self._interval
        now = monotonic()
        idle = interval < SLOW_FRAME and now - page.woken_at > IDLE_AFTER
        slowed = idle or page.host.settings.low_frame_rate
        if page.host.too_small or (slowed and now - self._last_frame < SLOW_FRAME - interval / 2):
            return
        self._stepped_to = max(self._stepped_to, now - max(MOST_CATCH_UP, interval))
        self._last_frame = now
        steps = max(1, round((now - self._stepped_to) / interval))
        self._stepped_to = min(now + interval, self._stepped_to + steps * interval)
        page.pictures_paused = idle or page.host.settings.reduced_motion
        try:
            for _ in range(steps):
                was_in_front = page.is_active
                self._step()
                page.update_if_due()
                if was_in_front and not page.is_active:
                    break
        finally:
            page.pictures_paused = False
        if page.is_active:  # Or the next click would be taken for an answer to the last question.
            page.host.note_question()
