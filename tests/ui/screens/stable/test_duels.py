"""How the board shows a duel, and what Run week asks in the last weeks."""

from horsegame.engine.model.championship import Duel, RunIn
from horsegame.engine.model.horse import Job
from horsegame.ui.screens.stable.jobs import Jobs
from horsegame.ui.screens.stable.oversights import finalist_at_work, unopposed
from horsegame.ui.screens.stable.particulars import particulars
from horsegame.ui.widgets.race_chances import RaceChances
from tests.support.championship import a_stable
from tests.support.stables import a_horse

POLO = {"dobbin": Job("compete", "polo")}


def a_duel_at(sport):
    run_in = RunIn((Duel(20, sport, "Morgan Bronzewind", 3, 1),))
    return a_stable(turn=20, run={"run_in": run_in}).view


def test_a_duel_heads_the_board_with_its_stakes_and_its_sums():
    view = a_duel_at("polo")
    jobs = Jobs(view, RaceChances())
    assert jobs.rows[0].name.plain == "♞ Polo"
    stakes, sums, _ = particulars(jobs, view.horses[0], jobs.rows[0], 78)
    assert "Morgan (the lesser threat) has -1 Speed in the final" in stakes.plain
    assert stakes.cell_len <= 78
    assert "7 or under: Gumption 10, Morgan -3" in sums.plain


def test_giving_a_duel_away_is_asked_about_unless_it_is_hopeless():
    [asked] = unopposed(a_duel_at("polo"), {})
    assert "Nobody opposes Morgan at Polo" in asked.text
    assert not unopposed(a_duel_at("polo"), POLO)
    assert not unopposed(a_duel_at("high-dive-and-swimming"), {})


def test_working_the_finalist_is_asked_about_in_the_last_week_but_one():
    eve, earlier = (a_stable(a_horse(revealed=True), turn=turn).view for turn in (23, 22))
    [asked] = finalist_at_work(eve, POLO)
    assert "best for next week's final" in asked.title
    assert not finalist_at_work(earlier, POLO)
    assert not finalist_at_work(eve, {"dobbin": Job("train", "movement")})
    assert not finalist_at_work(eve, {})
