"""The one module that knows every screen: it turns each of `ui.places` into screens.

A screen is imported when it is first opened, so that the game starts without waiting for the rest.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, assert_never

from textual.app import App
from textual.widget import Widget

from horsegame.bots.skirmishes import TROUBLE
from horsegame.campaign import Campaign, stances_of
from horsegame.content.lending import with_lent_tables
from horsegame.content.writing import side_text
from horsegame.daily.deal import daily_rules
from horsegame.daily.diary import day_to_ride
from horsegame.engine.championship.contest import ContestDraft
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.race.commands import Ride
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.view import View
from horsegame.engine.views.report import Line
from horsegame.history import Branches, file_is_lost, run_of
from horsegame.quick_play import Outing, Playable, QuickRace
from horsegame.tabletop.fight import TableFight
from horsegame.tabletop.race import TableRace
from horsegame.ui import places
from horsegame.ui.help.rulebook import as_ridden
from horsegame.ui.host import Host
from horsegame.ui.widgets.awards import news_of
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.mount_card import by_nickname
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.read_aloud import ReadAloudDialog, Reading
from horsegame.ui.widgets.report import ReportDialog, rows_of

Start = Playable | QuickRace | TableRace | TableFight | date
"""What the game may open on, in place of the title. A date stands for that day's race."""


def close_top_screen(app: App[Any]) -> None:
    """Close the front screen. Its workers stop first, or the palette's would crash."""
    app.workers.cancel_node(app.screen)
    app.pop_screen()


