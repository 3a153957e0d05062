"""The order of a campaign's screens: what it waits on, and the scenes and reports on top."""

from collections.abc import Callable
from typing import Any

from textual.app import App

from horsegame.campaign import Campaign
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.view import View
from horsegame.history import Branches, file_is_lost, run_of
from horsegame.ui import places
from horsegame.ui.host import Host
from horsegame.ui.navigation.open_campaign import take_up
from horsegame.ui.navigation.stack import clear_to_base, replace_all
from horsegame.ui.navigation.waiting import page_waited_on, race_screen
from horsegame.ui.widgets.awards import news_of
from horsegame.ui.widgets.page import Page


class Week:
    """Shows the open campaign's week. `go` opens any other place."""

    def __init__(self, app: App[Any], host: Host, go: Callable[[places.Place], None]) -> None:
        self._app = app
        self._host = host
        self._go = go
        self._last_warning = ""

    def show(self, campaign: Campaign, report: int | None = None) -> None:
        """Show whatever a campaign is waiting on, under the report on a week that has ended."""
        take_up(self._host, campaign)
        view = campaign.view
        if view.rules.mortgage:
            self._record_progress(campaign)
        if self._trial_is_due(view):
            trial = places.Trial(campaign)
            self._go(trial if self._host.settings.trial else places.FamilyArrives(campaign, trial))
            return
        if view.phase == "racing" and view.race:
            replace_all(self._app, race_screen(campaign, view.race.race))
            self._stage_any_start(campaign)
            if report and _ends_at_the_lake(view):
                self._show_the_last_meets(campaign)
            return
        if page := page_waited_on(campaign):
            replace_all(self._app, page)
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

        base = self._app.screen_stack[1:2]
        if base and isinstance(base[0], StableScreen) and base[0].campaign is campaign:
            clear_to_base(self._app)
            base[0].catch_up()
        else:
            replace_all(self._app, StableScreen(campaign))

    def _introduce_any_new_family(self, campaign: Campaign) -> None:
        """Put the family's arrival on top, if it has called this week."""
        from horsegame.ui.screens.match.call import CallScreen
        from horsegame.ui.screens.match.calls import arrival

        view = campaign.view
        if view.match and view.match.called_in == view.turn and not view.over:
            self._app.push_screen(CallScreen(arrival(view)))

    def _show_the_last_meets(self, campaign: Campaign) -> None:
        """Put the last week's meets on top of its race, so that nothing comes after the Lake."""
        from horsegame.ui.screens.sports.week_report import meets_so_far

        if meets := meets_so_far(campaign):
            self._app.push_screen(meets)

    def _stage_any_start(self, campaign: Campaign) -> None:
        """Put the family's scene on top, if a cup or a leg is about to begin."""
        from horsegame.ui.screens.match.call import CallScreen
        from horsegame.ui.screens.match.calls import before_the_off

        if call := before_the_off(campaign.view):
            self._app.push_screen(CallScreen(call))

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
            self._app.push_screen(page)

    def _record_progress(self, campaign: Campaign) -> None:
        """Record what a run has earned. What cannot be recorded is tried again next week."""
        try:
            new = self._host.folder.record(run_of(campaign))
        except Refusal as refusal:
            if refusal.reason != self._last_warning and not file_is_lost(campaign):
                self._host.toast(f"Feats are not being kept. {refusal.reason}", bad=True)
            self._last_warning = refusal.reason
            return
        if self._host.guide.first_run:  # It has only itself to beat.
            new = [award for award in new if award.kind != "record"]
        if new:
            self._host.toast(news_of(new))


def _ends_at_the_lake(view: View) -> bool:
    """Whether the stable is running, or has just run, the last race of a Championship."""
    in_the_final = view.race is not None and view.race.race.is_final
    return in_the_final and view.rules.mortgage is not None and view.turn == view.last_turn
