"""The order of a week's report."""

from horsegame.engine.views.report import Line
from horsegame.ui.screens.sports.news import report_rows
from tests.support.championship import a_stable

VIEW = a_stable(turn=3, balance=690).view
JINGLE = Line(2, "The Trumpet jingles", fired=True)
LINES = [
    Line(2, "was entered for the Dash", "dobbin", account="racing", amount=-70),
    JINGLE,
    Line(2, "gained 1 Moxie", "dobbin"),
    JINGLE,
    Line(2, "gained 1 Gumption", "dobbin"),
    Line(2, "came 2nd in the Dash", "dobbin", news=22),
    Line(2, "The hands limped home", news=58),
    Line(3, "Stalls", account="upkeep", amount=-281),
]


def test_the_biggest_news_comes_first_and_a_brass_is_named_once():
    assert [row.words.plain.strip() for row in report_rows(LINES, 2, VIEW)] == [
        "The hands limped home",
        "Dobbin came 2nd in the Dash",
        "◆ The Trumpet jingles twice",
        "Dobbin gained 1 Moxie",
        "gained 1 Gumption",
        "Dobbin paid its entry fee",
        "Upkeep for week 3",
    ]
