"""Two futures after the same week: what was chosen differently, and what came of it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.championship.match_view import MatchView
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.words import counted
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount
from horsegame.ui.art.canvas import Canvas, rgb
from horsegame.ui.art.chart import Series, paint_chart
from horsegame.ui.guidance import Help
from horsegame.ui.screens.timeline.futures import Future
from horsegame.ui.text_style import DIM, FAINT, GOOD, fitted, heading, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.decks import card_title
from horsegame.ui.widgets.diary import headline
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

WEEKS_CHARTED = 120
MEASURES: dict[str, tuple[Callable[[View], int], str]] = {
    "Money": (lambda view: view.balance, "c"),
    "Score": (lambda view: view.score.total, ""),
    "Renown": (lambda view: view.world.renown, ""),
}
CHARTED = "Money", "Score"


def last_week_of(*futures: Future) -> int:
    """The last week that all have played. A future that has ended holds none of them back."""
    going = [each.view.turn - 1 for each in futures if not each.view.over]
    return max(0, min(going, default=max(each.view.turn for each in futures)))


def _points(future: Future, first: int, last: int) -> list[tuple[int, dict[str, int]]]:
    """The charted figures after each week, which are those that the next one opened with."""
    weeks = future.history.weeks(max(1, first, last - WEEKS_CHARTED), last + 1)
    points = [(week.turn - 1, {"Money": week.balance, "Score": week.score}) for week in weeks]
    if (view := future.view).over and view.turn <= last:
        points.append((view.turn, {name: MEASURES[name][0](view) for name in CHARTED}))
    return points


class CompareScreen(CampaignPage):
    ABOUT = Help(
        title="two futures",
        topic="Second chances",
        text=(
            "Two branches after the same week, with only the horses, cards and brasses in which "
            "they differ. Step back to see when the gap opened."
        ),
    )
    BINDINGS = [
        Binding("escape,enter", "back", "back"),
        Binding("left", "week(-1)", "earlier", priority=True),
        Binding("right", "week(1)", "later", priority=True),
    ]

    _week = tracked[int]()

    def __init__(self, campaign: Campaign, *futures: Future) -> None:
        super().__init__(campaign)
        self._futures = futures
        self._fork = futures[0].history.fork_from(futures[1].history)
        self._last = last_week_of(*futures)
        self._week = self._last
        self._first = min(self._last, self._fork.turn)
        self._points = [_points(each, self._first, self._last) for each in futures]
        self.table = Table(Column(), *[Column(words=True, wraps=True)] * 2)

    @property
    def heading(self) -> str:
        return f"Two futures, after week {self._week}" if self._week else "Two futures"

    def body(self) -> ComposeResult:
        yield TextView(self._write_fork, id="terms")
        charts = (Picture(partial(self._paint, name)) for name in CHARTED)
        yield Horizontal(*charts, id="charts")
        yield self.table

    def buttons(self) -> ComposeResult:
        yield ActionButton(lambda: f"◀ Week {self._week - 1}", "week(-1)")
        yield ActionButton(lambda: f"Week {self._week + 1} ▶", "week(1)")
        yield back_button(main=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "week":
            by = 1 if parameters == (1,) else -1
            return self._first <= self._week + by <= self._last
        return super().check_action(action, parameters)

    def action_week(self, by: int) -> None:
        self._week += by

    def note(self, width: int) -> Text:
        slowest = min(self._futures, key=lambda each: (each.view.over, each.view.turn))
        behind = any(each.view.turn > slowest.view.turn for each in self._futures)
        if behind and not slowest.view.over and self._week == self._last:
            return Text(f"{slowest.quoted} has got no further.", DIM)
        return Text()

    def _write_fork(self, width: int) -> Text:
        rows = [Text(f"They parted in week {self._fork.turn}, over this:", DIM)]
        choices = self._fork.ours, self._fork.theirs
        for future, choice in zip(self._futures, choices, strict=True):
            key = "┅ " if self._is_dotted(future) else "━ "
            said = Text(choice) or Text("has not played on", DIM)
            rows.append(fitted(Text.assemble((key, future.ink), future.label, "  ", said), width))
        titles = Text().join(fitted(name, width // 2) for name in CHARTED)
        return stacked(*rows, heading(titles, width))

    def _is_dotted(self, future: Future) -> bool:
        """Whether its line is dotted, as the second's is where colour cannot tell them apart."""
        one, other = self._futures
        return future is other and (self.host.appearance.colourless or one.ink == other.ink)

    def _paint(self, name: str, width: int, height: int) -> Canvas:
        series = [
            Series(
                [(week, at[name]) for week, at in points],
                rgb(future.ink),
                dotted=self._is_dotted(future),
            )
            for future, points in zip(self._futures, self._points, strict=True)
        ]
        return paint_chart(width, height, series[::-1], MEASURES[name][1], self._week)

    def update(self) -> None:
        self.table.fill(Item([Text(what, DIM), *cells]) for what, cells in self._rows())

    def _rows(self) -> Iterator[tuple[str, list[Text]]]:
        views = [each.history.view_after(self._week) for each in self._futures]
        yield "", [each.label for each in self._futures]
        yield "That week", [self._news(each) for each in self._futures]
        for name, (measure, unit) in MEASURES.items():
            ours, theirs = map(measure, views)
            yield name, [_figure(ours, theirs, unit), _figure(theirs, ours, unit)]
        if any(view.championship.strikes for view in views):
            label = "Missed" if self.view.match else "Strikes"
            yield label, [_misses(view) for view in views]
        matches = [view.match for view in views if view.match]
        if any(match.result.legs for match in matches):
            yield "Legs", [_legs(match) for match in matches]
        brasses = [
            {key: Text(each.name) for key, each in v.championship.brasses.items()} for v in views
        ]
        horses = [{mount.id: _horse(mount, view) for mount in view.horses} for view in views]
        for what, (one, other) in (("Brass", brasses), ("Horse", horses)):
            for key in one | other:
                if one.get(key) != other.get(key):
                    yield what, [each.get(key, Text("not here", FAINT)) for each in (one, other)]
        yield from _rows_of_cards(views)

    def _news(self, future: Future) -> Text:
        if future.view.over and future.view.turn <= self._week:
            return Text(future.standing.capitalize())
        weeks = future.history.weeks(self._week, self._week)
        story = headline(weeks[0], future.view) if weeks else None
        return story or Text("A quiet week", DIM)


