import re
from collections import Counter

import pytest
from attrs import evolve
from rich.cells import cell_len

from horsegame import EndWeek
from horsegame.engine.assign import Assign
from horsegame.engine.model.horse import Job
from horsegame.engine.stable.sports import MeetWon
from horsegame.engine.views.meets import Looks, MeetResult, meets_in
from horsegame.ui.art.meet.figures import prop_figure
from horsegame.ui.art.meet.scene import MeetScene
from horsegame.ui.art.meet.script import joke_for, script_for
from horsegame.ui.screens.sports import screen
from horsegame.ui.screens.sports.panels import paint_panels, panels_for
from horsegame.ui.screens.sports.screen import MeetsScreen
from horsegame.ui.screens.sports.week_report import week_report
from horsegame.ui.screens.stable.screen import StableScreen
from tests.support.full_yard import campaign_with
from tests.support.player import playing
from tests.support.rulesets import CLASSIC
from tests.support.stables import a_horse, given
from tests.support.waiting import until

SPORTS = [*CLASSIC.sports, "competitive-napping"]
AWKWARD = ("[/", "こんにちは🐎")


def a_meet(sport="polo", won=True, name="Ned", species="horse"):
    roll = 7 if won else 19
    return MeetResult(name, Looks(species, "red"), sport, sport, won, roll, 12, 70 * won)


