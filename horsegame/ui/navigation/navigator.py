"""The route to each place that a screen can ask for."""

from datetime import date
from functools import cached_property, partial
from typing import assert_never

from textual.widget import Widget

from horsegame.campaign import Campaign
from horsegame.content.lending import with_lent_tables
from horsegame.daily.deal import daily_rules
from horsegame.daily.diary import day_to_ride
from horsegame.engine.model.refusal import Refusal
from horsegame.quick_play import Outing, Playable, QuickRace
from horsegame.tabletop.fight import TableFight
from horsegame.tabletop.race import TableRace
from horsegame.ui import places
from horsegame.ui.help.rulebook import as_ridden
from horsegame.ui.host import Host
from horsegame.ui.navigation.open_campaign import close_campaign, take_up
from horsegame.ui.navigation.sections import page_for
from horsegame.ui.navigation.skirmishes import show_outing, show_skirmish
from horsegame.ui.navigation.stack import clear_to_base, replace_all
from horsegame.ui.navigation.week import Week
from horsegame.ui.widgets.mount_card import by_nickname
from horsegame.ui.widgets.read_aloud import ReadAloudDialog, Reading

Start = Playable | QuickRace | TableRace | TableFight | date
"""What the game may open on, in place of the title. A date stands for that day's race."""


class Navigator(Widget):
    """Opens the screens that are asked for.

    It lies unseen on the blank screen beneath the game's own, where its messages outlive any page.
    """

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    @cached_property
    def _week(self) -> Week:
        return Week(self.app, self._host, self.go)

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
        """Open a place's screens."""
        app = self.app
        match place:
            case places.Title():
                from horsegame.ui.screens.start.title import TitleScreen

                close_campaign(self._host)
                replace_all(app, TitleScreen())
            case places.Lab():
                from horsegame.ui.screens.lab.setup import LabScreen

                app.push_screen(LabScreen(self._host.folder))
            case places.OpenSave(name):
                self._open(name)
            case places.Play(campaign, report, dialog):
                self._week.show(campaign, report)
                if dialog:
                    app.push_screen(dialog)
            case places.FamilyArrives(campaign, then):
                from horsegame.ui.screens.match.call import CallScreen
                from horsegame.ui.screens.match.calls import arrival

                take_up(self._host, campaign)
                replace_all(app, CallScreen(arrival(campaign.view), then))
            case places.Visit(campaign, section):
                clear_to_base(app)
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

                replace_all(app, TableSetupScreen(self._host.evening))
            case places.TableTrack(table):
                from horsegame.ui.screens.race.choose import screen_at

                self._host.loose_rules = as_ridden(table.race, table.rules)
                replace_all(app, screen_at(table)(table))
            case places.TableResult(table):
                from horsegame.ui.screens.race.table_result import TableResultScreen

                replace_all(app, TableResultScreen(table))
            case places.TableLog():
                from horsegame.ui.screens.tabletop.log import EveningLogScreen

                app.push_screen(EveningLogScreen(self._host.evening.log))
            case places.FightSetup(last):
                from horsegame.ui.screens.skirmish.table_setup import FightSetupScreen

                replace_all(app, FightSetupScreen(last))
            case places.TableBattle(fight):
                from horsegame.ui.screens.skirmish.table_fight import TableFightScreen

                self._host.loose_rules = with_lent_tables(fight.rules)
                replace_all(app, TableFightScreen(fight))
            case places.QuickRaceTrack(quick):
                from horsegame.ui.screens.race.choose import screen_for

                self._host.loose_rules = as_ridden(quick.race, quick.rules)
                result = partial(
                    places.RaceResult, rules=quick.rules, then=places.Title(), quick=quick
                )
                track = screen_for(quick.race)
                replace_all(app, track(quick.race, quick.rules, quick.ride, result))
            case places.Daily(day, practice):
                from horsegame.ui.screens.daily.screen import DailyScreen

                tries = self._host.progress().dailies
                self._host.loose_rules = daily_rules()
                replace_all(app, DailyScreen(day or day_to_ride(tries), tries, practice))
            case places.DailyTrack(ride):
                from horsegame.ui.screens.race.daily_track import DailyTrackScreen

                self._host.loose_rules = as_ridden(ride.race, daily_rules())
                replace_all(app, DailyTrackScreen(ride))
            case places.Trial(campaign):
                from horsegame.ui.screens.race.trial.screen import TrialScreen

                trial = TrialScreen(campaign)
                self._host.loose_rules = trial.playback.rules
                replace_all(app, trial)
            case places.RaceResult(race, rules, then, quick):
                from horsegame.ui.screens.race.result import RaceResultScreen

                replace_all(app, RaceResultScreen(race, rules, then, quick))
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
                self._host.loose_rules = playable.view.rules
                if isinstance(playable, Outing):
                    show_outing(app, self._host, playable, news)
                else:
                    show_skirmish(app, self._week, playable, turn, news)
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

    def _open(self, name: str) -> None:
        """Open a save and play it, or offer to rescue it if it is damaged."""
        from horsegame.ui.screens.start.recovery import rescue_dialog

        try:
            self._week.show(self._host.folder.open(name))
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            self.app.push_screen(rescue_dialog(self._host.folder, name, refusal, self.go))
