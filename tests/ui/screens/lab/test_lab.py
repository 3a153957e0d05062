import csv
import json
import re
from multiprocessing import active_children

import pytest

from horsegame.ui.art.histogram import INKS, paint_histogram
from tests.support.player import playing
from tests.support.waiting import until


async def test_a_comparison_by_mouse_saves_the_figures_that_it_shows(saves):
    async with playing() as player:
        await player.click("Extras", "The Lab", "list some values", "9 ", "▾ list", "1,000 ")
        await player.click("classic", "Run ▶")
        await until(lambda: "Done: 1,000 runs each" in player.text)
        await until(lambda: "Save as CSV" in player.text)
        player.sees("standard (95%)", "■ classic", "Prize")
        (row,) = (row for row in player.rows if "mean prize" in row)
        standard, classic = map(float, re.findall(r"([\d.]+) \(", row))
        await player.click("Save as CSV", "OK", "Save as JSON", "OK")
    # In classic, a d20 of 9 or under wins, and pays what was rolled.
    assert classic == pytest.approx(sum(range(1, 10)) / 20, abs=0.3)
    rows = csv.DictReader((saves / "lab-sport.csv").read_text().splitlines())
    prizes = {row["rules"]: float(row["value"]) for row in rows if row["figure"] == "mean_prize"}
    assert prizes == pytest.approx({"standard": standard, "classic": classic}, abs=0.01)
    saved = json.loads((saves / "lab-sport.json").read_text())
    assert saved["compare"]["mean_prize"] == prizes["classic"]


@pytest.mark.parametrize("key", ["x", "escape", "ctrl+c"])
async def test_cancelling_leaving_or_quitting_leaves_no_worker(key):
    async with playing() as player:
        await player.press("b", "right", "right", "down", "down", "down", *"9999999", "enter")
        background = player.app.screen.background
        await until(lambda: "Bronzewind" in player.text)
        player.sees("of 9,999,999 runs", "x Stop")
        assert active_children()
        await player.pilot.press(key)
        if key == "x":
            await until(lambda: "Save as CSV" in player.text)
            player.sees("Stopped after", "win rate")
        if key != "ctrl+c":
            await until(lambda: not background.under_way)
    await until(lambda: not background.under_way)
    assert not active_children()


async def test_a_bad_setting_is_explained_on_the_bench_and_kept():
    async with playing() as player:
        await player.click("Extras", "The Lab", "wounds")
        await player.press("down", *"[/]sword", "enter")
        player.sees("'[/]sword' is not known. Did you mean 'sword'?")
        await player.click("dealer")
        player.sees("Kind", "Species")
        await player.press("down", "down", "down", *"1,5", "enter")
        player.sees("Runs is a whole number")
        await player.click("wounds")
        player.sees("[/]sword")


def test_a_histograms_bars_stand_in_proportion():
    canvas = paint_histogram(80, 40, "luck", [{1: 20, 2: 80}], ["mine"])
    columns = zip(*canvas.rows, strict=True)
    gold = [sum(pixel >> 16 > INKS[0] >> 17 for pixel in column) for column in columns]
    short, tall = sorted(set(gold) - {0})
    assert tall / short == pytest.approx(4, abs=1)
    labels = {label.text for row in canvas.labels.values() for label in row}
    assert {"Luck", "■ mine", "20%", "80%", "1", "2"} <= labels


async def test_naming_a_family_implies_the_championship():
    async with playing() as player:
        await player.click("Extras", "The Lab")
        await player.press("left", "down", "down", *"smiths", "enter")
        player.sees("The championship rules have no family 'smiths'", "grimsdyke")