def text_of(canvas):
    return [canvas.strip(row).text for row in range(canvas.height // 2)]


def entered(*names):
    """A campaign whose horses all competed last week, so that `s` enters them again."""
    hardy = {"spirit": 99, "max_spirit": 99}
    campaign = campaign_with(*(a_horse(f"h{n}", name=x, **hardy) for n, x in enumerate(names)))
    campaign.do(Assign({f"h{n}": Job("compete", SPORTS[n % 4]) for n in range(len(names))}))
    return campaign


def test_results_come_from_the_events():
    yard = given(a_horse("ned", type="pony", markings=("star",)), a_horse("sue"))
    before = yard.state
    yard.when(Assign(dict.fromkeys(("ned", "sue"), Job("compete", "polo"))), sport=[7, 11])
    ned, sue = meets_in(yard.events, before, CLASSIC)
    assert (ned.name, ned.won, ned.roll, ned.need, ned.prize) == ("Ned", True, 7, 10, 7)
    assert (sue.name, sue.won, sue.roll, sue.need, sue.prize) == ("Sue", False, 11, 10, 0)
    assert ned.looks == Looks("horse", "brown", "pony", ("star",), "ned")


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("sport", SPORTS)
def test_a_scene_moves_and_fills_its_picture(sport, won):
    sizes = (16, 12), (26, 14), (80, 34), (201, 86)
    for (width, height), species in zip(
        sizes, ("orn", "gorolisk", "horse", "warhorse"), strict=True
    ):
        scene, steps = MeetScene(a_meet(sport, won, species=species)), 40 if width == 26 else 3
        frames = [scene.paint(width, height, n / steps).rows for n in range(steps + 1)]
        assert frames[0] != frames[1 + steps // 2] or frames[0] != frames[-1]
        for rows in frames:
            assert len(rows) == height and all(len(row) == width and all(row) for row in rows)


def test_every_sport_ends_its_own_way_for_a_win_and_for_a_loss():
    endings = [
        MeetScene(a_meet(s, won)).paint(26, 14, 1).rows for s in SPORTS for won in (True, False)
    ]
    assert len({str(rows) for rows in endings}) == 2 * len(SPORTS)


@pytest.mark.parametrize(("won", "duck"), [(True, "duck-in-basket"), (False, "duck")])
def test_the_duck_is_visible(won, duck):
    sprite = prop_figure(duck, 0, frozenset({"left"}), False)
    canvas = MeetScene(a_meet("basket-duck", won)).paint(26, 14, 1)
    x, y = next((x, y) for each, x, y in canvas.sprites if each == sprite)
    assert all(canvas.rows[y + dy][x + dx :][: len(run)] == run for dx, dy, run in sprite.runs)


def test_jokes_are_plentiful_short_and_not_told_twice_running():
    told = []
    for sport in SPORTS:
        for won in (True, False):
            assert len({joke_for(sport, won, "Farm", turn) for turn in range(5)}) == 5
            told += script_for(sport, won).jokes
    assert len(set(told)) == len(told) and max(map(len, told)) <= 70
    assert len({panel.joke for panel in panels_for([a_meet()] * 5, "Farm", Counter())}) == 5


async def test_a_stable_hears_every_joke_of_a_sport_before_any_comes_again():
    jokes = script_for("polo", True).jokes
    campaign = campaign_with(a_horse("ned", gumption=20))
    weeks = []
    for _ in jokes:
        weeks.append(campaign.view.turn)
        campaign.do(Assign({"ned": Job("compete", "polo")}))
        campaign.do(EndWeek())  # A week's rest, so that the weeks alone would give only half.
    heard = []
    async with playing(campaign) as player:
        for week in weeks:
            await player.app.push_screen(week_report(campaign, week))
            await player.press()
            heard += [joke for joke in jokes if joke in player.text]
    assert sorted(heard) == sorted(jokes)


@pytest.mark.parametrize("size", [(80, 36), (120, 58), (200, 78)])
@pytest.mark.parametrize("count", [1, 2, 3, 6, 10])
def test_every_outcome_is_kept_back_until_its_scene_is_over(size, count):
    meets = [a_meet(SPORTS[n], n % 2 == 0, AWKWARD[n % 2] * 9) for n in range(count)]
    first, rows = (
        text_of(paint_panels(*size, panels_for(meets, "Farm", Counter()), t)) for t in (0, 1)
    )
    assert "WON" not in "".join(first) and "".join(first).count("needs 12") == count
    text = "".join(rows).replace(" ", "")
    assert text.count("WON+70c") == len(re.findall("70c(:rolled|on)7", text)) == (count + 1) // 2
    assert text.count("LOST") == len(re.findall("LOST(:rolled|on)19", text)) == count // 2
    assert {cell_len(row) for row in rows} == {size[0]}


def test_a_second_chance_is_owned_up_to():
    yard = given(a_horse("ned"))
    events = [MeetWon(3, "ned", "basket-duck", 3, 5, first_roll=first) for first in (0, 18)]
    panels = panels_for(list(meets_in(events, yard.state, CLASSIC)), "Farm", Counter())
    assert "".join(text_of(paint_panels(80, 36, panels, 1))).count("second chance") == 1


def test_a_herd_too_big_for_the_stage_is_paged():
    panels = panels_for([a_meet(name=f"No{n}.") for n in range(40)], "Farm", Counter())
    first, last = ("".join(text_of(paint_panels(80, 36, panels, 1, n))) for n in (0, 39))
    assert "No0." in first and "No39." not in first and "30 more" in first
    assert "No39." in last and "No0." not in last


@pytest.mark.parametrize("key", ["enter", "space", "escape", None])
async def test_ten_horses_take_one_key_or_click_in_mid_scene(key, monkeypatch):
    monkeypatch.setattr(screen, "SECONDS", 999)
    async with playing(entered(*"ABCDEFGHIJ"), animated=True) as player:
        await player.press("s", "g")
        assert player.app.screen.progress < 1
        assert player.text.count("needs ") == 10 and "leaves you" not in player.text
        await (player.press(key) if key else player.click("Carry on"))
        assert isinstance(player.app.screen, StableScreen)


async def test_without_animation_the_last_frame_shows_and_names_stay_text():
    async with playing(entered(*AWKWARD)) as player:
        await player.press("s", "g")
        assert (player.app.screen.progress, player.app.screen.timer) == (1, None)
        player.sees("[/", "こんにち", "Week 2", "rolled", "Upkeep for week 3", "leaves you")


async def test_the_scenes_keep_to_the_speed_setting(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(screen, "monotonic", lambda: now[0])
    async with playing(entered("Ned"), animated=True) as player:
        player.app.settings = evolve(player.app.settings, speed=4)
        await player.press("s", "g")
        now[0] = screen.SECONDS / 8
        await until(lambda: player.app.screen.progress)
        assert player.app.screen.progress == pytest.approx(0.5)


async def test_the_timer_stops_when_the_scenes_end(monkeypatch):
    monkeypatch.setattr(screen, "SECONDS", 999)
    async with playing(entered("Ned"), animated=True) as player:
        await player.press("s", "g")
        assert player.app.screen.timer
        monkeypatch.setattr(screen, "SECONDS", 0.001)
        for _ in range(100):
            if player.app.screen.timer:
                await player.pilot.pause(0.05)
        assert (player.app.screen.progress, player.app.screen.timer) == (1, None)


async def test_the_week_closes_on_its_own_balance_before_the_next_weeks_bills():
    campaign = campaign_with(a_horse("ned", gumption=20))
    campaign.do(Assign({"ned": Job("compete", "polo")}))
    opening = campaign.view.balance
    async with playing(campaign) as player:
        await player.press("s", "g")
        prize = int(re.search(r"WON \+(\d+)c", player.text)[1])
        upkeep = int(re.search(r"Upkeep for week 3 +-(\d+)c", player.text)[1])
        closing = opening + prize
        player.sees(
            f"+{prize}c leaves you {closing:,}c, and {closing - upkeep:,}c as week 3 opens."
        )


async def test_a_week_with_no_meets_is_only_a_report():
    async with playing(campaign_with(a_horse())) as player:
        await player.press("g")
        assert not isinstance(player.app.screen, MeetsScreen)
        player.sees("Week 1", "leaves you")
