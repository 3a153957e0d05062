"""A race with cards, for several people at one terminal."""

from horsegame.ui.guidance import Help
from horsegame.ui.screens.race.at_the_table import AtTheTable
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cards.screen import CardRaceScreen
from horsegame.ui.screens.race.cards.sheet import CardSheet


class TableCardScreen(AtTheTable[CardPlayback, CardSheet], CardRaceScreen):
    ABOUT = Help(
        title="a race with cards at the table",
        topic="Racing with cards",
        text=(
            "Riders choose a card in turn, the leader first, and then all are turned over. Hands "
            "are open, unless the others look away.\n" + CardRaceScreen.ABOUT.text
        ),
    )

    def _new_sheet(self) -> CardSheet:
        view = self.playback.view
        return CardSheet(view, [n for n in view.race.latest.order if n in view.riding])

    async def action_auto(self) -> None:  # type: ignore[override]
        """Take advice for one rider and one round, since the others may want their own say."""
        if not (sheet := self._sheet):
            self._hurry()
            return
        while (order := sheet.view.advice_for(sheet.number)).dig:
            self._dig(sheet, {sheet.number: order})
        sheet.give(order)
        await self._after_an_order(sheet)
