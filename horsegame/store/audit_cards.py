"""The audit's claims about decks, hands and the pacer's cards."""

from collections.abc import Iterator
from typing import get_args

from horsegame.engine.model.race import Dig, Fixture, Held, Race, Racer
from horsegame.engine.model.rules.course import Style
from horsegame.engine.model.rules.strides import DECK_SIZE, HAND_SIZE, Does
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.field import CardField
from horsegame.engine.race.cards.reckoning import CAUSES

Claims = Iterator[tuple[object, str]]
IDS = range(1, DECK_SIZE + 1)
CARD_BEATS = ("dig", "kick", "tailed-off", "clause")


def offer_claims(fixture: Fixture, rules: Rules) -> Claims:
    """Each claim about the cards of a race that is offered, or about its having none."""
    yield bool(fixture.paces) == rules.customs.card_races, "a race is not run as the rules say"
    if fixture.paces:
        yield from _paces(fixture.paces, fixture)
    for rival in fixture.rivals:
        yield from deck_claims(rival, fixture, rules)


def deck_claims(racer: Racer, fixture: Fixture, rules: Rules) -> Claims:
    """Each claim about a racer's deck, which it has only if it rides with cards."""
    if not fixture.paces or racer.pacer:
        yield not racer.deck and racer.style in get_args(Style), "a racer should have no cards"
        return
    yield len(racer.deck) == DECK_SIZE, "a deck is the wrong size"
    moves = rules.strides.moves if rules.strides else {}
    yield all(card.move in moves for card in racer.deck if card.move), "a card's move is unknown"


def standing_claims(race: Race) -> Claims:
    """Each claim about the cards as the deal, or the latest round, left them."""
    run = race.latest
    if not race.with_cards:
        dealt = run.paces or run.grounds or any(standing.held for standing in run.standings)
        played = any(beat.kind in CARD_BEATS for beat in run.beats)
        yield not dealt and not played, "a race with dice has cards"
        return
    yield from _paces(run.paces, race.fixture)
    yield len(run.grounds) == race.course.rounds, "the grounds do not fit the course"
    for racer, standing in zip(race.racers, run.standings, strict=True):
        yield not standing.out, "a racer leaves a race with cards"
        yield (standing.held is None) == racer.pacer, "the wrong racers hold cards"
        if standing.held:
            yield from _held(standing.held, racer, race)
    for beat in run.beats:
        if beat.kind in CARD_BEATS:
            yield beat.who > 0 and beat.target >= 0, "a stranger races"
        if beat.kind == "dig":
            yield beat.amount in IDS, "a card is not in the deck"
        elif beat.kind == "clause":
            yield beat.what in get_args(Does), "a card's move is unknown"


def dig_claims(dig: Dig, race: Race, rules: Rules) -> Claims:
    """Each claim about a change of card, in the race as it stood before."""
    yield race.deal and dig.round == len(race.rounds), "a card is changed out of turn"
    yield 1 <= dig.who <= len(race.entrants), "a stranger digs deep"
    field = CardField(race, rules)
    runner = field.runners[dig.who - 1]
    yield field.can_dig(runner), "a mount digs deeper than it can"
    yield dig.card in [card.id for card in runner.hand], "a card is not in the hand"
    pile = runner.pile or runner.spent
    yield dig.drawn in [card.id for card in pile], "a card is not in the pile"


def _paces(paces: tuple[int, ...], fixture: Fixture) -> Claims:
    yield len(paces) == fixture.course.rounds, "the paces do not fit the course"
    yield min(paces) >= 0, "a pace is below nothing"


def _held(held: Held, racer: Racer, race: Race) -> Claims:
    yield len(held.hand) == HAND_SIZE, "a hand is the wrong size"
    cards = held.hand + held.spent
    yield all(key in IDS for key in cards + held.lasting), "a card is not in the deck"
    yield len(set(cards)) == len(cards), "a card is in two places"
    if race.rounds:
        yield held.played in IDS, "a card is not in the deck"
    else:
        yield not held.played, "a card is not in the deck"
    counts = (held.digs, held.dug, held.run, held.tricks, held.slowed)
    yield min(counts) >= 0 and abs(held.step) <= 1, "a rider's counts are out of range"
    bylaws = filter(None, (race.fixture.rule, *racer.bylaws))
    causes = {*CAUSES, *(card.move for card in racer.deck), *(bylaw.name for bylaw in bylaws)}
    yield all(part.cause in causes for part in held.parts), "a part of a total is unknown"
