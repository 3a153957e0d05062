"""Coats by their genes: what a foal gets, and what the pen says that it will."""

from collections import Counter, defaultdict
from fractions import Fraction as F
from itertools import product
from math import prod, sqrt

import pytest
from attrs import evolve

from horsegame import Breed, Retire
from horsegame.engine.model.coats import GENES, Coated, Foaling, Genes
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.rules.coats import Coats
from horsegame.engine.model.state import State
from horsegame.engine.stable import genes
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.genes import COATS, coat_of, genes_of_a_foal, genes_to_fit
from horsegame.engine.stable.stud_book import FOALS_KEPT, genes_of, ids_in, registration
from horsegame.engine.views.coat_odds import coat_odds
from horsegame.engine.views.known import Known
from tests.support.stables import a_horse, given
from tests.support.year import YEAR, a_learner, changed

EVEN = Coats(**dict.fromkeys(GENES, 50))
"""So a horse at large has no copy, one or two of a gene as 1 to 2 to 1."""
RULES = evolve(YEAR, coats=EVEN)


def a_stable(*coats, rules=RULES, species="horse", **state):
    horses = [
        a_learner(key, colour=coat, species=species)
        for key, coat in zip("abcd", coats, strict=False)
    ]
    return given(*horses, rules=rules, stalls=5, **state)


def book(*entries):
    """A stud book. Each entry is a foal and its parents, as in "c:black a:red b:red"."""
    return tuple(Foaling(*(Coated(*each.split(":")) for each in e.split())) for e in entries)


def odds(first, second, *entries):
    return a_stable(first, second, stud_book=book(*entries)).view.breeding.coats(Breed("a", "b"))


def assert_as_often(seen, chances):
    """Each coat came up within four standard errors of its chance, and no other came up."""
    count = seen.total()
    assert seen.keys() <= chances.keys()
    for coat, chance in chances.items():
        assert abs(seen[coat] - count * chance) <= 4 * sqrt(count * chance * (1 - chance)) + 1, coat


def test_the_ten_coats_are_the_horses_own():
    assert sorted(COATS) == sorted(YEAR.species["horse"].colours)


@pytest.mark.parametrize(
    ("first", "second", "square"),
    [
        # Ee Aa with itself is 9 E A, 3 E aa and 4 ee.
        (Genes(1, 1), Genes(1, 1), {"red": F(9, 16), "black": F(3, 16), "chestnut": F(4, 16)}),
        # Crn with itself is 1 nn, 2 Crn and 1 CrCr.
        (Genes(cream=1), Genes(cream=1), {"chestnut": 1 / 4, "palomino": 1 / 2, "white": 1 / 4}),
        (Genes(flaxen=1), Genes(flaxen=2), {"chestnut": F(1, 2), "flaxen": F(1, 2)}),
        # EE Aa Crn with EE aa nn: half have Agouti, and half have Cream.
        (Genes(2, 1, 1), Genes(2), dict.fromkeys(("red", "tan", "black", "brown"), F(1, 4))),
        # Half are grey, half of the rest have spots, and half of the rest have patches.
        (
            Genes(grey=1, leopard=1, tobiano=1),
            Genes(),
            {"white": F(1, 2), "spotted": F(1, 4), "pinto": F(1, 8), "chestnut": F(1, 8)},
        ),
    ],
)  # fmt: skip
def test_foals_come_as_the_punnett_square_has_them(first, second, square):
    dice = Dice("square")
    seen = Counter(coat_of(genes_of_a_foal(first, second, dice)) for _ in range(2000))
    assert_as_often(seen, square)


@pytest.mark.parametrize("coat", COATS)
def test_a_strangers_genes_fit_its_coat(coat):
    dice = Dice(coat)
    assert {coat_of(genes_to_fit(coat, EVEN, dice)) for _ in range(100)} == {coat}


