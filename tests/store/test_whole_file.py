import os

import pytest

from horsegame import Campaign, Refusal
from horsegame.saves_folder import SavesFolder, write_report
from horsegame.ui.settings import Settings, load_settings, save_settings
from tests.support.disks import a_full_disk

WRITES = {
    "Farm ledger.csv": lambda folder, farm: folder.save_ledger(farm),
    "Farm yearbook.txt": lambda folder, farm: write_report(
        str(folder.path / "new" / "folders" / "Farm yearbook.txt"), "A good year. " * 99
    ),
    "Fresh.sqlite": lambda folder, farm: Campaign.create("Fresh", rules="classic").close(),
    "Copy.sqlite": lambda folder, farm: folder.copy("Farm", "Copy"),
    "Kept.sqlite": lambda folder, farm: farm.save_as("Kept"),
    "Rescued.sqlite": lambda folder, farm: folder.rescue("Farm", "Rescued"),
    "Shared.sqlite": lambda folder, farm: folder.import_file(folder.path / "sent.jsonl", "Shared"),
}


@pytest.mark.parametrize("room", [0, 100])
@pytest.mark.parametrize("name", WRITES)
def test_a_write_to_a_full_disk_names_its_file_and_leaves_nothing(campaign, saves, name, room):
    folder = SavesFolder()
    (saves / "sent.jsonl").write_text("\n".join(folder.export("Farm")))
    before = set(saves.rglob("*"))
    with pytest.raises(Refusal) as refused, a_full_disk(room):
        WRITES[name](folder, campaign)
    assert refused.value.code == "cannot-save"
    assert refused.value.reason.startswith(f"Cannot save {name}")
    assert set(saves.rglob("*")) == before

    WRITES[name](folder, campaign)
    assert [path.name for path in set(saves.rglob("*")) - before if path.is_file()] == [name]


def test_settings_that_cannot_be_saved_leave_the_old_ones(saves):
    assert save_settings(Settings(theme="light"), saves)
    with a_full_disk(10):
        saved = save_settings(Settings(speed=4), saves)
    assert not saved
    assert load_settings(saves) == Settings(theme="light")
    assert [path.name for path in saves.iterdir()] == ["settings.json"]


def test_an_export_is_never_written_over_another(campaign):
    first = SavesFolder().save_ledger(campaign)
    second = SavesFolder().save_ledger(campaign)
    assert (first.name, second.name) == ("Farm ledger.csv", "Farm ledger 2.csv")
    with pytest.raises(Refusal, match="already a Farm ledger"):
        write_report(str(first), "Something else")
    assert first.read_bytes().startswith(b"\xef\xbb\xbfturn,kind,")


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot flush a folder")
def test_a_file_is_flushed_before_it_has_its_name_and_its_folder_afterwards(tmp_path, monkeypatch):
    path = tmp_path / "notes.txt"
    flushed = []
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushed.append((os.fstat(fd).st_ino, path.exists()))
    )
    write_report(str(path), "Hay")
    assert flushed == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
