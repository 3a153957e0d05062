import shutil
from itertools import pairwise
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horsegame import Assign, Build, Campaign, EndWeek, Job, Refusal, Rename, Ride
from horsegame.bots.play import autoplay
from horsegame.bots.random_bot import random
from horsegame.bots.trainer import sensible
from horsegame.campaign import history_of, save_of
from horsegame.content import assets
from horsegame.content import rulesets as rulesets_module
from horsegame.engine.model.dice import Dice
from horsegame.store import branches, codec
from horsegame.store.audit import audit
from horsegame.store.history import PAGE
from horsegame.store.verify import verify_save
from tests.support.rulesets import CALM

seeds, rulesets = st.integers(0, 2**64 - 1), st.sampled_from(["standard", "classic"])


@given(seeds, rulesets, st.lists(st.integers(0, 999), min_size=25, max_size=60))
def test_any_legal_commands_replay_add_up_and_repeat(seed, rules, choices):
    with TemporaryDirectory() as saves:
        live, twin = (Campaign.create(name, seed=seed, rules=rules, saves=saves) for name in "ab")
        for choice in choices:
            if live.view.over:
                break
            command = (random if choice % 3 else sensible)(live.view, Dice(str(choice)))
            live.do(command)
            twin.do(command)
            assert sum(line.amount for line in history_of(live).ledger()) == live.view.balance
        steps = list(save_of(live).steps())
        for step in steps:
            audit(step, live.view.rules)
        with Campaign.open("a", saves=saves) as reopened:
            assert codec.digest(steps[-1].after) == live.digest == twin.digest == reopened.digest
        assert verify_save(save_of(live)).ok
        twin.close()


def test_a_refused_command_changes_nothing(campaign):
    path, digest = save_of(campaign).path, campaign.digest
    before = path.read_bytes()
    with pytest.raises(Refusal, match=f"That costs {99 * campaign.view.rules.stalls.price:,}c"):
        campaign.do(Build(99))
    assert (campaign.digest, path.read_bytes()) == (digest, before)


def test_the_same_choices_on_a_branch_reach_the_same_place(campaign):
    digest = campaign.digest
    campaign.branch("again", at=3)
    campaign.switch("again")
    assert campaign.view.turn == 3
    autoplay(campaign, sensible, 6)
    assert campaign.digest == digest


def test_a_branch_has_its_own_ledger_and_leaves_the_other_alone(campaign):
    digest = campaign.digest
    campaign.branch("wild", at=4)
    campaign.switch("wild")
    autoplay(campaign, random, 3)
    ledger = list(history_of(campaign).ledger())
    assert sum(line.amount for line in ledger) == campaign.view.balance == ledger[0].balance
    assert Campaign.open("Farm").branch_name == "wild"
    assert Campaign.open("Farm", branch="main").digest == digest


def test_the_ledger_filters_by_horse_and_by_kind(campaign):
    history, view = history_of(campaign), campaign.view
    for mount in view.horses:
        assert sum(line.amount for line in history.ledger(horse=mount.id)) == mount.profit
    for kind, total in view.money.takings.items():
        assert sum(line.amount for line in history.ledger(account=kind)) == total


def test_a_ledger_longer_than_a_page_is_whole():
    campaign = Campaign.create("Long", seed=1, rules=CALM, timed=False)
    for _ in range(20):
        autoplay(campaign, sensible, 10)
        if len(ledger := list(history_of(campaign).ledger())) > 2 * PAGE:
            break
    assert len(ledger) > 2 * PAGE
    assert all(a.balance - a.amount == b.balance for a, b in pairwise(ledger))


@pytest.mark.parametrize("turn", [10, -1, 10**30])
def test_a_turn_not_reached_is_refused(campaign, turn):
    with pytest.raises(Refusal, match="not been reached"):
        campaign.branch("future", at=turn)


def test_undo_keeps_the_future_as_an_archived_branch(campaign):
    before = campaign.digest
    campaign.do(EndWeek())
    after = campaign.digest
    campaign.undo()
    assert (campaign.digest, campaign.branch_name) == (before, "main")
    undone = save_of(campaign).branches()[-1]
    assert undone.archived
    assert Campaign.open("Farm", branch=undone.name).digest == after


def test_any_round_of_a_race_can_be_branched_and_a_finished_race_undone(campaign):
    before = campaign.digest
    view = campaign.view
    entries = (Assign({m.id: Job("race", f.id)}) for m in view.horses for f in view.races.fixtures)
    campaign.do(next(entry for entry in entries if not view.why_not(entry)))
    for _ in range(campaign.view.race.race.course.rounds):
        if campaign.view.phase == "racing":
            campaign.do(Ride())
    assert campaign.view.turn == 10
    third = next(m for m in history_of(campaign).moments(9) if m.choice == "Round 3: hold")
    branches.add(save_of(campaign), "retry", third.row)
    assert len(Campaign.open("Farm", branch="retry").view.race.race.rounds) == 2
    campaign.undo()
    assert campaign.digest == before


def test_ironman_cannot_branch_or_undo():
    campaign = Campaign.create("Iron", rules="classic", ironman=True)
    campaign.do(EndWeek())
    for second_chance in (campaign.undo, lambda: campaign.branch("b", at=1)):
        with pytest.raises(Refusal, match="ironman"):
            second_chance()


def test_the_digest_covers_the_game_and_not_its_names():
    one, two = (
        Campaign.create(name, seed=seed, rules="classic") for name, seed in (("a", 7), ("b", "007"))
    )
    assert one.digest == two.digest
    two.do(Rename(two.view.horses[0].id, "Other"))
    assert one.digest != two.digest


def test_changing_a_built_in_ruleset_changes_no_existing_campaign(tmp_path, monkeypatch):
    before, control = (Campaign.create(name, seed=1) for name in ("before", "control"))
    before.close()
    autoplay(control, sensible)
    shutil.copytree(assets.ROOT / "assets", tmp_path / "assets")
    classic = tmp_path / "assets/rules/classic.toml"
    classic.write_text(classic.read_text().replace("upkeep = 10", "upkeep = 25"))
    monkeypatch.setattr(assets, "ROOT", tmp_path)
    for cached in ("_built_in", "_resolved"):
        monkeypatch.setattr(rulesets_module, cached, getattr(rulesets_module, cached).__wrapped__)
    assert Campaign.create("after", seed=1).view.rules.stalls.upkeep == 25
    reopened = Campaign.open("before")
    autoplay(reopened, sensible)
    assert reopened.digest == control.digest


@pytest.mark.parametrize(
    "name", ["../up", "a/b", ".hidden", "CON", "100%25", "[/]", "馬 🐎", "a?b#c."]
)
def test_any_printable_name_is_safe_and_comes_back(name, saves):
    assert Campaign.create(name).name == Campaign.open(name).name == name
    assert [path.parent for path in saves.parent.rglob("*.sqlite")] == [saves]


def test_a_campaign_is_never_created_over_another(campaign):
    with pytest.raises(Refusal, match="already a campaign called 'Farm'"):
        Campaign.create("FARM")
