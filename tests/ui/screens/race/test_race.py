import re

import pytest
from attrs import evolve
from rich.cells import cell_len

from horsegame import Assign, Campaign, Job, Order, PickHorse
from horsegame.campaign import history_of, save_of
from horsegame.content.courses import load_course
from horsegame.engine.views.racing import RaceView
from horsegame.quick_play import QuickRace
from horsegame.ui.screens.race.commentary import Commentator, racer_name
from horsegame.ui.screens.race.playback import Playback
from horsegame.ui.screens.race.screen import RaceScreen
from horsegame.ui.screens.race.track_view import TrackView
from horsegame.ui.screens.race.verdict import verdict
from tests.support.player import playing
from tests.support.rulesets import CALM, STANDARD
from tests.support.waiting import until

LAKE = load_course("lake-sentimental", STANDARD)


def at_the_start(name):
    campaign = Campaign.create(name, seed=2, rules=CALM)
    campaign.do(PickHorse("founder/1"))
    campaign.do(Assign({"founder/1": Job("race", "village")}))
    return campaign


def ridden(seed, course=None, species=""):
    quick = QuickRace(course, STANDARD, str(seed), species)
    for _ in range(quick.race.course.rounds):
        if quick.race.finished:
            break
        view = RaceView(quick.race, STANDARD)
        orders = view.advice()
        for number in view.riding:
            fair = [move for move in view.moves(number) if move.disqualifies < 1]
            if fair and seed % 2:
                orders[number] = Order(orders[number].pace, fair[-1].move, fair[-1].target)
        quick.ride(orders)
    return quick.race


async def test_watching_skipping_and_resuming_give_the_same_events():
    async with playing(at_the_start("watched"), animated=True) as player:
        player.app.settings = evolve(player.app.settings, speed=60)
        await player.press("a")
        await until(lambda: not isinstance(player.app.screen, RaceScreen))
    async with playing(at_the_start("skipped"), animated=True) as player:
        await player.press("k")
    async with playing(at_the_start("resumed"), animated=True) as player:
        await player.press("a", "q")
    resumed = Campaign.open("resumed")
    assert resumed.view.phase == "racing" and resumed.view.race.race.rounds
    async with playing(resumed) as player:
        await player.press("a")
    campaigns = [Campaign.open(name) for name in ("watched", "skipped", "resumed")]
    assert {campaign.view.turn for campaign in campaigns} == {2}
    assert len({save_of(c).row(history_of(c).head).hash for c in campaigns}) == 1


async def test_pausing_stops_the_show_and_a_key_during_it_orders_nothing():
    async with playing(at_the_start("paused"), animated=True) as player:
        await player.press("h", "space")
        playback = player.app.screen.playback
        where = playback.at, playback.elapsed
        await player.pilot.pause(0.2)
        assert (playback.at, playback.elapsed) == where
        await player.press("s")
        assert len(player.view.race.race.rounds) == 1


async def test_the_race_card_fills_in_its_chances():
    campaign = Campaign.create("Card", seed=1, rules=CALM)
    campaign.do(PickHorse("founder/1"))
    async with playing(campaign) as player:
        await player.click("county race")
        await player.app.workers.wait_for_complete()
        await player.pilot.pause()
        chances = re.findall(r"(\d+)%", player.text)
        assert sum(map(int, chances)) == pytest.approx(100, abs=4)
        player.sees("untried", "%?")


async def test_a_quick_race_ends_on_the_title_screen():
    async with playing() as player:
        await player.click("Quick race", "Lake Sentimental", "Gorolisk")
        player.sees("Morgan", "Manzel", "pace 22-27", "no shortcut here")
        await player.press("k", "enter")
        player.sees("New campaign")


@pytest.mark.parametrize("course", [None, LAKE], ids=["generated", "lake"])
def test_commentary_names_the_leader_and_never_repeats(course):
    for seed in range(40):
        race = ridden(seed, course)
        script = Commentator(race, STANDARD).script()
        said = [cue.text for cue in script if cue.text]
        assert len(said) == len(set(said))
        for cue in (cue for cue in script if cue.kind in ("gallop", "winner")):
            assert racer_name(race.racers[race.after(cue.round).order[0] - 1], 16) in cue.text
        half = evolve(race, rounds=race.rounds[:3])
        assert Commentator(half, STANDARD).script() == [cue for cue in script if cue.round <= 3]
        assert verdict(race, STANDARD).startswith("Decided")


@pytest.mark.parametrize("size", [(80, 26), (120, 58), (200, 78), (20, 8)])
def test_every_frame_of_a_race_fills_its_picture(size):
    for seed, species in enumerate([*STANDARD.species] * 2):
        playback = Playback(
            ridden(seed, LAKE if seed < 2 else None, species), STANDARD, from_start=True
        )
        track = TrackView(playback)
        while playback.cue:
            canvas = track.paint(*size)
            widths = {sum(cell_len(s.text) for s in canvas.strip(y)) for y in range(size[1] // 2)}
            assert widths == {size[0]}
            track.advance(0.7)
            playback.advance(0.7)
