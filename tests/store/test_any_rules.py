"""Whatever can be played can be saved, exported and imported, under any rules that are accepted."""

import pytest

from horsegame import Assign, Build, Campaign, Decide, EndWeek, Job, PickHorse, Refusal, Ride
from horsegame.bots import play
from horsegame.bots.catalogue import BOTS
from horsegame.content.assets import built_in
from horsegame.content.converter import unstructure
from horsegame.content.rulesets import load_rules, rules_from
from horsegame.engine.model.limits import MOST_STALLS
from horsegame.engine.model.state import State
from horsegame.engine.stable.stalls import PullDown, StallsBuilt
from horsegame.engine.views.card_race import CardRaceView
from horsegame.quick_play import QuickRace
from horsegame.store.audit import audit
from horsegame.store.log import Row, Step
from tests.fixtures.kept import exported
from tests.support import runs
from tests.support.mutations import mutated
from tests.support.rulesets import CLASSIC, STANDARD


@pytest.fixture
def begin(monkeypatch):
    def begin(rules, seed=1):
        monkeypatch.setattr("horsegame.campaign.load_rules", lambda _: rules)
        return Campaign.create("Played", seed=seed)

    return begin


def changed(rules, change):
    change(data := unstructure(rules))
    return rules_from(data)


def free_stalls(rules):
    return changed(rules, lambda data: data["stalls"].update(price=0))


@pytest.mark.parametrize("seed", range(6))
def test_a_game_under_mutated_rules_imports(seed, begin, bring_in):
    rules, changes = mutated(seed)
    with begin(rules, seed) as played:
        for _ in range(30):
            if not played.view.over:
                played.do(play.next_command(BOTS["random"], played.view, played.seed))
        with Campaign.open(bring_in(exported(played))) as copy:
            assert copy.digest == played.digest, changes


@pytest.mark.parametrize("seed", range(4))
def test_races_under_mutated_card_rules_can_be_ridden_and_imported(seed, begin, bring_in):
    rules, changes = mutated(seed, cards=True)
    with begin(rules, seed) as played:
        played.do(PickHorse(played.view.choices[0].id))
        while played.view.phase == "deciding":
            played.do(Decide(0))
        played.do(Assign({played.view.horses[0].id: Job("race", "village")}))
        while played.view.phase == "racing":
            played.do(Ride(played.view.race.advice()))
        with Campaign.open(bring_in(exported(played))) as copy:
            assert copy.digest == played.digest, changes
    for deck in rules.strides.decks:  # These have the moves.
        quick = QuickRace(None, rules, str(seed), deck=deck)
        while not quick.race.finished:
            view = CardRaceView(quick.race, rules)
            assert set(view.could_kick()).isdisjoint(view.riding)
            quick.ride(view.advice())


@pytest.mark.parametrize("name", built_in("rules"))
def test_a_whole_run_passes_the_audit(name):
    rules, before = load_rules(name), State()
    for n, (events, after) in enumerate(runs.played(1, BOTS["sensible"], rules, turns=999)):
        audit(Step(Row(n + 1, n or None, 1, "", ""), events, before, after), rules)
        before = after
    assert before.ending


def test_a_move_that_is_spent_and_has_no_price_imports(begin, bring_in):
    rules = changed(STANDARD, lambda data: data["racing"]["moves"]["shove"].update(spent=True))
    with begin(rules, 2) as played:
        play.autoplay(played, BOTS["random"], 5)
        assert played.view.yard.gear["shove"] < 0
        with Campaign.open(bring_in(exported(played))) as copy:
            assert copy.digest == played.digest


@pytest.mark.parametrize("seed", "123")
def test_the_random_bot_does_not_build_free_stalls_for_ever(seed):
    turns = [view.turn for view in play.views_of(BOTS["random"], free_stalls(CLASSIC), seed)]
    assert max(map(turns.count, set(turns))) < play.LONGEST_WEEK


def test_a_bot_that_goes_round_in_circles_has_its_week_ended(begin, monkeypatch):
    monkeypatch.setattr(play, "LONGEST_WEEK", 4)
    with begin(free_stalls(CLASSIC)) as played:
        play.autoplay(played, lambda view, _: PullDown() if view.yard.free_stalls else Build(), 2)
        assert played.view.turn == 3


def test_stalls_past_the_limit_are_refused(begin, bring_in):
    with begin(free_stalls(STANDARD)) as played:
        played.do(PickHorse(played.view.choices[0].id))
        for count in (MOST_STALLS, 10**16, 10**5000):
            with pytest.raises(Refusal, match="100,000 stalls at most"):
                played.do(Build(count))
        played.do(Build(MOST_STALLS - 1))
        played.do(EndWeek())
        with Campaign.open(bring_in(exported(played))) as copy:
            assert copy.view.stalls == MOST_STALLS


def test_what_could_not_be_read_back_is_not_saved(campaign, monkeypatch):
    monkeypatch.setattr(Build, "decide", lambda *_: iter([StallsBuilt(0, 10**40)]))
    monkeypatch.setattr(Build, "check", lambda *_: None)
    with pytest.raises(Refusal, match="could not be read back"):
        campaign.do(Build())
    with Campaign.open("Farm") as again:
        assert again.digest == campaign.digest
