"""Keys and clicks, let in one at a time and only when they can have been meant.

Each waits until the one before has had its whole effect, so typing ahead is safe. One that merely
repeats a key or click which has already changed the screen, or the campaign, is dropped.
"""

import asyncio
from collections import deque
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from textual import events
from textual.message_pump import MessagePump

if TYPE_CHECKING:
    from horsegame.ui.shell import Shell

QUEUED = (
    events.Key, events.Paste, events.MouseDown, events.MouseUp,
    events.MouseScrollUp, events.MouseScrollDown,
)  # fmt: skip
QUITTING = ("ctrl+c", "ctrl+q")
HEAD_START = 0.01
"""For a key to be drawn, before anything is spent on following it."""
LONGEST_WAIT = 1.0
"""For a widget that was removed before it could answer."""


class Gaps(NamedTuple):
    """Seconds within which a repeat is not meant, by what the first of its run did."""

    new_screen: float = 0.24
    saved: float = 0.12
    """Shorter, so that a round can be fought at every tap, though not by leaning on a key."""
    click: float = 0.4


SCRIPTED = Gaps(0.02, 0.02, 0.02)
"""A script has no fingers to slip: only what it sends in one burst is a repeat."""


class Run(NamedTuple):
    """The same input over and over, and how things stood at the first."""

    what: object = None
    latest: float = 0.0
    screen: object = None
    view: object = None


class Intake:
    def __init__(self, game: "Shell") -> None:
        self.gaps = Gaps()
        self._game, self._run = game, Run()
        self._waiting: deque[tuple[events.Event, object]] = deque()
        self._admitted: events.Event | None = None
        self._task: asyncio.Task[None] | None = None
        self._pressed = False

    def holds(self, event: events.Event) -> bool:
        """Whether the event has been taken in, to be sent again in its turn."""
        if not isinstance(event, QUEUED) or event.is_forwarded or event is self._admitted:
            return False
        if isinstance(event, events.Key) and event.key in QUITTING:
            return False
        busy = self._task and not self._task.done()
        if busy or not self._ready:
            self._waiting.append((event, self._game.screen))
            if not busy:
                self._task = asyncio.create_task(self._follow([]))
            return True
        if route := self._admit(event, self._game.screen):
            self._task = asyncio.create_task(self._follow(route))
        return not route

    async def emptied(self) -> None:
        """Wait until everything sent so far has had its effect."""
        await _answered(self._game)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._follow([]))
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    @property
    def _ready(self) -> bool:
        return bool((page := self._game.page) and page.shown_at)

    def _admit(self, event: events.Event, aimed_at: object) -> list[MessagePump]:
        """The way that an event will go, down to its widget and back; none if it is dropped."""
        game = self._game
        if game.cramped or not game.page or not self._meant(event, aimed_at):
            return []
        game.page.stir()
        target = game.focused or game.page
        if isinstance(event, events.MouseEvent):
            target = next((each for each, _ in game.page.get_widgets_at(event.x, event.y)), target)
        return [game, *target.ancestors_with_self]

    async def _follow(self, route: list[MessagePump]) -> None:
        game = self._game
        await asyncio.sleep(0 if game.is_headless else HEAD_START)
        while True:
            for node in route:
                await _answered(node)
            until = perf_counter() + LONGEST_WAIT
            while game.is_running and not self._ready and perf_counter() < until:
                await asyncio.sleep(0.002)
            if not (self._waiting and game.is_running):
                return
            event, aimed_at = self._waiting.popleft()
            if route := self._admit(event, aimed_at):
                self._admitted = event
                game.post_message(event)

    def _meant(self, event: events.Event, aimed_at: object) -> bool:
        screen, gaps, sent = self._game.screen, self.gaps, event.time
        if isinstance(event, events.Key):
            return (
                self._fresh(event.key, sent, gaps.new_screen, gaps.saved) or event.key == "escape"
            )
        if isinstance(event, events.MouseDown):
            fresh = self._fresh(event.screen_offset, sent, gaps.click, gaps.click)
            shown_at = self._game.page.shown_at if self._game.page else None
            self._pressed = fresh and aimed_at is screen and sent >= (shown_at or 0)
            return self._pressed
        if isinstance(event, events.MouseUp):
            return self._pressed and aimed_at is screen
        return aimed_at is screen

    def _fresh(self, what: object, sent: float, new_screen: float, saved: float) -> bool:
        game, run = self._game, self._run
        view, gap = game.campaign and game.campaign.view, sent - run.latest
        moved, spent = game.screen is not run.screen, view is not run.view
        if what == run.what and ((moved and gap < new_screen) or (spent and gap < saved)):
            self._run = run._replace(latest=sent)
            return False
        self._run = Run(what, sent, game.screen, view)
        return True


async def _answered(node: MessagePump) -> None:
    """Wait until a widget has dealt with all the messages that it has now."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        timer = asyncio.get_running_loop().call_later(LONGEST_WAIT, reached.set)
        await reached.wait()
        timer.cancel()
