"""A screen's animation timer, kept to the settings and to a small share of the processor."""

from collections.abc import Callable
from time import monotonic

from horsegame.ui.widgets.redrawing import RedrawingScreen

SLOW_FRAME = 0.2
"""Seconds between frames at the low frame rate."""
IDLE_AFTER = 4.0
"""Seconds with no input and no new text, after which quick pictures stand still."""
MOST_CATCH_UP = 0.5


class Ticker:
    """Takes as many fixed steps in a frame as the clock calls for, so no rate changes the pace."""

    def __init__(self, page: RedrawingScreen, interval: float, step: Callable[[], None]) -> None:
        self._page, self._interval, self._step = page, interval, step
        self._stepped_to = self._last_frame = monotonic()

    def tick(self) -> None:
        page, interval, now = self._page, self._interval, monotonic()
        idle = interval < SLOW_FRAME and now - page.woken_at > IDLE_AFTER
        slowed = idle or page.host.settings.low_frame_rate
        if page.host.too_small or (slowed and now - self._last_frame < SLOW_FRAME - interval / 2):
            return
        self._stepped_to, self._last_frame = (
            max(self._stepped_to, now - max(MOST_CATCH_UP, interval)),
            now,
        )
        steps = max(1, round((now - self._stepped_to) / interval))
        self._stepped_to = min(now + interval, self._stepped_to + steps * interval)
        page.pictures_paused = idle or page.host.settings.reduced_motion
        try:
            for _ in range(steps):
                was_in_front = page.is_active
                self._step()
                if was_in_front and not page.is_active:
                    break
        finally:
            page.pictures_paused = False
