"""Building stalls, and pulling them down."""

from horsegame.engine.model.words import counted
from horsegame.engine.stable.stalls import Build, PullDown
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.dialogs import Ask


def stalls_dialog(page: CampaignPage) -> Ask:
    view = page.view
    stalls = view.rules.stalls
    yard = view.rules.yard
    week = " and the week's action" if view.rules.customs.one_action else ""
    builds = (
        page.answer(f"Build {counted(n, 'stall')}: {view.yard.stall_price(n):,}c{week}", Build(n))
        for n in (1, 2, 3)
    )
    pull_down = page.answer("Pull one down", PullDown(), f"free, and saves {stalls.upkeep}c a week")
    text = f"Each stall costs {stalls.upkeep}c a week, full or empty."
    if yard:
        text += f" You have {view.stalls}, and room for {yard.most_stalls}."
        if yard.stall_step:
            text += f" Each is {yard.stall_step}c dearer than the last."
    if stalls.built_on_demand:
        text += " Buying or breeding builds a stall for you, if need be."
    return Ask("Stalls", text, *builds, pull_down)
