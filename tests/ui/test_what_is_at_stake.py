"""The header's one aim, and what an older run is told of winter's contract and its final."""

import pytest

from horsegame.engine.championship.contract_offers import ContractDraft
from horsegame.engine.championship.contracts import ContractMissed
from horsegame.engine.model.championship import Contract
from horsegame.ui.widgets.diary import coming_up
from horsegame.ui.widgets.prospects import contract_part, strap_part
from horsegame.ui.widgets.status import aims
from tests.support.championship import ROUND, a_stable
from tests.support.player import playing
from tests.support.year import a_year, at_leg, saved

SPRING, WINTER = (Contract("governess", "lessons", 1, due=due) for due in (6, 23))


def header(stable):
    return aims(stable.view, 78).plain


@pytest.mark.parametrize(
    ("stable", "aim"),
    [
        (lambda: a_year(week=4), "Cup is run in week 6"),
        (lambda: a_year(week=4).signed("meets", 3), "Win 3 meets by week 6: 0 so far"),
        (lambda: a_year(week=4, balance=-5).signed("meets", 3), "Get out of debt by week"),
        (lambda: a_year(week=19), "Get ready for the Match, which begins in week 22"),
        (lambda: at_leg(3), "Win the 3rd leg this week. You have won 1 and lost 1"),
    ],
)
def test_the_header_has_the_most_pressing_aim_and_the_family(stable, aim):
    line = header(stable())
    assert aim in line
    assert line.endswith("The Bronzewinds") and "\n" not in line


async def test_the_aim_leads_to_the_contract_whose_page_also_opens_without_one():
    async with playing(saved(a_year(week=4).signed("meets", 3))) as player:
        await player.click("Win 3 meets")
        player.sees("The contract, with", "The strap")
    async with playing(saved(a_year(), "Unsigned")) as player:
        await player.press("o")
        player.sees("None is running")


def test_winters_contract_is_told_of_from_week_1():
    view = a_stable(turn=1, run={"draft": ContractDraft(contracts=(SPRING,))}).view
    assert "In winter one miss ends it" in view.question.text
    assert "Winter's contract, weeks 19-23, is your way" in contract_part(view, 78).plain
    assert "Week 23  Winter's contract, or no final" in [row.plain for row in coming_up(view, 1)]


@pytest.mark.parametrize(
    ("run", "says"),
    [({"contract": WINTER}, "or the run ends: 0 so far"), ({}, "Win the final in week 24")],
)
def test_winter_has_no_talk_of_strikes(run, says):
    stable = a_stable(turn=21, run=run)
    assert says in header(stable)
    assert "strike" not in (header(stable) + contract_part(stable.view, 78).plain).lower()


@pytest.mark.parametrize(("contract", "a_strike"), [(SPRING, True), (WINTER, False)])
def test_missing_winters_contract_is_not_called_a_strike(contract, a_strike):
    state = a_stable(turn=contract.due, run={"contract": contract}).state
    assert ("strike 1" in ContractMissed(1).narrate(state, ROUND).text) == a_strike


def test_a_brass_that_counts_says_how_far_the_count_has_got():
    stable = a_stable(run={"brasses": ("green-man", "bandstand"), "deeds": {"lairs": 1}}, renown=7)
    words = strap_part(stable.view, 78).plain
    assert "So far: 1 lair." in words and "So far: 7 renown." in words
