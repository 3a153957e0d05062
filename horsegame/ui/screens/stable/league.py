"""The league table, the stables in it, and the year's goals."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.campaign import Campaign
from horsegame.engine.model.rules.world import Year
from horsegame.engine.model.words import ordinal
from horsegame.engine.views.world import LeagueRow
from horsegame.engine.world.rivals import FEUD
from horsegame.ui.art import sprites
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.scenery import paint_grounds
from horsegame.ui.art.yard import CHALK, PLATE, paint_paddock, size_for
from horsegame.ui.text_style import BAD, DIM, GOLD, GOOD, TITLE, boxed, meter
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.page import CampaignPage
from horsegame.ui.widgets.picture import Picture, TextView


def _feeling(grudge: int) -> Text:
    if grudge > 0:
        return Text("feuding" if grudge >= FEUD else "sore", BAD)
    return Text("friendly", GOOD) if grudge else Text("civil", DIM)


class LeagueScreen(CampaignPage):
    """League points are the renown won this year. Rivals who feud with you ride rough."""

    HEADING = "The league"
    BINDINGS = [Binding("escape,enter", "back", "back")]

    def __init__(self, campaign: Campaign, year: Year) -> None:
        super().__init__(campaign)
        self._year, table = year, self.view.table
        self.menu = Menu(
            Column("", 3),
            Column(year.leagues[self.view.league].name, 20),
            Column("Points", 6, right=True),
            Column("", 20),
            Column("To you", 8),
            Column("Would win"),
        )
        self.menu.fill(self._item(place, table) for place in range(1, len(table) + 1))

    def _item(self, place: int, table: Sequence[LeagueRow]) -> Item:
        row, prize = table[place - 1], Text(self._prize(place, len(table)), DIM)
        name = Text(row.name, "" if row.rival else TITLE)
        points = meter(row.points, max(1, table[0].points), 20, DIM if row.rival else GOLD)
        feeling = _feeling(row.rival.grudge) if row.rival else ""
        return Item([ordinal(place), name, str(row.points), points, feeling, prize], row)

    def _prize(self, place: int, last: int) -> str:
        year, view = self._year, self.view
        words = [f"+{year.renown[place - 1]} renown"] if place <= len(year.renown) else []
        if not view.last_turn:
            words += ["up"] * (place <= year.promoted and view.league + 1 < len(year.leagues))
            words += ["down"] * (place == last and view.league > 0)
        return ", ".join(words)

    def body(self) -> ComposeResult:
        yield Picture(self._paint)
        yield self.menu
        goals = [TextView(self._write_goals)] if self.view.rules.goals else []
        yield Horizontal(TextView(self._write_stable), *goals, id="gossip-about")

    def _paint(self, width: int, height: int) -> Canvas:
        row: LeagueRow = self.menu.value
        if not row.rival:
            return paint_paddock(width, height, self.view.horses)
        canvas = paint_grounds(width, height, max(4, height * 4 // 10), self.view.season)
        pitch, species = width // len(row.rival.mounts), self.view.rules.market.usual
        for n, each in enumerate(row.rival.mounts):
            size, middle = size_for(height - 5, pitch), n * pitch + pitch // 2
            sprite = sprites.mount(
                species, each.colour, "stand", size, type=each.type, markings=each.markings
            )
            canvas.blit(sprite, middle - sprite.width // 2, height - 2 - sprite.height)
            canvas.centred(middle, height // 2 - 1, f" {each.name} {each.legs} ", CHALK, PLATE)
        return canvas

    def _write_stable(self, width: int) -> Text:
        row: LeagueRow = self.menu.value
        view = self.view
        if row.rival:
            foals = [f"{m.name} is out of {m.dam}." for m in row.rival.mounts if m.dam][-1:]
            memory = [f"They remember: {row.rival.memory}."] * bool(row.rival.memory)
            notes = [view.rules.rivals[row.id].about, *memory, *foals]
        else:
            boons = (
                f"{view.rules.boons[name].name} until week {week}."
                for name, week in view.boons.items()
            )
            notes = [
                "Your points are the renown won this year.",
                self._year.leagues[view.league].about,
                *boons,
            ]
        rows = [
            line for note in notes for line in Text(note).wrap(self.app.console, max(1, width - 2))
        ]
        return boxed(row.name, rows, width)

    def _write_goals(self, width: int) -> Text:
        rows = []
        for name, met in self.view.goals.items():
            goal = self.view.rules.goals[name]
            line = Text(f"{goal.about} +{goal.renown}", GOOD if met else "")
            for n, part in enumerate(line.wrap(self.app.console, max(1, width - 3))):
                rows.append(Text("  " if n else "✓ " if met else "○ ", GOLD) + part)
        year = (max(1, self.view.turn) - 1) // self._year.weeks + 1
        return boxed(f"Goals for year {year}, in renown", rows, width)
