from itertools import takewhile

import pytest
from attrs import evolve

from horsegame import Breed, Campaign, PickHorse, Refusal
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.campaign import save_of
from horsegame.content.feats import feats
from horsegame.content.ignored_phrases import need_faults
from horsegame.engine.championship.honours import champion_of, is_achieved
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.world import Goal
from horsegame.engine.stable.stud import at_stud
from horsegame.history import run_of
from horsegame.store.verify import verify_save
from tests.support.championship import CHAMPIONSHIP, a_final_won_by, a_stable
from tests.support.stables import a_horse

STAR = a_horse("star", moxie=22, legs=Legs(29, 18, 12, 9), generation=3, foaled=5, races_won=9)


def achieved(stable):
    return {key for key, feat in feats().items() if is_achieved(feat, stable.state, stable.rules)}


def test_every_feat_asks_for_something_that_can_happen():
    for feat in feats().values():
        goal = Goal(feat.name, feat.about, feat.needs, 0)
        faults = [f for n in feat.needs for f in need_faults(n, feat.needs, goal, CHAMPIONSHIP)]
        assert not faults, feat.name


def test_a_feat_is_met_by_the_stable_or_by_one_horse_but_not_by_two_between_them():
    sporting, racing = a_horse("a", meets_won=8), a_horse("b", races_won=4)
    assert achieved(a_stable(sporting, racing, run={"deeds": {"cups": 3}})) == {"treble"}
    assert achieved(a_stable(evolve(sporting, races_won=4))) == {"renaissance"}


def test_a_feat_of_the_final_is_judged_of_its_winner():
    bystander = a_horse(scars=("body",), generation=1)
    won = achieved(a_final_won_by(a_horse("new", joined=22, legs=Legs(60, 10, 10, 9)), bystander))
    assert {"yard", "ringer", "dark-horse"} <= won
    assert not {"black-eye", "home-grown", "old-faithful", "halfway"} & won


def test_the_champion_is_the_finals_winner_or_else_the_most_famous_cup_winner():
    cup, famous = a_horse("cup", titles=("cup",), fame=9), a_horse("famous", fame=90)
    won = a_final_won_by(a_horse("new", legs=Legs(60, 10, 10, 9)), cup)
    assert champion_of(won.state, CHAMPIONSHIP).id == "new"
    assert champion_of(a_stable(famous, cup, ending="shut-out").state, CHAMPIONSHIP) == cup
    assert champion_of(a_stable(famous, ending="shut-out").state, CHAMPIONSHIP) is None
    assert champion_of(a_stable(cup).state, CHAMPIONSHIP) is None


def test_at_stud_it_is_past_its_best_and_starts_a_new_line():
    most, stud = CHAMPIONSHIP.legacy, at_stud(STAR, CHAMPIONSHIP)
    assert (stud.moxie, stud.gumption) == (most.attributes, 10)
    assert stud.legs == Legs(most.movement, most.dexterity, 12, 9)
    stable = a_stable(stud=stud, turn=5).when(Breed("dobbin", stud.id))
    foal = [*stable.state.horses.values()][-1]
    assert (foal.generation, foal.legs.movement >= most.movement + 1) == (1, True)


def test_it_stands_for_its_weeks_and_then_strangers_come():
    views = views_of(BOTS["autopilot"], CHAMPIONSHIP, "1", timed=False, champion=STAR)
    names = {view.turn: view.stud.mount.name for view in takewhile(lambda v: v.turn < 15, views)}
    assert max(names) == 14
    assert [turn for turn, name in names.items() if name == "Star"] == list(range(13))


def test_it_is_stored_in_the_save_and_marked_but_the_daily_seed_has_none():
    with Campaign.create("Heir", seed=1, rules="championship", champion=STAR) as campaign:
        campaign.do(PickHorse("founder/1"))
    with Campaign.open("Heir") as campaign:
        assert (campaign.view.stud.mount.name, run_of(campaign).marks) == ("Star", ["legacy"])
        assert verify_save(save_of(campaign)).ok
    for n, seed in enumerate(("daily", "daily-2026-01-31")):
        own = Campaign.create(f"Own {n}", seed=seed, rules="championship", champion=STAR)
        assert own.digest == Campaign.create(f"All {n}", seed=seed, rules="championship").digest
    with pytest.raises(Refusal, match="cannot stand at stud"):
        Campaign.create("Standard", champion=STAR)
