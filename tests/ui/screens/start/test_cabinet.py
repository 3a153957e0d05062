import json
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from horsegame.history import run_of
from horsegame.saves_folder import SavesFolder
from horsegame.store import progress
from horsegame.store.awards import Award
from tests.support.cabinet import CUP_WINNER, change, retire, rows_in
from tests.support.player import playing
from tests.support.waiting import until

FROZEN = Path(__file__).parents[3] / "fixtures" / "progress-unversioned"
SHOWN = json.loads((FROZEN / "shown.json").read_text("utf-8"))
"""What the release that wrote the file had in its cabinet."""


@pytest.fixture
def released(saves):
    saves.mkdir(exist_ok=True)
    shutil.copyfile(FROZEN / "progress.db", saves / "progress.db")


def starred(player):
    return "\n".join(row for row in player.rows if "★" in row)


async def starred_on_every_page(player):
    pages = [starred(player)]
    table = player.app.screen.table
    while table.cursor_row < len(table.items) - 1:
        await player.press("pagedown")
        pages.append(starred(player))
    return "\n".join(pages)


@pytest.mark.parametrize("written_to", [False, True])
async def test_all_that_a_release_put_in_the_cabinet_still_shows(released, saves, written_to):
    if written_to:
        retire(CUP_WINNER)
        assert change("PRAGMA user_version") == [(1,)]
    async with playing(size=(160, 50)) as player:
        await player.click("Extras", "Trophy cabinet")
        assert starred(player).count("★") == len(SHOWN["rungs"])
        assert player.app.screen.table.value.key == "3"
        for rung in sorted(SHOWN["rungs"], reverse=True):
            await player.press("up")
            player.sees(f"Earned by {SHOWN['rungs'][rung]}.")
        await player.press("right")
        for shelf in ("feats", "brasses"):
            await player.press("right")
            earned = await starred_on_every_page(player)
            assert [name for name in SHOWN[shelf] if name not in earned] == []
        await player.press("right")
        if written_to:
            await player.press("down")
        for champion in SHOWN["champions"]:
            (row,) = (row for row in player.rows if champion["name"] in row)
            assert champion["deeds"] in row
            player.sees(f"Earned by {champion['stable']}.")
            await player.press("down")


def test_a_releases_file_is_not_changed_by_reading_and_loses_no_row_by_writing(
    released, winner, saves
):
    before = rows_in(saves)
    SavesFolder().progress()
    assert (saves / "progress.db").read_bytes() == (FROZEN / "progress.db").read_bytes()
    SavesFolder().record(run_of(winner))
    assert len(rows_in(saves)) > len(before)
    assert rows_in(saves)[: len(before)] == before


async def test_a_releases_champion_can_send_a_foal(released):
    async with playing() as player:
        await player.click("Extras", "Trophy cabinet", "Champions 4")
        await player.press("enter", "enter")
        assert player.view.choices[0].parents[0].name == SHOWN["champions"][0]["name"]


async def test_a_champion_that_goes_on_to_win_the_final_is_said_to_have():
    retire(CUP_WINNER)
    retire(evolve(CUP_WINNER, titles=("cup", "final"), races_won=3))
    async with playing() as player:
        await player.click("Extras", "Trophy cabinet", "Champions 1")
        player.sees("Dobbin", "won the final, and 3 races")


@pytest.mark.parametrize("oddity", ["'$.species', 'unicorn'", "'$.wings', 2"])
async def test_a_champion_from_a_later_version_hides_nothing_else(saves, oddity):
    retire(evolve(CUP_WINNER, name="Pegasus"))
    change(f"UPDATE earned SET horse = json_set(horse, {oddity})")
    retire(CUP_WINNER)
    progress.record([Award("rung", "0", "Farm")], saves)
    async with playing() as player:
        await player.click("Extras", "Trophy cabinet", "Champions 1")
        player.sees("Ladder 1", "Dobbin")
        assert "Pegasus" not in player.text


async def test_a_campaign_whose_win_cannot_be_recorded_stays_and_the_cause_is_given(winner, saves):
    winner.close()
    (saves / "progress.db").write_text("not a database" * 99)
    async with playing(notifications=True) as player:
        await player.click("Load", "Delete…", "Yes, delete it")
        await until(lambda: "is not deleted" in player.text)
        player.sees("progress.db")
    assert list(SavesFolder().files()) == ["Winner"]
