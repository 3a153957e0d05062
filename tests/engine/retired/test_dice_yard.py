"""The yard of a Championship that was begun with dice: its jobs, lessons, foals and score."""

import pytest
from attrs import evolve

from horsegame import Assign, Breed, Build, Buy, Decide, EndWeek, Erect, Evolve, Job, Refusal, Ride
from horsegame.content.rulesets import load_rules
from horsegame.engine import game
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.world import Dilemma
from horsegame.engine.stable.dealers import stock_dealers
from horsegame.engine.stable.generation import told_apart
from horsegame.engine.stable.prices import offer_for
from horsegame.engine.world.happenings import concerned
from tests.support.championship import ROUND, a_dash, a_stable
from tests.support.races import a_racer
from tests.support.stables import a_horse

POLO, LESSON = Job("compete", "polo"), Job("train", "movement")
DAM = a_horse("dam", legs=Legs(21, 10, 16, 9), revealed=True, races_won=1)
SIRE = a_horse("sire", legs=Legs(18, 16, 10, 9), revealed=True)


def foal_in(stable):
    return next(horse for key, horse in stable.state.horses.items() if key.startswith("foal"))


def test_the_stable_builds_buys_breeds_and_competes_in_one_week():
    stable = a_stable(DAM, SIRE, a_horse(), balance=5000)
    stable.when(Build()).when(Buy()).when(Breed("dam", "sire")).when(Assign({"dobbin": POLO}))
    assert (stable.state.turn, len(stable.state.horses), stable["dobbin"].meets) == (3, 5, 1)


def test_a_bought_horse_starts_next_week():
    stable, entry = a_stable().when(Buy()), Assign({"unseen/2/1": LESSON})
    assert "starts next week" in stable.view.why_not(entry)
    assert stable.when(EndWeek()).view.why_not(entry) is None


def test_breeding_is_both_parents_week_and_they_rest_for_one_more():
    stable = a_stable(evolve(DAM, spirit=1, evolves=1), SIRE, a_horse()).when(Breed("dam", "sire"))
    for _ in range(2):
        assert stable["dam"].spirit == 1
        for command in (Assign({"dam": LESSON}), Breed("dam", "dobbin"), Evolve("dam", "spirit")):
            assert "foal" in stable.view.why_not(command)
        stable.when(EndWeek())
    assert stable["dam"].spirit == 1 + ROUND.spirit.rest
    assert stable.view.why_not(Assign({"dam": LESSON})) is None


def test_evolving_is_that_horses_week_and_ends_in_a_pick_of_three_quirks():
    stable = a_stable(evolve(DAM, evolves=2, spirit=1), SIRE).when(
        Evolve("dam", "spirit"), spirit=[2]
    )
    cards = stable.state.championship.draft.cards
    assert "race" in ROUND.quirks[cards[0]].earned
    assert len(cards) == 3 and len(stable.view.question.options) == 4
    assert stable.when(Decide(1))["dam"].quirks == cards[1:2]
    assert "evolving" in stable.view.why_not(Breed("dam", "sire"))
    assert stable.when(Assign({"sire": POLO}))["dam"].spirit == 3


def test_each_stall_is_dearer_and_the_eighth_is_the_last():
    assert a_stable(stalls=1).when(Build(3)).paid("building") == -(100 + 150 + 200)
    assert "room for 8" in a_stable(stalls=7).view.why_not(Build(2))
    full = a_stable(*(a_horse(name) for name in "abcdefgh"))
    assert "no room" in full.view.why_not(Buy()) and "no room" in full.view.why_not(Breed("a", "b"))


def test_a_foal_takes_every_racing_stat_whole_and_gains_from_an_outcross():
    forecast = a_stable(DAM, SIRE).view.breeding.forecast(Breed("dam", "sire"))
    legs = foal_in(a_stable(DAM, SIRE).when(Breed("dam", "sire"))).legs
    assert (legs.movement, legs.dexterity, legs.constitution) == (22, 16, 16)
    assert forecast.stats["movement"] == pytest.approx({22: 1}) and not forecast.close_kin


@pytest.mark.parametrize("tried", [True, False])
def test_a_foal_is_known_if_both_its_parents_are(tried):
    rules = evolve(ROUND, yard=evolve(ROUND.yard, foals_known=True))
    stable = a_stable(DAM, evolve(SIRE, revealed=tried), rules=rules)
    assert foal_in(stable.when(Breed("dam", "sire"))).revealed == tried


