"""Drafts, the strap, triggers and lairs, under the rules that an older save carries."""

import pytest
from attrs import evolve
from pytest import approx

from horsegame import Assign, Breed, Buy, Decide, EndWeek, Erect, Evolve, Explore, GoHome, Job, Ride
from horsegame.engine.championship.brasses import BrassFired
from horsegame.engine.championship.strap import BrassDraft
from horsegame.engine.model.drafts import Owed
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.skirmish import Dungeon, Room, Troop
from horsegame.engine.model.skirmish import Expedition
from tests.support.championship import CHAMPIONSHIP, ROUND, a_dash, a_stable, events_of
from tests.support.skirmishes import a_hand
from tests.support.stables import a_horse

BRASSES = ROUND.strap.brasses
FIVE, OTHERS = tuple(BRASSES)[:5], tuple(BRASSES)[5:8]
POLO, LESSON = (
    Assign({"dobbin": Job("compete", "polo")}),
    Assign({"dobbin": Job("train", "movement")}),
)
PAIR = a_horse(quirks=("stoic",), moxie=19), a_horse("ned", quirks=("diva",), gumption=19)


def foal_of(perks, pair=PAIR):
    stable = a_stable(*pair, brass={"perks": perks}).when(Breed("dobbin", "ned"))
    return stable["foal/2/1"], stable


def test_there_are_at_least_forty_and_no_two_do_the_same():
    doing = {
        (each.perks, each.on, each.needs, each.then) for each in CHAMPIONSHIP.strap.brasses.values()
    }
    assert len(doing) == len(BRASSES) >= 40


@pytest.mark.parametrize("seed", "abcde")
def test_a_draft_leans_to_its_build_and_has_no_relic_and_nothing_held(seed):
    run = {"owed": (Owed("brass", "ruins"),), "brasses": FIVE}
    cards = a_stable(run=run, seed=seed).when(EndWeek()).state.championship.draft.cards
    assert [BRASSES[key].build for key in cards[:2]] == ["ruins"] * 2
    assert len({*cards} - {*FIVE}) == 3 and not any(BRASSES[key].relic for key in cards)


@pytest.mark.parametrize(
    ("turn", "mortgaged", "dealt"), [(17, True, True), (18, True, False), (18, False, True)]
)
def test_a_brass_that_needs_weeks_is_not_dealt_without_them(turn, mortgaged, dealt):
    slow = evolve(BRASSES[OTHERS[0]], weeks_needed=6)
    strap = evolve(ROUND.strap, brasses={"slow": slow, "quick": BRASSES[OTHERS[1]]})
    run = {"owed": (Owed("brass"),), "mortgaged": mortgaged}
    stable = a_stable(rules=evolve(ROUND, strap=strap), turn=turn, run=run).when(EndWeek())
    assert ("slow" in stable.state.championship.draft.cards) == dealt


def test_a_brass_may_be_taken_or_left():
    run = {"draft": BrassDraft(OTHERS)}
    assert list(a_stable(run=run).when(Decide(1)).view.championship.brasses) == [OTHERS[1]]
    assert a_stable(run=run).when(Decide(3)).view.championship.brasses == {}
    assert "0 to 3" in a_stable(run=run).view.why_not(Decide(4))


@pytest.mark.parametrize(("choice", "strap"), [(1, (FIVE[0], *FIVE[2:], OTHERS[0])), (5, FIVE)])
def test_a_sixth_means_giving_one_up(choice, strap):
    stable = a_stable(run={"draft": BrassDraft(OTHERS), "brasses": FIVE}).when(Decide(0))
    assert len(stable.view.question.options) == 6
    assert (tuple(stable.when(Decide(choice)).view.championship.brasses), stable.state.phase) == (
        strap,
        "stable",
    )


