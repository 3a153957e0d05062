"""What a week's report says, and in what order."""

from horsegame.engine.views.report import Line
from horsegame.ui.screens.sports.news import report_rows
from horsegame.ui.widgets.report import abridged, laid_out
from tests.support.championship import a_stable

VIEW = a_stable(turn=3, balance=690).view
JINGLE = Line(2, "The Trumpet jingles", fired=True)
LINES = [
    Line(2, "lost 2 spirit (6 left)", "dobbin", dice="d20: 6"),
    JINGLE,
    Line(2, "gained 1 Moxie", "dobbin", by_a_brass=True),
    JINGLE,
    Line(2, "gained 1 Gumption", "dobbin", by_a_brass=True),
    Line(2, "was entered for the Dash", "dobbin", account="racing", amount=-70),
    Line(2, "came 2nd in the Dash", "dobbin", news=22, form="2"),
    Line(2, "took a purse at the Dash", "dobbin", account="racing", amount=180),
    Line(2, "Ned dodged a pit", dice="rolled 4, within 12"),
    Line(2, "The hands limped home", news=58),
    Line(3, "Stalls", account="upkeep", amount=-281),
]
ROWS = report_rows(LINES, 2, VIEW)


def lines_of(text):
    return [" ".join(line.split()) for line in text.plain.splitlines()]


def test_the_week_is_told_in_order_with_no_die_that_explains_nothing():
    assert lines_of(laid_out(ROWS, 100)) == [
        "Dobbin lost 2 spirit (6 left)",
        "The Trumpet jingles twice: Dobbin gained 1 Moxie; Dobbin gained 1 Gumption",
        "Dobbin was entered for the Dash -70c",
        "came 2nd in the Dash +180c",
        "Ned dodged a pit rolled 4, within 12",
        "The hands limped home",
        "Upkeep for week 3 -281c",
    ]


def test_with_little_room_the_biggest_news_is_kept_in_its_order():
    assert lines_of(abridged(ROWS, 100, 3, "more")) == [
        "Dobbin came 2nd in the Dash +180c",
        "The hands limped home",
        "and 5 smaller things",
    ]
