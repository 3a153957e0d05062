"""Somebody at the terminal, who reads the screen and presses keys or clicks on words."""

import asyncio
from contextlib import asynccontextmanager, suppress

from attrs import evolve
from rich.cells import cell_len
from textual import events

from horsegame.saves_folder import SavesFolder
from horsegame.ui.app import HorseGame
from horsegame.ui.input_guard import Timing
from horsegame.ui.screens.start.hall_of_fame import HallScreen
from horsegame.ui.screens.start.load import LoadScreen
from horsegame.ui.screens.start.reading import GROUP
from tests.support.waiting import until

NEVER_HELD = Timing(0, 0, 0, 0)
"""For a player who waits for the screen, so that every press is a new one however soon it comes."""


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
    await until(lambda: app.is_settled or app.failure or not app.is_running, 0.002)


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
            await self.pilot.press(key)
            await settled(self.app)
        await self._settle()

    async def _settle(self):
        """Wait for the screen, and for any saves that it is reading."""
        await settled(self.app)
        await self.pilot.pause()
        await self._redrawn()
        while any(each.group == GROUP and not each.is_finished for each in self.app.workers):
            await self.pilot.pause(0.01)
        if isinstance(self.app.screen, HallScreen | LoadScreen):
            await self.pilot.pause()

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
        await pilot.pause()
        await settled(app)
        yield Player(pilot)
