"""A race with cards in a saved campaign: its deal, its secrets and what it costs."""

import gc
from itertools import takewhile

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, Decide, Job, Order, PickHorse, Ride
from horsegame.engine.model.commands import CommandContext
from horsegame.engine.model.race import Round
from horsegame.engine.race.settling import RaceFinished, settle
from horsegame.engine.views.known import Known
from horsegame.history import history_of
from horsegame.quick_play import QuickRace
from tests.support.rulesets import CARD_RACES
from tests.support.strides import RULES


def enter(campaign):
    horse = campaign.view.horses[0]
    jobs = [each.job for each in campaign.view.openings(horse.id) if not each.closed]
    race = next(job for job in jobs if job.kind == "race")
    return campaign.do(Assign({horse.id: Job("race", race.what)}))


@pytest.fixture
def racing():
    with Campaign.create("Cards", seed=1, rules=CARD_RACES) as campaign:
        campaign.do(PickHorse(campaign.view.choices[0].id))
        while campaign.view.phase == "deciding":
            campaign.do(Decide(0))
        campaign.branch("eve")
        enter(campaign)
        yield campaign


def dig(campaign):
    return campaign.do(Ride({1: Order(dig=campaign.view.race.hands[1][0].id)}))


def finish(campaign):
    lines = []
    while campaign.view.phase == "racing":
        lines += campaign.do(Ride())
    return lines


def test_quitting_undoing_and_branching_all_give_the_same_cards(racing):
    dealt = racing.view.race.hands
    racing.do(Ride())
    dig(racing)
    dug = racing.view.race.hands
    with Campaign.open("Cards") as reopened:
        assert (reopened.view.race.hands, reopened.digest) == (dug, racing.digest)
    racing.undo()
    assert racing.view.race.hands != dug
    dig(racing)
    assert racing.view.race.hands == dug
    finish(racing)
    straight_through = racing.digest

    racing.switch("eve")
    enter(racing)
    assert racing.view.race.hands == dealt
    racing.do(Ride())
    dig(racing)
    while racing.view.phase == "racing":
        with Campaign.open("Cards") as reopened:
            reopened.do(Ride())
        racing.switch("eve")
    assert racing.digest == straight_through


def rounds_within(value, seen):
    """Every round that can be reached from a value, by any attribute, private or not."""
    if id(value) in seen or isinstance(value, str | int | float | type):
        return
    seen[id(value)] = value
    if isinstance(value, Round):
        yield value
    if isinstance(value, Known):  # The boundary: it has the whole state, and gives out these.
        yield from rounds_within((value.state, value.race), seen)
    elif not callable(value):
        for inner in gc.get_referents(value):
            yield from rounds_within(inner, seen)


def hands_within(*values):
    """The numbers of the racers whose hands can be reached from these values."""
    runs = rounds_within(values, {})
    held = ((n, each.held) for run in runs for n, each in enumerate(run.standings, 1))
    return {number for number, cards in held if cards and cards.hand}


def test_no_view_line_or_report_holds_a_rivals_hand(racing):
    history = history_of(racing)
    assert len(hands_within(history.state_at(history.head))) > 1
    shown = [racing.view, racing.view.race, dig(racing), racing.do(Ride())]
    shown += [racing.view, racing.view.race, finish(racing), racing.view, racing.view.race]
    history = history_of(racing)
    past = [history.view_at(step.row.id) for step in history.steps_of(1)]
    shown += [past, [view.race for view in past], history.view_after(1), history.report(1)]
    shown += [history.moments(1), list(history.races())]
    assert hands_within(shown) == {1}


def test_nor_does_a_quick_race():
    quick = QuickRace(None, RULES, "seed", deck="rough")
    assert hands_within(quick.race, quick.ride({})) == {1}


def test_the_timeline_names_each_dig_and_each_card(racing):
    first, second, _ = racing.view.race.hands[1]
    dig(racing)
    racing.do(Ride({1: Order(card=second.id)}))
    assert [moment.choice for moment in history_of(racing).moments(1)[-2:]] == [
        f"Round 1: dig deep, changing the {first.number}",
        f"Round 1: hold with the {second.number}",
    ]


def test_each_round_of_a_race_that_is_on_view_can_be_gone_back_to(racing):
    finish(racing)
    history = history_of(racing)
    race = racing.view.race.race
    rows = history.before_each_round(race)
    assert [len(history.view_at(row).race.race.rounds) for row in rows] == [
        *range(len(race.rounds))
    ]


@pytest.mark.parametrize(("in_the_race", "at_home"), [(-4, [-4]), (0, []), (4, [])])
def test_spirit_that_a_race_took_stays_lost_and_none_is_gained(racing, in_the_race, at_home):
    racing.do(Ride())
    state = history_of(racing).state_at(history_of(racing).head)
    race = state.race
    horse = state.horses[race.entrants[0].horse]
    ours, *theirs = race.latest.standings
    last = evolve(
        race.latest, standings=(evolve(ours, hit_points=horse.spirit + in_the_race), *theirs)
    )
    race = evolve(race, rounds=(last,) * race.course.rounds)
    state = evolve(state, race=race, horses={horse.id: evolve(horse, max_spirit=40)})
    events = settle(CommandContext(state, racing.view.rules), race)
    before_the_result = takewhile(lambda event: not isinstance(event, RaceFinished), events)
    assert [event.change for event in before_the_result] == at_home
