"""The builders' plans: stalls, buildings and great projects."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.words import counted
from horsegame.engine.stable.estate import Erect
from horsegame.engine.views.world import Site
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.estate import paint_estate
from horsegame.ui.guidance import Help
from horsegame.ui.screens.yard.stalls import stalls_dialog
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, coins
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import TabPage
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table, figures

MOST_UPCOMING = 2
"""How many plans are shown before they can be built, so that they arrive a few at a time."""


class BuildersScreen(TabPage):
    """Lists what can be built. A building works at once, and does not take the week's action."""

    SECTION = "builders"
    SPENDS = True
    ABOUT = Help(
        title="the builders",
        topic="Buildings",
        text=(
            "{deeds:unless}A building helps for good, adds to the weekly upkeep, and counts "
            "towards the score.\n"
            "{deeds:if}A building helps for good, and adds to the weekly upkeep.\n"
            "{yard:if}Plots are few, and these are the only plans that this run will see."
        ),
    )
    BINDINGS = [Binding("enter", "choose", "build"), Binding("s", "stalls", "stalls")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        about = Column("What it does", words=True, wraps=True)
        self.table = Table(Column("Plans"), about, *figures("Price", "A week"), sortable=True)

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.table
        yield TextView(self._write_terms, id="terms")

    def buttons(self) -> ComposeResult:
        yield ActionButton(self._label, "choose", True, lambda: self._site and self._site.closed)

    @property
    def _site(self) -> Site | None:
        site: Site | None = self.table.value
        return site

    def _label(self) -> str:
        if not (site := self._site):
            return "Build or pull down stalls…"
        if _is_finished(site):
            return "Built"
        verb = "Enlarge" if site.stages else "Build"
        label = f"{verb} {site.plans.name}: {site.price:,}c"
        if site.plans.upkeep:
            label += f", and {site.plans.upkeep}c a week"
        return label

    def note(self, width: int) -> Text:
        view = self.view
        last_orders = view.championship.last_orders
        if view.yard.plots is None or (last_orders and view.turn > last_orders):
            return Text()
        free = view.yard.plots - len(view.yard.buildings)
        until = f", until week {last_orders}" if last_orders else ""
        room = f"Room for {counted(free, 'more building')}"
        plots = counted(free, "free plot")
        ways = room + until, plots + until, plots
        return Text(next((way for way in ways if len(way) <= width), ""), GOLD)

    def _paint(self, width: int, height: int) -> Canvas:
        site = self._site
        view = self.view
        plots = {item.value.id: item.value.stages for item in self.table.items if item.value}
        chosen = site.id if site else None
        ghost = bool(site and not _is_finished(site))
        unlimited = view.yard.plots is None
        return paint_estate(width, height, plots, chosen, ghost, view.season, unlimited)

    def update(self) -> None:
        view = self.view
        stalls = view.rules.stalls
        soon = [site for site in view.sites if site.waiting and not site.stages]
        soon = sorted(soon, key=lambda site: (site.plans.first_turn, site.plans.league))
        if view.last_turn:
            soon = [site for site in soon if site.plans.first_turn <= view.last_turn]
        ready = [site for site in view.sites if not site.waiting or site.stages]
        about = Text(f"You have {view.stalls}, and {view.yard.free_stalls} empty.", DIM)
        sites = ready + soon[:MOST_UPCOMING]
        price = coins(view.yard.stall_price())
        if view.yard.plots is not None:  # There are few enough plans to show them all.
            sites = sorted(view.sites, key=lambda site: site.plans.stages, reverse=True)
        if most := view.yard.most_stalls:
            about.append(f" There is room for {most}.")
            if view.stalls >= most:
                price = Text("full", DIM)
        plans = map(_item, sites)
        self.table.fill([Item(["Stalls", about, price, f"{stalls.upkeep}c"]), *plans])

    def _write_terms(self, width: int) -> Text:
        rules = self.view.rules
        if not (site := self._site):
            if self.view.yard.is_full:
                return Text("The yard is full. Sell or retire a horse to make room.", DIM)
            if rules.stalls.built_on_demand:
                return Text("Buying or breeding builds a stall when one is needed.", DIM)
            return Text("Each mount needs a stall.", DIM)
        if rules.customs.score_by_fame:
            terms = "It takes no time, and stands for good."
        else:
            terms = "It takes no time, and scores as much as the money did."
        if site.plans.stages > 1:
            terms += " Each stage adds as much again."
        return Text(site.closed or terms, BAD if site.closed and not _is_finished(site) else DIM)

    def action_building(self, name: str) -> None:
        self.table.point_at(next((site for site in self.view.sites if site.id == name), None))

    def action_stalls(self) -> None:
        self.app.push_screen(stalls_dialog(self))

    def action_choose(self) -> None:
        if site := self._site:
            self.do(Erect(site.id))
        else:
            self.action_stalls()


def _is_finished(site: Site) -> bool:
    return site.stages >= site.plans.stages


def _item(site: Site) -> Item:
    plans = site.plans
    finished = _is_finished(site)
    name = plans.name
    if 1 < plans.stages < 10:
        name += f" {site.stages}/{plans.stages}"
    elif plans.stages >= 10 and site.stages:
        name += f" {site.stages}"
    price = Text("✓ built", GOOD) if finished else coins(site.price)
    about = Text(plans.about, DIM)
    return Item([name, about, price, f"{plans.upkeep}c"], site, bool(site.closed) and not finished)
