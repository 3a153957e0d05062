"""The first try counts, once, and makes a streak and a result to copy."""

import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from attrs import evolve

from horsegame.cli import main
from horsegame.daily.diary import day_to_ride, streak_of_rides, streak_of_wins
from horsegame.daily.result import result_of
from horsegame.daily.riding import CountedTry, race_of, take_the_reins
from horsegame.engine.model.race import Order
from horsegame.engine.model.refusal import Refusal
from horsegame.saves_folder import FirstTry, SavesFolder
from tests.support.dailies import give_an_order, on, to_the_line

DAY = date(2027, 1, 1)
NEXT = DAY + timedelta(1)
WON = FirstTry(0, "Closer", "Humility", 5, zones=(-2, -1, 0, 1, 2), place=1)
LOST = evolve(WON, place=3)
LEFT = evolve(WON, place=0)


def reins():
    return take_the_reins(DAY, SavesFolder())


def tries():
    return SavesFolder().progress().dailies


def in_a_row(*ridden):
    """Tries on the days up to DAY. None is a day that was missed."""
    return {DAY - timedelta(n): each for n, each in enumerate(reversed(ridden)) if each}


def test_a_try_that_is_left_is_resumed_even_between_a_dig_and_its_card():
    first = reins()
    give_an_order(first)
    first.ride({1: Order(dig=first.race.latest.standings[0].held.hand[0])})
    again = reins()
    assert isinstance(again, CountedTry)
    assert again.race == first.race
    assert (len(again.race.rounds), len(again.race.digs)) == (1, 1)


def test_two_open_games_share_one_first_try():
    one, other = reins(), reins()
    give_an_order(one)
    with pytest.raises(Refusal, match="another window"):
        give_an_order(other)
    assert not other.race.rounds
    assert reins().race == one.race


def test_a_win_in_practice_changes_nothing():
    to_the_line(reins(), "smart")
    before = tries()
    assert to_the_line(reins(), "searching").place_of(1) == 1
    assert tries() == before
    assert not before[DAY].won


@pytest.mark.parametrize("orders", [{}, {1: Order("sprint")}])
def test_the_head_lad_cannot_choose_a_card(orders):
    with pytest.raises(Refusal, match="Choose a card"):
        reins().ride(orders)


def test_a_round_that_cannot_be_kept_is_not_shown(saves, monkeypatch):
    monkeypatch.setattr("horsegame.store.database.BUSY_TIMEOUT", 0)
    ride = reins()
    with closing(sqlite3.connect(saves / "progress.db")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match="Another program"):
            give_an_order(ride)
    assert not ride.race.rounds
    assert len(give_an_order(ride).rounds) == 1


def test_a_race_that_runs_past_midnight_counts_for_the_day_on_which_it_began():
    ride = reins()
    with on(NEXT + timedelta(1)):
        assert day_to_ride(tries()) == NEXT + timedelta(1)
    with on(NEXT):
        assert day_to_ride(tries()) == DAY
        to_the_line(ride)
        assert list(tries()) == [DAY]
        assert day_to_ride(tries()) == NEXT


def test_an_unreadable_row_is_left_alone_and_the_try_is_kept_beside_it(saves):
    reins()
    with closing(sqlite3.connect(saves / "progress.db")) as db, db:
        db.execute("""UPDATE earned SET horse = '{"later": 1}'""")
        db.execute("INSERT INTO earned VALUES ('daily', 'Tuesday', '', '')")
    to_the_line(reins())
    assert [each.finished for each in tries().values()] == [True]
    with closing(sqlite3.connect(saves / "progress.db")) as db:
        rows = dict(db.execute("SELECT key, horse FROM earned"))
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    assert rows.keys() == {"2027-01-01", "2027-01-01#2", "Tuesday"}
    assert rows["2027-01-01"] == '{"later": 1}'


def test_a_try_under_other_rules_keeps_its_result_or_else_is_begun_again():
    assert race_of(DAY, WON) is None
    SavesFolder().keep_try(DAY, LEFT, None)
    assert isinstance(reins(), CountedTry)
    assert tries()[DAY].zones == ()


def test_a_daily_leaves_the_first_run_still_to_come():
    to_the_line(reins())
    assert not SavesFolder().has_been_played()


@pytest.mark.parametrize(
    ("ridden", "rides", "wins"),
    [
        ((WON, LOST, WON), (3, 3, 3), (1, 1, 2)),
        ((WON, WON, LOST), (3, 3, 3), (0, 2, 2)),
        ((WON, WON, None, WON), (1, 2, 3), (1, 2, 3)),
        ((WON, WON, None), (2, 2, 2), (2, 2, 2)),
        ((WON, LEFT, None), (1, 1, 1), (1, 1, 1)),
        ((WON, None, None), (0, 1, 1), (0, 1, 1)),
        ((WON, LEFT, None, None), (0, 1, 1), (0, 1, 1)),
    ],
)
def test_streaks_now_at_best_and_in_all(ridden, rides, wins):
    with on(DAY):
        assert streak_of_rides(in_a_row(*ridden)) == rides
        assert streak_of_wins(in_a_row(*ridden)) == wins


def test_the_result_has_the_zones_and_no_card():
    assert result_of(DAY, in_a_row(LOST, WON)).splitlines() == [
        "horsegame daily 2027-01-01",
        "Closer deck, under Humility",
        "Zones: ▁▂▄▆█ -2 -1 0 +1 +2",
        "Won! Streak: 2 days",
    ]
    plain = result_of(DAY, in_a_row(LOST), ascii_only=True)
    assert plain.endswith("Zones: -2 -1 0 +1 +2\n3rd of 5. Streak: 1 day")


def test_the_command_with_no_terminal_says_how_the_try_stands(capsys, saves):
    def printed(*flags):
        with on(DAY):
            assert main(["daily", *flags]) == 0
        return capsys.readouterr().out

    assert "Not ridden yet" in printed()
    assert json.loads(printed("--json"))["state"] == "open"
    assert not (saves / "progress.db").exists()
    give_an_order(reins(), "searching")
    assert "waiting to be finished" in printed()
    race = to_the_line(reins(), "searching")
    data = json.loads(printed("--json"))
    assert (data["state"], data["won"], data["place"], data["streak"]) == ("done", True, 1, 1)
    assert data["zones"] == [run.standings[0].zone for run in race.rounds]
    assert printed() == data["result"] + "\n"
    assert printed("--ascii").isascii()
