"""Building stalls, and pulling them down."""

from horsegame.engine.model.words import counted
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.dialogs import Ask

MOST_AT_ONCE = 3


def stalls_dialog(page: CampaignPage) -> Ask:
    """Return a dialog that offers as many stalls as there is room for, or to pull one down."""
    view = page.view
    stalls = view.rules.stalls
    yard = view.rules.yard
    room = yard.most_stalls - view.stalls if yard else MOST_AT_ONCE
    week = " and the week's action" if view.rules.customs.one_action else ""
    builds = (
        page.answer(f"Build {counted(n, 'stall')}: {view.yard.stall_price(n):,}c{week}", Build(n))
        for n in range(1, min(room, MOST_AT_ONCE) + 1)
    )
    pull_down = page.answer("Pull one down", PullDown(), f"free, and saves {stalls.upkeep}c a week")
    text = f"Each stall costs {stalls.upkeep}c a week, full or empty."
    if yard:
        text += f" You have {view.stalls}, and room for {yard.most_stalls}."
    if yard and yard.stall_step and room > 0:
        text += f" Each is {yard.stall_step}c dearer than the last."
    if stalls.built_on_demand and room > 0:
        text += " Buying or breeding builds a stall for you, if need be."
    return Ask("Stalls", text, *builds, pull_down)
