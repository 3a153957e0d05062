"""What both breeding pens share: a pair in the picture, changing either, and breeding them."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.engine.stable.heredity import Heritable
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_pen
from horsegame.ui.art.yard import GOLD, PLATE
from horsegame.ui.screens.breeding import outlook, pairs
from horsegame.ui.screens.breeding.birth import BirthScreen
from horsegame.ui.screens.breeding.pairs import Pair
from horsegame.ui.text_style import BAD
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.money import whole_cost
from horsegame.ui.widgets.mount_card import by_nickname
from horsegame.ui.widgets.report import ReportDialog, ReportRow
from horsegame.ui.widgets.tracking import tracked


class Pen(TabPage):
    SECTION = "pen"
    SPENDS = True
    BINDINGS = [
        Binding("b", "breed", "breed", show=False),
        Binding("1,enter", "parent(0)", "first parent"),
        Binding("2", "parent(1)", "second parent"),
        Binding("v", "tree", "family tree", show=False),
    ]

    own_pair = tracked[tuple[Mount, Mount] | None]()
    """A pair that the player has put together."""

    @property
    def aimed_at(self) -> Heritable:
        raise NotImplementedError

    @property
    def pair(self) -> Pair | None:
        raise NotImplementedError

    def about_a_mate(self, mount: Mount) -> Text:
        """Return what it is chosen by."""
        raise NotImplementedError

    def buttons(self) -> ComposeResult:
        yield ActionButton("Family tree", "tree")
        yield ActionButton(self._label, "breed", main=True, closed=self._why_not)

    def _why_not(self) -> str | None:
        if not (pair := self.pair):
            return "A foal needs two grown parents of one species."
        reason = self.view.why_not(pair.breed)
        return reason and by_nickname(reason, self.view.horses)

    def _label(self) -> str:
        if not (pair := self.pair):
            return "Breed"
        view = self.view
        fees = view.breeding.forecast(pair.breed, ()).cost - view.yard.housing_cost
        off = max(
            (view.breeding.weeks_off(each.id) for each in pair.parents if each in view.horses),
            default=0,
        )
        label = f"Breed: {whole_cost(fees, view)}"
        if off == 1:
            label += ", and this week"
        elif off:
            label += f", and {counted(off, 'week')} off"
        return label

    def paint_parents(self, width: int, height: int) -> Canvas:
        lone = next(iter(pairs.candidates(self.view, self.aimed_at)), None)
        parents = self.pair.parents if self.pair else (lone, None)
        canvas = paint_pen(width, height, parents, None, self.view.season)
        for parent, (region, _) in zip(parents, canvas.hotspots, strict=True):
            name = f" {parent.nickname if parent else 'nobody'} ▾ "
            canvas.centred(int(region.center[0]), height // 2 - 1, name, PLATE, GOLD)
        return canvas

    def write_terms(self, width: int) -> Text:
        if why := self._why_not():
            return Text(why, BAD)
        assert self.pair
        return outlook.terms_of(self.pair, self.view)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("tree", "parent"):
            return bool(self.pair)
        return super().check_action(action, parameters)

    def action_parent(self, slot: int) -> None:
        assert self.pair
        view = self.view
        other = self.pair.parents[1 - slot]

        def answer(mount: Mount) -> Answer:
            about = self.about_a_mate(mount)
            if view.stud and mount == view.stud.mount and view.stud.price:
                about.append(f", at stud for {view.stud.price}c")
            couple = (other, mount) if slot else (mount, other)
            return Answer(mount.nickname, partial(setattr, self, "own_pair", couple), about)

        adults = pairs.candidates(view, self.aimed_at)
        mates = (each for each in adults if pairs.can_pair(each, other, view))
        self.app.push_screen(Ask(f"A mate for {other.nickname}", "", *map(answer, mates)))

    def action_tree(self) -> None:
        assert self.pair
        rows = [ReportRow(row) for row in outlook.family_tree(self.pair)]
        self.app.push_screen(ReportDialog("The family tree", "", rows))

    def action_breed(self) -> None:
        if not (pair := self.pair):
            raise Refusal("one-parent", self._why_not() or "")
        forecast = self.view.breeding.forecast(pair.breed)
        self.campaign.do(pair.breed)
        self.app.switch_screen(BirthScreen(self.campaign, pair, forecast))
