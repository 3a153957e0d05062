import shutil
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from attrs import astuple, evolve
from pytest import approx

from horsegame import (
    Assign,
    Breed,
    Buy,
    Decide,
    EndWeek,
    Explore,
    Job,
    Order,
    PayRansom,
    Sell,
    Stand,
)
from horsegame.engine.model.coats import Genes
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.notices import Intent
from horsegame.engine.race.by_dice import BY_DICE
from horsegame.engine.race.odds import odds_for
from horsegame.engine.race.round import run_round
from horsegame.engine.view import View
from horsegame.engine.views.known import Feature
from horsegame.engine.views.racing import win_chances
from horsegame.engine.views.report import narrated
from horsegame.store.save import Save
from tests.fixtures.kept import kept_saves
from tests.support.races import a_field, a_racer
from tests.support.rulesets import CLASSIC, QUIET, STANDARD
from tests.support.stables import a_horse, given
from tests.support.year import POLO, YEAR, a_learner, a_year, at_leg

AT_POLO = Job("compete", "polo")


def test_movement_18_against_22_to_27_goes_25_50_25():
    field = a_field()
    assert odds_for(field, field.runners[0], {1: Order()}) == approx((0.25, 0.5, 0.25))


@pytest.mark.parametrize("pacer", ["fixed", "rolled"])
@pytest.mark.parametrize("terrain", STANDARD.racing.terrains)
def test_the_odds_shown_are_those_of_the_round(terrain, pacer):
    def fresh():
        racers = a_racer(19, 12, 12, exhaustion=1), a_racer(), a_racer(), a_racer(gear=("peel",))
        zones = (1, 1, 1, 0) if terrain == "briars" else (0, 0, 0, 1)
        return a_field(*racers, on=terrain, zones=zones, rules=STANDARD, pacer=pacer)

    field, dice, runs = fresh(), Dice(terrain), 1500
    for pace in field.stretch.paces(6, 1):
        orders = {
            1: Order(pace, "shove", 3),
            2: Order("sprint", "shove", 1),
            4: Order("hold", "peel"),
        }
        steps = Counter()
        for _ in range(runs):
            trial = fresh()
            trial.share(dice)
            run_round(trial, orders, BY_DICE)
            steps[trial.runners[0].zone - field.runners[0].zone] += 1 / runs
        assert odds_for(field, field.runners[0], orders) == approx(
            (steps[1], steps[0], steps[-1]), abs=0.045
        )


def members_of(view):
    """The public members of a view and of its groups, by name, but for the year's two groups."""
    members = {}
    for name in dir(view):
        if name.startswith("_") or name in ("of", "known", "state", "match", "learning"):
            continue
        member = getattr(view, name)
        members |= members_of(member) if isinstance(member, Feature) else {name: member}
    return members


