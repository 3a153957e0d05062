"""The commentator recalls what happened, and only that."""

from contextlib import closing

from attrs import evolve

from horsegame import Breed, EndWeek, Sell
from horsegame.engine.championship.family import FamilyDenied, with_match
from horsegame.engine.model.horse import OwnCard
from horsegame.engine.model.race import Race, Round
from horsegame.engine.race.cards.field import cards_of
from horsegame.engine.race.entry import entrants_for
from horsegame.engine.stable.decks import card_of
from horsegame.history import history_of
from horsegame.ui.screens.race.cards.playback import CardPlayback
from horsegame.ui.screens.race.cast import cast_in, cast_of, champion_in
from horsegame.ui.screens.race.phrasebook import lines_by_topic
from horsegame.ui.screens.race.recollections import after_the_race, before_the_race, of_a_card
from tests.support.rivals import race_of, result
from tests.support.year import YEAR, a_learner, a_year, at_leg, changed, saved

QUIET = changed(
    contracts=None,
    strap=None,
    debt=None,
    ageing={"year": 24, "declines": 3, "retires": 3, "at_new_year": True},
)
TUCK_IN = card_of("tuck-in", YEAR)
RIVAL = 3
"""The number of the first rival after the pacer. Ours is 1."""


def a_stable(*horses, week=5, **more):
    return a_year(*horses or [a_learner(races=1)], week=week, rules=QUIET, **more)


def line_up(stable, horse="dobbin"):
    """This week's county race, cup or leg, with its cast."""
    fixture = stable.state.fixtures[-1]
    entrants = entrants_for([stable.state.horses[horse]], fixture, stable.state, stable.rules)
    race = Race(fixture, entrants)
    return race, cast_of(race, stable.rules, stable.view)


def by_topic(remarks):
    """Each remark's facts, once it is seen that they fill every line of its topic."""
    found = dict(remarks)
    for topic, facts in found.items():
        assert all(line.format_map(facts) for line in lines_by_topic()[topic])
    return found


def before(stable, horse="dobbin"):
    return by_topic(before_the_race(*line_up(stable, horse)))


def after(stable, winner, horse="dobbin"):
    race, cast = line_up(stable, horse)
    finished = evolve(race, rounds=(Round((), (winner,)),))
    return by_topic(after_the_race(finished, cast))


def of_its_first_card(stable, number=1):
    race, cast = line_up(stable)
    card = cards_of(race.racers[number - 1].deck, stable.rules.strides)[0]
    return by_topic(of_a_card(card, number, race, cast))


def holding(card, horse=None):
    horse = horse or a_learner(races=1)
    return evolve(horse, cards=(card, *horse.cards[1:]))


def rival_in(stable):
    return race_of(stable).rivals[1].horse


def test_a_horse_with_no_past_has_only_its_first_race_recalled():
    stable = a_stable()
    assert before(stable) == after(stable, 1) == after(stable, RIVAL) == {}
    assert of_its_first_card(stable) == {}
    novice = a_stable(a_learner())
    assert before(novice) == {"first-race": {"a": "Dobbin"}}
    assert list(after(novice, 1)) == ["wins-first-time-out"]


def test_a_rematch_has_who_won_and_when_and_then_the_score():
    stable = a_stable()
    rival = rival_in(stable)
    pair = {"a": "Dobbin", "b": line_up(stable)[1].name(RIVAL)}
    stable.after(result(stable, rival, "dobbin", week=1))
    assert before(stable) == {"rematch-lost": pair | {"when": "in week 1"}}
    assert list(after(stable, 1)) == ["first-win", "revenge"]
    assert after(stable, 1)["first-win"]["count"] == 2
    assert list(after(stable, RIVAL)) == ["beaten-again"]
    assert after(stable, RIVAL + 1) == {}

    stable.after(result(stable, "dobbin", rival, week=4))
    assert before(stable) == {
        "score-level": pair | {"score": "1-1"},
        "rematch-won": pair | {"when": "last week"},
    }
    assert after(stable, RIVAL) == {}
    stable.after(result(stable, rival, "dobbin", week=4))
    assert before(stable)["score-behind"]["score"] == "2-1"


def test_a_streak_is_of_races_won_since_the_last_that_was_lost():
    stable = a_stable()
    won, lost = result(stable, "dobbin"), result(stable, rival_in(stable), "dobbin")
    assert "on-a-streak" not in before(stable.after(won, lost, won))
    assert before(stable.after(won))["on-a-streak"]["count"] == 2
    assert after(stable, 1)["streak-goes-on"]["count"] == 3
    assert after(stable, RIVAL)["streak-ends"]["count"] == 2
    assert "on-a-streak" not in before(stable.after(lost))


def test_a_foal_is_told_how_its_parent_did_here_and_against_whom():
    stable = a_stable(a_learner("dam", races=1), a_learner("sire"), stalls=3)
    course, rival = race_of(stable).course.name, rival_in(stable)
    stable.when(Breed("dam", "sire"))
    foal = list(stable.state.horses)[-1]
    assert list(before(stable, foal)) == ["foals-first-race"]

    stable.after(result(stable, rival, "dam", week=2, course=course))
    recalled = before(stable, foal)
    assert list(recalled) == ["foals-first-race", "parent-lost-here", "parent-lost-to"]
    assert {facts["parent"] for facts in recalled.values()} == {"Dam"}
    assert "wins-where-parent-lost" in after(stable, 1, foal)
    assert list(before(stable, "dam")) == ["lost-here", "rematch-lost"]

    stable.after(result(stable, "dam", rival, week=3, course=course))
    assert list(before(stable, foal)) == ["foals-first-race", "parent-won-here", "parent-beat"]
    assert "wins-like-its-parent" in after(stable, 1, foal)


