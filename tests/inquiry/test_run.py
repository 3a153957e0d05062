"""The review of a run. `make balance` plants blunders in whole Championships."""

import json
import shutil

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, CarryOn, Decide, EndWeek, Job, Order, Ride, Sell
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay, next_command
from horsegame.cli import main
from horsegame.engine.championship.contest import BOW, GO_ON
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.stable.roster import HorseJoined
from horsegame.history import history_of
from tests.fixtures.kept import FIXTURES
from tests.support.reviews import rested_to_the_end, review_of, use_the_plain_model
from tests.support.rulesets import CALM
from tests.support.year import POLO, a_flier, a_learner, a_plodder, a_year, at_leg, saved

RELEASED_KEYS = {
    "turn", "about", "verdict", "chosen", "better", "cost", "cost_ci", "bad_luck", "bad_luck_ci",
}  # fmt: skip
RELEASED_VERDICTS = {"mistake", "good choice", "too close to call", "nothing better"}


@pytest.fixture
def moments(monkeypatch):
    """Rests a stable to the end, and returns its moments since a week."""
    use_the_plain_model(monkeypatch)
    return lambda stable, since: review_of(saved(rested_to_the_end(stable)), since).moments


def about(moments, words):
    (found,) = (each for each in moments if words in each.headline)
    return found


def test_selling_the_horse_for_a_leg_is_the_first_mistake(moments):
    stable = a_year(a_flier("star"), a_flier("other"), week=21).when(Sell("star"))
    worst = moments(stable, 21)[0]
    assert (worst.turn, worst.label, worst.better) == (21, "Mistake", "Keep Star")
    assert worst.before > 0.8 > 0.2 > worst.after
    campaign = Campaign.open("Year")
    assert "star" in history_of(campaign).state_at(worst.row).horses


def test_selling_the_wrong_horse_to_make_room_names_the_right_one(moments):
    stable = a_year(a_flier("star"), a_flier("other"), a_learner("hack"), week=21)
    stable.when(Sell("star")).after(HorseJoined(a_flier("new"), "bought"))
    sale = about(moments(stable, 21), "You parted with Star")
    assert sale.better == "Keep Star, and sell Hack if one had to go"


def test_selling_a_horse_that_no_leg_needs_is_no_mistake(moments):
    horses = a_flier("a"), a_flier("b"), a_flier("c"), a_plodder()
    found = moments(a_year(*horses, week=21).when(Sell("plodder")), 21)
    assert not [each for each in found if "Plodder" in each.headline]


def test_money_that_could_have_bought_cards_is_a_mistake_only_if_there_was_some(moments, saves):
    horses = a_learner("a"), a_flier("b")
    kept = about(moments(a_year(*horses, week=21, balance=5000), 21), "left good cards")
    assert kept.label == "Mistake" and kept.better.startswith("Spend ") and " for A" in kept.better
    shutil.rmtree(saves)
    poor = moments(a_year(*horses, week=21, balance=0), 21)
    assert not [each for each in poor if "left good cards" in each.headline]


def test_a_leg_that_was_given_away_names_the_horse_that_could_have_won_it(moments):
    (moment,) = moments(at_leg(3, a_flier()), 24)
    assert (moment.headline, moment.better) == ("You entered nobody for the 3rd leg", "Enter Flier")
    assert moment.after == 0


def test_a_leg_that_no_horse_could_have_won_is_no_mistake(moments):
    assert "Mistake" not in [each.label for each in moments(at_leg(3, a_plodder()), 24)]


def at_the_contest(attribute):
    """One leg down, so that the contest must be won, with a sure thing for the Lake."""
    horse = a_learner(razzledazzle=attribute, gumption=attribute, moxie=attribute)
    stable = at_leg(2, horse, a_flier(), won=[False])
    return stable.when(Assign({"dobbin": Job("contest", stable.view.match.sport)}))


def test_a_leg_lost_to_the_dice_is_luck_at_its_own_odds(moments):
    stable = at_the_contest(20)
    odds = stable.view.match.chance_in(stable.match.contest)
    while stable.match.under_way:
        need = stable.view.match.need_now(stable.match.contest)
        stable.when(Decide(GO_ON), contest=[min(20, need + 1)])
    lost = about(moments(stable, 23), "Dobbin lost the 2nd leg")
    assert (lost.label, lost.after, lost.better) == ("Bad luck", 0, None)
    assert f"{odds:.0%} chance" in lost.headline


def test_a_bow_that_throws_a_contest_away_is_a_mistake(moments):
    stable = at_the_contest(20).when(Decide(GO_ON), contest=[1]).when(Decide(BOW))
    while stable.match.under_way:
        stable.when(Decide(stable.view.question.advised))
    bow = about(moments(stable, 23), "Dobbin took a bow with 1 mark")
    assert (bow.label, bow.better) == ("Mistake", "Go on")


def test_riding_a_leg_with_the_worst_cards_is_a_mistake_in_a_named_round(moments):
    stable = at_leg(3, a_flier(cards="1, 1, 1"))
    stable.when(Assign({"flier": Job("race", "final")}))
    while stable.state.phase == "racing":
        lowest = min(stable.view.race.hands[1], key=lambda card: card.number)
        pace = "hold" if stable.state.race.rounds else "sprint"  # Or it never sprinted, too.
        stable.when(Ride({1: Order(pace, card=lowest.id)}))
    slip = moments(stable, 24)[0]
    assert slip.label == "Mistake"
    assert slip.headline.startswith("Flier was told to play 1 Moxie in round")


