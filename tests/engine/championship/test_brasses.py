"""Each brass does what its sentence says.

A check is given the brass's id, and then each number in that sentence. In a race the pace is 7.
"""

import re

import pytest
from attrs import evolve

from horsegame import Assign, Breed, Buy, BuyCard, Decide, EndWeek, Job, Ride, Sell
from horsegame.engine.championship.contest import contest_for
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.state import Meet
from horsegame.engine.skirmish.hands import HandMended
from horsegame.engine.stable.decks import card_of
from horsegame.engine.stable.estate import IncomeTaken
from horsegame.engine.stable.sports import terms_for
from tests.support.championship import RELEASED
from tests.support.powers import (
    LOSES,
    RARE,
    WINS,
    clears_a_lair,
    enters,
    foal_of,
    moves,
    numbers,
    pick_from,
    picks,
)
from tests.support.strides import mid_race, position, rider
from tests.support.year import DIVE, HORSEBALL, POLO, YEAR, a_flier, a_learner, a_year, changed

BRASSES = YEAR.strap.brasses
MEETS = POLO, DIVE, HORSEBALL
CONTESTED = evolve(POLO, contested=True)
CHECKS = {}


def check(brass):
    def register(function):
        CHECKS[brass] = function
        return function

    return register


@pytest.mark.parametrize("brass", BRASSES)
def test_it_does_what_it_says(brass):
    assert brass in CHECKS, "every brass needs a check here"
    CHECKS[brass](brass, *map(int, re.findall(r"[+-]?\d+", BRASSES[brass].about)))


def test_there_are_sixty_and_no_two_do_the_same():
    doing = {(each.perks, each.on, each.needs, each.then, each.does) for each in BRASSES.values()}
    assert len(doing) == len(CHECKS) == 60


def test_a_cabinet_still_knows_every_brass_that_was_released():
    assert RELEASED.strap.brasses.keys() <= BRASSES.keys()


def test_none_adds_to_every_card_or_is_kept_for_a_lair():
    for brass in BRASSES.values():
        assert not brass.relic
        assert all(clause.test for clause in brass.does if clause.does in ("add", "next"))


def holding(brass, *horses, meets=MEETS, **more):
    return a_year(*horses, brasses=(brass,), meets=meets, **more)


def source(brass):
    return BRASSES[brass].name.replace("The", "from the")


# In a race.


def racer_of(stable):
    return stable.view.races.as_racer("dobbin", stable.state.fixtures[0])


def with_it(holder, seat):
    """The seat, under whatever the engine gives a racer of that stable or with that brass."""
    stable = holding(holder) if isinstance(holder, str) else holder
    return evolve(seat, racer=evolve(seat.racer, bylaws=racer_of(stable).bylaws))


def gain(holder, *hand, rivals=(), on="flat", run=3, pace=7, **more):
    """What a brass adds to the first card of this hand, by default a 5 of Moxie."""
    seat = rider(*(hand or [5]), **more)

    def total(seat):
        return position(seat, *rivals, on=on, run=run, pace=pace).play().total

    return total(with_it(holder, seat)) - total(seat)


def by_round(holder):
    return [gain(holder, run=run) for run in range(8)]


@check("cockerel")
def _(brass, bonus):
    assert by_round(holding(brass)) == [bonus] + [0] * 7


@check("nose")
def _(brass, bonus):
    assert by_round(holding(brass)) == [0] * 7 + [bonus]


@check("tortoise")
def _(brass, early, late):
    assert by_round(holding(brass)) == [early] * 3 + [0] * 3 + [late] * 2


@check("black-eye")
def _(brass, bonus):
    assert by_round(holding(brass)) == [0] * 8
    missed = holding(brass).signed("meets", 9).after(ContractMissed(1))
    assert by_round(missed) == [0] * 6 + [bonus] * 2


@check("peacock")
def _(brass, bonus):
    assert (gain(brass, zone=1), gain(brass, zone=-1)) == (bonus, 0)


