"""A horse's particulars, for its own page: quirks, form, scars, changes and pedigree."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rich.text import Text

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import Ancestor
from horsegame.engine.model.words import ON_A_HORSE, ordinal
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.report import Line
from horsegame.history import history_of
from horsegame.ui.art.likeness import likeness
from horsegame.ui.text_style import DIM, FAINT, GOLD, TITLE, TONES, dated

MOST_LINES = 600
MOST_RESULTS = 12
MOST_CHANGES = 12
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


def particulars_of(mount: Mount, campaign: Campaign) -> list[Text]:
    """The lines of a horse's particulars, section by section. An empty one is left out."""
    story = list(islice(history_of(campaign).story_of(mount.id), MOST_LINES))
    view = campaign.view

    def section(title: str, words: Text | str) -> list[Text]:
        return [Text.assemble((f"{title} ", TITLE), words)] if words else []

    results = [Text(line.form, TONES[line.tone]) for line in story if line.form][:MOST_RESULTS]
    quirks = (view.rules.quirks[name] for name in mount.quirks)
    bred = f"{ordinal(mount.generation)} generation" if mount.generation else "unrecorded"
    return [
        *(Text.assemble((f"{quirk.name}: ", GOLD), quirk.about) for quirk in quirks),
        *section("Results", Text(" ").join(reversed(results))),
        *section("Scars", ", ".join(ON_A_HORSE.get(place, place) for place in mount.scars)),
        *_changes(story, campaign),
        *section("Pedigree", Text(bred, DIM)),
        *pedigree(mount.parents),
    ]
