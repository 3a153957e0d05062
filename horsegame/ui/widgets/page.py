"""What every screen shares: a key bar, hints, tooltips, animation, and asking for another."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.errors import NoWidget
from textual.events import Click, ScreenResume
from textual.filter import LineFilter
from textual.geometry import Region
from textual.timer import Timer

from horsegame.campaign import Campaign
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.views.view import View
from horsegame.ui.places import Navigate, Place, Section, Visit
from horsegame.ui.text_style import BAD, DIM, TITLE, clickable, coins, justified, stacked
from horsegame.ui.widgets.contract import contract_line, strikes
from horsegame.ui.widgets.key_bar import key_bar
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.redrawing import RedrawingScreen
from horsegame.ui.widgets.ticker import Ticker
from horsegame.ui.widgets.too_small import TooSmallNotice

ROOM_FOR_THE_SCORE = 100


class Page(RedrawingScreen):
    BINDINGS = [Binding("enter", "choose"), Binding("question_mark", "app.help")]
    IS_HELP = False
    """Set on help, the palette and the like, which are about the page beneath them."""

    shown_at: float | None = None
    """When it came to the front, once it is ready for keys."""
    _opened_in_motion = True

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield TextView(self._keys, id="keys")

    def body(self) -> ComposeResult:
        """The screen's own widgets, which go above the key bar."""
        return ()

    def go(self, place: Place) -> None:
        """Ask for another screen, which comes once the current action is over."""
        self.app.post_message(Navigate(place))  # Not bubbled, since a dialog may be closing.

    def rules_to_read(self) -> Rules:
        """Those that the rulebook explains when it is opened from here."""
        return self.host.rules

    def update(self) -> None:
        """Bring the screen's menus up to date. Runs whenever it comes to the front."""

    def show(self) -> None:
        """Update and redraw."""
        with self.host.showing_refusals():
            self.update()
        self.redraw()

    def on_compose(self) -> None:
        self._opened_in_motion = self.host.motion
        # Textual would add these only after laying the page out once without them.
        axes = self.app.HORIZONTAL_BREAKPOINTS or [], self.app.VERTICAL_BREAKPOINTS or []
        for size, steps in zip(self.app.size, axes, strict=True):
            self.add_class(max(step for step in steps if step[0] <= size)[1], update=False)

    def on_screen_resume(self, resume: ScreenResume) -> None:
        if self.is_current:
            self.on_resize()
            self.show()
        self.shown_at = resume.time

    def on_screen_suspend(self) -> None:
        self.shown_at = None

    def on_resize(self) -> None:
        notice = next((child for child in self.children if isinstance(child, TooSmallNotice)), None)
        if notice and notice.display != self.host.too_small:
            notice.display = self.host.too_small
            self.repaint()
        elif self.host.too_small and not notice:
            self.mount(TooSmallNotice())

    @property
    def animated(self) -> bool:
        """A page that opened without motion has no timer, so it must not wait for one."""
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
        if widget is self or widget.id == "keys":
            return None
        line = widget.render_lines(Region(0, y - region.y, region.width, 1))[0].text
        return self.host.tooltip_at(line, x - region.x)

    @tooltip.setter
    def tooltip(self, _: Any) -> None:
        raise AttributeError("A page's tooltips come from the glossary.")

    def own_bindings(self) -> list[Binding]:
        """Its class's keys, and then those that it inherits from other pages."""
        pages = (kind for kind in type(self).__mro__ if issubclass(kind, Page))
        found: dict[str, Binding] = {}
        for binding in (each for kind in pages for each in vars(kind).get("BINDINGS", ())):
            taken = {key for keys in found for key in keys.split(",")}
            if not taken.issuperset(binding.key.split(",")):
                found[binding.key] = binding
        return list(found.values())

    def label_for(self, binding: Binding) -> str:
        """What the key bar calls a key just now. With no label, it is left off."""
        return binding.description

    def applies(self, binding: Binding) -> bool:
        """Whether help and the palette offer a key just now."""
        if binding.action == "choose" and not hasattr(self, "action_choose"):
            return False
        return bool(self.label_for(binding) or not binding.description)

    def _keys(self, width: int) -> Text:
        bindings = cast(list[Binding], self.BINDINGS)
        keys = tuple((each.key, self.label_for(each), each.action) for each in bindings)
        hint = self.host.hint_for(type(self).__name__)
        return key_bar(keys, hint, width, with_help=not (self.is_modal or self.IS_HELP))

    async def on_click(self, click: Click) -> None:
        if (action := click.style.meta.get("act")) and self.is_active:
            await self.app.run_action(action, self)

    def action_highlight(self) -> None:
        self.call_after_refresh(self.redraw)  # The cursor need not wait for the pictures.

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()


def pages_of(app: App[None]) -> Iterator[Page]:
    """The open pages, from the front."""
    return (screen for screen in reversed(app.screen_stack) if isinstance(screen, Page))


def title_bar(title: str, corner: Text | str = "") -> TextView:
    left, right = Text(title, TITLE), Text.assemble(corner)
    return TextView(lambda width: justified(left, right, width), id="heading")


class CampaignPage(Page):
    """A screen within a campaign, under the week, the money and the score."""

    HEADING = ""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign

    @property
    def view(self) -> View:
        return self.campaign.view

    @property
    def in_a_championship(self) -> bool:
        return bool(self.view.rules.contracts or self.view.rules.mortgage)

    def compose(self) -> ComposeResult:
        yield TextView(self._status, id="status")
        yield from super().compose()

    def action_visit(self, section: Section) -> None:
        self.go(Visit(self.campaign, section))

    def action_championship(self) -> None:
        if self.in_a_championship:
            self.action_visit("championship")

    def _status(self, width: int) -> Text:
        view, campaign, (least, most) = self.view, self.campaign, self.view.upkeep
        where = "ironman" if campaign.ironman else campaign.branch_name
        title = Text.assemble((self.HEADING or campaign.name, TITLE), (f" · {where}", DIM))
        week = f"Week {max(1, view.turn)}" + (f" of {view.last_turn}" if view.last_turn else "")
        bill = f"{least}-{most}c" if most > least else f"{least}c"
        purse = Text.assemble(
            (week, "bold"), "   ", coins(view.balance), (f"   next upkeep {bill}", DIM)
        )
        return stacked(justified(title, purse, width), self._standing(width))

    def _standing(self, width: int) -> Text:
        view, score, alarm = self.view, self.view.score, Text()
        if view.balance < 0 and view.rules.debt and not view.over:
            left = view.rules.debt.forecloses_after - view.turns_in_debt
            when = "this week" if left == 1 else f"in {left} weeks"
            alarm = Text(f"Foreclosure {when}!", BAD)
        if view.rules.contracts and not view.over:
            points = Text(f"Score {score.total:,}" * (width >= ROOM_FOR_THE_SCORE), DIM)
            corner = Text("  ").join(filter(None, (points, alarm, strikes(view))))
            return clickable(justified(contract_line(view), corner, width), "championship")
        rank = Text.assemble((f"Score {score.total:,} ", "bold"), alarm or view.rank)
        if view.rules.deeds:  # It has too many parts for one line, and the ending lists them.
            return justified(rank, strikes(view), width)
        parts = {"horses": score.horses + score.pasture, "stalls": score.stables}
        parts |= {"renown": score.renown, "cash": score.cash}
        items = Text(" + ".join(f"{name} {points:,}" for name, points in parts.items()), DIM)
        return justified(rank, items, width)