@pytest.mark.parametrize(("movement", "races_won", "born"), [(21, 0, 21), (23, 1, 23), (26, 1, 23)])
def test_an_outcross_needs_a_winner_and_blood_carries_only_so_much(movement, races_won, born):
    dam = evolve(DAM, legs=Legs(movement, 10, 10, 9), races_won=races_won)
    assert foal_in(a_stable(dam, SIRE).when(Breed("dam", "sire"))).legs.movement == born


@pytest.mark.parametrize(("dams", "sires"), [((), ("dam", "x")), (("x", "y"), ("x", "z"))])
def test_a_parent_or_a_half_brother_makes_a_weaker_foal(dams, sires):
    stable = a_stable(evolve(DAM, kin=dams), evolve(SIRE, kin=sires))
    assert stable.view.breeding.forecast(Breed("dam", "sire")).close_kin
    inbred = foal_in(stable.when(Breed("dam", "sire")))
    sound = foal_in(a_stable(DAM, SIRE).when(Breed("dam", "sire")))
    assert (inbred.legs.movement, inbred.moxie, inbred.kin[:2]) == (
        20,
        sound.moxie - 2,
        ("dam", "sire"),
    )


def test_lessons_add_up_to_gains_that_each_take_longer_and_then_stop():
    stable, seen = a_stable(turn=7), []
    for _ in range(5):
        seen.append(stable.when(Assign({"dobbin": LESSON}))["dobbin"].legs.movement)
        assert stable.paid("care") == -100
    assert seen == [18, 19, 19, 19, 20]
    assert "no more Speed" in stable.view.why_not(Assign({"dobbin": LESSON}))


def test_lessons_stop_at_an_attributes_limit_and_must_be_paid_for_together():
    moxie = Job("train", "moxie")
    assert a_stable(a_horse(moxie=18)).when(Assign({"dobbin": moxie}))["dobbin"].moxie == 19
    with pytest.raises(Refusal, match="costs 140c"):
        a_stable(DAM, SIRE, balance=139).when(Assign({"dam": LESSON, "sire": moxie}))


def test_a_staple_is_always_among_the_plans():
    rules = evolve(ROUND, yard=evolve(ROUND.yard, staples=("forge", "bothy")))
    deals = [set(game.start(str(n), True, rules)[1].championship.plans) for n in range(30)]
    assert all(len(plans) == 6 and plans & {"forge", "bothy"} for plans in deals)
    assert not all("forge" in plans for plans in deals)


def test_six_plans_are_dealt_for_a_few_plots():
    plans = game.start("s", True, ROUND)[1].championship.plans
    stable = a_stable(balance=10**5, run={"plans": plans})
    assert [site.id for site in stable.view.sites] == list(plans) and len(plans) == 6
    other = next(key for key in ROUND.buildings if key not in plans)
    assert "no plans" in stable.view.why_not(Erect(other))
    assert "plot" in stable.when(Erect(plans[0])).when(Erect(plans[1])).view.why_not(
        Erect(plans[2])
    )


@pytest.mark.parametrize(
    "command", [Buy(), Breed("dam", "sire"), Build(), Erect("gallops")], ids=str
)
def test_nothing_bought_or_bred_scores_more_than_its_cash(command):
    stable = a_stable(DAM, SIRE, turn=23, run={"plans": ("gallops",)})
    before = stable.view.score.total
    assert stable.when(command).view.score.total < before


def test_worth_follows_the_renown_of_wins_and_not_speed():
    stable = a_stable(DAM, fixtures=(a_dash(renown=5),))
    assert stable.view.horses[0].worth == 150
    stable.when(Assign({"dam": Job("race", "village")})).when(Ride(), stride=[12])
    assert stable.view.horses[0].worth == 150 + 5 * ROUND.market.worth_of_fame
    assert offer_for(a_horse(fame=900), 450, ROUND) == ROUND.deeds.most_offer


def test_suggest_makes_no_junk_entry():
    hopeless = a_horse(gumption=4, moxie=9, legs=Legs(10, 10, 10, 9), revealed=True)
    assert a_stable(hopeless, fixtures=(a_dash(purse=(9000,)),)).view.suggested_jobs() == {}


def test_suggest_sends_a_good_racer_racing_and_the_best_two_to_the_final():
    race, final = a_dash(rivals=(a_racer(),), purse=(400,)), a_dash(id="final", purse=(0,))
    horses = evolve(DAM, gumption=13), SIRE, a_horse(gumption=12)
    assert a_stable(*horses, fixtures=(race,)).view.suggested_jobs()["dam"] == Job(
        "race", "village"
    )
    plan = a_stable(*horses, turn=24, fixtures=(race, final)).view.suggested_jobs()
    assert plan == {"dobbin": POLO} | dict.fromkeys(("dam", "sire"), Job("race", "final"))


