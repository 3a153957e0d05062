"""What each released event does to the state. Old saves replay through exactly this.

If one of these fails, do not change it: keep the old event as it was, and add a new one.
"""

import pytest
from attrs import evolve

from horsegame.engine.championship.strap import BrassDraft
from horsegame.engine.model.championship import Championship, Contract, Duel, RunIn, Shop
from horsegame.engine.model.coats import Coated, Foaling, Genes
from horsegame.engine.model.drafts import Owed
from horsegame.engine.model.events import Event, HorsePayment, Payment
from horsegame.engine.model.horse import Job, Legs, OwnCard
from horsegame.engine.model.match import Bloodstock, Contest, Leg, Match, Result
from horsegame.engine.model.race import Dig, Fixture, Race, Round
from horsegame.engine.model.rivalry import (
    Cup,
    Denial,
    Finish,
    Finisher,
    Form,
    HeadToHead,
    Outing,
    Regular,
    Rivalry,
)
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.rules.skirmish import Dungeon, Room
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.skirmish import Blow, Bout, Encounter, Expedition, Fight, Hit
from horsegame.engine.model.state import Meet, Offer, State
from horsegame.engine.model.world import Dilemma, RivalMount, RivalStable
from horsegame.engine.registry import EVENTS
from tests.support.races import a_racer
from tests.support.skirmishes import a_hand
from tests.support.stables import a_horse

TURN, COINS = 5, 100
OTHER, STUD, NED, MEG = a_horse("other"), a_horse("stud"), a_hand("ned"), a_hand("meg")
OFFER, POLO, DIVE = Offer(OTHER, 150, "regular"), (Meet("polo"),), (Meet("dive"),)
COUNTY = Fixture("county", Course("Dash", (Section("hill"),)), ())
LAKE = evolve(COUNTY, id="lake", stakes=True)
ENTRY, ROUND = (a_racer(horse="h"),), Round((), (1,))
GRAVE, SLIGHT = Hit(0, "head", "significant", scar=True), Hit(1, "arms", "minor")
RAID, FIGHT = Encounter("Raid", (MEG,), 40), Fight((NED, MEG), 1)
BOUT = Bout((Blow(0, 1, "sword", 1, 9, GRAVE), Blow(1, 0, "axe", 20, 9)), moved_up=(0,))
RUIN = Dungeon("Ruin", (Room(0, 0, (1,)), Room(1, 0, (0,))))
TRIP = Expedition(RUIN, ("ned",))
MOUNTS = (RivalMount("Bun", "brown", 12, Legs(18, 10, 10)),)
FOX, HEN = Dilemma("fox", "h"), Dilemma("hen", "h")
CASES = []


def case(tag, *fields, before=None, after=None, horse=None, becomes=None, paid=""):
    """One event, on a stable whose horse is `h`. Whatever is not named must stay as it was."""
    was = a_horse("h", **{"spirit": 4, "profit": 7} | (horse or {}))
    usual = {"turn": TURN, "balance": COINS, "stalls": 2, "horses": {"h": was}}
    state = State(**usual | (before or {}))
    changes = {"horses": state.horses | {"h": evolve(was, **becomes)}} if becomes else {}
    if paid:
        changes |= {"balance": COINS + fields[0], "takings": {paid: fields[0]}}
    event, expected = EVENTS[tag](*fields), evolve(state, **changes | (after or {}))
    CASES.append(pytest.param(event, state, expected, id=tag))


def rivals(**each):
    return {"rivals": {key: RivalStable(MOUNTS, *values) for key, values in each.items()}}


def hands(*each):
    return {"hands": {hand.id: hand for hand in each}}


# fmt: off

# The run and its weeks.
CASES.append(pytest.param(
    EVENTS["run-began"]("s", 2, 24, "heir", "harsh"), State(turn=9),
    State("s", 24, stalls=2, background="heir", difficulty="harsh"), id="run-began"))
