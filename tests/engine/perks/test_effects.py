"""Each named effect, on its own, and the catalogues that are written in them."""

from types import SimpleNamespace
from typing import get_args

import pytest
from attrs import evolve

from horsegame import Assign, Breed, EndWeek, Erect, Evolve, Job, Refusal, Ride, TrialGallop
from horsegame.content.converter import structure, unstructure
from horsegame.content.errors import ContentError
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Legs
from horsegame.engine.model.rules.perks import Effect, Measure, Perk
from horsegame.engine.model.skirmish import Fighter
from horsegame.engine.perks.measures import MEASURES, OF_THE_OCCASION
from horsegame.engine.stable.sports import MeetLost, MeetWon
from tests.support.championship import CHAMPIONSHIP
from tests.support.rulesets import STANDARD
from tests.support.stables import a_horse, given
from tests.support.yard import CALM, VILLAGE, at, terms, with_perks
from tests.support.year import YEAR

ODD = {"quirks": ("odd",)}


def odd(perks, *others, horse=None, **state):
    return at("polo", a_horse(**ODD, **horse or {}), *others, rules=with_perks(perks), **state)


@pytest.mark.parametrize(
    ("perks", "horse", "state", "gain"),
    [
        ("need +2, need -5", {}, {}, -3),
        ("need +2 if grade village", {}, {}, 2),
        ("need +2 if grade grand", {}, {}, 0),
        ("need +2 if attribute gumption", {}, {}, 2),
        ("need +2 if beaten", {"streak": -4}, {}, 2),
        ("need -2 per beaten max 5", {"streak": -4}, {}, -5),
        ("need +2 if rested", {"worked": 3}, {"turn": 5}, 2),
        ("need +2 if rested", {"worked": 4}, {"turn": 5}, 0),
        ("need +2 if again", {"last_job": Job("compete", "polo")}, {}, 2),
        ("need +2 if season summer", {}, {"turn": 6}, 0),
        ("need +2 if season summer", {}, {"turn": 31}, 2),
        ("need +2 if not coins 150", {}, {"balance": 149}, 2),
        ("need +2 if not coins 150", {}, {"balance": 150}, 0),
        ("need +1 per age 2", {"age": 7}, {}, 3),
    ],
)
def test_conditions(perks, horse, state, gain):
    assert terms(odd(perks, horse=horse, **state)).need == 10 + gain


def test_a_horse_competes_on_the_terms_shown_whatever_another_has_just_won():
    rules = with_perks("need +4 if not coins 150")
    stable = given(a_horse("a"), a_horse("b", **ODD), rules=evolve(rules, card=None), balance=149)
    polo = Job("compete", "polo")
    stable.when(Assign({"a": polo, "b": polo}), sport=[10, 100, 14])
    assert [e.need for e in stable.events if isinstance(e, MeetWon | MeetLost)] == [10, 14]


def test_prize_renown_loss_and_consolation():
    polo = Assign({"dobbin": Job("compete", "polo")})
    won = odd("prize +50, renown +2").when(polo, sport=[10])
    assert (won.paid("prizes"), won.state.renown) == (15 * VILLAGE.prize, VILLAGE.renown + 2)
    lost = odd("loss -2, consolation +30").when(polo, sport=[20, 20])
    assert (lost.paid("prizes"), lost["dobbin"].spirit) == (30, 10 - (5 - 2))


def test_rest_and_comfort():
    assert odd("rest +4", horse={"spirit": 1}).when(EndWeek())["dobbin"].spirit == 1 + 3 + 4
    stable = odd("comfort +2", a_horse("b", spirit=5))
    assert stable.when(Assign({"b": Job("train", "moxie")}))["b"].spirit == 7


def test_the_bill_is_within_the_range_shown():
    stable = odd("feed +12", a_horse("b"), boons={"odd": 9})
    assert stable.view.money.upkeep == (20 + (1 + 24) + (1 + 12), 20 + (6 + 24) + (6 + 12))
    assert stable.when(EndWeek(), feed=[1, 6]).paid("upkeep") == -(20 + 25 + 18)
    assert odd("upkeep -50").when(EndWeek(), feed=[2]).paid("upkeep") == -(5 + 2)


def test_income_and_fame_arrive_weekly_until_a_boon_wears_off():
    stable = at("polo", a_horse(), rules=with_perks("income +9, fame +1"), boons={"odd": 3})
    assert (stable.when(EndWeek()).paid("estate"), stable.state.renown) == (9, 1)
    assert (stable.when(EndWeek()).paid("estate"), stable.state.renown) == (0, 1)


def test_nursing_training_gallops_and_dealers():
    polo = Assign({"dobbin": Job("compete", "polo")})
    crushed = odd("nursing +200", horse={"spirit": 1}).when(polo, sport=[20, 20], slump=[2, 4])
    assert crushed.paid("care") == -3 * 40
    trained = odd("training +2", horse={"evolves": 1, "trained": "moxie"})
    assert trained.when(Evolve("dobbin", "spirit"), training=[1])["dobbin"].moxie == 13
    assert odd("gallop -100", balance=0).when(TrialGallop("dobbin"))["dobbin"].revealed
    plain_ones = [o for o in odd("price -20").when(EndWeek()).view.offers if not o.mount.legs]
    assert {o.price for o in plain_ones} <= {120, 180, 240} and plain_ones