def test_a_horse_that_was_sold_is_known_again_and_so_is_the_move_that_it_left_with():
    sold = holding(OwnCard(TUCK_IN, "at Polo", 1, "Cake"), a_learner("cake", titles=("county",)))
    rules = changed(QUIET, regulars={"comebacks": evolve(QUIET.regulars.comebacks, chance=100)})
    stable = a_year(a_learner(races=1), evolve(sold, races=1), week=2, rules=rules)
    stable.when(Sell("cake")).when(EndWeek()).unasked().when(EndWeek())
    assert before(stable) == {"first-time-back": {"b": "Cake", "when": "in week 2"}}
    assert list(after(stable, RIVAL)) == ["beaten-by-our-own"]
    assert list(of_its_first_card(stable, RIVAL)) == ["learnt-with-us"]


def test_a_move_is_traced_to_where_it_came_from():
    def traced(card):
        return of_its_first_card(a_stable(holding(card)))

    learnt = OwnCard(TUCK_IN, "at Polo", 3, "Cake")
    ((topic, facts),) = traced(learnt).items()
    assert (topic, facts["move"], facts["source"]) == ("learnt", "Tuck In", "at Polo")
    assert facts["when"] == "in week 3"
    assert list(traced(evolve(learnt, week=5))) == ["just-learnt"]
    assert list(traced(evolve(learnt, source="from a lair"))) == ["came-by"]
    assert list(traced(evolve(learnt, parent="Cake", generations=1))) == ["inherited"]
    second = evolve(learnt, parent="Bun", generations=2)
    assert list(traced(second)) == ["handed-down", "inherited"]
    third = evolve(second, stride=TUCK_IN._replace(founder="Cake"), generations=3)
    assert traced(third)["lines-own"]["move"] == "Cake's Tuck In"
    assert traced(OwnCard(TUCK_IN)) == traced(evolve(learnt, stride=TUCK_IN.plain)) == {}


def test_a_card_was_denied_the_family_only_if_it_came_of_that_meet():
    def at_the_cup(card):
        stable = a_stable(holding(card), week=6)
        denied = FamilyDenied("dobbin").apply(evolve(stable.state, turn=3))
        stable.state = evolve(denied, turn=6)
        return list(of_its_first_card(stable))

    won = OwnCard(TUCK_IN, "at Polo", 4, "Dobbin")
    assert at_the_cup(won) == ["denied", "learnt"]
    assert at_the_cup(evolve(won, week=5)) == ["learnt"]
    assert at_the_cup(evolve(won, source="at the tack shop")) == ["learnt"]
    assert "turned-on-its-teacher" in at_the_cup(evolve(won, source="from White Destrier"))


def test_the_champions_card_was_taken_from_the_stable_or_left_to_it():
    def traced(source):
        stable = a_stable(week=6)
        champion = holding(OwnCard(TUCK_IN, source, 4, "White Destrier"), stable.match.champion)
        stable.state = with_match(stable.state, champion=champion)
        race, cast = line_up(stable)
        card = cards_of(champion.deck, QUIET.strides)[0]
        return by_topic(of_a_card(card, champion_in(race), race, cast))

    assert traced("from Cake")["taken"]["by"] == "Cake"
    assert list(traced("at Polo")) == ["left-to-them"]
    assert traced("") == {}


def test_a_last_race_is_that_of_a_horse_that_will_really_retire():
    def is_last(*horses, timed=False):
        return "last-race" in before(at_leg(3, *horses, rules=QUIET, timed=timed))

    old, young = a_learner(races=9, age=2), a_learner("young", age=0)
    assert is_last(old, young)
    assert not is_last(evolve(old, age=1), young)
    assert not is_last(old)  # The only adult is kept on.
    assert not is_last(old, young, timed=True)


def test_last_years_match_and_the_horse_that_it_cost_are_remembered():
    def a_year_on(won):
        star = a_learner("star", "bolt, bolt", rest="12 moxie")
        stable = at_leg(3, a_learner(races=1), star, won=won, rules=QUIET, timed=False)
        assert before(stable) == {}
        stable.when(EndWeek())
        while stable.state.turn < 30:
            stable.unasked().when(EndWeek())
        race, cast = line_up(stable)
        stakes = line_up(at_leg(3, rules=QUIET))[1].stakes
        assert not {"last-match-won", "last-match-lost"} & set(before(stable))
        return by_topic(before_the_race(race, evolve(cast, stakes=stakes)))

    lost, won = a_year_on((False, False)), a_year_on((True, True))
    assert lost["last-match-lost"] == won["last-match-won"] == {"family": "Bronzewinds"}
    assert lost["bred-from-ours"]["parent"] == "Star"
    assert "bred-from-ours" not in won


def test_a_replay_recalls_what_was_known_on_the_day():
    def script(campaign, past):
        race = history_of(campaign).view_at(past.row).race.race
        return CardPlayback(race, QUIET, cast_in(campaign, race, QUIET)).cues

    stable = a_stable(a_learner(), week=2).races("dobbin", "county")
    with closing(saved(stable, "Then")) as then:
        (first,) = history_of(then).races()
        on_the_day = script(then, first)
    assert on_the_day[0].recalls and "Dobbin" in on_the_day[0].text

    with closing(saved(stable.unasked().races("dobbin", "county"), "Later")) as later:
        second, first = history_of(later).races()
        assert script(later, first) == on_the_day
        assert not script(later, second)[0].recalls
        rematch = next(cue for cue in script(later, second) if cue.recalls)
        assert rematch.round == 2 and "Dobbin" in rematch.text
