"""Feats, and the champion that a run leaves behind."""

import pytest
from attrs import evolve

from horsegame.content.feats import feats
from horsegame.content.ignored_phrases import need_faults
from horsegame.engine.championship.deeds import DeedDone
from horsegame.engine.championship.honours import champion_of, is_achieved
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.world import Goal
from tests.support.championship import CHAMPIONSHIP, a_final_won_by, a_stable
from tests.support.powers import RARE
from tests.support.stables import a_horse
from tests.support.year import YEAR, a_flier, a_learner, a_plodder, a_year, at_leg

MIXED = "7 gumption"
"""A card that keeps a deck from being all of one suit."""
RELEASED = """
    yard home-grown old-faithful treble damp dark-horse ringer allowed teeth renaissance roll trier
    pet dynasty black-eye grass truant plain snob halfway top
"""


def achieved(stable):
    return {key for key, feat in feats().items() if is_achieved(feat, stable.state, stable.rules)}


def test_every_feat_asks_for_something_that_can_happen():
    for feat in feats().values():
        goal = Goal(feat.name, feat.about, feat.needs, 0)
        faults = [
            fault for need in feat.needs for fault in need_faults(need, feat.needs, goal, YEAR)
        ]
        assert not faults, feat.name


def test_a_cabinet_still_knows_every_feat_that_was_released():
    assert {*RELEASED.split()} <= feats().keys()


def test_a_feat_is_met_by_one_horse_but_not_by_two_between_them():
    sporting = a_learner("a", MIXED, meets_won=8)
    assert not achieved(a_year(sporting, a_learner("b", MIXED, races_won=4)))
    assert achieved(a_year(evolve(sporting, races_won=4))) == {"renaissance"}


@pytest.mark.parametrize(
    ("feat", "deed", "times"),
    [
        ("treble", "cups", 3),
        ("damp", "lairs", 5),
        ("pet", "contracts", 3),
        ("nuisance", "denials", 12),
    ],
)
def test_a_feat_of_the_stables_deeds(feat, deed, times):
    stable = a_year(a_learner(cards=MIXED))
    assert not achieved(stable.after(DeedDone(deed, times - 1)))
    assert achieved(stable.after(DeedDone(deed, times))) == {feat}


@pytest.mark.parametrize(
    ("feat", "cards"),
    [
        ("one-suit", ["7 moxie"] * 12),
        ("twelve-moves", ["lemon", "divot", "peel", "waltz", "scrum", "orange"] * 2),
        ("collector", sorted(RARE)[:5]),
    ],
)
def test_a_feat_of_a_deck(feat, cards):
    def with_cards(cards):
        return achieved(a_year(a_learner(cards=", ".join(cards), rest=MIXED)))

    assert feat in with_cards(cards) - with_cards(cards[1:])


@pytest.mark.parametrize(
    ("family", "won", "earned"),
    [
        ("bronzewind", (True, True), {"sweep", "two-racers", "contest"}),
        ("bronzewind", (True, False), {"two-racers"}),
        ("bronzewind", (False, True), {"contest"}),
        ("grimsdyke", (True, False), {"fight"}),
    ],
)
def test_a_feat_of_the_legs(family, won, earned):
    stable = at_leg(3, a_flier(), family=family, won=won).takes_the_leg("flier")
    assert achieved(stable) & {"sweep", "two-racers", "contest", "fight"} == earned


def test_a_feat_of_a_win_is_judged_of_those_that_won_a_leg():
    bystander = a_learner(scars=("body",), generation=1)
    won = achieved(at_leg(3, a_flier(joined=22), bystander).takes_the_leg("flier"))
    assert {"yard", "ringer", "dark-horse", "truant", "plain"} <= won
    assert not {"black-eye", "home-grown", "old-faithful", "halfway", "no-nonsense"} & won


def test_a_feat_of_the_deck_that_won_the_lake():
    plain = evolve(a_flier(), cards=a_learner(rest="1 moxie").cards)
    won = achieved(at_leg(3, plain, family="nuns").takes_the_leg("flier"))
    assert {"ducklings", "no-nonsense"} <= won


def test_an_older_run_earns_no_feat_of_the_match_or_of_a_deck():
    won = achieved(a_final_won_by(a_horse("new", joined=22, legs=Legs(60, 10, 10, 9))))
    assert {"yard", "ringer", "dark-horse"} <= won <= {*RELEASED.split()}


@pytest.mark.parametrize(
    ("won", "horse", "champion"),
    [
        ((True, False), a_flier(), "flier"),
        ((False, False), a_flier(), "flier"),
        ((True, False), a_plodder(), None),
    ],
)
def test_the_champion_is_the_lakes_winner_even_in_a_lost_match(won, horse, champion):
    stable = at_leg(3, horse, a_learner(fame=90), won=won)
    assert champion_of(stable.state, YEAR) is None
    found = champion_of(stable.takes_the_leg(horse.id).state, YEAR)
    assert (found and found.id) == champion


def test_an_older_runs_champion_is_the_finals_winner_or_else_the_most_famous_cup_winner():
    cup, famous = a_horse("cup", titles=("cup",), fame=9), a_horse("famous", fame=90)
    won = a_final_won_by(a_horse("new", legs=Legs(60, 10, 10, 9)), cup)
    assert champion_of(won.state, CHAMPIONSHIP).id == "new"
    assert champion_of(a_stable(famous, cup, ending="shut-out").state, CHAMPIONSHIP) == cup
    assert champion_of(a_stable(famous, ending="shut-out").state, CHAMPIONSHIP) is None
