"""Screens and widgets that draw themselves afresh when asked, and repaint only what changed."""

from time import monotonic
from typing import cast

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
