"""The foal of an old champion, as one of a new run's first horses."""

import pytest
from attrs import evolve

from horsegame import Breed, Campaign, PickHorse, Refusal
from horsegame.campaign import save_of
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.horse import Ancestor, Legs, OwnCard
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.stable.stud import OLD_CHAMPION, StudArrived, bring_stud
from horsegame.history import run_of
from horsegame.store.verify import verify_save
from tests.support.stables import a_horse
from tests.support.year import YEAR, a_year

RULES = load_rules("championship")
COMMON, OTHER = [key for key, move in RULES.strides.moves.items() if move.sport][:2]
RARE = next(key for key, move in RULES.strides.moves.items() if not move.sport)
HEIRLOOM = OwnCard(Stride(9, "moxie", COMMON), "at Polo", 4, "Cake", "Crumb", generations=1)
CARDS = (
    *(OwnCard(Stride(12, "moxie")) for _ in range(9)),
    OwnCard(Stride(12, "moxie", OTHER)),
    OwnCard(Stride(5, "moxie", RARE)),
    HEIRLOOM,
)
STAR = a_horse(
    "star",
    colour="palomino",
    moxie=22,
    legs=Legs(29, 18, 12, 9),
    generation=3,
    races_won=9,
    parents=(Ancestor("Crumb", "horse", "bay"), Ancestor("Bun", "horse", "bay")),
    cards=CARDS,
)


def first_horses(champion=None):
    return game.start("1", True, RULES, champion=champion)[1].candidates


def brought_by(foal):
    return [card for card in foal.cards if card.of_an_earlier_run]


def test_it_is_an_ordinary_first_horse_with_the_champions_looks_and_pedigree():
    ordinary, *strangers = first_horses()
    foal, *others = first_horses(STAR)
    assert others == strangers
    assert (foal.talent, foal.legs, foal.generation) == (ordinary.talent, ordinary.legs, 0)
    assert (foal.colour, foal.parents[0].name) == ("palomino", "Star")
    assert foal.parents[1].colour == "palomino"
    assert foal.parents[0].parents == STAR.parents
    assert sum(ours != theirs for ours, theirs in zip(foal.cards, ordinary.cards, strict=True)) == 1


def test_it_brings_the_move_that_has_been_longest_in_the_family_with_its_memory():
    (card,) = brought_by(first_horses(STAR)[0])
    assert (card.stride, card.by, card.source) == (HEIRLOOM.stride, "Cake", "at Polo")
    assert (card.parent, card.generations) == ("Star", 2)


def test_with_no_such_move_it_brings_a_rare_one():
    champion = evolve(STAR, cards=(CARDS[0], *CARDS[:-1]))
    assert [card.stride.move for card in brought_by(first_horses(champion)[0])] == [RARE]


def test_an_orns_foal_breeds_with_a_horse():
    orn = evolve(STAR, species="orn", colour=RULES.species["orn"].colours[0])
    foal = first_horses(orn)[0]
    assert foal.colour in RULES.species["horse"].colours
    stable = a_year().after(StudArrived(foal)).when(Breed("dobbin", foal.id))
    assert [*stable.state.horses.values()][-1].parents[1].parents[0].species == "orn"


@pytest.mark.parametrize("background", RULES.backgrounds)
def test_the_card_is_kept_under_any_background_and_the_stud_is_a_stranger(background):
    terms = {"seed": 1, "rules": "championship", "background": background}
    with Campaign.create("Heir", **terms, champion=STAR) as campaign:
        campaign.do(PickHorse("founder/1"))
    with Campaign.open("Heir") as campaign:
        assert [card.by for card in brought_by(campaign.view.horses[0])] == ["Cake"]
        assert campaign.view.stud.mount.id == "stud/1"
        assert (run_of(campaign).marks, run_of(campaign).old_champion) == (["legacy"], "Star")
        assert verify_save(save_of(campaign)).ok


def test_the_daily_seed_has_none_and_other_rules_refuse_it():
    for n, seed in enumerate(("daily", "daily-2026-01-31")):
        own = Campaign.create(f"Own {n}", seed=seed, rules="championship", champion=STAR)
        assert own.digest == Campaign.create(f"All {n}", seed=seed, rules="championship").digest
    with pytest.raises(Refusal, match="Star can have no foal"):
        Campaign.create("Standard", champion=STAR)


@pytest.mark.parametrize(("weeks", "stays"), [(6, False), (12, True)])
def test_an_older_saves_champion_stands_for_its_weeks(weeks, stays):
    rules = evolve(YEAR, legacy=evolve(YEAR.legacy, weeks=weeks), stud=evolve(YEAR.stud, season=6))
    context = CommandContext(
        evolve(a_year().state, turn=7, stud=evolve(STAR, id=OLD_CHAMPION)), rules
    )
    context.play(bring_stud(context))
    assert (context.state.stud.name == "Star") is stays