@pytest.mark.parametrize("coat", COATS)
def test_a_coat_ties_no_group_of_genes_to_another(coat):
    every = [Genes(*copies) for copies in product(range(3), repeat=7)]
    count = sum(coat_of(each) == coat for each in every)
    assert prod(len(genes.fitting(coat, group)) for group in genes.GROUPS) == count


def test_two_chestnuts_never_give_a_black_and_a_palomino_never_breeds_true():
    def foals(coat):
        for seed in range(60):
            stable = a_stable(coat, coat, seed=str(seed)).when(Breed("a", "b"))
            yield stable.view.horses[-1].colour

    assert set(foals("chestnut")) == {"chestnut", "flaxen"}
    assert {"palomino", "white", "chestnut"} <= set(foals("palomino"))


def test_the_odds_for_two_strangers():
    # Two chestnuts in three carry flaxen, so each passes it on one time in three.
    assert odds("chestnut", "chestnut") == {"chestnut": F(8, 9), "flaxen": F(1, 9)}
    assert odds("flaxen", "flaxen") == {"flaxen": 1}
    # The same goes for a black's lack of Extension. Neither coat says anything about flaxen.
    assert odds("black", "black") == {"black": F(8, 9), "chestnut": F(1, 12), "flaxen": F(1, 36)}
    assert odds("palomino", "palomino") == {
        "palomino": F(1, 2), "white": F(1, 4), "chestnut": F(3, 16), "flaxen": F(1, 16),
    }  # fmt: skip
    assert odds("pinto", "chestnut")["pinto"] == F(2, 3)
    # In 16 horses, 4 have two Greys, 8 have one, and 1 is white by its Cream alone.
    assert odds("white", "chestnut")["white"] == F(4 + 4, 13)


def test_a_rarer_gene_has_fewer_carriers():
    # At one in ten, 18 in 99 chestnuts carry flaxen.
    stable = a_stable("chestnut", "flaxen", rules=changed(RULES, coats={"flaxen": 10}))
    assert stable.view.breeding.coats(Breed("a", "b"))["flaxen"] == F(1, 11)


def test_a_foal_gives_away_its_parents():
    assert odds("chestnut", "chestnut", "f:flaxen a:chestnut b:chestnut")["flaxen"] == F(1, 4)
    # A chestnut by a flaxen mate makes a carrier less likely: 2/3 * 1/2 against 1/3, or evens.
    assert odds("chestnut", "flaxen", "f:chestnut a:chestnut x:flaxen")["flaxen"] == F(1, 4)


def test_forebears_and_their_other_foals_count():
    assert odds("chestnut", "flaxen", "a:chestnut x:flaxen y:chestnut")["flaxen"] == F(1, 2)
    # x is a carrier, and y is by 2/3. Of their 12 foals, 4 have no copy, 6 one and 2 are flaxen.
    line = "x:chestnut p:flaxen q:chestnut", "a:chestnut x:chestnut y:chestnut"
    assert odds("chestnut", "flaxen", *line)["flaxen"] == F(6, 10) / 2
    # A flaxen sister shows that both parents are carriers.
    sisters = "a:chestnut x:chestnut y:chestnut", "s:flaxen x:chestnut y:chestnut"
    assert odds("chestnut", "flaxen", *sisters)["flaxen"] == F(2, 3) / 2


def test_a_brother_and_sister_are_not_taken_for_strangers():
    # Both of their parents are carriers (4/9, and 9/16 for two chestnut foals), or one, or neither.
    both, one, neither = F(4, 9) * F(9, 16), F(4, 9), F(1, 9)
    flaxen = (both * F(1, 3) ** 2 + one * F(1, 4) ** 2) / (both + one + neither)
    litter = "a:chestnut x:chestnut y:chestnut", "b:chestnut x:chestnut y:chestnut"
    assert odds("chestnut", "chestnut", *litter)["flaxen"] == flaxen == F(2, 29)


