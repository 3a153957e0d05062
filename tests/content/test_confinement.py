"""In a browser, no path leads out of the saves folder."""

import pytest

from horsegame.content.assets import EXAMPLE, asset
from horsegame.content.confinement import CONFINED_TO
from horsegame.content.courses import course_called
from horsegame.content.kinds import kind_of
from horsegame.content.rulesets import load_rules
from horsegame.content.text import read_text, typed_path
from horsegame.engine.model.refusal import Refusal
from horsegame.lab.catalogue import set_up
from horsegame.quick_play import dungeon_called
from horsegame.saves_folder import SavesFolder, write_report
from horsegame.ui.terminal.shutdown import crash_report

RULES = 'extends = "classic"\n'
OUTSIDE = "In a browser, a file has to be in the saves folder."
DOORS = {
    "rules": load_rules,
    "kind": kind_of,
    "course": lambda typed: course_called(typed, load_rules()),
    "map": lambda typed: dungeon_called(typed, load_rules()),
    "fight": lambda typed: set_up("fight", load_rules(), [typed, ""]),
    "import": lambda typed: SavesFolder().import_file(typed_path(typed)),
    "report": lambda typed: write_report(typed, "words"),
}
WAYS_OUT = [
    "../{name}",
    "'../{name}'",
    r"\.\./{name}",
    "mine/../../{name}",
    "~/{name}",
    "~nobody-at-all/{name}",
    "{home}/{name}",
    "{home}/saves/../{name}",
    "{home}/saves-too/{name}",
    "link to {name}",
    "door/{name}",
]


@pytest.fixture(autouse=True)
def confined(saves, tmp_path, monkeypatch):
    (saves / "mine").mkdir(parents=True)
    (saves / "mine" / "my rules.toml").write_text(RULES)
    (saves / "door").symlink_to(tmp_path)
    (tmp_path / "there.toml").write_text(RULES)
    for name in ("there.toml", "absent.toml"):
        (saves / f"link to {name}").symlink_to(tmp_path / name)
    monkeypatch.setenv(CONFINED_TO, str(saves))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def refusal_of(door, *given):
    with pytest.raises(Refusal) as refused:
        door(*given)
    return refused.value.reason


@pytest.mark.parametrize("door", DOORS)
def test_a_way_out_is_refused_alike_whether_or_not_a_file_is_there(door, tmp_path):
    for way in WAYS_OUT:
        for name in ("there.toml", "absent.toml"):
            typed = way.format(home=tmp_path, name=name)
            assert refusal_of(DOORS[door], typed) == OUTSIDE, typed
    assert not (tmp_path / "absent.toml").exists()


def test_a_path_that_was_never_typed_is_held_too(tmp_path):
    for path in (tmp_path / "there.toml", asset("../pyproject.toml")):
        assert refusal_of(read_text, path, 2**20) == OUTSIDE


def test_a_detour_tells_nothing_of_the_folders_on_its_way(tmp_path):
    (tmp_path / "real").mkdir()
    for folder in ("real", "unreal"):
        assert load_rules(f"../{folder}/../saves/mine/my rules.toml").name == "my rules"


@pytest.mark.parametrize(
    "typed", ["mine/my rules.toml", r"mine/my\ rules.toml", '"{}/mine/my rules.toml"', "alias.toml"]
)
def test_a_file_in_the_saves_folder_is_read(saves, typed):
    (saves / "alias.toml").symlink_to(saves / "mine" / "my rules.toml")
    assert load_rules(typed.format(saves)).market == load_rules("classic").market


def test_a_bare_name_is_not_looked_for_in_the_working_folder():
    assert "No such file" in refusal_of(load_rules, "there.toml")


def test_what_is_no_path_is_refused(saves):
    (saves / "loop.toml").symlink_to(saves / "loop.toml")
    assert refusal_of(load_rules, "a\0b.toml") == OUTSIDE
    assert "Cannot read" in refusal_of(load_rules, "loop.toml")


def test_an_error_report_that_the_folder_will_not_take_is_written_nowhere_else(saves):
    told = crash_report(ValueError("lame"), saves / "mine" / "my rules.toml")
    assert "could not be saved" in told
    assert "ValueError: lame" in told


def test_the_games_own_files_are_still_read():
    assert dungeon_called("ruined-fort", load_rules()).name == "The Ruined Fort"
    assert SavesFolder().import_file(EXAMPLE, "Example") == "Example"
