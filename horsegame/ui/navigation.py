"""The one module that knows every screen: it turns each of `ui.places` into screens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, assert_never

from textual.app import App
from textual.widget import Widget

from horsegame.bots.skirmishes import TROUBLE
from horsegame.campaign import Campaign
from horsegame.content.feats import feats
from horsegame.content.lending import with_lent_tables
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted
from horsegame.engine.race.commands import Ride
from horsegame.engine.views.report import Line
from horsegame.history import Branches, file_is_lost, run_of
from horsegame.quick_play import Playable
from horsegame.ui import places
from horsegame.ui.host import Host
from horsegame.ui.screens.breeding.screen import BreedingScreen
from horsegame.ui.screens.fixtures.calendar import CalendarScreen
from horsegame.ui.screens.fixtures.championship import ChampionshipScreen
from horsegame.ui.screens.fixtures.cup import presentation
from horsegame.ui.screens.fixtures.form_book import FormBook
from horsegame.ui.screens.fixtures.league import LeagueScreen
from horsegame.ui.screens.fixtures.screen import RacesScreen
from horsegame.ui.screens.inquiry.race import RaceInquiryScreen
from horsegame.ui.screens.inquiry.run import RunInquiryScreen
from horsegame.ui.screens.lab.setup import LabScreen
from horsegame.ui.screens.ledger.entries import EntriesScreen
from horsegame.ui.screens.ledger.returns import ReturnsScreen
from horsegame.ui.screens.ledger.screen import LedgerScreen
from horsegame.ui.screens.market.dealer import DealerScreen
from horsegame.ui.screens.market.tack import TackShop
from horsegame.ui.screens.questions.draft import DraftScreen
from horsegame.ui.screens.questions.happening import HappeningScreen
from horsegame.ui.screens.questions.pick import PickScreen
from horsegame.ui.screens.race.card import RaceCard
from horsegame.ui.screens.race.result import RaceResultScreen
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.race.table_result import TableResultScreen
from horsegame.ui.screens.race.table_screen import TableRaceScreen
from horsegame.ui.screens.skirmish.fight import FightScreen
from horsegame.ui.screens.skirmish.hands import HandsScreen
from horsegame.ui.screens.skirmish.line_up import LineUpScreen
from horsegame.ui.screens.skirmish.ruin import RuinScreen
from horsegame.ui.screens.skirmish.table_fight import TableFightScreen
from horsegame.ui.screens.skirmish.table_setup import FightSetupScreen
from horsegame.ui.screens.sports.week_report import week_report
from horsegame.ui.screens.stable.horse import HorseScreen
from horsegame.ui.screens.stable.screen import StableScreen
from horsegame.ui.screens.start.ending import EndingScreen
from horsegame.ui.screens.start.finale import finale
from horsegame.ui.screens.start.recovery import rescue_dialog, trouble_dialog
from horsegame.ui.screens.start.title import TitleScreen
from horsegame.ui.screens.tabletop.setup import TableSetupScreen
from horsegame.ui.screens.timeline.screen import TimelineScreen
from horsegame.ui.screens.yard.builders import BuildersScreen
from horsegame.ui.screens.yard.pasture import PastureScreen
from horsegame.ui.screens.yard.roster import RosterScreen
from horsegame.ui.week_plan import WeekPlan
from horsegame.ui.widgets.mount_card import by_nickname
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.report import ReportDialog, rows_of

SECTIONS: dict[str, Callable[[Campaign], Page]] = {
    str(page.SECTION): page
    for page in (
        RacesScreen, ChampionshipScreen, FormBook, LeagueScreen, CalendarScreen, BreedingScreen,
        DealerScreen, TackShop, BuildersScreen, HandsScreen, RosterScreen, PastureScreen,
        LedgerScreen, ReturnsScreen, EntriesScreen, TimelineScreen,
    )
}  # fmt: skip


def close_top_screen(app: App[Any]) -> None:
    """Its workers stop first: the palette's crashes if it finds its list gone."""
    app.workers.cancel_node(app.screen)
    app.pop_screen()