def everything_in(view):
    """Every public attribute, and the answer to every question."""
    seen = members_of(view)
    questions = {name for name, value in seen.items() if callable(value)}
    own = [mount.id for mount in view.horses]
    parents = [mount.id for mount in view.horses if mount.adult][:2]
    parents += [view.stud.mount.id] if view.stud else []
    cards = [view.races.race_card(fixture.id, own[:2]) for fixture in view.races.fixtures if own]
    commands = [
        *(Buy(offer.mount.id) for offer in view.offers),
        *(PayRansom(held.mount.id) for held in view.stolen),
        *map(Sell, own),
        *map(Decide, range(4)),
        *map(Explore, range(12)),
    ]
    answers = {
        "openings": [view.openings(key) for key in own],
        "suggested_jobs": view.suggested_jobs(),
        "worth_of_jobs": view.week.worth_of_jobs(view.suggested_jobs()),
        "last_weeks_jobs": view.week.last_weeks_jobs(),
        "rest_for": [view.week.rest_for(key) for key in own],
        "retiring_age": [view.breeding.retiring_age(key) for key in own],
        "forecast": [view.breeding.forecast(Breed(*pair)) for pair in pairwise(parents)],
        "line_up": view.trouble.encounter and view.trouble.line_up(Stand()),
        "why_not": [view.why_not(command) for command in commands],
        "race_card": [(card, list(win_chances(*card, view.rules, 3, 3))) for card in cards],
    }
    races = [
        *view.races.fixtures,
        *(each.fixture for each in (view.championship.cup, view.old_final.final) if each),
    ]
    stats = view.rules.racecraft.lessons if view.rules.racecraft else ()
    on_show = own + [offer.mount.id for offer in view.offers]
    answers |= {
        "as_racer": [view.races.as_racer(key, race) for key in on_show for race in races[-1:]],
        "race_prospects": [view.races.race_prospects(race) for race in races],
        "race_chance": [view.races.race_chance(race, key) for key in own[:1] for race in races[:1]],
        "simulated_prospect": [
            view.races.simulated_prospect(race, key) for key in own[:1] for race in races[:1]
        ],
        "unplaced_risks": [
            view.races.unplaced_risks(key, race) for key in own for race in races[:1]
        ],
        "stall_price": view.yard.stall_price(),
        "interest_in": view.championship.interest_in(view.turn),
    }
    answers |= {
        "takings_of": view.money.takings_of(view.suggested_jobs()),
        "suggestion": view.week.suggestion({}),
        "likeness": [view.breeding.likeness(Breed(*pair)) for pair in pairwise(parents)],
        "coats": [view.breeding.coats(Breed(*pair)) for pair in pairwise(parents)],
        "last_week_of": [view.breeding.last_week_of(key) for key in own],
        "causes": [view.week.causes("movement", key, race) for key in own for race in races[:1]],
        "weekly_wins": [
            view.championship.weekly_wins(demand) for demand in ("renown", "big-meets")
        ],
        "parts_of_need": [
            view.week.parts_of_need(key, meet) for key in own for meet in view.week.meets
        ],
        "chances_at": [view.week.chances_at(meet, view.turn) for meet in view.week.meets],
        "so_far": [view.championship.so_far(each) for each in view.championship.brasses.values()],
        "why_closed": [view.week.why_closed(key, Job("race", "village")) for key in own],
        "would_rest": [view.week.would_rest(key) for key in own],
    }
    for name in ("tuition", "weeks_to_gain"):
        answers[name] = [seen[name](key, stat) for key in own for stat in stats]
    for name in ("why_busy", "edges", "weeks_off", "lesson_length", "takes_a_week_to_evolve"):
        answers[name] = [seen[name](key) for key in own]
    assert set(answers) == questions
    plan = Intent(view.suggested_jobs())
    notices = [
        (evolve(each, warning=None), each.warning and each.warning(plan)) for each in view.notices
    ]
    return seen | answers | {"race": view.race and view.race.race, "notices": notices}


def with_other_secrets(state):
    """Another seed and genes, no sequels, better untried legs, and treasure behind each door."""

    def better(horse):
        return horse if horse.revealed else evolve(horse, legs=Legs(21, 16, 16, 16))

    def richer(room):
        if (
            state.championship.plans
        ):  # A door's clue tells what kind of thing is there, but no more.
            return evolve(room, name="A secret", coins=room.coins * 9, foes=room.foes * 2)
        return evolve(room, name="A secret", coins=999, foes=())

    if trip := state.expedition:
        rooms = [
            room if n in trip.visited else richer(room) for n, room in enumerate(trip.dungeon.rooms)
        ]
        trip = evolve(trip, dungeon=evolve(trip.dungeon, rooms=tuple(rooms)))
    return evolve(
        state,
        seed="another",
        sequels=(),
        genes={key: Genes(grey=2) for key in state.horses},
        expedition=trip,
        horses={key: better(horse) for key, horse in state.horses.items()},
        stolen={key: better(horse) for key, horse in state.stolen.items()},
        candidates=tuple(map(better, state.candidates)),
        spoils=tuple(map(better, state.spoils)),
        stud=state.stud and better(state.stud),
        offers=tuple(evolve(offer, horse=better(offer.horse)) for offer in state.offers),
    )


@pytest.mark.usefixtures("hasty")
def test_changing_a_secret_changes_nothing_in_a_view(tmp_path):
    """The kept saves hold every event, so between them they give every member something to say."""
    members, spoken = set(), set()
    for folder, name in kept_saves():
        save, kinds = Save(Path(shutil.copy(folder / f"{name}.sqlite", tmp_path))), set()
        for *_, state in save.steps():
            kind = state.phase, *map(bool, astuple(state, recurse=False))
            if kind not in kinds:
                kinds.add(kind)
                seen = everything_in(View(state, save.settings.rules))
                assert everything_in(View(with_other_secrets(state), save.settings.rules)) == seen
                members.update(seen)
                spoken.update(member for member, value in seen.items() if value)
    # A second year need not be in a higher league, and `bust` only rewords `ending`.
    # No kept save has rules that close the builders.
    assert members - spoken <= {"league", "bust", "last_orders", "old_champion_until"}