@check("winged-boot")
def _(brass):
    def rival_falls_back(zone):
        race = mid_race(with_it(brass, rider(12, zone=zone)), rider(7)).play()
        return race.zones[1] < 0

    assert [rival_falls_back(zone) for zone in (0, 1)] == [False, True]


@check("carrot")
def _(brass, bonus):
    gains = [gain(brass, zone=-1, rivals=[rider(7, zone=zone)]) for zone in (1, 2)]
    assert gains == [0, bonus]


@check("wheel")
def _(brass, bonus):
    seat = with_it(brass, rider(7, 7, 7, pile=[7] * 9))
    race, totals = position(seat), []
    for _ in range(4):
        race = race.play()
        totals.append(race.total)
    assert totals == [7, 7, 7 + bonus, 7 + bonus]


@check("graces")
def _(brass, bonus):
    assert (gain(brass, 5, 6, 7), gain(brass, 5, 6, "7 gumption")) == (bonus, 0)


@check("compass")
def _(brass, bonus):
    assert (gain(brass, on="fort"), gain(brass, on="straight")) == (bonus, 0)


@check("bat")
def _(brass, small, bonus):
    assert (gain(brass, small), gain(brass, small + 1)) == (bonus, 0)


@check("doormat")
def _(brass, small):
    zones = [mid_race(with_it(brass, rider(n)), pace=12).play().zones for n in (small, small + 1)]
    assert zones == [[0], [-1]]


@check("looking-glass")
def _(brass, number, counts_as):
    assert (gain(brass, number), gain(brass, number + 1)) == (counts_as - number, 0)


@check("string")
def _(brass, small, bonus):
    assert (gain(brass, last=small), gain(brass, last=small + 1)) == (bonus, 0)


@check("boomerang")
def _(brass, small):
    assert gain(brass, small, last=11) == 11 - small
    assert gain(brass, small, last=1) == gain(brass, small + 1, last=11) == 0


@check("hare")
def _(brass, bonus, pace):
    assert (gain(brass, pace=pace), gain(brass, pace=pace - 1)) == (bonus, 0)


@check("hourglass")
def _(brass, small, faster, bonus):
    def next_round(number):
        race = mid_race(with_it(brass, rider(number, 7)), pace=[number] * 4).play()
        return race.race.latest.paces[4], race.play(2).total

    assert (next_round(small), next_round(small + 1)) == ((7 + faster, 7 + bonus), (7, 7))


@check("lemon-tree")
def _(brass, each, most):
    assert [gain(brass, tricks=tricks) for tricks in (0, 1, 9)] == [0, each, most]
    assert pick_from(source(brass), holding(brass, week=7, asked=True)).moves == ("lemon",)
    assert not picks(holding(brass, week=8, asked=True))


@check("iron-mask")
def _(brass):
    def stumbles(suit):
        race = mid_race(with_it(brass, rider(f"12 {suit}")), on="fence")
        latest = evolve(race.race.latest, grounds=("moxie",) * 8)
        race = evolve(race, race=evolve(race.race, rounds=(latest,) * 3))
        return race.play().total < 12

    assert (stumbles("moxie"), stumbles("gumption")) == (False, True)


@check("bellows")
def _(brass, small):
    def tired(number):
        return mid_race(with_it(brass, rider(number))).play("sprint", rolls=[1]).tired

    assert (tired(small), tired(small + 1)) == ([0], [1])


@check("thunderbolt")
def _(brass, more):
    race = mid_race(with_it(brass, rider(5)))
    sprint = race.play("sprint", rolls=[2, 3])
    assert (sprint.total, sprint.tired, race.play().tired) == (5 + 2 + 3, [1 + more], [0])


@check("red-mist")
def _(brass, bonus, tired):
    assert (gain(brass, tired=tired), gain(brass, tired=tired - 1)) == (bonus, 0)


@check("shoulder")
def _(brass, bonus):
    assert (gain(brass, zone=-1), gain(brass, zone=1)) == (bonus, 0)


