"""The weeks ahead, and the weeks just gone. Each row leads to the page that it is about."""

from collections.abc import Iterator
from operator import itemgetter

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.notices import Notice
from horsegame.engine.model.state import Meet
from horsegame.engine.view import View
from horsegame.history import Week, history_of
from horsegame.ui.text_style import (
    ATTRIBUTE_INKS,
    BAD,
    GOLD,
    TITLE,
    TONES,
    clickable,
    dated,
    wrapped,
)

MARK = Text("♞ ", f"bold {BAD}")
"""The mark that goes before a meet that a notice is about."""
STRESSES = {"plain": "", "strong": "bold", "gold": GOLD, "title": TITLE, "bad": BAD}


def headline(week: Week, view: View) -> Text:
    """A week's headline, with its horse's nickname if that horse is still in the stable."""
    words = week.headline
    for mount in view.horses:
        name = short_name(mount.name)
        if words.startswith(f"{name} "):
            words = mount.nickname + words.removeprefix(name)
            break
    return Text(words, TONES[week.tone])


def lately(campaign: Campaign, most: int) -> list[Text]:
    turn = campaign.view.turn
    weeks = history_of(campaign).weeks(max(1, turn - most), turn - 1)
    rows = (dated(w.turn, headline(w, campaign.view) or Text("A quiet week")) for w in weeks[::-1])
    return [clickable(row, "visit('timeline')") for row in rows]


def whole_entries(entries: list[Text], width: int, most: int) -> list[Text]:
    """As many dated entries as fit in so many rows, wrapped so that none is cut."""
    rows: list[Text] = []
    for entry in entries:
        lines = wrapped(entry, width, dated(0, Text()).cell_len)
        if len(rows) + len(lines) > most:
            break
        rows += lines
    return rows


def sport_of(meet: Meet, view: View) -> Text:
    sport = view.rules.sports[meet.sport]
    return Text(sport.name, ATTRIBUTE_INKS[sport.attribute])


def notice_about(meet: Meet, week: int, view: View) -> Notice | None:
    """The notice, if there is one, that concerns a meet in that week."""
    for notice in view.notices:
        if notice.week == week and notice.sport == meet.sport:
            return notice
    return None


def _row_for(notice: Notice) -> Text:
    words = Text(notice.text, STRESSES[notice.stress])
    if notice.sport:
        words = Text.assemble(MARK, words)
    action = f"meet({notice.horse!r})" if notice.horse else f"visit({notice.page!r})"
    return clickable(dated(notice.week, words), action)


def _richest_meets(view: View) -> Iterator[tuple[int, Text]]:
    """A row for the richest meet of each week to come, with its week."""
    if not view.rules.card:
        return
    grades = view.rules.card.grades
    for week, card in enumerate(view.week.cards[1:], view.turn + 1):
        if card and week <= (view.last_turn or week):
            best = max(card, key=lambda meet: grades[meet.grade].prize)
            words = Text(f"{best.grade.title()} ") + sport_of(best, view)
            yield week, clickable(dated(week, words), "visit('calendar')")


def coming_up(view: View, most: int, with_meets: bool = True) -> list[Text]:
    """The nearest dates, of which the major ones are never crowded out."""
    if view.over:
        return [Text("Nothing: the run is over.")]
    major = [(each.week, _row_for(each)) for each in view.notices if each.text and each.major]
    minor = [(each.week, _row_for(each)) for each in view.notices if each.text and not each.major]
    if with_meets:
        minor += _richest_meets(view)
    minor.sort(key=itemgetter(0))
    room = max(0, most - len(major))
    return [row for _, row in sorted(major + minor[:room], key=itemgetter(0))]


def coming_up_whole(view: View, width: int, most: int) -> list[Text]:
    """The nearest dates in so many rows, wrapped so that none is cut. Minor ones give way."""
    indent = dated(0, Text()).cell_len
    for count in range(most, 0, -1):
        # The board has a page of its own for the cards of next week's meets.
        entries = coming_up(view, count, with_meets=not view.rules.learning)
        rows = [row for entry in entries for row in wrapped(entry, width, indent)]
        if len(rows) <= most:
            break
    return rows
