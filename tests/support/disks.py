"""A disk with no room on it."""

from contextlib import contextmanager

import pytest


@contextmanager
def a_full_disk(room=0):
    """Files can be made, as on a real full disk, but none can grow past `room` bytes."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
