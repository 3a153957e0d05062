"""The race card: the course in plain words, whom it suits, and each runner's chance."""

import asyncio

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.race import Racer
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.words import counted, ordinal
from horsegame.engine.race.track import Stretch
from horsegame.engine.views.racing import win_chances
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.parade import paint_course
from horsegame.ui.guidance import Help, Hint
from horsegame.ui.places import RaceEntry
from horsegame.ui.screens.race.cast import at_the_lake, cast_of, ours_in, track_of
from horsegame.ui.screens.race.panels import RIDES, silk, title_of
from horsegame.ui.screens.race.sections import Reason, described, suiting
from horsegame.ui.screens.race.sums import speed_perks
from horsegame.ui.text_style import (
    BAD,
    DIM,
    GOLD,
    GOOD,
    TITLE,
    estimate,
    justified,
    meter,
    stacked,
)
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.campaign_page import CampaignPage
from horsegame.ui.widgets.mount_card import sprint_of
from horsegame.ui.widgets.page import back_button
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.race_terms import at_stake
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import depend_on, tracked

RUNS = 1000
RUNS_AT_A_TIME = 5
RUNS_TO_A_REDRAW = 250
ROOM_FOR_ALL = 22
"""The height, in pixels, from which the rivals parade beside the player's mounts."""


