"""Screens ask for places by message, and the navigator knows the way to each."""

import subprocess
import sys
from typing import get_args

from horsegame.ui import places
from horsegame.ui.navigation.sections import page_for
from tests.support.player import playing

TO_THE_STABLE = """
import asyncio, sys
from horsegame.saves_folder import SavesFolder
from horsegame.ui import places
from horsegame.ui.app import HorseGame

def packages():
    screens = (name for name in sys.modules if name.startswith("horsegame.ui.screens."))
    return " ".join(name.split(".")[3] for name in screens)

async def main():
    app = HorseGame(SavesFolder())
    async with app.run_test() as pilot:
        await pilot.pause()
        at_the_title = packages()
        app.navigator.go(places.OpenSave("Farm"))
        await pilot.pause()
    print(at_the_title, packages(), sep="\\n")

asyncio.run(main())
"""


def test_every_section_has_a_screen():
    for section in get_args(places.Section):
        assert section == page_for(section).SECTION


def test_the_title_and_the_stable_open_without_importing_the_other_screens(campaign):
    done = subprocess.run(
        [sys.executable, "-c", TO_THE_STABLE], capture_output=True, text=True, check=True
    )
    at_the_title, in_the_stable = (set(line.split()) for line in done.stdout.splitlines())
    assert at_the_title == {"start"}
    assert "stable" in in_the_stable
    assert not in_the_stable & {"lab", "inquiry", "skirmish", "race"}


async def test_a_visit_opens_over_the_stable_and_the_title_closes_the_campaign(campaign):
    async with playing(campaign) as player:
        player.app.page.go(places.Visit(campaign, "ledger"))
        await player.press()
        player.sees("Week by week")
        await player.press("escape")
        player.sees("Run week")
        player.app.page.go(places.Title())
        await player.press()
        player.sees("New campaign")
        assert player.app.campaign is None


async def test_a_refusal_on_the_way_is_shown_and_the_screen_stays():
    async with playing(notifications=True) as player:
        player.app.page.go(places.OpenSave("Nowhere"))
        await player.press()
        player.sees("no campaign called 'Nowhere'", "New campaign")