class Navigator(Widget):
    """Opens the screens that are asked for.

    It lies unseen on the blank screen beneath the game's own, where its messages outlive any page.
    """

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._last_warning = ""

    def on_navigate(self, message: places.Navigate) -> None:
        with self._host.showing_refusals():
            self.go(message.place)

    def begin(self, start: Start) -> None:
        """Open the game on something other than the title."""
        match start:
            case Campaign():
                self.go(places.Play(start))
            case QuickRace():
                self.go(places.QuickRaceTrack(start))
            case TableRace():
                self.go(places.TableTrack(start))
            case TableFight():
                self.go(places.TableBattle(start))
            case date():
                self.go(places.Daily(start))
            case _:
                self.go(places.Skirmish(start))

    def go(self, place: places.Place) -> None:
        app = self.app
        match place:
            case places.Title():
                from horsegame.ui.screens.start.title import TitleScreen

                self.close_campaign()
                self._replace_all(TitleScreen())
            case places.Lab():
                from horsegame.ui.screens.lab.setup import LabScreen

                app.push_screen(LabScreen(self._host.folder))
            case places.OpenSave(name):
                self._open(name)
            case places.Play(campaign, report, dialog):
                self._play(campaign, report)
                if dialog:
                    app.push_screen(dialog)
            case places.FamilyArrives(campaign, then):
                from horsegame.ui.screens.match.call import CallScreen
                from horsegame.ui.screens.match.calls import arrival

                self._take_up(campaign)
                self._replace_all(CallScreen(arrival(campaign.view), then))
            case places.Visit(campaign, section):
                self._clear_to_base()
                if section != "stable":
                    app.push_screen(page_for(section, bool(campaign.view.rules.learning))(campaign))
            case places.HorseVisit(campaign, horse, greeting):
                from horsegame.ui.screens.stable.horse import HorseScreen

                app.push_screen(HorseScreen(campaign, horse, greeting))
            case places.CareerVisit(campaign, horses):
                from horsegame.ui.screens.career.screen import CareerScreen

                app.push_screen(CareerScreen(campaign, horses))
            case places.RaceEntry():
                from horsegame.ui.screens.race.choose import card_for

                app.push_screen(card_for(place))
            case places.TableSetup():
                from horsegame.ui.screens.tabletop.setup import TableSetupScreen

                self._replace_all(TableSetupScreen(self._host.evening))
            case places.TableTrack(table):
                from horsegame.ui.screens.race.choose import screen_at

                self._host.loose_rules = as_ridden(table.race, table.rules)
                self._replace_all(screen_at(table)(table))
            case places.TableResult(table):
                from horsegame.ui.screens.race.table_result import TableResultScreen

                self._replace_all(TableResultScreen(table))
            case places.TableLog():
                from horsegame.ui.screens.tabletop.log import EveningLogScreen

                app.push_screen(EveningLogScreen(self._host.evening.log))
            case places.FightSetup(last):
                from horsegame.ui.screens.skirmish.table_setup import FightSetupScreen

                self._replace_all(FightSetupScreen(last))
            case places.TableBattle(fight):
                from horsegame.ui.screens.skirmish.table_fight import TableFightScreen

                self._host.loose_rules = with_lent_tables(fight.rules)
                self._replace_all(TableFightScreen(fight))
            case places.QuickRaceTrack(quick):
                from horsegame.ui.screens.race.choose import screen_for

                self._host.loose_rules = as_ridden(quick.race, quick.rules)
                result = partial(
                    places.RaceResult, rules=quick.rules, then=places.Title(), quick=quick
                )
                track = screen_for(quick.race)
                self._replace_all(track(quick.race, quick.rules, quick.ride, result))
            case places.Daily(day, practice):
                from horsegame.ui.screens.daily.screen import DailyScreen

                tries = self._host.progress().dailies
                self._host.loose_rules = daily_rules()
                self._replace_all(DailyScreen(day or day_to_ride(tries), tries, practice))
            case places.DailyTrack(ride):
                from horsegame.ui.screens.race.daily_track import DailyTrackScreen

                self._host.loose_rules = as_ridden(ride.race, daily_rules())
                self._replace_all(DailyTrackScreen(ride))
            case places.Trial(campaign):
                from horsegame.ui.screens.race.trial.screen import TrialScreen

                trial = TrialScreen(campaign)
                self._host.loose_rules = trial.playback.rules
                self._replace_all(trial)
            case places.RaceResult(race, rules, then, quick):
                from horsegame.ui.screens.race.result import RaceResultScreen

                self._replace_all(RaceResultScreen(race, rules, then, quick))
            case places.RaceReplay(race, rules, watched):
                from horsegame.ui.screens.race.choose import screen_for
                from horsegame.ui.screens.race.result import RaceResultScreen

                replay = screen_for(race) if watched else RaceResultScreen
                app.push_screen(replay(race, rules))
            case places.RaceInquiry(race, rules, names):
                from horsegame.ui.screens.inquiry.card_race import CardInquiryScreen
                from horsegame.ui.screens.inquiry.race import RaceInquiryScreen

                inquiry = CardInquiryScreen if race.with_cards else RaceInquiryScreen
                app.push_screen(inquiry(race, rules, names))
            case places.RunInquiry(campaign):
                from horsegame.ui.screens.inquiry.run import RunInquiryScreen

                app.push_screen(RunInquiryScreen(campaign))
            case places.Skirmish(playable, turn, news, described):
                self._skirmish(playable, turn, news)
                if described and described.description:
                    app.push_screen(ReadAloudDialog(Reading(described.name, described.description)))
            case _:
                assert_never(place)

    def show_refusal(self, refusal: Refusal) -> None:
        """Show a refusal as a toast or, if it is about the open campaign's file, as a dialog."""
        from horsegame.ui.screens.start.recovery import trouble_dialog

        host = self._host
        dialog = None
        if host.campaign:
            dialog = trouble_dialog(host, host.campaign, refusal, self.go)
        if dialog:
            self.app.push_screen(dialog)
        else:
            horses = host.campaign.view.horses if host.campaign else ()
            host.toast(by_nickname(refusal.reason, horses), bad=True)

    def close_campaign(self) -> None:
        """Close any open campaign, and forget what the screens were keeping for it."""
        host = self._host
        if host.campaign:
            host.plan.keep_if_unsaved()
            host.campaign.close()
        host.campaign = None
        host.forget_plan()
        host.stances = {}
        host.loose_rules = None

    def _take_up(self, campaign: Campaign) -> None:
        """Make a campaign the open one, in place of any other."""
        host = self._host
        if host.campaign is campaign:
            return
        self.close_campaign()
        host.campaign = campaign
        host.guide.take_up(campaign)
        with suppress(Refusal):  # The first command will say what is wrong with the file.
            host.stances = stances_of(campaign)

    def _clear_to_base(self) -> None:
        """Close every screen but the game's lowest."""
        while len(self.app.screen_stack) > 2:  # Textual's own blank screen lies beneath ours.
            close_top_screen(self.app)

    def _replace_all(self, page: Page) -> None:
        """Make a page the game's only screen."""
        app = self.app
        self._clear_to_base()
        if len(app.screen_stack) == 2:
            app.switch_screen(page)
        else:
            app.push_screen(page)

    def _open(self, name: str) -> None:
        """Open a save and play it, or offer to rescue it if it is damaged."""
        from horsegame.ui.screens.start.recovery import rescue_dialog

        try:
            self._play(self._host.folder.open(name))
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            self.app.push_screen(rescue_dialog(self._host.folder, name, refusal, self.go))

    def _play(self, campaign: Campaign, report: int | None = None) -> None:
        """Show whatever a campaign is waiting on, under the report on a week that has ended."""
        self._take_up(campaign)
        view = campaign.view
        if view.rules.mortgage:
            self._record_progress(campaign)
        if self._trial_is_due(view):
            trial = places.Trial(campaign)
            self.go(trial if self._host.settings.trial else places.FamilyArrives(campaign, trial))
            return
        if view.phase == "racing" and view.race:
            self._replace_all(_race_screen(campaign, view.race.race))
            self._stage_any_start(campaign)
            if report and _ends_at_the_lake(view):
                self._show_the_last_meets(campaign)
            return
        if page := _page_waited_on(campaign):
            self._replace_all(page)
            self._stage_any_start(campaign)
        else:
            self._show_stable(campaign)
        if report is not None and report < view.turn:
            self._introduce_any_new_family(campaign)
        if report and (view.turn > report or view.over):
            self._show_report(campaign, report)

    def _trial_is_due(self, view: View) -> bool:
        """Whether a first run has its horse, and has neither ridden nor skipped the trial."""
        if not self._host.guide.first_run or self._host.settings.trial is None:
            return False
        return view.turn == 1 and view.phase == "stable" and bool(view.horses)

    def _show_stable(self, campaign: Campaign) -> None:
        """Go back to the stable if it lies beneath, so that its cursor stays, or else open it."""
        from horsegame.ui.screens.stable.screen import StableScreen

        base = self.app.screen_stack[1:2]
        if base and isinstance(base[0], StableScreen) and base[0].campaign is campaign:
            self._clear_to_base()
            base[0].catch_up()
        else:
            self._replace_all(StableScreen(campaign))

    def _introduce_any_new_family(self, campaign: Campaign) -> None:
        """Put the family's arrival on top, if it has called this week."""
        from horsegame.ui.screens.match.call import CallScreen
        from horsegame.ui.screens.match.calls import arrival

        view = campaign.view
        if view.match and view.match.called_in == view.turn and not view.over:
            self.app.push_screen(CallScreen(arrival(view)))

    def _show_the_last_meets(self, campaign: Campaign) -> None:
        """Put the last week's meets on top of its race, so that nothing comes after the Lake."""
        from horsegame.ui.screens.sports.week_report import meets_so_far

        if meets := meets_so_far(campaign):
            self.app.push_screen(meets)

    def _stage_any_start(self, campaign: Campaign) -> None:
        """Put the family's scene on top, if a cup or a leg is about to begin."""
        from horsegame.ui.screens.match.call import CallScreen
        from horsegame.ui.screens.match.calls import before_the_off

        if call := before_the_off(campaign.view):
            self.app.push_screen(CallScreen(call))

    def _show_report(self, campaign: Campaign, week: int) -> None:
        """Show how a week ended: any cup or leg, the report, any contract, and the run's finale."""
        from horsegame.ui.screens.fixtures.cup import presentation
        from horsegame.ui.screens.match import calls
        from horsegame.ui.screens.match.call import CallScreen
        from horsegame.ui.screens.sports.week_report import week_report
        from horsegame.ui.screens.start.finale import finale

        view = campaign.view
        Branches(campaign).name_the_one_in_play()
        pages: list[Page] = []
        if cup := presentation(campaign, week):
            pages.append(cup)
        pages += map(CallScreen, calls.after_the_off(campaign, week))
        if not _ends_at_the_lake(view):
            pages.append(week_report(campaign, week))
        pages += map(CallScreen, calls.after_a_contract(campaign, week))
        pages += map(CallScreen, calls.at_new_year(campaign, week))
        if view.over and view.rules.mortgage and view.ending != "time":
            pages.append(finale(view))
        for page in reversed(pages):
            self.app.push_screen(page)

    def _record_progress(self, campaign: Campaign) -> None:
        """Record what a run has earned. What cannot be recorded is tried again next week."""
        try:
            new = self._host.folder.record(run_of(campaign))
        except Refusal as refusal:
            if refusal.reason != self._last_warning and not file_is_lost(campaign):
                self._host.toast(f"Feats are not being kept. {refusal.reason}", bad=True)
            self._last_warning = refusal.reason
            return
        if new:
            self._host.toast(news_of(new))

    def _skirmish(self, playable: Playable, turn: int, news: Sequence[Line]) -> None:
        """Show the next screen of the skirmish begun in this turn, or what came of it."""
        view = playable.view
        self._host.loose_rules = view.rules
        if isinstance(playable, Outing):
            self._outing(playable, news)
            return
        if view.phase in TROUBLE and view.turn == turn:
            self._replace_all(_skirmish_screen(playable, news))
            return
        self.go(places.Play(playable, turn))
        told_in_the_weeks_report = view.turn != turn or view.over
        if not told_in_the_weeks_report:
            self.app.push_screen(
                ReportDialog("When the dust settles", "", rows_of(news, view.nicknames))
            )

    def _outing(self, outing: Outing, news: Sequence[Line]) -> None:
        """Show an outing's next screen or its debrief, and keep it in the evening's log."""
        from horsegame.ui.screens.skirmish.chronicle import outing_told
        from horsegame.ui.screens.skirmish.debrief import DebriefScreen

        evening = self._host.evening
        evening.log.keep(outing, partial(outing_told, outing))
        evening.party = side_text(outing.party, combat_in(outing.view.rules))
        if outing.view.expedition:
            self._replace_all(_skirmish_screen(outing, news))
        else:
            self._replace_all(DebriefScreen(outing, news))