case("candidates-shown", (OTHER,), after={"candidates": (OTHER,)})
case("week-opened", 6,
     before={"cards": (POLO, DIVE), "offers": (OFFER,), "fixtures": (COUNTY,), "action": "build",
             "arrivals": 2, "evolved": ("h",), "working": ("h",), "away": ("h",),
             "boons": {"over": 6, "on": 7}},
     after={"turn": 6, "cards": (DIVE,), "offers": (), "fixtures": (), "action": None,
            "arrivals": 0, "evolved": (), "working": (), "away": (), "boons": {"on": 7}})
case("action-taken", "build", after={"action": "build"})
case("jobs-given", {"h": Job("train", "moxie")}, becomes={"last_job": Job("train", "moxie")},
     after={"working": ("h",), "action": "assign"})
case("jobs-given", {}, horse={"last_job": Job("train", "moxie")}, becomes={"last_job": None},
     after={"action": "assign"})
case("debt-counted", 2, after={"turns_in_debt": 2})
case("run-ended", "broke", after={"ending": "broke"})
case("carried-on", before={"ending": "time", "last_turn": 5},
     after={"ending": None, "last_turn": None})

# Payments that only move money, and those that also count towards a horse's profit.
case("purse-opened", 30, 3, paid="purse")
case("stalls-kept", -9, paid="upkeep", before={"takings": {"upkeep": -1, "gear": -2}},
     after={"takings": {"upkeep": -10, "gear": -2}})
case("estate-kept", -9, paid="upkeep")
case("income-taken", 9, paid="estate")
case("hands-paid", -9, paid="hands")
case("egg-sold", 9, paid="expeditions")
case("spoils-sold", 9, "Bun", paid="dealing")
case("windfall", 9, "Why", paid="happenings")
case("horse-fed", -3, "h", paid="upkeep", becomes={"profit": 4})
case("horse-bought", -3, "h", paid="dealing", becomes={"profit": 4})
case("horse-sold", 3, "h", paid="dealing", becomes={"profit": 10})
case("horse-nursed", -3, "h", 1, paid="care", becomes={"profit": 4})
case("horse-consoled", 3, "h", paid="prizes", becomes={"profit": 10})
case("entry-paid", -3, "h", "county", paid="racing", becomes={"profit": 4})
case("purse-won", 3, "h", paid="racing", becomes={"profit": 10})

# The yard.
case("stalls-built", -50, 3, paid="building", after={"stalls": 5})
case("building-erected", -50, "barn", paid="building", before={"buildings": ("barn",)},
     after={"buildings": ("barn", "barn")})
case("gear-bought", -5, "lemon", paid="gear", after={"gear": {"lemon": 1}})
case("gear-used", "lemon", before={"gear": {"lemon": 2}}, after={"gear": {"lemon": 1}})
case("gear-used", "lemon", before={"gear": {"lemon": 1, "bow": 1}}, after={"gear": {"bow": 1}})
case("renown-changed", -2, before={"renown": 5}, after={"renown": 3})
case("card-posted", DIVE, before={"cards": (POLO,)}, after={"cards": (POLO, DIVE)})
case("stud-arrived", STUD, after={"stud": STUD})
case("mount-offered", OFFER, before={"offers": (OFFER,)}, after={"offers": (OFFER, OFFER)})
case("guard-fined", -20, 2, paid="racing", before={"wanted": True}, after={"wanted": False})

# Horses coming and going.
case("horse-joined", OTHER, "bought",
     before={"horses": {}, "candidates": (STUD,), "offers": (OFFER, Offer(STUD, 1, ""))},
     after={"horses": {"other": OTHER}, "candidates": (), "offers": (Offer(STUD, 1, ""),)})
case("horse-joined", OTHER, "unseen", before={"horses": {}, "arrivals": 1},
     after={"horses": {"other": OTHER}, "arrivals": 2})
case("horse-left", "h", "aged", 4, before={"pasture_points": 1},
     after={"horses": {}, "pasture_points": 5})
case("horse-renamed", "h", "Bun", becomes={"name": "Bun"})
case("move-named", "h", 1)
RELABELLED = (OwnCard(Stride(4, "moxie", "tuck-in", "Bun"), by="Bun"),)
case("cards-relabelled", "h", RELABELLED, becomes={"cards": RELABELLED})
case("horse-galloped", -3, "h", paid="care", becomes={"profit": 4, "revealed": True})
BORN, OLDER = (Foaling(Coated(key, "black"), Coated("a", "red"), Coated(mate, "red"))
               for key, mate in (("h", "b"), ("gone", "sold")))
