"""Duels, the wager and encores: an older save sees through what it had begun, and gets no more."""

import json
import shutil

import pytest
from attrs import evolve

from horsegame import Assign, Campaign, CarryOn, Decide, EndWeek, Job, Ride
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import autoplay
from horsegame.campaign import save_of
from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.drafting import DraftDealt, DraftEarned
from horsegame.engine.model.championship import Contract, Duel, RunIn
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.rules.championship import RunInTerms, Wager
from horsegame.engine.retired.run_in import DuelsCalled, WagerDraft
from horsegame.store import verify
from tests.fixtures.kept import FIXTURES, HISTORIES
from tests.support.championship import ROUND, a_stable
from tests.support.player import playing
from tests.support.stables import a_horse

MORGAN, MANZEL = (rival.name for rival in ROUND.mortgage.course.rivals)
ON_THE_DAY = [26, 25]
"""Speed 20 and 19, with the round rules' gains of 1, 2 and 3."""
WAGERS = Wager("Level", "", 0, 0), Wager("Rash", "", 2, 300)
TERMS = RunInTerms(weeks_before=(4, 1), duels=2, harder=3, stake=1, wagers=WAGERS)
RULES = evolve(ROUND, contracts=None, mortgage=evolve(ROUND.mortgage, run_in=TERMS))
POLO = Assign({"dobbin": Job("compete", "polo")})
RELEASED = FIXTURES / "format-1-v6"
BRANCHES = json.loads((RELEASED / HISTORIES).read_text())["retired"]["branches"]


@pytest.fixture
def released(saves):
    """A Championship with a branch stopped at each retired mechanic."""
    saves.mkdir()
    shutil.copy(RELEASED / "retired.sqlite", saves)
    with Campaign.open("retired") as campaign:
        yield campaign


def is_newly_dealt(event):
    match event:
        case DuelsCalled() | DraftDealt(draft=WagerDraft()):
            return True
        case DraftDealt(draft=ContractDraft(contracts)):
            return contracts[0].encore
        case DraftEarned(owed):
            return owed.encore or owed.kind == "wager"
    return False


@pytest.mark.parametrize("branch", [name for name in BRANCHES if name != "main"])
@pytest.mark.usefixtures("hasty")
def test_a_released_save_is_played_to_its_end_and_is_dealt_no_more(released, branch):
    released.switch(branch)
    assert released.digest == BRANCHES[branch]["digest"]
    last_old_row = max(step.row.id for step in save_of(released).steps())
    autoplay(released, BOTS["autopilot"])
    assert released.view.over
    new = [step for step in save_of(released).steps() if step.row.id > last_old_row]
    assert new and not any(is_newly_dealt(event) for step in new for event in step.events)
    assert verify.verify_save(save_of(released)).ok


@pytest.mark.parametrize(
    ("branch", "shown", "button"),
    [
        ("wager", "They have +2 Speed", "Agree: Level terms"),
        ("encore-offered", "An encore", "Leave them wanting more"),
    ],
)
async def test_a_retired_question_can_be_answered_on_screen(released, branch, shown, button):
    released.switch(branch)
    async with playing(released) as player:
        player.sees(shown)
        await player.click(button)
        player.sees("Run week")


async def test_a_duel_that_was_called_is_marked_on_the_board_with_its_stakes(released):
    released.switch("duel")
    async with playing(released) as player:
        player.sees("♞ A duel with Morgan", "has -1 Speed in the final. If not: +1.")


def at_polo(turn=23, horse=None, **run_in):
    """Morgan is at the polo, where a plain horse needs 10 less 3."""
    run = {"run_in": RunIn((Duel(turn, "polo", MORGAN, 3, 1),), **run_in)}
    return a_stable(horse or a_horse(), rules=RULES, turn=turn, run=run)


def speeds(stable):
    return [rival.legs.movement for rival in stable.view.old_final.final.fixture.rivals]


@pytest.mark.parametrize(("roll", "swing"), [(7, -1), (8, 1)])
def test_a_duel_is_harder_to_win_and_moves_that_rivals_speed(roll, swing):
    stable = at_polo()
    polo = stable.view.week.meets[0]
    assert stable.view.week.parts_of_need("dobbin", polo) == [("Gumption", 10), ("Morgan", -3)]
    stable.when(POLO, sport=[roll, 10])
    assert speeds(stable) == [ON_THE_DAY[0] + swing, ON_THE_DAY[1]]
    assert stable.view.old_final.final.fixture in stable.state.fixtures


def test_a_rival_that_is_not_opposed_wins_even_from_last_weeks_winner():
    winner = a_horse(streak=3, last_job=Job("compete", "polo"))
    assert speeds(at_polo(horse=winner).when(EndWeek()))[0] == ON_THE_DAY[0] + 1


def test_winning_another_meet_does_not_win_the_duel():
    dive = Assign({"dobbin": Job("compete", "high-dive-and-swimming")})
    assert speeds(at_polo().when(dive, sport=[1]))[0] == ON_THE_DAY[0] + 1


def test_duels_add_up_and_show_before_the_day():
    stable = at_polo(20, swings={MORGAN: -2, MANZEL: 1}).when(POLO, sport=[1])
    assert speeds(stable) == [ON_THE_DAY[0] - 3, ON_THE_DAY[1] + 1]


def test_next_weeks_duel_changes_nothing_this_week():
    run = {"run_in": RunIn((Duel(20, "polo", MORGAN, 3, 1),))}
    stable = a_stable(rules=RULES, turn=19, run=run)
    assert stable.view.week.meet_prospects["dobbin", "polo"][0].need == 10
    assert speeds(stable.when(POLO, sport=[1])) == ON_THE_DAY


@pytest.mark.parametrize(("choice", "start", "points"), [(0, 0, 0), (1, 2, 300)])
def test_a_wager_speeds_both_rivals_and_pays_only_a_winner(choice, start, points):
    flyer = a_horse(legs=Legs(60, 10, 20, 99), revealed=True)
    stable = a_stable(flyer, rules=RULES, turn=23, run={"draft": WagerDraft(WAGERS)})
    before = stable.view.score.total
    assert speeds(stable.when(Decide(choice))) == [each + start for each in ON_THE_DAY]
    assert stable.view.score.total == before
    stable.when(EndWeek()).when(Assign({"dobbin": Job("race", "final")}))
    while not stable.view.over:
        stable.when(Ride())
    assert stable.view.score.victory == RULES.deeds.victory + points
    assert speeds(stable.when(CarryOn())) == ON_THE_DAY


def test_a_missed_encore_is_a_strike_but_does_not_bar_the_way_into_the_final():
    stable = a_stable(turn=23, run={"contract": Contract("oats", "meets", 1, 23, encore=True)})
    stable.when(EndWeek())
    assert (stable.view.championship.strikes, stable.state.turn) == (1, 24)