@pytest.mark.parametrize("rules", [CLASSIC, QUIET], ids=lambda rules: rules.name)
@pytest.mark.usefixtures("hasty")
def test_changing_a_hidden_stat_changes_no_view_and_no_report(rules):
    state = given(a_horse(), a_horse("b"), rules=rules, turn=11, stalls=3).when(EndWeek()).state
    other = evolve(with_other_secrets(state), seed=state.seed)
    assert other != state
    assert everything_in(View(other, rules)) == everything_in(View(state, rules))
    cheapest = min(state.offers, key=lambda offer: offer.price)
    for command in (Sell("dobbin"), Breed("dobbin", "b"), Buy(cheapest.horse.id)):
        told = []
        for start in (state, other):
            stable = given(rules=rules)
            stable.state = start
            told.append(
                (list(narrated(stable.when(command).events, start, rules)), stable.view.horses)
            )
        assert told[0] == told[1]


def everything_of_the_year(view):
    """Every public attribute of the Match's group and of learning's, and every answer."""
    match, learning = view.match, view.learning
    own = [mount.id for mount in view.horses]
    adults = [mount.id for mount in view.horses if mount.adult]
    pairs = [Breed(*pair) for pair in pairwise(adults)]
    races = [leg.number for leg in match.legs if leg.fixture]
    contests = [match.contest_for(key) for key in own]
    answers = {
        "wants": [match.wants(meet) for meet in view.week.meets],
        "leg_run_as": [match.leg_run_as(fixture) for fixture in view.races.fixtures],
        "quick_chances": [match.quick_chances(leg.number) for leg in match.legs],
        "race_with": [match.race_with(number, key) for number in races for key in own],
        "race_chance": [match.race_chance(3, key) for key in own[:1] if view.turn == 24],
        "leg_chance": [match.leg_chance(leg.number, key) for leg in match.legs for key in own[:1]],
        "contest_for": contests,
        "parts_of_need": [match.parts_of_need(key) for key in own],
        "need_if_rested": [match.need_if_rested(key) for key in own],
        "need_now": [match.need_now(each) for each in contests],
        "chance_in": [match.chance_in(each) for each in contests],
        "cards": [learning.cards(meet.moves) for meet in view.week.meets],
        "as_learnt": [learning.as_learnt("lemon", key) for key in own],
        "also_sure": [learning.also_sure(key, 1) for key in own],
        "sure_cards": [learning.sure_cards(pair) for pair in pairs],
        "passes_a_dud": [learning.passes_a_dud(pair) for pair in pairs],
    }
    for name in ("to_pass_on", "to_forget", "drills", "drill_fee"):
        answers[name] = [getattr(learning, name)(key) for key in own]
    seen = members_of(match) | members_of(learning)
    assert set(answers) == {name for name, value in seen.items() if callable(value)}
    return seen | answers


@pytest.mark.parametrize(
    "stable",
    [
        lambda: a_year(a_learner(), a_learner("mare"), week=7, asked=True),
        lambda: a_year(week=8, meets=[POLO]).when(Assign({"dobbin": AT_POLO}), sport=[1]),
        lambda: a_year(week=12, hands=1).when(Assign({}, ("hand/0/1",))),
        lambda: at_leg(1, family="grimsdyke", hands=1).when(EndWeek()),
        lambda: at_leg(2).when(Assign({"dobbin": Job("contest", "chariot-racing")})),
        lambda: at_leg(3).when(Assign({"dobbin": Job("race", "final")})),
    ],
    ids=["offers", "a card to learn", "a ruin", "a fight", "a contest", "the Lake"],
)
@pytest.mark.usefixtures("hasty")
def test_no_secret_shows_in_the_year_of_a_match(stable):
    state = stable().state
    other = with_other_secrets(state)
    if race := state.race:  # The champion's hand is its own.
        *rest, champion = race.deal.standings
        unseen = tuple(key for key in range(1, 13) if key not in champion.held.hand)
        champion = evolve(champion, held=evolve(champion.held, hand=unseen[:3]))
        other = evolve(
            other, race=evolve(race, deal=evolve(race.deal, standings=(*rest, champion)))
        )
    for everything in (everything_in, everything_of_the_year):
        assert everything(View(other, YEAR)) == everything(View(state, YEAR))
