"""The regulars: who they are, how they learn and go, and what is remembered of them."""

import pytest
from attrs import evolve

from horsegame import Breed, EndWeek, Refusal, Rename, Retire, Sell
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.form_book import RaceRecorded
from horsegame.engine.championship.memory import RivalsView
from horsegame.engine.championship.regulars import RegularCameBack, RegularJoined
from horsegame.engine.model.race import Race
from horsegame.engine.model.rivalry import COURSES_KEPT
from horsegame.engine.race.entry import entrants_for
from horsegame.engine.stable.roster import HorseLeft
from tests.support.rivals import race_of, regulars_of, result
from tests.support.year import YEAR, a_flier, a_learner, a_plodder, a_year, at_leg, changed

QUIET = changed(contracts=None, strap=None, debt=None)


def a_stable(*horses, rules=QUIET, **more):
    return a_year(*horses, rules=rules, **more)


def next_week(stable):
    return stable.unasked().when(EndWeek())


def moves_in(deck):
    return [card.move for card in deck if card.move]


def memory_of(stable, horse, grade="county"):
    """What is remembered for this week's race. The horse is number 1, and the pacer is 2."""
    fixture = race_of(stable, grade)
    entrants = entrants_for([stable.state.horses[horse]], fixture, stable.state, stable.rules)
    return stable.view.of(RivalsView).memory_of(Race(fixture, entrants))


def test_every_runner_but_the_pacer_is_a_regular_of_that_grade_with_its_own_deck_and_looks():
    stable = a_stable()
    assert len(regulars_of(stable)) == 8
    for _ in range(3):
        for fixture in stable.state.fixtures:
            pacer, *runners = fixture.rivals
            assert not pacer.horse and len({runner.horse for runner in runners}) == 3
            for runner in runners:
                regular = regulars_of(stable)[runner.horse]
                horse = regular.horse
                assert regular.grade == fixture.id
                assert (runner.name, runner.colour) == (horse.name, horse.colour)
                assert runner.deck == horse.deck
        next_week(stable)


@pytest.mark.parametrize(("week", "village", "county"), [(1, 0, 3), (7, 1, 4), (19, 3, 6)])
def test_a_regular_knows_as_many_moves_as_its_grade_does_and_all_of_one_sport(
    week, village, county
):
    for regular in regulars_of(a_stable(week=week)).values():
        moves = moves_in(regular.horse.deck)
        assert len(moves) == {"village": village, "county": county}[regular.grade]
        assert all(YEAR.strides.moves[move].sport == regular.sport for move in moves)
        assert all(moves.count(move) <= 2 for move in moves)


def test_a_regular_keeps_the_moves_that_it_has_learnt():
    spring = regulars_of(a_stable(week=2))
    winter = regulars_of(a_stable(week=19))
    for key, regular in spring.items():
        assert set(moves_in(regular.horse.deck)) <= set(moves_in(winter[key].horse.deck))


def test_the_old_retire_as_a_season_opens_and_no_name_is_used_twice():
    names = ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen", "Imp", "Jay")
    rules = changed(QUIET, regulars={"fewest_weeks": 3, "most_weeks": 3, "names": names})
    assert regulars_of(a_stable(week=6, rules=rules)) == regulars_of(a_stable(rules=rules))
    stable = a_stable(week=13, rules=rules)
    joined = [e.regular for step in stable.log for e in step if isinstance(e, RegularJoined)]
    assert len({regular.horse.name for regular in joined}) == len(joined) == 24
    assert list(regulars_of(stable).values()) == joined[-8:]


def test_none_of_yours_may_take_a_regulars_name():
    stable = a_stable()
    name = next(iter(regulars_of(stable).values())).horse.name
    with pytest.raises(Refusal, match="already a mount called"):
        stable.when(Rename("dobbin", name))


def test_a_horse_that_is_sold_comes_back_with_its_deck_and_record_and_is_announced_once():
    stable = a_stable(a_flier(), a_learner())
    deck = stable.state.horses["flier"].deck
    stable.races("flier", "county").unasked().when(Sell("flier"))
    (back,) = next_week(stable).happened(RegularCameBack)
    assert back.horse == "flier"
    assert race_of(stable).rivals[1].deck == deck
    runner = memory_of(stable, "dobbin").of(3)
    assert (runner.id, runner.sold, runner.first_time_back) == ("flier", 3, True)
    assert (runner.form.starts, runner.form.wins) == (1, 1)

    assert not next_week(stable).happened(RegularCameBack)
    assert race_of(stable).rivals[1].horse == "flier"
    stable.races("dobbin", "county")
    assert regulars_of(stable)["flier"].met