BLACK, RED = Genes(extension=2), Genes(extension=1, agouti=1)
case("foal-registered", BORN, {"h": BLACK, "a": RED, "b": RED}, "gone",
     before={"stud_book": (OLDER,), "genes": {"gone": BLACK, "a": RED, "sold": RED}},
     after={"stud_book": (BORN,), "genes": {"h": BLACK, "a": RED, "b": RED}})
case("foal-bred", -3, "h", ("other", "stud"), paid="breeding",
     before={"horses": {"h": a_horse("h"), "other": OTHER}, "stud": STUD},
     after={"horses": {"h": a_horse("h", profit=-3), "other": evolve(OTHER, foaled=TURN)},
            "stud": evolve(STUD, foaled=TURN)})

# Growing.
case("horse-aged", "h", horse={"age": 3}, becomes={"age": 4})
case("horse-trained", "h", "moxie", 2, becomes={"trained": "moxie", "evolves": 97})
case("horse-evolved", "h", 12, horse={"trained": "moxie"}, becomes={"trained": None, "evolves": 12},
     before={"evolved": ("other",)}, after={"evolved": ("other", "h")})
case("attribute-changed", "h", "moxie", -1, (), becomes={"moxie": 9})
case("horse-changed", "h", "gumption", 2, becomes={"gumption": 12})
case("horse-changed", "h", "dexterity", 2, becomes={"legs": Legs(18, 12, 10, 9)})
case("quirk-gained", "h", "b", horse={"quirks": ("a",)}, becomes={"quirks": ("a", "b")})
case("quirk-lost", "h", "a", horse={"quirks": ("a", "b")}, becomes={"quirks": ("b",)})
case("horse-scarred", "h", horse={"scars": ("head",)}, becomes={"scars": ("head", "body")})

# Spirit. Being crushed ends at full spirit, however that is reached, and being winded with a rest.
CRUSHED, WINDED = {"slump": "crushed"}, {"slump": "winded"}
case("spirit-lost", "h", 3, 1, becomes={"spirit": 1})
case("spirit-broke", "h", 1, "pasture")
case("spirit-broke", "h", 2, "crushed", becomes=CRUSHED)
case("spirit-broke", "h", 4, "winded", becomes=WINDED)
case("spirit-broke", "h", 6, "fine", becomes={"spirit": 1})
case("horse-rested", "h", 5, horse=CRUSHED | {"exhaustion": 2},
     becomes={"spirit": 9, "exhaustion": 0})
case("horse-rested", "h", 6, horse=CRUSHED, becomes={"spirit": 10, "slump": None})
case("horse-rested", "h", 1, horse=WINDED, becomes={"spirit": 5, "slump": None})
case("spirit-grew", "h", 2, horse=CRUSHED, becomes={"spirit": 6, "max_spirit": 12})
case("spirit-grew", "h", 2, horse=CRUSHED | {"spirit": 10},
     becomes={"spirit": 12, "max_spirit": 12, "slump": None})
case("horse-changed", "h", "spirit", 6, horse=CRUSHED, becomes={"spirit": 10, "slump": None})
case("horse-changed", "h", "spirit", 6, horse=WINDED, becomes={"spirit": 10})
case("horse-changed", "h", "max_spirit", -7, horse=CRUSHED,
     becomes={"spirit": 3, "max_spirit": 3, "slump": None})

# Sports. A streak starts afresh when it turns.
ENTERED = {"meets": 1, "worked": TURN}
WON = ENTERED | {"meets_won": 1, "profit": 37, "fame": 2}
for streak, won, lost in ((2, 3, -1), (-2, 1, -3)):
    case("meet-won", 30, "h", "polo", 3, 10, 2, paid="prizes", horse={"streak": streak},
         becomes=WON | {"streak": won}, after={"renown": 2})
    case("meet-lost", "h", "polo", 13, 10, horse={"streak": streak},
         becomes=ENTERED | {"streak": lost})

