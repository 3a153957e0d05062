"""Which of the eight ready-made decks do best on each family's own course, under its rule."""

from collections import Counter
from itertools import product

from attrs import evolve

from horsegame.engine.championship.family import as_rival, first_champion
from horsegame.engine.championship.legs import lay_out
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import Legs
from horsegame.engine.model.race import Race, Racer
from horsegame.engine.race.cards.decks import ready_made, with_deck
from horsegame.engine.race.cards.riding import played_out
from tests.benchmarks.championships import RULES, pool

KINDS = [name for name in RULES.strides.decks if name != "plain"]
PRACTISED = evolve(RULES, match=evolve(RULES.match, head_start=14))
RACES_A_RUN = 10


def wins_at_home(key, kind, races, seed="held-out"):
    """A deck's share of wins against a well-practised champion, both ridden by the head lad."""
    family, dice = RULES.families[key], Dice(f"{seed}/{key}")
    champion = as_rival(first_champion(key, 0, PRACTISED, dice), family, RULES)
    ours = Racer("Ours", "black", Legs(18, 10, 10), side="ours", style="smart")
    ours = with_deck(ours, ready_made(kind, RULES), RULES.strides.spirit)
    won = 0
    for _ in range(races):
        home = next(leg.fixture for leg in lay_out(family, 24, RULES, dice) if leg.fixture)
        home = evolve(home, rivals=(*home.rivals, champion), rule=family.rule)
        won += played_out(Race(home, (ours,)), RULES, dice).order[0].number == 1
    return won / races


def kinds(count):
    cells = list(product(RULES.families, KINDS))
    found = pool().map(wins_at_home, *zip(*cells, strict=True), [count * RACES_A_RUN] * len(cells))
    shares = dict(zip(cells, found, strict=True))
    courses = Counter(dict.fromkeys(KINDS, 0))
    for key, family in RULES.families.items():
        first, second, *_, last = sorted(KINDS, key=lambda kind: -shares[key, kind])
        courses.update((first, second))
        order = f"`{first}` is best, then `{second}`, and `{last}` worst"
        yield f"{family.course.name}: {order}, by", "", 0, shares[key, first] - shares[key, last]
    yield "the fewest courses on which a deck is in the best two", ">=", 1, min(courses.values())
    yield "the most", "<=", 3, max(courses.values())