def test_only_so_many_come_back_and_only_those_that_competed_and_were_sold():
    tried = [a_learner(key, meets=1) for key in ("retired", "taken", "one", "two", "three")]
    stable = a_stable(a_learner("untried"), *tried)
    stable.when(Sell("untried")).when(Retire("retired")).after(HorseLeft("taken", "forfeit"))
    for key in ("one", "two", "three"):
        stable.when(Sell(key))
    assert [key for key, each in regulars_of(stable).items() if each.sold] == ["one", "two"]


def test_a_race_is_remembered_from_both_sides():
    stable = a_stable(a_plodder(), week=2)
    fixture = race_of(stable)
    assert memory_of(stable, "plodder").between(1, 3) is None
    race = stable.races("plodder", "county").state.race
    rivalry = stable.state.championship.rivalry
    for number, rival in enumerate(fixture.rivals[1:], 3):
        record = rivalry.form_of("plodder").against[rival.horse]
        assert (record.met, record.last.week, record.last.course) == (1, 2, fixture.course.name)
        assert record.behind == ((race.place_of(number) or 9) < (race.place_of(1) or 9))
        assert rivalry.form_of(rival.horse).wins == (race.place_of(number) == 1)


def test_meetings_add_up_and_a_foal_is_told_of_a_parent_that_has_gone():
    stable = a_stable(a_learner("dam"), a_learner("sire"), stalls=3)
    course = race_of(stable).course.name
    rival = race_of(stable).rivals[1].horse
    stable.after(result(stable, "dam", rival), result(stable, "dam", rival))
    stable.after(result(stable, rival, "dam", course=course))
    record = memory_of(stable, "dam").between(1, 3)
    assert (record.met, record.ahead, record.behind, record.last_behind) == (3, 2, 1, True)

    stable.when(Breed("dam", "sire")).when(Retire("dam")).after(result(stable, "sire"))
    foal = list(stable.state.horses)[-1]
    memory = memory_of(stable, foal)
    ((parent, outing),) = memory.parents_here(1)
    assert (parent.name, outing.place) == ("Dam", 2)
    assert outing.winner == regulars_of(stable)[rival].horse.name
    assert memory.parents_against(1, 3) == [(parent, record)]

    stable.when(Retire(foal)).after(result(stable, "sire"))
    assert "dam" not in stable.state.championship.rivalry.form


def test_only_a_few_courses_are_remembered_but_always_the_lake():
    stable = a_stable()
    stable.after(result(stable, "dobbin", week=1, course="The Lake", grade="final"))
    for week in range(2, 40):
        stable.after(result(stable, "dobbin", week=week, course=f"Course {week}"))
    form = stable.state.championship.rivalry.form_of("dobbin")
    assert (form.starts, len(form.outings)) == (39, COURSES_KEPT)
    assert form.at("The Lake") and form.at("Course 39") and not form.at("Course 2")


@pytest.mark.parametrize("entered", [True, False])
def test_a_cup_has_one_winner_whether_or_not_you_enter(entered):
    stable = a_stable(a_flier(), week=6)
    cup = race_of(stable, "cup")
    if entered:
        stable.races("flier", "cup")
    else:
        next_week(stable)
    assert len(stable.happened(RaceRecorded)) == 1
    (won,) = stable.state.championship.rivalry.cups
    assert (won.week, won.course) == (6, cup.course.name)
    assert won.name in (["Flier"] if entered else [rival.name for rival in cup.rivals])


def test_the_familys_champion_has_a_record_too():
    stable = at_leg(1, a_flier(), rules=QUIET).takes_the_leg("flier")
    rivalry = stable.state.championship.rivalry
    champion = stable.match.champion.id
    assert rivalry.form_of(champion).starts == 1
    assert rivalry.form_of("flier").against[champion].ahead == 1


def test_rules_without_regulars_remember_nothing():
    stable = a_stable(rules=evolve(QUIET, regulars=None)).races("dobbin")
    assert not regulars_of(stable) and not stable.state.championship.rivalry.form


def test_a_career_cannot_end_before_it_may(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text('extends = "championship"\n[regulars]\nfewest_weeks = 9\nmost_weeks = 8\n')
    with pytest.raises(Refusal, match="fewest_weeks: cannot be above most_weeks"):
        load_rules(path)
