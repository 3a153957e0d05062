"""One horse: its portrait, its life, and what can be done about it."""

from collections.abc import Callable
from dataclasses import replace

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import LEG_STATS
from horsegame.engine.model.words import stat_name
from horsegame.engine.view import View
from horsegame.engine.views.entries import ANY_RACE
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.art.yard import GOLD, PLATE
from horsegame.ui.guidance import Help
from horsegame.ui.places import CareerVisit
from horsegame.ui.screens.stable import horse_dialogs
from horsegame.ui.text_style import BAD, DIM, GOOD, TITLE, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.copy_code import CODE_KEY, CodeScreen
from horsegame.ui.widgets.decks import deck_list, glance
from horsegame.ui.widgets.mount_card import card_rows
from horsegame.ui.widgets.page import Page, back_button
from horsegame.ui.widgets.particulars import particulars_of
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.prospects import racing_words
from horsegame.ui.widgets.tracking import tracked

DIALOGS: dict[str, Callable[[CampaignPage, Mount], Page]] = {
    "rename": horse_dialogs.rename_dialog,
    "evolve": horse_dialogs.evolve_dialog,
    "gallop": horse_dialogs.gallop_dialog,
    "sell": horse_dialogs.sell_dialog,
}


class HorseScreen(CampaignPage):
    ABOUT = Help(
        title="one horse",
        topic="Spirit",
        text=(
            "{learning:unless}A trial gallop ({market.trial_gallop}c) shows its racing stats.\n"
            "{learning:if}Its deck is what it races with. Under each move is where it came from, "
            "and ↑ and ↓ scroll on to its pedigree.\n"
            "Renaming, selling and retiring take no time."
        ),
    )
    BINDINGS = [
        Binding("n", "ask('rename')", "rename", show=False),
        Binding("e", "ask('evolve')", "evolve", show=False),
        Binding("t", "ask('gallop')", "trial gallop", show=False),
        Binding("s", "ask('sell')", "sell or retire", show=False),
        Binding("v", "career", "career", show=False, tooltip="all that it has done"),
        replace(CODE_KEY, show=True),  # Where horses evolve, the buttons leave it no room.
        Binding("escape,enter", "back", "back"),
    ]

    _mount = tracked[Mount]()
    _seen_in = tracked[View]()
    """The last view that had the horse in it."""
    _life = tracked[list[Text]](list)

    def __init__(self, campaign: Campaign, horse: str, greeting: str = "") -> None:
        super().__init__(campaign)
        self._mount = next(mount for mount in self.view.horses if mount.id == horse)
        self._greeting = greeting
        self._seen_in = self.view
        self.set_class(bool(self.view.rules.learning), "-decks", update=False)

    @property
    def heading(self) -> str:
        return self._mount.name

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="paddock")
        with Horizontal(id="family"):
            yield TextView(self._write_card, id="mount")
            yield VerticalScroll(TextView(self._write_life), id="life")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Career", "career")
        if self.view.rules.learning and not self.host.guide.first_run:
            yield ActionButton("Code", "code")
        yield ActionButton("Rename", "ask('rename')")
        yield ActionButton(
            "Evolve…", "ask('evolve')", closed=lambda: self._mount.evolves > self.view.turn
        )
        yield ActionButton(lambda: "" if self._mount.legs else "Gallop…", "ask('gallop')")
        yield ActionButton("Sell or retire…", "ask('sell')")
        yield back_button(main=True)

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._mount], season=self.view.season)
        canvas.hotspots.clear()
        if self._greeting:
            canvas.centred(width // 5, height // 4, f" {self._greeting} ", PLATE, GOLD)
        return canvas

    def _write_card(self, width: int) -> Text:
        mount = self._mount
        view = self._seen_in
        edges = view.races.edges(mount.id)
        title, *rows = card_rows(mount, width, view.rules, view.turn, edges, moves=False)
        card = stacked(title, *(row for row in rows if not self.host.guide.holds_back(row.plain)))
        return stacked(card, self._worth()) if view.rules.learning else card

    def _write_life(self, width: int) -> Text:
        if not self._seen_in.rules.learning:
            return stacked(self._worth(), *self._life)
        title = Text.assemble(("Deck ", TITLE))
        deck = deck_list(self._mount, width)
        if len(deck.split()) >= self.query_one("#life").size.height:  # Its end is out of sight.
            title += glance(self._mount.deck)
        return stacked(title, deck, "", *self._life)

    def _worth(self) -> Text:
        mount = self._mount
        worth = f"Worth {mount.worth:,}c, sells for {mount.sale_price:,}c"
        worth += f", scores {mount.points}." if mount.points else "."
        if week := self._seen_in.breeding.last_week_of(mount.id):
            if not self._seen_in.last_turn:
                worth += f" Retires after week {week}."
        elif age := self._seen_in.breeding.retiring_age(mount.id):
            worth += f" Retires at {age}."
        return Text(worth, DIM)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "ask" and parameters[0] in ("evolve", "gallop"):
            return not self.view.rules.learning
        return super().check_action(action, parameters)

    def update(self) -> None:
        view = self.view
        mount = next((each for each in view.horses if each.id == self._mount.id), None)
        if not mount:
            self.action_back()
            return
        self._mount = mount
        self._seen_in = view
        self._life = [
            *self._on_the_day(),
            *racing_words(mount, view),
            *particulars_of(mount, self.campaign),
        ]

    def _on_the_day(self) -> list[Text]:
        """Return what buildings, brasses and quirks add to its stats in any race."""
        rows = []
        for stat in LEG_STATS:
            if causes := self.view.week.causes(stat, self._mount.id, ANY_RACE):
                parts = (
                    Text(f"{name} {by:+}", GOOD if by > 0 else BAD) for name, by in causes.items()
                )
                rows.append(Text(f"{stat_name(stat)} in races: ") + Text(", ").join(parts))
        return rows

    def action_career(self) -> None:
        self.go(CareerVisit(self.campaign, [self._mount.id]))

    def action_code(self) -> None:
        self.app.push_screen(CodeScreen(self._mount, self.view.rules))

    def action_meet(self, horse: str) -> None:
        if horse != self._mount.id:
            super().action_meet(horse)

    def action_evolve(self, _: str) -> None:
        self.action_ask("evolve")

    def action_ask(self, dialog: str) -> None:
        self.app.push_screen(DIALOGS[dialog](self, self._mount))
