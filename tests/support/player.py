"""Somebody at the terminal, who reads the screen and presses keys or clicks on words."""

import asyncio
from contextlib import asynccontextmanager, suppress

from attrs import evolve
from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key, key_to_character

from horsegame.saves_folder import SavesFolder
from horsegame.ui.app import HorseGame
from horsegame.ui.input_guard import Timing
from horsegame.ui.screens.start.ending import SIMULATING
from horsegame.ui.screens.start.reading import GROUP
from tests.support.waiting import until

NEVER_HELD = Timing(0, 0, 0, 0)
"""For a player who waits for the screen, so that every press is a new one however soon it comes."""


async def _nothing_to_do():
    """Wait until no task can go on, or for a second if an animation never lets them all rest."""
    loop = asyncio.get_running_loop()
    give_up_at = loop.time() + 1
    await asyncio.sleep(0)
    while loop._ready and loop.time() < give_up_at:
        await asyncio.sleep(0)


def _wants_a_frame(screen):
    return screen.is_current and screen.is_mounted and screen._update_timer._active.is_set()


async def drawn(app):
    """Let the app do all that it can, and draw each frame at once instead of when it is due."""
    frames = 2 if app.motion else 10  # A moving screen would always want one more.
    for _ in range(frames):
        await _nothing_to_do()
        waiting = [screen for screen in app.screen_stack if _wants_a_frame(screen)]
        if not waiting or app.failure or not app.is_running:
            return
        for screen in waiting:
            with screen._context():
                screen._on_timer_update()
    await _nothing_to_do()


async def drained(node):
    """Wait until a widget has dealt with the messages that it has now, or has been removed."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), 1)


async def settled(app):
    """Wait until everything sent so far has had its effect."""
    await drained(app)
    await drained(app.navigator)
    async with asyncio.timeout(60):
        await drawn(app)
        while app.is_running and not (app.is_settled or app.failure):
            await asyncio.sleep(0.002)
            await drawn(app)


def key_press(key):
    """Return what the terminal sends for a character, or for a key's name."""
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, key_to_character(key))


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def view(self):
        return self.app.campaign.view

    @property
    def rows(self):
        """The screen's text; while a dialog is open, only what is inside it."""
        strips = self.app.screen._compositor.render_strips()
        for dialog in self.app.screen.query("#dialog"):
            left, top, right, bottom = dialog.region.corners
            return [""] * top + [
                " " * left + row.crop(left, right).text for row in strips[top:bottom]
            ]
        return [strip.text for strip in strips]

    @property
    def segments(self):
        return [each for row in self.app.screen._compositor.render_strips() for each in row]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def gold(self):
        """The gold button, or None. In a question, the answer under the cursor is gold."""
        screen = self.app.screen
        lit = [each for each in screen.query("Button") if each.display and each.has_focus]
        lit += [each for each in screen.query("Button.-primary") if each.display]
        return lit[0] if lit else None

    def sees(self, *words):
        text = self.text
        assert all(word in text for word in words), f"{words} not all in:\n{text}"

    async def press(self, *keys):
        await settled(self.app)
        for key in keys:
            self.app.post_message(key_press(key))
            await self._let_it_work()
        await self._settle()

    async def _let_it_work(self):
        """Wait for the screen and, while it has workers, for them to stop using the processor."""
        await settled(self.app)
        await self.app.animator.wait_until_complete()  # A scroll takes a tick, motion or no.
        await drawn(self.app)
        if any(not each.is_finished for each in self.app.workers):
            await self.pilot.pause()
            await settled(self.app)

    async def _settle(self):
        """Wait for the screen, and for any saves that it is reading or verdict that it owes."""
        await self._let_it_work()
        await self._redrawn()
        awaited = GROUP, SIMULATING
        while any(each.group in awaited and not each.is_finished for each in self.app.workers):
            await self.pilot.pause(0.01)
        await drawn(self.app)

    async def _redrawn(self):
        """What a cursor points at is drawn one frame after the cursor itself."""
        await drained(self.app.screen)
        await until(lambda: not self.app.is_running or not self.app.screen._callbacks, 0.005)

    async def click(self, *words):
        """Click on the lowest place where each word stands."""
        for word in words:
            # A button is laid out a frame after the news that brings it.
            with suppress(TimeoutError):
                await until(lambda word=word: word in self.text, seconds=2)
            await self.click_at(*self.place_of(word))

    def place_of(self, word):
        self.sees(word)
        y, row = next((y, row) for y, row in reversed(list(enumerate(self.rows))) if word in row)
        return cell_len(row[: row.index(word)]), y

    async def click_at(self, x, y):
        """As the terminal sends it, since the pilot's own click goes round the app."""
        await settled(self.app)
        self.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False))
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self._settle()


@asynccontextmanager
async def playing(
    start=None, size=(80, 24), animated=False, notifications=False, hints=False, terminal=None
):
    app = HorseGame(SavesFolder(), start)
    app.settings, app.capabilities = (
        evolve(app.settings, hints=hints and app.settings.hints),
        terminal,
    )
    app.input_guard.timing = NEVER_HELD
    app.animation_level = "full" if animated else "none"
    async with app.run_test(
        size=size, notifications=notifications, tooltips=notifications
    ) as pilot:
        player = Player(pilot)
        await player.press()
        yield player
