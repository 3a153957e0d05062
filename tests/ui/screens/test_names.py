"""Awkward names, shown as they are and in rows of the screen's width, wherever a name can be."""

from typing import Any

import pytest
from attrs import frozen
from rich.cells import cell_len

from horsegame import Assign, Buy, Campaign, CarryOn, EndWeek, Job, PickHorse, Rename, Retire
from horsegame.engine.model.commands import Command
from horsegame.engine.model.horse import short_name
from horsegame.engine.model.world import Dilemma
from horsegame.engine.skirmish.raids import HorseStolen
from horsegame.engine.world.happenings import SomethingHappened
from horsegame.ui.places import Play
from horsegame.ui.terminal.capabilities import Capabilities
from horsegame.ui.widgets.experiments import Experiments
from tests.support.player import playing, settled
from tests.support.waiting import until

AWKWARD = ("[/", "[IRE][b +\\", "こんにちは🐎")
"""Markup would crash on the first, and swallow or mangle the parts of the second."""
LONGEST = "馬" * 72
RULES = "raids.chance = 0\nfate.chance = 0\nstart.turns = 3\nstart.purse_unit = 2000\n"
HORSE, WIDTH = "founder/1", 80


@frozen
class Contrived(Command):
    event: Any

    def decide(self, table):
        yield self.event


class Tour:
    """Runs each key's action, since pressing it takes several times as long."""

    def __init__(self, player, name):
        self.player, self.app, self.name = player, player.app, name

    async def do(self, *actions):
        for action in actions:
            await self.app.run_action(action, self.app.screen)
            await settled(self.app)

    async def finds(self, screen, *actions, back=0, below=1):
        """The name must be `below` the top line, which may show the campaign's."""
        await self.do(*actions)
        await until(lambda: type(self.app.screen).__name__ == screen, 0.01)
        await settled(self.app)
        wanted = self.name[:2] if cell_len(self.name) > 11 else self.name
        await self.player.pilot.pause(0)
        await until(lambda: any(wanted in row for row in self.player.rows[below:]))
        rows = [strip.text for strip in self.app.screen._compositor.render_strips()]
        assert {cell_len(row) for row in rows} == {WIDTH}
        assert all(letter.isascii() or letter in self.name for letter in "".join(rows))
        await self.do(*["back"] * back)

    async def after(self, *commands):
        for command in commands:
            self.app.campaign.do(command)
        self.app.navigator.go(Play(self.app.campaign))
        await settled(self.app)


@pytest.fixture(params=[*AWKWARD, LONGEST], ids=lambda name: ascii(name[:10]))
def name(request, tmp_path, monkeypatch):
    """Of a campaign in week 2, of its branch, and of the first of its two horses."""
    monkeypatch.setattr(Experiments, "_run", lambda _: None)  # The ending's bots show no names.
    (rules := tmp_path / "short.toml").write_text(RULES)
    name = request.param
    with Campaign.create(name[:40], seed=1, rules=rules) as campaign:
        for command in (PickHorse(HORSE), Rename(HORSE, name), Buy(), EndWeek()):
            campaign.do(command)
        campaign.branch(name[:40])
        campaign.switch(name[:40])
    return name


async def test_a_name_is_shown_as_it_is_on_every_screen_after_a_reload(name):
    campaign, terminal = Campaign.open(name[:40]), Capabilities(unicode=False)
    async with playing(campaign, notifications=True, terminal=terminal) as player:
        tour, app = Tour(player, name), player.app
        await tour.finds("StableScreen")
        await tour.finds("HorseScreen", "horse", back=1)
        await tour.finds("RosterScreen", "visit('roster')", back=1)
        await tour.finds("BreedingScreen", "visit('pen')", back=1)

        race = next(each for each in campaign.view.openings(HORSE) if each.job.kind == "race")
        await tour.finds("RacesScreen", "visit('races')", back=1)
        app.screen.board.row = [row.job for row in app.screen.board.jobs.rows].index(race.job)
        await tour.finds("RaceCard", "choose", back=1)
        await tour.after(Assign({HORSE: race.job}))
        await tour.finds("RaceScreen")
        await tour.finds("RaceResultScreen", "skip")

        await tour.after()
        await tour.finds("FormBook", "visit('form')", back=1)
        await tour.finds("ReturnsScreen", "visit('returns')", back=1)
        await tour.finds("EntriesScreen", "visit('entries')", back=1)
        await tour.finds("TimelineScreen", "visit('timeline')")
        await tour.finds("Ask", "compare")
        await player.press("enter")
        await tour.finds("CompareScreen", back=2)

        app.screen.plan.jobs = {HORSE: Job("compete", campaign.view.week.cards[0][0].sport)}
        await tour.finds("MeetsScreen", "go", below=0)
        await tour.finds("EndingScreen", "back")
        await tour.finds("ScoreScreen", "score", back=1, below=0)
        await tour.finds("YearbookScreen", "yearbook", back=1, below=0)
        await tour.finds("HallScreen", "hall", back=1, below=0)

        await tour.after(CarryOn(), Retire(HORSE))
        await tour.finds("PastureScreen", "visit('pasture')")
        await tour.finds("CareerScreen", "choose", back=2)

        campaign.undo()
        await tour.after(Contrived(HorseStolen(HORSE)))
        await tour.finds("HandsScreen", "visit('hands')", back=1)

        campaign.undo()
        happening = next(iter(campaign.view.rules.happenings))
        await tour.after(Contrived(SomethingHappened(Dilemma(happening, HORSE), 1)))
        await tour.finds("HappeningScreen")

        await tour.finds("TitleScreen", "app.title", below=0)
        await tour.finds("LoadScreen", "load", below=0)
        app.toast(toast := f"<{name[:20]}>")
        await until(lambda: toast in player.text)


@pytest.mark.parametrize("room", range(2, 14))
def test_a_short_name_is_measured_in_cells(room):
    assert room - 1 <= cell_len(short_name(LONGEST, room)) <= room
    assert (short_name("こんにちは🐎", room) == "こんにちは🐎") == (room >= 12)
