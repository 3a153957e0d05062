"""A horse's career: its story, its family, and its record against each horse that it has raced."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll

from horsegame.campaign import Campaign
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.words import ON_A_HORSE
from horsegame.history import Career, history_of
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.grounds import paint_paddock
from horsegame.ui.guidance import Help
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.career_words import deeds_of, meets_of, standing_of, story_of
from horsegame.ui.widgets.copy_code import CODE_KEY, CodeScreen
from horsegame.ui.widgets.decks import deck_list
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.particulars import pedigree
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

NAME_ROOM = 18


class CareerScreen(CampaignPage):
    ABOUT = Help(
        title="a career",
        topic="Rivals and careers",
        text=(
            "All that one horse has done. ↑ and ↓ scroll its story.\n"
            "Beside that are its parents and foals, and each horse that it has raced against. "
            "3-1 means that it finished ahead three times and behind once. Choose one to read "
            "its career."
        ),
    )
    BINDINGS = [
        Binding("enter", "choose", "that horse's career", show=False),
        Binding("tab,shift+tab,left,right", "app.focus_next", "story or horses"),
        Binding("n", "next", "next runner", show=False),
        CODE_KEY,
        Binding("escape", "back", "back"),
    ]

    _trail = tracked[list[Career]](list)
    """The careers that have been opened one from another. The last is on show."""

    def __init__(self, campaign: Campaign, horses: Sequence[str]) -> None:
        super().__init__(campaign)
        self._horses = horses
        self._trail = [self._read(horses[0])]
        self._story = VerticalScroll(TextView(self._write_story))
        self.table = Table(Column("Kin and rivals", words=True), Column("Record", right=True))

    def _read(self, horse: str) -> Career:
        return history_of(self.campaign).career_of(horse)

    @property
    def _career(self) -> Career:
        return self._trail[-1]

    @property
    def heading(self) -> str:
        return "A career"

    def body(self) -> ComposeResult:
        with Horizontal(id="career"):
            yield Vertical(TextView(self._write_summary), self._story, id="told")
            yield Vertical(Picture(self._paint), self.table, id="others")

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton("Code", "code")
        yield ActionButton("Next runner", "next")
        yield ActionButton(self._chosen_label, "choose", main=True)

    def _chosen_label(self) -> str:
        if not self.table.value:
            return ""
        name = Text.assemble(self.table.items[self.table.cursor_row].cells[0]).plain
        return f"See {short_name(name, NAME_ROOM)}"

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = paint_paddock(width, height, [self._career.seen.mount], season=self.view.season)
        canvas.hotspots.clear()
        return canvas

    def _write_summary(self, _: int) -> Text:
        career = self._career
        name = Text(career.seen.mount.name, TITLE)
        return stacked(name, deeds_of(career), Text(standing_of(career), DIM))

    def _write_story(self, width: int) -> Text:
        career = self._career
        mount = career.seen.mount
        rules = self.view.rules
        rows = story_of(career, rules, width)
        particulars = {
            "Meets won": meets_of(career),
            "Quirks": ", ".join(rules.quirks[quirk].name for quirk in mount.quirks),
            "Scars": ", ".join(ON_A_HORSE.get(place, place) for place in mount.scars),
        }
        rows.append(Text())
        for title, words in particulars.items():
            if words:
                rows.append(Text.assemble((f"{title} ", TITLE), words))
        if mount.parents:
            rows += [Text("Pedigree", TITLE), *pedigree(mount.parents)]
        if mount.cards:
            rows += [Text("Deck", TITLE), deck_list(mount, width)]
        return stacked(*rows)

    def _others(self) -> Iterator[Item]:
        """A row for each parent, foal and opponent. One with no career of its own is closed."""
        career = self._career
        for parent in career.seen.mount.parents:
            key = career.parents.get(parent.name)
            yield Item([parent.name, Text("parent", GOLD)], key, closed=not key)
        for foal in career.foals:
            yield Item([foal.name, Text("foal", GOLD)], foal.id)
        for opponent in career.opponents:
            record = opponent.record
            score = Text(f"{record.ahead}-{record.behind}")
            if record.ahead != record.behind:
                score.stylize(GOOD if record.ahead > record.behind else BAD)
            yield Item([opponent.name, score], opponent.id)

    def update(self) -> None:
        self.table.fill(self._others())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "choose":
            return bool(self.table.value)
        if action == "next":
            return len(self._horses) > 1
        return action != "visit" and super().check_action(action, parameters)

    def _show(self, trail: list[Career]) -> None:
        self._trail = trail
        self._story.scroll_home(animate=False)
        self.table.move_cursor(row=0)

    def action_choose(self) -> None:
        self._show([*self._trail, self._read(self.table.value)])

    def action_code(self) -> None:
        self.app.push_screen(CodeScreen(self._career.seen.mount, self.view.rules))

    def action_next(self) -> None:
        at = self._horses.index(self._trail[0].seen.mount.id)
        self._show([self._read(self._horses[(at + 1) % len(self._horses)])])

    def action_back(self) -> None:
        if len(self._trail) > 1:
            self._show(self._trail[:-1])
        else:
            super().action_back()
