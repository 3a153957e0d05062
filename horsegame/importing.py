"""Importing much of the game at once, without the garbage collector's help."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """Pause the garbage collector for some imports, and count what they made as old.

    Classes and functions last for good, so looking through them finds next to nothing. That took
    a tenth of the game's start.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # Which leaves everything in the oldest generation.
        gc.enable()
