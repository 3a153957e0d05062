"""The Championship's happenings, and the changes that they make to cards."""

import pytest
from attrs import evolve

from horsegame import Decide
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.world import Dilemma
from horsegame.engine.world.happenings import SomethingHappened
from tests.support.powers import RARE, moves, numbers, picks
from tests.support.year import YEAR, a_learner, a_year

HAPPENINGS = load_rules("championship").happenings
RULES = evolve(YEAR, happenings=HAPPENINGS)


def facing(happening, cards="", **more):
    stable = a_year(a_learner(cards=cards), a_learner("ned"), rules=RULES, **more)
    return stable.after(SomethingHappened(Dilemma(happening, "dobbin")))


@pytest.mark.parametrize("happening", HAPPENINGS)
def test_every_choice_is_put_in_words_and_can_be_taken(happening):
    for number in range(len(HAPPENINGS[happening].choices)):
        stable = facing(happening, "lemon")
        question = stable.view.question
        assert "{" not in question.text + question.options[number].label
        picks(stable.when(Decide(number)))
        assert stable.state.phase == "stable"


def test_a_happening_names_the_family():
    question = facing("tea", family="nuns").view.question
    assert question.text.startswith("The Galloping Nuns have asked you to tea")


def test_a_card_that_is_named_is_offered_at_once():
    stable = facing("witch").when(Decide(0))
    assert moves(stable.when(Decide(0))["dobbin"]) == ["hex"]


def test_a_pick_has_as_many_cards_as_its_number():
    (pick,) = picks(facing("royal-visit").when(Decide(0)))
    assert len({*pick.moves} & RARE) == 2
    stable = facing("foal-fair").when(Decide(0))
    (pick,) = picks(stable)
    assert len(pick.moves) == 2
    assert all(YEAR.strides.moves[move].sport in stable.state.fashion for move in pick.moves)


def test_a_move_that_is_sold_leaves_a_plain_card():
    stable = facing("valuer", "1 moxie peel, 9 moxie lemon").when(Decide(0))
    assert (moves(stable["dobbin"]), numbers(stable["dobbin"])[:2]) == (["peel"], [1, 9])


def test_the_weakest_card_is_the_highest_where_numbers_are_upside_down():
    def shod(family):
        return numbers(facing("farrier", "2, 12", family=family).when(Decide(0))["dobbin"])[:2]

    assert (shod("bronzewind"), shod("nuns")) == ([6, 12], [2, 8])


def test_nothing_of_the_championships_own_touches_a_race_but_a_brass_or_a_background():
    traits = [*YEAR.quirks.values(), *YEAR.buildings.values(), *YEAR.boons.values()]
    effects = {perk.effect for trait in traits for perk in trait.perks}
    assert not effects & {"movement", "dexterity", "constitution", "recovery", "digs"}
