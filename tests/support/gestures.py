"""Keys and clicks as a terminal sends them, each stamped with when it was made."""

from textual import events
from textual.keys import key_to_character

from horsegame.ui.input_guard import Timing
from horsegame.ui.inputs import now
from tests.support.player import settled

LATER = 1000
"""Seconds after which anything has been drawn, however busy the machine."""


def stamped(event, time):
    event.time = time
    return event


def key(name, at=None):
    return stamped(events.Key(name, key_to_character(name)), at or now())


def burst(*names):
    at = now()
    return [key(name, at) for name in names]


def held(name, at, pause=0.5, gap=0.03):
    """A press, the keyboard's pause, and then its repeats."""
    return [key(name, at), *(key(name, at + pause + n * gap) for n in range(12))]


def click(place, at=None, button=1):
    """The button going down, and coming up."""
    return [
        stamped(kind(None, *place, 0, 0, button, False, False, False), at or now())
        for kind in (events.MouseDown, events.MouseUp)
    ]


async def send(player, *inputs):
    """Send them all at once, whatever their stamps, to a guard with its real timing."""
    player.app.input_guard.timing = Timing()
    for event in inputs:
        player.app.post_message(event)
    await settled(player.app)
    await player.pilot.pause()
