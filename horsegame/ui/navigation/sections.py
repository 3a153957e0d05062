"""The page that each section of the tabs opens."""

from typing import assert_never

from horsegame.ui import places
from horsegame.ui.widgets.campaign_page import CampaignPage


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
