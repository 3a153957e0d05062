"""Rough chances, for tests that play a great deal and do not ask how good the advice is."""

from contextlib import contextmanager
from unittest.mock import patch

from horsegame.engine.championship import leg_chances
from horsegame.engine.views import racing

RUNS = 8


def _forget_chances():
    leg_chances._simulated.cache_clear()
    racing.lone_places.cache_clear()


@contextmanager
def hastily():
    """Simulate a race a few times for its chances, and not hundreds. No other test sees them."""
    _forget_chances()
    try:
        with patch.object(leg_chances, "RUNS", RUNS), patch.object(racing, "CHANCE_RUNS", RUNS):
            yield
    finally:
        _forget_chances()
