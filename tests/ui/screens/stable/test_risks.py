"""How the board grades the chance of losing a horse."""

import pytest

from horsegame.engine.model.horse import Job
from horsegame.engine.model.notices import Intent
from horsegame.ui.screens.stable.jobs import Jobs
from horsegame.ui.screens.stable.oversights import oversights
from horsegame.ui.screens.stable.particulars import particulars
from horsegame.ui.screens.stable.risks import Risk, plan_risk
from horsegame.ui.widgets.money import forecast
from horsegame.ui.widgets.race_chances import RaceChances
from tests.support.championship import ROUND, a_dash, a_stable
from tests.support.stables import a_horse

RETIRES = ROUND.spirit.table.count("pasture") / len(ROUND.spirit.table)
POLO = {"dobbin": Job("compete", "polo")}


def jobs_for(spirit, **state):
    view = a_stable(a_horse(spirit=spirit), a_horse("other"), **state).view
    return Jobs(view, RaceChances())


@pytest.mark.parametrize(
    ("risk", "mark"), [(Risk(0.09, 0.015), ""), (Risk(0.1, 0), "!"), (Risk(0.09, 0.05), "!")]
)
def test_only_a_slight_risk_has_no_mark(risk, mark):
    assert risk.mark == mark


def test_a_plans_risk_is_that_of_losing_any_horse():
    assert plan_risk({"Ned": Risk(0.05, 0.01)}) == []
    both = plan_risk({"Ned": Risk(0.6, 0.1), "Sal": Risk(0.6, 0.1)})
    assert both[0].plain == "19.0% that a horse retires"


def test_a_gamble_is_shown_beside_the_takings_and_asked_about():
    jobs = jobs_for(spirit=1)
    risks = jobs.risks(POLO)
    # It loses half the time, and then 19 rolls in 20 cost it its last point of spirit.
    retires = f"{1 / 2 * 19 / 20 * RETIRES:.1%}"
    assert forecast(jobs.view, POLO, 38, plan_risk(risks)).plain.endswith(
        f"{retires} that Dobbin retires"
    )
    assert f"Dobbin {retires}" in oversights(jobs.view, Intent(POLO), (), risks)[0].text
    rested = jobs_for(spirit=10)
    assert not oversights(rested.view, Intent(POLO), (), rested.risks(POLO))


def test_finishing_out_of_the_prizes_is_a_risk_too():
    loss, race = ROUND.meetings.spirit_loss, a_dash()
    assert (loss.least, loss.most) == (1, 6)
    view = jobs_for(spirit=4, fixtures=(race,)).view
    assert view.races.unplaced_risks("dobbin", race) == pytest.approx((3 / 6, 3 / 6 * RETIRES))
    assert view.races.unplaced_risks("other", race) == (0, 0)


def test_a_long_sum_is_shortened_rather_than_cut():
    jobs = jobs_for(spirit=1, brass={"name": "A Very Long Name Indeed" * 2, "perks": "need +2"})
    lines = particulars(jobs, jobs.view.horses[0], jobs.rows[0], 78)
    assert all(line.cell_len <= 78 for line in lines)
    assert "the rest -3" in lines[1].plain  # A grand meet's -5, and the brass.
