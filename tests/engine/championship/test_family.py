"""The family through the year: its meets, what its champion learns, its rule and the cups."""

from functools import partial
from random import Random

import pytest
from attrs import evolve

from horsegame import Assign, EndWeek, Job, Refusal
from horsegame.engine import game
from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.race import Order
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.state import Meet
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.views.card_race import CardRaceView
from tests.engine.race.cards.test_any_race import a_random_race
from tests.support.strides import RULES, Position, mid_race, rider
from tests.support.year import DIVE, POLO, YEAR, a_flier, a_learner, a_year, changed, with_family

ENTERED = evolve(POLO, contested=True)
AT_POLO = Assign({"dobbin": Job("compete", "polo")})
FIRST_DECK = a_year().match.champion.deck


def changes_to(deck, was=FIRST_DECK):
    return {old: new for old, new in zip(was, deck, strict=True) if old != new}


# Who calls.


def test_a_run_meets_the_family_that_it_asks_for_or_else_one_that_its_seed_deals():
    def family(seed, **asked):
        return game.start(seed, True, YEAR, **asked)[1].championship.match.family

    assert {family(str(seed)) for seed in range(40)} == set(YEAR.families)
    assert {family(seed, family="mudge") for seed in "abc"} == {"mudge"}
    with pytest.raises(Refusal, match=r"no family 'smith'. Choose from: bronzewind"):
        family("a", family="smith")


@pytest.mark.parametrize("key", YEAR.families)
def test_the_champion_begins_with_the_deck_that_is_written(key):
    written, champion = YEAR.families[key].champion, a_year(family=key).match.champion
    assert champion.name == written.name
    assert sorted(card.move for card in champion.deck if card.move) == sorted(written.deck.moves)
    assert sorted(card for card in champion.deck if not card.move) == sorted(written.deck.plain)


def test_a_head_start_is_so_many_weeks_of_practice():
    deck = a_year(rules=changed(match={"head_start": 3})).match.champion.deck
    assert sum(card.number for card in deck) == sum(card.number for card in FIRST_DECK) + 3 * 2


# Its meets.


@pytest.mark.parametrize("entries", [0, 1, 2])
def test_the_family_enters_so_many_of_each_weeks_teaching_meets(entries):
    for seed in "abc":
        for card in a_year(
            week=8, seed=seed, rules=changed(match={"entries": entries})
        ).state.cards:
            entered = [meet for meet in card if meet.contested]
            assert len(entered) == entries and all(meet.moves for meet in entered)


def test_it_enters_a_meet_at_its_own_sport_whenever_that_has_a_card_for_it():
    cards = [card for seed in "abcdefgh" for card in a_year(week=8, seed=seed).state.cards]
    its_own = [meet for card in cards for meet in card if meet.sport == "chariot-racing"]
    taught = [meet for meet in its_own if meet.moves]
    assert taught and all(meet.contested for meet in taught)


def test_it_enters_none_once_the_match_has_begun():
    last, first_leg = a_year(week=21).state.cards
    assert [any(meet.contested for meet in card) for card in (last, first_leg)] == [True, False]


@pytest.mark.parametrize(("command", "rolls"), [(EndWeek(), []), (AT_POLO, [9])], ids=str)
def test_left_to_it_the_champion_learns_the_card_that_was_shown_for_its_weakest(command, rolls):
    stable = a_year(week=8, meets=[ENTERED, DIVE])
    wanted = stable.view.match.wants(ENTERED)
    changes = changes_to(stable.when(command, sport=rolls).match.champion.deck)
    assert wanted in POLO.moves
    assert {old: new.move for old, new in changes.items()} == {Stride(2, "moxie"): wanted}


def test_winning_that_meet_denies_it_and_the_winner_learns_instead():
    stable = a_year(week=8, meets=[ENTERED]).when(AT_POLO, sport=[8])
    assert stable.match.champion.deck == FIRST_DECK
    assert (stable.state.championship.deeds["denials"], stable.state.draft.moves) == (1, POLO.moves)


def test_winning_another_meet_or_that_one_last_week_denies_it_nothing():
    elsewhere = a_year(week=8, meets=[ENTERED, DIVE])
    elsewhere.when(Assign({"dobbin": Job("compete", DIVE.sport)}), sport=[1])
    earlier = a_year(week=8, meets=[POLO], next_meets=[ENTERED])
    earlier.when(AT_POLO, sport=[1]).unasked().when(EndWeek())
    for stable in (elsewhere, earlier):
        assert len(changes_to(stable.match.champion.deck)) == 1
        assert "denials" not in stable.state.championship.deeds


def test_a_tutor_improves_each_card_as_it_is_learnt():
    meet = Meet("polo", "county", ("tuck-in",), contested=True)
    stable = a_year(week=8, meets=[meet], rules=changed(match={"tutoring": 3})).when(EndWeek())
    (learnt,) = (card for card in stable.match.champion.deck if card.move == "tuck-in")
    assert learnt.number == YEAR.strides.moves["tuck-in"].number + 3


def test_with_two_of_each_card_on_offer_it_gains_nothing():
    meet = Meet("chariot-racing", "county", ("laurels",), contested=True)
    stable = a_year(week=8, meets=[meet], next_meets=[meet]).when(EndWeek())
    was = stable.match.champion.deck
    assert [card.move for card in was].count("laurels") == 2 and not stable.view.match.wants(meet)
    assert stable.when(EndWeek()).match.champion.deck == was


