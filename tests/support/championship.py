"""The Championship with dice, as older saves carry it. tests/support/year.py has today's."""

import json

from attrs import evolve

from horsegame import Assign, EndWeek, Job, Ride
from horsegame.content.converter import structure
from horsegame.engine.model.championship import Championship
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.championship import Brass, Gain, Lessons, Yard
from horsegame.engine.model.rules.course import Course, Section
from horsegame.engine.model.state import Meet
from horsegame.store.rules_codec import decode_rules
from tests.fixtures.kept import FIXTURES
from tests.support.races import a_racer
from tests.support.stables import a_horse, given

with (FIXTURES / "format-1-v6" / "retired.jsonl").open(encoding="utf-8") as _export:
    RELEASED = decode_rules(json.loads(_export.readline())["settings"]["rules"])
"""The rules of a frozen save."""
CHAMPIONSHIP = evolve(
    RELEASED,
    mortgage=evolve(RELEASED.mortgage, run_in=None),
    contracts=evolve(RELEASED.contracts, encores=None),
)
"""The same, without the duels, the wager and encores."""
ROUND = evolve(
    CHAMPIONSHIP,
    raids=None,
    fate=None,
    sports={key: evolve(sport, perks=()) for key, sport in CHAMPIONSHIP.sports.items()},
    character=evolve(CHAMPIONSHIP.character, born=0, earned={}),
    stalls=evolve(CHAMPIONSHIP.stalls, price=100),
    breeding=evolve(CHAMPIONSHIP.breeding, debut=2),
    yard=Yard(
        8,
        50,
        plots=2,
        plans=6,
        parents_rest=1,
        outcross=1,
        fastest_foal=23,
        kin_attributes=2,
        kin_movement=1,
        builders_leave=1,
    ),
    racecraft=evolve(
        CHAMPIONSHIP.racecraft,
        sections={"hill": "gumption", "straight": "moxie", "sands": "razzledazzle"},
        average=10,
        points_an_edge=3,
        loved_ground=3,
        surge=4,
        surge_costs=(2, 3, 4),
        lessons={"movement": Lessons(100, 1, (2, 3)), "moxie": Lessons(40, 2, (1, 1))},
        pace=(0, 2),
        dealer_pace=(),
    ),
    mortgage=evolve(
        CHAMPIONSHIP.mortgage,
        interest=(10, 50),
        gains=(Gain(1), Gain(2, 2), Gain(3)),
    ),
)


def with_brass(rules=ROUND, **written):
    """The rules with one more brass, `odd`."""
    brass = structure(Brass, {"name": "Odd", "about": "", **written})
    return evolve(rules, strap=evolve(rules.strap, brasses={**rules.strap.brasses, "odd": brass}))


def a_stable(*horses, rules=ROUND, run=None, brass=None, **state):
    """In week 2 of a mortgaged run, with polo (Gumption) at village grade and a dive at grand."""
    run = {"mortgaged": True} | (run or {})
    if brass:
        rules, run = with_brass(rules, **brass), {**run, "brasses": ("odd",)}
    card = Meet("polo", "village"), Meet("high-dive-and-swimming", "grand")
    usual = {"turn": 2, "last_turn": 24, "cards": (card,), "championship": Championship(**run)}
    return given(*horses or [a_horse()], rules=rules, **usual | state)


def a_dash(*kinds, id="village", rivals=(), **more):
    """A race against a Movement 18 pacer, and any others."""
    course = Course("Dash", tuple(map(Section, kinds or ("moor",))))
    return Fixture(id, course, (a_racer(pacer=True), *rivals), **{"purse": (100,), **more})


def a_final_won_by(horse, *others):
    """It must be fast enough."""
    stable = a_stable(horse, *others, turn=23).when(EndWeek())
    stable.when(Assign({horse.id: Job("race", "final")}))
    while not stable.state.ending:
        stable.when(Ride())
    return stable


def events_of(stable, kind):
    return [event for event in stable.events if isinstance(event, kind)]
