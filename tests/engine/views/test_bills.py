"""What the stable is told that it will pay and win, against what it then does."""

from itertools import pairwise

import pytest

from horsegame import Assign, Breed, EndWeek, Job
from horsegame.bots.catalogue import BOTS
from horsegame.engine.model.nicknames import nicknames
from horsegame.engine.model.state import Offer
from horsegame.engine.view import View
from horsegame.engine.views.meets import meets_in
from horsegame.engine.views.returns import luck_over, returns_over
from horsegame.engine.week import WeekOpened
from tests.support.championship import CHAMPIONSHIP, a_stable
from tests.support.rulesets import CLASSIC, STANDARD
from tests.support.runs import played
from tests.support.skirmishes import a_hand
from tests.support.stables import a_horse, given
from tests.support.yard import at, with_perks

POLO = {"dobbin": Job("compete", "polo")}


@pytest.mark.parametrize(("roll", "end"), [(1, "least"), (6, "most")])
def test_the_bill_has_standing_charges_and_is_what_is_then_paid(roll, end):
    stable = at("polo", a_horse(), rules=with_perks("income -8"), boons={"odd": 9})
    bill, before = stable.view.money.bill, stable.state.balance
    stable.when(EndWeek(), feed=[roll])
    assert before - stable.state.balance == getattr(bill, end) == 10 + roll + 8


def test_a_charge_that_ends_this_week_is_not_on_next_weeks_bill():
    stable = at("polo", a_horse(), rules=with_perks("income -8"), boons={"odd": 2})
    assert (stable.view.money.bill.least, stable.view.money.bill.most) == (11, 16)


@pytest.mark.parametrize(("rules", "bot"), [(STANDARD, "warden"), (CHAMPIONSHIP, "autopilot")])
@pytest.mark.parametrize("seed", [1, 2])
def test_every_week_of_a_run_opens_with_the_bill_that_was_forecast(rules, bot, seed):
    checked = 0
    for (_, state), (events, _) in pairwise(played(seed, BOTS[bot], rules)):
        bill, paid = None, 0
        for event in events:
            if isinstance(event, WeekOpened) and state.turn:
                bill = View(state, rules).money.bill
            elif bill and type(event).__name__ in BILLS:
                paid -= event.amount
            state = event.apply(state)
        if bill:
            checked += 1
            assert bill.least <= paid + bill.income <= bill.most
    assert checked > 5


BILLS = ("HorseFed", "StallsKept", "EstateKept", "IncomeTaken", "InterestPaid", "HandsPaid")


def test_expected_prizes_are_the_average_of_what_every_roll_pays():
    def stable():
        return at("polo", a_horse(quirks=("odd",)), rules=with_perks("prize +50, consolation +7"))

    paid = [stable().when(Assign(POLO), sport=[roll]).paid("prizes") for roll in range(1, 21)]
    assert stable().view.money.takings_of(POLO).net == sum(paid) / 20 == (55 * 18 + 10 * 7) / 20


def test_a_lessons_fee_is_taken_off_what_a_plan_is_expected_to_bring():
    stable, plan = a_stable(), {"dobbin": Job("train", "movement")}
    assert stable.view.money.takings_of(plan).net == stable.when(Assign(plan)).paid("care") == -100


def test_luck_is_what_was_won_against_what_was_expected():
    stable = at("polo", a_horse(), rules=with_perks("need +0"))
    before = stable.state
    luck = luck_over([(before, stable.when(Assign(POLO), sport=[9]).events)], stable.rules)
    assert (luck.expected, luck.won) == (55 * 12 / 20, 9 * 12)


def test_a_building_brings_in_what_the_week_would_have_lost_without_it():
    hand = a_hand("ned", wage=5)
    rules = with_perks("need +0")
    stable = at("polo", a_horse(), rules=rules, buildings=("grandstand",), hands={"ned": hand})
    before = stable.state
    returns = returns_over([(before, stable.when(Assign(POLO)).events)], rules)
    stand = returns["building", "Grandstand"]  # It doubles a village meet's prizes.
    assert (stand.brought_in, stand.cost) == (55 * 12 / 20, rules.buildings["grandstand"].upkeep)
    assert returns["hand", hand.name].cost == 5


@pytest.mark.parametrize(("roll", "helped"), [(10, ()), (12, ("Odd",)), (13, ())])
def test_a_quirk_is_credited_only_with_a_win_that_it_made(roll, helped):
    stable = at("polo", a_horse(quirks=("odd",)), rules=with_perks("need +2"))
    before = stable.state
    (meet,) = meets_in(stable.when(Assign(POLO), sport=[roll]).events, before, stable.rules)
    assert meet.helped_by == helped


@pytest.mark.parametrize(("perks", "twice"), [("second-chance +3", True), ("need +1", False)])
def test_a_loss_says_if_there_was_a_second_roll(perks, twice):
    stable = at("polo", a_horse(quirks=("odd",)), rules=with_perks(perks))
    before = stable.state
    (meet,) = meets_in(stable.when(Assign(POLO), sport=[20, 20]).events, before, stable.rules)
    assert (meet.won, meet.second_chance) == (False, twice)


def test_a_foals_coat_quirks_and_spirit_have_the_chances_that_the_rules_give():
    dam = a_horse("dam", colour="red", quirks=("lucky", "diva"))
    sire = a_horse("sire", colour="red", quirks=("lucky",))
    foal = given(dam, sire, rules=STANDARD).view.breeding.likeness(Breed("dam", "sire"))
    colours, own = STANDARD.species["horse"].colours, 0.125 * 0.45 / len(STANDARD.quirks)
    assert foal.coats["red"] == pytest.approx(2 / 3 + colours.count("red") / len(colours) / 3)
    assert foal.quirks == pytest.approx({"lucky": 0.75 + own, "diva": 0.5 + own})
    # Gumption is from (10 + 10 + 3) / 3 to (10 + 10 + 19) / 3, and spirit is d6 and half of it.
    assert (min(foal.spirit), max(foal.spirit)) == (1 + 8 // 2, 6 + 13 // 2)
    assert [sum(foal.spirit.values()), sum(foal.coats.values())] == pytest.approx([1, 1])


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Wild Apple", "Soupy Apple", "Ugly Apple"), ("Apple", "Soupy", "Ugly")),
        (("Eldritch For The People", "Let Them Eat Under The Sea"), ("Eldritch", "Sea")),
        (("Ned", "ned", "Sir Trotsalot the Third"), ("Ned", "ned 2", "Trotsalot")),
        (("King Ethelred's Cob",), ("Ethelred",)),
    ],
)
def test_nicknames_are_short_and_no_two_are_alike(names, expected):
    assert nicknames(names, CLASSIC.names.nouns) == expected


def test_a_horse_on_show_never_has_a_nickname_that_is_taken():
    names = "Wild Apple", "Soupy Apple", "Ugly Apple"
    own, *others = (a_horse(name, name=name) for name in names)
    market = given(own, offers=tuple(Offer(horse, 150, "regular") for horse in others)).view
    assert [offer.mount.nickname for offer in market.offers] == ["Soupy", "Ugly"]
    first_pick = given(candidates=(own, *others)).view
    assert [mount.nickname for mount in first_pick.choices] == [
        "Apple",
        "Soupy Apple",
        "Ugly Apple",
    ]
