import json
import shlex
import sqlite3
from contextlib import closing

import pytest

from horsegame import Campaign, CarryOn, EndWeek
from horsegame.bots.play import autoplay
from horsegame.bots.trainer import sensible
from horsegame.cli import main
from horsegame.content.assets import built_in
from horsegame.saves_folder import SavesFolder, tables_of
from horsegame.store.folder import Folder
from horsegame.store.history import Week
from horsegame.store.reports import sparkline, yearbook
from horsegame.store.turning_points import biggest_swings
from tests.support.rulesets import STANDARD
from tests.support.runs import rested, run_of


@pytest.fixture
def run(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        return capsys.readouterr().out

    return run


def marks(name):
    with Campaign.open(name) as campaign:
        return run_of(campaign).marks


def test_only_autoplay_makes_a_run_bot_played_and_the_digest_does_not_know(run):
    run("new a --seed 1")
    run("autoplay a --turns 0")
    assert marks("a") == []
    run("autoplay a --turns 2")
    with Campaign.create("b", seed=1) as twin:
        autoplay(twin, sensible, 2)
    assert (marks("a"), marks("b")) == (["bot-played"], [])
    assert json.loads(run("show a --json"))["digest"] == twin.digest


def test_house_rules_cannot_pass_for_the_real_thing(tmp_path):
    (path := tmp_path / "classic.toml").write_text('extends = "classic"\ncombat.to_hit = 9')
    with rested("own", rules=path) as own, rested("plain") as plain:
        assert own.digest == plain.digest
    tables = {
        name: [r.name for r in runs] for name, runs in tables_of(SavesFolder().finishes()).items()
    }
    empty = {name: [] for name in built_in("rules")}
    assert tables == {**empty, "classic": ["plain"], "classic (house rules)": ["own"]}


def test_the_marks_survive_sharing_copying_and_rescue(run, tmp_path, saves):
    (path := tmp_path / "mine.toml").write_text('extends = "classic"\nstalls.upkeep = 1')
    run(f"new a --ironman --rules '{path}'")
    run("autoplay a --turns 3")
    (tmp_path / "a.jsonl").write_text(run("export a"))
    run(f"import '{tmp_path / 'a.jsonl'}' --as imported")
    Folder().copy("a", "copied")
    with closing(sqlite3.connect(saves / "a.sqlite")) as db, db:
        db.execute("UPDATE log SET events = '[]' WHERE id = 3")
    run("verify a --rescue rescued")
    for name in ("imported", "copied", "rescued"):
        assert marks(name) == ["ironman", "bot-played", "house-ruled"]


def test_the_hall_holds_each_campaigns_best_timed_finish(saves):
    with rested("carried") as carried, rested("undone", seed=2) as undone:
        scores = {each.name: each.view.score.total for each in (carried, undone)}
        carried.do(CarryOn())
        for _ in range(4):
            carried.do(EndWeek())
        assert carried.view.score.total < scores["carried"]
        assert f"As week 24 ended: {scores['carried']} points" in yearbook(run_of(carried))
        undone.undo()
    rested("free", timed=False).close()
    Campaign.create("unfinished", rules="classic").close()
    (saves / "junk.sqlite").write_text("not a save")

    runs = tables_of(SavesFolder().finishes())["classic"]
    assert {each.name: each.score for each in runs} == scores
    assert [each.score for each in runs] == sorted(scores.values(), reverse=True)
    assert {each.name: list(each.marks) for each in runs} == {"carried": [], "undone": ["branched"]}


def test_the_yearbook_is_short_and_its_last_line_deals_the_same_game(run):
    background, difficulty = list(STANDARD.backgrounds)[-1], list(STANDARD.difficulties)[-1]
    start = f"--background {background} --difficulty {difficulty}"
    opening = json.loads(run(f'new a --seed "Bob\'s; seed" {start} --json'))
    run("autoplay a")
    book = run("export a --format text")
    with Campaign.open("a") as campaign:
        view = campaign.view
    assert (view.background, view.difficulty) == (background, difficulty)
    assert book.startswith(f"a: {view.score.total:,} points, {view.rank}\nSeed Bob's; seed,")
    assert STANDARD.backgrounds[background].name in book
    assert STANDARD.difficulties[difficulty].name in book
    assert "Best horse: " in book and "Turning points" in book and "▣ bot-played" in book
    assert len(book.splitlines()) <= 20
    again = book.splitlines()[-1].removeprefix("horsegame ")
    assert json.loads(run(f"{again} --json"))["digest"] == opening["digest"]


def test_a_yearbook_can_be_read_before_the_first_horse_is_picked():
    with Campaign.create("a", seed=1) as campaign:
        assert "Best horse: none yet" in yearbook(run_of(campaign))


def test_turning_points_are_each_quarters_big_week_and_the_real_setbacks():
    scores = [0, 1, 31, 33, 13, 22, 21, 71]
    tones = ["good", "good", "good", "bad", "good", "bad", "good", "good"]
    weeks = [Week(n + 1, 0, 0, scores[n], "news", tones[n]) for n in range(8)]
    found = [(week.turn, swing) for week, swing in biggest_swings(weeks, 72)]
    assert found == [(2, 30), (4, -20), (7, 50)]  # The usual week moved the score by 14.


def test_a_sparkline_stays_short_and_ends_at_the_end():
    assert sparkline([0, 7, 3]) == "▁█▄"
    assert len(long := sparkline([0] * 4999 + [1])) <= 48 and long.endswith("▁█")
