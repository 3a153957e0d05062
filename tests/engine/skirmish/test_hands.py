import pytest

from horsegame import EndWeek, Refusal
from horsegame.engine.skirmish.hands import Dismiss, Equip, Hire, generate_hand
from tests.support.dice import Scripted
from tests.support.rulesets import CLASSIC
from tests.support.skirmishes import COMBAT, TROUBLED, a_hand, a_yard

HANDS = TROUBLED.hands


def test_hiring_costs_the_fee_and_leaves_the_weeks_action_free():
    yard = a_yard(applicants=(a_hand(), a_hand("peg"))).when(Hire("ned"))
    assert yard.paid("hands") == -HANDS.fee
    assert (yard.view.hands, yard.view.applicants) == ((a_hand(),), (a_hand("peg"),))
    assert (yard.state.turn, yard.state.action) == (1, None)


@pytest.mark.parametrize(
    ("yard", "why"),
    [
        (a_yard(), "looking for work"),
        (a_yard(applicants=(a_hand(),), balance=HANDS.fee - 1), "That costs"),
        (a_yard(*(a_hand(f"h{n}") for n in range(HANDS.most)), applicants=(a_hand(),)), "The loft"),
    ],
)
def test_a_hiring_that_cannot_be(yard, why):
    with pytest.raises(Refusal, match=why):
        yard.when(Hire("ned"))


def test_new_faces_come_every_few_weeks_and_share_no_first_name():
    yard = a_yard(a_hand(), turn=HANDS.every).when(EndWeek())
    faces = yard.view.applicants
    assert len({each.name.split()[0] for each in (*faces, a_hand())}) == HANDS.applicants + 1
    for _ in range(HANDS.every - 1):
        assert yard.when(EndWeek()).view.applicants == faces
    assert not set(yard.when(EndWeek()).view.applicants) & set(faces)


def test_classic_has_no_hands():
    assert a_yard(rules=CLASSIC, turn=HANDS.every).when(EndWeek()).view.applicants == ()


@pytest.mark.parametrize(
    ("rolls", "strength", "skill"), [((2, 2), 3, 2), ((6, 6), 4, 3), ((1, 2), 2, 2)]
)
def test_a_better_hand_asks_a_better_wage(rolls, strength, skill):
    hand = generate_hand("key", [], HANDS, COMBAT, Scripted(1, *rolls))
    assert (hand.strength, hand.skill) == (strength, skill)
    assert hand.wage == HANDS.wage + HANDS.wage_a_point * (strength + skill - 5)


def test_wages_are_part_of_upkeep_even_in_debt():
    yard = a_yard(a_hand(wage=5), a_hand("peg", wage=7), balance=0)
    assert yard.view.money.upkeep == (10 + 1 + 12, 10 + 6 + 12)
    assert yard.when(EndWeek()).paid("hands") == -12


def test_a_hand_carries_a_weapon_a_missile_and_armour():
    yard = a_yard(a_hand())
    for item in ("sword", "bow", "leather"):
        price = (COMBAT.weapons | COMBAT.armour)[item].price
        assert yard.when(Equip("ned", item)).paid("hands") == -price
    assert yard.view.hands == (a_hand(weapon="sword", missile="bow", armour="leather"),)


def test_replaced_kit_is_a_spare_that_another_can_have_for_nothing():
    yard = a_yard(a_hand(weapon="sword"), a_hand("peg")).when(Equip("ned", "axe"))
    assert yard.view.trouble.armoury == ("sword",)
    assert yard.when(Equip("peg", "sword")).paid("hands") == 0
    assert (yard.view.trouble.armoury, yard.state.hands["peg"].weapon) == ((), "sword")


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Equip("ned", "claws"), "does not sell"),
        (Equip("ned", "sword"), "has that already"),
        (Equip("ned", "mail"), "That costs"),
        (Equip("peg", "staff"), "no hand"),
        (Dismiss("peg"), "no hand"),
    ],
)
def test_kit_and_dismissals_that_cannot_be(command, why):
    with pytest.raises(Refusal, match=why):
        a_yard(a_hand(weapon="sword"), balance=1).when(command)


def test_a_dismissed_hand_leaves_the_kit_and_draws_no_more_wages():
    yard = a_yard(a_hand(weapon="sword", armour="helmet")).when(Dismiss("ned"))
    assert (yard.view.hands, yard.view.trouble.armoury) == ((), ("helmet", "sword"))
    assert yard.when(EndWeek()).paid("hands") == 0


def test_minor_damage_clears_in_a_week_strength_returns_a_point_in_two_and_scars_stay():
    yard = a_yard(a_hand(wounds=2, tally=2, scars=("head",)))
    weeks = [yard.when(EndWeek()).state.hands["ned"] for _ in range(5)]
    assert [hand.wounds for hand in weeks] == [2, 1, 1, 0, 0]
    assert {(hand.tally, hand.scars) for hand in weeks} == {(0, ("head",))}
