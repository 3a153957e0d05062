"""House rules for learning, the families and the Match."""

import re
from pathlib import Path

import pytest

from horsegame import EndWeek, Hire, Refusal
from horsegame.bots.catalogue import BOTS
from horsegame.bots.play import views_of
from horsegame.content.rulesets import load_rules
from tests.support.year import YEAR_FILE, a_flier, a_year, at_leg

MANUAL = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")
(SEVENTH,) = (
    text for text in re.findall(r"```toml ruleset\n(.*?)```", MANUAL, re.S) if "families" in text
)
FIGHT = 'legs = ["fight", "race"]'
RULE = 'does = "add +3 if late"'


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


def over_the_championship(written, *lines):
    return load_rules(written("\n".join(["extends = championship", *lines])))


def test_the_manuals_family_is_a_seventh_and_its_year_is_played_to_the_lake(written):
    rules = load_rules(written(f"{SEVENTH}\n[contracts]\nstrikes = 9\n[start]\npurse_unit = 900"))
    *_, end = views_of(BOTS["autopilot"], rules, "1", family="dawdle")
    assert len(rules.families) == 7 and end.match.holders.name == "Dawdles"
    assert len(end.match.result.legs) == 3


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        ('sport = "polo"', 'sport = "pollo"', "Did you mean 'polo'"),
        ('colour = "black"', 'colour = "blak"', "Did you mean 'black'"),
        ("last-chukka, bombshell", "last-chuka, bombshell", "Did you mean 'last-chukka'"),
        ('"hill"', '"hil"', "Did you mean 'hill'"),
        ('legs = ["race", "contest"]', 'legs = ["race"]', "must have 2 entries, not 1"),
        ('legs = ["race", "contest"]', 'legs = ["race", "duel"]', "'duel' is not known"),
        ('legs = ["race", "contest"]', FIGHT, "a fight needs a gang"),
        ("pacer = ", 'gang = "2 brigand"\npacer = ', "neither of their legs is a fight"),
        ('pacer = "Aunt Dawdle"', 'pacer = "Eventually"', "another runner .* has this name"),
        (RULE, 'does = "slow 3"', "only a move has an aim"),
        (RULE, 'does = "add +99"', "add takes a number from -30 to 30"),
        (RULE, 'does = "add +0"', "with 0, it does nothing"),
        (RULE, "does = []", "does nothing"),
        ('name = "No Hurry"', 'name = "ground"', "uses this as an id"),
        ("sections = [", "rivals = [{ name = 'Bob' }], sections = [", "pacer and the champion"),
    ],
)
def test_a_mistake_in_a_family_is_refused_with_its_line_and_its_cause(written, was, now, cause):
    assert SEVENTH.count(was) == 1
    with pytest.raises(Refusal, match=f"^mine.toml, line {line_of(was, SEVENTH)}: .*{cause}"):
        load_rules(written(SEVENTH.replace(was, now)))


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        ("last-chukka, bombshell", "bombshell", "12 cards in all, not 11"),
        ("last-chukka, bombshell, divot", "divot, divot, divot", "2 of a move at most"),
        ('legs = ["race", "contest"]', f'{FIGHT}\ngang = "2 brigend"', "Did you mean 'brigand'"),
        ('legs = ["race", "contest"]', 'legs = "race, race"\nmarks = 1', "legs is a contest"),
    ],
)
def test_so_is_one_that_lies_between_two_lines(written, was, now, cause):
    with pytest.raises(Refusal, match=rf"^mine.toml, line \d+: families dawdle .*{cause}"):
        load_rules(written(SEVENTH.replace(was, now)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("customs.card_races = false", "cannot be false where horses learn"),
        ("match = false", "Switch off both or neither"),
        ("learning = false", "needs the learning section"),
        ("families = false", "needs the families section"),
        ("learning.fashion = 1", "since so many meets teach"),
        ("learning.fashion = 13", "only 12 sports have moves"),
        ("card.grades.village = { meets = 12, teaches = 1 }", "only 12 sports have moves"),
        ("match.entries = 3\ncard.grades.county.meets = 0", "cannot be above the . meets"),
        ("match.cousins = 2\nstrides.most_rivals = 3", "over strides.most_rivals"),
        ("match.gang = 'brigend'", "Did you mean 'brigand'"),
        ("hands.weapon = 'swrod'", "Did you mean 'sword'"),
        ("contracts.first_by = 9", "must be in the first season"),
        ("lairs.mounts.unicorn.moves = 'walts'", "Did you mean 'waltz'"),
        ("lairs.mounts.unicorn.moves = 'hex, hex, hex'", "2 of a move at most"),
        (
            "strap.brasses.b = { name = 'B', about = 'B', does = 'slow 2' }",
            "only a move has an aim",
        ),
        ("strap.brasses.b = { name = 'B', about = 'B', does = 'flip 2' }", "flip takes no number"),
        ("training = { turns = 2, gain = 'd3' }", "the only lesson is the drill"),
        ("families.nuns.legs = 'fight, race'\nhands = false", "needs the hands section"),
    ],
)
def test_what_would_crash_or_do_nothing_is_refused_with_its_line(written, text, cause):
    with pytest.raises(Refusal, match=f"line 2: .*{cause}"):
        over_the_championship(written, text)