# Races. Only a win counts, and only a win for stakes is a challenge won.
case("race-offered", LAKE, before={"fixtures": (COUNTY,)}, after={"fixtures": (COUNTY, LAKE)})
case("race-started", "lake", ENTRY, before={"fixtures": (COUNTY, LAKE)},
     becomes={"revealed": True, "races": 1, "worked": TURN}, after={"race": Race(LAKE, ENTRY)})
case("round-run", ROUND, before={"race": Race(LAKE, ENTRY, (ROUND,))},
     after={"race": Race(LAKE, ENTRY, (ROUND, ROUND))})
case("race-finished", "h", 2, 1, 9, before={"race": Race(LAKE, ENTRY)}, becomes={"exhaustion": 1})
case("race-finished", "h", 1, 0, 3, before={"race": Race(COUNTY, ENTRY)},
     horse={"titles": ("county", "village")}, becomes={"races_won": 1},
     after={"races_won": 1, "renown": 3})
case("race-finished", "h", 1, before={"race": Race(LAKE, ENTRY)}, horse={"titles": ("village",)},
     becomes={"races_won": 1, "titles": ("lake", "village")},
     after={"races_won": 1, "challenges_won": 1})
case("hands-dealt", ROUND, before={"race": Race(LAKE, ENTRY)},
     after={"race": Race(LAKE, ENTRY, deal=ROUND)})
FIRST_DIG, NEXT_DIG = Dig(0, 1, 2, 7), Dig(3, 1, 7, 12)
case("card-changed", NEXT_DIG, before={"race": Race(LAKE, ENTRY, digs=(FIRST_DIG,))},
     after={"race": Race(LAKE, ENTRY, digs=(FIRST_DIG, NEXT_DIG))})
case("horse-injured", "h", GRAVE, becomes={"scars": ("head",)})
case("horse-injured", "h", SLIGHT)
case("guard-alerted", after={"wanted": True})
case("spoils-offered", (OTHER,), after={"spoils": (OTHER,)})

# Hands. The armoury is kept in order.
case("hands-applied", (NED,), before={"applicants": (MEG,)}, after={"applicants": (NED,)})
case("hand-hired", -9, NED, paid="hands", before={"applicants": (NED, MEG)},
     after=hands(NED) | {"applicants": (MEG,)})
case("hand-left", "ned", False, ("axe",), before=hands(NED, MEG) | {"armoury": ("bow",)},
     after=hands(MEG) | {"armoury": ("axe", "bow")})
for spare, left in ((True, ("axe",)), (False, ("axe", "bow"))):
    case("hand-equipped", -9, evolve(NED, missile="bow"), "bow", spare, ("axe",), paid="hands",
         before=hands(NED) | {"armoury": ("bow",)},
         after=hands(evolve(NED, missile="bow")) | {"armoury": left})
case("hand-mended", "ned", 1, 2, before=hands(evolve(NED, wounds=2, tally=3)),
     after=hands(evolve(NED, wounds=1, mending=2)))

# Raids and fights. A grave hit is a wound, up to the fighter's Strength, and a slight one a tally.
case("raid-rumoured", RAID, after={"rumour": RAID})
case("raiders-came", before={"rumour": RAID, "fight": FIGHT},
     after={"rumour": None, "fight": None, "encounter": RAID, "last_raid": TURN})
case("toll-paid", -40, paid="raids", before={"encounter": RAID}, after={"encounter": None})
case("horses-hidden", 50, before={"encounter": RAID}, after={"encounter": None})
case("raid-repelled", 20, 2, paid="raids", after={"renown": 2})
case("horse-stolen", "other", before={"horses": {"other": OTHER}, "stolen": {"stud": STUD}},
     after={"horses": {}, "stolen": {"stud": STUD, "other": OTHER}})
case("horse-recovered", -9, "other", "Other II", paid="raids",
     before={"horses": {}, "stolen": {"other": OTHER}},
     after={"horses": {"other": evolve(OTHER, name="Other II", profit=-9)}, "stolen": {}})
