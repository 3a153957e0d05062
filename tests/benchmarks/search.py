"""`make search`: fit the `expert` bot's model of decks, and write it to assets/bots/decks.toml.

Pairs of random decks race in each family's legs, both ridden by the head lad. A logistic regression
then says what each card adds to the odds of finishing ahead, alone and with the rest of its deck.
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor

from attrs import evolve
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from horsegame.bots.expert.strength import features
from horsegame.content.assets import asset
from horsegame.content.rulesets import load_rules
from horsegame.engine.championship.legs import lay_out
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.horse import ATTRIBUTES, Legs
from horsegame.engine.model.race import Race, Racer
from horsegame.engine.model.rules.strides import Bylaw
from horsegame.engine.race.cards.decks import with_deck
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.stable.card_worth import improved, ranked
from horsegame.engine.stable.decks import card_of, deck_for, has_room_in, moves_of, rare_moves
from horsegame.lab.running import cores

RULES = load_rules("championship")
BYLAWS = {
    Bylaw(brass.name, brass.about, brass.does): key
    for key, brass in RULES.strap.brasses.items()
    if brass.does and not brass.needs
}
RACES_A_PAIR = 6
FUTURES = 2000
CAUTION = 0.05
"""The inverse of the penalty that keeps weights small."""


def a_racer(side, moves, family, dice):
    """A racer that has learnt about so many moves, mostly from a few sports, and been drilled."""
    pool = moves_of(
        [family.sport, *dice.draw(RULES.sports, 4)][dice.d(2) - 1 :][: dice.d(4)], RULES
    )
    pool = pool * 2 + dice.draw(rare_moves(RULES), 3)
    deck = list(deck_for(18 + dice.pick((0, 0, 1, 3)), dice.pick(ATTRIBUTES), RULES))
    for move in dice.draw(pool, moves + dice.between(-2, 2)):
        weakest = ranked(deck, family.rule, RULES)
        if has_room_in(deck, move):
            deck[dice.pick(weakest[: dice.pick((1, 1, 2, 8))]) - 1] = card_of(move, RULES)
    for _ in range(dice.between(0, 4)):
        place = dice.d(len(deck)) - 1
        deck[place] = improved(deck[place], 2, family.rule, RULES)
        if not deck[place].move:
            deck[place] = deck[place]._replace(suit=dice.pick(ATTRIBUTES))
    legs = Legs(18, dice.pick((10, 10, 12, 12, 14, 14, 16)), dice.pick((8, 10, 10, 12, 14, 16)))
    racer = with_deck(Racer(side, "black", legs, side=side, style="smart"), tuple(deck), 9)
    return evolve(racer, bylaws=tuple(dice.draw(BYLAWS, dice.between(0, 2))))


def a_pair(number):
    """How two decks differ, and how often the first finished ahead."""
    dice = Dice(f"search/{number}")
    key = dice.pick(list(RULES.families))
    family = RULES.families[key]
    moves = dice.between(2, 11)
    ours, theirs = (a_racer(side, moves, family, dice) for side in ("ours", "theirs"))
    race = dice.pick([leg.fixture for leg in lay_out(family, 24, RULES, dice) if leg.fixture])
    race = evolve(race, rivals=(*race.rivals, theirs), rule=family.rule)
    foresight = Foresight(lined_up(Race(race, (ours,)), RULES), ())
    ahead = 0
    for _ in range(RACES_A_PAIR):
        order = foresight.finish(dice.d(FUTURES)).order
        ahead += next(runner for runner in order if not runner.pacer).number == 1
    difference = Counter()
    for sign, racer in ((1, ours), (-1, theirs)):
        brasses = [BYLAWS[bylaw] for bylaw in racer.bylaws]
        for table, name, amount in features(racer.deck, racer.legs, brasses, key, RULES):
            difference[f"{table} {name}"] += sign * amount
    return difference, ahead


def main(pairs=100_000):
    with ProcessPoolExecutor(cores()) as pool:
        rows, ahead = zip(*pool.map(a_pair, range(int(pairs)), chunksize=500), strict=True)
    columns = DictVectorizer()
    model = LogisticRegression(C=CAUTION, max_iter=300).fit(
        columns.fit_transform(rows * 2),
        [True] * len(rows) + [False] * len(rows),
        [*ahead, *(RACES_A_PAIR - wins for wins in ahead)],
    )
    tables = defaultdict(list)
    for column, weight in zip(columns.get_feature_names_out(), model.coef_[0], strict=True):
        table, name = column.split()
        tables[table].append(f"{name} = {weight:.3f}")
    lines = ["# Written by `make search`. horsegame/bots/expert/strength.py says what it means."]
    lines += [f"{table} = {{ {', '.join(weights)} }}" for table, weights in tables.items()]
    asset("bots/decks.toml").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
