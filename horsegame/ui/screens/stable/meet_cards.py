"""The cards that meets teach, and which of them the family is after."""

from collections.abc import Collection

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.engine.model.state import Meet
from horsegame.engine.view import View
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, TITLE, percent, stacked, wrapped
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.decks import CORNER, card_lines
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.diary import MARK, sport_of
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked


def wanted_name(meet: Meet, view: View) -> str:
    """Return the name of the card that the family is after at a meet, if it is after one."""
    if view.match and meet.contested and (move := view.match.wants(meet)):
        return view.learning.cards((move,))[0].name
    return ""


def familys_entry(meet: Meet, view: View) -> Text:
    """Say what the family's champion stands to gain from a meet, if its scout is there."""
    if not (view.match and meet.contested):
        return Text()
    champion = view.match.champion.name
    if not (gain := wanted_name(meet, view)):
        return Text.assemble(MARK, f"Their scout is here, but {champion} wants neither card.")
    return Text.assemble(MARK, f"Their scout teaches {champion} {gain}, unless you win.")


def cards_in_full(meet: Meet, view: View, width: int, hidden: Collection[str] = ()) -> list[Text]:
    """Return a meet's cards with all of their text, and a mark by the one that the family wants."""
    wanted = "" if "champion" in hidden else wanted_name(meet, view)
    blank = Text(" " * MARK.cell_len)
    lines = []
    for card in view.learning.cards(meet.moves):
        first, *more = card_lines(card, width - MARK.cell_len)
        lines.append(Text.assemble(MARK if card.name == wanted else blank, first))
        lines += [blank + line for line in more]
    return lines


def has_next_week(view: View) -> bool:
    """Whether there is a week to come whose cards have been posted."""
    posted = view.week.cards[1:2]
    return view.turn != view.last_turn and any(meet.moves for card in posted for meet in card)


class CardsOnOffer(Dialog):
    ABOUT = Help(
        title="the cards on offer",
        topic="The week",
        text=(
            "The winner of each of these meets may learn one of its cards. The chances are for "
            "your horses as they are today."
        ),
    )
    BINDINGS = [
        Binding("escape,enter,v", "back", "back"),
        Binding("w,left,right", "other_week", "the other week", show=False),
    ]

    _ahead = tracked(0)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        if has_next_week(view):
            self._ahead = 1

    def body(self) -> ComposeResult:
        yield TextView(self._write_title, id="question")
        yield VerticalScroll(TextView(self._write_meets), id="report")

    def buttons(self) -> ComposeResult:
        yield ActionButton(lambda: "This week's" if self._ahead else "Next week's", "other_week")
        yield back_button(main=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "other_week" or has_next_week(self._view)

    def action_other_week(self) -> None:
        self._ahead = 1 - self._ahead

    def _write_title(self, width: int) -> Text:
        title = "Next week's cards" if self._ahead else "This week's cards"
        return Text.assemble((title, TITLE), ("  A meet's winner may learn one.", DIM))

    def _write_meets(self, width: int) -> Text:
        view = self._view
        assert view.rules.card
        grades = view.rules.card.grades
        meets = [meet for meet in view.week.cards[self._ahead] if meet.moves]
        meets.sort(key=lambda meet: -grades[meet.grade].prize)
        return Text("\n\n").join(self._meet(meet, width) for meet in meets)

    def _meet(self, meet: Meet, width: int) -> Text:
        view = self._view
        chances = view.week.chances_at(meet, view.turn + self._ahead)
        best = sorted(chances, key=lambda key: -chances[key])[:2]
        hopes = ", ".join(f"{view.nicknames[key]} {percent(chances[key])}" for key in best)
        title = Text.assemble(sport_of(meet, view), (f", {meet.grade}", DIM), f"  {hopes}")
        hidden = {part.id for part in self.host.guide.hidden()}
        lines = [*wrapped(title, width, CORNER), *cards_in_full(meet, view, width, hidden)]
        if "champion" not in hidden and (entry := familys_entry(meet, view)):
            lines += wrapped(entry, width, MARK.cell_len)
        return stacked(*lines)
