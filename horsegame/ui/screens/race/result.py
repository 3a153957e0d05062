"""After the race: the podium, how the player stood each round, and where it was won or lost."""

from functools import partial

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from horsegame.engine.model.race import Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import counted, ordinal, spaced
from horsegame.quick_play import QuickRace
from horsegame.ui.art.canvas import Canvas
from horsegame.ui.art.podium import paint_race_podium
from horsegame.ui.art.scenery import in_season
from horsegame.ui.guidance import Help
from horsegame.ui.places import Place, QuickRaceTrack, RaceInquiry
from horsegame.ui.screens.race.account import Account
from horsegame.ui.screens.race.cards.account import CardAccount
from horsegame.ui.screens.race.cast import at_the_lake, cast_in, ours_in
from horsegame.ui.screens.race.chances import Chances
from horsegame.ui.screens.race.choose import screen_for
from horsegame.ui.screens.race.panels import PLAQUE, placings, silk, title_of
from horsegame.ui.screens.race.swing_chart import paint_swings, paint_zones
from horsegame.ui.screens.race.verdict import (
    ahead_from,
    ambushes_on_ours,
    at_the_line,
    turning_point,
    where_it_turned,
    who_went_ahead,
)
from horsegame.ui.screens.race.why import WhyDialog
from horsegame.ui.text_style import BAD, DIM, TITLE, coins, justified, stacked
from horsegame.ui.widgets.buttons import ActionButton
from horsegame.ui.widgets.page import Page
from horsegame.ui.widgets.picture import Picture, TextView
from horsegame.ui.widgets.table import Column, Item, Table
from horsegame.ui.widgets.tracking import tracked

MOST_ROUNDS = 12


