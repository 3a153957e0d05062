"""Whole Championships, by bots. `make balance` has the real figures."""

import json

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, Job
from horsegame.bots.catalogue import BOTS
from horsegame.bots.expert.brasses import likings
from horsegame.bots.expert.strength import Judge, weights
from horsegame.bots.play import autoplay, next_command, views_of
from horsegame.cli import main
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.state import Meet
from horsegame.engine.race.cards.decks import ready_made
from tests.support.rulesets import STANDARD
from tests.support.runs import played
from tests.support.year import YEAR, a_flier, a_learner, a_plodder, a_year, at_leg

CHAMPIONSHIP = load_rules("championship")
LEGS = Legs(18, 10, 10)


def experts_choice(stable):
    return next_command(BOTS["expert"], stable.view, "seed")


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.usefixtures("hasty")
def test_every_bot_plays_to_an_ending_in_a_yard_of_five(name):
    states = [state for _, state in played(1, BOTS[name], CHAMPIONSHIP)]
    assert states[-1].ending and max(state.stalls for state in states) <= 5


@pytest.mark.parametrize("name", ["autopilot", "expert"])
def test_the_championships_bots_also_play_standard_where_nothing_is_won(name):
    view = [*views_of(BOTS[name], STANDARD, "1")][-1]
    assert view.over and not view.won


def test_the_expert_has_a_view_of_every_family_move_and_brass():
    assert weights().keys() >= {*CHAMPIONSHIP.families, *CHAMPIONSHIP.strides.moves}
    fitted = {table.removeprefix("brass-") for table in weights() if table.startswith("brass-")}
    liked = {key for name, table in likings().items() if name != "quirks" for key in table}
    assert fitted | liked == set(CHAMPIONSHIP.strap.brasses)


@pytest.mark.parametrize(
    ("family", "better", "worse"),
    [("nuns", "small-numbers", "front-runner"), ("bronzewind", "front-runner", "plain")],
)
def test_the_expert_judges_a_deck_by_the_familys_rule(family, better, worse):
    judge = Judge(family, CHAMPIONSHIP)
    decks = [ready_made(name, CHAMPIONSHIP) for name in (better, worse)]
    assert judge(decks[0], LEGS) > judge(decks[1], LEGS) + 1


def test_it_guesses_at_a_family_that_it_was_not_fitted_to():
    rules = evolve(YEAR, families={"strangers": YEAR.families["bronzewind"]})
    judge = Judge("strangers", rules)
    high, low = (ready_made(name, rules) for name in ("front-runner", "plain"))
    assert judge(high, LEGS) > judge(low, LEGS)


@pytest.mark.parametrize(("family", "rest", "forgotten"), [("nuns", 3, 12), ("bronzewind", 10, 1)])
def test_the_expert_forgets_the_card_that_the_rule_makes_worst(family, rest, forgotten):
    horse = a_learner(cards="1 moxie, 12 moxie", rest=f"{rest} moxie")  # The rest count as 10.
    meet = Meet("social-etiquette", "county", ("after-you",))
    stable = a_year(horse, week=20, family=family, meets=[meet])
    stable.when(Assign({"dobbin": Job("compete", meet.sport)}), sport=[1])
    answer = experts_choice(stable)
    assert answer.choice == 0 and horse.deck[answer.forget - 1].number == forgotten


def test_with_one_good_horse_and_one_leg_each_the_expert_runs_it_at_the_lake():
    stable = at_leg(3, a_plodder(), a_flier(), won=(True, False), balance=0)
    assert experts_choice(stable).jobs["flier"] == Job("race", "final")


@pytest.mark.usefixtures("hasty")
def test_a_run_is_saved_verified_exported_and_reported_as_won_or_not(tmp_path, capsys):
    with Campaign.create("Cup", seed=1, rules="championship", rung=10) as campaign:
        autoplay(campaign, BOTS["autopilot"])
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
