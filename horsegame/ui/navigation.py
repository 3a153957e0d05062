"""The one module that knows every screen: it turns each of `ui.places` into screens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import assert_never

from textual.app import App

from horsegame.bots.skirmishes import TROUBLE
from horsegame.campaign import Campaign
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.commands import Ride
from horsegame.engine.views.report import Line
from horsegame.quick_play import Playable
from horsegame.ui import places
from horsegame.ui.host import Host
from horsegame.ui.screens.breeding.screen import BreedingScreen
from horsegame.ui.screens.lab.setup import LabScreen
from horsegame.ui.screens.ledger.screen import LedgerScreen
from horsegame.ui.screens.market.dealer import DealerScreen
from horsegame.ui.screens.race.card import RaceCard
from horsegame.ui.screens.race.form_book import FormBook
from horsegame.ui.screens.race.result import RaceResultScreen
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.skirmish.fight import FightScreen
from horsegame.ui.screens.skirmish.hands import HandsScreen
from horsegame.ui.screens.skirmish.line_up import LineUpScreen
from horsegame.ui.screens.skirmish.ruin import RuinScreen
from horsegame.ui.screens.sports.week_report import week_report
from horsegame.ui.screens.stable.calendar import CalendarScreen
from horsegame.ui.screens.stable.championship import ChampionshipScreen
from horsegame.ui.screens.stable.draft import DraftScreen
from horsegame.ui.screens.stable.happening import HappeningScreen
from horsegame.ui.screens.stable.horse import HorseScreen
from horsegame.ui.screens.stable.pasture import PastureScreen
from horsegame.ui.screens.stable.pick import PickScreen
from horsegame.ui.screens.stable.screen import StableScreen
from horsegame.ui.screens.start.ending import EndingScreen
from horsegame.ui.screens.start.recovery import rescue_dialog, trouble_dialog
from horsegame.ui.screens.start.title import TitleScreen
from horsegame.ui.screens.timeline.screen import TimelineScreen
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.report import ReportDialog, line_items

SECTIONS: dict[places.Section, Callable[[Campaign], Page]] = {
    "dealer": DealerScreen,
    "pen": BreedingScreen,
    "ledger": LedgerScreen,
    "timeline": TimelineScreen,
    "form": FormBook,
    "calendar": CalendarScreen,
    "pasture": PastureScreen,
    "championship": ChampionshipScreen,
}


class Navigator:
    def __init__(self, app: App[None], host: Host) -> None:
        self._app, self._host = app, host

    def go(self, place: places.Place) -> None:
        app = self._app
        match place:
            case places.Title():
                self.close_campaign()
                self._replace_all(TitleScreen())
            case places.Lab():
                app.push_screen(LabScreen(self._host.folder))
            case places.OpenSave(name):
                self._open(name)
            case places.Play(campaign, report, dialog):
                self._play(campaign, report)
                if dialog:
                    app.push_screen(dialog)
            case places.Visit(campaign, section):
                app.push_screen(SECTIONS[section](campaign))
            case places.NewestHorse(campaign, greeting):
                app.switch_screen(HorseScreen(campaign, campaign.view.horses[-1].id, greeting))
            case places.RaceEntry():
                app.push_screen(RaceCard(place))
            case places.QuickRaceTrack(quick):
                self._replace_all(RaceScreen(quick.race, quick.rules, quick.ride, places.Title()))
            case places.RaceResult(race, rules, then):
                self._replace_all(RaceResultScreen(race, rules, then))
            case places.StableHands(campaign, expedition):
                app.push_screen(HandsScreen(campaign, expedition))
            case places.Skirmish(playable, turn, news):
                self._skirmish(playable, turn, news)
            case _:
                assert_never(place)

    def show_refusal(self, refusal: Refusal) -> None:
        """Trouble with the open campaign's file gets a dialog with a way out; the rest, a toast."""
        host = self._host
        if host.campaign and (ask := trouble_dialog(host.folder, host.campaign, refusal, self.go)):
            self._app.push_screen(ask)
        else:
            host.toast(refusal.reason, bad=True)

    def close_campaign(self) -> None:
        if self._host.campaign:
            self._host.campaign.close()
        self._host.campaign, self._host.stances = None, {}

    def _replace_all(self, page: Page) -> None:
        app = self._app
        while len(app.screen_stack) > 2:  # Textual's own blank screen lies beneath ours.
            app.pop_screen()
        if len(app.screen_stack) == 2:
            app.switch_screen(page)
        else:
            app.push_screen(page)

    def _open(self, name: str) -> None:
        try:
            self._play(self._host.folder.open(name))
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            self._app.push_screen(rescue_dialog(self._host.folder, name, refusal, self.go))

    def _play(self, campaign: Campaign, report: int | None = None) -> None:
        host, front, view = self._host, self._app.screen, campaign.view
        if host.campaign and host.campaign is not campaign:
            host.campaign.close()
        host.campaign = campaign
        if view.phase == "racing" and view.race:
            ride, then = partial(_ride, campaign), places.Play(campaign, report=view.turn)
            corner = f"week {view.turn} · {view.balance:,}c"
            self._replace_all(RaceScreen(view.race.race, view.rules, ride, then, corner))
            return
        if view.choices:
            self._replace_all(PickScreen(campaign))
        elif view.question and view.question.draft:
            self._replace_all(DraftScreen(campaign))
        elif view.question:
            self._replace_all(HappeningScreen(campaign))
        elif view.phase in TROUBLE:
            self._replace_all(_skirmish_screen(campaign))
        elif view.over:
            self._replace_all(EndingScreen(campaign))
        elif not (isinstance(front, StableScreen) and front.campaign is campaign):
            self._replace_all(StableScreen(campaign))
        if report and (view.turn > report or view.over):
            self._app.push_screen(week_report(campaign, report))

    def _skirmish(self, playable: Playable, turn: int, news: Sequence[Line]) -> None:
        view, saved = playable.view, isinstance(playable, Campaign)
        if view.phase in TROUBLE and view.turn == turn:
            self._replace_all(_skirmish_screen(playable, news))
            return
        self.go(places.Play(playable, turn) if isinstance(playable, Campaign) else places.Title())
        if not saved or (view.turn == turn and not view.over):  # Or the week's report tells it.
            self._app.push_screen(ReportDialog("When the dust settles", "", line_items(news)))


def _ride(campaign: Campaign, orders: dict[int, Order]) -> Race:
    campaign.do(Ride(orders))
    assert campaign.view.race
    return campaign.view.race.race


def _skirmish_screen(playable: Playable, news: Sequence[Line] = ()) -> Page:
    if playable.view.phase == "exploring":
        return RuinScreen(playable, news)
    return FightScreen(playable) if playable.view.fight else LineUpScreen(playable)
