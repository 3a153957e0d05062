"""A finished Championship's result, and the command in it that deals the same year."""

import json
import shlex
import subprocess
import sys

from horsegame import Campaign
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from horsegame.cli import main
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import Dice
from horsegame.engine.stable.generation import generate
from horsegame.history import digest_at, run_of, year_result
from horsegame.store.year_result import command_to_replay


def lost_year(name="Mine", **terms):
    campaign = Campaign.create(name, **{"rules": "championship", "seed": 1, **terms})
    autoplay(campaign, BOTS["random"])
    return campaign


def words_of(command):
    """The command's arguments, as a shell reads them."""
    if sys.platform == "win32":
        return shlex.split(command)[1:]
    echo = command.replace("horsegame", "printf '%s\\n'", 1)
    return subprocess.check_output(echo, shell=True, encoding="utf-8").splitlines()


def opening_dealt_by(command):
    words = words_of(command)
    assert main(words) == 0
    with Campaign.open(words[1]) as theirs:
        return digest_at(theirs, 1), theirs.view.rules


def test_the_last_line_deals_the_same_year(capsys):
    terms = {"family": "mudge", "rung": 3, "background": "jockey", "difficulty": "harsh"}
    with lost_year(seed="Bob's big day", **terms) as mine:
        headline, _, command = year_result(run_of(mine)).splitlines()
        assert headline == "horsegame Championship: lost to the Mudges on rung 3"
        assert opening_dealt_by(command) == (digest_at(mine, 1), mine.view.rules)
    capsys.readouterr()
    main(["show", "Mine", "--json"])
    assert json.loads(capsys.readouterr().out)["result"].endswith(command)


def test_any_seed_survives_the_shell_and_no_two_commands_clash():
    for seed in ('say "neigh"', "$HOME `x` it's! \\", "-x", "daily"):
        with Campaign.create(f"Mine {len(seed)}", seed=seed, rules="championship") as mine:
            assert year_result(run_of(mine)) == ""
            assert opening_dealt_by(command_to_replay(run_of(mine)))[0] == digest_at(mine, 1)


def test_house_rules_and_a_champions_foal_are_owned_up_to(tmp_path):
    (house := tmp_path / "ours.toml").write_text('extends = "championship"\nstart.stalls = 3')
    champion = generate("old", "horse", load_rules("championship"), Dice("old"))
    with lost_year(rules=house, champion=champion) as mine:
        result = year_result(run_of(mine))
    assert f"a foal of {champion.name}" in result
    assert "in place of FILE" in result
    assert "--rules=FILE" in result


def test_a_win_has_its_legs(winner):
    result = year_result(run_of(winner))
    assert result.startswith("horsegame Championship: beat the Bronzewinds\nLegs: won, won, won. ")
    assert result.isascii()


def test_other_rules_have_no_result():
    with Campaign.create("Plain", seed=1, rules="classic") as campaign:
        autoplay(campaign, BOTS["random"])
        assert year_result(run_of(campaign)) == ""
