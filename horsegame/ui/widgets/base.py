"""What a page is to its own widgets: its keys, its `update`, and whether its pictures move."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, cast

from textual.binding import Binding
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import DataTable

from horsegame.ui.host import Host
from horsegame.ui.widgets.tracking import Reader, depend_on, tracked


class BasePage(Screen[None]):
    showings = tracked(0)
    """Goes up when anything may look different, as on coming to the front. All widgets read it."""
    IS_HELP = False
    """Whether it is about the page beneath it, as help and the rulebook are."""
    woken_at = 0.0
    pictures_paused = False
    """Set during those steps of an animation that are not to be drawn."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # `update` fills the tables, so it must not be run again for their cursors.
        self.updater = Reader(self, self.check_idle, ignoring=(DataTable,))
        self.held_back: list[Callable[[], None]] = []
        """What will redraw, on waking, the pictures that have missed a step."""

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def is_current(self) -> bool:
        """Whether it can be seen. One that cannot is brought up to date on coming to the front.

        Textual also counts the page beneath one that covers it, and would keep both up to date.
        """
        stack = self.app.screen_stack
        has_been_laid_out = bool(self.outer_size)
        if has_been_laid_out and stack[-2:-1] == [self] and not stack[-1].is_modal:
            return False
        return super().is_current

    def own_bindings(self) -> list[Binding]:
        """Return its class's keys, and then those that it inherits from other pages."""
        pages = (kind for kind in type(self).__mro__ if issubclass(kind, BasePage))
        found: dict[str, Binding] = {}
        for binding in (each for kind in pages for each in vars(kind).get("BINDINGS", ())):
            taken = {key for keys in found for key in keys.split(",")}
            if not taken.issuperset(binding.key.split(",")):
                found[binding.key] = binding
        return list(found.values())

    async def act(self, action: str) -> None:
        """Run an action that the mouse asked for, unless the screen has already been left."""
        if self.is_active:
            await self.app.run_action(action, self)

    def key_for(self, action: str) -> str:
        keys = (each.key.split(",")[0] for each in self.own_bindings() if each.action == action)
        return next(keys, "")

    def update(self) -> None:
        """Fill the screen's tables, and work out whatever else follows from its state.

        It runs whenever the screen comes to the front, or a tracked reactive that it read changes.
        """

    def update_if_due(self) -> None:
        """Run `update` now, if it has fallen behind and the screen can be seen."""
        if not (self.updater.stale and self.is_current):
            return
        with self.host.showing_refusals(), self.updater.reading():
            self.update()
        if self.is_active:
            self.host.note_question()

    def on_idle(self) -> None:
        self.update_if_due()

    def wake(self) -> None:
        """Restart animations that had stopped for want of input."""
        self.woken_at = monotonic()
        self.pictures_paused = False
        while self.held_back:
            self.held_back.pop()()


def page_of(widget: Widget) -> BasePage:
    return cast(BasePage, widget.screen)


@contextmanager
def drawing_with(reader: Reader, page: BasePage) -> Iterator[None]:
    """Note what a widget reads as it draws itself, and have it follow its page's `showings`."""
    with reader.reading():
        depend_on(page.showings)
        yield
