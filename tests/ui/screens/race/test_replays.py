"""Races saved by earlier releases can still be watched."""

import shutil

import pytest

from horsegame import Campaign
from horsegame.history import Branches, history_of
from horsegame.ui import places
from horsegame.ui.screens.race.cast import cast_in
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.result import RaceResultScreen
from horsegame.ui.screens.race.track_view import TrackView
from tests.fixtures.kept import kept_saves, tags_in
from tests.support.player import playing
from tests.support.waiting import until

TAGS = {
    (folder, name): tags_in((folder / f"{name}.jsonl").read_text("utf-8"))
    for folder, name in kept_saves()
}
WITH_RACES = [save for save, tags in TAGS.items() if "round-run" in tags]
WITH_DICE_RACES = [save for save in WITH_RACES if "hands-dealt" not in TAGS[save]]


@pytest.fixture(params=WITH_RACES, ids=lambda each: each[1])
def released(request, saves):
    folder, name = request.param
    saves.mkdir()
    shutil.copy(folder / f"{name}.sqlite", saves)
    with Campaign.open(name) as campaign:

        def races_on(branch):
            campaign.switch(branch)
            return len(races_of(campaign))

        campaign.switch(max((each.name for each in Branches(campaign).all()), key=races_on))
        yield campaign


def races_of(campaign):
    history = history_of(campaign)
    return [history.view_at(past.row).race.race for past in history.races()]


@pytest.mark.parametrize("released", WITH_DICE_RACES, ids=lambda each: each[1], indirect=True)
def test_every_released_race_plays_to_its_saved_result_with_every_total_explained(released):
    races, rules = races_of(released), released.view.rules
    assert races
    for race in races:
        playback = Playback(race, rules, cast_in(released, race, rules), from_start=True)
        for number, racer in enumerate(race.entrants, 1):
            # Whatever hangs on the strap today, each knack is traced to what gave it on the day.
            for effect in ("chase", "finish", "fury", "company"):
                sources = playback.cast.perks[number, effect]
                assert sum(sources.values()) == getattr(racer.knacks, effect)
        track = TrackView(playback)
        while playback.cue:
            track.paint(62, 34)
            track.advance(1)
            playback.advance(1)
        assert playback.standing == race.latest
        for account in playback.accounts:
            for number in range(1, len(race.racers) + 1):
                assert "old rules" not in [part.words for part in account.parts(number)]


async def test_the_form_book_replays_one_and_shows_its_result(released):
    race = races_of(released)[0]
    async with playing(released) as player:
        player.app.page.go(places.Visit(released, "form"))
        await until(lambda: "Watch again" in player.text)
        await player.click("Watch again")
        player.sees("replay", f"round 1 of {race.course.rounds}")
        await player.press("k", "enter")
        assert isinstance(player.app.screen, RaceResultScreen)
        player.sees("1st", "Watch it again")
