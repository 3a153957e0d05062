"""The weeks ahead, and the weeks just gone."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.state import Meet
from horsegame.engine.views.view import View
from horsegame.history import history_of
from horsegame.ui.text_style import ATTRIBUTE_INKS, DIM, GOLD, TITLE, TONES, dated, fitted, stacked
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.picture import TextView

LINES = 7


def lately(campaign: Campaign) -> list[Text]:
    turn = campaign.view.turn
    weeks = history_of(campaign).weeks(max(1, turn - LINES), turn - 1)
    told = [dated(w.turn, Text(w.headline or "A quiet week", TONES[w.tone])) for w in weeks[::-1]]
    advice = "←/→ pick a horse, ↑/↓ and enter give it a job.", "Then g runs the week."
    return told or [Text(line) for line in advice]


def _sport(meet: Meet, view: View) -> Text:
    sport = view.rules.sports[meet.sport]
    return Text(sport.name, ATTRIBUTE_INKS[sport.attribute])


def _dates(view: View) -> Iterator[tuple[int, Text]]:
    rules, turn = view.rules, view.turn
    if challenge := rules.challenge:
        yield turn + -turn % challenge.every, Text(rules.courses[challenge.course].name, GOLD)
    for name, dealer in rules.market.dealers.items():
        if dealer.every > 1:
            visit = max(dealer.first_turn, turn + (dealer.first_turn - turn) % dealer.every)
            yield visit, Text(f"The {name} dealer calls")
    if rules.stud:
        yield turn + 1 + -turn % rules.stud.season, Text("A new champion stands at stud")
    if not rules.cups and (year := rules.year) and (cup := year.season_at(turn).cup):
        yield turn + -turn % year.weeks_a_season, Text(cup, GOLD)
    for name, week in view.boons.items():
        yield week, Text(f"{rules.boons[name].name} wears off")
    for mount in view.horses:
        if not mount.adult:
            yield mount.debut, Text(f"{short_name(mount.name)} makes its debut")
        elif mount.evolves > turn:
            yield mount.evolves, Text(f"{short_name(mount.name)} may evolve")
    if view.last_turn and not view.final:
        yield view.last_turn, Text("The last week", "bold")


def _big_dates(view: View) -> Iterator[tuple[int, Text]]:
    if cup := view.cup:
        twist = f": {cup.twist.name}" if cup.twist else ""
        yield cup.turn, Text(f"{cup.fixture.course.name}{twist}", GOLD)
    if final := view.final:
        yield final.turn, Text(f"The final, at {final.fixture.course.name}", TITLE)


def coming_up(view: View, most: int, with_meets: bool = True) -> list[Text]:
    """The nearest dates. A Championship's cup and final are never crowded out."""
    dates = list(_dates(view))
    for week, card in enumerate(view.cards[1:] if with_meets else (), view.turn + 1):
        if view.rules.card and card:
            grades = view.rules.card.grades
            best = max(card, key=lambda meet: grades[meet.grade].prize)
            dates.append((week, Text(f"{best.grade.title()} ") + _sport(best, view)))
    dates = [(week, what) for week, what in dates if week <= (view.last_turn or week)]
    big = list(_big_dates(view))
    dates = big + sorted(dates, key=lambda date: date[0])[: most - len(big)]
    return [dated(week, what) for week, what in sorted(dates, key=lambda date: date[0])]


class CalendarScreen(Dialog):
    BINDINGS = [Binding("escape,enter,c", "back", "back")]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._view = campaign.view

    def body(self) -> ComposeResult:
        yield self.heading("The calendar")
        yield TextView(self._write_cards)

    def _write_cards(self, width: int) -> Text:
        view, cards = self._view, self._view.cards[1:4]
        rows = [Text("Every sport is open every week.")]
        if cards and view.rules.card:
            room, grades = (width - 7) // len(cards), list(view.rules.card.grades)
            weeks = (
                fitted(Text(f"Week {view.turn + n}", "bold"), room)
                for n in range(1, len(cards) + 1)
            )
            rows = [(Text(" " * 8) + Text().join(weeks))[:width]]
            ranked = (sorted(card, key=lambda meet: -grades.index(meet.grade)) for card in cards)
            for meets in zip(*ranked, strict=False):
                sports = Text().join(fitted(_sport(meet, view), room) for meet in meets)
                rows.append((fitted(Text(meets[0].grade, DIM), 8) + sports)[:width])
        return stacked(*rows, "", *coming_up(view, 9, with_meets=False), "")