def test_suggest_does_not_race_a_horse_that_an_also_rans_loss_would_break():
    spent = a_stable(evolve(DAM, spirit=3, gumption=3, moxie=3), fixtures=(a_dash(purse=(900,)),))
    assert spent.view.suggested_jobs() == {}


def test_a_second_stage_costs_double_counts_again_and_needs_no_plot():
    forge = evolve(ROUND.buildings["forge"], price=300, stages=2)
    rules = evolve(ROUND, buildings={**ROUND.buildings, "forge": forge})
    stable = a_stable(rules=rules, buildings=("forge", "hayloft")).when(Erect("forge"))
    assert stable.paid("building") == -600
    assert stable.view.races.as_racer("dobbin", a_dash()).legs.movement == 18 + 2
    assert "finished" in stable.view.why_not(Erect("forge"))


@pytest.mark.parametrize(
    ("quirks", "arises"),
    [((), False), (("stoic",), True), (("lucky",), False), (("stoic", "diva", "vain"), False)],
)
def test_the_whisperer_calls_only_where_both_her_offers_would_do_something(quirks, arises):
    state = a_stable(a_horse(quirks=quirks)).state
    assert bool(concerned(ROUND.happenings["habit"], state, ROUND)[0]) == arises


def test_a_quirk_that_is_talked_out_leaves_spirit_in_its_place():
    stable = a_stable(a_horse(quirks=("stoic",)), dilemma=Dilemma("habit", "dobbin"))
    horse = stable.when(Decide(0))["dobbin"]
    assert (horse.quirks, horse.max_spirit) == ((), a_horse().max_spirit + 4)


def test_the_builders_take_no_work_in_the_week_of_a_final_for_the_mortgage():
    def refusal(turn, mortgaged):
        run = {"plans": ("gallops",), "mortgaged": mortgaged}
        return a_stable(turn=turn, run=run).view.why_not(Erect("gallops"))

    assert "builders have gone" in refusal(24, True)
    assert refusal(23, True) is None and refusal(24, False) is None


@pytest.mark.parametrize(("dealer_pace", "gain"), [((0, 1), 1), ((), 3)])
def test_the_racing_dealer_keeps_his_own_pace_or_else_the_fields(dealer_pace, gain):
    def speeds(**paces):
        rules = evolve(ROUND, racecraft=evolve(ROUND.racecraft, **paces))
        context = CommandContext(a_stable(turn=9, rules=rules).state, rules)
        offers = (event.offer for event in stock_dealers(context))
        return [offer.horse.legs.movement for offer in offers if offer.dealer == "racing"]

    plain = speeds(pace=(0,), dealer_pace=())
    assert plain and speeds(pace=(0, 3), dealer_pace=dealer_pace) == [n + gain for n in plain]


@pytest.mark.parametrize("name", ["stray", "drover", "inventor", "lender"])
def test_nothing_that_would_pay_or_cost_only_after_the_final_is_offered_in_winter(name):
    def arises(turn):
        state = a_stable(turn=turn, balance=100).state
        return bool(concerned(ROUND.happenings[name], state, ROUND)[0])

    assert arises(18) and not arises(19)


@pytest.mark.parametrize(
    ("rules", "name"), [(ROUND, "Wild Farm"), (load_rules("standard"), "Wild Wizard")]
)
def test_in_a_yard_a_newcomer_takes_the_next_noun_that_is_free(rules, name):
    taken = ["Ugly Wizard", "Proud Apple"]
    assert told_apart(a_horse(name="Wild Wizard"), taken, rules).name == name


def test_suggest_sends_no_hopeless_second_to_the_final():
    final = a_dash(id="final", purse=(0,), rivals=(a_racer(movement=40),))
    plan = a_stable(DAM, SIRE, turn=24, fixtures=(final,)).view.suggested_jobs()
    assert [job.kind for job in plan.values()].count("race") == 1


@pytest.mark.parametrize("job", [LESSON, Job("race", "village")])
def test_suggest_gives_the_meet_of_a_horse_that_has_other_work_to_the_next_best(job):
    horses = a_horse(id="star", gumption=18, moxie=3), a_horse(gumption=12, moxie=3)
    view = a_stable(*horses, fixtures=(a_dash(purse=(1,)),)).view
    assert view.suggested_jobs()["star"] == POLO
    assert view.week.suggestion({"star": job}).jobs == {"star": job, "dobbin": POLO}
