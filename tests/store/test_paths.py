import os
import shutil
import sys
from pathlib import Path, PureWindowsPath

import pytest

from horsegame import Campaign, EndWeek, Refusal
from horsegame.store.database import uri_of
from horsegame.store.folder import Folder


# Only a pure Windows path can be made here. The game itself calls Path.as_uri, which stays.
@pytest.mark.filterwarnings("ignore:pathlib.PurePath.as_uri:DeprecationWarning")
def test_sqlite_is_given_no_host_for_a_windows_share():
    assert uri_of(PureWindowsPath(r"\\barn\saves\a b.sqlite")) == "file:////barn/saves/a%20b.sqlite"
    assert uri_of(PureWindowsPath(r"C:\saves\a.sqlite")) == "file:///C:/saves/a.sqlite"


def test_a_name_that_the_file_system_cannot_spell_is_refused(monkeypatch):
    with monkeypatch.context() as latin, pytest.raises(Refusal, match="cannot spell '馬'"):
        latin.setattr(os, "fsencode", lambda name: name.encode("latin-1"))
        Folder().new_path("馬")


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_save_that_cannot_be_let_go_of_keeps_its_one_name(platform, monkeypatch):
    Campaign.create("Held", seed=1, rules="classic").close()

    def unless_held(usual):
        def attempt(path, *more):
            if path.stem == "Held":
                raise PermissionError(13, "Another process has it open")
            return usual(path, *more)

        return attempt

    with monkeypatch.context() as held, pytest.raises(Refusal, match="has it open"):
        held.setattr(sys, "platform", platform)
        for name in ("unlink", "rename"):
            held.setattr(Path, name, unless_held(getattr(Path, name)))
        Folder().rename("Held", "Free")
    assert list(Folder().files()) == ["Held"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("CON", "%43ON"),
        ("COM¹", "%43OM¹"),
        ("lpt³.a", "%6Cpt³.a"),
        ("CONIN$", "%43ONIN$"),
        ("conout$", "%63onout$"),
        ("con .x", "%63on .x"),
        ("Con artist", "Con artist"),
        ("COM10", "COM10"),
    ],
)
def test_a_name_that_windows_reserves_is_encoded(saves, name, stem):
    Campaign.create(name, seed=1, rules="classic").close()
    assert Folder().files() == {name: saves / f"{stem}.sqlite"}


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot hold these files")
@pytest.mark.parametrize("name", ["COM¹", "CONIN$", "con .x"])
def test_a_save_that_already_has_a_reserved_name_opens_and_plays(campaign, saves, name):
    shutil.copy(saves / "Farm.sqlite", saves / f"{name}.sqlite")
    with Campaign.open(name) as old:
        old.do(EndWeek())
    assert Folder().find(name) == saves / f"{name}.sqlite"
    with pytest.raises(Refusal, match="already a campaign"):
        Campaign.create(name, rules="classic")
