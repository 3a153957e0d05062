"""The race card: the course, the runners, and what each one's chances look like."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.worker import get_current_worker

from horsegame.engine.model.race import FINAL, Race
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import spaced
from horsegame.engine.views.racing import win_chances
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.scenery import paint_scenery
from horsegame.ui.places import RaceEntry
from horsegame.ui.screens.race.commentary import racer_name, track_of
from horsegame.ui.screens.race.knacks import in_words, on_section
from horsegame.ui.screens.race.panels import pace_of, title_of
from horsegame.ui.text_style import (
    BAD,
    DIM,
    GOLD,
    TITLE,
    badge,
    estimate,
    justified,
    meter,
    stacked,
)
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.menu import Column, Item, Menu
from horsegame.ui.widgets.picture import Picture, TextView

RUNS, RUNS_AT_A_TIME = 1000, 100
OTHER_ROWS, MOST_SECTIONS = 4, 8


class RaceCard(CampaignPage):
    HEADING = "Race card"
    BINDINGS = [Binding("enter", "enter", "enter the race"), Binding("escape", "back", "back")]

    def __init__(self, entry: RaceEntry) -> None:
        super().__init__(entry.campaign)
        self._race, self._untried = self.view.race_card(entry.fixture, entry.horses)
        self._why_not, self._enter = entry.closed, entry.enter
        self._track = track_of(self._race, self.view.rules)
        self._lap = self._track.stretches[: len(self._race.course.sections)]
        self._chances: list[float] = []
        self.runners = Menu(
            Column("", 3),
            Column("Runner"),
            Column("Mount", 9),
            Column("Mv/Dx/Cn", 8),
            Column("Rides", 12),
            Column("Carries", 12),
            Column("Wins", 5, right=True),
            Column("", 20, needs=100),
            id="runners",
        )
        self._knacks = self._knacks_by_section()
        knacks = [Column(width=max(each.cell_len for each in self._knacks))] if self._knacks else []
        pace = Column(width=22, right=True, needs=100)
        self.sections = Menu(Column(width=16), *knacks, Column(), pace, id="sections")
        self.sections.can_focus = False

    def _knacks_by_section(self) -> list[Text]:
        if not (craft := self.view.rules.racecraft):
            return []
        ours = {racer.horse for racer in self._race.entrants}
        loved = {mount.ground for mount in self.view.horses if mount.id in ours}
        return [on_section(self._race, s.kind, craft, s.kind in loved) for s in self._lap]

    def body(self) -> ComposeResult:
        yield TextView(self._write_terms, id="terms")
        yield Picture(self._paint_course, id="course")
        yield self.sections
        yield self.runners

    def on_mount(self) -> None:
        self.run_worker(partial(self._estimate, self._race), thread=True)

    def _estimate(self, race: Race) -> None:
        for chances in win_chances(race, self._untried, self.view.rules, RUNS, RUNS_AT_A_TIME):
            if get_current_worker().is_cancelled:
                return
            self._chances = chances
            self.call_later(self.show)

    def _write_terms(self, width: int) -> Text:
        fixture, course = self._race.fixture, self._race.course
        purse = "/".join(f"{prize:,}" for prize in fixture.purse)
        terms = Text(f"entry {fixture.fee}c · purse {purse}c · renown {fixture.renown}")
        notes = [f"{course.laps} laps."] * (course.laps > 1)
        notes += [
            f"The pacer is rolled: {pace_of(self._track, self._lap[0])[6:]}."
        ] * self._track.rolled
        notes += ["Outlaw rules: nobody is disqualified."] * course.outlaw
        warning = "Lose, and you forfeit your dearest entrant. Win, and take one of theirs."
        line = Text(" ".join(notes), DIM)
        if self._why_not or fixture.stakes:
            line = Text(self._why_not or warning, BAD)
        rows = [justified(title_of(self._race), terms, width), line]
        return stacked(*filter(None, [*rows, *self._particulars()]))

    def _particulars(self) -> list[Text]:
        view, fixture, rows = self.view, self._race.fixture, []
        if fixture.id == FINAL and view.mortgaged:
            rows.append(Text("Win, and the yard is yours. Anything less loses the run.", GOLD))
        if fixture.twist and view.rules.cups:
            rows.append(Text(view.rules.cups.twists[fixture.twist].about, GOLD))
        for number, racer in enumerate(self._race.entrants if self._knacks else (), 1):
            rows.append(badge(number) + f" {racer_name(racer, 14)}: {in_words(racer.knacks)}")
        return rows

    def _paint_course(self, width: int, height: int) -> Canvas:
        canvas, count = Canvas(width, height), len(self._lap)
        for n, stretch in enumerate(self._lap):
            left, right = n * width // count, (n + 1) * width // count
            scene = paint_scenery(stretch.kind, right - left, height, height * 6 // 10, 0)
            for row, part in zip(canvas.rows, scene.rows, strict=True):
                row[left:right] = part
            name = stretch.name.removeprefix("The ")[: max(1, right - left - 1)]
            canvas.centred((left + right) // 2, height // 2 - 1, name, 0xFFFFFF, 0x222838)
        return canvas

    def update(self) -> None:
        racing, sections = self.view.rules.racing, []
        for n, section in enumerate(self._race.course.sections):
            stretch = self._lap[n]
            lurking = [racing.ambushes[name] for name in section.ambush if name != "none"]
            danger = ", ".join(ambush.name for ambush in lurking if ambush.kind != "omen")
            hint = Text(f"{danger.capitalize()}! " if danger else "", BAD)
            hint += Text(stretch.terrain.hint, DIM)
            name, knacks = Text(stretch.name, GOLD), self._knacks[n : n + 1]
            sections.append(Item([name, *knacks, hint, pace_of(self._track, stretch)]))
        self.sections.fill(sections)
        if self._knacks:  # The runners scroll, rather than push the keys off a short screen.
            console, room = self.app.console, max(1, self.app.size.width - 2)
            terms = len(self._write_terms(room).wrap(console, room))
            taken = OTHER_ROWS + terms + min(len(sections), MOST_SECTIONS)
            self.runners.styles.max_height = max(4, self.app.size.height - taken)
        self.runners.fill([self._runner(n) for n in range(1, len(self._race.racers) + 1)])

    def _runner(self, number: int) -> Item:
        racer, ours = self._race.racers[number - 1], number <= len(self._race.entrants)
        chance = self._chances[number - 1] if self._chances else None
        guess = "?" if number in self._untried else ""
        return Item(
            [
                badge(number),
                Text(racer_name(racer, 21), TITLE if ours else ""),
                racer.species,
                Text("untried", DIM) if guess else str(racer.legs),
                "your orders" if ours else "pacer" if racer.pacer else spaced(racer.style),
                Text(", ".join(dict.fromkeys(racer.gear)), DIM),
                "…" if chance is None else Text(estimate(chance) + guess, "bold"),
                "" if chance is None else meter(chance, max(self._chances), 20, GOLD),
            ]
        )

    def label_for(self, binding: Binding) -> str:
        return "" if self._why_not and binding.action == "enter" else binding.description

    def action_enter(self) -> None:
        if self._why_not:
            raise Refusal("closed", self._why_not)
        self._enter()
        self.action_back()