def test_drafts_come_one_after_another_with_the_seasons_contract_last():
    stable, kinds = a_stable(turn=6, run={"owed": (Owed("brass"),) * 2}).when(EndWeek()), []
    while stable.view.question:
        kinds.append(stable.view.question.draft.KIND)
        stable.when(Decide(0))
    assert kinds == ["brass", "brass", "contract"] and len(stable.view.championship.brasses) == 2


@pytest.mark.parametrize(
    ("trigger", "commands", "rolls"),
    [
        ("win", [POLO], {"sport": [1]}),
        ("loss", [POLO], {"sport": [20, 10]}),
        ("rest", [EndWeek()], {}),
        ("lesson", [LESSON], {}),
        ("evolving", [Evolve("dobbin", "spirit")], {}),
        ("foal", [Breed("dobbin", "ned")], {}),
        ("arrival", [Buy()], {}),
        ("season", [EndWeek()], {}),
        ("race-won", [Assign({"dobbin": Job("race", "village")}), Ride()], {"stride": [12]}),
        ("race-lost", [Assign({"dobbin": Job("race", "village")}), Ride()], {"stride": [1]}),
    ],
)
def test_a_brass_fires_once_on_its_trigger(trigger, commands, rolls):
    horses, brass = (
        (a_horse(spirit=9, evolves=1), a_horse("ned")),
        {"on": trigger, "then": "coins +7"},
    )
    stable = a_stable(*horses, turn=6, fixtures=(a_dash(),), brass=brass)
    for command in commands[:-1]:
        stable.when(command)
    stable.when(commands[-1], **rolls)
    assert (stable.paid("happenings"), len(events_of(stable, BrassFired))) == (7, 1)


def test_a_brass_fires_only_if_its_needs_hold():
    brass = {"on": "win", "needs": "grade grand", "then": "coins +7"}
    assert a_stable(brass=brass).when(POLO, sport=[1]).paid("happenings") == 0
    dive = Assign({"dobbin": Job("compete", "high-dive-and-swimming")})
    assert a_stable(brass=brass).when(dive, sport=[1]).paid("happenings") == 7


@pytest.mark.parametrize(
    ("to", "hearts"),
    [("itself", [12, 10, 10]), ("stablemate", [10, 10, 12]), ("everyone", [12] * 3)],
)
def test_whom_a_brass_changes(to, hearts):
    horses = a_horse(spirit=2), a_horse("ned"), a_horse("glum", spirit=4)
    stable = a_stable(*horses, brass={"on": "win", "then": "heart +2", "to": to}).when(
        POLO, sport=[1]
    )
    assert [horse.max_spirit for horse in stable.state.horses.values()] == hearts


def test_free_lessons_count_as_lessons_do_but_set_off_nothing():
    stable = a_stable(brass={"on": "lesson", "then": "school movement 1"}).when(LESSON)
    assert (stable["dobbin"].schooling, stable["dobbin"].legs.movement) == ({"movement": 2}, 19)


def test_a_pardon_rubs_out_a_strike():
    stable = a_stable(turn=6, run={"strikes": 1}, brass={"on": "season", "then": "pardon"})
    assert stable.when(EndWeek()).view.championship.strikes == 0


def test_a_jackpot_pays_a_low_roll_as_a_twenty_and_the_odds_say_so():
    stable, prize = a_stable(brass={"perks": "jackpot +1"}), ROUND.card.grades["village"].prize
    assert stable.view.openings("dobbin")[0].prospect.prize == approx(prize * (20 + 54) / 20)
    assert stable.when(POLO, sport=[1]).paid("prizes") == 20 * prize


def test_perks_that_change_breeding():
    assert foal_of("heirloom +1")[0].quirks == ("stoic", "diva")
    foal = foal_of("true-blood +1")[0]
    assert (foal.moxie, foal.gumption) == (19, 19)
    assert foal_of("foal-speed +1")[0].legs.movement == foal_of("need +1")[0].legs.movement + 1
    kin = (
        evolve(PAIR[0], legs=Legs(21, 10, 10, 9), races_won=1),
        evolve(PAIR[1], kin=("dobbin", "x")),
    )
    assert foal_of("kinship +1", kin)[0].legs.movement == 22
    assert foal_of("confinement -1")[1].when(EndWeek()).view.why_not(LESSON) is None