@check("crest")
def _(brass, bonus):
    homebred = holding(brass, a_learner(generation=1))
    assert (gain(homebred, last="6 lemon"), gain(homebred, last=6)) == (bonus, 0)
    assert gain(brass, last="6 lemon") == 0


def free_digs(stable, **meets):
    """Start a race, with the other horses at these meets, and count the racer's free digs."""
    jobs = {key: Job("compete", meet.sport) for key, (meet, _) in meets.items()}
    jobs["dobbin"] = Job("race", stable.state.fixtures[0].id)
    stable.when(Assign(jobs), sport=[roll for _, rolls in meets.values() for roll in rolls])
    (racer,) = stable.state.race.entrants
    assert racer.legs.hit_points == stable["dobbin"].spirit + racer.digs * YEAR.strides.dig_cost
    return racer.digs


@check("spur")
def _(brass):
    assert free_digs(holding(brass)) == 2


@check("rosette")
def _(brass):
    horses = a_learner(), a_learner("a"), a_learner("b"), a_learner("c"), a_learner("d", streak=3)
    stable = holding(brass, *horses)
    assert free_digs(stable, a=(POLO, [1]), b=(DIVE, [20, 10]), c=(HORSEBALL, [1])) == 2
    while stable.state.phase == "racing":
        stable.when(Ride())
    assert free_digs(stable.unasked()) == 0


@check("laurel")
def _(brass, by):
    horse = a_flier("dobbin", cards="6 moxie lemon")
    assert numbers(holding(brass, horse).races("dobbin")["dobbin"]) == [6 + by] + [12] * 11
    loser = holding(brass, a_learner(rest="1 moxie")).races("dobbin")
    assert numbers(loser["dobbin"]) == [1] * 12


@check("wreath")
def _(brass):
    stable = holding(brass, a_flier("dobbin", spirit=9)).races("dobbin")
    assert (stable.paid("racing"), stable["dobbin"].spirit) == (200 + 100, 30)


# At meets, and in a contest.


def need_at(meet, stable):
    return terms_for(stable["dobbin"], meet, stable.state, YEAR).need


def contest_of(stable):
    return contest_for(stable["dobbin"], stable.state, YEAR)


@check("snake-eye")
def _(brass, low, high, pays_as):
    rolls = low, high, high + 1
    paid = [holding(brass).when(enters(HORSEBALL), sport=[n]).paid("prizes") for n in rolls]
    assert paid == [10 * pays_as, 10 * pays_as, 10 * (high + 1)]


@check("plate")
def _(brass, coins):
    assert holding(brass).when(enters(HORSEBALL), **LOSES).paid("prizes") == coins


@check("dunce")
def _(brass):
    pick = pick_from(source(brass), holding(brass).when(enters(DIVE), **LOSES))
    assert (pick.horse, pick.moves) == ("dobbin", DIVE.moves)
    assert not picks(holding(brass).when(enters(POLO), **LOSES))


@check("trumpet")
def _(brass):
    stable = holding(brass).when(enters(DIVE), **WINS)
    stable.when(Decide(0, forget=1)).when(Decide(1, forget=2))
    assert moves(stable["dobbin"]) == [*DIVE.moves]
    assert stable["dobbin"].cards[1].source == source(brass)
    assert len(picks(holding(brass).when(enters(POLO), **WINS))) == 1


@check("turtle-doves")
def _(brass):
    def won(meet):
        return holding(brass, a_learner(), a_learner("ned")).when(enters(meet), **WINS)

    assert moves(won(DIVE).when(Decide(0, horse="ned"))["ned"]) == ["deep-breath"]
    assert "no other can learn it" in won(POLO).view.why_not(Decide(0, horse="ned"))


@check("bandstand")
def _(brass, each, most):
    def need(cards):
        return need_at(Meet("polo", "village"), holding(brass, a_learner(cards=cards)))

    assert need("lemon, tuck-in") == 10 + each
    assert need("tuck-in, tuck-in, divot, divot, ride-off") == 10 + most