def test_never_sprinting_is_one_mistake_for_the_whole_race(moments):
    horse = a_learner(rest="10 moxie")
    horse = evolve(horse, legs=evolve(horse.legs, dexterity=30, constitution=30))
    stable = at_leg(3, horse, family="halloo")
    stable.when(Assign({"dobbin": Job("race", "final")}))
    while stable.state.phase == "racing":
        stable.when(Ride({1: Order(card=stable.view.race.hands[1][0].id)}))
    slip = moments(stable, 24)[0]
    assert (slip.label, slip.headline) == (
        "Mistake",
        "You never had Dobbin sprint in Lake Sentimental",
    )
    assert slip.better.startswith("Sprint with 10 Moxie in round")


def a_contract_on_one_meet():
    """On its last chance, with one meet to win in the season's last week, at 18 in 20."""
    horses = a_learner(gumption=20), a_flier("a", debut=20), a_flier("b", debut=20)
    stable = a_year(*horses, week=18, meets=[POLO])
    stable.signed("meets", 9).after(ContractMissed(stable.rules.contracts.strikes - 1))
    return stable.signed("meets", 1)


def test_a_contract_lost_on_one_bad_roll_is_luck(moments):
    stable = a_contract_on_one_meet().when(
        Assign({"dobbin": Job("compete", "polo")}), sport=[20, 20]
    )
    assert stable.state.ending == "struck-out"
    (moment,) = (each for each in moments(stable, 18) if each.ended_the_run)
    assert (moment.label, moment.after) == ("Bad luck", 0)
    assert "You missed the contract to win 1 meet" in f"{moment.headline} {moment.story}"
    assert "rolling 20 when it needed 18 or under" in moment.story


def test_the_same_contract_rested_away_is_a_mistake(moments):
    moment = moments(a_contract_on_one_meet(), 18)[0]
    assert (moment.label, moment.headline) == ("Mistake", "You rested every horse")
    assert "Dobbin at Polo" in moment.better


def inquiry(capsys, *words):
    assert main(["inquiry", *words]) == 0
    return capsys.readouterr().out


def test_the_command_keeps_the_released_keys_and_leaves_the_save_alone(saves, capsys):
    with Campaign.create("Lad", seed=1, rules="championship", rung=1) as campaign:
        autoplay(campaign, BOTS["autopilot"])
        view = campaign.view
    before = (saves / "Lad.sqlite").read_bytes()
    report = json.loads(inquiry(capsys, "Lad", "--json", "--jobs", "2", "--branch", "main"))
    assert (saves / "Lad.sqlite").read_bytes() == before
    assert (report["name"], report["branch"], report["score"]) == ("Lad", "main", view.score.total)
    assert report["ending"].startswith(view.ending_in_words)
    assert report["chances"], "Run `make chances`."
    assert [each["turn"] for each in report["chances"]] == list(range(1, view.turn + 1))
    costs = [each["cost"] for each in report["moments"]]
    assert costs and costs == sorted(costs, reverse=True)
    for each in report["moments"]:
        low, high = each["cost_ci"]
        assert set(each) >= RELEASED_KEYS and each["verdict"] in RELEASED_VERDICTS
        assert low <= each["cost"] <= high
        assert (each["verdict"] == "mistake") == (low > 0)
        assert each["better"] or each["verdict"] != "mistake"


def test_house_rules_get_turning_points_with_no_chance_and_no_blame(tmp_path, capsys):
    rules = tmp_path / "short.toml"
    rules.write_text(CALM.read_text().replace("[start]", "[start]\nturns = 6"))
    with Campaign.create("Idle", seed=1, rules=rules) as campaign:
        assert main(["inquiry", "Idle"]) == 1
        assert "only when the run is over" in capsys.readouterr().err
        while not (view := campaign.view).over:
            idle = view.phase == "stable" and view.turn > 3
            campaign.do(EndWeek() if idle else next_command(BOTS["sports"], view, "1"))
        campaign.do(CarryOn())
    report = json.loads(inquiry(capsys, "Idle", "--json"))
    assert report["chances"] is None
    assert {each["kind"] for each in report["moments"]} == {"choice", "luck"}
    assert {(each["cost"], each["better"], each["before"]) for each in report["moments"]} == {
        (0, None, None)
    }
    text = inquiry(capsys, "Idle")
    assert "You rested every horse in weeks 4 to 6" in text and "%" not in text


@pytest.mark.parametrize(
    ("folder", "name"),
    [("format-1-v5", "championship"), ("format-1-v7", "fight"), ("format-1", "classic")],
)
def test_a_kept_save_is_reviewed(folder, name, saves, capsys):
    saves.mkdir()
    shutil.copy(FIXTURES / folder / f"{name}.sqlite", saves)
    report = json.loads(inquiry(capsys, name, "--branch", "main", "--json"))
    assert report["ending"] and report["moments"]


def test_a_dynasty_is_reviewed_for_its_last_year(monkeypatch):
    use_the_plain_model(monkeypatch)
    stable = at_leg(3, a_flier(), balance=0).takes_the_leg("flier").when(CarryOn())
    review = review_of(saved(rested_to_the_end(stable)))
    assert (review.line[0].at, review.line[-1]) == (25, (stable.state.turn + 1, 0))
    assert 0 < review.line[0].height < 1