def test_perks_that_change_the_yard():
    stable = a_stable(brass={"perks": "schooling +1, tuition +200"}).when(LESSON)
    assert (stable["dobbin"].legs.movement, stable.paid("care")) == (19, -300)
    quick = a_stable(a_horse(evolves=1), brass={"perks": "quick-change +1"})
    assert quick.when(Evolve("dobbin", "spirit")).when(Decide(3)).view.why_not(POLO) is None
    built = {"buildings": ("hayloft", "bothy"), "run": {"plans": ("gallops",)}}
    roomy = a_stable(brass={"perks": "plots +1, builders -50"}, **built).when(Erect("gallops"))
    assert roomy.paid("building") == -ROUND.buildings["gallops"].price // 2


def test_a_perk_lowers_what_patrons_ask():
    stable = a_stable(turn=6, brass={"perks": "demand -50"}).when(EndWeek())
    for each in stable.state.championship.draft.contracts:
        assert each.target == max(1, ROUND.contracts.patrons[each.patron].targets[1] // 2)


def in_a_ruin(*horses, **more):
    rooms = (
        Room(0, 0, (1, 2, 3, 4)),
        Room(1, 0, (0,), captives=True),
        Room(0, 1, (0,), foes=(Troop("lion"),), coins=5),
        Room(0, 2, (0,), trap="pit"),
        Room(0, 3, (0,), coins=5),
    )
    rules = evolve(ROUND, lairs=evolve(ROUND.lairs, mount_chance=100))
    trip = Expedition(Dungeon("Ruin", rooms), ("ned",))
    return a_stable(*horses, rules=rules, hands={"ned": a_hand()}, expedition=trip, **more)


def test_each_door_gives_a_clue_to_the_worst_behind_it():
    assert in_a_ruin().view.expedition.clues == {1: "lair", 2: "foes", 3: "trap", 4: "treasure"}


def test_a_lair_that_is_carried_home_holds_a_brass_and_a_mount():
    stable = in_a_ruin(brass={"on": "lair", "then": "coins +7"}).when(Explore(1)).when(Explore(4))
    assert stable.state.championship.deeds == {}
    assert stable.when(GoHome()).state.championship.deeds == {"rooms": 2, "lairs": 1}
    assert stable.paid("happenings") == 7 and stable.view.question.draft.KIND == "brass"
    draft = stable.when(Decide(3)).view.question.draft
    found = stable.when(Decide(0))[draft.mount.id]
    assert found.legs.movement == ROUND.lairs.mounts[draft.about].movement
    assert (found.revealed, stable.state.stalls, stable.paid("building")) == (True, 2, 0)


def test_a_full_yard_must_leave_the_mount():
    stable = in_a_ruin(*(a_horse(name) for name in "abcdefgh")).when(Explore(1)).when(GoHome())
    options = stable.when(Decide(3)).view.question.options
    assert "no room" in options[0].closed and not options[1].closed


@pytest.mark.parametrize(("deed", "build"), [("foals", "breeding"), ("races", "racing")])
def test_a_draft_that_favours_nothing_leans_to_the_stables_deeds(deed, build):
    run = {"owed": (Owed("brass"),), "deeds": {deed: 9, "meets": 9}}
    cards = a_stable(run=run).when(EndWeek()).state.championship.draft.cards
    assert [BRASSES[key].build for key in cards[:2]] == [build] * 2


def test_a_lairs_draft_holds_a_relic():
    stable = a_stable(run={"owed": (Owed("brass", relics=True),)}).when(EndWeek())
    assert BRASSES[stable.state.championship.draft.cards[0]].relic