case("fight-began", FIGHT, after={"fight": FIGHT})
case("bout-fought", BOUT, before={"fight": Fight((evolve(NED, rear=True), MEG), 1)},
     after={"fight": Fight((NED, evolve(MEG, wounds=1, scars=("head",))), 1, (BOUT,))})
case("encounter-ended",
     before={"encounter": RAID,
             "fight": Fight((evolve(NED, tally=1, rear=True, holds_back=True), MEG), 1)},
     after=hands(evolve(NED, tally=1)) | {"encounter": None})

# Ruins.
case("expedition-began", "new", RUIN, ("ned",), before={"explored": {"fort": 1}},
     after={"expedition": TRIP, "explored": {"fort": 1, "new": TURN}})
case("room-entered", 1, before={"expedition": TRIP},
     after={"expedition": evolve(TRIP, at=1, visited=(0, 1))})
case("room-entered", 0, before={"expedition": evolve(TRIP, at=1)}, after={"expedition": TRIP})
case("room-cleared", before={"expedition": evolve(TRIP, at=1)},
     after={"expedition": evolve(TRIP, at=1, cleared=(0, 1))})
case("trap-sprung", "ned", "pit", 1, 9, before=hands(NED))
case("trap-sprung", "ned", "pit", 20, 9, SLIGHT, before=hands(NED),
     after=hands(evolve(NED, tally=1)))
case("trap-sprung", "ned", "pit", 20, 9, GRAVE, before=hands(evolve(NED, wounds=3)),
     after=hands(evolve(NED, wounds=3, scars=("head",))))
case("foes-met", RAID, before={"fight": FIGHT}, after={"encounter": RAID, "fight": None})
case("expedition-ended", 30, ("axe",), 2, paid="expeditions", before={"expedition": TRIP},
     after={"expedition": None, "armoury": ("axe",), "renown": 2})

# Happenings.
case("something-happened", FOX, 2, before={"happened": ("a", "b"), "sequels": (FOX, HEN)},
     after={"dilemma": FOX, "last_happening": TURN, "happened": ("fox", "a"), "sequels": (HEN,)})
case("choice-made", 0, before={"dilemma": FOX}, after={"dilemma": None})
case("sequel-promised", HEN, before={"sequels": (FOX,)}, after={"sequels": (FOX, HEN)})
case("boon-granted", "hay", 9, before={"boons": {"sun": 7}}, after={"boons": {"sun": 7, "hay": 9}})
case("horse-engaged", "h", before={"away": ("other",)}, after={"away": ("other", "h")})

# The league. A new year halves a grudge towards nothing, and points never go below it.
case("year-began", ("fame",), 1, before=rivals(a=(9, 3), b=(0, -3), c=(0, 2)) | {"renown": 8},
     after=rivals(a=(0, 1), b=(0, -1), c=(0, 1))
     | {"goals": {"fame": False}, "league": 1, "old_renown": 8})
case("year-ended", 1, 4, before={"renown": 8, "old_renown": 1},
     after={"renown": 12, "old_renown": 5})
case("goal-met", "a", 3, before={"goals": {"a": False, "b": False}},
     after={"goals": {"a": True, "b": False}, "renown": 3})
case("rival-stocked", "a", MOUNTS, after=rivals(a=()))
case("rival-stocked", "a", MOUNTS, before={"rivals": {"a": RivalStable((), 4)}},
     after=rivals(a=(4,)))
case("rivals-scored", (2, -9), before=rivals(a=(1,), b=(4,)), after=rivals(a=(3,), b=(0,)))
case("rival-remembered", "a", 2, "Beaten", before=rivals(a=(4, 1)),
     after=rivals(a=(4, 2, "Beaten")))

# The Championship. These events carry their outcomes.
DEAL, PICK, OWED = Contract("oats", "meets", 3, 6), BrassDraft(("a",)), Owed("brass")


def of_the_run(tag, *fields, was=None, now=None, **more):
    before = Championship(**was or {})
    after = evolve(before, **now or {})
    case(tag, *fields, before={"championship": before}, after={"championship": after}, **more)


