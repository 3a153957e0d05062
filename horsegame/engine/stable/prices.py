"""What a mount costs, is worth, and sells for."""

from fractions import Fraction
from functools import lru_cache

from horsegame.engine.model.horse import LEG_STATS, Horse, Legs
from horsegame.engine.model.rules.stable import Premium
from horsegame.engine.model.ruleset import Rules


def price_of(species: str, legs: Legs | None, rules: Rules) -> int:
    """The price in coins for these legs; for unknown legs, the plain price."""
    stats = (legs.movement, legs.dexterity, legs.constitution) if legs else ()
    return _price(species, stats, rules)


@lru_cache(maxsize=1024)
def _price(species: str, stats: tuple[int, ...], rules: Rules) -> int:
    kind = rules.species[species]
    gold = Fraction(rules.market.plain_gold)
    if stats:
        gains = {stat: n - kind.plain[stat] for stat, n in zip(LEG_STATS, stats, strict=True)}
        additions = [_addition(rules.exceptional[stat], n) for stat, n in gains.items() if n > 0]
        if additions:
            percent = rules.exceptional.price_percent[len(additions) - 1]
            gold = (gold + sum(additions)) * percent / 100
    return int(gold * kind.price_percent * rules.market.coins_per_gold / 100)


def _addition(steps: tuple[Premium, ...], gain: int) -> Fraction:
    """The table's addition, pro rata for a bred mount that falls between its steps."""
    below = Premium(0, 0)
    for step in sorted(steps, key=lambda step: step.gain):
        if step.gain >= gain:
            share = Fraction(gain - below.gain, step.gain - below.gain)
            return below.gold + share * (step.gold - below.gold)
        below = step
    return Fraction(below.gold * gain, below.gain)


def known_price(horse: Horse, rules: Rules) -> int:
    """A mount's price, which is the plain one until its legs are revealed."""
    return price_of(horse.species, horse.legs if horse.revealed else None, rules)


def worth_of(horse: Horse, rules: Rules) -> int:
    """What a mount is worth: its price, and something for its fame."""
    if rules.customs.worth_by_fame:  # Or a fast bargain would be bought only to be resold.
        proven = price_of(horse.species, None, rules) + horse.fame * rules.market.worth_of_fame
        return _within_reason(proven, rules)
    if rules.market.worth_needs_a_win and not horse.races_won:
        price = price_of(horse.species, None, rules)
    else:
        price = known_price(horse, rules)
    return price + horse.fame * rules.market.worth_of_fame


def offer_for(horse: Horse, percent: int, rules: Rules) -> int:
    """What is paid by a buyer who offers so many per cent of a mount's worth."""
    return _within_reason(worth_of(horse, rules) * percent // 100, rules)


def _within_reason(coins: int, rules: Rules) -> int:
    """The sum, cut to the most that anybody gives for a mount, where the rules set a limit."""
    return min(coins, rules.deeds.most_offer) if rules.deeds else coins


def sale_price(horse: Horse, rules: Rules) -> int:
    return worth_of(horse, rules) // rules.market.sale_divisor


def dearest(horses: list[Horse], rules: Rules) -> Horse:
    """The horse with the highest known price, and of those the most talented."""
    return max(horses, key=lambda horse: (known_price(horse, rules), horse.talent))
