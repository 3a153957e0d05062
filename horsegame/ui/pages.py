"""Where the app and the stable lead. Each is imported on its first visit, for a quick start."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from horsegame.ui.race.card import RaceCard as RaceCard
    from horsegame.ui.race.result import ResultScreen as ResultScreen
    from horsegame.ui.race.screen import RaceScreen as RaceScreen
    from horsegame.ui.screens import dealings as dealings
    from horsegame.ui.screens import load as load
    from horsegame.ui.screens import report as report
    from horsegame.ui.screens.breeding import BreedingScreen as BreedingScreen
    from horsegame.ui.screens.builders import BuildersScreen as BuildersScreen
    from horsegame.ui.screens.calendar import CalendarScreen as CalendarScreen
    from horsegame.ui.screens.dealer import DealerScreen as DealerScreen
    from horsegame.ui.screens.ending import EndingScreen as EndingScreen
    from horsegame.ui.screens.form_book import FormBook as FormBook
    from horsegame.ui.screens.happening import HappeningScreen as HappeningScreen
    from horsegame.ui.screens.horse import HorseScreen as HorseScreen
    from horsegame.ui.screens.league import LeagueScreen as LeagueScreen
    from horsegame.ui.screens.ledger import LedgerScreen as LedgerScreen
    from horsegame.ui.screens.pasture import PastureScreen as PastureScreen
    from horsegame.ui.screens.pick import PickScreen as PickScreen
    from horsegame.ui.screens.roster import RosterScreen as RosterScreen
    from horsegame.ui.screens.timeline import TimelineScreen as TimelineScreen
    from horsegame.ui.screens.title import TitleScreen as TitleScreen
    from horsegame.ui.skirmish.fight import FightScreen as FightScreen
    from horsegame.ui.skirmish.hands import HandsScreen as HandsScreen
    from horsegame.ui.skirmish.line_up import LineUpScreen as LineUpScreen
    from horsegame.ui.skirmish.ruin import RuinScreen as RuinScreen
else:

    def __getattr__(name):
        if name not in HOMES:
            raise AttributeError(name)
        return getattr(__import__(f"horsegame.ui.{HOMES[name]}", fromlist=[name]), name)


HOMES = {
    "RaceCard": "race.card",
    "ResultScreen": "race.result",
    "RaceScreen": "race.screen",
    "dealings": "screens",
    "load": "screens",
    "report": "screens",
    "BreedingScreen": "screens.breeding",
    "BuildersScreen": "screens.builders",
    "CalendarScreen": "screens.calendar",
    "DealerScreen": "screens.dealer",
    "EndingScreen": "screens.ending",
    "FormBook": "screens.form_book",
    "HappeningScreen": "screens.happening",
    "HorseScreen": "screens.horse",
    "LeagueScreen": "screens.league",
    "LedgerScreen": "screens.ledger",
    "PastureScreen": "screens.pasture",
    "PickScreen": "screens.pick",
    "RosterScreen": "screens.roster",
    "TimelineScreen": "screens.timeline",
    "TitleScreen": "screens.title",
    "FightScreen": "skirmish.fight",
    "HandsScreen": "skirmish.hands",
    "LineUpScreen": "skirmish.line_up",
    "RuinScreen": "skirmish.ruin",
}
