"""The page for whatever a campaign is waiting on: a race, a question, a skirmish or its ending."""

from collections.abc import Sequence
from functools import partial

from horsegame.bots.skirmishes import TROUBLE
from horsegame.campaign import Campaign
from horsegame.engine.championship.contest import ContestDraft
from horsegame.engine.model.race import Order, Race
from horsegame.engine.race.commands import Ride
from horsegame.engine.views.report import Line
from horsegame.quick_play import Playable
from horsegame.ui import places
from horsegame.ui.widgets.page import Page


def page_waited_on(campaign: Campaign) -> Page | None:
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
        return skirmish_screen(campaign)
    if view.over:
        from horsegame.ui.screens.start.ending import EndingScreen

        return EndingScreen(campaign)
    return None


def skirmish_screen(playable: Playable, news: Sequence[Line] = ()) -> Page:
    """The page of a ruin, a fight, or the line-up before one."""
    from horsegame.ui.screens.skirmish.fight import FightScreen
    from horsegame.ui.screens.skirmish.line_up import LineUpScreen
    from horsegame.ui.screens.skirmish.ruin import RuinScreen

    if playable.view.phase == "exploring":
        return RuinScreen(playable, news)
    return FightScreen(playable) if playable.view.trouble.fight else LineUpScreen(playable)


def race_screen(campaign: Campaign, race: Race) -> Page:
    """The page on which a campaign's race is ridden. It leads to the result, and then the week."""
    from horsegame.ui.screens.race.choose import screen_for

    then = places.Play(campaign, report=campaign.view.turn)
    rules = campaign.view.rules
    result = partial(places.RaceResult, rules=rules, then=then)
    return screen_for(race)(race, rules, partial(_ride, campaign), result)


def _ride(campaign: Campaign, orders: dict[int, Order]) -> Race:
    """Ride one round, and return the race as it then stands."""
    campaign.do(Ride(orders))
    assert campaign.view.race
    return campaign.view.race.race
