"""The order of a skirmish's screens, in a campaign or on an outing."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import App

from horsegame.bots.skirmishes import TROUBLE
from horsegame.campaign import Campaign
from horsegame.content.writing import side_text
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.views.report import Line
from horsegame.quick_play import Outing
from horsegame.ui.host import Host
from horsegame.ui.navigation.stack import replace_all
from horsegame.ui.navigation.waiting import skirmish_screen
from horsegame.ui.navigation.week import Week
from horsegame.ui.widgets.report import ReportDialog, rows_of


def show_skirmish(
    app: App[Any], week: Week, campaign: Campaign, turn: int, news: Sequence[Line]
) -> None:
    """Show the next screen of the skirmish begun in this turn, or what came of it."""
    view = campaign.view
    if view.phase in TROUBLE and view.turn == turn:
        replace_all(app, skirmish_screen(campaign, news))
        return
    week.show(campaign, report=turn)
    told_in_the_weeks_report = view.turn != turn or view.over
    if not told_in_the_weeks_report:
        app.push_screen(ReportDialog("When the dust settles", "", rows_of(news, view.nicknames)))


def show_outing(app: App[Any], host: Host, outing: Outing, news: Sequence[Line]) -> None:
    """Show an outing's next screen or its debrief, and keep it in the evening's log."""
    from horsegame.ui.screens.skirmish.chronicle import outing_told
    from horsegame.ui.screens.skirmish.debrief import DebriefScreen

    evening = host.evening
    evening.log.keep(outing, partial(outing_told, outing))
    evening.party = side_text(outing.party, combat_in(outing.view.rules))
    if outing.view.expedition:
        replace_all(app, skirmish_screen(outing, news))
    else:
        replace_all(app, DebriefScreen(outing, news))
