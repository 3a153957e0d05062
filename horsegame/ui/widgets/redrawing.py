"""Screens and widgets that draw themselves afresh when asked, and repaint only what changed."""

from time import monotonic
from typing import cast

from textual.binding import Binding
from textual.screen import Screen
from textual.widget import Widget

from horsegame.ui.host import Host


class RedrawingScreen(Screen[None]):
    woken_at = 0.0
    pictures_paused = False
    """Set while an animation's steps are not to be drawn."""

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    def own_bindings(self) -> list[Binding]:
        """Its class's keys, and then those that it inherits from other pages."""
        pages = (kind for kind in type(self).__mro__ if issubclass(kind, RedrawingScreen))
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

    def redraw(self) -> None:
        self.wake()
        for widget in self.walk_children(Redrawable):
            widget.redraw()

    def repaint(self) -> None:
        """Everything, changed or not."""
        for widget in self.walk_children(Widget, with_self=True):
            widget.repaint() if isinstance(widget, Redrawable) else widget.refresh()

    def wake(self) -> None:
        """Restart animations that had stopped for want of input."""
        self.woken_at, self.pictures_paused = monotonic(), False


class Redrawable(Widget):
    _stale = False

    @property
    def page(self) -> RedrawingScreen:
        return cast(RedrawingScreen, self.screen)

    def redraw(self) -> None:
        """Draw again, once the current action is over."""
        self._stale = True
        self.check_idle()

    def on_idle(self) -> None:
        if not self._stale:
            return
        self._stale = False
        if self.is_attached and self.size.width and self.page.is_current:
            self._repaint_changes()
        else:
            self.repaint()

    def _repaint_changes(self) -> None:
        self.repaint()

    def repaint(self) -> None:
        self.refresh(layout=self.styles.is_auto_height)
