import json
from multiprocessing import active_children

import pytest

from horsegame.lab.catalogue import set_up
from horsegame.lab.findings import as_csv
from horsegame.ui.art.histogram import INKS, paint_histogram
from tests.support.lab import findings_of
from tests.support.player import playing
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.waiting import until


async def test_a_comparison_by_mouse_shows_and_saves_the_labs_own_figures(saves):
    found = [findings_of(set_up("sport", rules, ["9"]), 1000) for rules in (STANDARD, CLASSIC)]
    async with playing() as player:
        await player.click("The Lab", "list some values", "9 ", "▾ list", "1,000 ")
        await player.click("classic", "Run ▶")
        await until(lambda: "Done: 1,000 runs each" in player.text)
        await until(lambda: "Save as CSV" in player.text)
        player.sees("standard (95%)", "■ classic", "Prize")
        player.sees(*(each.figures["mean_prize"].text("mean_prize") for each in found))
        await player.click("Save as CSV", "OK", "Save as JSON", "OK")
    assert (saves / "lab-sport.csv").read_text() == as_csv(found, ["standard", "classic"])
    saved = json.loads((saves / "lab-sport.json").read_text())
    assert saved["compare"]["win_rate"] == found[1].figures["win_rate"].value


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
        await player.click("The Lab", "wounds")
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