class RaceResultScreen(Page):
    ABOUT = Help(
        title="the result",
        topic="Races",
        text=(
            "The finishing order goes by zone, and then by the last round's total. The chart is "
            "your zone after each round or, with dice, your chance to win. The round that the "
            "verdict tells of is picked out."
        ),
    )
    INTRODUCES = ["inquiry"]
    BINDINGS = [
        Binding("enter,escape", "done", "carry on"),
        Binding("r", "replay", "watch it again", show=False),
        Binding("i", "inquiry", "stewards' inquiry", show=False),
        Binding("w", "why", "why", tooltip="everybody's last round in full"),
        Binding("n", "another", "another race", show=False, tooltip="on the same terms"),
    ]

    _by_round = tracked[list[float | None]](list)
    """The chance at the start and after each round, or None where it is still being reckoned."""

    def __init__(
        self, race: Race, rules: Rules, then: Place | None = None, quick: QuickRace | None = None
    ) -> None:
        super().__init__()
        self._race = race
        self._rules = rules
        self._then = then
        self._quick = quick
        self._cast = cast_in(self.host.campaign, race, rules)
        self._chances = Chances(race, rules)
        self._by_round = self._chances.all()
        self.table = Table(
            Column(right=True),
            Column("Runner"),
            Column("Place by round", needs=56),
            Column("Finished", words=True),
            Column("Prize" if race.fixture.purse else "", right=True),
            cursor=False,
            id="places",
        )

    def body(self) -> ComposeResult:
        race = self._race
        place = "meadow@lake-at-dusk" if at_the_lake(race) else "meadow"
        scene = in_season(place, self._cast.season)
        yield TextView(self._write_heading, id="heading")
        if stakes := self._cast.stakes:
            outcome = stakes.outcome(race.latest.order[0] in ours_in(race))
            yield TextView(lambda _: outcome, id="terms")
        with Horizontal(id="finishers"):
            yield Picture(
                partial(paint_race_podium, race, names=self._cast.names, scene=scene), id="podium"
            )
            yield self.table
        yield TextView(self._write_verdict, id="verdict")
        yield Picture(self._paint_swings, id="swings")

    def buttons(self) -> ComposeResult:
        yield ActionButton("Watch it again", "replay")
        yield ActionButton("Stewards' Inquiry", "inquiry")
        if self._quick:
            yield ActionButton("Another race", "another")
        yield ActionButton("Carry on" if self._then else "Back", "done", main=True)

    def on_mount(self) -> None:
        if not self._race.with_cards:
            self._reckon()

    @work
    async def _reckon(self) -> None:
        while await self._chances.refine(0):
            self._by_round = self._chances.all()

    @property
    def _swings(self) -> list[float]:
        """The chance after each round, once there is a figure for them all."""
        if None in self._by_round:
            return []
        return [chance or 0.0 for chance in self._by_round]

    def _write_heading(self, width: int) -> Text:
        race = self._race
        places = sorted(filter(None, map(race.place_of, ours_in(race))))
        if not places:
            words = "You did not finish"
        elif places[0] == 1:
            words = f"{self._cast.name(race.latest.order[0])} wins!"
        else:
            words = f"You were {' & '.join(map(ordinal, places))} of {len(race.racers)}"
        plaque = Text.assemble((f" {words} ", PLAQUE))
        return justified(title_of(race, self._cast.stakes), plaque, width)

    def _write_verdict(self, width: int) -> Text:
        race = self._race
        if race.with_cards:
            turned = who_went_ahead(race, self._rules, self._cast, width)
        elif self._swings:
            turned = where_it_turned(race, self._rules, self._cast, self._swings, width)
        else:
            turned = Text("The head lad is going over it…", DIM)
        finish = Text(at_the_line(race, self._cast), DIM)
        harm = Text(ambushes_on_ours(race, self._rules, self._cast), BAD)
        return stacked(turned, Text(" ").join(filter(None, (harm, finish))))

    def _paint_swings(self, width: int, height: int) -> Canvas:
        if self._race.with_cards:
            return paint_zones(width, height, self._race, self._rules, ahead_from(self._race))
        turned = turning_point(self._swings) if self._swings else 0
        return paint_swings(width, height, self._race, self._rules, self._by_round, turned)

    def update(self) -> None:
        self.table.fill(map(self._finisher, placings(self._race.latest)))

    def _finisher(self, number: int) -> Item:
        race = self._race
        last = race.latest
        place = race.place_of(number)
        standing = last.standings[number - 1]
        ink = TITLE if number in ours_in(race) else ""
        name = Text.assemble(silk(race, number), (self._cast.name(number), ink))
        orders = (run.order for run in race.rounds[-MOST_ROUNDS:] if number in run.order)
        places = Text(" ".join(str(order.index(number) + 1) for order in orders) + " ", DIM)
        if not place:
            return Item(["", name, places, Text(spaced(standing.out or ""), BAD)], number)
        behind = last.standings[last.order[0] - 1].zone - standing.zone
        if place == 1:
            gap = "first"
        elif behind:
            gap = f"{counted(behind, 'zone')} back"
        else:
            gap = "close up"
        purse = [coins(prize) for prize in race.fixture.purse[place - 1 : place]]
        return Item([ordinal(place), name, places, Text(gap, DIM), *purse], number)

    def action_replay(self) -> None:
        self.app.push_screen(screen_for(self._race)(self._race, self._rules))

    def action_why(self) -> None:
        kind = CardAccount if self._race.with_cards else Account
        last = kind(self._race, len(self._race.rounds), self._rules, self._cast)
        told = stacked(*last.in_full())
        self.app.push_screen(WhyDialog(lambda _: told, "The last round in full"))

    def action_inquiry(self) -> None:
        names = [self._cast.name(number) for number in ours_in(self._race)]
        self.go(RaceInquiry(self._race, self._rules, names))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "another" or self._quick is not None

    def action_another(self) -> None:
        if self._quick:
            self.go(QuickRaceTrack(self._quick.another()))

    def action_done(self) -> None:
        if self._then:
            self.go(self._then)
        else:
            self.action_back()