def _ends_at_the_lake(view: View) -> bool:
    """Whether the stable is running, or has just run, the last race of a Championship."""
    in_the_final = view.race is not None and view.race.race.is_final
    return in_the_final and view.rules.mortgage is not None and view.turn == view.last_turn


def _ride(campaign: Campaign, orders: dict[int, Order]) -> Race:
    """Ride one round, and return the race as it then stands."""
    campaign.do(Ride(orders))
    assert campaign.view.race
    return campaign.view.race.race


def _race_screen(campaign: Campaign, race: Race) -> Page:
    from horsegame.ui.screens.race.choose import screen_for

    then = places.Play(campaign, report=campaign.view.turn)
    rules = campaign.view.rules
    result = partial(places.RaceResult, rules=rules, then=then)
    return screen_for(race)(race, rules, partial(_ride, campaign), result)


def _page_waited_on(campaign: Campaign) -> Page | None:
    """The page of a question, a skirmish or the ending. None if the week is there to be planned."""
    view = campaign.view
    if view.choices:
        from horsegame.ui.screens.questions.pick import PickScreen

        return PickScreen(campaign)
    if view.question and isinstance(view.question.draft, ContestDraft):
        from horsegame.ui.screens.match.contest import ContestScreen

        return ContestScreen(campaign)
    if view.question and view.question.draft:
        from horsegame.ui.screens.questions.choose import draft_screen

        return draft_screen(campaign)
    if view.question:
        from horsegame.ui.screens.questions.happening import HappeningScreen

        return HappeningScreen(campaign)
    if view.phase in TROUBLE:
        return _skirmish_screen(campaign)
    if view.over:
        from horsegame.ui.screens.start.ending import EndingScreen

        return EndingScreen(campaign)
    return None


