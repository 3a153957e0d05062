"""The breeding pen where horses learn no cards: pairs ranked by a stat, and their foal's odds."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS
from horsegame.engine.model.words import stat_name
from horsegame.engine.stable.heredity import Heritable
from horsegame.engine.views.mounts import Mount
from horsegame.ui.guidance import Help
from horsegame.ui.screens.breeding import outlook, pairs
from horsegame.ui.screens.breeding.pairs import Pair
from horsegame.ui.screens.breeding.pen import Pen
from horsegame.ui.text_style import BAD, DIM, heading, link, stacked
from horsegame.ui.widgets.fields import ChoiceField, Options
from horsegame.ui.widgets.mount_card import kind_of, sprint_of, stat_in_words
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures

AIMS: tuple[Heritable, ...] = (*ATTRIBUTES, *LEG_STATS)


class BreedingScreen(Pen):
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
        Binding("right,p", "aim(1)", "next aim", key_display="←→"),
        Binding("left", "aim(-1)", show=False),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        view = self.view
        racers = sum(bool(mount.legs) for mount in pairs.candidates(view, "movement"))
        best = max(ATTRIBUTES, key=lambda a: max((mount[a] for mount in view.horses), default=0))
        first = "movement" if view.rules.racecraft and racers > 1 else best
        aims: Options = {aim: (stat_name(aim), "") for aim in AIMS}
        self.aim = ChoiceField("Aim for", aims, first, id="aim", label_width=9, row_width=69)
        self.aim.can_focus = False
        self.table = Table(Column("Best pairs", words=True), *figures("Foal"), id="pairs")

    def body(self) -> ComposeResult:
        yield Picture(self.paint_parents, id="paddock")
        yield self.aim
        with Horizontal(id="mating"):
            yield self.table
            yield TextView(self._write_foal, id="foal")
            yield TextView(self._write_tree, id="tree")
        yield TextView(self.write_terms, id="terms")

    def on_mount(self) -> None:
        self.table.focus()

    @property
    def aimed_at(self) -> Heritable:
        return next(aim for aim in AIMS if aim == self.aim.value)

    @property
    def pair(self) -> Pair | None:
        pair: Pair | None = self.table.value
        return pair

    def about_a_mate(self, mount: Mount) -> Text:
        aim = self.aimed_at
        stat = pairs.stat_of(mount, aim)
        known = stat_in_words(aim, stat, self.view.rules) if stat else "unknown"
        return Text(f"{stat_name(aim)} {known}, {kind_of(mount)}")

    def update(self) -> None:
        view = self.view
        ranked = pairs.ranked(view, self.aimed_at)
        if own := self.own_pair:
            others = [pair for pair in ranked if set(pair.parents) != set(own)]
            ranked = [pairs.pair_of(*own, self.aimed_at, view), *others]
        self.table.fill(map(self._item, ranked), 0 if own else None)

    def _item(self, pair: Pair) -> Item:
        view = self.view
        names = Text(" + ".join(parent.nickname for parent in pair.parents))
        if pair.close_kin and view.rules.customs.close_kin:
            names.append(" kin", BAD)
        elif view.stud and view.stud.mount in pair.parents:
            names.append(" your old champion" if view.breeding.old_champion_until else " stud", DIM)
        expected = f"{pair.expected:.1f}" if pair.expected else "?"
        if pair.expected and self.aimed_at == "dexterity":
            expected = sprint_of(round(pair.expected), self.view.rules)
        return Item([names, expected], pair, bool(self.view.why_not(pair.breed)))

    def on_choice_field_changed(self) -> None:
        self.table.move_cursor(row=0)

    def _write_foal(self, width: int) -> Text:
        if self.pair:
            return stacked(*outlook.foal_rows(self.pair, self.view, width))
        advice = (
            " A foal takes after its two parents and one stranger. You need another grown mount. "
        )
        return stacked(
            heading(" The foal", width),
            Text(advice, DIM) + link("Try the market.", "visit('dealer')"),
        )

    def _write_tree(self, width: int) -> Text:
        rows = outlook.family_tree(self.pair)[1:] if self.pair else []
        return stacked(heading(" Its family", width), *(row[:width] for row in rows))

    def action_aim(self, by: int) -> None:
        self.aim.pick(AIMS[(AIMS.index(self.aimed_at) + by) % len(AIMS)])
