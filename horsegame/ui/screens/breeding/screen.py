"""The breeding pen: which pair, and what might come of it."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted, stat_name
from horsegame.engine.stable.heredity import Heritable
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_pen
from horsegame.ui.art.yard import GOLD, PLATE
from horsegame.ui.guidance import Help
from horsegame.ui.screens.breeding import outlook, pairs
from horsegame.ui.screens.breeding.birth import BirthScreen
from horsegame.ui.screens.breeding.pairs import Pair
from horsegame.ui.text_style import BAD, DIM, heading, link, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.dialogs import Answer, Ask
from horsegame.ui.widgets.fields import ChoiceField
from horsegame.ui.widgets.money import whole_cost
from horsegame.ui.widgets.mount_card import by_nickname, kind_of, sprint_of, stat_in_words
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.report import ReportDialog, ReportRow
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked

AIMS: tuple[Heritable, ...] = (*ATTRIBUTES, *LEG_STATS)


class BreedingScreen(TabPage):
    SECTION = "pen"
    ABOUT = Help(
        title="breeding",
        topic="Breeding",
        text=(
            "Choose an aim, and the pairs are ranked for it. Click a parent to change it.\n"
            "{breeding.passes_best:if}The foal gets the best of its parents and one stranger in "
            "the stat marked ★, and not their average.\n"
            "{yard:unless}It costs {breeding.fee}c and a stall, is the week's action, and the "
            "foal is adult in {breeding.debut:week}.\n"
            "It costs {breeding.fee}c and a stall, and takes both parents' week and "
            "{yard.parents_rest:week} more. The foal is adult in {breeding.debut:week}. Close "
            "kin make weaker foals."
        ),
    )
    BINDINGS = [
        Binding("b", "breed", "breed", show=False),
        Binding("right,p", "aim(1)", "next aim", key_display="←→"),
        Binding("left", "aim(-1)", show=False),
        Binding("1,enter", "parent(0)", "first parent"),
        Binding("2", "parent(1)", "second parent"),
        Binding("v", "tree", "family tree", show=False),
    ]

    _own_pair = tracked[tuple[Mount, Mount] | None]()
    """A pair that the player has put together, which the ranking may have left out."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        view = self.view
        racers = sum(bool(mount.legs) for mount in pairs.candidates(view, "movement"))
        best = max(ATTRIBUTES, key=lambda a: max((mount[a] for mount in view.horses), default=0))
        first = "movement" if view.rules.racecraft and racers > 1 else best
        self.aim = ChoiceField(
            "Aim for", {aim: (stat_name(aim), "") for aim in AIMS}, first, id="aim"
        )
        self.table = Table(Column("Best pairs", words=True), *figures("Foal"), id="pairs")

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.aim
        with Horizontal(id="mating"):
            yield self.table
            yield TextView(self._write_foal, id="foal")
            yield TextView(self._write_tree, id="tree")
        yield TextView(self._write_terms, id="terms")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Family tree", "tree")
        yield ActionButton(self._label, "breed", main=True, closed=self._why_not)

    def on_mount(self) -> None:
        self.aim.query("RadioRow").first().can_focus = False
        self.table.focus()

    @property
    def _aim(self) -> Heritable:
        return next(aim for aim in AIMS if aim == self.aim.value)

    @property
    def _pair(self) -> Pair | None:
        pair: Pair | None = self.table.value
        return pair

    def _why_not(self) -> str | None:
        if not self._pair:
            return "A foal needs two grown parents of one species."
        reason = self.view.why_not(self._pair.breed)
        return reason and by_nickname(reason, self.view.horses)

    def _label(self) -> str:
        if not (pair := self._pair):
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

    def _paint(self, width: int, height: int) -> Canvas:
        lone = [*pairs.candidates(self.view, self._aim)[:1], None, None][:2]
        parents = self._pair.parents if self._pair else lone
        canvas = paint_pen(width, height, parents, None, self.view.season)
        for parent, (region, _) in zip(parents, canvas.hotspots, strict=True):
            name = f" {parent.nickname if parent else 'nobody'} ▾ "
            canvas.centred(int(region.center[0]), height // 2 - 1, name, PLATE, GOLD)
        return canvas

    def update(self) -> None:
        view = self.view
        ranked = pairs.ranked(view, self._aim)
        if own := self._own_pair:
            others = [pair for pair in ranked if set(pair.parents) != set(own)]
            ranked = [pairs.pair_of(*own, self._aim, view), *others]
        self.table.fill(map(self._item, ranked), 0 if own else None)

    def _item(self, pair: Pair) -> Item:
        view = self.view
        names = Text(" + ".join(parent.nickname for parent in pair.parents))
        if pair.close_kin and view.rules.customs.close_kin:
            names.append(" kin", BAD)
        elif view.stud and view.stud.mount in pair.parents:
            names.append(" your old champion" if view.breeding.old_champion_until else " stud", DIM)
        expected = f"{pair.expected:.1f}" if pair.expected else "?"
        if pair.expected and self._aim == "dexterity":
            expected = sprint_of(round(pair.expected), self.view.rules)
        return Item([names, expected], pair, bool(self.view.why_not(pair.breed)))

    def on_choice_field_changed(self) -> None:
        self.table.move_cursor(row=0)

    def _write_foal(self, width: int) -> Text:
        if self._pair:
            return stacked(*outlook.foal_rows(self._pair, self.view, width))
        advice = (
            " A foal takes after its two parents and one stranger. You need another grown mount. "
        )
        return stacked(
            heading(" The foal", width),
            Text(advice, DIM) + link("Try the market.", "visit('dealer')"),
        )

    def _write_tree(self, width: int) -> Text:
        rows = outlook.family_tree(self._pair)[1:] if self._pair else []
        return stacked(heading(" Its family", width), *(row[:width] for row in rows))

    def _write_terms(self, width: int) -> Text:
        if why := self._why_not():
            return Text(why, BAD)
        assert self._pair
        return outlook.terms_of(self._pair, self.view)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("tree", "parent"):
            return bool(self._pair)
        return super().check_action(action, parameters)

    def action_aim(self, by: int) -> None:
        self.aim.pick(AIMS[(AIMS.index(self._aim) + by) % len(AIMS)])

    def action_parent(self, slot: int) -> None:
        assert self._pair
        view = self.view
        aim = self._aim
        other = self._pair.parents[1 - slot]

        def answer(mount: Mount) -> Answer:
            stat = pairs.stat_of(mount, aim)
            known = stat_in_words(aim, stat, view.rules) if stat else "unknown"
            about = f"{stat_name(aim)} {known}, {kind_of(mount)}"
            if view.stud and mount == view.stud.mount and view.stud.price:
                about += f", at stud for {view.stud.price}c"
            couple = (other, mount) if slot else (mount, other)
            return Answer(mount.nickname, partial(setattr, self, "_own_pair", couple), about)

        mates = (each for each in pairs.candidates(view, aim) if pairs.can_pair(each, other, view))
        self.app.push_screen(Ask(f"A mate for {other.nickname}", "", *map(answer, mates)))

    def action_tree(self) -> None:
        assert self._pair
        rows = [ReportRow(row) for row in outlook.family_tree(self._pair)]
        self.app.push_screen(ReportDialog("The family tree", "", rows))

    def action_breed(self) -> None:
        if not (pair := self._pair):
            raise Refusal("one-parent", self._why_not() or "")
        forecast = self.view.breeding.forecast(pair.breed)
        self.campaign.do(pair.breed)
        self.app.switch_screen(BirthScreen(self.campaign, pair, forecast))
