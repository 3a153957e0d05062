"""Reactives that remember who has read them, so that changing one redraws whatever showed it.

Textual's own `reactive` repaints the whole of its widget, which for a screen is everything.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import local
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakKeyDictionary, WeakSet

from textual.dom import DOMNode
from textual.reactive import var

T = TypeVar("T")


class Reader:
    """Notes the tracked reactives that some code reads, and says when one of them has changed."""

    def __init__(
        self, node: DOMNode, on_change: Callable[[], object], ignoring: tuple[type, ...] = ()
    ) -> None:
        """Read for a node. The reactives of the kinds of widget in `ignoring` are not noted."""
        self.node = node
        self.ignoring = ignoring
        self.stale = False
        """Whether something has changed since the last reading. `on_change` is called only once."""
        self.is_reading = False
        self._on_change = on_change

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Note whatever is read within this block, which must not await."""
        outer = _active.reader
        _active.reader = self
        self.stale = False
        self.is_reading = True
        try:
            yield
        finally:
            self.is_reading = False
            _active.reader = outer

    def expire(self) -> None:
        if not self.stale:
            self.stale = True
            self._on_change()


class _Active(local):
    """The reader at work. A context variable would leak into the timers that a reading starts."""

    reader: Reader | None = None


_active = _Active()


class tracked(var[T]):
    """A reactive whose change redraws the widgets that read it, and reruns an `update` that did."""

    def __init__(
        self,
        default: T | Callable[[], T] | None = None,
        *,
        after_frame: bool = False,
        always_update: bool = False,
    ) -> None:
        """Declare one. With no default, it must be set before it is read.

        With `after_frame`, only its own widget is redrawn at once, and the others a frame later.
        That is for a cursor, which need not wait for the pictures of what it points at.
        """
        super().__init__(default, init=False, always_update=always_update)  # type: ignore[arg-type]
        self._after_frame = after_frame
        # Both are weak, or the app's settings would keep every page that was ever open.
        self._readers = WeakKeyDictionary[DOMNode, WeakSet[Reader]]()

    def _note_reader(self, owner: DOMNode) -> None:
        """Count this as read on a node, by whoever is reading."""
        reader = _active.reader
        if reader is None or isinstance(owner, reader.ignoring):
            return
        if owner not in self._readers:
            self._readers[owner] = WeakSet()
            owner.watch(owner, self.name, partial(self._tell_readers, owner), init=False)
        self._readers[owner].add(reader)

    def _tell_readers(self, owner: DOMNode) -> None:
        readers = self._readers[owner]
        for reader in list(readers):
            if reader.is_reading:  # It has made the change itself.
                continue
            readers.remove(reader)  # Until it reads this again.
            if self._after_frame and reader.node is not owner:
                reader.node.call_after_refresh(reader.expire)
            else:
                reader.expire()

    if not TYPE_CHECKING:  # Textual's overloads already give the types.

        def __get__(self, owner, kind):
            if owner is not None:
                self._note_reader(owner)
            return super().__get__(owner, kind)

        def __set__(self, owner, value):
            with _not_reading():  # Textual reads the old value, to compare it.
                super().__set__(owner, value)


def depend_on(reactive: object) -> None:
    """Follow a tracked reactive whose value is not needed. Passing it here is what reads it."""


@contextmanager
def _not_reading() -> Iterator[None]:
    reader = _active.reader
    _active.reader = None
    try:
        yield
    finally:
        _active.reader = reader
