from collections import defaultdict
from itertools import pairwise

import pytest
from attrs import evolve

from horsegame import Assign, Decide, EndWeek, Job, Refusal
from horsegame.bots.catalogue import BOTS
from horsegame.bots.happenings import best_option
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.model.world import Dilemma
from horsegame.engine.view import View
from horsegame.engine.views.report import narrated
from horsegame.engine.world.happenings import concerned
from horsegame.store import codec
from tests.support.rulesets import STANDARD
from tests.support.runs import played
from tests.support.stables import a_horse, given
from tests.support.yard import CALM

FATED = evolve(STANDARD, raids=None, fate=evolve(STANDARD.fate, chance=100))
HAPPENINGS = STANDARD.happenings


def facing(name, horse=None, rules=CALM, **state):
    stable = given(horse or a_horse(), a_horse("b", spirit=4), rules=rules, turn=0).when(EndWeek())
    rival = "nuns" if HAPPENINGS[name].rival else ""
    usual = {"dilemma": Dilemma(name, "dobbin", rival), "balance": 1000, "renown": 9}
    usual["rivals"] = {key: evolve(r, points=20) for key, r in stable.state.rivals.items()}
    stable.state = evolve(stable.state, **usual | state)
    return stable


def test_there_are_forty_besides_their_sequels_and_every_sequel_follows_something():
    choices = [choice for each in HAPPENINGS.values() for choice in each.choices]
    promised = {
        c.of for choice in choices for c in choice.then + choice.otherwise if c.kind == "later"
    }
    assert promised == {name for name, each in HAPPENINGS.items() if each.sequel}
    assert len(HAPPENINGS) - len(promised) >= 40


def test_they_come_no_more_than_one_turn_in_three_and_do_not_repeat():
    for seed in range(6):
        seen = [
            (s.turn, s.dilemma.happening)
            for _, s in played(seed, BOTS["sports"], FATED)
            if s.dilemma
        ]
        assert all(b[0] - a[0] >= 3 for a, b in pairwise(seen))
        assert len({name for _, name in seen}) == len(seen) > 0


def test_nothing_else_can_be_done_until_it_is_answered():
    with pytest.raises(Refusal, match="Answer that first"):
        facing("roof").when(EndWeek())
    for choice in (2, -1, True, "0"):
        with pytest.raises(Refusal, match="0 to 1"):
            facing("roof").when(Decide(choice))


def test_a_choice_that_costs_is_closed_to_the_poor_but_the_last_never_is():
    options = facing("roof", balance=-5).view.question.options
    assert "you have -5c" in options[0].closed and options[1].closed is None


def test_a_test_is_rolled_against_the_horses_attribute():
    horse = a_horse(moxie=13)
    assert facing("quiz", horse).view.question.options[0].chance == 0.65
    assert facing("quiz", horse).when(Decide(0), choice=[13]).paid("happenings") > 0
    assert facing("quiz", horse).when(Decide(0), choice=[14]).paid("happenings") == -50


def test_a_loan_comes_back_even_if_its_horse_has_gone():
    stable = facing("lender", rules=FATED, last_happening=1).when(Decide(0))
    stable.state = stable.state.without("dobbin")
    seen = {}
    while stable.state.turn < 11:
        if dilemma := stable.state.dilemma:
            seen[dilemma.happening] = stable.state.turn
            stable.state = evolve(stable.state, dilemma=None)
        stable.when(EndWeek())
    assert 8 <= seen["the-coat"] <= 10 and not stable.state.sequels


def test_a_horse_that_is_lent_does_no_work_until_next_week():
    stable, work = facing("portrait").when(Decide(0)), Assign({"dobbin": Job("train", "moxie")})
    assert "otherwise engaged" in stable.view.why_not(work)
    assert stable.when(EndWeek()).view.why_not(work) is None


def test_a_kindness_is_remembered():
    assert facing("ditch").when(Decide(0)).state.rivals["nuns"].grudge == -2


def test_what_can_happen_depends_on_the_stable():
    def can(name, *horses, **state):
        return all(concerned(HAPPENINGS[name], given(*horses, rules=CALM, **state).state, CALM))

    assert can("lender", a_horse(), balance=100) and not can("lender", a_horse(), balance=900)
    assert can("sulk", a_horse(spirit=2)) and not can("sulk", a_horse())
    assert can("frost", a_horse(), turn=20) and not can("frost", a_horse(), turn=8)
    assert not can("roof", a_horse(debut=9)) and not can("gate", a_horse())


@pytest.mark.parametrize("name", HAPPENINGS)
def test_every_outcome_changes_what_it_says_and_survives_a_save(name):
    horse = a_horse(spirit=5, quirks=("stoic",))
    for n, choice in enumerate(HAPPENINGS[name].choices):
        risky = choice.test or choice.chance < 100
        outcomes = [([1], choice.then), ([20 if choice.test else 100], choice.otherwise)]
        for rolls, changes in outcomes if risky else [([], choice.then)]:
            stable = facing(name, horse)
            before, option = stable.state, stable.view.question.options[n]
            stable.when(Decide(n), choice=rolls)
            told = [line.text for line in narrated(stable.events, before, CALM)]
            assert told[0] and "{" not in "".join([*told, option.label, option.then])
            assert (stable.state != evolve(before, dilemma=None)) == bool(changes)
            assert stable.paid("happenings") == sum(c.by for c in changes if c.kind == "coins")
            assert codec.decode(codec.encode(stable.events)) == stable.events


def states_met_in_play():
    """Bots' stables, a third of them given what the rarer happenings ask for."""
    hands = {key: Fighter(key, "villager", 3, 2, 14, id=key) for key in "abc"}
    for seed in range(9):
        for _, state in played(seed, BOTS["breeding" if seed % 2 else "sports"]):
            if state.phase == "stable" and not state.action and state.turn > 2:
                if seed % 3 == 0:
                    horses = {
                        k: evolve(h, scars=("body",), races_won=1) for k, h in state.horses.items()
                    }
                    rivals = {
                        k: evolve(r, grudge=(-1, 1)[k < "m"]) for k, r in state.rivals.items()
                    }
                    state = evolve(state, horses=horses, rivals=rivals, hands=hands if seed else {})
                yield state


def test_no_choice_is_best_in_every_state_even_when_all_can_be_afforded():
    best = defaultdict(set)
    for state in states_met_in_play():
        for name, happening in HAPPENINGS.items():
            horses, rivals = concerned(happening, state, STANDARD)
            if horses and rivals and state.turn >= happening.first_turn and len(best[name]) < 2:
                dilemma = Dilemma(name, horses[state.turn % len(horses)], rivals[0])
                view = View(evolve(state, dilemma=dilemma), STANDARD)
                if not any(option.closed for option in view.question.options):
                    best[name].add(best_option(view.question, view))
    assert [name for name in HAPPENINGS if len(best[name]) < 2] == []
