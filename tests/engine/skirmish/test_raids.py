import pytest
from attrs import evolve

from horsegame import Assign, Buy, EndWeek, Refusal
from horsegame.engine.skirmish.commands import BackOff, FightOn, Retreat, Stand
from horsegame.engine.skirmish.raids import Hide, PayOff, PayRansom
from horsegame.engine.skirmish.troops import threat_of
from horsegame.engine.stable.prices import worth_of
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.skirmishes import (
    COMBAT,
    DIES,
    HIT,
    LIVES,
    MISS,
    TROUBLED,
    a_hand,
    a_yard,
    draw,
    lose,
    raiders,
    win,
)
from tests.support.stables import a_horse

RAIDS = STANDARD.raids
CERTAIN = evolve(TROUBLED, raids=evolve(RAIDS, chance=100))
PAIR = [a_horse(), a_horse("dear", species="warhorse")]


def raided(*hands, foes=None, **state):
    return a_yard(*hands, encounter=foes or raiders(), **state)


def weeks_of_raids(yard, weeks):
    found = []
    for _ in range(weeks):
        if yard.when(EndWeek()).view.trouble.encounter:
            found.append(yard.state.turn)
            yard.when(PayOff())
    return found


def test_a_raid_is_rumoured_a_week_ahead_and_comes_as_rumoured():
    yard = a_yard(rules=CERTAIN, turn=RAIDS.first_turn).when(EndWeek())
    rumour = yard.view.trouble.rumour
    assert (bool(rumour), yard.view.phase) == (True, "stable")
    yard.when(EndWeek())
    assert (yard.view.trouble.encounter, yard.view.trouble.rumour, yard.view.phase) == (
        rumour,
        None,
        "facing",
    )
    assert rumour.toll == RAIDS.toll_a_threat * threat_of(rumour.foes, COMBAT)


def test_none_comes_before_turn_6_nor_hard_on_the_heels_of_another():
    first, second, *_ = weeks_of_raids(a_yard(rules=CERTAIN, balance=9999), 20)
    assert first == RAIDS.first_turn >= 6
    assert second == first + RAIDS.gap


def test_classic_has_no_raids():
    assert weeks_of_raids(a_yard(rules=CLASSIC, balance=9999), 30) == []


@pytest.mark.parametrize(("roll", "rumoured"), [(RAIDS.chance, True), (RAIDS.chance + 1, False)])
def test_a_rumour_starts_on_a_d100(roll, rumoured):
    yard = a_yard(rules=evolve(TROUBLED, raids=RAIDS), turn=RAIDS.first_turn)
    assert bool(yard.when(EndWeek(), raid=[roll]).view.trouble.rumour) == rumoured


def test_none_is_rumoured_for_after_the_last_week_nor_for_an_empty_stable():
    assert not a_yard(rules=CERTAIN, turn=23, last_turn=24).when(EndWeek()).view.trouble.rumour
    assert not a_yard(rules=CERTAIN, turn=12, horses=[]).when(EndWeek()).view.trouble.rumour