def test_the_nuns_champion_forgets_its_highest_card():
    stable = a_year(week=8, family="nuns", meets=[ENTERED])
    was = stable.match.champion.deck
    assert list(changes_to(stable.when(EndWeek()).match.champion.deck, was)) == [
        Stride(11, "moxie")
    ]


# The cups.


@pytest.mark.parametrize("week", [6, 12, 18])
def test_the_champion_runs_in_each_cup_under_its_rule_and_in_no_other_race(week):
    village, cup = a_year(week=week, family="mudge").state.fixtures
    assert (cup.id, cup.rule) == ("cup", YEAR.families["mudge"].rule)
    assert [rival.name for rival in cup.rivals].count("Young Bucket") == 1
    assert len(cup.rivals) <= YEAR.strides.most_rivals
    assert village.rule is None and "Young Bucket" not in [rival.name for rival in village.rivals]


def test_it_runs_with_what_it_has_learnt_since_the_cup_was_announced():
    stable = a_year(week=11, meets=[ENTERED]).when(EndWeek())
    champion = next(each for each in stable.state.fixtures[1].rivals if each.side == "Bronzewinds")
    assert champion.deck == stable.match.champion.deck != FIRST_DECK
    assert stable.view.championship.cup.fixture == stable.state.fixtures[1]


def test_winter_has_no_cup():
    assert a_year(week=19).view.championship.cup is None


def test_a_cups_win_counts_as_a_race_a_place_and_a_cup():
    deeds = a_year(a_flier(), week=6).races("flier", "cup").state.championship.deeds
    assert deeds == {"races": 1, "cup-places": 1, "cups": 1}


# Each rule.


def under(family, position):
    race = position.race
    return Position(evolve(race, fixture=evolve(race.fixture, rule=YEAR.families[family].rule)))


@pytest.mark.parametrize(
    ("family", "first", "second", "totals"),
    [
        ("bronzewind", rider(7, zone=2), rider(7), [7 + 3, 7]),
        ("nuns", rider(2), rider(12), [11, 1]),
        ("fopp", rider("7 razzledazzle"), rider("7 gumption"), [7 + 2, 7 - 2]),
        ("grimsdyke", rider(7, tricks=2), rider(7, tricks=5), [7 + 4, 7 + 6]),
        ("mudge", rider(7, zone=2), rider(7), [7, 7 + 2 * 2]),
    ],
)
def test_a_familys_rule_gives_what_it_says_to_whoever_meets_it(family, first, second, totals):
    assert under(family, mid_race(first, second)).play(1, 1).totals == totals
    assert under(family, mid_race(second, first)).play(1, 1).totals == totals[::-1]


def test_under_the_hallooes_a_sprint_rolls_two_more_dice():
    usual = mid_race(rider(5))
    assert usual.play("sprint", rolls=[2]).total == 5 + 2
    assert under("halloo", usual).play("sprint", rolls=[2, 1, 3]).total == 5 + 2 + 1 + 3


def test_the_rule_binds_the_champion_too():
    """Under a rule that takes thirty from every card, nobody keeps up with the pacer."""
    rule = YEAR.families["bronzewind"].rule
    crushing = evolve(rule, does=(rule.does[0]._replace(by=-30, test=None),))
    stable = a_year(a_learner(), week=22, rules=with_family("bronzewind", rule=crushing))
    race = stable.races("dobbin").state.race
    assert [standing.zone < 0 for standing in race.rounds[0].standings] == [True, False, True]


@pytest.mark.parametrize("family", YEAR.families)
@pytest.mark.parametrize("seed", range(6))
def test_under_each_rule_a_cards_parts_add_up_to_the_total_that_it_then_has(family, seed):
    dice, luck = Random(seed), partial(KeyedDice, str(seed), 1)
    race = a_random_race(dice)
    race = evolve(race, fixture=evolve(race.fixture, rule=YEAR.families[family].rule))
    race = at_the_start(race, RULES, luck)
    while not race.finished:
        view = CardRaceView(race, RULES)
        shown = {
            number: dice.choice([each for each in view.outlooks(number) if each.playable])
            for number in view.riding
        }
        race = ridden(race, {n: Order(card=each.card.id) for n, each in shown.items()}, RULES, luck)
        for number, outlook in shown.items():
            assert sum(part.amount for part in outlook.parts) == outlook.least
            assert race.latest.standings[number - 1].total == outlook.least


@pytest.mark.parametrize(
    ("family", "card", "mark", "zone"),
    [
        ("nuns", 3, "gain", 1),
        ("nuns", 10, "lose", -1),
        ("fopp", "8 razzledazzle", "gain", 1),
        ("fopp", "6 moxie", "lose", -1),
        ("fopp", "11 moxie", "hold", 0),
    ],
)
def test_the_mark_on_a_card_counts_the_rule_and_is_what_happens(family, card, mark, zone):
    position = under(family, mid_race(rider(card)))
    outlook = position.view.outlooks(1)[0]
    assert (outlook.marks, position.play(1).zones) == ({mark: 1}, [zone])


def test_a_rules_part_of_a_total_is_under_its_name():
    outlook = under("nuns", mid_race(rider(3))).view.outlooks(1)[0]
    assert [(part.cause, part.amount) for part in outlook.parts] == [("card", 3), ("Humility", 7)]