def _skirmish_screen(playable: Playable, news: Sequence[Line] = ()) -> Page:
    from horsegame.ui.screens.skirmish.fight import FightScreen
    from horsegame.ui.screens.skirmish.line_up import LineUpScreen
    from horsegame.ui.screens.skirmish.ruin import RuinScreen

    if playable.view.phase == "exploring":
        return RuinScreen(playable, news)
    return FightScreen(playable) if playable.view.trouble.fight else LineUpScreen(playable)


def page_for(section: places.Section, learning: bool = False) -> type[CampaignPage]:
    """The page that a section of the tabs opens. Some have their own where horses learn cards."""
    match section:
        case "stable":
            from horsegame.ui.screens.stable.screen import StableScreen

            return StableScreen
        case "races":
            from horsegame.ui.screens.fixtures.screen import RacesScreen

            return RacesScreen
        case "match":
            from horsegame.ui.screens.match.page import MatchScreen

            return MatchScreen
        case "championship":
            from horsegame.ui.screens.fixtures.championship import ChampionshipScreen

            return ChampionshipScreen
        case "form":
            from horsegame.ui.screens.fixtures.form_book import FormBook

            return FormBook
        case "league":
            from horsegame.ui.screens.fixtures.league import LeagueScreen

            return LeagueScreen
        case "calendar":
            from horsegame.ui.screens.fixtures.calendar import CalendarScreen

            return CalendarScreen
        case "pen" if learning:
            from horsegame.ui.screens.breeding.deck_pen import DeckPen

            return DeckPen
        case "pen":
            from horsegame.ui.screens.breeding.screen import BreedingScreen

            return BreedingScreen
        case "dealer":
            from horsegame.ui.screens.market.dealer import DealerScreen

            return DealerScreen
        case "tack" if learning:
            from horsegame.ui.screens.market.card_shop import CardShop

            return CardShop
        case "tack":
            from horsegame.ui.screens.market.tack import TackShop

            return TackShop
        case "builders":
            from horsegame.ui.screens.yard.builders import BuildersScreen

            return BuildersScreen
        case "hands":
            from horsegame.ui.screens.skirmish.hands import HandsScreen

            return HandsScreen
        case "roster":
            from horsegame.ui.screens.yard.roster import RosterScreen

            return RosterScreen
        case "pasture":
            from horsegame.ui.screens.yard.pasture import PastureScreen

            return PastureScreen
        case "ledger":
            from horsegame.ui.screens.ledger.screen import LedgerScreen

            return LedgerScreen
        case "returns":
            from horsegame.ui.screens.ledger.returns import ReturnsScreen

            return ReturnsScreen
        case "entries":
            from horsegame.ui.screens.ledger.entries import EntriesScreen

            return EntriesScreen
        case "timeline":
            from horsegame.ui.screens.timeline.screen import TimelineScreen

            return TimelineScreen
        case _:
            assert_never(section)
