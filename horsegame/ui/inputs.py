"""An app that sees each key and click through before it takes the next, so typing ahead is safe."""

import asyncio
from time import perf_counter

from textual import events
from textual.message_pump import MessagePump

from horsegame.ui.input_guard import InputGuard
from horsegame.ui.toasts import ToastingApp
from horsegame.ui.widgets.page import Page, pages_of

LONGEST_WAIT = 1.0
"""For a widget that was removed before it could answer."""
LEFT_BUTTON = 1
NOT_LATIN = "The letter keys need a Latin keyboard layout. The mouse and the arrows work in any."


class OrderlyApp(ToastingApp):
    def __init__(self) -> None:
        super().__init__()
        self.input_guard, self._pressed = InputGuard(), False

    def at_stake(self) -> object:
        """Something that is a new object whenever an input has been acted on and saved."""

    def follows_up(self) -> list[MessagePump]:
        """Whatever acts on an input after its screen has."""
        return []

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key):
            await self._take_key(event)
        elif isinstance(event, events.MouseDown | events.MouseUp):
            await self._take_click(event)
        else:
            await super().on_event(event)

    async def _take_key(self, key: events.Key) -> None:
        await self.settled()
        if key.key.startswith("alt+"):  # Which is how Esc and a quick second key arrive.
            await self._take_key(events.Key("escape", None))
            await self._take_key(events.Key(key.key.removeprefix("alt+"), key.character))
            return
        focused, name, letter = self.focused, key.key, key.character or key.key
        typing = focused and focused.check_consume_key(name, key.character)
        if not typing and len(letter) == 1 and letter.isalpha():
            name = letter.lower()  # Caps Lock may be on.
            if not letter.isascii():
                self.toast(NOT_LATIN, bad=True)
        if not self.input_guard.admits(name, key.time, self.screen, self.at_stake()):
            return
        self._wake()
        # Textual would look for the binding only after passing on the keys that follow this one.
        bound = self.screen.active_bindings.get(name)
        if not (bound and await self.run_action(bound.binding.action, bound.node)):
            await super().on_event(key)
        await self._follow(focused)

    async def _take_click(self, click: events.MouseDown | events.MouseUp) -> None:
        await self.settled()
        if isinstance(click, events.MouseDown):
            page, place = self.screen, click.screen_offset
            seen = not isinstance(page, Page) or click.time >= (page.shown_at or 0)
            fresh = self.input_guard.admits(place, click.time, page, self.at_stake())
            self._pressed = click.button == LEFT_BUTTON and seen and fresh
        if self._pressed:
            self._wake()
            target = next((each for each, _ in self.screen.get_widgets_at(click.x, click.y)), None)
            await super().on_event(click)
            await self._follow(target)

    def _wake(self) -> None:
        if page := next(pages_of(self), None):
            page.wake()

    async def _follow(self, target: MessagePump | None) -> None:
        """Wait for the messages that an input sets off, from its widget up to its screen."""
        while target and target is not self:
            await drained(target)
            target = target.parent if isinstance(target.parent, MessagePump) else None  # type: ignore[attr-defined]
        await drained(self.screen)

    async def settled(self) -> None:
        """Wait until any screen that has been asked for is ready for input."""
        for node in self.follows_up():
            await drained(node)
        until = perf_counter() + LONGEST_WAIT
        while self.is_running and not self._is_ready() and perf_counter() < until:
            await asyncio.sleep(0.002)

    def _is_ready(self) -> bool:
        front = self.screen
        return bool(front.shown_at) if isinstance(front, Page) else bool(front.focused)


async def drained(node: MessagePump) -> None:
    """Wait until a widget has dealt with all the messages that it has now."""
    reached = asyncio.Event()
    if node.call_later(reached.set):
        timer = asyncio.get_running_loop().call_later(LONGEST_WAIT, reached.set)
        await reached.wait()
        timer.cancel()