of_the_run("championship-began", True, ("barn",), now={"mortgaged": True, "plans": ("barn",)})
of_the_run("mortgage-torn-up", was={"mortgaged": True}, now={"mortgaged": False, "won": True})
of_the_run("interest-paid", -9, paid="upkeep")
of_the_run("cup-announced", COUNTY, now={"cup": COUNTY})
of_the_run("deed-done", "meets", 4, was={"deeds": {"meets": 1, "cups": 1}},
           now={"deeds": {"meets": 4, "cups": 1}})
of_the_run("contract-signed", DEAL, now={"contract": DEAL})
of_the_run("instalment-paid", -9, paid="patrons")
of_the_run("contract-met", 9, paid="patrons", was={"contract": DEAL}, now={"contract": None})
of_the_run("contract-missed", 2, was={"contract": DEAL}, now={"contract": None, "strikes": 2})
of_the_run("strike-forgiven", 0, was={"strikes": 1}, now={"strikes": 0})
of_the_run("draft-earned", OWED, was={"owed": (OWED,)}, now={"owed": (OWED, OWED)})
of_the_run("draft-dealt", PICK, (), was={"owed": (OWED,)}, now={"draft": PICK, "owed": ()})
of_the_run("draft-answered", 0, was={"draft": PICK}, now={"draft": None})
of_the_run("brass-hung", "c", "a", was={"brasses": ("a", "b")}, now={"brasses": ("b", "c")})
of_the_run("brass-fired", "a")
DUEL, LATER = Duel(20, "polo", "Mo", 3, 1), Duel(22, "polo", "Mo", 3, 1)
of_the_run("duels-called", (LATER,), was={"run_in": RunIn((DUEL,))},
           now={"run_in": RunIn((DUEL, LATER))})
of_the_run("duel-settled", DUEL, -2, "h", was={"run_in": RunIn((DUEL, LATER), {"Mo": 1, "Al": 1})},
           now={"run_in": RunIn((LATER,), {"Mo": -2, "Al": 1})})
of_the_run("wager-laid", 2, 300, now={"run_in": RunIn(start=2, points=300)})
case("horse-honoured", "h", 5, horse={"fame": 2}, becomes={"fame": 5})
case("surges-paid", "h", 1, becomes={"spirit": 1})
case("lesson-taken", -3, "h", "moxie", paid="care", becomes={"profit": 4})
case("horse-schooled", "h", "moxie", 2, horse={"schooling": {"movement": 1}},
     becomes={"schooling": {"movement": 1, "moxie": 2}})
case("handed-over")

# Decks, the tack shop, the family and the Match.
TWO, THREE = OwnCard(Stride(2, "moxie"), "at Polo"), OwnCard(Stride(3, "gumption", "lemon"), "won")
DECK, TWO_THREES = {"cards": (TWO, THREE)}, {"cards": (THREE, THREE)}
case("fashion-set", ("polo",), before={"fashion": ("dive",)}, after={"fashion": ("polo",)})
case("names-remembered", ("Bun",), before={"past_names": ("Al",)}, after={"past_names": ("Bun",)})
case("card-learnt", "h", 1, THREE, horse=DECK, becomes=TWO_THREES)
case("card-forfeited", "h", 1, THREE, horse=DECK, becomes=TWO_THREES)
case("deck-inherited", "h", (THREE, THREE), horse=DECK, becomes=TWO_THREES)
case("card-altered", "h", 1, Stride(4, "gumption"), horse=DECK,
     becomes={"cards": (OwnCard(Stride(4, "gumption"), "at Polo"), THREE)})
case("card-pawned", "h", 2, horse=DECK, becomes={"cards": (TWO, OwnCard(Stride(3, "gumption")))})
case("drill-taken", -3, "h", paid="care", becomes={"profit": 4})
SHOP = Shop(("lemon", "peel"), "owl", 1)
of_the_run("shop-stocked", SHOP, now={"shop": SHOP})
of_the_run("card-bought", -3, "h", "lemon", paid="gear", becomes={"profit": 4},
           was={"shop": SHOP}, now={"shop": Shop(("peel",), "owl", 2)})
