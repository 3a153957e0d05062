"""What the race cards share: the terms, the course, the runners' chances, and entering."""

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import ordinal
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.parade import paint_course
from horsegame.ui.art.scenery import in_season
from horsegame.ui.places import RaceEntry
from horsegame.ui.screens.race.cast import at_the_lake, cast_of, ours_in, track_of
from horsegame.ui.screens.race.chances import on_the_race_card
from horsegame.ui.screens.race.panels import silk, title_of
from horsegame.ui.text_style import (
    BAD,
    DIM,
    GOLD,
    TITLE,
    estimate,
    justified,
    meter,
    stacked,
)
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.legs import rule_in_words
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.race_terms import at_stake
from horsegame.ui.widgets.table import Item, Table
from horsegame.ui.widgets.tracking import depend_on, tracked

ROOM_FOR_ALL = 22
"""The height, in pixels, from which the rivals parade beside the player's mounts."""


class EntryPage(CampaignPage):
    """A race card. Each kind of race makes its own two tables, and fills them."""

    INTRODUCES = ["card"]
    BINDINGS = [
        Binding("enter", "enter", "enter the race"),
        Binding("tab,left,right", "turn", "course or runners", tooltip="turn the card over"),
        Binding("escape", "back", "back"),
    ]

    _chances = tracked[list[float]](list)
    _turned = tracked(False)
    """Whether the runners are shown in place of the course, on a screen with room for only one."""
    sections: Table
    runners: Table

    def __init__(self, entry: RaceEntry) -> None:
        super().__init__(entry.campaign)
        self._race, self._untried = self.view.races.race_card(entry.fixture, entry.horses)
        self._why_not = entry.closed
        self._enter = entry.enter
        self._cast = cast_of(self._race, self.view.rules, self.view, self.view.nicknames)
        self._track = track_of(self._race, self.view.rules)
        self._lap = self._track.stretches[: len(self._race.course.sections)]

    def body(self) -> ComposeResult:
        yield TextView(self._write_terms, id="terms")
        yield Picture(self._paint, id="course")
        yield TextView(self._write_prospects, id="prospects")
        yield from self._about_the_field()
        yield self.sections
        yield self.runners

    def _about_the_field(self) -> ComposeResult:
        """Any widgets that go between the prospects and the tables."""
        return ()

    def buttons(self) -> ComposeResult:
        yield back_button(main=bool(self._why_not))
        yield ActionButton(self._other_side, "turn")
        if self._why_not:
            return
        fee = self._race.fixture.fee * len(self._race.entrants)
        names = " and ".join(map(self._cast.name, ours_in(self._race)))
        label = f"Enter {names}".strip() + (f", {fee:,}c" if fee else ", free")
        yield ActionButton(label, "enter", main=True)

    def _other_side(self) -> str:
        if self._turned:
            return "The course"
        return f"The {len(self._race.racers)} runners"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn":
            depend_on(self.showings)  # Which follow a change of size.
            return not self.has_class("-tall")  # Which has room for both.
        return action != "visit" and super().check_action(action, parameters)

    def on_mount(self) -> None:
        self._estimate()

    @work
    async def _estimate(self) -> None:
        self._chances = await on_the_race_card(self._race, self._untried, self.view.rules)

    def _write_terms(self, width: int) -> Text:
        race = self._race
        fixture = race.fixture
        prizes = (f"{ordinal(n)} {prize:,}c" for n, prize in enumerate(fixture.purse[:3], 1))
        terms = Text(", ".join(prizes), GOLD)
        if fixture.renown:
            terms.append(f" · {fixture.renown} renown", DIM)
        notes = []
        if race.course.laps > 1:
            notes.append(f"{race.course.laps} laps.")
        if self._track.rolled and not race.with_cards:
            notes.append("The pacer rolls too, so the pace changes.")
        if race.course.outlaw and not race.with_cards:
            notes.append("No stewards: nobody is disqualified.")
        ours = {racer.horse for racer in race.entrants}
        stakes = at_stake(fixture, [m for m in self.view.horses if m.id in ours], self.view)
        line = Text(" ").join(filter(None, (stakes, Text(" ".join(notes), DIM))))
        title = justified(title_of(race, self._cast.stakes), terms, width)
        rule = rule_in_words(fixture.rule) if fixture.rule else Text()
        rows = title, line, rule, Text(self._why_not or "", BAD)
        return stacked(*filter(None, rows))

    def _paint(self, width: int, height: int) -> Canvas:
        venue = "@lake" if at_the_lake(self._race) else ""
        scenes = [
            (in_season(each.kind + venue, self._cast.season), each.name.removeprefix("The "))
            for each in self._lap
        ]
        on_parade = self._race.racers if height >= ROOM_FOR_ALL else self._race.entrants
        return paint_course(width, height, scenes, on_parade)

    def _write_prospects(self, _: int) -> Text:
        if self._why_not:
            return Text()
        return stacked(*map(self._prospect, ours_in(self._race)))

    def _prospect(self, number: int) -> Text:
        """One of the player's mounts: its chance, and what is for and against it."""
        if not self._chances:
            chance = "…"
        elif number in self._untried:
            chance = f"about {estimate(self._chances[number - 1])}"
        else:
            chance = estimate(self._chances[number - 1])
        opening = f"{self._cast.name(number)}: {chance} to win. "
        return Text.assemble(
            silk(self._race, number), (opening, TITLE), self._for_and_against(number)
        )

    def _for_and_against(self, number: int) -> Text:
        raise NotImplementedError

    def update(self) -> None:
        self.sections.fill(map(self._section, range(len(self._lap))))
        self.runners.fill(map(self._runner, range(1, len(self._race.racers) + 1)))

    def _section(self, n: int) -> Item:
        """The row for a section of the lap, counted from 0."""
        raise NotImplementedError

    def _runner(self, number: int) -> Item:
        raise NotImplementedError

    def _label_of(self, number: int) -> Text:
        ink = TITLE if number in ours_in(self._race) else ""
        return Text.assemble(silk(self._race, number), (self._cast.name(number), ink))

    def _odds(self, number: int) -> list[Text]:
        """The cells for a runner's chance: a figure and a meter."""
        if not self._chances:
            return [Text("…")]
        chance = self._chances[number - 1]
        return [Text(estimate(chance), "bold"), meter(chance, max(self._chances), 20, GOLD)]

    def action_turn(self) -> None:
        self._turned = not self._turned
        self.set_class(self._turned, "-turned")

    def action_enter(self) -> None:
        if self._why_not:
            raise Refusal("closed", self._why_not)
        self._enter()
        self.action_back()
