import pytest
from attrs import evolve

from horsegame import Assign, EndWeek, Job, Refusal
from horsegame.bots.skirmishes import careful_step
from horsegame.engine.model.rules.skirmish import Troop
from horsegame.engine.model.skirmish import Expedition
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.expeditions import Explore, GoHome
from horsegame.engine.skirmish.raids import Hide, PayOff
from tests.support.rulesets import CLASSIC
from tests.support.skirmishes import (
    HIT,
    MISS,
    TROUBLED,
    a_corridor,
    a_hand,
    a_yard,
    draw,
    lose,
    win,
)
from tests.support.stables import a_horse

PLANS = TROUBLED.expeditions
BAT, BRIGAND, LION = ((Troop(name),) for name in ("dire-bat", "brigand", "lion"))


def inside(*rooms, party=None, **state):
    party = party or [a_hand(weapon="sword")]
    trip = Expedition(a_corridor(*rooms), tuple(hand.id for hand in party))
    return a_yard(*party, expedition=trip, **state)


def test_the_hands_go_while_the_horses_work_and_the_week_waits_for_them():
    yard = a_yard(a_hand(), a_hand("peg"))
    yard.when(Assign({"dobbin": Job("compete", next(iter(CLASSIC.sports)))}, ("peg",)))
    assert (yard.view.phase, yard.view.turn, yard.state.working) == ("exploring", 1, ("dobbin",))
    assert yard.view.expedition.party == ("peg",)
    assert "still in the ruin" in yard.view.why_not(EndWeek())
    assert (yard.when(GoHome()).view.phase, yard.view.turn) == ("stable", 2)


@pytest.mark.parametrize(
    ("party", "site", "why"),
    [
        (("peg",), "new", "no state to go"),
        (("wat",), "new", "no hand"),
        (("ned", "ned"), "new", "only once"),
        (("ned",), "atlantis", "Nobody has heard"),
    ],
)
def test_a_party_that_cannot_go(party, site, why):
    with pytest.raises(Refusal, match=why):
        a_yard(a_hand(), a_hand("peg", wounds=3)).when(Assign({}, party, site))


def test_there_is_a_new_ruin_every_few_weeks_and_the_fort_only_once():
    new, fort = Assign({}, ("ned",)), Assign({}, ("ned",), "ruined-fort")
    yard = a_yard(a_hand()).when(fort).when(GoHome())
    first = yard.when(new).state.expedition.dungeon
    yard.when(GoHome())
    for _ in range(PLANS.every - 1):
        assert f"week {2 + PLANS.every}" in yard.view.why_not(new)
        yard.when(EndWeek())
    assert "picked over" in yard.view.why_not(fort)
    assert yard.when(new).state.expedition.dungeon != first


def test_fog_shows_the_next_door_and_nothing_behind_it():
    rich = inside({"foes": LION, "coins": 99, "egg": True}, {"trap": "pit"}).view.expedition
    assert rich == inside({}).view.expedition
    assert ([*rich.rooms], rich.rooms[1].name, rich.unopened) == ([0, 1], "", (1,))


def test_an_occupied_room_shows_its_foes_but_not_its_treasure_or_its_far_door():
    trip = inside({"foes": LION, "coins": 99}, {}).when(Explore(1)).when(BackOff()).view.expedition
    assert (trip.rooms[1].foes, trip.rooms[1].coins, trip.rooms[1].doors) == (LION, 0, (0,))


@pytest.mark.parametrize("room", [2, -1, 99, True, "1"])
def test_nobody_walks_through_walls(room):
    with pytest.raises(Refusal, match="no known way"):
        inside({}, {}).when(Explore(room))


def test_the_haul_is_counted_once_and_paid_only_at_home():
    yard = inside({"coins": 30, "gear": ("axe",)}, {"coins": 99})
    yard.when(Explore(1)).when(Explore(0)).when(Explore(1))
    assert (yard.view.expedition.haul, yard.view.balance) == (("30c", "axe"), 1000)
    assert yard.when(GoHome()).paid("expeditions") == 30
    assert (yard.view.trouble.armoury, yard.view.world.renown) == (("axe",), 0)


def test_clearing_every_room_earns_renown():
    assert inside({}).when(Explore(1)).when(GoHome()).view.world.renown == PLANS.renown


@pytest.mark.parametrize(("roll", "wounds"), [(PLANS.dodge + 2, 0), (PLANS.dodge + 3, 1)])
def test_a_trap_is_dodged_with_skill_or_else_draws_a_card(roll, wounds):
    yard = inside({"trap": "pit"}, party=[a_hand(), a_hand("peg")])
    yard.when(Explore(1), trap=[2, roll, *[draw("K♠")] * wounds])
    assert [hand.wounds for hand in yard.view.hands] == [0, wounds]


