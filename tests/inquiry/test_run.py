"""The inquiry into a run. `make balance` measures it on whole Championships."""

import json
import shutil
from random import Random
from threading import Event

import pytest

from horsegame import Campaign, CarryOn, EndWeek, PickHorse, Refusal
from horsegame.cli import main
from horsegame.history import run_of
from horsegame.inquiry.cases import Alternative, InquiryCase, cases_in
from horsegame.inquiry.evidence import Evidence
from horsegame.inquiry.findings import findings_of
from horsegame.inquiry.run import record_of, review_run
from horsegame.inquiry.trials import Playouts
from horsegame.inquiry.wording import conclusions
from tests.fixtures.kept import FIXTURES
from tests.support.blunders import planted, selling_the_best_horse, short_rules


def reviewed(campaign, jobs=1, budget=500):
    *_, review = review_run(record_of(run_of(campaign)), jobs, Event(), budget)
    return review


def test_a_planted_blunder_comes_first_on_any_number_of_cores(tmp_path):
    campaign, (week,) = planted("Sold", short_rules(tmp_path), 1, selling_the_best_horse, 5)
    review = reviewed(campaign)
    worst = review.findings[0]
    assert (worst.turn, worst.verdict, worst.chosen[:4]) == (week, "mistake", "Sell")
    assert reviewed(campaign, jobs=2) == review


def test_the_command_reports_the_costliest_first_and_leaves_the_save_alone(tmp_path, saves, capsys):
    with Campaign.create("Idle", seed=1, rules=short_rules(tmp_path, 3)) as campaign:
        campaign.do(PickHorse(campaign.view.choices[0].id))
        assert main(["inquiry", "Idle"]) == 1
        assert "only when the run is over" in capsys.readouterr().err
        while not campaign.view.over:
            campaign.do(EndWeek())
        campaign.branch("carried on")
        campaign.switch("carried on")
        campaign.do(CarryOn())
    before = (saves / "Idle.sqlite").read_bytes()
    assert main(["inquiry", "Idle", "--json"]) == 0
    moments = json.loads(capsys.readouterr().out)["moments"]
    assert (saves / "Idle.sqlite").read_bytes() == before
    assert [each["cost"] for each in moments] == sorted((e["cost"] for e in moments), reverse=True)
    rested = [each for each in moments if each["chosen"].startswith("Rest")]
    assert {each["turn"] for each in rested} == {1, 2, 3}
    for each in rested:
        low, high = each["cost_ci"]
        assert low <= each["cost"] <= high
        assert (each["verdict"] == "mistake") == (low > 0)
        assert each["better"]


def test_it_is_closed_until_the_run_is_over(campaign):
    with pytest.raises(Refusal, match="only when the run is over"):
        reviewed(campaign)


def test_noise_is_seldom_a_verdict_even_when_looked_at_again_and_again():
    """No difference on average: mostly small, and now and then a whole Championship."""
    dice, claims = Random(1), 0
    for _ in range(300):
        found, lows = Evidence(), []
        for _ in range(20):
            pairs = [dice.choice([40] * 8 + [-2000, 1680]) for _ in range(2)]
            found += Evidence.of(pairs, 2000)
            lows.append(found.figure.low)
        claims += max(lows) > 0
    assert claims <= 6


@pytest.mark.parametrize(
    ("cost", "luck", "said"),
    [
        (300, 0, "A mistake, costing about 300 points."),
        (-300, 0, "A good choice, worth about 300 points."),
        (1, 0, "Too close to call."),
        (-300, 900, "A good choice met bad luck. It rained."),
        (1, 900, "Bad luck. It rained."),
    ],
)
def test_the_verdict_follows_the_interval(cost, luck, said):
    case = InquiryCase(
        4, 9, "", "Polo", (Alternative("Polo", "Rest", None),), True, object(), "It rained"
    )
    evidence = [Evidence.of([each - 50, each + 50] * 20, 500) for each in (cost, luck)]
    (finding,) = findings_of([case], [evidence])
    assert conclusions(finding)[0] == said


@pytest.mark.parametrize(
    ("folder", "name"),
    [("format-1-v5", "championship"), ("format-1-v8", "contest"), ("format-1-v8", "fight")],
)
def test_the_last_weeks_of_a_kept_championship_can_be_heard(folder, name, saves):
    saves.mkdir()
    shutil.copy(FIXTURES / folder / f"{name}.sqlite", saves)
    with Campaign.open(name, branch="main") as campaign:
        record = record_of(run_of(campaign))
    playouts = Playouts(record.rules, record.last_turn)
    cases = list(cases_in(record.weeks[-3:], playouts))
    trials = [each.trial for case in cases for each in case.alternatives]
    trials += [case.luck for case in cases if case.luck]
    assert trials
    assert [trial.run(range(1), playouts).runs for trial in trials[:3]] == [1] * len(trials[:3])
