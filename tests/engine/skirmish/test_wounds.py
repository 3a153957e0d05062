import pytest
from attrs import evolve

from horsegame import Assign, EndWeek, Job, Ride
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.skirmish import DECK, VALUES
from horsegame.engine.race.settling import settle
from horsegame.engine.skirmish.cards import read_card
from tests.support.dice import Scripted
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.skirmishes import COMBAT, HIT, LIVES, MISS, a_fight, card, draw, fought, side
from tests.support.stables import a_horse, given


def struck(face, weapon="sword", armour=None, *rolls):
    dice = Scripted(*rolls)
    hit = read_card(card(face), COMBAT.weapons[weapon], COMBAT.armour.get(armour), COMBAT, dice)
    assert dice.asked == [6] * len(rolls)
    return hit


@pytest.mark.parametrize(
    ("weapon", "spades_hearts_clubs_diamonds"),
    [
        (
            "sword",
            [("significant", True), ("significant", False), ("minor", True), ("minor", False)],
        ),
        ("axe", [("significant", True)] * 3 + [("minor", True)]),
    ],
)
def test_the_suit_is_the_harm_as_printed(weapon, spades_hearts_clubs_diamonds):
    hits = [struck(f"7{suit}", weapon) for suit in "♠♥♣♦"]
    assert [(hit.severity, hit.scar) for hit in hits] == spades_hearts_clubs_diamonds


@pytest.mark.parametrize(("weapon", "significant", "scars"), [("sword", 26, 26), ("axe", 39, 52)])
def test_a_whole_deck_gives_the_printed_rates(weapon, significant, scars):
    hits = [read_card(each, COMBAT.weapons[weapon], None, COMBAT, Scripted()) for each in DECK]
    assert len({hit.face for hit in hits}) == 52
    assert sum(hit.severity == "significant" for hit in hits) == significant
    assert sum(hit.scar for hit in hits) == scars


@pytest.mark.parametrize("suit", "♠♥♣♦")
def test_the_value_is_the_place(suit):
    places = [struck(value + suit).place for value in VALUES]
    assert places == ["head"] * 2 + ["body"] * 4 + ["arms"] * 4 + ["legs"] * 3


def test_armour_makes_a_significant_wound_minor_on_a_roll_within_its_rating():
    rating = COMBAT.armour["leather"].rating
    assert struck("3♥", "sword", "leather", rating).severity == "minor"
    assert struck("3♥", "sword", "leather", rating + 1).severity == "significant"


def test_armour_makes_a_minor_wound_nothing_and_so_no_scar():
    hit = struck("3♣", "sword", "leather", 1)
    assert (hit.severity, hit.scar) == ("none", False)


def test_a_softened_wound_still_scars():
    assert struck("3♠", "sword", "leather", 1).scar


def test_armour_is_not_rolled_where_it_does_not_cover():
    assert struck("K♥", "sword", "helmet").severity == "significant"


@pytest.mark.parametrize(
    ("face", "wounds", "tally", "scars"),
    [("A♠", 1, 0, ("head",)), ("3♥", 1, 0, ()), ("K♣", 0, 1, ("legs",)), ("7♦", 0, 1, ())],
)
def test_significant_costs_strength_and_minor_is_tallied(face, wounds, tally, scars):
    victim = fought(a_fight("villager:sword", "villager"), HIT, draw(face), MISS).fighters[1]
    assert (victim.wounds, victim.tally, victim.scars) == (wounds, tally, scars)


@pytest.mark.parametrize(
    ("wounds", "tally", "face", "out"),
    [
        (2, 0, "3♥", True),  # Strength 0.
        (1, 0, "3♥", False),
        (0, 4, "3♦", True),  # The tally reaches Strength 3 + Skill 2.
        (0, 3, "3♦", False),
        (1, 3, "3♦", True),  # It is current Strength that counts,
        (0, 4, "3♥", True),  # and so Strength can fall to meet the tally.
    ],
)
def test_who_is_out(wounds, tally, face, out):
    fight = a_fight("villager:sword", side("villager", wounds=wounds, tally=tally))
    fight = fought(fight, HIT, draw(face), MISS, *[LIVES] * out)
    assert (fight.fighters[1].out, fight.outcome) == (out, "won" if out else None)


def test_no_card_comes_twice_until_the_deck_is_spent_and_reshuffled():
    fight = a_fight(side("villager", strength=99), side("villager", strength=99))
    for _ in range(27):
        fight = fought(fight, HIT, 1, HIT, 1)  # The top card, every time.
    assert [blow.hit.card for bout in fight.bouts for blow in bout.blows] == [*range(52), 0, 1]


def test_the_deck_can_run_out_in_the_middle_of_a_round():
    fight = a_fight(side("villager", strength=99), side("villager", strength=99))
    fight = fought(fight, HIT, 1, MISS)
    for _ in range(26):
        fight = fought(fight, HIT, 1, HIT, 1)
    assert [blow.hit.face for blow in fight.bouts[-1].blows] == ["K♦", "A♠"]


@pytest.mark.parametrize(
    ("matrix", "out", "face", "scars"),
    [
        (STANDARD.combat.pulled_up_by, "pulled-up", "K♠", ("legs",)),
        (STANDARD.combat.pulled_up_by, "pulled-up", "K♥", ()),
        (STANDARD.combat.pulled_up_by, "disqualified", "K♠", ()),
        (CLASSIC.combat.pulled_up_by, "pulled-up", "K♠", ()),
    ],
)
def test_a_pulled_up_mount_draws_a_card_and_may_carry_the_scar(matrix, out, face, scars):
    rules = evolve(CLASSIC, combat=evolve(COMBAT, pulled_up_by=matrix), challenge=None)
    stable = given(a_horse(legs=Legs(18, 10, 10, 99)), turn=11).when(EndWeek())
    race = stable.when(Assign({"dobbin": Job("race", "lake")})).when(Ride()).state.race
    ours, *others = race.latest.standings
    last = evolve(race.latest, standings=(evolve(ours, out=out), *others))
    context = CommandContext(stable.state, rules, lambda *_: Scripted(draw(face)))
    context.play(settle(context, evolve(race, rounds=(last,))))
    assert context.state.horses["dobbin"].scars == scars
