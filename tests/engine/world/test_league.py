from itertools import pairwise

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, EndWeek, Job, PickHorse, Refusal, Ride
from horsegame.engine import game
from horsegame.engine.model.horse import Legs
from horsegame.engine.world.rivals import FEUD
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse, given
from tests.support.yard import CALM

YEAR = CALM.year
FLYER = a_horse(legs=Legs(40, 10, 40, 400), spirit=99, max_spirit=99)


def in_week(turn, horse=FLYER, **state):
    """A stable that has sat out the year so far."""
    stable = given(horse, rules=CALM, turn=0, balance=10**6)
    while stable.state.turn < turn:
        stable.when(EndWeek())
    stable.state = evolve(stable.state, **state)
    return stable


def race(stable, fixture):
    stable.when(Assign({"dobbin": Job("race", fixture)}))
    while stable.view.phase == "racing":
        stable.when(Ride())
    return stable


def test_each_season_ends_in_a_cup_and_the_year_at_the_lake():
    stable, cards = in_week(1), {}
    while stable.state.turn <= 24:
        cards[stable.state.turn] = [fixture.id for fixture in stable.state.fixtures]
        stable.when(EndWeek())
    assert cards.pop(6) == cards.pop(18) == ["village", "cup"]
    assert (cards.pop(12), cards.pop(24)) == (
        ["village", "cup", "lake"],
        ["village", "county", "lake"],
    )
    assert all(card == ["village", "county"] for card in cards.values())


def test_a_cup_is_run_against_the_rivals_own_mounts():
    state = in_week(6).state
    cup = state.fixtures[-1]
    assert cup.course.name == "The Daffodil Cup"
    for racer in (racer for racer in cup.rivals if not racer.pacer):
        assert (racer.name, racer.legs) in [
            (m.name, m.legs) for m in state.rivals[racer.stable].mounts
        ]


def test_rivals_keep_their_mounts_improve_them_and_breed():
    years = [in_week(turn).state.rivals for turn in (1, 7, 25)]
    assert "bronzewind" in years[0]
    for early, late in pairwise(years):
        for key, rival in late.items():
            before = {mount.name: mount for mount in early[key].mounts}
            kept = [mount for mount in rival.mounts if mount.name in before and not mount.dam]
            assert all(mount.talent >= before[mount.name].talent for mount in kept)
    assert all(any(mount.dam for mount in rival.mounts) for rival in years[-1].values())
    talent = [sum(m.talent for r in rivals.values() for m in r.mounts) for rivals in years]
    assert talent[0] < talent[1]


def test_a_beaten_rival_remembers_and_a_feud_brings_lemons():
    stable = race(in_week(1), "county")
    (sore,) = (rival for rival in stable.state.rivals.values() if rival.grudge)
    assert sore.grudge == 1 and "Beaten in" in sore.memory
    feuding = {key: evolve(rival, grudge=FEUD) for key, rival in stable.state.rivals.items()}
    stable.state = evolve(stable.state, rivals=feuding)
    named = [racer for racer in stable.when(EndWeek()).state.fixtures[1].rivals if racer.stable]
    assert named and all("lemon" in racer.gear for racer in named)


def test_the_bronzewinds_take_the_lake_personally():
    assert race(in_week(12, races_won=1), "lake").state.rivals["bronzewind"].grudge == 2


@pytest.mark.parametrize(
    ("renown", "league", "after", "prize"),
    [(900, 0, 1, YEAR.renown[0]), (900, 4, 4, YEAR.renown[0]), (0, 0, 0, 0), (0, 2, 1, 0)],
)
def test_the_years_end_pays_promotes_and_relegates(renown, league, after, prize):
    stable = in_week(24, renown=renown, league=league, goals={}).when(EndWeek())
    assert (stable.state.league, stable.state.renown) == (after, renown + prize)
    assert {row.points for row in stable.view.world.table} == {0}


def test_a_higher_league_has_faster_fields():
    low, high = (in_week(1, league=n).when(EndWeek()).state.fixtures for n in (0, 4))
    gains = {
        b.legs.movement - a.legs.movement
        for a, b in zip(low[1].rivals, high[1].rivals, strict=True)
    }
    assert (low[0], gains) == (high[0], {YEAR.leagues[4].pace})


def test_a_goal_pays_once_and_is_never_one_already_met():
    stable = in_week(1, goals={"nest-egg": False, "full-house": False})
    assert stable.when(EndWeek()).state.renown == CALM.goals["nest-egg"].renown
    assert stable.when(EndWeek()).state.renown == CALM.goals["nest-egg"].renown
    assert stable.state.goals == {"nest-egg": True, "full-house": False}
    for seed in range(20):
        goals = (
            given(FLYER, rules=CALM, turn=0, balance=9000, seed=str(seed))
            .when(EndWeek())
            .state.goals
        )
        assert len(goals) == YEAR.goals and "nest-egg" not in goals


def founded(**start):
    stable = given(rules=STANDARD)
    stable.state = game.start("1", True, STANDARD, **start)[1]
    return stable.when(PickHorse("founder/1")).view


def test_each_background_starts_differently():
    usual = founded()
    assert (usual.background, usual.difficulty, len(usual.horses)) == ("smallholder", "fair", 1)
    assert founded(background="heir").money.takings["happenings"] == 500
    assert founded(background="jockey").horses[0].legs.movement > 18
    assert [m.species for m in founded(background="ringmaster").horses] == ["horse", "orn"]
    assert founded(background="groom").yard.buildings == {"foaling-barn": 1}
    assert len(founded(background="bandit").hands) == 3


def test_difficulty_moves_every_need_by_one():
    gentle, fair, harsh = (
        [each.need for each in founded(difficulty=name).openings("founder/1") if each.prospect]
        for name in ("gentle", "fair", "harsh")
    )
    assert [n - 1 for n in gentle] == fair == [n + 1 for n in harsh]


def test_an_unknown_background_is_refused_with_the_choices():
    with pytest.raises(Refusal, match=r"smallholder, jockey"):
        Campaign.create("A", background="pirate")
    with pytest.raises(Refusal, match="They have none"):
        Campaign.create("A", rules="classic", difficulty="harsh")


def test_the_daily_seed_names_its_day():
    with Campaign.create("A", seed="Daily") as one, Campaign.create("B", seed=one.seed) as other:
        assert one.seed.startswith("daily-20") and one.digest == other.digest
