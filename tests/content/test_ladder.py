"""The ladder. Its numbers are read from it, since they are tuned."""

import json

import pytest

from horsegame import Campaign, Refusal
from horsegame.cli import main
from horsegame.content import ladder as ladder_file
from horsegame.content.converter import unstructure
from horsegame.content.ignored import ignored_in_rules
from horsegame.content.ladder import ladder, on_rung
from horsegame.content.rulesets import load_rules
from horsegame.history import run_of, yearbook
from tests.support.year import POLO, YEAR, a_year, changed

CHAMPIONSHIP = load_rules("championship")


@pytest.fixture
def three_rungs(monkeypatch):
    """A short ladder in place of the game's, and rules of their own to climb it with."""
    rungs = [
        {"name": "Frowns", "about": "", "perks": "need -1"},
        {"name": "Smaller", "about": "", "rules": {"yard": {"most_stalls": 3}}},
        {"name": "Scowls", "about": "", "perks": "need -2"},
    ]
    monkeypatch.setattr(ladder_file, "_written", lambda: rungs)
    ladder.cache_clear()
    yield changed(YEAR, name="short ladder")
    ladder.cache_clear()


def test_each_of_ten_rungs_keeps_those_below_and_says_nothing_that_is_ignored():
    assert len(ladder()) == 10
    assert [on_rung(CHAMPIONSHIP, n).rungs for n in range(11)] == [ladder()[:n] for n in range(11)]
    assert not list(ignored_in_rules(on_rung(CHAMPIONSHIP, 10)))


@pytest.mark.parametrize("rung", range(1, 11))
def test_every_rung_has_a_perk_or_changes_a_rule(rung):
    below, above = (unstructure(on_rung(CHAMPIONSHIP, n)) | {"rungs": []} for n in (rung - 1, rung))
    assert ladder()[rung - 1].perks or below != above


@pytest.mark.parametrize(("rung", "need", "stalls"), [(0, 8, 5), (1, 7, 5), (2, 7, 3), (3, 5, 3)])
def test_a_rungs_perks_and_rules_hold_from_that_rung_up(three_rungs, rung, need, stalls):
    view = a_year(rules=on_rung(three_rungs, rung), meets=[POLO]).view
    assert sum(amount for _, amount in view.week.parts_of_need("dobbin", POLO)) == need
    assert view.rules.yard.most_stalls == stalls


def test_a_rung_that_does_not_fit_house_rules_is_refused_with_the_cause(three_rungs):
    with pytest.raises(Refusal, match=r"Rung 2 does not fit .*most_stalls"):
        on_rung(changed(three_rungs, start={"stalls": 4}), 2)


def test_a_rung_is_saved_and_is_no_house_rule(capsys):
    assert main(["new", "Up", "--rung", "7", "--seed", "1", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["rules"], shown["rung"]) == ("championship", 7)
    with Campaign.open("Up") as campaign:
        assert campaign.view.rules.rungs == ladder()[:7]
        assert not run_of(campaign).marks and "--rung=7" in yearbook(run_of(campaign))


@pytest.mark.usefixtures("hasty")
def test_the_lab_plays_on_a_rung(capsys):
    def median(*flags):
        assert main(["lab", "campaign", "--runs=3", "--jobs=1", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)["median_score"]

    assert median("--rung=10") != median("--rules=championship")


@pytest.mark.parametrize(
    ("rules", "rung", "cause"),
    [
        ("championship", 11, "1 to 10"),
        ("championship", -1, "1 to 10"),
        ("standard", 1, "no ladder"),
        ("extends = 'championship'\nmortgage = false", 6, "no ladder"),
    ],
)
def test_a_rung_that_cannot_be_played_is_refused_with_the_cause(rules, rung, cause, written):
    with pytest.raises(Refusal, match=cause):
        Campaign.create("Up", rules=written(rules) if "=" in rules else rules, rung=rung)
