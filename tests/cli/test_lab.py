import csv
import json
import shlex

import pytest

from horsegame.cli import main
from tests.support.year import LENIENT

RACE = "race --runner 18/10/10:late --runner 20/12/12:hold"
FIGHT = "fight --side '2 villager:sword, 1 villager:bow' --side '3 hill-goblin'"


@pytest.fixture
def lab(capsys):
    def lab(line, code=0):
        try:
            assert main(["lab", *shlex.split(line)]) == code
        except SystemExit as exit:
            assert exit.code == code
        out, err = capsys.readouterr()
        return err if code else json.loads(out) if "--json" in line else out

    return lab


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("sport --attribute 13", "win_rate mean_prize mean_spirit_loss"),
        ("dealer --kind racing --species orn", "exceptional_rate mean_price max_price"),
        ("wounds --weapon sword", "significant_rate scar_rate"),
        (FIGHT, "draw_rate"),
        ("campaign --bot sports --rules classic", "median_score bust_rate median_mounts"),
    ],
    ids=lambda text: text.split()[0],
)
def test_each_promised_figure_comes_with_its_interval(lab, line, keys):
    found = lab(f"{line} --runs 20 --jobs 1 --json")
    assert found["runs"] == sum(found["histogram"]["counts"].values()) == 20
    for key in keys.split():
        low, high = found[f"{key}_ci"]
        assert low <= found[key] <= high
        assert not key.endswith("_rate") or 0 <= low < high <= 1


@pytest.mark.parametrize("runs", [1, 2, 5])
def test_few_fights_give_no_impossible_interval(lab, runs):
    for side in lab(f"{FIGHT} --runs {runs} --json")["sides"]:
        assert side["mean_scars_ci"][0] >= 0
        for key in ("win_rate", "death_rate", "hurt_rate"):
            low, high = side[f"{key}_ci"]
            assert 0 <= low <= side[key] <= high <= 1 and low < high


def test_one_run_is_not_runs(lab):
    assert lab("sport --attribute 9 --runs 1").startswith("1 run ")


def test_a_race_lists_the_given_runners_first(lab):
    runners = lab(f"{RACE} --runs 200 --json")["runners"]
    names = ["18/10/10:late", "20/12/12:hold", "Morgan Bronzewind", "Manzel Bronzewind"]
    assert [runner["name"] for runner in runners] == names
    assert sum(runner["win_rate"] for runner in runners) == pytest.approx(1)
    for runner in runners:
        assert 0 <= runner["pulled_up_rate"] < 1
        assert len(runner["mean_zones"]) == 10
        assert all(-2 <= zone <= 2 for zone in runner["mean_zones"])


def test_a_fight_is_won_lost_or_drawn_whether_typed_or_in_a_file(lab, tmp_path):
    found = lab(f"{FIGHT} --runs 200 --json")
    assert found["draw_rate"] + sum(s["win_rate"] for s in found["sides"]) == pytest.approx(1)
    assert all(side["mean_scars"] > 0 and 0 <= side["death_rate"] < 1 for side in found["sides"])
    path = tmp_path / "brawl.toml"
    path.write_text('sides = ["2 villager:sword, 1 villager:bow", "3 hill-goblin"]')
    assert lab(f"fight '{path}' --runs 200 --json") == found


def test_the_output_is_the_same_for_any_jobs(lab):
    assert len({lab(f"{RACE} --runs 2050 --seed 4 --jobs {jobs} --csv") for jobs in (1, 2, 3)}) == 1


def test_two_rulesets_are_compared_on_the_same_dice(lab, tmp_path):
    path = tmp_path / "=rich.toml"
    path.write_text("[card.grades]\nvillage.prize = 7\n")
    line = f"sport --attribute 13 --runs 500 --rules classic --compare '{path}'"
    found = lab(f"{line} --json")
    assert (found["rules"], found["compare"]["rules"]) == ("classic", "=rich")
    assert found["compare"]["win_rate"] == found["win_rate"]
    assert found["compare"]["mean_prize"] == pytest.approx(7 * found["mean_prize"])

    rows = {(r["rules"], r["figure"]): r for r in csv.DictReader(lab(f"{line} --csv").splitlines())}
    assert len(rows) == 6
    row = rows["'=rich", "mean_prize"]
    assert float(row["value"]) == found["compare"]["mean_prize"]
    assert [float(row["low"]), float(row["high"])] == found["compare"]["mean_prize_ci"]

    table = lab(line)
    assert table.count(f"{found['win_rate']:.1%} (") == 2
    assert "classic (95%)" in table and "prize (classic, then =rich)" in table and "####" in table


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("wounds --weapon swrod", 1, "Did you mean 'sword'"),
        ("sport --attribute 99", 1, "1 to 40"),
        ("race --runner fast", 1, "18/10/10:late"),
        ("sport --attribute 9 --runs 1000000000000", 1, "100,000,000"),
        ("sport --attribute 9 --compare ~nobody-at-all/x.toml", 1, "Cannot read"),
        ("sport --attribute 9 --runs 0", 2, "1 or more"),
        ("fight --side '1 lion'", 2, "twice"),
        ("fight --side '1 lion' --side ' '", 2, "--side: must not be blank"),
        ("sport --attribute 9 --json --csv", 2, "not allowed with"),
        ("sport --attribute 9 --compare classic --compare standard", 2, "--compare once"),
        ("sport --attribute 9 --compare ''", 2, "--compare: must not be blank"),
        ("sport --attribute 9 --rules ''", 2, "--rules: must not be blank"),
    ],
)
def test_a_mistake_is_named(lab, line, code, words):
    assert words in lab(line, code)


def test_the_match_is_counted_among_runs_and_its_decider_among_matches(lab, tmp_path):
    path = tmp_path / "short.toml"
    # The fight is hopeless, and the home race is won.
    short = LENIENT.read_text().replace("[start]", "[start]\nturns = 4")
    path.write_text(short.replace('gang = "brigand"', 'gang = "6 brigand:axe+leather"'))
    found = lab(f"campaign --rules '{path}' --family grimsdyke --bot autopilot --runs 2 --json")
    assert (found["match_rate"], found["decider_rate"]) == (1, 1)

    path.write_text('extends = "championship"\nmortgage.interest = [90000]')
    found = lab(f"campaign --rules '{path}' --bot autopilot --runs 2 --json")
    assert (found["match_rate"], found["decider_rate"], found["decider_rate_ci"]) == (0, 0, [0, 1])
