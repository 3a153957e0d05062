"""How a family breeds its next champion: from its own, and from the best mate that it can get."""

from math import fsum

from attrs import evolve

from horsegame.engine.championship.family import worth_to
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.match import Bloodstock
from horsegame.engine.model.rules.families import Family
from horsegame.engine.model.rules.strides import DECK_SIZE
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.stable.decks import has_room_in
from horsegame.engine.stable.foal_decks import FROM_EACH
from horsegame.engine.stable.generation import numbered
from horsegame.engine.stable.heredity import pedigree_of
from horsegame.engine.stable.lines import passed_on


def _best_first(horse: Horse, family: Family, rules: Rules) -> list[OwnCard]:
    return sorted(horse.cards, key=lambda card: -worth_to(card.stride, family, rules))


def merit_of(horse: Horse, family: Family, rules: Rules) -> float:
    """What a family makes of the cards that a horse would pass on."""
    best = _best_first(horse, family, rules)[:FROM_EACH]
    return fsum(worth_to(card.stride, family, rules) for card in best)


def mate_from(stock: Bloodstock, last_years: Horse, family: Family, rules: Rules) -> Horse:
    """The horse that was won from the stable, or else the better of two.

    Those are the best that was bought from the stable, and last year's champion.
    """
    if stock.won:
        return stock.won
    mates = [stock.bought, last_years] if stock.bought else [last_years]
    return max(mates, key=lambda horse: merit_of(horse, family, rules))


def champion_bred(new: Horse, own: Horse, mate: Horse, family: Family, rules: Rules) -> Horse:
    """A family's new champion, as the foal of its own and a mate. It has each one's best cards."""
    cards: list[OwnCard] = []
    for card in _best_first(mate, family, rules)[:FROM_EACH]:
        cards.append(passed_on(card, mate, rules))
    # A third of a move is passed over, and the rest of the mate's cards fill any gap.
    spare = [(card, own) for card in _best_first(own, family, rules)]
    spare += [(card, mate) for card in _best_first(mate, family, rules)[FROM_EACH:]]
    for card, parent in spare:
        has_room = has_room_in([each.stride for each in cards], card.stride.move)
        if len(cards) < DECK_SIZE and has_room:
            cards.append(passed_on(card, parent, rules))
    generation = own.generation + 1
    return evolve(
        new,
        name=numbered(family.champion.name, generation + 1),
        generation=generation,
        parents=pedigree_of((own, mate)),
        cards=tuple(cards),
    )
