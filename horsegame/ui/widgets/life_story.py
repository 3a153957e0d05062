"""A horse's life, read from the log: quirks, form, trophies, scars, family and story."""

from collections import Counter
from collections.abc import Iterator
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
from horsegame.ui.art.sprites import coat_of
from horsegame.ui.text_style import DIM, FAINT, GOLD, TITLE, TONES, dated, stacked
from horsegame.ui.widgets.dialogs import Dialog
from horsegame.ui.widgets.mount_card import name_link
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import TextView

MOST_LINES, FORM, WORTH_TELLING = 600, 12, 8
A_CHANGE, MOST_CHANGES = 1, 12
"""The news value of a stat that has moved for good, and how many are traced."""


def pedigree(parents: tuple[Ancestor, ...], indent: str = "") -> Iterator[Text]:
    for n, parent in enumerate(parents, 1):
        last, coat = n == len(parents), f"#{coat_of(parent.colour)['coat']:06x}"
        yield Text.assemble((indent + ("└─" if last else "├─"), FAINT), ("■ ", coat), parent.name)
        yield from pedigree(parent.parents, indent + ("  " if last else "│ "))


def _changes(story: list[Line], campaign: Campaign) -> list[Text]:
    """Each lasting change to a stat, with whatever in that week's report led to it."""
    rows = []
    for change in [line for line in story if line.news == A_CHANGE][:MOST_CHANGES]:
        cause, report = "", history_of(campaign).report(max(1, change.turn))
        for line in report:
            if (line.horse, line.text) == (change.horse, change.text):
                break
            if line.fired or (line.news > A_CHANGE and line.horse in ("", change.horse)):
                cause = line.text
        else:
            cause = ""
        rows.append(
            dated(
                max(1, change.turn), Text.assemble(change.text, (f": {cause}" * bool(cause), DIM))
            )
        )
    return [Text("Changes", TITLE), *rows] if rows else []


def life_of(mount: Mount, campaign: Campaign) -> list[Text]:
    story, view = list(islice(history_of(campaign).story_of(mount.id), MOST_LINES)), campaign.view

    def section(title: str, words: Text | str) -> list[Text]:
        return [Text.assemble((f"{title} ", TITLE), words)] if words else []

    results = [Text(line.form, TONES[line.tone]) for line in story if line.form][:FORM]
    cups = Counter(line.trophy for line in story if line.trophy)
    foals = [
        name_link(m) for m in view.horses if mount.name in (parent.name for parent in m.parents)
    ]
    quirks = (view.rules.quirks[name] for name in mount.quirks)
    bred = f"{ordinal(mount.generation)} generation" if mount.generation else "unrecorded"
    # An ordinary day's sport is in the form; the story keeps the first win and the rest.
    first_win = next((line for line in reversed(story) if line.form == "W"), None)
    told = (
        line
        for line in story
        if line is first_win or line.trophy or (line.news >= WORTH_TELLING and line.form != "W")
    )
    return [
        *(Text.assemble((f"{quirk.name}: ", GOLD), quirk.about) for quirk in quirks),
        *section("Results", Text(" ").join(reversed(results))),
        *section("Trophies", ", ".join(name + f" ×{n}" * (n > 1) for name, n in cups.items())),
        *section("Scars", ", ".join(ON_A_HORSE.get(place, place) for place in mount.scars)),
        *section("Foals", Text(", ").join(foals)),
        *_changes(story, campaign),
        *section("Pedigree", Text(bred, DIM)),
        *pedigree(mount.parents),
        Text("Story", TITLE),
        *(dated(max(1, x.turn), Text(x.text.split(". ")[0], TONES[x.tone])) for x in told),
    ]


class LifeStory(Dialog):
    """All that a retired horse did, latest first."""

    BINDINGS = [Binding("escape,enter", "back", "back")]

    def __init__(self, campaign: Campaign, mount: Mount) -> None:
        super().__init__()
        self._mount, self._life = mount, stacked(*life_of(mount, campaign))

    def body(self) -> ComposeResult:
        yield self.heading(self._mount.name)
        yield VerticalScroll(TextView(lambda _: self._life), id="report")

    def buttons(self) -> ComposeResult:
        yield back_button(main=True)
