"""Names that look blank, or look the same as another."""

import shutil

import pytest

from horsegame import Campaign, EndWeek, Refusal, Rename
from horsegame.campaign import save_of
from horsegame.engine.model.names import look_of
from horsegame.saves_folder import SavesFolder
from horsegame.store import branches
from horsegame.store.log import Branch
from tests.fixtures.kept import exported

BLANK = ["\u200b", "\u2800 \u3164", "\ufe0f", "\u0301", "\u00ad\u2060", "\uffa0"]
LIKE_FARM = ["Farm\u200b", "F\u0430rm", "\uff26arm", "FAR\u039c", "Farm\u2800"]


def test_a_new_name_is_refused(campaign):
    campaign.branch("Farm")
    first, second, *_ = (mount.id for mount in campaign.view.horses)
    campaign.do(Rename(first, "Farm"))
    for name in BLANK + LIKE_FARM:
        for use in (Campaign.create, campaign.branch, lambda n: campaign.do(Rename(second, n))):
            with pytest.raises(Refusal) as refused:
                use(name)
            assert refused.value.code == ("bad-name" if name in BLANK else "name-taken")


def test_names_that_look_different_are():
    names = ["Rose", "Rosé", "馬", "🐎", "Ферма", "Фирма", "-", "का", "कि"]
    assert len(set(map(look_of, names)) - {""}) == len(names)


def test_every_file_is_listed_under_a_name_that_opens_it(campaign, saves):
    stems = ["%46arm", "Farm ", "Farm (2)", "", " ", "%1B", "%07", "\u200b", *LIKE_FARM[:2]]
    for name in [*(f"{stem}.sqlite" for stem in stems), "Loud.SQLITE"]:
        shutil.copy(saves / "Farm.sqlite", saves / name)
    files = SavesFolder().files()
    assert sorted(files.values()) == sorted(saves.iterdir())
    assert len(set(map(look_of, files)) - {""}) == len(files)
    assert files["Farm"].name == "Farm.sqlite"
    for name, path in files.items():
        with Campaign.open(name) as opened:
            assert (opened.name, save_of(opened).path) == (name, path)
    for name in ("\u200b", *LIKE_FARM[:2]):
        assert SavesFolder().find(name).stem == name


def test_old_branches_with_such_names_open_and_import(campaign, bring_in):
    with (save := save_of(campaign)).writing():
        for row, name in enumerate(["\u200b", "main\u200b"], 2):
            branches.insert(save, Branch(name, row))
    with Campaign.open(bring_in(exported(campaign))) as copy:
        for name in ("\u200b", "main\u200b", "main"):
            copy.switch(name)
            assert copy.branch_name == name
        copy.do(EndWeek())
