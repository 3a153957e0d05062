"""The cabinet's records: what sets one, who keeps it, and when that is told."""

import pytest
from attrs import evolve

from horsegame import Assign, EndWeek, Job
from horsegame.engine.championship.records import Mark, best_marks
from horsegame.engine.model.match import Result
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.sports import MeetWon
from horsegame.history import run_of
from horsegame.saves_folder import SavesFolder
from horsegame.store import progress
from horsegame.store.awards import Award
from horsegame.store.record_book import Best, Record
from tests.support.cabinet import change, rows_in
from tests.support.lines import LINES, a_descendant, handed_down
from tests.support.player import playing
from tests.support.waiting import until
from tests.support.year import HORSEBALL, POLO, YEAR, a_flier, a_learner, a_year, at_leg, saved


@pytest.fixture
def counting(monkeypatch):
    """Let a run under the tests' own rules earn, as if they were not house rules."""
    for module in ("run", "awards"):
        monkeypatch.setattr(f"horsegame.store.{module}.can_earn", lambda _, bot: not bot)


def marks(state, *events, rules=YEAR):
    return {mark.record: mark for mark in best_marks(events, state, rules)}


def offer(value, holder="Cake", stable="Farm", year=1, seed="1"):
    award = Award("record", "races", stable, best=Best(value, holder, year, seed))
    return progress.record([award], SavesFolder().path)


def test_a_horse_that_wins_and_leaves_in_one_week_keeps_its_marks():
    state = a_year(a_learner(meets_won=4, streak=2, generation=3), meets=[POLO]).state
    won = MeetWon(54, "dobbin", "polo", roll=3, need=3)
    found = marks(state, won, HorseLeft("dobbin", "aged"))
    values = {key: found[key].value for key in ("meets", "streak", "prize", "odds", "generation")}
    assert values == {"meets": 5, "streak": 3, "prize": 54, "odds": 17, "generation": 3}
    assert "races" not in found and "score" not in found


def test_a_named_move_and_a_races_highest_total_are_marks():
    state = a_year(a_descendant(handed_down(2, "lemon"), handed_down(5)), rules=LINES).state
    assert marks(state)["move"] == Mark("move", 5, "Cake's Tuck In")
    raced = a_year(a_flier()).races("flier").state
    highest = max(run.standings[0].total for run in raced.race.rounds)
    assert marks(raced)["total"] == Mark("total", highest, "Flier")


def test_a_reign_is_the_matches_won_since_the_last_lost():
    won, lost = Result("nuns", (True, True, False)), Result("nuns", (False, False, True))
    state = a_year().state.with_championship(past_matches=(won, won, won, lost, won, won))
    assert marks(state)["reign"].value == 2


def test_a_timed_run_that_is_lost_has_a_score():
    state = evolve(a_year().state, ending="beaten")
    assert marks(state)["score"].value > 0


def test_only_a_better_mark_takes_a_record():
    offer(5)
    assert offer(4, "Bun") == offer(5, "Bun") == []
    offer(6, "Tart", "Yard", 3)
    assert SavesFolder().progress().records == {"races": Record(Best(6, "Tart", 3, "1"), "Yard")}


@pytest.mark.parametrize(
    ("who", "is_news"),
    [
        ({}, False),
        ({"year": 2}, False),
        ({"holder": "Bun"}, False),
        ({"holder": "Bun", "year": 2}, True),
        ({"stable": "Yard"}, True),
        ({"seed": "2"}, True),
    ],
)
def test_it_is_news_once_when_it_changes_hands(who, is_news):
    told = [offer(5)[0].is_news, offer(6, **who)[0].is_news, offer(7, **who)[0].is_news]
    assert told == [False, is_news, False]


def test_a_run_that_betters_its_own_highest_total_is_told_so():
    told = []
    for value, stable in [(19, "Farm"), (20, "Yard"), (33, "Yard")]:
        award = Award("record", "total", stable, best=Best(value, "Cake", 1, stable))
        told += [each.is_news for each in progress.record([award], SavesFolder().path)]
    assert told == [False, True, True]


@pytest.mark.parametrize(
    "stored", ["nonsense", '{"value": 99, "holder": "", "year": 1, "seed": "", "new": 1}']
)
def test_a_record_that_cannot_be_read_is_left_alone(saves, stored):
    offer(5)
    change(f"UPDATE earned SET horse = '{stored}'")
    before = rows_in(saves)
    assert SavesFolder().progress().records == {}
    offer(2)
    offer(3)
    assert SavesFolder().progress().records["races"].best.value == 3
    assert rows_in(saves)[:-1] == before


def test_deleting_a_campaign_keeps_a_record_from_an_earlier_week(counting):
    stable = a_year(a_learner(), meets=[HORSEBALL], timed=False)
    stable.when(Assign({"dobbin": Job("compete", "horseball")}), sport=[7])
    saved(stable.unasked().when(EndWeek())).close()
    SavesFolder().delete("Year")
    prize = 7 * YEAR.card.grades["village"].prize
    assert SavesFolder().progress().records["prize"] == Record(
        Best(prize, "Dobbin", 1, "test"), "Year"
    )


def test_house_rules_set_no_record():
    with saved(a_year(a_learner(races_won=9))) as campaign:
        SavesFolder().record(run_of(campaign))
    SavesFolder().delete("Year")
    assert not SavesFolder().progress().records


async def test_a_record_is_not_announced_until_its_meet_has_been_shown(counting):
    stable = a_year(a_learner(gumption=20), week=1, meets=[evolve(POLO, moves=())], timed=False)
    campaign = saved(stable)
    low = Award("record", "prize", "Farm", best=Best(1, "Cake", 1, "1"))
    progress.record([low], SavesFolder().path)
    async with playing(campaign, notifications=True) as player:
        await player.click("Suggest", "Run week")
        player.sees("WON")
        assert not player.app._notifications
        await player.click("Carry on")
        await until(lambda: "new record" in player.text)


async def test_a_broken_record_is_announced_and_then_shown_in_the_cabinet(counting):
    offer(5)
    campaign = saved(a_year(a_learner(races_won=9), timed=False))
    async with playing(campaign, notifications=True) as player:
        await player.pilot.pause(0.1)
        player.sees("A new record. Most races won: 9")
    async with playing() as player:
        await player.click("Extras", "Trophy cabinet", "Records")
        player.sees("Most races won", "9: Dobbin, of Year, year 1", "Not set yet.")


async def test_a_record_at_the_end_of_a_run_is_a_line_of_the_reckoning_and_no_toast(counting):
    offer(5)
    campaign = saved(at_leg(3, a_learner(races_won=9)).when(EndWeek()))
    assert campaign.view.over
    async with playing(campaign, notifications=True) as player:
        player.sees("LOST", "A new record. Most races won: 9", "New run")
        assert not player.app._notifications