@check("sunflower")
def _(brass, spirit, bonus):
    stable = holding(brass, a_learner(spirit=2))
    assert (need_at(HORSEBALL, stable), need_at(HORSEBALL, holding(brass))) == (10, 10 + bonus)
    assert stable.when(enters(HORSEBALL), **WINS)["dobbin"].spirit == 2 + spirit


@check("lion-heart")
def _(brass, bonus):
    stable = holding(brass)
    assert (need_at(CONTESTED, stable), need_at(POLO, stable)) == (8 + bonus, 8)
    assert contest_of(stable).need == 10 + bonus


@check("evil-eye")
def _(brass, by):
    def change(meet, family):
        stable = holding(brass, meets=[meet], family=family)
        before = sum(numbers(stable.match.champion))
        return sum(numbers(stable.when(enters(meet), **WINS).match.champion)) - before

    assert (change(CONTESTED, "bronzewind"), change(POLO, "bronzewind")) == (-by, 0)
    assert change(CONTESTED, "nuns") == by, "under their rule, a higher number is worse"


@check("magpie")
def _(brass):
    stable = holding(brass, meets=[CONTESTED])
    known = moves(stable.match.champion)
    (move,) = pick_from(source(brass), stable.when(enters(POLO), **WINS)).moves
    assert move in known
    assert moves(stable.match.champion) == known


@check("skull")
def _(brass, less):
    assert contest_of(holding(brass)).saves == 2
    stable = holding(brass).when(enters(HORSEBALL), sport=[20, 20])
    assert stable["dobbin"].spirit == 10 - (5 - less)


# Learning, drills and the tack shop.


@check("spoon")
def _(brass, by):
    stable = holding(brass).when(enters(DIVE), sport=[2])
    assert stable.paid("prizes") == 2 * 15
    number = card_of("deep-breath", YEAR).number + by
    assert stable.state.draft.hand(stable.state, YEAR).cards[0].subject.number == number
    assert stable.when(Decide(0, forget=1))["dobbin"].deck[0].number == number


@check("dye-pot")
def _(brass):
    stable = holding(brass, a_learner(razzledazzle=15)).when(enters(POLO), **WINS)
    assert stable.when(Decide(0, forget=1))["dobbin"].deck[0][1:3] == ("razzledazzle", "tuck-in")


def drilled(stable, what):
    return stable.when(Assign({"dobbin": Job("train", what)}))["dobbin"].deck[0]


@check("owl")
def _(brass, highest):
    assert drilled(holding(brass, a_learner(cards="11")), "raise-1").number == highest


@check("apple")
def _(brass, by):
    horse = a_learner(cards="6 moxie lemon")
    assert drilled(holding(brass, horse), "raise-1") == Stride(6 + by, "moxie", "lemon")
    assert drilled(holding(brass, horse), "gumption-1") == Stride(6, "gumption", "lemon")


@check("apron")
def _(brass, more):
    horses = a_learner(cards="1", generation=1), a_learner(cards="1")
    assert [drilled(holding(brass, horse), "raise-1").number for horse in horses] == [3 + more, 3]


@check("hammock")
def _(brass, by):
    horses = a_learner(cards="2", spirit=1, max_spirit=25), a_learner("ned", cards="2")
    stable = holding(brass, *horses).when(EndWeek())
    assert (stable["dobbin"].spirit, numbers(stable["dobbin"])[0]) == (25, 2 + by)
    assert numbers(stable["ned"])[0] == 2


@check("butterfly")
def _(brass):
    stable = holding(brass).when(Buy()).when(EndWeek())
    assert {*pick_from(source(brass), stable).moves} <= RARE


@check("blindfold")
def _(brass):
    stable = holding(brass)
    usual, rare = stable.state.championship.shop.moves
    assert usual not in RARE and rare in RARE
    assert moves(stable.when(BuyCard(rare, "dobbin"))["dobbin"]) == [rare]


@check("handshake")
def _(brass):
    shop = holding(brass).view.shop
    assert (len(shop.cards), shop.card_price, shop.brass_price) == (3, 150, 450)


