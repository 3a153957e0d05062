"""The race card for dice: the course in plain words, whom it suits, and each runner's chance."""

from rich.text import Text

from horsegame.engine.model.race import Racer
from horsegame.engine.model.words import counted
from horsegame.engine.race.track import Stretch
from horsegame.ui.guidance import Help
from horsegame.ui.places import RaceEntry
from horsegame.ui.screens.race.cast import ours_in
from horsegame.ui.screens.race.entry import EntryPage
from horsegame.ui.screens.race.panels import RIDES
from horsegame.ui.screens.race.sections import Reason, described, suiting
from horsegame.ui.screens.race.sums import speed_perks
from horsegame.ui.text_style import (
    BAD,
    DIM,
    GOLD,
    GOOD,
    TITLE,
)
from horsegame.ui.widgets.mount_card import sprint_of
from horsegame.ui.widgets.table import Column, Item, Table, figures
from horsegame.ui.widgets.tracking import tracked


class RaceCard(EntryPage):
    ABOUT = Help(
        title="the race card",
        topic="Races",
        text=(
            "The course, what suits your mount, and the field. Each chance comes from simulated "
            "runs, with the head lad riding yours. Entering only puts the race in the plan: "
            "running the week starts it."
        ),
    )

    _width = tracked(0)

    def __init__(self, entry: RaceEntry) -> None:
        super().__init__(entry)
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

    def on_resize(self) -> None:
        self._width = self.app.size.width

    def _reasons(self, number: int, stretch: Stretch) -> list[Reason]:
        racer = self._race.racers[number - 1]
        loves = self._cast.loves.get(number, "")
        return suiting(racer, stretch, self.view.rules, loves, number not in self._untried)

    def _for_and_against(self, number: int) -> Text:
        racer = self._race.racers[number - 1]
        untried = number in self._untried
        text = Text()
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
        legs = [
            str(racer.legs.movement),
            sprint_of(racer.legs.dexterity, self.view.rules),
            str(racer.legs.constitution),
        ]
        if racer.pacer:
            legs[1:] = "", ""
        elif number in self._untried:
            legs = ["?", "untried", "?"]
        habits = Text(" yours", TITLE) if ours else _habits(racer)
        return Item([self._label_of(number), *legs, habits, *self._odds(number)])


def _habits(racer: Racer) -> Text:
    habit = "sets the pace" if racer.pacer else RIDES[racer.style]
    text = Text(f" {habit}")
    if racer.gear:
        text.append(f"; has {', '.join(dict.fromkeys(racer.gear))}", DIM)
    return text
