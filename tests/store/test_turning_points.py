"""What a Championship's yearbook tells of the year."""

from horsegame import EndWeek
from horsegame.engine.stable.roster import HorseJoined
from horsegame.history import run_of, yearbook
from tests.support.year import a_flier, a_learner, a_year, changed, saved

QUIET = changed(fate=None)


def test_a_cup_a_missed_contract_and_a_leg_winners_coming_are_the_turning_points():
    stable = a_year(a_flier("ann"), week=18, stalls=2, rules=QUIET).signed("meets", 1, due=18)
    cup = stable.state.championship.cup
    stable.races("ann", cup.id).unasked()
    stable.after(HorseJoined(a_flier("bob", joined=19), "founder"))
    while stable.state.turn < 22:
        stable.when(EndWeek()).unasked()
    book = yearbook(run_of(saved(stable.takes_the_leg("bob"))))
    assert book.partition("Turning points\n")[2].partition("\n\n")[0].splitlines() == [
        f"  Week 18: Ann beat White Destrier to {cup.course.name}",
        "  Week 18: You missed a contract",
        "  Week 19: Bob arrived, and went on to win the 1st leg",
    ]


def test_a_pony_is_called_a_pony():
    book = yearbook(run_of(saved(a_year(a_learner(type="pony", colour="spotted")))))
    assert "spotted pony;" in book and "Turning points" not in book
