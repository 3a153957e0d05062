"""The chance to win the Match. `make balance` checks it against whole runs."""

import pytest
from attrs import evolve

from horsegame.bots.expert.strength import weights
from horsegame.content.ladder import ladder, on_rung
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.inquiry.chance.forecast import Forecast
from horsegame.inquiry.chance.model import Weights, digest_of, model_for, shipped_model
from tests.support.championship import RELEASED
from tests.support.reviews import PLAIN_MODEL
from tests.support.year import a_flier, a_learner, a_plodder, a_year, at_leg, changed

REFIT = "The Inquiry's chance was fitted to other rules. Run `make chances`."
SHIPPED = load_rules("championship")


def test_the_shipped_model_is_for_the_shipped_rules_on_every_rung():
    for rung in range(len(ladder()) + 1):
        assert model_for(on_rung(SHIPPED, rung)), REFIT
    assert shipped_model().decks == digest_of(weights()), REFIT


def test_other_rules_have_no_model_but_other_wording_does():
    for rules in (load_rules("standard"), load_rules("classic"), RELEASED):
        assert model_for(rules) is None
    assert model_for(changed(SHIPPED, match={"entries": SHIPPED.match.entries + 1})) is None
    assert model_for(evolve(SHIPPED, name="another name")) == model_for(SHIPPED)


def chance(stable, model=PLAIN_MODEL):
    return Forecast(model, stable.rules).chance(stable.state)


def test_the_shipped_model_prefers_good_horses_and_two_of_them():
    two, one, none = (
        chance(a_year(*horses, week=19), shipped_model())
        for horses in (
            (a_flier("a"), a_flier("b")),
            (a_flier("a"), a_plodder("b")),
            (a_plodder("a"), a_plodder("b")),
        )
    )
    assert two > one > none and two > 0.7


def test_in_the_match_it_is_the_chance_of_two_legs_with_a_horse_for_each():
    even = evolve(PLAIN_MODEL, leg=Weights({}))
    horses = [a_learner(key) for key in "abc"]
    assert chance(at_leg(1, *horses), even) == pytest.approx(1 / 2)
    assert chance(at_leg(1, *horses[:2]), even) == pytest.approx(1 / 4)
    assert chance(at_leg(1, horses[0]), even) == 0
    assert chance(at_leg(2, *horses, won=[True]), even) == pytest.approx(3 / 4)
    assert chance(at_leg(3, *horses, won=[True, True]), even) == 1


def test_a_horse_that_is_not_fit_cannot_take_this_weeks_leg():
    assert chance(at_leg(3, a_flier())) > 0.9
    assert chance(at_leg(3, a_flier(slump="winded"))) == 0


def test_on_its_last_chance_a_run_is_no_likelier_than_its_contract():
    """With no weights, the contract is an even chance, and so is the Match."""
    even = evolve(PLAIN_MODEL, contract=Weights({}), match=Weights({}))
    stable = a_year(week=14).signed("meets", 3)
    assert chance(stable, even) == 1 / 2
    stable.after(ContractMissed(stable.rules.contracts.strikes - 1)).signed("meets", 3)
    assert chance(stable, even) == 1 / 4