def test_racing_perks_last_only_for_the_race():
    stable = odd("movement +20, dexterity +2, constitution -3, purse +50, recovery +6")
    stable.when(EndWeek()).when(Assign({"dobbin": Job("race", "village")}))
    assert stable.state.race.entrants[0].legs == Legs(38, 12, 7, 9)
    stable.state = stable.state.housing(evolve(stable["dobbin"], exhaustion=4))
    while stable.view.phase == "racing":
        stable.when(Ride())
    place, purse = stable.state.race.place_of(1), stable.state.race.fixture.purse
    assert stable.paid("racing") == purse[place - 1] * 3 // 2
    assert (stable["dobbin"].legs, stable["dobbin"].exhaustion) == (Legs(18, 10, 10, 9), 0)


def test_foals_come_sooner_and_better():
    plain_foal, better = (
        odd(perks, a_horse("b")).when(Breed("dobbin", "b")).view.horses[-1]
        for perks in ("rest +0", "foal +1, debut -2")
    )
    assert better.debut == plain_foal.debut - 2 == 1 + CALM.breeding.debut - 2
    assert [better[a] - plain_foal[a] for a in ATTRIBUTES] == [1, 1, 1]


def test_tolls_hiding_and_mending():
    def raided(perks):
        rules = with_perks(perks, evolve(CALM, raids=evolve(STANDARD.raids, chance=100)))
        hand = Fighter("Ned", "villager", 3, 2, 14, id="ned", wounds=2)
        horses = a_horse(**ODD), a_horse("b")
        return at("polo", *horses, rules=rules, turn=9, hands={"ned": hand}).when(EndWeek()).view

    usual, guarded = raided("rest +0"), raided("toll -50, hiding -100, mending +1")
    assert guarded.trouble.rumour.toll == usual.trouble.rumour.toll // 2
    assert (usual.trouble.found_hiding, guarded.trouble.found_hiding) == (
        STANDARD.raids.found_hiding,
        0,
    )
    assert (usual.hands[0].wounds, guarded.hands[0].wounds) == (2, 1)


def test_a_building_takes_no_action_costs_upkeep_and_scores_as_its_price_did():
    plans = CALM.buildings["infirmary"]
    stable = at("polo", a_horse(), turn=plans.first_turn, balance=plans.price)
    before = stable.view.score.total
    stable.when(Erect("infirmary"))
    assert (stable.view.score.total, stable.view.week.action, stable.view.balance) == (
        before,
        None,
        0,
    )
    assert stable.when(EndWeek(), feed=[1]).paid("upkeep") == -(1 + 10 + plans.upkeep)


def test_each_stage_of_a_project_costs_more_and_adds_its_perks_again():
    plans = CALM.buildings["academy"]
    stable = at("polo", a_horse(), turn=99, league=plans.league, balance=10**6)
    paid = [stable.when(Erect("academy")).paid("building") for _ in range(plans.stages)]
    assert paid == [-plans.price * n for n in (1, 2, 3)]
    assert terms(stable).second_chance == 6


@pytest.mark.parametrize(
    ("building", "state", "words"),
    [
        ("folly", {}, "no plans"),
        ("grandstand", {}, "plans for it in week"),
        ("academy", {"turn": 99}, "Provincial League"),
        ("hayloft", {"turn": 9, "buildings": ("hayloft",)}, "finished"),
        ("hayloft", {"turn": 9, "balance": 1}, "you have 1c"),
    ],
)
def test_the_builders_say_why_not(building, state, words):
    with pytest.raises(Refusal, match=words):
        at("polo", a_horse(), **{"balance": 10**6, **state}).when(Erect(building))


def shape_of(trait):
    """What is left when every number and attribute is struck out."""
    effects = ("legs" if perk.effect in LEG_STATS else perk.effect for perk in trait.perks)
    return sorted(
        zip(effects, (p.when.measure if p.when else "" for p in trait.perks), strict=True)
    )


@pytest.mark.parametrize(("section", "fewest"), [("quirks", 24), ("buildings", 8), ("sports", 12)])
def test_no_two_differ_only_in_a_number_or_an_attribute(section, fewest):
    shapes = [str(shape_of(trait)) for trait in getattr(STANDARD, section).values()]
    assert len(set(shapes)) == len(shapes) >= fewest and "[]" not in shapes


def test_every_effect_is_used_and_every_measure_can_be_taken():
    traits = [STANDARD.quirks, STANDARD.buildings, STANDARD.sports, STANDARD.difficulties]
    traits += [CHAMPIONSHIP.strap.brasses, CHAMPIONSHIP.backgrounds]
    traits += [YEAR.strap.brasses, YEAR.backgrounds, YEAR.buildings]
    perks = [perk for section in traits for trait in section.values() for perk in trait.perks]
    assert {perk.effect for perk in perks} == set(get_args(Effect))
    assert {*MEASURES, "deed", "strikes", "brasses", "family", "legs"} == set(get_args(Measure))
    assert all(structure(Perk, unstructure(perk)) == perk for perk in perks)


def test_only_the_measures_listed_as_the_occasions_look_at_it():
    """The rest are taken once for a horse, before any occasion is known."""
    stable, looked = given(a_horse(), rules=STANDARD), set()
    case = SimpleNamespace(state=stable.state, rules=STANDARD, horse=stable["dobbin"])
    for name, measure in MEASURES.items():
        try:
            measure(case, "moxie")
        except AttributeError:
            looked.add(name)
    assert looked == OF_THE_OCCASION


def test_a_perk_may_be_typed_loosely_and_a_wrong_one_is_explained():
    assert str(structure(Perk, " Second_Chance  3 IF Not Fresh")) == "second-chance +3 if not fresh"
    for text, words in (
        ("ned +1", "Did you mean 'need'"),
        ("need +1 per streek", "Did you mean 'streak'"),
        ("need +1 per lead spirit", "razzledazzle"),
        ("need lots", "expected something like"),
        ("need +1 per meets 0", "expected something like"),
    ):
        with pytest.raises(ContentError, match=words):
            structure(Perk, text)
