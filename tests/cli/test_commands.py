import json
import subprocess
import sys

import pytest

from horsegame.cli import main


@pytest.fixture
def run(capsys):
    def run(line, code=0):
        try:
            assert main(line.split()) == code
        except SystemExit as exit:
            assert exit.code == code
        out, err = capsys.readouterr()
        return err if code else json.loads(out) if "--json" in line else out

    return run


def test_new_autoplay_show_branch_list_and_verify(run):
    run("new a --seed 1 --difficulty gentle")
    opening = run("show a --json")
    assert (opening["turn"], opening["stalls"], opening["over"], len(opening["horses"])) == (
        1,
        1,
        False,
        1,
    )
    run("autoplay a --turns 3")
    fourth = run("show a --json")
    assert fourth["turn"] == 4
    events = run("verify a --json")["events"]
    run("branch a b --at 1")
    assert run("verify a --json")["events"] == events
    assert run("show a --json") == fourth
    assert run("show a --branch b --json")["digest"] == opening["digest"]
    run("autoplay a --branch b")
    end = run("show a --json")
    assert (end["branch"], end["turn"], end["over"]) == ("b", 24, True)
    assert run("show a --turn 4 --json")["digest"] == fourth["digest"]
    assert run("list --json")["campaigns"][0]["branches"] == ["main", "b"]
    assert run("verify a --json")["ok"] is True


@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_a_bot_plays_the_same_in_one_go_or_in_several(run, bot):
    for name, goes in (("a", [6]), ("b", [1, 2, 3])):
        run(f"new {name} --seed clover")
        for turns in goes:
            run(f"autoplay {name} --bot {bot} --turns {turns}")
    assert run("show a --json")["digest"] == run("show b --json")["digest"]


def test_export_and_import(run, tmp_path):
    run("new a --rules classic --seed 1")
    run("autoplay a --turns 5")
    (tmp_path / "a.jsonl").write_text(run("export a"))
    assert "--as" in run(f"import {tmp_path}/a.jsonl", 1)
    run(f"--saves {tmp_path}/other import {tmp_path}/a.jsonl")
    assert (
        run(f"show a --json --saves {tmp_path}/other")["digest"] == run("show a --json")["digest"]
    )
    assert run("export a --format csv").startswith("turn,kind,horse")
    yearbook = run("export a --format text")
    assert "Week 6 of 24" in yearbook and "--seed=1 --rules=classic" in yearbook


def test_check_says_what_it_understood(run, tmp_path):
    (tmp_path / "dash.toml").write_text('sections = ["fence", "ford"]')
    assert "2. The Ford (ford), pace 22-27" in run(f"check {tmp_path}/dash.toml")
    assert run("check classic --json")["kind"] == "ruleset"
    runners = run(
        f"lab race --course {tmp_path}/dash.toml --runner 18/10/10:hold --runs 50 --json"
    )["runners"]
    assert [len(runner["mean_zones"]) for runner in runners] == [2, 2]
    assert sum(runner["win_rate"] for runner in runners) == pytest.approx(1)


@pytest.mark.parametrize("line", ["check classic", "lab wounds --weapon sword --runs 5"])
def test_saves_is_taken_where_nothing_is_saved(run, line, tmp_path):
    assert run(f"{line} --saves {tmp_path}/unused") == run(line)
    assert not (tmp_path / "unused").exists()


def test_lab_dealer(run):
    assert run("lab dealer --kind racing --species orn --runs 200 --json")["exceptional_rate"] == 1


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("show nobody", 1, "no campaign called 'nobody'"),
        ("new a", 1, "already"),
        ("show a --turn 9", 1, "not been reached"),
        ("show a --branch x", 1, "no branch 'x'"),
        ("branch a MAIN --at 1", 1, "already a branch"),
        ("autoplay a", 1, "--turns"),
        ("new b --rules modern", 1, "classic, standard"),
        ("new b --family smiths", 1, "bronzewind, nuns, fopp, grimsdyke, mudge, halloo"),
        ("new b --family nuns --rules standard", 1, "They have none"),
        ("lab campaign --family smiths", 1, "bronzewind, nuns, fopp, grimsdyke, mudge, halloo"),
        ("import nothing.jsonl", 1, "nothing.jsonl"),
        ("lab race --runner fast", 1, "18/10/10"),
        ("lab race --runner 18/10/10:smrat", 1, "smart"),
        ("race nowhere", 1, "no course"),
        ("play a", 1, "needs a terminal"),
        ("new b --seed -1", 2, "2^64"),
        (f"new b --seed {2**64}", 2, "2^64"),
        ("autoplay a --bot clever", 2, "invalid choice"),
        ("lab dealer --kind racing --runs 0", 2, "1 or more"),
        ("export a --branch main", 2, "every branch"),
        ("check classic --rules standard", 2, "says what it extends"),
        ("verify a --repair --rescue b", 2, "not allowed with"),
        ("new b --seed=", 2, "--seed: must not be blank"),
        ("new b --background=", 2, "--background: must not be blank"),
        ("show a --branch=", 2, "--branch: must not be blank"),
        ("import a.jsonl --as=", 2, "--as: must not be blank"),
        ("--saves= list", 2, "--saves: must not be blank"),
    ],
)
def test_bad_input_names_its_cause(run, line, code, cause):
    run("new a --mode free")
    assert cause in run(line, code)


def test_only_playing_imports_textual():
    script = "import sys; from horsegame.cli import main; main(['list']); "
    script += "print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("False\n")


def test_a_family_implies_the_championship_and_is_shown_with_its_match(run):
    opening = run("new a --family Nuns --seed 1 --json")
    assert (opening["rules"], opening["family"]) == ("championship", "nuns")
    assert opening["matches"] == [{"family": "nuns", "won": False, "legs": []}]
    assert "Against the Galloping Nuns" in run("show a")
    assert "nuns" in run("check championship --json")["families"]


def test_other_rules_have_no_family_and_no_matches(run):
    shown = run("new a --json")
    assert (shown["family"], shown["matches"]) == (None, [])


def test_only_a_first_run_with_no_seed_is_sure_to_meet_the_bronzewinds(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    dealt = {
        n: run(f"new a --rules championship --seed {n} --saves {n} --json") for n in range(1, 6)
    }
    seed = next(n for n, shown in dealt.items() if shown["family"] != "bronzewind")
    monkeypatch.setattr("secrets.randbelow", lambda _: seed)
    run("new plain")
    assert run("new first --rules championship --json")["family"] == "bronzewind"
    assert run("new second --rules championship --json")["family"] == dealt[seed]["family"]
