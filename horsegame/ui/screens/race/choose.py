"""Which screen shows a race: the one for dice, or the one for cards."""

from horsegame.engine.model.race import Race
from horsegame.tabletop.race import TableRace
from horsegame.ui.places import RaceEntry
from horsegame.ui.screens.race.card import RaceCard
from horsegame.ui.screens.race.cards.card import CardRaceCard
from horsegame.ui.screens.race.cards.screen import CardRaceScreen
from horsegame.ui.screens.race.cards.table_screen import TableCardScreen
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.race.table_screen import TableRaceScreen


def screen_for(race: Race) -> type[RaceScreen | CardRaceScreen]:
    return CardRaceScreen if race.with_cards else RaceScreen


def card_for(entry: RaceEntry) -> RaceCard | CardRaceCard:
    """The race card for an entry."""
    if entry.campaign.view.rules.customs.card_races:
        return CardRaceCard(entry)
    return RaceCard(entry)


def screen_at(table: TableRace) -> type[TableRaceScreen | TableCardScreen]:
    return TableCardScreen if table.race.with_cards else TableRaceScreen
