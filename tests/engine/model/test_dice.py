"""The same rolls on every machine, and fair ones."""

from collections import Counter
from hashlib import blake2b
from itertools import islice, product
from random import Random

import pytest

from horsegame.engine.model.dice import Dice, KeyedDice


def test_dice_are_built_on_the_one_sequence_that_python_keeps():
    dice, source = Dice("seed"), Random("seed")
    assert [dice.d(20) for _ in range(9)] == [int(source.random() * 20) + 1 for _ in range(9)]


def test_luck_is_read_from_a_chain_of_hashes_of_its_purpose():
    first = blake2b(b"seed|3|feed|x|0").digest()
    links = first, blake2b(first).digest()
    words = [int.from_bytes(h[n : n + 4], "little") for h in links for n in range(60, -1, -4)]
    luck = KeyedDice("seed", 3, "feed", "x")
    assert [luck.d(20) for _ in words] == [word * 20 // 2**32 + 1 for word in words]


def test_every_way_to_roll_luck_uses_the_same_rolls():
    one, other = KeyedDice("seed", 1, "sport"), KeyedDice("seed", 1, "sport")
    for count in range(9):
        assert one.total(count, 6) == sum(other.d(6) for _ in range(count))
        assert int(one.random() * 100) + 1 == other.d(100)


@pytest.mark.parametrize(
    "pair",
    [
        lambda n: (KeyedDice("s", n, "feed").d(6), KeyedDice("s", n + 1, "feed").d(6)),
        lambda n: (
            KeyedDice(str(n), 1, "stride", "a").d(6),
            KeyedDice(str(n), 1, "stride", "b").d(6),
        ),
        lambda n: ((luck := KeyedDice("s", n, "mount")).d(6), luck.d(6)),
        lambda n: ((luck := KeyedDice("s", n, "mount")).aside().d(6), luck.d(6)),
    ],
    ids=["turns", "subjects", "rolls", "aside"],
)
def test_luck_is_fair_and_independent(pair):
    seen = Counter(map(pair, range(7200)))
    chi_squared = sum((seen[faces] - 200) ** 2 / 200 for faces in product(range(1, 7), repeat=2))
    assert chi_squared < 66.6  # Exceeded once in a thousand, with 35 degrees of freedom.


def test_dice_set_aside_shift_nothing_however_much_they_are_used():
    idle, busy = KeyedDice("s", 1, "mount"), KeyedDice("s", 1, "mount")
    idle.aside()
    busy.aside().total(40, 6)
    assert [idle.d(100) for _ in range(20)] == [busy.d(100) for _ in range(20)]


def test_a_deck_is_dealt_as_it_is_drawn_and_runs_out():
    assert list(islice(Dice("s").dealt("abcdef"), 3)) == Dice("s").draw("abcdef", 3)
    assert sorted(Dice("s").dealt("abcdef")) == sorted(Dice("s").draw("abcdef", 9)) == [*"abcdef"]
