"""A horse can be told from its stablemates, and is itself wherever it is drawn."""

from itertools import combinations, product

import pytest
from attrs import evolve

from horsegame import Assign, Job, Rename, Sell
from horsegame.engine.views.meets import meets_in
from horsegame.engine.views.mounts import mount_of
from horsegame.store.champions import decode_horse, encode_horse
from horsegame.ui.art.canvas import mix
from horsegame.ui.art.likeness import likeness_of
from horsegame.ui.art.sprites import HUGE, LARGE, SMALL, TYPES, sprite_of
from horsegame.ui.art.stalls import portrait
from tests.support.stables import a_horse
from tests.support.year import POLO, YEAR, a_learner, a_year, at_leg

SMALLEST_STALL = 8, 6
ARRIVALS = {"regular": 3, "racing": 3, "foal": 8, "unseen": 4, "gift": 6, "lake": 4, "egg": 2}
"""The ways of turning up, with more in a week than the rules of a Championship allow."""


def pixels(sprite):
    return {(x + n, y): colour for x, y, run in sprite.runs for n, colour in enumerate(run)}


def shown(horse):
    return mount_of(horse, 1, YEAR)


def drawn(mount):
    return [sprite_of(mount, doing, SMALL) for doing in ("stand", "gallop")]


def test_no_two_horses_of_a_year_wear_the_same_rug_even_in_the_smallest_stall():
    ids = [f"founder/{slot}" for slot in (1, 2, 3)]
    for week in range(1, 25):
        ids.append(f"lair/{week}/orn")
        ids += [f"{way}/{week}/{n + 1}" for way, most in ARRIVALS.items() for n in range(most)]
    black = shown(a_horse(colour="black"))
    heads = (pixels(portrait(evolve(black, id=each), *SMALLEST_STALL)) for each in ids)
    rugs = {tuple(head[spot] for spot in product(range(4), (4, 5))) for head in heads}
    assert len(rugs) == len(ids)


@pytest.mark.parametrize("coat", YEAR.species["horse"].colours)
def test_five_of_one_coat_differ_in_a_good_part_of_their_heads(coat):
    ids = "founder/1", "regular/2/3", "racing/9/1", "foal/12/2", "a-house-dealer/3/1"
    heads = [pixels(portrait(shown(a_horse(each, colour=coat)), *SMALLEST_STALL)) for each in ids]
    for one, other in combinations(heads, 2):
        assert sum(one[spot] != other[spot] for spot in one) >= len(one) / 5


def test_a_horse_keeps_its_looks_through_a_renaming_a_sale_and_the_cabinet():
    stable = a_year(a_learner("founder/1"), a_learner("regular/1/2", colour="pinto"))
    before = drawn(stable.view.horses[1])
    stable.when(Rename("regular/1/2", "Somebody Else")).when(Sell("founder/1"))
    assert drawn(stable.view.horses[0]) == before
    kept = decode_horse(encode_horse(stable.state.horses["regular/1/2"]).encode())
    assert drawn(shown(kept)) == before


def test_a_horse_is_the_same_at_home_at_a_meet_and_in_a_race_as_is_the_champion():
    horse = a_learner("foal/3/1", colour="pinto", type="pony", markings=("socks",))
    stable = a_year(horse, meets=[POLO])
    at_home, eve = drawn(stable.view.horses[0]), stable.state
    stable.when(Assign({horse.id: Job("compete", "polo")}))
    (meet,) = meets_in(stable.events, eve, YEAR)
    assert drawn(meet.looks) == at_home

    stable = at_leg(3, horse)
    champion = stable.view.match.champion
    stable.when(Assign({horse.id: Job("race", stable.state.fixtures[0].id)}))
    racers = {racer.name: racer for racer in stable.state.race.racers}
    assert drawn(racers[horse.name]) == at_home
    assert drawn(racers[champion.name]) == drawn(champion)


@pytest.mark.parametrize(("size", "widest"), [(SMALL, 1), (LARGE, 1), (HUGE, 2)])
@pytest.mark.parametrize("type", ["", *TYPES])
def test_dapples_stay_apart_at_every_size(size, widest, type):
    """Dapples that touched, even at a corner, would be read as a stripe."""
    for slot in range(1, 6):
        horse = a_horse(f"foal/2/{slot}", colour="brown", type=type, markings=("dapples",))
        coat = pixels(sprite_of(shown(horse), "stand", size))
        dapple = dapple_on(horse)
        spots = {spot for spot, colour in coat.items() if colour == dapple}
        assert len(spots) >= 2
        for x, y in spots:
            near = product(range(x - 1, x + 2), range(y - 1, y + 2))
            xs, ys = zip(*spots.intersection(near), strict=True)
            assert max(xs) - min(xs) < widest and max(ys) - min(ys) < widest


def dapple_on(horse):
    """The colour of a horse's dapples, which are its coat with a quarter of white."""
    return mix(likeness_of(shown(horse)).coat, 0xFFFFFF, 0.25)