class RaceCard(CampaignPage):
    ABOUT = Help(
        title="the race card",
        topic="Races",
        text=(
            "The course, what suits your mount, and the field. Each chance comes from simulated "
            "runs, with the head lad riding yours. Entering only puts the race in the plan: "
            "running the week starts it."
        ),
    )
    HINTS = [
        Hint(
            "card",
            "Entering only puts the race in the plan. Running the week starts it.",
            until=["enter"],
        ),
    ]
    BINDINGS = [
        Binding("enter", "enter", "enter the race"),
        Binding("tab,left,right", "turn", "course or runners", tooltip="turn the card over"),
        Binding("escape", "back", "back"),
    ]

    _chances = tracked[list[float]](list)
    _turned = tracked(False)
    """Whether the runners are shown in place of the course, on a screen with room for only one."""
    _width = tracked(0)

    def __init__(self, entry: RaceEntry) -> None:
        super().__init__(entry.campaign)
        self._race, self._untried = self.view.races.race_card(entry.fixture, entry.horses)
        self._why_not = entry.closed
        self._enter = entry.enter
        self._cast = cast_of(self._race, self.view.rules, self.view, self.view.nicknames)
        self._track = track_of(self._race, self.view.rules)
        self._lap = self._track.stretches[: len(self._race.course.sections)]
        self._width = self.app.size.width
        ours = (Column(self._cast.name(number)) for number in ours_in(self._race))
        self.sections = Table(
            Column("The course"), Column(words=True), *ours, cursor=False, id="sections"
        )
        self.runners = Table(
            Column("The runners"),
            *figures("Speed", "Sprint", "Stamina"),
            Column(" Watch for", words=True),
            *figures("To win"),
            Column(needs=100),
            cursor=False,
            id="field",
        )

    def body(self) -> ComposeResult:
        yield TextView(self._write_terms, id="terms")
        yield Picture(self._paint, id="course")
        yield TextView(self._write_prospects, id="prospects")
        yield self.sections
        yield self.runners

    def buttons(self) -> ComposeResult:
        yield back_button()
        yield ActionButton(self._other_side, "turn")
        fee = self._race.fixture.fee * len(self._race.entrants)
        names = " and ".join(map(self._cast.name, ours_in(self._race)))
        label = f"Enter {names}".strip() + (f", {fee:,}c" if fee else ", free")
        yield ActionButton(label, "enter", main=True, closed=lambda: self._why_not)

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

    def on_resize(self) -> None:
        self._width = self.app.size.width

    @work
    async def _estimate(self) -> None:
        batches = win_chances(self._race, self._untried, self.view.rules, RUNS, RUNS_AT_A_TIME)
        for batch, chances in enumerate(batches, 1):
            if batch * RUNS_AT_A_TIME % RUNS_TO_A_REDRAW == 0:
                self._chances = chances
            await asyncio.sleep(0.001)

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
        if self._track.rolled:
            notes.append("The pacer rolls too, so the pace changes.")
        if race.course.outlaw:
            notes.append("No stewards: nobody is disqualified.")
        ours = {racer.horse for racer in race.entrants}
        stakes = at_stake(fixture, [m for m in self.view.horses if m.id in ours], self.view)
        line = Text(" ").join(filter(None, (stakes, Text(" ".join(notes), DIM))))
        rows = justified(title_of(race), terms, width), line, Text(self._why_not or "", BAD)
        return stacked(*filter(None, rows))

    def _paint(self, width: int, height: int) -> Canvas:
        venue = "@lake" if at_the_lake(self._race) else ""
        scenes = [(each.kind + venue, each.name.removeprefix("The ")) for each in self._lap]
        on_parade = self._race.racers if height >= ROOM_FOR_ALL else self._race.entrants
        return paint_course(width, height, scenes, on_parade)

    def _reasons(self, number: int, stretch: Stretch) -> list[Reason]:
        racer = self._race.racers[number - 1]
        loves = self._cast.loves.get(number, "")
        return suiting(racer, stretch, self.view.rules, loves, number not in self._untried)

    def _write_prospects(self, _: int) -> Text:
        return stacked(*map(self._prospect, ours_in(self._race)))

    def _prospect(self, number: int) -> Text:
        """One of the player's mounts: its chance, and what is for and against it."""
        racer = self._race.racers[number - 1]
        untried = number in self._untried
        if not self._chances:
            chance = "…"
        elif untried:
            chance = f"about {estimate(self._chances[number - 1])}"
        else:
            chance = estimate(self._chances[number - 1])
        text = Text.assemble(silk(number), (f"{self._cast.name(number)}: {chance} to win. ", TITLE))
        fastest = max(rival.legs.movement for rival in self._race.fixture.rivals)
        gap = racer.legs.movement - fastest
        if untried:
            text.append("It has never been tried, so its speed is a guess. ")
        elif gap:
            how = "faster" if gap > 0 else "slower"
            text.append(f"{abs(gap)} {how} than the fastest rival. ", GOOD if gap > 0 else BAD)
        else:
            text.append("As fast as any of them. ")
        reasons = [reason for stretch in self._lap for reason in self._reasons(number, stretch)]
        for way, lead_in, ink in ((1, "For it here", GOOD), (-1, "Against", BAD)):
            words = dict.fromkeys(each.words for each in reasons if each.weight * way > 0)
            if words:
                text.append(f"{lead_in}: {', '.join(words)}. ", ink)
        if not reasons and not untried:
            text.append("The course neither suits nor hinders it. ")
        if racer.exhaustion:
            text.append(f"Starts tired by {racer.exhaustion}. ", BAD)
        if racer.knacks.surge:
            text.append(f"{counted(len(racer.knacks.surge_costs), 'surge')} in hand. ", DIM)
        for part in speed_perks(number, self._cast):
            if part.kind == "twist":
                text.append(f"The twist: {part.amount:+} Speed. ", GOOD if part.amount > 0 else BAD)
        held = (each for (whose, _), each in self._cast.perks.items() if whose == number)
        perks = dict.fromkeys(name for each in held for name in each if name != self._cast.twist)
        if perks and (self.has_class("-tall") or len(self._race.entrants) == 1):
            text.append(f"With {', '.join(perks)}.", DIM)
        return text

    def update(self) -> None:
        self.sections.fill(map(self._section, range(len(self._lap))))
        self.runners.fill(map(self._runner, range(1, len(self._race.racers) + 1)))

    def _section(self, n: int) -> Item:
        stretch = self._lap[n]
        laps = self._track.stretches[n :: len(self._lap)]
        suits = (self._suits(self._reasons(number, stretch)) for number in ours_in(self._race))
        return Item([Text(stretch.name.removeprefix("The "), GOLD), described(*laps), *suits])

    def _suits(self, reasons: list[Reason]) -> Text:
        """Write as many reasons as there is room for.

        With room for none, it says only which way they lean.
        """
        most = max(0, (self._width - 56) // (22 * len(self._race.entrants)))
        if not most and (net := sum(reason.weight for reason in reasons)):
            return Text("suits it", GOOD) if net > 0 else Text("hinders it", BAD)
        return Text(", ", DIM).join(
            Text(f"{words} {weight:+}" if exact else words, GOOD if weight > 0 else BAD)
            for weight, words, exact in reasons[:most]
        )

    def _runner(self, number: int) -> Item:
        racer = self._race.racers[number - 1]
        ours = number in ours_in(self._race)
        name = Text.assemble(silk(number), (self._cast.name(number), TITLE if ours else ""))
        legs = [
            str(racer.legs.movement),
            sprint_of(racer.legs.dexterity, self.view.rules),
            str(racer.legs.constitution),
        ]
        if racer.pacer:
            legs[1:] = "", ""
        elif number in self._untried:
            legs = ["?", "untried", "?"]
        odds: list[Text | str] = ["…"]
        if self._chances:
            chance = self._chances[number - 1]
            odds = [Text(estimate(chance), "bold"), meter(chance, max(self._chances), 20, GOLD)]
        return Item([name, *legs, Text(" yours", TITLE) if ours else _habits(racer), *odds])

    def action_turn(self) -> None:
        self._turned = not self._turned
        self.set_class(self._turned, "-turned")

    def action_enter(self) -> None:
        if self._why_not:
            raise Refusal("closed", self._why_not)
        self._enter()
        self.action_back()


def _habits(racer: Racer) -> Text:
    habit = "sets the pace" if racer.pacer else RIDES[racer.style]
    text = Text(f" {habit}")
    if racer.gear:
        text.append(f"; has {', '.join(dict.fromkeys(racer.gear))}", DIM)
    return text
