from horsegame.ui.terminal.shutdown import crash_report
from tests.support.disks import a_full_disk
from tests.support.player import playing
from tests.support.waiting import until


async def test_save_as_csv_on_a_full_disk_names_the_campaign_and_leaves_nothing(campaign, saves):
    async with playing(campaign, notifications=True) as player:
        await player.click("Ledger")
        before = set(saves.iterdir())
        with a_full_disk():
            await player.press("x")
        await until(lambda: "Cannot save Farm ledger.csv" in player.text)
        assert set(saves.iterdir()) == before


def test_a_crash_report_that_cannot_be_written_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with a_full_disk():
        told = crash_report(ValueError("a loose shoe"), tmp_path)
    assert "a loose shoe" in told
    assert list(tmp_path.iterdir()) == []
