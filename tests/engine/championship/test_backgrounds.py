"""Each background does what its sentence says."""

from attrs import evolve

from horsegame import Assign, Breed, EndWeek, Job, PickHorse
from horsegame.engine import game
from horsegame.engine.race.fixtures import RaceOffered
from horsegame.engine.stable.decks import written_deck
from horsegame.engine.stable.sports import terms_for
from tests.support.powers import (
    RARE,
    WINS,
    clears_a_lair,
    enters,
    foal_of,
    moves,
    numbers,
    pick_from,
    picks,
)
from tests.support.year import DIVE, HORSEBALL, POLO, YEAR, Year, a_deck, a_flier, a_learner, a_year


def as_a(background, *horses, **more):
    return a_year(*horses, background=background, meets=(POLO, DIVE, HORSEBALL), **more)


def founded(background):
    """A stable of that background, just after its first horse was picked."""
    events, _ = game.start("test", True, YEAR, background)
    return Year(YEAR).after(*events).when(PickHorse("founder/1"))


def at_sports(background):
    stable = as_a(background)
    return terms_for(stable["dobbin"], HORSEBALL, stable.state, YEAR).need - 10


def test_there_are_six_and_the_smallholder_comes_first():
    assert [*YEAR.backgrounds] == ["smallholder", "jockey", "groom", "heir", "ringmaster", "bandit"]


def test_only_those_that_say_so_are_worse_at_sports():
    assert [at_sports(key) for key in YEAR.backgrounds] == [0, -1, -2, 0, 0, -1]


def test_a_smallholder_drills_for_nothing():
    stable = as_a("smallholder").when(Assign({"dobbin": Job("train", "raise-1")}))
    assert (stable.paid("care"), numbers(stable["dobbin"])[0]) == (0, 9)


def after_a_race(horse):
    """A jockey's stable, after a race against a very fast rival and a very slow one."""
    stable = as_a("jockey", horse)
    fixture = stable.state.fixtures[0]
    pacer, rival, *_ = fixture.rivals
    legs = evolve(rival.legs, constitution=30)

    def knowing(card):
        deck = tuple(each.stride for each in a_deck(rest=card))
        return evolve(rival, name=card, deck=deck, legs=legs, style="highest")

    rivals = pacer, knowing("12 moxie bolt"), knowing("1 moxie flying-start")
    fixture = evolve(fixture, id="made-up", rivals=rivals)
    return stable.after(RaceOffered(fixture)).races("dobbin", "made-up")


def test_a_jockeys_racer_may_learn_only_from_the_rivals_that_it_beat():
    pick = pick_from("the retired jockey's way", after_a_race(a_learner(rest="9 moxie")))
    assert (pick.horse, pick.moves) == ("dobbin", ("flying-start",))


def test_a_jockey_is_sold_a_brass_but_no_cards():
    shop = as_a("jockey", week=7).view.shop
    assert shop.brass and not shop.cards


def test_a_groom_has_two_horses_which_need_no_rest_and_pass_on_their_best_moves():
    assert len(founded("groom").state.horses) == 2
    pair = a_learner(cards="3, lemon"), a_learner("ned", cards="4, divot")
    for seed in "abcdef":
        stable = as_a("groom", *pair, seed=seed)
        assert {*moves(foal_of(stable, first_card=1, second_card=1))} == {"lemon", "divot"}
        assert stable.when(EndWeek()).unasked().view.why_not(Breed("dobbin", "ned")) is None


def test_an_heir_begins_with_a_ready_made_deck_and_keeps_it_through_the_spring():
    decks = [written_deck(deck, YEAR) for deck in YEAR.strides.decks.values() if deck.moves]
    assert founded("heir")["founder/1"].deck in decks


def test_each_new_season_takes_two_moves_from_an_heirs_best_horse():
    best = a_learner(cards="12 moxie lemon, 1 moxie peel, 11 moxie divot", rest="12 moxie")
    stable = as_a("heir", a_learner("ned", cards="lemon"), best, week=5).when(EndWeek())
    assert len(moves(stable["dobbin"])) == 3
    stable.unasked().when(EndWeek())
    assert (moves(stable["dobbin"]), numbers(stable["dobbin"])[:3]) == (["peel"], [12, 1, 11])
    assert moves(stable["ned"]) == ["lemon"]


def test_a_ringmasters_grand_meet_teaches_a_rare_card_too():
    own, rare = picks(as_a("ringmaster").when(enters(DIVE), **WINS))
    assert (own.moves, rare.source) == (DIVE.moves, "the ringmaster's way")
    assert {*rare.moves} <= RARE
    assert len(picks(as_a("ringmaster").when(enters(POLO), **WINS))) == 1


def test_a_ringmaster_has_half_purses():
    assert as_a("ringmaster", a_flier()).races("flier").paid("racing") == 200 // 2


def test_a_bandit_has_three_friends_who_steal_a_move_from_each_lair():
    assert len(founded("bandit").state.hands) == 3
    stable = as_a("bandit", hands=1)
    known = moves(stable.match.champion)
    pick = pick_from("the reformed bandit's way", clears_a_lair(stable))
    assert pick.for_anybody
    assert sorted([*moves(stable.match.champion), *pick.moves]) == sorted(known)
