"""Whole Championships, by bots and by the manual's script. `make balance` has the real figures."""

import json
import re
from pathlib import Path

import pytest
from horsegame.bots.expert.weights import searched_tuning

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, views_of
from horsegame.cli import main
from tests.support.championship import CHAMPIONSHIP
from tests.support.rulesets import STANDARD
from tests.support.runs import played


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_plays_to_an_ending_in_a_yard_of_eight(name):
    states = [state for _, state in played(1, BOTS[name], CHAMPIONSHIP)]
    assert states[-1].ending and max(state.stalls for state in states) <= 8


def test_the_expert_wins_far_more_often_than_autopilot():
    def wins(name):
        return sum([*views_of(BOTS[name], CHAMPIONSHIP, str(seed))][-1].won for seed in range(8))

    assert wins("expert") >= wins("autopilot") + 3


@pytest.mark.parametrize("name", ["autopilot", "expert"])
def test_the_new_bots_also_play_standard_where_nothing_is_won(name):
    view = [*views_of(BOTS[name], STANDARD, "1")][-1]
    assert view.over and not view.won


def test_every_like_is_for_something_in_the_rules():
    known = {*CHAMPIONSHIP.strap.brasses, *CHAMPIONSHIP.buildings, *CHAMPIONSHIP.contracts.patrons}
    assert searched_tuning().likes.keys() == known


def test_the_manuals_bot_finishes_a_run_with_only_the_ruleset_changed(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "lab.md").read_text("utf-8")
    code = re.search(r"```python\n(.*?)```", manual, re.S)[1]
    exec(code.replace('seed="clover"', 'seed="clover", rules="championship"'), scope := {})
    assert scope["view"].over and scope["view"].rules.name == "championship"


def test_a_run_is_saved_verified_exported_and_reported_as_won_or_not(tmp_path, capsys):
    with Campaign.create("Cup", seed=1, rules="championship") as campaign:
        autoplay(campaign, BOTS["expert"])
        won, digest = campaign.view.won, campaign.digest
    assert main(["verify", "Cup"]) == 0
    capsys.readouterr()
    assert main(["export", "Cup"]) == 0
    (tmp_path / "cup.jsonl").write_text(capsys.readouterr().out, "utf-8")
    assert main(["import", str(tmp_path / "cup.jsonl"), "--as", "Copy"]) == 0
    capsys.readouterr()
    assert main(["show", "Copy", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["won"], shown["digest"]) == (won, digest)


def test_the_lab_reports_a_win_rate(capsys):
    lab = ["lab", "campaign", "--bot", "random", "--runs", "3", "--jobs", "1", "--json"]
    assert main([*lab, "--rules", "championship"]) == 0
    assert json.loads(capsys.readouterr().out)["win_rate"] == 0
