"""The race card for cards: each section's pace and ground, and each runner's deck and chance."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from horsegame.engine.model.words import counted
from horsegame.engine.views.card_race import CardRaceView
from horsegame.ui.guidance import Help
from horsegame.ui.places import CareerVisit, RaceEntry
from horsegame.ui.screens.race.cards.words import going_of
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.entry import EntryPage
from horsegame.ui.screens.race.panels import silk
from horsegame.ui.screens.race.sections import lurking
from horsegame.ui.text_style import BAD, DIM, GOLD, link, stacked
from horsegame.ui.widgets.decks import glance, move_names
from horsegame.ui.widgets.legs import paces_of
from horsegame.ui.widgets.picture import TextView
from horsegame.ui.widgets.rivals import to_you
from horsegame.ui.widgets.table import Column, Item, Table, figures


class CardRaceCard(EntryPage):
    ABOUT = Help(
        title="the race card",
        topic="Racing with cards",
        text=(
            "Each section has the pacer's card and the suit of its ground, where a card of that "
            "suit has +{strides.own_ground}. The limits are for your first runner, before it "
            "tires.\n"
            "Each chance comes from simulated runs, with everybody riding equally well. "
            "Entering only puts the race in the plan: running the week starts it."
        ),
    )
    BINDINGS = [Binding("v", "career", "rivals", tooltip="the career of each")]

    def __init__(self, entry: RaceEntry) -> None:
        super().__init__(entry)
        self._line_up = CardRaceView(self._race, self.view.rules)
        self.sections = Table(
            Column("The course"),
            *figures("Pace"),
            Column(words=True, wraps=True),
            cursor=False,
            id="sections",
        )
        self.runners = Table(
            Column("The runners"),
            Column("Deck", words=True, wraps=True),
            *figures("To win"),
            Column(needs=110),
            cursor=False,
            id="field",
        )

    @property
    def _known_rivals(self) -> list[int]:
        """The numbers of the rivals who have records."""
        if not self.view.rules.regulars:
            return []
        numbered = enumerate(self._race.fixture.rivals, len(self._race.entrants) + 1)
        return [number for number, rival in numbered if rival.horse]

    def introductions(self) -> Iterable[str]:
        if any(self._cast.memory.of(number).form.starts for number in self._known_rivals):
            return ["rivals", *self.INTRODUCES]
        return self.INTRODUCES

    def _about_the_field(self) -> ComposeResult:
        if self._known_rivals:
            yield TextView(self._write_rivals, id="acquaintance")

    def _write_rivals(self, width: int) -> Text:
        """A line for each rival, with as much as fits of who it is to the stable."""
        memory = self._cast.memory
        ours = [self._cast.name(number) for number in ours_in(self._race)]
        rows = []
        for number in self._known_rivals:
            name = link(self._cast.name(number), f"career({number})")
            most_telling, *others = to_you(number, ours, memory)
            row = Text.assemble(silk(self._race, number), name, ": ", most_telling)
            more = [Text(", ") + words for words in others]
            if owner := memory.of(number).owner:
                more += [Text(f". Runs for {owner.name}", DIM), Text(f", who {owner.about}", DIM)]
            for words in more:
                if row.cell_len + words.cell_len >= width:
                    break
                row += words
            rows.append(row + Text(".", DIM))
        return stacked(*rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "career":
            return bool(self._known_rivals)
        return super().check_action(action, parameters)

    def action_career(self, first: int = 0) -> None:
        numbers = sorted(self._known_rivals, key=lambda number: number != first)
        horses = [self._race.racers[number - 1].horse for number in numbers]
        self.go(CareerVisit(self.campaign, horses))

    def _for_and_against(self, number: int) -> Text:
        racer = self._race.racers[number - 1]
        line_up = self._line_up
        text = Text()
        if any(rival.style == "searching" for rival in self._race.fixture.rivals):
            text.append("That takes good riding: the head lad would do worse. ")
        if number in self._untried:
            text.append("It has never been tried, so its deck is a guess. ")
        if racer.exhaustion:
            text.append(f"Starts tired by {racer.exhaustion}. ", BAD)
        if line_up.why_not_dig(number):
            text.append("It cannot dig deep. ", BAD)
        else:
            text.append(f"{counted(line_up.digs(number), 'dig')} in hand. ", DIM)
        if racer.bylaws:
            text.append(f"With {', '.join(bylaw.name for bylaw in racer.bylaws)}.", DIM)
        return text

    def _section(self, n: int) -> Item:
        rules = self.view.rules
        laps = self._track.stretches[n :: len(self._lap)]
        paces = paces_of(self._race.fixture, rules)[n :: len(self._lap)]
        worst = next((stretch for stretch in laps if lurking(stretch)), laps[0])
        going = going_of(worst, self._line_up, self._first_rider, rules)
        name = Text(worst.name.removeprefix("The "), GOLD)
        return Item([name, Text(", ").join(paces), going])

    @property
    def _first_rider(self) -> int:
        return next(n for n, racer in enumerate(self._race.racers, 1) if not racer.pacer)

    def _runner(self, number: int) -> Item:
        if self._race.racers[number - 1].pacer:
            return Item([self._label_of(number), Text("sets the pace", DIM), *self._odds(number)])
        deck = self._line_up.deck(number)
        return Item([self._label_of(number), glance(deck), *self._odds(number)])

    def update(self) -> None:
        self.sections.fill(map(self._section, range(len(self._lap))))
        rows = []
        for number in range(1, len(self._race.racers) + 1):
            rows.append(self._runner(number))
            if moves := move_names(self._line_up.deck(number)):
                rows.append(Item(["", moves]))
        self.runners.fill(rows)
