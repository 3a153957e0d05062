"""What a card remembers, and the move that becomes a line's own."""

import pytest
from attrs import evolve

from horsegame import Breed, Rename
from horsegame.campaign import save_of
from horsegame.engine.championship.family_foals import champion_bred
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.stable.learning import check_learning, improvement
from horsegame.engine.stable.lines import MoveNamed, passed_on
from horsegame.store.verify import verify_save
from tests.support.lines import LINES, TUCK_IN, a_descendant, handed_down
from tests.support.year import YEAR, a_learner, a_year, saved

SIRE = a_learner("sire")


def foal_in(stable):
    return [*stable.state.horses.values()][-1]


def bred(dam, sire=SIRE, *named, seed="test", rules=LINES):
    return a_year(dam, sire, rules=rules, seed=seed).when(Breed(dam.id, sire.id, None, *named))


def names_in(stable):
    return [card.name for card in stable.view.horses[-1].deck if card.move]


@pytest.mark.parametrize(
    ("times", "name", "announced"),
    [(1, "Tuck In", 0), (2, "Cake's Tuck In", 1), (3, "Cake's Tuck In", 0)],
)
def test_a_move_is_named_as_it_is_passed_on_for_the_third_time(times, name, announced):
    stable = bred(a_descendant(handed_down(times)))
    assert names_in(stable) == [name]
    assert len(stable.happened(MoveNamed)) == announced


def test_no_move_is_named_without_the_section_and_no_plain_card_with_it():
    assert names_in(bred(a_descendant(handed_down(2)), rules=evolve(LINES, lines=None))) == [
        "Tuck In"
    ]
    plain = OwnCard(Stride(9, "moxie"), "as an heirloom", 1, "Cake", "Crumb", 7)
    assert not passed_on(plain, SIRE, LINES).stride.founder


def test_a_bought_parent_is_the_founder_of_the_moves_that_it_came_with():
    card = passed_on(OwnCard(TUCK_IN), a_learner("bun"), LINES)
    for parent in ("crumb", "scone"):
        card = passed_on(card, a_learner(parent), LINES)
    assert (card.by, card.parent, card.stride.founder) == ("Bun", "Scone", "Bun")


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_two_oldest_always_pass_with_the_named_card_even_between_close_kin(seed):
    own = handed_down(3, "waltz"), handed_down(5), handed_down(4, "lemon")
    dam = a_descendant(*own, OwnCard(Stride(11, "gumption")), kin=("sire", "other"))
    foal = foal_in(bred(dam, a_learner("sire", "tuck-in, tuck-in"), 4, 12, seed=seed))
    assert {own[1].stride, own[2].stride, Stride(11, "gumption")} <= set(foal.deck)
    assert [card.move for card in foal.deck].count("tuck-in") <= 2
    assert len(foal.deck) == 12
    assert max(sum(card.parent == name for card in foal.cards) for name in ("Dam", "Sire")) == 6


def test_the_head_lad_does_not_spend_the_sure_card_on_it():
    dam = a_descendant(handed_down(3), OwnCard(Stride(11, "moxie")))
    learning = a_year(dam, rules=LINES).view.learning
    assert (learning.to_pass_on("dam"), learning.also_sure("dam", 2)) == (2, [1])


def test_it_is_still_that_move_for_the_limit_of_two():
    with pytest.raises(Refusal, match="2 of Tuck In"):
        check_learning(a_descendant(handed_down(3), OwnCard(TUCK_IN)), "tuck-in", 12, LINES)


def test_an_improvement_keeps_its_name_and_its_memory():
    card = handed_down(3)
    stable = a_year(a_descendant(card), rules=LINES)
    event = improvement(stable["dam"], 1, stable.state, LINES, Dice("any"))
    better = stable.after(event)["dam"].cards[0]
    assert better == evolve(card, stride=card.stride._replace(number=TUCK_IN.number + 1))


def test_cards_follow_a_renamed_founder_but_not_its_namesake_and_are_saved():
    ours = evolve(handed_down(3), by_id="cake")
    older = evolve(handed_down(3, "lemon"), by_id="cake", of_an_earlier_run=True)
    stable = a_year(a_learner("cake"), a_descendant(ours, older), rules=LINES)
    stable.when(Rename("cake", "Tart [/] of"))
    assert names_in(stable) == ["Tart [/] of's Tuck In", "Cake's Lemon"]
    with saved(stable) as campaign:
        assert campaign.view.horses[-1].cards[0].by == "Tart [/] of"
        assert verify_save(save_of(campaign)).ok


def test_a_foals_cards_follow_a_renamed_parent():
    stable = bred(a_descendant(OwnCard(TUCK_IN, "at Polo", 1, "Dam"))).when(Rename("dam", "Bun"))
    assert (foal_in(stable).cards[0].parent, foal_in(stable).cards[0].by) == ("Bun", "Bun")
    assert stable["dam"].cards[0].by == "Bun"


def test_a_family_that_breeds_from_the_line_rides_its_move():
    mate = a_descendant(handed_down(2))
    champion = champion_bred(SIRE, SIRE, mate, YEAR.families["bronzewind"], LINES)
    assert TUCK_IN._replace(founder="Cake") in champion.deck
