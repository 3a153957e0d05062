"""The weeks ahead, and the weeks just gone. Each row leads to the page that it is about."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.state import Meet
from horsegame.engine.views.view import View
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
from horsegame.ui.widgets.duels import MARK


class Date(NamedTuple):
    week: int
    what: Text
    action: str = "visit('calendar')"


def headline(week: Week, view: View) -> Text:
    """With its horse under its nickname, if that horse is still in the stable."""
    words = week.headline
    for mount in view.horses:
        if words.startswith(f"{(name := short_name(mount.name))} "):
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


def race_dates(view: View) -> Iterator[Date]:
    """The big races, whose fields may not be known yet."""
    rules, turn, races = view.rules, view.turn, "visit('races')"
    if challenge := rules.challenge:
        yield Date(
            turn + -turn % challenge.every, Text(rules.courses[challenge.course].name, GOLD), races
        )
    if not rules.cups and (year := rules.year):
        name, week = year.season_at(turn).cup, year.cup_turn(turn)
        if name and week >= turn:
            yield Date(week, Text(name, GOLD), races)
    if cup := view.cup:
        yield Date(cup.turn, Text(cup.fixture.course.name, GOLD), races)
    if final := view.final:
        yield Date(final.turn, Text(f"The final, at {final.fixture.course.name}", TITLE), races)


def next_calls(view: View) -> dict[str, int]:
    """The week in which each travelling dealer is next here, which may be this one."""
    dealers = view.rules.market.dealers
    calls = {name: each.next_call(view.turn) for name, each in dealers.items() if each.every > 1}
    return {name: week for name, week in calls.items() if week <= (view.last_turn or week)}


def dealers_in_words(view: View) -> str:
    return " ".join(
        f"The {name} dealer "
        + ("is at the Market this week only." if week == view.turn else f"calls in week {week}.")
        for name, week in next_calls(view).items()
    )


def _other_dates(view: View) -> Iterator[Date]:
    rules, turn = view.rules, view.turn
    for name, week in next_calls(view).items():
        yield Date(week, Text(f"The {name} dealer calls"), "visit('dealer')")
    if view.last_orders and turn <= view.last_orders:
        yield Date(view.last_orders, Text("The builders' last week"), "visit('builders')")
    if view.hands and view.next_ruin > turn:
        yield Date(view.next_ruin, Text("Word of a new ruin"), "visit('hands')")
    if rules.stud:
        after = max(turn, view.old_champion_until)
        arrival = after + 1 + -after % rules.stud.season
        yield Date(arrival, Text("A new champion at stud"), "visit('pen')")
    if year := rules.year:
        week = turn + 1 + -turn % year.weeks_a_season
        if view.interest_in(week) > view.interest_in(turn):
            yield Date(
                week, Text(f"Interest rises to {view.interest_in(week):,}c"), "visit('ledger')"
            )
    for name, week in view.boons.items():
        yield Date(week, Text(f"{rules.boons[name].name} wears off"))
    for mount in view.horses:
        if not mount.adult:
            yield Date(
                mount.debut, Text(f"{mount.nickname} makes its debut"), f"meet({mount.id!r})"
            )
        elif mount.evolves > turn:
            yield Date(mount.evolves, Text(f"{mount.nickname} may evolve"), f"meet({mount.id!r})")
    if view.last_turn and not view.final:
        yield Date(view.last_turn, Text("The last week", "bold"))


def _contract_dates(view: View) -> Iterator[Date]:
    page, contract = "visit('championship')", view.contract
    if contract and not contract.opens_the_final:
        yield Date(contract.due, Text("The contract is due"), page)
    last = view.qualifier
    if last and (view.turn <= last.opens or (contract and contract.opens_the_final)):
        yield Date(last.due, Text(f"{last.season.title()}'s contract, or no final", BAD), page)


def _duel_dates(view: View) -> Iterator[Date]:
    """The next only, which leaves room for other dates."""
    for week in [week for week in view.duel_weeks if week > view.turn][:1]:
        yield Date(week, Text.assemble(MARK, "Duels with the Bronzewinds"), "visit('championship')")


def coming_up(view: View, most: int, with_meets: bool = True) -> list[Text]:
    """The nearest dates. The big races and the contracts are never crowded out."""
    if view.over:
        return [Text("Nothing: the run is over.")]
    dates = list(_other_dates(view))
    for week, card in enumerate(view.cards[1:] if with_meets else (), view.turn + 1):
        if view.rules.card and card:
            grades = view.rules.card.grades
            best = max(card, key=lambda meet: grades[meet.grade].prize)
            dates.append(Date(week, Text(f"{best.grade.title()} ") + sport_of(best, view)))

    def soonest(dates: list[Date]) -> list[Date]:
        due = (date for date in dates if date.week <= (view.last_turn or date.week))
        return sorted(due, key=lambda date: date.week)

    big = soonest([*_contract_dates(view), *race_dates(view), *_duel_dates(view)])
    shown = soonest(big + soonest(dates)[: max(0, most - len(big))])
    return [clickable(dated(week, what), action) for week, what, action in shown]