def test_raids_grow_with_money_and_with_mounts_up_to_a_limit():
    def threat(balance, horses=1):
        horses = [a_horse(f"h{n}") for n in range(horses)]
        yard = a_yard(rules=CERTAIN, turn=12, balance=balance, horses=horses)
        return threat_of(yard.when(EndWeek(), raid=[1, 1]).view.trouble.rumour.foes, COMBAT)

    step = RAIDS.wealth_a_threat
    assert threat(100) < threat(100 + 3 * step) < threat(10**6) <= RAIDS.most_threat
    assert threat(100) < threat(100, horses=2 + 3 * step // 150)


def test_raiders_must_be_answered():
    for command, why in ((EndWeek(), "foes to answer"), (BackOff(), "fight, pay or hide")):
        with pytest.raises(Refusal, match=why):
            raided().when(command)
    with pytest.raises(Refusal, match="no hand fit"):
        raided(a_hand(wounds=3)).when(Stand())


def test_the_toll_sends_them_away_and_leaves_the_week_free():
    yard = raided(foes=raiders(toll=44), balance=44).when(PayOff())
    assert (yard.state.balance, yard.view.phase, yard.view.week.action) == (0, "stable", None)
    with pytest.raises(Refusal, match="44c"):
        raided(foes=raiders(toll=44), balance=43).when(PayOff())


def test_hiding_is_open_to_the_penniless_and_costs_the_week():
    yard = raided(horses=PAIR, balance=-5).when(Hide(), hiding=[RAIDS.found_hiding + 1])
    assert (len(yard.view.horses), yard.state.balance) == (2, -5)
    assert "hiding" in yard.view.why_not(Assign())
    assert yard.when(EndWeek()).state.turn == 2


def test_a_hidden_mount_may_be_found_but_never_the_only_one():
    assert [*raided(horses=PAIR).when(Hide(), hiding=[RAIDS.found_hiding, 1]).state.stolen] == [
        "dobbin"
    ]
    assert not raided().when(Hide(), hiding=[1]).state.stolen


def test_the_line_up_is_the_players_to_set():
    yard = raided(a_hand(), a_hand("peg", missile="bow"), a_hand("wat", wounds=3))

    def places(stand):
        fight = yard.view.trouble.line_up(stand)
        return [(each.id, each.rear, each.holds_back) for each in fight.fighters[: fight.ours]]

    assert places(Stand()) == [("ned", False, False), ("peg", True, True)]
    assert places(Stand(("ned", "peg"), ("peg",))) == [("ned", True, False), ("peg", True, False)]


@pytest.mark.parametrize(("face", "share"), [("A♥", 1), ("A♠", 0.5)])
def test_winning_earns_renown_and_a_bounty_halved_for_a_scar(face, share):
    yard = raided(a_hand(weapon="sword"), foes=raiders(wounds=2)).when(Stand())
    yard.when(FightOn(), fight=[HIT, draw(face), MISS, LIVES])
    assert yard.paid("raids") == share * RAIDS.bounty_a_threat * COMBAT.creatures["brigand"].threat
    assert (yard.state.renown, yard.view.phase, yard.view.week.action) == (
        RAIDS.renown,
        "stable",
        None,
    )


def test_hands_take_their_wounds_home():
    yard = raided(a_hand(weapon="sword"), foes=raiders(wounds=2)).when(Stand())
    win(yard.when(FightOn(), fight=[MISS, HIT, draw("K♠")]))
    assert yard.view.hands == (a_hand(weapon="sword", wounds=1, scars=("legs",)),)


def test_losing_or_retreating_loses_the_dearest_mount():
    for end in (lose, lambda yard: yard.when(Retreat())):
        yard = end(raided(a_hand(wounds=2), horses=PAIR).when(Stand()))
        assert ([*yard.state.horses], [*yard.state.stolen]) == (["dobbin"], ["dear"])


def test_a_draw_costs_nothing_and_earns_nothing():
    yard = raided(a_hand(weapon="sword", wounds=2), foes=raiders(wounds=2)).when(Stand())
    yard.when(FightOn(), fight=[HIT, draw("A♠")] * 2)
    assert (yard.view.phase, yard.view.stolen, yard.paid("raids")) == ("stable", (), 0)


def test_a_hand_who_dies_is_gone_kit_and_all():
    yard = lose(raided(a_hand(weapon="axe", wounds=2)).when(Stand()), DIES)
    assert (yard.view.hands, yard.view.trouble.armoury) == ((), ())


def test_a_stolen_mounts_stall_is_kept_and_the_run_goes_on():
    yard = raided(a_hand(), balance=200).when(Stand()).when(Retreat())
    assert yard.view.yard.free_stalls == 0
    assert "stall" in yard.view.why_not(Buy())
    yard.state = evolve(yard.state, balance=0)
    assert not yard.when(EndWeek()).view.over


def test_a_ransom_brings_it_back_as_it_was():
    price = RAIDS.ransom + worth_of(a_horse(), TROUBLED) // 2
    with pytest.raises(Refusal, match="That costs"):
        a_yard(horses=[], stolen={"dobbin": a_horse()}, balance=price - 1).when(PayRansom("dobbin"))
    yard = a_yard(horses=[], stolen={"dobbin": a_horse()}).when(PayRansom("dobbin"))
    assert (yard.paid("raids"), yard.view.stolen) == (-price, ())
    assert yard["dobbin"] == a_horse(profit=-price)
    with pytest.raises(Refusal, match="not been stolen"):
        yard.when(PayRansom("dobbin"))
