"""What every screen shares: buttons, the head lad, the footer, tooltips and animation."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual import on
from textual.actions import parse
from textual.app import App, ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Horizontal
from textual.errors import NoWidget
from textual.events import Click, Resize, ScreenResume
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Button

from horsegame.ui.guidance import Help
from horsegame.ui.places import Navigate, Place
from horsegame.ui.text_style import TITLE, justified
from horsegame.ui.widgets.base import BasePage
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.footer import KeysFooter
from horsegame.ui.widgets.head_lad import HeadLad
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.ticker import Ticker
from horsegame.ui.widgets.too_small import TooSmallNotice

if TYPE_CHECKING:
    from horsegame.engine.model.ruleset import Rules


class Page(BasePage):
    ABOUT = Help()
    INTRODUCES: Sequence[str] = ()
    """Parts in `introductions.toml`. The head lad takes the first that is due, at each `moment`."""
    BINDINGS = [Binding("question_mark", "app.help", "help")]
    HINT_ON_TOP = False
    """Whether the head lad's row is above a picture that gives way, so that nothing else moves."""
    DECIDING_ACTIONS: Collection[str] = ()
    """The actions that spend or decide although they have no button."""

    _opened_in_motion = True
    _fitted_to = Size()

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.head_lad = HeadLad(self.introductions, self.moment, self.has_heeded)

    def compose(self) -> ComposeResult:
        if self.HINT_ON_TOP:
            yield self.head_lad
        yield from self.body()
        if not self.HINT_ON_TOP:
            yield self.head_lad
        if buttons := self.row_of_buttons():
            # Main buttons that take turns share the place at the right.
            right = [each for each in buttons[:-1] if each.has_class("-main")] + buttons[-1:]
            left = [each for each in buttons if each not in right]
            yield Horizontal(*left, TextView(self.note), *right, id="buttons")
        yield KeysFooter()

    def body(self) -> ComposeResult:
        """The screen's own widgets."""
        return ()

    def buttons(self) -> ComposeResult:
        """The row of buttons under the body. The last is the main one, and stands at the right."""
        return ()

    def row_of_buttons(self) -> list[Widget]:
        """Return the buttons to show, which are the page's own unless it has no use for them."""
        return list(self.buttons())

    def note(self, width: int) -> Text:
        """A few words beside the main button."""
        return Text()

    def go(self, place: Place) -> None:
        """Ask for another screen, which comes once the current action is over."""
        self.host.navigator.post_message(Navigate(place))

    def rules_to_read(self) -> Rules:
        """Return the rules that the rulebook explains when it is opened from here."""
        return self.host.rules

    def at_stake(self) -> object:
        """Return what an answer would act on, if that can change while the campaign does not."""

    def takes_tidings(self) -> bool:
        """Whether news of a feat or a record may come now, with no result still to be shown."""
        return False

    def introductions(self) -> Iterable[str]:
        """Return the parts that the head lad might introduce just now, most pressing first."""
        return self.INTRODUCES

    def has_heeded(self, part: str) -> bool:
        """Whether a part's sentence has been acted on or is no longer true, so that it can go."""
        return False

    def moment(self) -> object:
        """Return something that changes when the head lad should go on to his next sentence."""
        return self.host.campaign.view.turn if self.host.campaign else None

    def introduce_action(self, action: str) -> None:
        """Introduce the part that an action belongs to, if its key has been found early."""
        for part in self.host.guide.hidden():
            if action in part.actions:
                self.head_lad.introduce(part.id)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The keys that work here. Those of parts still to come are left out of the footer."""
        active = super().active_bindings
        for key, each in active.items():
            if each.binding.show and self.host.guide.hides_action(each.binding.action):
                active[key] = each._replace(binding=replace(each.binding, show=False))
        return active

    def is_answered_by(self, key: str) -> bool:
        """Whether a key may spend or decide here, so that it must not be typed ahead."""
        bound = self.active_bindings.get(key)
        if not bound or key == "escape":
            return False
        _, action, _ = parse(bound.binding.action)
        if action == "back":
            return False
        if key in ("enter", "space") or key.isdigit() or action in self.DECIDING_ACTIONS:
            return True
        return any(parse(button.runs)[1] == action for button in self.query(ActionButton))

    def catch_up(self) -> None:
        """Take in whatever an action has changed. The app calls this after each one."""
        self.update_if_due()
        if self.head_lad.is_attached:
            self.head_lad.catch_up()

    def _show_afresh(self) -> None:
        self.showings += 1

    def repaint(self) -> None:
        """Paint every cell again, as when the terminal's filters have changed."""
        self._show_afresh()
        # Textual's widgets keep their filtered lines, and have no signal to drop them.
        self.refresh()
        self.query("*").refresh()

    def on_compose(self) -> None:
        self._opened_in_motion = self.host.motion
        self._fitted_to = self.app.size
        # Textual would add these only after laying the page out once without them.
        axes = self.app.HORIZONTAL_BREAKPOINTS or [], self.app.VERTICAL_BREAKPOINTS or []
        for size, steps in zip(self.app.size, axes, strict=True):
            self.add_class(max(step for step in steps if step[0] <= size)[1], update=False)

    def on_screen_resume(self, resume: ScreenResume) -> None:
        # Textual has styled each widget as it was mounted, and would now style them all again.
        resume.refresh_styles = False
        if self.is_current:
            self._check_size()
            self.wake()
            self.updater.expire()
            self.catch_up()
            self._show_afresh()
            self.refresh_bindings()

    @on(Resize)
    def _skip_a_second_layout(self, resize: Resize) -> None:
        """Drop the message that its first layout sends, on which Textual lays out two pages."""
        if resize.size == self.outer_size == self.app.size == self._fitted_to:
            resize.prevent_default()
            resize.stop()

    def on_resize(self) -> None:
        self._check_size()
        if self.app.size != self._fitted_to:
            self._fitted_to = self.app.size
            # Widgets go by the screen's classes and by one another's sizes, as well as their own.
            self.call_after_refresh(self._show_afresh)

    def _check_size(self) -> None:
        notice = next((child for child in self.children if isinstance(child, TooSmallNotice)), None)
        if notice and notice.display != self.host.too_small:
            notice.display = self.host.too_small
            self.repaint()
        elif self.host.too_small and not notice:
            self.mount(TooSmallNotice())

    @property
    def animated(self) -> bool:
        """Whether it moves. A page that opened without motion has no timer, and never does."""
        return self.host.motion and self._opened_in_motion

    def start_animation(self, interval: float, step: Callable[[], None]) -> Timer | None:
        """Call `step` at this interval, as far as the settings allow."""
        ticker = Ticker(self, interval, step)
        return self.set_interval(interval, ticker.tick) if self.animated else None

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self.host.appearance.backdrop_filters()

    @property
    def tooltip(self) -> Any:
        """The meaning of the stat under the mouse. Textual asks once the mouse has rested."""
        x, y = self.app.mouse_position
        try:
            widget, region = self.get_widget_at(x, y)
        except NoWidget:
            return None
        if widget is self or isinstance(widget, Button | KeysFooter):
            return None
        if widget.has_class("-no-tooltips"):
            return None
        line = widget.render_lines(Region(0, y - region.y, region.width, 1))[0].text
        return self.host.tooltip_at(line, x - region.x)

    @tooltip.setter
    def tooltip(self, _: Any) -> None:
        raise AttributeError("A page's tooltips come from the glossary.")

    async def on_click(self, click: Click) -> None:
        if action := click.style.meta.get("act"):
            await self.act(action)

    async def on_button_pressed(self, press: Button.Pressed) -> None:
        if isinstance(press.button, ActionButton):
            await self.act(press.button.runs)

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()


def pages_of(app: App[None]) -> Iterator[Page]:
    """The open pages, from the front."""
    return (screen for screen in reversed(app.screen_stack) if isinstance(screen, Page))


def title_bar(title: str, corner: Text | str = "") -> TextView:
    left, right = Text(title, TITLE), Text.assemble(corner)
    return TextView(lambda width: justified(left, right, width), id="heading")


def back_button(label: str = "Back", main: bool = False) -> ActionButton:
    return ActionButton(label, "back", main)
