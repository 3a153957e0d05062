"""Saves made by released versions. If one of these fails, mend the game and not the save."""

import json
import shutil

import pytest

from horsegame import Campaign, CarryOn
from horsegame.bots.play import autoplay
from horsegame.bots.trainer import sensible
from horsegame.campaign import history_of, save_of
from horsegame.engine.registry import EVENTS
from horsegame.store import save, verify, versions
from horsegame.store.export import import_campaign
from horsegame.store.folder import Folder
from tests.fixtures import regenerate
from tests.fixtures.kept import (
    FORMAT_1,
    HISTORIES,
    exported,
    kept_saves,
    summary_of,
    tags_in,
    unversioned,
)

every_save = pytest.mark.parametrize(
    ("folder", "name"), kept_saves(), ids=lambda each: getattr(each, "name", each)
)


def recorded(folder):
    return json.loads((folder / HISTORIES).read_text())


def take_out(folder, name, saves):
    saves.mkdir()
    shutil.copy(folder / f"{name}.sqlite", saves)


@every_save
@pytest.mark.parametrize("release", ["this", "a later"])
def test_it_opens_with_the_same_history_and_verifies(folder, name, release, saves, monkeypatch):
    if release == "a later":
        for module in (save, save.caches, versions):
            monkeypatch.setattr(module, "VERSION", "99.0")
    take_out(folder, name, saves)
    assert summary_of(name) == recorded(folder)[name]
    with Campaign.open(name) as campaign:
        found = verify.verify_save(save_of(campaign))
        assert found.ok, f"{found}: if only the caches are wrong, raise VERSION"
        assert not found.stale_caches
        assert unversioned(exported(campaign)) == unversioned(
            (folder / f"{name}.jsonl").read_text()
        )


@every_save
def test_its_export_imports_with_the_same_history(folder, name):
    assert import_campaign(folder / f"{name}.jsonl", Folder()) == name
    assert summary_of(name) == recorded(folder)[name]


@every_save
@pytest.mark.usefixtures("hasty")
def test_every_branch_can_be_played_on(folder, name, saves):
    take_out(folder, name, saves)
    with Campaign.open(name) as campaign:
        for branch, was in recorded(folder)[name]["branches"].items():
            campaign.switch(branch)
            if campaign.view.ending in ("time", "won"):
                campaign.do(CarryOn())
            autoplay(campaign, sensible, 2)
            view = campaign.view
            assert view.turn >= was["turn"] + 2 or view.over
            assert sum(line.amount for line in history_of(campaign).ledger()) == view.balance
        assert verify.verify_save(save_of(campaign)).ok


def test_between_them_they_hold_every_event():
    exports = ((folder / f"{name}.jsonl").read_text() for folder, name in kept_saves())
    assert set().union(*map(tags_in, exports)) == set(EVENTS), "see docs/contributing/formats.md"


def test_format_1_has_both_rulesets_every_interruption_and_a_second_year():
    histories = recorded(FORMAT_1)
    assert {name for folder, name in kept_saves() if folder == FORMAT_1} == set(histories)
    for rules in ("classic", "standard"):
        assert histories[rules]["rules"] == rules and len(histories[rules]["branches"]) > 2
    phases = {branch["phase"] for branch in histories["standard"]["branches"].values()}
    assert phases >= {"racing", "fighting", "exploring", "deciding"}
    assert histories["free-play"]["branches"]["main"]["turn"] > 24
    for mark in ("ironman", "house_ruled", "bot_played"):
        assert {history[mark] for history in histories.values()} == {True, False}
    assert sum(path.stat().st_size for path in FORMAT_1.iterdir()) < 1_500_000


def test_a_frozen_folder_is_not_made_again_by_accident(tmp_path, capsys):
    (tmp_path / "classic.sqlite").write_text("precious")
    with pytest.raises(SystemExit):
        regenerate.main(["--freeze", str(tmp_path)])
    assert "is frozen" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
