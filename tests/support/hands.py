"""Races with cards whose decks, hands and paces are set by hand."""

from functools import partial

from attrs import evolve

from horsegame.content.rulesets import load_rules
from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.race.riding import at_the_start, ridden
from horsegame.engine.stable.decks import card_of
from tests.support.races import a_race, a_racer

CARDS = load_rules("championship")
DICE_FOR = partial(KeyedDice, "1", 0)


def a_deck(cards):
    """From moves and numbers. A number is never on its own ground on the straight."""
    return tuple(card_of(c, CARDS) if isinstance(c, str) else Stride(c, "moxie") for c in cards)


def a_card_race(deck, paces, rivals=(), sprint=True, bylaws=(), on=()):
    """One of ours and any rivals, `on` sections or a straight. Each holds its first three cards."""
    ours = a_racer(dexterity=10 if sprint else 1, deck=a_deck(deck), style="smart")
    ours = evolve(ours, bylaws=tuple(bylaws))
    theirs = [a_racer(deck=a_deck(each), style="smart") for each in rivals]
    race = a_race(ours, rivals=theirs, on=on or ("straight",) * len(paces))
    race = at_the_start(
        evolve(race, fixture=evolve(race.fixture, paces=tuple(paces))), CARDS, DICE_FOR
    )
    for number in range(1, len(rivals) + 2):
        race = holding(race, number, (1, 2, 3))
    return race


def holding(race, number, hand):
    """A race that has not started, with the cards of these ids dealt to one racer."""
    standings = list(race.deal.standings)
    standing = standings[number - 1]
    standings[number - 1] = evolve(standing, held=evolve(standing.held, hand=hand))
    return evolve(race, deal=evolve(race.deal, standings=tuple(standings)))


def ride(race, *orders):
    for order in orders:
        race = ridden(race, {1: order}, CARDS, DICE_FOR)
    return race
