"""An app that gives Textual one key or click at a time, and only those that its guard admits.

Textual would send a whole burst of keys to whatever had the focus when the burst began. Here each
waits until the one before has had its effect, and any new question has been drawn.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial

from textual import events
from textual.message import Message
from textual.message_pump import MessagePump

from horsegame.ui.input_guard import InputGuard, Question
from horsegame.ui.keyboard import KeyboardApp, key_at
from horsegame.ui.widgets.page import Page, pages_of

LEFT_BUTTON = 1
RECEIPT_LOST = 1.0
"""Seconds after which a receipt is given up, as when its widget was removed while it passed."""
ONE_PACKET = 0.02
"""Seconds within which two keys were sent by one press."""


def now() -> float:
    """Return the time by the clock with which Textual stamps keys and clicks."""
    return Message().time


class Receipt(Message):
    """Bubbles up behind an input, and so reaches the app once that has been dealt with."""

    def __init__(self, then_from: Sequence[MessagePump]) -> None:
        super().__init__()
        self.then_from = then_from


class Drawn(Message):
    """The screen has been brought up to date with a question."""

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question


class OrderlyApp(KeyboardApp):
    def __init__(self) -> None:
        super().__init__()
        self.input_guard = InputGuard()
        self._inputs: deque[events.Event] = deque()
        self._question = Question()
        self._question_drawn = False
        self._first_frame_at: float | None = None
        self._receipt: Receipt | None = None
        self._key_sent_to: object = None
        self._key_in_doubt: events.Key | None = None
        self._key_waited_for: events.Key | None = None

    def at_stake(self) -> object:
        """Return what an answer would act on. When that changes, a new question is being asked."""

    def follows_up(self) -> list[MessagePump]:
        """Return whatever acts on an input after its screen has."""
        return []

    @property
    def is_settled(self) -> bool:
        """Whether every input so far has had its effect, and that has been drawn."""
        return self._is_ready and not self._inputs

    @property
    def _is_ready(self) -> bool:
        return self._question_drawn and not self._receipt and not self._key_in_doubt

    def on_load(self) -> None:
        self.screen_change_signal.subscribe(self, self._screen_changed, immediate=True)

    def _screen_changed(self, _: object) -> None:
        self._receipt = None  # It may have gone with its screen.
        self.note_question()

    def note_question(self) -> None:
        """If what is being asked has changed, keep inputs waiting until it has been drawn."""
        question = Question(self.screen, self.at_stake())
        if question != self._question:
            self._question = question
            self._question_drawn = False
            self._first_frame_at = None
            self.screen.call_after_refresh(self.post_message, Drawn(question))

    def post_display_hook(self) -> None:
        """Note when the question could first be seen. Textual calls this after each frame."""
        if self._first_frame_at is None and self.screen_stack and self.screen.is_mounted:
            self._first_frame_at = now()

    async def on_drawn(self, drawn: Drawn) -> None:
        if drawn.question is self._question:
            self._question_drawn = True
            self.input_guard.shown(drawn.question, self._first_frame_at or now())
            await self._take_inputs()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._inputs.append(event)
            if self._key_in_doubt and isinstance(event, events.Key):
                await self._end_doubt(self._key_in_doubt)
            await self._take_inputs()
        elif isinstance(event, events.Key) and self.screen is not self._key_sent_to:
            return  # It has bubbled up from a screen that an animation has just closed.
        else:
            await super().on_event(event)

    async def _take_inputs(self) -> None:
        while self._inputs and self._is_ready:
            event = self._inputs.popleft()
            if isinstance(event, events.Key):
                await self._take_key(event)
            elif isinstance(event, events.MouseDown | events.MouseUp):
                await self._take_click(event)
            elif isinstance(event, events.Paste):
                await self._hand_over(event, self.focused or self.screen)
            else:
                await super().on_event(event)

    async def _take_key(self, key: events.Key) -> None:
        if key is self._key_waited_for:
            await self._judge_key(key)
            return
        if self.is_escape_and_key(key):
            self._inputs.appendleft(key_at(key.time, str(key.character)))
            key = key_at(key.time, "escape")
        key = self.as_meant(key)
        seconds = self._seconds_of_doubt(key)
        if seconds and not self._next_key():
            self._key_in_doubt = key
            self.set_timer(seconds, partial(self._end_doubt, key))
        else:
            await self._judge_key(key)

    def _seconds_of_doubt(self, key: events.Key) -> float:
        """Return how long to wait for a next key that would change the meaning of this one."""
        if key.key == "escape" and self.typing:
            return ONE_PACKET
        if self.input_guard.may_be_held(key.key, key.time, self._answers(key)):
            return self.input_guard.timing.next_repeat
        return 0

    async def _end_doubt(self, key: events.Key) -> None:
        """Put a key back at the head of the line, since the question may have changed meanwhile."""
        if key is self._key_in_doubt:
            self._key_in_doubt = None
            self._key_waited_for = key
            self._inputs.appendleft(key)
            await self._take_inputs()

    async def _judge_key(self, key: events.Key) -> None:
        """Hand a key over if the guard admits it, in the light of any key that follows it."""
        repeated = False
        following = self._next_key()
        if following and following.time - key.time < self._seconds_of_doubt(key):
            repeated = following.key.lower() == key.key
            if key.key == "escape" and following.key in ("left", "right"):
                following.key = f"alt+{following.key}"  # As PuTTY and rxvt send Alt and an arrow.
                return
        if self.input_guard.admits_key(key.key, key.time, self._answers(key), repeated):
            self._key_sent_to = self.screen
            await self._hand_over(key, self.focused or self.screen)

    def _next_key(self) -> events.Key | None:
        return next((each for each in self._inputs if isinstance(each, events.Key)), None)

    def _answers(self, key: events.Key) -> bool:
        """Whether a key would spend or decide something."""
        if self.typing and key.is_printable:
            return False
        return isinstance(self.screen, Page) and self.screen.is_answered_by(key.key)

    async def _take_click(self, click: events.MouseDown | events.MouseUp) -> None:
        if click.button != LEFT_BUTTON:
            return
        if isinstance(click, events.MouseDown):
            admitted = self.input_guard.admits_press(click.screen_offset, click.time)
        else:
            # A drag must end, whatever has happened meanwhile.
            admitted = self.input_guard.admits_release() or bool(self.mouse_captured)
        if admitted:
            under = (widget for widget, _ in self.screen.get_widgets_at(click.x, click.y))
            await self._hand_over(click, next(under, self.screen))

    def moving_on(self) -> None:
        """Do whatever should come before a key or a click is acted on."""

    async def _hand_over(self, event: events.Event, target: MessagePump) -> None:
        """Let Textual dispatch an input, and send receipts after it."""
        if page := next(pages_of(self), None):
            page.wake()
        if isinstance(event, events.Key | events.MouseDown):
            self.moving_on()
        screen = self.screen
        await super().on_event(event)
        if self.screen is screen:
            # One follows the input, and one any message that it sets off, as a button's does.
            self._send_receipt([target, target, *self.follows_up()])

    def _send_receipt(self, senders: Sequence[MessagePump]) -> None:
        """Send a receipt up from the first of these. The others follow when it arrives."""
        self._receipt = Receipt(then_from=senders[1:])
        if senders[0].post_message(self._receipt):
            self.set_timer(RECEIPT_LOST, partial(self.on_receipt, self._receipt))
        else:
            self.post_message(self._receipt)

    async def on_receipt(self, receipt: Receipt) -> None:
        if receipt is not self._receipt:
            return
        if receipt.then_from:
            self._send_receipt(receipt.then_from)
        else:
            self._receipt = None
            self.note_question()
            await self._take_inputs()
