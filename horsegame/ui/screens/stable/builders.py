"""The builders' plans: stalls, buildings and great projects."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.stable.estate import Erect
from horsegame.engine.views.world import Site
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.estate import paint_estate
from horsegame.ui.screens.stable import horse_dialogs
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, coins, stacked
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView

MOST_UPCOMING = 2
"""How many plans are shown before they can be built, so that they arrive a few at a time."""


class BuildersScreen(CampaignPage):
    """Buildings work from the moment they are bought, and do not take the week's action."""

    HEADING = "The builders"
    BINDINGS = [
        Binding("enter", "choose", "build"),
        Binding("s", "stalls", "stalls"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.menu = Menu(
            Column("Plans", 14),
            Column("What it does"),
            Column("Price", 8, right=True),
            Column("A week", 6, right=True),
        )

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        yield self.menu
        yield TextView(self._write_terms, id="particulars")

    def _paint(self, width: int, height: int) -> Canvas:
        site, view = self.menu.value, self.view
        unbuilt = bool(site and site.stages < site.plans.stages)
        plots = {item.value.id: item.value.stages for item in self.menu.items if item.value}
        return paint_estate(
            width, height, plots, site and site.id, unbuilt, view.season, wilds=not view.rules.yard
        )

    def update(self) -> None:
        view, stalls = self.view, self.view.rules.stalls
        soon = [site for site in view.sites if site.waiting and not site.stages]
        soon = sorted(soon, key=lambda site: (site.plans.first_turn, site.plans.league))
        if view.last_turn:
            soon = [site for site in soon if site.plans.first_turn <= view.last_turn]
        ready = [site for site in view.sites if not site.waiting or site.stages]
        about = Text(f"You have {view.stalls}, and {view.free_stalls} empty.", DIM)
        sites, price = ready + soon[:MOST_UPCOMING], coins(view.stall_price())
        if yard := view.rules.yard:
            sites = view.sites
            about.append(f" There is room for {yard.most_stalls}.")
            price = price if view.stalls < yard.most_stalls else Text("full", DIM)
        first = Item(["Stalls…", about, price, f"{stalls.upkeep}c"])
        self.menu.fill([first, *map(_item, sites)])

    def _write_terms(self, width: int) -> Text:
        site: Site | None = self.menu.value
        view, plots = self.view, Text()
        if view.rules.yard:
            plots = Text(f"{len(view.buildings)} of {view.plots} plots used. ", GOLD)
        if not site:
            return Text.assemble(
                plots, ("Buying or breeding builds a stall when one is needed.", DIM)
            )
        finished = site.stages >= site.plans.stages
        terms = "It takes no time, and scores as much as the money did."
        if view.rules.deeds:
            terms = "It takes no time, and stands for good."
        closed = Text(site.closed or terms, BAD if site.closed and not finished else DIM)
        return stacked(site.plans.about, Text.assemble(plots, closed))

    def action_building(self, name: str) -> None:
        rows = [item.value and item.value.id for item in self.menu.items]
        if name in rows:
            self.menu.point_at(rows.index(name))
            self.redraw()

    def action_stalls(self) -> None:
        self.app.push_screen(horse_dialogs.stalls_dialog(self))

    def action_choose(self) -> None:
        if not (site := self.menu.value):
            self.action_stalls()
            return
        built = self.campaign.do(Erect(site.id))[0]
        self.action_back()  # Or a held key would buy every stage of a project.
        self.host.toast(f"{built}.")


def _item(site: Site) -> Item:
    plans, finished = site.plans, site.stages >= site.plans.stages
    name = plans.name + f" {site.stages}" * (plans.stages > 1 and site.stages > 0)
    price = Text("✓ built", GOOD) if finished else coins(site.price)
    about = Text(site.closed if site.waiting and site.closed else plans.about, DIM)
    return Item([name, about, price, f"{plans.upkeep}c"], site, bool(site.closed) and not finished)
