"""The trophy cabinet: the ladder, the families, feats, brasses, champions, coats and records."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Tab, Tabs

from horsegame.content.feats import feats
from horsegame.content.ladder import ladder
from horsegame.content.rulesets import load_rules
from horsegame.daily.diary import Streak, streak_of_rides, streak_of_wins
from horsegame.engine.championship.records import RECORDS, in_words
from horsegame.engine.model.horse import Horse, short_name
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted
from horsegame.engine.stable.old_champions import with_a_deck
from horsegame.engine.views.mounts import Mount, mount_of
from horsegame.saves_folder import Champion, Progress
from horsegame.ui.art.brass import paint_brasses
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.gallery import Exhibited, paint_gallery
from horsegame.ui.art.grounds import paint_coats, paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.screens.start.champions import deeds_of
from horsegame.ui.screens.start.coats import HOW_TO_BREED
from horsegame.ui.screens.start.new_campaign import FIRST_OFFERED, CampaignOptions, NewCampaign
from horsegame.ui.text_style import DIM, GOLD, GOOD, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.copy_code import CODE_KEY, CodeScreen
from horsegame.ui.widgets.decks import deck_at_a_glance
from horsegame.ui.widgets.page import Page, back_button, title_bar
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

BRASS_WIDTH = 18
CHAMPION_WIDTH = 26
DECK_ROWS = 4
HOLDER_WIDTH = 20
WIDE_TABS = 96
"""The columns that the tabs take, if each has its total."""


class Exhibit(NamedTuple):
    """One row of a shelf, earned or not."""

    key: str
    name: str
    about: str
    stable: str
    """Who earned it, if anybody has."""
    locked: bool = False


def _rungs(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    yield Exhibit("0", "The ground", "The Championship as it comes.", progress.rungs.get(0, ""))
    for n, rung in enumerate(ladder(), 1):
        won = progress.rungs.get(n, "")
        yield Exhibit(str(n), f"{n}. {rung.name}", rung.about, won, n > progress.highest_open)


def _families(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    for key, family in rules.families.items():
        best = progress.families.get(key)
        if not best:
            yield Exhibit(
                key, family.name, f"Not beaten yet. Their rule is {family.rule.name}.", ""
            )
            continue
        about = f"Beaten {_where(best.rung)}"
        straight = progress.straight.get(key)
        if straight and straight.rung == best.rung:
            about += ", with no undo"
        elif straight:
            about += f", and {_where(straight.rung)} with no undo"
        yield Exhibit(key, family.name, f"{about}.", best.stable)


def _where(rung: int) -> str:
    return f"on rung {rung}" if rung else "off the ladder"


def _feats(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    for key, feat in feats().items():
        yield Exhibit(key, feat.name, feat.about, progress.feats.get(key, ""))


def _brasses(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    brasses = rules.strap.brasses if rules.strap else {}
    for key, brass in sorted(brasses.items(), key=lambda item: item[0] not in progress.brasses):
        if key in progress.brasses:
            yield Exhibit(key, brass.name, brass.about, progress.brasses[key])
        else:
            clue = "Lies in a lair." if brass.relic else f"Suits {brass.build or 'any stable'}."
            yield Exhibit("", "Not met yet", clue, "", locked=True)


def _coats(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    for coat, hint in HOW_TO_BREED.items():
        yield Exhibit(coat, coat.title(), hint, progress.coats.get(coat, ""))


def _champions(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    for key, each in progress.champions.items():
        yield Exhibit(key, each.horse.name, deeds_of(each.horse), each.stable)


def _daily(name: str, streak: Streak) -> Exhibit:
    if not streak.total:
        return Exhibit("daily", name, "None yet. Try the race of the day.", "")
    about = f"{counted(streak.now, 'day')} running; best {streak.best}; {streak.total:,} in all"
    return Exhibit("daily", name, about, "you")


def _records(progress: Progress, rules: Rules) -> Iterator[Exhibit]:
    yield _daily("Daily races ridden", streak_of_rides(progress.dailies))
    yield _daily("Daily races won", streak_of_wins(progress.dailies))
    for key, title in RECORDS.items():
        record = progress.records.get(key)
        if not record:
            yield Exhibit(key, title, "Not set yet.", "")
            continue
        best = record.best
        who = record.stable
        if key == "move":
            who = f"{best.holder}, of {record.stable}"
        elif best.holder:
            who = f"{short_name(best.holder, HOLDER_WIDTH)}, of {record.stable}"
        about = f"{in_words(key, best.value)}: {who}, year {best.year}"
        yield Exhibit(key, title, about, record.stable)


class Shelf(NamedTuple):
    exhibits: Callable[[Progress, Rules], Iterator[Exhibit]]
    about: str


SHELVES = {
    "ladder": Shelf(_rungs, "A win opens the next rung, which keeps every rule below it."),
    "families": Shelf(_families, "Your best win against each. A sweep wins their champion, too."),
    "feats": Shelf(_feats, "They count in timed runs that you play, with no house rules."),
    "brasses": Shelf(_brasses, "A brass is met as soon as it is offered to you."),
    "champions": Shelf(_champions, "A winner of the Match or the Lake can send a foal to a run."),
    "coats": Shelf(_coats, "A coat is yours once a foal is born with it in your pen."),
    "records": Shelf(_records, "The best of all your runs and dynasties, won or lost."),
}


class CabinetScreen(Page):
    ABOUT = Help(
        title="the trophy cabinet",
        topic="The ladder",
        text=(
            "What you have earned over all your Championships. It stays when a campaign is "
            "deleted. New run starts on the rung, against the family or with the champion that "
            "is under the cursor."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "new run"),
        Binding("right,tab", "turn(1)", "next shelf"),
        Binding("left", "turn(-1)"),
        CODE_KEY,
        Binding("escape", "back", "back"),
    ]

    _shelf = tracked[str]()

    def __init__(self, progress: Progress, shelf: str = "ladder") -> None:
        super().__init__()
        self._progress = progress
        self._rules = load_rules(FIRST_OFFERED)
        self._shelf = shelf
        self._exhibits = {
            key: list(each.exhibits(progress, self._rules)) for key, each in SHELVES.items()
        }
        self.table = Table(Column(), Column(), Column(words=True, wraps=True))
        self._tabs = Tabs(
            *(Tab(self._label(key), id=key) for key in SHELVES), active=shelf, id="pages"
        )
        self._tabs.can_focus = False

    def _label(self, shelf: str) -> str:
        """A shelf's name and how full it is. On a narrow screen, only the open one has a total."""
        if shelf == "records":
            return shelf.title()
        exhibits = self._exhibits[shelf]
        label = f"{shelf.title()} {sum(1 for each in exhibits if each.stable)}"
        has_room = shelf == self._shelf or self.app.size.width >= WIDE_TABS
        if has_room and shelf != "champions":
            label += f"/{len(exhibits)}"
        return label

    def _relabel(self) -> None:
        for tab in self._tabs.query(Tab):
            tab.label = self._label(tab.id or "")

    def on_resize(self) -> None:
        self._relabel()

    def rules_to_read(self) -> Rules:
        return self._rules

    def body(self) -> ComposeResult:
        yield title_bar("The trophy cabinet")
        yield self._tabs
        yield Picture(self._paint)
        yield self.table
        yield TextView(self._write_terms, id="terms")

    def _write_terms(self, width: int) -> Text:
        """What the shelf is for or, on a champion, its deck."""
        champion = self._champion
        if not champion:
            return Text(SHELVES[self._shelf].about, GOLD)
        rows = deck_at_a_glance(self._mount(champion.horse).deck, width)
        # So that the table stays still as the cursor moves.
        return stacked(*rows, *[Text(" ")] * (DECK_ROWS - len(rows)))

    @property
    def _champion(self) -> Champion | None:
        """The champion under the cursor, if there is one."""
        if self._shelf != "champions" or not self.table.value:
            return None
        return self._progress.champions.get(self.table.value.key)

    def _mount(self, horse: Horse) -> Mount:
        return mount_of(with_a_deck(horse, self._rules), horse.debut, self._rules)

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Code", "code")
        yield ActionButton("New run ▶", "choose", main=True, closed=self._why_not)

    def note(self, width: int) -> Text:
        stable = self.table.value.stable if self.table.value else ""
        return Text(f"Earned by {stable}.", GOOD) if stable else Text(self._why_not(), DIM)

    def on_tabs_tab_activated(self, activated: Tabs.TabActivated) -> None:
        self._shelf = activated.tab.id or self._shelf
        self._relabel()
        cursor = self._progress.highest_open if self._shelf == "ladder" else 0
        self.table.fill(map(_row, self._exhibits[self._shelf]), cursor)

    def _paint(self, width: int, height: int) -> Canvas:
        if self._shelf == "brasses":
            return self._paint_brasses(width, height)
        if self._shelf == "coats":
            bred = {each.key: bool(each.stable) for each in self._exhibits["coats"]}
            return paint_coats(width, height, bred, self.table.cursor_row)
        if self._shelf == "families":
            return self._paint_families(width, height)
        mounts = [self._mount(horse) for horse in self._in_the_paddock()[: width // CHAMPION_WIDTH]]
        # Until there is a champion, the shape of one keeps its place.
        canvas = paint_paddock(width, height, mounts or [None], season="summer")
        canvas.hotspots.clear()
        return canvas

    def _in_the_paddock(self) -> list[Horse]:
        """Return the champion under the cursor, or else all that you have."""
        if self._champion:
            return [self._champion.horse]
        return [each.horse for each in self._progress.champions.values()]

    @property
    def _family(self) -> str:
        """The id of the family under the cursor, if there is one."""
        key = self.table.value.key if self.table.value else ""
        return key if self._shelf == "families" and key in self._rules.families else ""

    def _paint_families(self, width: int, height: int) -> Canvas:
        families = [Exhibited(each.key, bool(each.stable)) for each in self._exhibits["families"]]
        return paint_gallery(width, height, families, self.table.cursor_row)

    def _paint_brasses(self, width: int, height: int) -> Canvas:
        """Paint as many brasses as fit, starting with the one under the cursor."""
        count = max(1, width // BRASS_WIDTH)
        brasses = self._rules.strap.brasses if self._rules.strap else {}
        keys = [each.key for each in self._exhibits["brasses"][self.table.cursor_row :]]
        shown = keys[:count]
        shown += [""] * (count - len(shown))
        builds = [brasses[key].build if key in brasses else None for key in shown]
        return paint_brasses(width, height, list(zip(shown, builds, strict=True)))

    def _why_not(self) -> str:
        """Why no run can start from the row under the cursor, or nothing if one can."""
        locked = self._shelf == "ladder" and self.table.value and self.table.value.locked
        return "Win on the rung below to open this one." if locked else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "code" or self._champion is not None

    def action_code(self) -> None:
        if self._champion:
            horse = self._champion.horse  # As it was kept, since a code says if it had no deck.
            mount = mount_of(horse, horse.debut, self._rules)
            self.app.push_screen(CodeScreen(mount, self._rules))

    def action_turn(self, by: int) -> None:
        shelves = list(SHELVES)
        self._tabs.active = shelves[(shelves.index(self._shelf) + by) % len(shelves)]

    def action_choose(self) -> None:
        if reason := self._why_not():
            self.host.toast(reason, bad=True)
            return
        folder = self.host.folder
        key = self.table.value.key if self.table.value else ""
        options = CampaignOptions(
            folder.spare_name(CampaignOptions().name),
            rung=int(key) if self._shelf == "ladder" else self._progress.highest_open,
            champion=self._champion,
            family=self._family,
        )
        self.app.push_screen(NewCampaign(folder, self._progress, options))


def _row(exhibit: Exhibit) -> Item:
    if exhibit.stable:
        mark = Text("★", GOLD)
    elif exhibit.locked:
        mark = Text("·", DIM)
    else:
        mark = Text("○", DIM)
    name = Text(exhibit.name, "bold" if exhibit.stable else "")
    return Item([mark, name, exhibit.about], exhibit, exhibit.locked)
