"""The rulebook, in the numbers of the rules being played."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import MouseScrollDown, MouseScrollUp
from textual.widgets import Input, OptionList

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.ui.help.glossary import terms
from horsegame.ui.help.templates import fill_in, load_guide
from horsegame.ui.text_style import ATTRIBUTE_INKS, DIM, GOLD, NIGHT, TITLE, fitted, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.tracking import tracked

COLUMN = 56
GUTTER = 3
LONGEST_TERM = 18


class Topic(NamedTuple):
    title: str
    lines: list[str]
    """Paragraphs, and entries written as `term|meaning`."""


def as_ridden(race: Race, rules: Rules) -> Rules:
    """Return the rules as help should explain them in a race with no campaign.

    Such a race may have dice under rules whose campaigns have cards, or the other way round.
    """
    return evolve(rules, customs=evolve(rules.customs, card_races=race.with_cards))


def _applies(topic: dict[str, Any], rules: Rules) -> bool:
    needs = [attrgetter(name)(rules) for name in topic.get("needs", ())]
    unless = [attrgetter(name)(rules) for name in topic.get("unless", ())]
    return all(needs) and not any(unless)


def topics(rules: Rules, fashion: tuple[str, ...] = ()) -> Iterator[Topic]:
    """Yield the topics that these rules have. Given a fashion, other sports' moves are left out."""
    for topic in load_guide("rulebook")["topic"]:
        if _applies(topic, rules) and (lines := list(fill_in(topic["text"], rules, fashion))):
            yield Topic(topic["title"], lines)
    glossary = sorted(terms(rules), key=lambda term: term.name)
    yield Topic("Glossary", [f"{term.name}|{term.meaning}" for term in glossary])


def matching(book: list[Topic], words: list[str]) -> list[Topic]:
    """The lines that hold every word, counting their topic's title. Titles come first."""
    found = [
        Topic(title, [x for x in lines if all(w in f"{title} {x}".casefold() for w in words)])
        for title, lines in book
    ]
    found.sort(key=lambda topic: not all(word in topic.title.casefold() for word in words))
    return [topic for topic in found if topic.lines]


class Rulebook(Page):
    IS_HELP = True
    BINDINGS = [
        Binding("up", "topic(-1)", show=False),
        Binding("down", "topic(1)", "next topic"),
        Binding("pagedown", "turn(1)", "read on"),
        Binding("enter", "turn(1)", show=False, priority=True),
        Binding("pageup", "turn(-1)", "turn back"),
        Binding("escape", "back", "close"),
    ]

    _search_words = tracked[list[str]](list)
    _found = tracked[list[Topic]](list)
    _at = tracked(0)
    _line = tracked(0)
    """How far into the topic under the cursor the reader is."""

    def __init__(self, rules: Rules, opening: str = "", fashion: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._ruleset = rules.name
        self._book = list(topics(rules, fashion))
        self._search = Input(placeholder="Type to search", compact=True)
        self._pages = TextView(self._write_pages)
        self._topics = OptionList(id="topics", compact=True)
        self._topics.can_focus = False
        self._at = next((n for n, topic in enumerate(self._book) if topic.title == opening), 0)

    def body(self) -> ComposeResult:
        yield title_bar("The rulebook", Text(f"{self._ruleset} rules", DIM))
        yield self._search
        yield Horizontal(self._topics, self._pages, id="book")

    def buttons(self) -> ComposeResult:
        yield ActionButton("↑ Turn back", "turn(-1)")
        yield ActionButton("↓ Read on", "turn(1)")
        yield back_button("Close", main=True)

    def on_mount(self) -> None:
        self._look_up([], self._at)

    def _look_up(self, words: list[str], at: int = 0) -> None:
        """List the topics that hold these words, and turn to one of them."""
        self._search_words = words
        self._found = matching(self._book, words)
        self._topics.set_options(Text(topic.title) for topic in self._found)
        self._turn_to(at)

    def _turn_to(self, at: int, line: int = 0) -> None:
        self._at = max(0, min(at, len(self._found) - 1))
        self._line = line
        self._topics.highlighted = self._at if self._found else None

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self._turn_to(chosen.option_index)

    def on_input_changed(self, change: Input.Changed) -> None:
        if change.value or self._found != self._book:
            self._look_up(change.value.casefold().split())

    def _columns(self) -> tuple[int, int]:
        """Return how many columns of text there is room for, and how wide each is."""
        width = self._pages.size.width + GUTTER
        count = max(1, width // (COLUMN + GUTTER))
        return count, max(2 * LONGEST_TERM, width // count - GUTTER)

    def _lay_out(self, topic: Topic) -> list[Text]:
        _, width = self._columns()
        console = self.app.console
        rows = [Text(topic.title, TITLE)]
        listing = False
        names = (Text(line.partition("|")[0]).cell_len for line in topic.lines if "|" in line)
        indent = min(LONGEST_TERM, max(names, default=0)) + 2
        for line in topic.lines:
            name, entry, meaning = line.partition("|")
            if len(rows) > 1 and not (entry and listing):  # A list has no gaps between entries.
                rows.append(Text())
            listing = bool(entry)
            if not entry:
                rows += Text(line).wrap(console, width)
                continue
            term = Text(name, ATTRIBUTE_INKS["moxie"])
            if term.cell_len > indent - 2:
                rows.append(term)
                term = Text()
            for part in Text(meaning).wrap(console, width - indent):
                rows.append(Text.assemble(fitted(term, indent), part))
                term = Text()
        if self._search_words:
            for row in rows:
                row.highlight_words(self._search_words, f"{NIGHT} on {GOLD}", case_sensitive=False)
        return [*rows, Text()]

    def _write_pages(self, _: int) -> Text:
        if not self._found:
            return Text("The rules are silent on that.", DIM)
        count, width = self._columns()
        height = self._pages.size.height
        rows: list[Text] = []
        for topic in self._found[self._at :]:
            if len(rows) < self._line + count * height:
                rows += self._lay_out(topic)
        rows = [fitted(row, width) for row in rows[self._line :][: count * height]]
        return stacked(*(Text(" " * GUTTER).join(rows[y::height]) for y in range(height)))

    def _scroll_by(self, by: int) -> None:
        if not self._found:
            return
        at = self._at
        line = self._line + by
        while line < 0 and at:
            at -= 1
            line += len(self._lay_out(self._found[at]))
        while line >= (length := len(self._lay_out(self._found[at]))) - 1:
            if at == len(self._found) - 1:
                return
            at += 1
            line -= length
        self._turn_to(at, max(0, line))

    def action_turn(self, by: int) -> None:
        self._scroll_by(by * (self._columns()[0] * self._pages.size.height - 2))

    def on_mouse_scroll_down(self, scroll: MouseScrollDown) -> None:
        if scroll.screen_x >= self._pages.region.x:
            self._scroll_by(3)

    def on_mouse_scroll_up(self, scroll: MouseScrollUp) -> None:
        if scroll.screen_x >= self._pages.region.x:
            self._scroll_by(-3)

    def action_topic(self, by: int) -> None:
        self._turn_to(self._at + by)
