"""What every screen shares: clickable keys, hints, tooltips, timers and explained refusals."""

from collections.abc import Sequence
from time import monotonic
from typing import TYPE_CHECKING, Any, cast

from rich.text import Text
from textual.binding import Binding
from textual.errors import NoWidget
from textual.events import Click, ScreenResume
from textual.filter import LineFilter
from textual.geometry import Region
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from horsegame.campaign import Campaign
from horsegame.engine.views.view import View
from horsegame.ui import ink
from horsegame.ui.guide.glossary import term_at
from horsegame.ui.guide.hints import hint_for
from horsegame.ui.widgets.cramped import Cramped
from horsegame.ui.widgets.key_bar import key_bar
from horsegame.ui.widgets.picture import Drawn, Words
from horsegame.ui.widgets.ticker import Ticker

if TYPE_CHECKING:
    from horsegame.ui.app import HorseGame


class Page(Screen[None]):
    BINDINGS = [Binding("enter", "choose"), Binding("question_mark", "app.help")]
    ASIDE = False
    """Set on help, the palette and the like, which are about the page beneath them."""
    STYLED_AT_START = False
    """Set on a page that needs only the stylesheets in the app's `CSS_PATH`."""
    opened_in_motion = True
    shown_at: float | None = None
    """When it came to the front, once it is ready for keys."""
    stirred_at = 0.0
    holding_still = False
    """Set while a timer's steps are not to be drawn."""

    @property
    def game(self) -> "HorseGame":
        return cast("HorseGame", self.app)

    def update(self) -> None:
        """Bring the screen's menus up to date. Runs whenever it comes to the front."""

    def show(self) -> None:
        with self.game.explaining():
            self.update()
        self.redraw()

    def redraw(self) -> None:
        self.stir()
        for widget in self.walk_children(Drawn):
            widget.redraw()

    def repaint(self) -> None:
        """Everything, changed or not."""
        for widget in self.walk_children(Widget, with_self=True):
            widget.repaint() if isinstance(widget, Drawn) else widget.refresh()

    def stir(self) -> None:
        """Something has happened, so pictures that had come to rest move again."""
        self.stirred_at, self.holding_still = monotonic(), False

    def on_compose(self) -> None:
        game = self.game
        self.opened_in_motion = game.motion
        # Textual would add these only after laying the page out once without them.
        axes = game.HORIZONTAL_BREAKPOINTS or [], game.VERTICAL_BREAKPOINTS or []
        for size, steps in zip(game.size, axes, strict=True):
            self.add_class(max(step for step in steps if step[0] <= size)[1], update=False)

    def on_screen_resume(self, resume: ScreenResume) -> None:
        if self.is_current:
            self.on_resize()
            self.show()
        self.shown_at = resume.time

    def on_screen_suspend(self) -> None:
        self.shown_at = None

    def on_resize(self) -> None:
        notice = next((child for child in self.children if isinstance(child, Cramped)), None)
        if notice and notice.display != self.game.cramped:
            notice.display = self.game.cramped
            self.repaint()
        elif self.game.cramped and not notice:
            self.mount(Cramped())

    def set_interval(self, interval: float, callback: Any = None, **options: Any) -> Timer:
        """A screen's own timers follow the settings. Textual's, which have options, do not."""
        if callback and not options:
            callback = Ticker(self, interval, callback).tick
        return super().set_interval(interval, callback, **options)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self.game.look.for_backdrop()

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
        term = term_at(line, x - region.x, self.game.rules)
        return term and ink.lines(Text(term.name, ink.TITLE), term.meaning)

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

    def key_bar(self) -> Words:
        return Words(self._keys, id="keys")

    def _keys(self, width: int) -> Text:
        bindings = cast(list[Binding], self.BINDINGS)
        keys = tuple((each.key, self.label_for(each), each.action) for each in bindings)
        hint = hint_for(type(self).__name__, self.game)
        return key_bar(keys, hint, width, with_help=not (self.is_modal or self.ASIDE))

    async def on_click(self, click: Click) -> None:
        if (action := click.style.meta.get("act")) and self.is_active:
            await self.app.run_action(action, self)

    def action_highlight(self) -> None:
        self.call_after_refresh(self.redraw)  # The cursor need not wait for the pictures.

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()


class CampaignPage(Page):
    """A screen within a campaign, under the week, the money and the score."""

    HEADING = ""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign

    @property
    def view(self) -> View:
        return self.campaign.view

    def status_bar(self) -> Words:
        return Words(self._status, id="status")

    def _status(self, width: int) -> Text:
        view, campaign, (least, most) = self.view, self.campaign, self.view.upkeep
        where = "ironman" if campaign.ironman else campaign.branch_name
        title = Text.assemble((self.HEADING or campaign.name, ink.TITLE), (f" · {where}", ink.DIM))
        week = f"Week {max(1, view.turn)}" + (f" of {view.last_turn}" if view.last_turn else "")
        bill = f"{least}-{most}c" if most > least else f"{least}c"
        purse = Text.assemble(
            (week, "bold"), "   ", ink.coins(view.balance), (f"   next upkeep {bill}", ink.DIM)
        )
        score = view.score
        parts = {"horses": score.horses + score.pasture, "stalls": score.stables}
        parts |= {"renown": score.renown, "cash": score.cash}
        items = Text(" + ".join(f"{name} {points:,}" for name, points in parts.items()), ink.DIM)
        rank = Text.assemble((f"Score {score.total:,} ", "bold"), view.rank)
        if view.balance < 0 and view.rules.debt and not view.over:
            left = view.rules.debt.forecloses_after - view.turns_in_debt
            when = "this week" if left == 1 else f"in {left} weeks"
            rank = Text.assemble(
                (f"Score {score.total:,} ", "bold"), (f"Foreclosure {when}!", ink.BAD)
            )
        return ink.lines(ink.spread(title, purse, width), ink.spread(rank, items, width))
