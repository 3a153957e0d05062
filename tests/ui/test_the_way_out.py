"""However much the head lad says, each page keeps its buttons and its keys on a small screen."""

import shutil

import pytest

from horsegame import Campaign
from horsegame.ui.screens.timeline.playing_on import PlayingOn
from horsegame.ui.widgets.background import BackgroundWork
from horsegame.ui.widgets.footer import KeysFooter
from horsegame.ui.widgets.head_lad import MOST_ROWS
from tests.support.player import playing
from tests.support.routes import ROUTES, YEAR, follow

SPEECH = ("stamina", "renown", "quirk")
WITH_DECKS = {"HorseScreen": (YEAR, "horse"), "StableScreen": (YEAR,)}


@pytest.mark.parametrize(("screen", "route"), [*ROUTES.items(), *WITH_DECKS.items()])
async def test_his_longest_speech_leaves_the_way_out(
    screen, route, starts_of_routes, saves, monkeypatch
):
    monkeypatch.setattr(BackgroundWork, "_run", lambda _: None)
    monkeypatch.setattr(PlayingOn, "_play", lambda _: None)
    assert len(SPEECH) == MOST_ROWS
    (name, branch), *actions = route
    saves.mkdir()
    shutil.copy(starts_of_routes / f"{name}.sqlite", saves)
    async with playing(Campaign.open(name, branch=branch), hints=True) as player:
        await follow(player.app, actions)
        page = player.app.screen
        assert type(page).__name__ == screen
        if page.IS_HELP:
            return
        for part in SPEECH:  # Any sentence of the page's own takes the place of the last.
            page.head_lad.introduce(part)
        await player.press()
        assert page.head_lad.size.height >= MOST_ROWS
        for way_out in (*page.query("#buttons Button, #top"), page.query_one(KeysFooter)):
            if way_out.display:
                assert page.region.contains_region(way_out.region), player.text
                x, y = way_out.region.offset
                assert way_out in page.get_widget_at(x, y)[0].ancestors_with_self, player.text