def test_armour_helps_against_a_trap_which_springs_only_once():
    yard = inside({"trap": "pit"}, party=[a_hand(armour="helmet")])
    yard.when(Explore(1), trap=[1, MISS, draw("A♠"), 1])
    assert yard.view.hands == (a_hand(armour="helmet", tally=1),)
    assert len(yard.when(Explore(0)).when(Explore(1)).events) == 1


def test_a_trap_that_fells_the_last_hand_is_a_rout():
    yard = inside({"coins": 30}, {"trap": "pit"}, party=[a_hand(wounds=2)]).when(Explore(1))
    yard.when(Explore(2), trap=[1, MISS, draw("K♠")])
    assert (yard.view.turn, yard.paid("expeditions"), len(yard.view.hands)) == (2, 0, 1)


def test_foes_guard_their_room_until_beaten_and_take_no_toll():
    yard = inside({"foes": BAT, "coins": 30}, {}).when(Explore(1))
    assert {yard.view.why_not(PayOff()), yard.view.why_not(Hide())} == {"These are not raiders."}
    trip = win(yard.when(Stand())).view.expedition
    assert (trip.at, trip.haul, trip.unopened) == (1, ("30c",), (2,))


def test_only_the_party_fights():
    yard = inside({"foes": BAT})
    yard.state = evolve(yard.state, hands={**yard.state.hands, "peg": a_hand("peg")})
    assert yard.when(Explore(1)).when(Stand()).view.trouble.fight.ours == 1


def test_backing_off_is_free_but_the_way_stays_shut():
    yard = inside({"foes": LION}, {}).when(Explore(1)).when(BackOff())
    assert (yard.view.expedition.at, yard.view.hands) == (0, (a_hand(weapon="sword"),))
    assert yard.view.why_not(Explore(2))


def test_a_retreat_keeps_the_haul_and_the_foes_recover():
    yard = inside({"coins": 30}, {"foes": BRIGAND}).when(Explore(1)).when(Explore(2)).when(Stand())
    trip = yard.when(FightOn(), fight=[HIT, draw("A♠"), MISS]).when(Retreat()).view.expedition
    assert (trip.at, trip.haul) == (1, ("30c",))
    assert yard.when(Explore(2)).view.trouble.encounter.foes[0].wounds == 0


def test_a_rout_loses_the_whole_haul_and_ends_the_week():
    hoard = {"coins": 30, "gear": ("axe",), "egg": True, "captives": True}
    held = {"held": a_horse("held")}
    yard = inside(hoard, {"foes": BRIGAND}, party=[a_hand(wounds=2)], stolen=held, stalls=3)
    lose(yard.when(Explore(1)).when(Explore(2)).when(Stand()))
    assert (yard.paid("expeditions"), yard.view.trouble.armoury, yard.view.turn) == (0, (), 2)
    assert ([*yard.state.horses], yard.state.stolen) == (["dobbin"], held)


@pytest.mark.parametrize(("room", "home"), [(0, ["dobbin"]), (1, ["dobbin", "held"])])
def test_a_stolen_mount_is_rescued_from_the_lair(room, home):
    yard = inside({"captives": True}, stolen={"held": a_horse("held")}, stalls=2)
    yard.when(Explore(room)).when(GoHome())
    assert ([*yard.state.horses], yard.paid("raids")) == (home, 0)


@pytest.mark.parametrize(("stalls", "building"), [(2, 0), (1, -CLASSIC.stalls.price)])
def test_an_egg_hatches_an_orn_chick_in_a_stall_built_if_need_be(stalls, building):
    yard = inside({"egg": True}, stalls=stalls).when(Explore(1)).when(GoHome())
    _, chick = yard.state.horses.values()
    assert (chick.species, chick.debut) == ("orn", 1 + CLASSIC.breeding.debut)
    assert (yard.paid("building"), yard.view.stalls) == (building, 2)


def test_an_egg_is_sold_for_want_of_a_stall():
    yard = inside({"egg": True}, balance=CLASSIC.stalls.price - 1).when(Explore(1)).when(GoHome())
    assert (len(yard.view.horses), yard.paid("expeditions")) == (1, PLANS.egg_price)


def test_auto_explore_fights_a_bat_leaves_a_lion_alone_and_comes_home():
    party = [a_hand(name, weapon="sword") for name in ("ned", "peg", "wat")]
    yard = inside({"foes": BAT, "coins": 30}, {"foes": LION * 3, "coins": 99}, party=party)
    steps = []
    while yard.view.expedition:
        steps.append(careful_step(yard.view))
        yard.when(steps[-1])
    assert steps[:2] + steps[-3:] == [Explore(1), Stand(), Explore(2), BackOff(), GoHome()]
    assert yard.paid("expeditions") == 30
