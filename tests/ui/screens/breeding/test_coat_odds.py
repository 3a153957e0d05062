"""Coats in the pen and in the cabinet."""

from attrs import evolve

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.coats import GENES
from horsegame.engine.model.rules.coats import Coats
from horsegame.engine.stable.genes import COATS
from tests.support.player import playing
from tests.support.year import YEAR, a_learner, a_year, saved

RULES = evolve(YEAR, coats=Coats(**dict.fromkeys(GENES, 50)))


def pen_with(coat, rules=RULES):
    horses = a_learner("ann", colour=coat), a_learner("bob", colour=coat)
    return saved(a_year(*horses, stalls=3, rules=rules))


async def test_the_pen_lists_the_coats_that_a_foal_can_have_and_no_others():
    async with playing(pen_with("palomino")) as player:
        await player.press("b")
        player.sees("palomino 50%", "white 25%", "chestnut 19%", "flaxen 6%")
        assert "black" not in player.text


async def test_all_ten_coats_fit_a_small_terminal():
    async with playing(pen_with("white")) as player:
        await player.press("b")
        player.sees(*COATS, "In cups and the Match", "Grown in week", "Breed:")


async def test_a_coat_that_is_bred_goes_in_the_cabinet_and_the_rest_have_hints():
    async with playing(pen_with("flaxen", load_rules("championship"))) as player:
        await player.press("b")
        await player.click("Breed:", "Carry on")
    async with playing() as player:
        await player.click("Extras", "Trophy cabinet", "Coats 1")
        player.sees(*(coat.title() for coat in COATS), "Never two chestnuts.")
        await player.press("down")
        player.sees("Earned by Year.")