@pytest.mark.parametrize(
    "coats", [("black", "black"), ("white", "chestnut"), ("pinto", "tan"), ("spotted", "white")]
)
def test_the_pens_odds_are_how_often_foals_come_whatever_the_parents_hide(coats):
    """Two strangers have a foal, which is then put to one of them."""
    seen = defaultdict(Counter)
    first, second = a_horse("a", colour=coats[0]), a_horse("b", colour=coats[1])
    for seed in range(1200):
        context = CommandContext(State(seed=str(seed)), RULES)
        born = registration("c", (first, second), context)
        seen[born.entry.second, ()][born.entry.foal.coat] += 1
        context.state = born.apply(context.state)
        foal = a_horse("c", colour=born.entry.foal.coat)
        again = registration("d", (first, foal), context)
        seen[born.entry.foal, context.state.stud_book][again.entry.foal.coat] += 1
    for (mate, known), foals in seen.items():
        assert_as_often(foals, coat_odds(Coated("a", first.colour), mate, known, EVEN))


def test_genes_are_in_no_view_and_move_no_odds():
    stable = a_stable("white", "black").when(Breed("a", "b"))
    assert len(stable.state.genes) == 3
    assert "Genes" not in repr(Known(stable.state, RULES).state)
    shown = stable.view.breeding.coats(Breed("a", "b"))
    stable.state = evolve(stable.state, seed="other", genes=dict.fromkeys("ab", Genes(grey=2)))
    assert stable.view.breeding.coats(Breed("a", "b")) == shown


def test_a_stranger_has_the_same_genes_in_any_week():
    horse = a_horse(colour="white")
    assert len({genes_of(horse, State("seed", turn=turn), EVEN) for turn in range(1, 20)}) == 1
    assert len({genes_of(horse, State(str(seed)), EVEN) for seed in range(20)}) > 10


def test_genes_change_nothing_but_a_foals_coat():
    without = evolve(RULES, coats=None)
    assert generate("x", "horse", RULES, Dice("1")) == generate("x", "horse", without, Dice("1"))
    new, old = (a_stable("red", "tan", rules=r).when(Breed("a", "b")) for r in (RULES, without))
    assert evolve(new["foal/1/1"], colour="") == evolve(old["foal/1/1"], colour="")
    assert not old.state.stud_book and not old.state.genes


def with_colours(*colours):
    horse = evolve(RULES.species["horse"], colours=colours)
    return evolve(RULES, species=RULES.species | {"horse": horse})


@pytest.mark.parametrize(
    ("stable", "colours"),
    [
        (a_stable("white", "white", species="orn"), len(RULES.species["orn"].colours)),
        (a_stable("white", "blue", rules=with_colours(*COATS, "blue")), 11),
        (a_stable("white", "red", rules=with_colours("white", "red")), 2),
    ],
)
def test_any_other_coat_comes_from_a_parent_or_a_stranger(stable, colours):
    whites = sum(horse.colour == "white" for horse in stable.state.horses.values())
    assert stable.view.breeding.coats(Breed("a", "b"))["white"] == (whites + F(1, colours)) / 3
    assert not stable.when(Breed("a", "b")).state.stud_book


def test_the_book_keeps_its_length_and_forgets_those_who_have_left_first():
    stable = a_stable("red", "black", balance=10**6).when(Breed("a", "b"))
    for week in range(FOALS_KEPT + 3):
        stable.state = evolve(stable.state, turn=10 * (week + 1))
        stable.when(Breed("a", "b")).when(Retire(stable.view.horses[-1].id))
    state = stable.state
    assert len(state.stud_book) == FOALS_KEPT
    assert [entry.foal.id for entry in state.stud_book[:2]] == ["foal/1/1", "foal/50/1"]
    assert state.genes.keys() == ids_in(state.stud_book)


def test_a_foal_never_has_the_id_of_one_that_has_left():
    stable = a_stable("red", "red", "black", "black").when(Breed("a", "b"))
    for key in ("foal/1/1", "a", "b"):
        stable.when(Retire(key))
    stable.when(Breed("c", "d"))
    assert len({entry.foal.id for entry in stable.state.stud_book}) == 2