@check("locket")
def _(brass):
    def after_selling(wins):
        known = "12 moxie lemon, 12 moxie divot, 12 moxie limerick, 1 moxie peel"
        stable = holding(brass, a_learner(), a_learner("ned", cards=known, meets_won=wins))
        return stable.when(Sell("ned")).when(EndWeek())

    pick = pick_from(source(brass), after_selling(2))
    assert (pick.for_anybody, {*pick.moves}) == (True, {"lemon", "divot", "limerick"})
    assert not picks(after_selling(1))


# Money and patrons.


def income(stable):
    return sum(event.amount for event in stable.when(EndWeek()).happened(IncomeTaken))


@check("mug")
def _(brass, coins, for_every, most):
    balances = 0, 3 * for_every + 60, 9000
    assert [income(holding(brass, balance=each)) for each in balances] == [0, 3 * coins, most]


@check("seal")
def _(brass):
    stable = holding(brass).signed("meets", 1).when(enters(HORSEBALL), **WINS)
    assert {*pick_from(source(brass), stable).moves} <= RARE
    patron = evolve(YEAR.contracts.patrons["oats"], demand="meets", targets=(10,))
    terms = evolve(YEAR.contracts, patrons={"oats": patron}, within_reach=0)
    horses = (a_flier(name) for name in "abcde")
    offers = holding(brass, *horses, week=7, rules=changed(contracts=terms), asked=True).state.draft
    assert isinstance(offers, ContractDraft)
    assert offers.contracts[0].target == 8


@check("grail")
def _(brass, upkeep):
    pick = pick_from(source(brass), holding(brass, week=7, asked=True))
    assert (pick.for_anybody, len({*pick.moves} & RARE)) == (True, 3)
    assert income(holding(brass)) == -upkeep


# Foals.


@check("cradle")
def _(brass):
    stable = holding(brass, a_learner(), a_learner("ned"))
    foal = foal_of(stable)
    pick = pick_from(source(brass), stable.when(EndWeek()))
    assert pick.horse == foal.id and {*pick.moves} <= RARE


@check("stork")
def _(brass):
    pair = a_learner(cards="3, lemon, 12"), a_learner("ned", cards="4, 11")
    for seed in "abcdef":
        foal = foal_of(holding(brass, *pair, seed=seed), first_card=1, second_card=1)
        assert "lemon" in moves(foal) and {3, 4, 11} <= {*numbers(foal)}


@check("mirror")
def _(brass):
    foal = foal_of(
        holding(brass, a_learner(moxie=19, razzledazzle=19), a_learner("ned", gumption=19))
    )
    assert (foal.razzledazzle, foal.gumption, foal.moxie) == (19, 19, 19)


@check("knot")
def _(brass):
    stable = holding(brass, a_learner(), a_learner("ned", kin=("dobbin", "nell")))
    assert numbers(foal_of(stable)) == [7] * 12
    assert stable.when(EndWeek()).unasked().view.why_not(Breed("dobbin", "ned")) is None


# Ruins and fights.


@check("bandage")
def _(brass):
    stable = holding(brass, hands=1)
    (hand,) = stable.state.hands
    assert stable.after(HandMended(hand, wounds=3)).when(EndWeek()).state.hands[hand].wounds == 0
    assert [hand.weapon for hand in holding(brass, week=7).state.hands.values()] == ["axe"]


@check("toll-bar")
def _(brass, coins):
    assert income(holding(brass, hands=3)) == 3 * coins


@check("lantern")
def _(brass):
    found = picks(clears_a_lair(holding(brass, hands=1)))
    assert sorted(pick.source for pick in found) == ["from a lair", source(brass)]
    assert [len({*pick.moves} & RARE) for pick in found] == [2, 2]


@check("green-man")
def _(brass, by):
    stable = holding(brass, a_learner(cards="1"), a_learner("ned", cards="9, 2"), hands=1)
    clears_a_lair(stable)
    assert (numbers(stable["dobbin"])[0], numbers(stable["ned"])[:2]) == (1 + by, [9, 2 + by])