def test_a_move_that_a_champion_knows_cannot_be_removed(written):
    move = load_rules("championship").families["nuns"].champion.deck.moves[0]
    with pytest.raises(Refusal, match=f"line 2: .*'{move}' is still used by"):
        over_the_championship(written, f"strides.moves.{move} = false")


def test_a_familys_sport_needs_moves(written):
    sport = "sports.napping = { name = 'Napping', attribute = 'moxie' }"
    with pytest.raises(Refusal, match=r"line 3: .*'napping' has no moves"):
        over_the_championship(written, sport, "families.nuns.sport = 'napping'")


@pytest.mark.parametrize(
    "text",
    [
        "card.grades.county.teaches = 2",
        "meetings.grades.county.moves = [2]",
        "meetings.grades.county.pace = [1]",
        "market.dealers.regular.moves = [2]",
    ],
)
def test_a_setting_for_learning_is_refused_where_horses_do_not_learn(written, text):
    with pytest.raises(Refusal, match=r"line 1: .*needs the learning section, which is off"):
        load_rules(written(text))


def test_with_no_mortgage_there_is_no_family_and_horses_still_learn(written):
    rules = over_the_championship(written, "mortgage = false", "start.purse_unit = 900")
    assert (rules.match, rules.families) == (None, {})
    *_, end = views_of(BOTS["autopilot"], rules, "1")
    assert (end.ending, end.turn) == ("time", rules.start.turns)
    assert any(card.source for horse in end.horses for card in horse.cards)


def test_a_family_whose_sport_is_removed_takes_up_another_of_that_attribute(written):
    sport = load_rules("championship").families["nuns"].sport
    attribute = load_rules("championship").sports[sport].attribute
    rules = over_the_championship(written, f"sports.{sport} = false")
    assert rules.sports[rules.families["nuns"].sport].attribute == attribute


def test_with_no_hands_a_family_that_would_fight_holds_a_contest(written):
    rules = over_the_championship(written, "hands = false")
    assert all("fight" not in family.legs for family in rules.families.values())
    assert len(rules.families) == 6


def test_a_larger_card_brings_more_sports_into_fashion(written):
    rules = over_the_championship(
        written, "card.grades.county.meets = 8", "card.grades.grand.meets = 1"
    )
    assert [meet.grade for meet in a_year(rules=rules).state.cards[0]].count("county") == 8


def test_a_wage_that_is_given_is_paid_to_hands_who_are_hired_for_the_season(written):
    stable = a_year(week=1, rules=over_the_championship(written, "hands.wage = 7", "fate = false"))
    stable.when(Hire(stable.state.applicants[0].id))
    assert stable.when(EndWeek()).paid("hands") == -7


@pytest.mark.parametrize("kind", ["race", "contest"])
def test_both_of_a_familys_legs_may_be_of_one_kind(written, kind):
    text = YEAR_FILE.read_text("utf-8").replace('["race", "contest"]', f'["{kind}", "{kind}"]')
    stable = at_leg(1, a_flier("one"), a_flier("two"), rules=load_rules(written(text)))
    stable.takes_the_leg("one").unasked().takes_the_leg("two")
    assert [(leg.won, leg.horse) for leg in stable.match.legs[:2]] == [(True, "one"), (True, "two")]
    if kind == "race":
        assert stable.view.match.leg_run_as(stable.state.race.fixture).number == 2