class Navigator(Widget):
    """Unseen, on the blank screen beneath the game's own, where its messages outlive any page."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._last_warning = host, ""

    def on_navigate(self, message: places.Navigate) -> None:
        with self._host.showing_refusals():
            self.go(message.place)

    def go(self, place: places.Place) -> None:
        app = self.app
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
                self._clear_to_base()
                if section != "stable":
                    app.push_screen(SECTIONS[section](campaign))
            case places.HorseVisit(campaign, horse, greeting):
                app.push_screen(HorseScreen(campaign, horse, greeting))
            case places.RaceEntry():
                app.push_screen(RaceCard(place))
            case places.TableSetup():
                self._replace_all(TableSetupScreen(self._host.evening))
            case places.TableTrack(table):
                self._host.loose_rules = table.rules
                self._replace_all(TableRaceScreen(table))
            case places.TableResult(table):
                self._replace_all(TableResultScreen(table))
            case places.FightSetup(last):
                self._replace_all(FightSetupScreen(last))
            case places.TableBattle(fight):
                self._host.loose_rules = with_lent_tables(fight.rules)
                self._replace_all(TableFightScreen(fight))
            case places.QuickRaceTrack(quick):
                self._host.loose_rules = quick.rules
                self._replace_all(RaceScreen(quick.race, quick.rules, quick.ride, places.Title()))
            case places.RaceResult(race, rules, then):
                self._replace_all(RaceResultScreen(race, rules, then))
            case places.RaceReplay(race, rules, watched):
                replay = RaceScreen if watched else RaceResultScreen
                app.push_screen(replay(race, rules))
            case places.RaceInquiry(race, rules, names):
                app.push_screen(RaceInquiryScreen(race, rules, names))
            case places.RunInquiry(campaign):
                app.push_screen(RunInquiryScreen(campaign))
            case places.Skirmish(playable, turn, news):
                self._skirmish(playable, turn, news)
            case _:
                assert_never(place)

    def show_refusal(self, refusal: Refusal) -> None:
        """Trouble with the open campaign's file gets a dialog with a way out; the rest, a toast."""
        host = self._host
        if host.campaign and (ask := trouble_dialog(host.folder, host.campaign, refusal, self.go)):
            self.app.push_screen(ask)
        else:
            horses = host.campaign.view.horses if host.campaign else ()
            host.toast(by_nickname(refusal.reason, horses), bad=True)

    def close_campaign(self) -> None:
        if self._host.campaign:
            self._host.campaign.close()
        self._host.campaign, self._host.stances, self._host.plan = None, {}, WeekPlan()
        self._host.loose_rules = None

    def _clear_to_base(self) -> None:
        while len(self.app.screen_stack) > 2:  # Textual's own blank screen lies beneath ours.
            close_top_screen(self.app)

    def _replace_all(self, page: Page) -> None:
        app = self.app
        self._clear_to_base()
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
            self.app.push_screen(rescue_dialog(self._host.folder, name, refusal, self.go))

    def _play(self, campaign: Campaign, report: int | None = None) -> None:
        host, base, view = self._host, self.app.screen_stack[1:2], campaign.view
        if host.campaign and host.campaign is not campaign:
            host.campaign.close()
        host.campaign = campaign
        if view.rules.mortgage:
            self._record_progress(campaign)
        if view.phase == "racing" and view.race:
            ride, then = partial(_ride, campaign), places.Play(campaign, report=view.turn)
            self._replace_all(RaceScreen(view.race.race, view.rules, ride, then))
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
            if report and view.rules.mortgage and view.ending != "time":
                self.app.push_screen(finale(view))
        elif base and isinstance(base[0], StableScreen) and base[0].campaign is campaign:
            self._clear_to_base()
            base[0].show()
        else:
            self._replace_all(StableScreen(campaign))
        if report and (view.turn > report or view.over):
            Branches(campaign).name_for_their_choices()
            self.app.push_screen(week_report(campaign, report))
            if cup := presentation(campaign, report):
                self.app.push_screen(cup)

    def _record_progress(self, campaign: Campaign) -> None:
        """What cannot be recorded now is tried again with the next week."""
        try:
            new = self._host.folder.record(run_of(campaign))
        except Refusal as refusal:
            if refusal.reason != self._last_warning and not file_is_lost(campaign):
                self._host.toast(f"Feats are not being kept. {refusal.reason}", bad=True)
            self._last_warning = refusal.reason
            return
        if new:
            names = ", ".join(feats()[key].name for key in new)
            self._host.toast(f"★ {counted(len(new), 'feat')} for the trophy cabinet: {names}")

    def _skirmish(self, playable: Playable, turn: int, news: Sequence[Line]) -> None:
        view, saved = playable.view, isinstance(playable, Campaign)
        self._host.loose_rules = view.rules
        if view.phase in TROUBLE and view.turn == turn:
            self._replace_all(_skirmish_screen(playable, news))
            return
        self.go(places.Play(playable, turn) if isinstance(playable, Campaign) else places.Title())
        if not saved or (view.turn == turn and not view.over):  # Or the week's report tells it.
            self.app.push_screen(
                ReportDialog("When the dust settles", "", rows_of(news, view.nicknames))
            )


def _ride(campaign: Campaign, orders: dict[int, Order]) -> Race:
    campaign.do(Ride(orders))
    assert campaign.view.race
    return campaign.view.race.race


def _skirmish_screen(playable: Playable, news: Sequence[Line] = ()) -> Page:
    if playable.view.phase == "exploring":
        return RuinScreen(playable, news)
    return FightScreen(playable) if playable.view.fight else LineUpScreen(playable)