of_the_run("brass-bought", -9, paid="gear",
           was={"shop": SHOP}, now={"shop": Shop(SHOP.moves, "", 1)})
FIRST, SECOND, CONTEST = Leg("race", 4, won=False), Leg("contest", 5), Contest("h", 12, 7, 1, 3)
MATCH = Match("nuns", evolve(OTHER, **DECK), (FIRST, SECOND))


def of_the_match(tag, *fields, was=None, now=None, **more):
    before = evolve(MATCH, **was or {})
    after = evolve(before, **now or {})
    of_the_run(tag, *fields, was={"match": before}, now={"match": after}, **more)


of_the_run("family-arrived", MATCH, now={"match": MATCH})
NEXT = evolve(MATCH, family="mudge")
of_the_run("family-arrived", NEXT, was={"match": MATCH},
           now={"match": NEXT, "past_matches": (Result("nuns", (False,)),)})
of_the_match("champion-learnt", 1, THREE, now={"champion": evolve(OTHER, **TWO_THREES)})
of_the_match("champion-set-back", 1, THREE, now={"champion": evolve(OTHER, **TWO_THREES)})
of_the_match("champion-bred", STUD, now={"champion": STUD})
of_the_run("bloodstock-kept", Bloodstock(won=STUD), now={"bloodstock": Bloodstock(won=STUD)})
of_the_run("family-denied", "h", now={"rivalry": Rivalry(denials=(Denial("h", TURN),))})
of_the_match("fight-called", now={"under_way": True})
of_the_match("contest-moved", CONTEST, now={"contest": CONTEST, "under_way": True})
of_the_match("contest-moved", CONTEST, False, now={"contest": CONTEST})
of_the_match("leg-settled", 9, 2, True, "h", paid="prizes", was={"under_way": True},
             now={"legs": (FIRST, Leg("contest", 5, None, True, "h", "H")), "under_way": False})

# The regulars.
REGULAR = Regular(evolve(OTHER, **DECK), 0, "county", "polo", "late", 50)


def of_the_regulars(tag, *fields, **now):
    was = Rivalry({"other": REGULAR})
    of_the_run(tag, *fields, was={"rivalry": was}, now={"rivalry": evolve(was, **now)})


of_the_run("regular-joined", REGULAR, now={"rivalry": Rivalry({"other": REGULAR})})
of_the_regulars("regular-learnt", "other", 1, THREE,
                regulars={"other": evolve(REGULAR, horse=evolve(OTHER, **TWO_THREES))})
of_the_regulars("regular-came-back", "other", "Dash",
                regulars={"other": evolve(REGULAR, announced=True)})
of_the_regulars("regular-retired", "other", regulars={}, past_names=("Other",))
SECOND_PLACE = Outing(TURN, "cup", "Vase", 2, "Other")
BEATEN = HeadToHead(1, 0, 1, SECOND_PLACE, False, True)
of_the_regulars(
    "race-recorded",
    Finish(TURN, "cup", "Vase", (Finisher("h", "H", 2, True), Finisher("other", "Other", 1)), True),
    regulars={"other": evolve(REGULAR, met=True)}, cups=(Cup(TURN, "Vase", "other", "Other"),),
    form={"other": Form(1, 1, streak=1),
          "h": Form(1, 0, (SECOND_PLACE,), {"other": BEATEN})})

# fmt: on


@pytest.mark.parametrize(("event", "before", "after"), CASES)
def test_it_means_what_it_meant_when_it_was_released(event, before, after):
    assert event.apply(before) == after


def test_points_for_the_wrong_number_of_rivals_cannot_be_replayed():
    with pytest.raises(ValueError, match="shorter"):
        EVENTS["rivals-scored"](()).apply(State(**rivals(a=())))


def test_every_event_is_pinned_here():
    assert {each.id for each in CASES} == set(EVENTS)


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_event_is_in_the_registry():
    """By name, since attrs remakes each class and the first may not yet have been collected."""
    defined = {kind.__name__ for kind in kinds_of(Event)}
    assert defined == {kind.__name__ for kind in (*EVENTS.values(), Payment, HorsePayment)}
