"""Moves and decks in a file of house rules."""

import re
from pathlib import Path
from typing import get_args

import pytest

from horsegame import Refusal
from horsegame.content.ignored_strides import ignored_in_strides
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.rules import strides
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.race.cards.decks import ready_made
from horsegame.engine.stable.decks import card_of

CHAMPIONSHIP = load_rules("championship")
FILE = """\
extends = "championship"
[strides.moves.turnip]
name = "Turnip"
sport = "polo"
number = 5
text = "+2, for no reason."
does = "add +2"
# more
[strides.decks.roots]
name = "Roots"
about = "Earthy."
moves = "turnip, turnip, lemon"
plain = "1 moxie, 2 moxie, 3 moxie, 4 moxie, 5 moxie, 6 moxie, 7 moxie, 8 moxie, 9 moxie"
# last
"""


@pytest.fixture
def load(written):
    def load(*changes):
        text = FILE
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        return load_rules(written(text))

    return load


def test_a_move_and_a_deck_are_read(load):
    rules = load()
    turnip = Stride(5, rules.sports["polo"].attribute, "turnip")
    assert ready_made("roots", rules).count(turnip) == 2


def test_the_built_in_ones_are_held_to_the_same():
    assert list(map(str, ignored_in_strides(CHAMPIONSHIP))) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("+2, for no reason.", "abcdefghij " * 4, 6, "3 lines of 19 columns, and this takes 4"),
        ("+2, for no reason.", "馬馬馬馬馬 " * 4, 6, "this takes 4"),
        ("+2, for no reason.", "a" * 20, 6, "one word is wider"),
        ("+2, for no reason.", " ", 6, "must say what the move does"),
        ('"Turnip"', '"Turnip the Greater"', 3, "1 to 15 letters"),
        ('"Turnip"', f'"{"馬" * 8}"', 3, "wider than the 15 columns"),
        ("number = 5", "number = 13", 5, "1 to 12"),
        ('"polo"', '"pollo"', 4, "Did you mean 'polo'"),
        ('sport = "polo"', "", 2, "needs a sport, or else a suit"),
        ("# more", 'suit = "moxie"', 8, "has its sport's suit"),
        ("add +2", "slow 2", 7, "slow needs an aim"),
        ("# more", 'aim = "all"', 8, "only these are aimed"),
        ('add +2"', 'slow 2"\naim = "all"\nlasting = true', 9, "cannot be aimed"),
        ("add +2", "ad +2", 7, "Did you mean 'add'"),
        ("add +2", "add +2 if lat", 7, "Did you mean 'la"),
        ("add +2", "add 0", 7, "it does nothing"),
        ("add +2", "add +2 max 4", 7, "only a clause with 'per' takes a max"),
        ("add +2", "add +2 per run max 0", 7, "a max of 1 or more"),
        ("add +2", "add +2 if late 2", 7, "late is either so or not"),
        ("add +2", "reach -1", 7, "reach takes a number from 1 to 4"),
        ("add +2", "digs -1", 7, "digs takes a number from 1 to 6"),
        ("add +2", "set-pace -1", 7, "from 0 to 99"),
        ("add +2", "double 3", 7, "double takes no number"),
        ("add +2", "steady per run", 7, "Write 'if'"),
        ("add +2", "pace +9 per pace", 7, "needs a max"),
        ("turnip, turnip, lemon", "turnip, turnip, lemmon", 12, "Did you mean 'lemon'"),
        ("turnip, turnip, lemon", "turnip, turnip, turnip", 12, "2 of a move at most, not 3"),
        ("turnip, turnip, lemon", "turnip, turnip", 9, "12 cards in all, not 11"),
        ("9 moxie", "9 moxie hex", 13, "List 'hex' under moves"),
        ("9 moxie", "13 moxie", 13, "something like '7 moxie'"),
        ("decks.roots", "decks.Dice", 9, "uses this id itself"),
        ("# last", '[strides.grounds]\nhil = "moxie"', 15, "Did you mean 'hill'"),
        ("# last", "[strides.moves]\nwaltz = false", 15, "'waltz' is still used"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_its_cause(load, old, new, line, cause):
    with pytest.raises(Refusal, match=rf"^mine.toml, line {line}: .*{re.escape(cause)}"):
        load((old, new))


@pytest.mark.parametrize(("key", "cause"), [("ground", "this id itself"), ('"bob\'s"', "hyphens")])
def test_a_move_needs_an_id_that_a_save_can_hold(load, key, cause):
    with pytest.raises(Refusal, match=f"line 2: .*{cause}"):
        load(("moves.turnip", f"moves.{key}"), ("turnip, turnip", "hex, hex"))


def test_every_mistake_is_told_at_once(load):
    with pytest.raises(Refusal) as refused:
        load(
            ('"polo"', '"pollo"'),
            ("+2, for no reason.", "word " * 20),
            ("add +2", "reach -1"),
            ("# more", 'aim = "all"'),
            ("turnip, turnip, lemon", "hex, hex, hex, hex"),
            ("# last", '[strides.grounds]\nhil = "moxie"'),
        )
    assert re.findall(r"line (\d+)", str(refused.value)) == ["4", "6", "7", "8", "9", "12", "15"]


@pytest.mark.parametrize("start", ["", 'extends = "championship"\nstrides = false\n'])
def test_a_campaign_cannot_race_with_cards_that_its_rules_lack(written, start):
    with pytest.raises(Refusal, match=r"line \d: .*needs the strides section"):
        load_rules(written(f"{start}customs.card_races = true"))


def test_words_may_be_spelt_loosely_and_those_that_look_like_stats_are_left_alone(load):
    does = "Pace +1 if tired, Sprint Dice 2, set_pace 3 if pace 9, sure footed if after small"
    rules = load(("add +2", does), ("9 moxie", "9 Razzle"))
    assert list(map(str, rules.strides.moves["turnip"].does)) == [
        "pace +1 if tired",
        "sprint-dice +2",
        "set-pace +3 if pace 9",
        "sure-footed +1 if after-small",
    ]
    assert rules.strides.decks["roots"].plain[-1].suit == "razzledazzle"


def test_the_moves_of_a_sport_that_is_removed_become_rare_ones(written):
    rules = load_rules(written('extends = "championship"\nsports.polo = false'))
    assert rules.strides.moves["last-chukka"].sport is None
    assert card_of("last-chukka", rules) == card_of("last-chukka", CHAMPIONSHIP)
    assert ready_made("closer", rules) == ready_made("closer", CHAMPIONSHIP)


def test_a_move_of_ones_own_cannot_name_a_sport_that_is_removed(load):
    with pytest.raises(Refusal, match=r"line 4: .*'polo' is not known"):
        load(("# last", "[sports]\npolo = false"))


def test_a_terrain_that_has_a_suit_can_be_removed(written):
    text = """extends = "championship"
    racing.terrains.forest = false
    meetings.ambushes.forest = false
    meetings.terrains = ["hill", "straight"]
    cups = false
    """
    assert "forest" not in load_rules(written(text)).racing.terrains


def test_the_manual_has_every_word_and_every_deck():
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")
    words = [word for kind in (strides.Does, strides.Test, strides.Aim) for word in get_args(kind)]
    for word in (*words, *CHAMPIONSHIP.strides.decks):
        assert re.search(rf"`{word}( N)?`", manual), word