def _figure(ours: int, theirs: int, unit: str) -> Text:
    """One future's figure, with its lead over the other's if it has one."""
    figure = Text(f"{ours:,}{unit}")
    if ours > theirs:
        figure.append(f"  {ours - theirs:,}{unit} more", GOOD)
    return figure


def _misses(view: View) -> Text:
    missed = view.championship.strikes
    return Text(counted(missed, "contract") if view.match else str(missed))


def _legs(match: MatchView) -> Text:
    return Text(", ".join("won" if won else "lost" for won in match.result.legs) or "none yet")


def _horse(mount: Mount, view: View) -> Text:
    """A horse in brief. Where horses learn, it is their cards that differ, in rows of their own."""
    if view.rules.learning:
        return Text(mount.nickname)
    speed = f", Speed {mount.legs.movement}" if mount.legs else ""
    return Text.assemble(mount.nickname, (f"  won {mount.wins}{speed}", DIM))


def _rows_of_cards(views: list[View]) -> Iterator[tuple[str, list[Text]]]:
    """A row for each horse that is in both futures with different cards, the family's included."""
    stables = []
    for view in views:
        champion = [view.match.champion] if view.match else []
        stables.append({mount.id: mount for mount in (*view.horses, *champion)})
    ours, theirs = stables
    for key, mount in ours.items():
        if key in theirs and _strides(mount) != _strides(theirs[key]):
            yield "Cards", [_only_in(mount, theirs[key]), _only_in(theirs[key], mount)]


def _strides(mount: Mount) -> Counter[Stride]:
    return Counter(card.stride for card in mount.cards)


def _only_in(mount: Mount, twin: Mount) -> Text:
    """A horse's name, and the cards that it has and its twin in the other future lacks."""
    shown = {owned.stride: card for owned, card in zip(mount.cards, mount.deck, strict=True)}
    cards = [shown[stride] for stride in (_strides(mount) - _strides(twin)).elements()]
    cards.sort(key=lambda card: not card.move)
    return Text.assemble(mount.nickname, "  ", Text(", ").join(map(card_title, cards)))
