"""A horse's life, read from the log: quirks, form, trophies, scars, family and story."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import Ancestor
from horsegame.engine.model.words import ON_A_HORSE, ordinal
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.report import Line
from horsegame.history import history_of
from horsegame.ui.art.likeness import likeness
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import DIM, FAINT, GOLD, TITLE, TONES, dated, stacked
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.mount_card import name_link
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView

MOST_LINES = 600
MOST_RESULTS = 12
MOST_CHANGES = 12
WORTH_TELLING = 8
"""The least news value that earns a line its place in the story."""
A_CHANGE = 1
"""The news value of a stat that has moved for good."""


def pedigree(parents: tuple[Ancestor, ...], indent: str = "") -> Iterator[Text]:
    """The lines of a family tree, each ancestor beside a square of its coat's colour."""
    for n, parent in enumerate(parents, 1):
        last = n == len(parents)
        coat = f"#{likeness(parent.species, parent.colour).coat:06x}"
        yield Text.assemble((indent + ("└─" if last else "├─"), FAINT), ("■ ", coat), parent.name)
        yield from pedigree(parent.parents, indent + ("  " if last else "│ "))


def _cause_of(change: Line, report: Iterable[Line]) -> str:
    """The last thing before a change, in its week's report, that could have led to it."""
    cause = ""
    for line in report:
        if (line.horse, line.text) == (change.horse, change.text):
            return cause
        if line.fired or (line.news > A_CHANGE and line.horse in ("", change.horse)):
            cause = line.text
    return ""


def _changes(story: list[Line], campaign: Campaign) -> list[Text]:
    """Each lasting change to a stat, with whatever in that week's report led to it."""
    changes = [line for line in story if line.news == A_CHANGE][:MOST_CHANGES]
    if not changes:
        return []
    rows = [Text("Changes", TITLE)]
    for change in changes:
        week = max(1, change.turn)
        text = Text(change.text)
        if cause := _cause_of(change, history_of(campaign).report(week)):
            text.append(f": {cause}", DIM)
        rows.append(dated(week, text))
    return rows


def _highlights(story: list[Line]) -> Iterator[Text]:
    """The first sentence of each line that is worth telling."""
    # An ordinary day's sport is in the form; the story keeps the first win and the rest.
    first_win = next((line for line in reversed(story) if line.form == "W"), None)
    for line in story:
        if line is first_win or line.trophy or (line.news >= WORTH_TELLING and line.form != "W"):
            sentence = line.text.split(". ")[0]
            yield dated(max(1, line.turn), Text(sentence, TONES[line.tone]))


def life_of(mount: Mount, campaign: Campaign) -> list[Text]:
    """The lines of a horse's life, section by section. One with nothing in it is left out."""
    story = list(islice(history_of(campaign).story_of(mount.id), MOST_LINES))
    view = campaign.view

    def section(title: str, words: Text | str) -> list[Text]:
        return [Text.assemble((f"{title} ", TITLE), words)] if words else []

    results = [Text(line.form, TONES[line.tone]) for line in story if line.form][:MOST_RESULTS]
    cups = Counter(line.trophy for line in story if line.trophy)
    trophies = [f"{name} ×{times}" if times > 1 else name for name, times in cups.items()]
    foals = [
        name_link(other)
        for other in view.horses
        if any(parent.name == mount.name for parent in other.parents)
    ]
    quirks = (view.rules.quirks[name] for name in mount.quirks)
    bred = f"{ordinal(mount.generation)} generation" if mount.generation else "unrecorded"
    return [
        *(Text.assemble((f"{quirk.name}: ", GOLD), quirk.about) for quirk in quirks),
        *section("Results", Text(" ").join(reversed(results))),
        *section("Trophies", ", ".join(trophies)),
        *section("Scars", ", ".join(ON_A_HORSE.get(place, place) for place in mount.scars)),
        *section("Foals", Text(", ").join(foals)),
        *_changes(story, campaign),
        *section("Pedigree", Text(bred, DIM)),
        *pedigree(mount.parents),
        Text("Story", TITLE),
        *_highlights(story),
    ]


class LifeStory(Dialog):
    """All that a retired horse did, latest first."""

    ABOUT = Help(
        title="a life story",
        topic="Score",
        text="All that a retired horse did, latest first. ↑ and ↓ scroll a long life.",
    )
    BINDINGS = [Binding("escape,enter", "back", "back")]

    def __init__(self, campaign: Campaign, mount: Mount) -> None:
        super().__init__()
        self._mount = mount
        self._life = stacked(*life_of(mount, campaign))

    def body(self) -> ComposeResult:
        yield self.heading(self._mount.name)
        yield VerticalScroll(TextView(lambda _: self._life), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button(main=True)
