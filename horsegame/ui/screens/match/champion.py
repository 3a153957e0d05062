"""The family's champion: its deck in brief, and in full with where each card came from."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.words import counted
from horsegame.engine.views.mounts import Mount
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, fitted, heading, stacked
from horsegame.ui.widgets.decks import card_title, deck_list, glance, move_names, origin_of
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView


def lessons_of(champion: Mount) -> str:
    """How much the champion has learnt this year, or else how it will."""
    if learnt := sum(1 for card in champion.cards if card.source and not card.parent):
        return f"It has learnt {counted(learnt, 'card')}."
    if champion.parents:
        return f"From {' and '.join(parent.name for parent in champion.parents)}."
    return "It learns from ♞ meets that you do not win."


def champion_in_brief(champion: Mount, width: int) -> Text:
    """Three lines: its name, its cards, and its latest lesson or else its moves."""
    title = heading(f"{champion.name}, their champion. {lessons_of(champion)}", width)
    card = max(champion.deck, key=lambda card: champion.cards[card.id - 1].week)
    latest = champion.cards[card.id - 1]
    if latest.source:
        last = Text.assemble("Latest: ", card_title(card), (f", {origin_of(latest)}", DIM))
    else:
        last = move_names(champion.deck)
    return stacked(title, glance(champion.deck), fitted(last, width))


class ChampionDialog(Dialog):
    ABOUT = Help(
        title="the family's champion",
        topic="The Match",
        text=(
            "It runs in every cup, and in each leg that is a race. It learns a card from each "
            "meet that the family's scout enters, unless one of your horses wins there."
        ),
    )
    BINDINGS = [Binding("escape,enter,v", "back", "back")]

    def __init__(self, champion: Mount, family: Family) -> None:
        super().__init__()
        self._champion = champion
        self._family = family

    def body(self) -> ComposeResult:
        yield self.heading(self._champion.name, self._family.champion.deck.about)
        yield VerticalScroll(TextView(lambda width: deck_list(self._champion, width)), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button(main=True)
