"""Decides whether a key or a click was meant for the question that is now on screen.

A terminal does not say when a key is let go. A held key arrives as one press, a pause, and then
a stream of presses, so it can only be known by its timing.
"""

from weakref import WeakKeyDictionary

from attrs import evolve, frozen
from textual.geometry import Offset


@frozen
class Timing:
    """What keyboards, mice and fingers do, in seconds."""

    first_repeat: float = 1.2
    """The longest pause before a held key starts to repeat."""
    next_repeat: float = 0.125
    """The longest gap between its repeats after that."""
    reading: float = 0.24
    """Nobody takes in a new screen and answers it sooner than this."""
    double_click: float = 0.5


@frozen
class Question:
    """What the player is being asked: the screen in front, and what an answer would act on."""

    screen: object = None
    stake: object = None


@frozen
class Keystroke:
    """A key that may still be held down."""

    name: str = ""
    latest: float = 0.0
    """When it, or its latest repeat, was sent."""
    meant_for: Question = Question()


@frozen
class Click:
    """A click that may turn out to be the first of several."""

    place: Offset
    began: float
    latest: float


class InputGuard:
    def __init__(self) -> None:
        self.timing = Timing()
        self._question = Question()
        self._shown_at = 0.0
        self._first_shown: WeakKeyDictionary[object, tuple[object, float]] = WeakKeyDictionary()
        """Each screen's stake, and when that was first drawn."""
        self._keystroke = Keystroke()
        self._click: Click | None = None
        self._pressed_at: float | None = None
        """When the mouse button went down, if that was admitted and it is still down."""

    def shown(self, question: Question, time: float) -> None:
        """Note that a question has just been drawn, or has come back to the front."""
        self._question = question
        self._shown_at = time
        before = self._first_shown.get(question.screen)
        if before is None or before[0] != question.stake:
            self._first_shown[question.screen] = question.stake, time

    def may_be_held(self, name: str, sent: float, answers: bool) -> bool:
        """Whether this press could be the first repeat of a key held since an earlier question.

        Only the next moment can tell: another repeat follows, or else it was a new press.
        """
        last = self._keystroke
        if not self._outlasts_its_question(name):
            return False
        # Turning pages is harmless, and is not worth a moment's wait.
        matters = answers or name == "enter" or last.meant_for.stake != self._question.stake
        return matters and sent - last.latest < self.timing.first_repeat

    def admits_key(self, name: str, sent: float, answers: bool, repeated: bool) -> bool:
        """Whether to obey a key.

        `answers` says that it would spend or decide, and `repeated` that it came again at once.
        """
        held = repeated and self.may_be_held(name, sent, answers)
        if held or self._is_too_soon(name, sent):
            self._keystroke = evolve(self._keystroke, latest=sent)
            return False
        _, first_shown_at = self._first_shown[self._question.screen]
        if answers and sent < first_shown_at:
            self._keystroke = Keystroke(name, sent, Question())
            return False
        self._keystroke = Keystroke(name, sent, self._question)
        return True

    def _outlasts_its_question(self, name: str) -> bool:
        """Whether this is the last key again, with another question up. Escape never spends."""
        last = self._keystroke
        return name == last.name and name != "escape" and last.meant_for != self._question

    def _is_too_soon(self, name: str, sent: float) -> bool:
        """Whether the last key has come again before its effect can have been read."""
        if not self._outlasts_its_question(name):
            return False
        gap = sent - self._keystroke.latest
        if self._keystroke.meant_for.screen is self._question.screen:
            return gap < self.timing.next_repeat  # So that a round can be fought at every tap.
        return gap < self.timing.reading

    def admits_press(self, place: Offset, sent: float) -> bool:
        """Whether to obey the mouse button going down."""
        self._pressed_at = None
        if self._click and self._continues(self._click, place, sent):
            self._click = evolve(self._click, latest=sent)
            return False
        self._click = Click(place, began=sent, latest=sent)
        if sent < self._shown_at:
            return False
        self._pressed_at = sent
        return True

    def _continues(self, click: Click, place: Offset, sent: float) -> bool:
        """Whether a press is part of a double click that began before the question was drawn."""
        nearby = click.place.get_distance_to(place) < 2  # A hand can slip by a cell.
        doubled = sent - click.began < self.timing.double_click
        drummed = sent - click.latest < self.timing.reading
        return nearby and (doubled or drummed) and click.began < self._shown_at

    def admits_release(self) -> bool:
        """Whether to obey the button coming up, which must be on the same question."""
        pressed_at = self._pressed_at
        self._pressed_at = None
        return pressed_at is not None and pressed_at >= self._shown_at
