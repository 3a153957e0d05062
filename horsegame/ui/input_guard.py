"""Queues keys and clicks so that they are handled one at a time, and drops accidental repeats.

Each waits until the one before has had its whole effect, so typing ahead is safe. One that merely
repeats a key or click which has already changed the screen, or the campaign, is dropped.
"""

import asyncio
from collections import deque
from time import perf_counter

from attrs import evolve, frozen
from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from horsegame.ui.host import Host
from horsegame.ui.widgets.page import pages_of

QUEUED = (
    events.Key, events.Paste, events.MouseDown, events.MouseUp,
    events.MouseScrollUp, events.MouseScrollDown,
)  # fmt: skip
QUITTING = ("ctrl+c", "ctrl+q")
LONGEST_WAIT = 1.0
"""For a widget that was removed before it could answer."""


@frozen
class RepeatGaps:
    """Seconds within which a repeat is dropped, by what the first press did."""

    new_screen: float = 0.24
    saved: float = 0.12
    """Shorter, so that a round can be fought at every tap, though not by leaning on a key."""
    click: float = 0.4


SCRIPTED = RepeatGaps(0.02, 0.02, 0.02)
"""For a headless app, where only what is sent in one burst is a repeat."""


@frozen
class Streak:
    """The same input over and over, and how things stood at the first."""

    what: object = None
    latest: float = 0.0
    screen: object = None
    view: object = None


class InputGuard:
    def __init__(self, app: App[None], host: Host) -> None:
        self.gaps = RepeatGaps()
        self._app, self._host, self._streak = app, host, Streak()
        self._waiting: deque[tuple[events.Event, object]] = deque()
        self._admitted: events.Event | None = None
        self._task: asyncio.Task[None] | None = None
        self._pressed = False

    def intercept(self, event: events.Event) -> bool:
        """Whether the event has been dropped, or queued to be posted again in its turn."""
        if not isinstance(event, QUEUED) or event.is_forwarded or event is self._admitted:
            return False
        if isinstance(event, events.Key) and event.key in QUITTING:
            return False
        busy = self._task and not self._task.done()
        if busy or not self._shown_at:
            self._waiting.append((event, self._app.screen))
            if not busy:
                self._task = asyncio.create_task(self._follow([]))
            return True
        if route := self._admit(event, self._app.screen):
            self._task = asyncio.create_task(self._follow(route))
        return not route

    async def settled(self) -> None:
        """Wait until everything sent so far has had its effect."""
        await _drain(self._app)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._follow([]))
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    @property
    def _shown_at(self) -> float | None:
        """When the front page became ready for input, if it has."""
        return next((page.shown_at for page in pages_of(self._app)), None)

    def _admit(self, event: events.Event, aimed_at: object) -> list[MessagePump]:
        """The way that an event will go, down to its widget and back; none if it is dropped."""
        app, page = self._app, next(pages_of(self._app), None)
        if self._host.too_small or not page or not self._intended(event, aimed_at):
            return []
        page.wake()
        target = app.focused or page
        if isinstance(event, events.MouseEvent):
            target = next((each for each, _ in page.get_widgets_at(event.x, event.y)), target)
        # The app comes again at the end, for any `Navigate` that the event's action posts.
        return [app, *target.ancestors_with_self, app]

    async def _follow(self, route: list[MessagePump]) -> None:
        app = self._app
        while True:
            for node in route:
                await _drain(node)
            until = perf_counter() + LONGEST_WAIT
            while app.is_running and not self._shown_at and perf_counter() < until:
                await asyncio.sleep(0.002)
            if not (self._waiting and app.is_running):
                return
            event, aimed_at = self._waiting.popleft()
            if route := self._admit(event, aimed_at):
                self._admitted = event
                app.post_message(event)

    def _intended(self, event: events.Event, aimed_at: object) -> bool:
        screen, gaps, sent = self._app.screen, self.gaps, event.time
        if isinstance(event, events.Key):
            new = self._is_new(event.key, sent, gaps.new_screen, gaps.saved)
            return new or event.key == "escape"
        if isinstance(event, events.MouseDown):
            fresh = self._is_new(event.screen_offset, sent, gaps.click, gaps.click)
            self._pressed = fresh and aimed_at is screen and sent >= (self._shown_at or 0)
            return self._pressed
        if isinstance(event, events.MouseUp):
            return self._pressed and aimed_at is screen
        return aimed_at is screen

    def _is_new(self, what: object, sent: float, new_screen: float, saved: float) -> bool:
        screen, campaign, streak = self._app.screen, self._host.campaign, self._streak
        view, gap = campaign and campaign.view, sent - streak.latest
        moved, spent = screen is not streak.screen, view is not streak.view
        if what == streak.what and ((moved and gap < new_screen) or (spent and gap < saved)):
            self._streak = evolve(streak, latest=sent)
            return False
        self._streak = Streak(what, sent, screen, view)
        return True


async def _drain(node: MessagePump) -> None:
    """Wait until a widget has dealt with all the messages that it has now."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        timer = asyncio.get_running_loop().call_later(LONGEST_WAIT, reached.set)
        await reached.wait()
        timer.cancel()
