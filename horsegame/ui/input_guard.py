"""Drops a key or click that repeats one which has already changed the screen or the campaign."""

from attrs import evolve, frozen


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
    def __init__(self) -> None:
        self.gaps, self._streak = RepeatGaps(), Streak()

    def admits(self, what: object, sent: float, screen: object, view: object) -> bool:
        """`what` is a key's name, or the place of a click."""
        gaps, streak = self.gaps, self._streak
        new_screen, saved = (
            (gaps.new_screen, gaps.saved) if isinstance(what, str) else [gaps.click] * 2
        )
        moved, spent, gap = (
            screen is not streak.screen,
            view is not streak.view,
            sent - streak.latest,
        )
        if what == streak.what and ((moved and gap < new_screen) or (spent and gap < saved)):
            self._streak = evolve(streak, latest=sent)
            return what == "escape"
        self._streak = Streak(what, sent, screen, view)
        return True
