"""The parts that mechanics add to a total, the customs, and the opponents' name."""

from itertools import islice

import pytest
from attrs import evolve

from horsegame import Breed, Build, Buy, Evolve
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.content.converter import unstructure
from horsegame.engine.model.opponents import challengers, mortgage_holders
from horsegame.engine.model.rules.customs import Customs
from horsegame.engine.model.state import State
from horsegame.engine.week import ending_in_words
from horsegame.store.rules_codec import decode_rules
from tests.support.championship import CHAMPIONSHIP, ROUND, a_stable
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse, given
from tests.support.year import YEAR, a_year


def test_the_named_parts_of_every_meets_need_add_up_to_it():
    names = set()
    for view in islice(views_of(BOTS["autopilot"], CHAMPIONSHIP, "parts", "ringmaster"), 60):
        meets = {meet.sport: meet for meet in view.week.meets}
        for (horse, sport), (terms, _) in view.week.meet_prospects.items():
            parts = view.week.parts_of_need(horse, meets[sport])
            assert sum(amount for _, amount in parts) == terms.need
            names.update(name for name, _ in parts)
    assert {"Moxie", "grand meet", "this sport"} <= names


def points_by_name(stable):
    return {part.name: part.points for part in stable.view.score.parts if part.points}


def test_a_run_that_is_not_won_is_held_below_a_win_by_a_named_part():
    stable = a_stable(turn=2, balance=0, renown=2500)
    assert points_by_name(stable) == {"Not champions": -511, "Weeks lasted": 10, "Renown": 2500}
    assert stable.view.score.total == 1999


def test_a_champions_debt_is_forgiven_by_a_named_part():
    stable = a_stable(turn=2, balance=-500, run={"mortgaged": False, "won": True})
    parts = {"Victory": 2000, "Debt forgiven": 10, "Weeks lasted": 10, "Debt": -10}
    assert points_by_name(stable) == parts


@pytest.mark.parametrize("rules", [CHAMPIONSHIP, STANDARD], ids=lambda rules: rules.name)
def test_saved_rules_that_state_no_customs_or_opponents_get_those_that_they_were_played_by(rules):
    saved = unstructure(rules)
    del saved["customs"]
    saved["mortgage" if rules.mortgage else "challenge"].pop("opponents", None)
    older = decode_rules(saved)
    assert older.customs == rules.customs
    opponents = mortgage_holders(State(), older) if rules.mortgage else challengers(older)
    assert opponents == "Bronzewinds"


def test_a_custom_is_kept_without_the_others():
    rules = evolve(STANDARD, customs=Customs(one_action=False))
    stable = given(a_horse(), rules=rules).when(Build()).when(Buy())
    assert [stable.view.week.why_busy(key) for key in stable.state.horses] == [None, None]


def test_one_job_each_needs_no_yard():
    rules = evolve(STANDARD, customs=Customs(one_job_each=True))
    stable = given(a_horse(), a_horse("mare"), rules=rules).when(Breed("dobbin", "mare"))
    assert "back at work in week 2" in stable.view.week.why_busy("mare")


def test_a_pick_of_quirks_needs_no_brasses():
    rules = evolve(STANDARD, customs=Customs(quirks_offered=2))
    stable = given(a_horse(evolves=1), rules=rules).when(Evolve("dobbin", "spirit"))
    assert len(stable.view.question.hand.cards) == 2


def test_the_opponents_are_called_what_the_rules_call_them():
    rules = evolve(ROUND, mortgage=evolve(ROUND.mortgage, opponents="Nuns"))
    assert ending_in_words("beaten", State(), rules) == "The Nuns keep the Lake, and take the yard"
    state = a_year(family="mudge").state
    assert ending_in_words("beaten", state, YEAR) == "The Mudges win the Match, and take the yard"
