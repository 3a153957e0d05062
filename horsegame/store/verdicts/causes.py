"""Why a leg that was taken was lost: the plainest fact that stood against it, and its remedy."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from horsegame.engine.championship import contest
from horsegame.engine.championship.family import family_in, match_in
from horsegame.engine.championship.legs import gang_of
from horsegame.engine.championship.shop import IDLE, card_price
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Bylaw, Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.race.cards.riders import smart_play
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.commands import RoundRun
from horsegame.engine.race.settling import race_in
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import headcount
from horsegame.engine.stable.card_worth import UPSIDE_DOWN
from horsegame.store.log import Step

A_GAP = 3
"""How many cards two decks must differ by, for that to be given as a cause."""
A_LOWER_CARD = 1
"""The same, for the number of their average cards."""
ON_IDLE_MONEY = "spend spare money on moves, at the Market's tack shop."
ON_THE_SCOUT = "win the meets marked ♞, so that you learn a move and they do not."


class Cause(NamedTuple):
    fact: str
    """A clause about the leg, to follow a colon."""
    advice: str
    """What to try instead, to follow "Next time,"."""
    background: str = ""
    """A sentence on how the year had led to it."""


def in_a_race(horse: Horse, then: State, rules: Rules) -> Cause:
    """Return how a horse's deck fell short of the champion's, as their race was about to be run."""
    champion = match_in(then).champion
    rule = family_in(then, rules).rule
    ours = _moves_in(horse.deck)
    theirs = _moves_in(champion.deck)
    moves = f"it knew {counted(ours, 'move')} to {champion.name}'s {theirs}"
    if against_the_rule := _against_the_rule(horse, champion, rule):
        return against_the_rule
    if theirs - ours >= A_GAP:
        return _outlearnt(moves, then, rules)
    our_mean = _mean_number(horse.deck, rule)
    their_mean = _mean_number(champion.deck, rule)
    if their_mean - our_mean > A_LOWER_CARD:
        fact = f"its cards counted {our_mean:.0f} on average, to {champion.name}'s {their_mean:.0f}"
        return Cause(fact, "drill the cards that count for least, and keep your best plain ones.")
    return Cause("", "collect moves that work together, and watch your chances in the Match.")


def _moves_in(deck: Sequence[Stride]) -> int:
    return len([card for card in deck if card.move])


def _mean_number(deck: Sequence[Stride], rule: Bylaw) -> float:
    """Return what a deck's average card counts as under a rule, before any move or ground."""
    return fmean(counts_as(card, rule) for card in deck)


def counts_as(card: Stride, rule: Bylaw) -> int:
    """Return a card's number, as a rule that turns cards upside down would have it."""
    return HIGHEST_NUMBER + 1 - card.number if UPSIDE_DOWN in rule.does else card.number


def _against_the_rule(horse: Horse, champion: Horse, rule: Bylaw) -> Cause | None:
    """Return the cause, if the rule marks down most of a horse's cards and fewer of theirs."""

    def marked_down(deck: Sequence[Stride]) -> int:
        if rule.ground:
            return len([card for card in deck if card.suit != rule.ground])
        if UPSIDE_DOWN in rule.does:
            return len([card for card in deck if card.number > HIGHEST_NUMBER / 2])
        return 0

    ours = marked_down(horse.deck)
    if ours <= len(horse.deck) / 2 or ours - marked_down(champion.deck) < A_GAP:
        return None
    cards = f"{ours} of its {len(horse.deck)} cards were"
    if rule.ground:
        suit = rule.ground.title()
        fact = f"{cards} not {suit}, which the family's rule favours"
        return Cause(fact, f"build for the family's rule: here, that meant {suit} cards.")
    fact = f"{cards} high ones, which the family's rule turns low"
    return Cause(fact, "build for the family's rule: here, that meant low cards.")


def _outlearnt(fact: str, then: State, rules: Rules) -> Cause:
    """Return a want of moves, put down to idle money or else to meets that went to the scout."""
    has_a_shop = rules.learning and rules.learning.shop
    if has_a_shop and then.balance >= IDLE * card_price(then, rules):
        idle = f"You came to the race with {then.balance:,}c unspent."
        return Cause(fact, ON_IDLE_MONEY, idle)
    champion = match_in(then).champion
    scouted = [card for card in champion.cards if card.source.startswith("at ")]
    lessons = len([card for card in scouted if card.week >= champion.joined])
    if not lessons:
        return Cause(fact, "win county and grand meets with your racers, to learn their moves.")
    learnt = (
        f"{champion.name} had learnt {counted(lessons, 'move')} "
        "at meets where you did not beat the scout."
    )
    return Cause(fact, ON_THE_SCOUT, learnt)


def in_the_riding(steps: Sequence[Step], rules: Rules) -> Cause | None:
    """Return the cause, if a horse never sprinted in a race although the head lad would have."""
    advised = False
    for step in steps:
        for event in step.events:
            if not isinstance(event, RoundRun):
                continue
            if event.round.standings[0].pace == "sprint":
                return None
            field = lined_up(race_in(step.before), rules)
            advised = advised or smart_play(field, field.runners[0]).pace == "sprint"
    if not advised:
        return None
    return Cause("you never had it sprint", "sprint in the last rounds, to add a die to your card.")


def left_to_the_head_lad(steps: Sequence[Step], rules: Rules) -> bool:
    """Whether every round of a race was ridden with the head lad's card, at his pace."""
    rounds = 0
    for step in steps:
        for event in step.events:
            if not isinstance(event, RoundRun):
                continue
            field = lined_up(race_in(step.before), rules)
            his = smart_play(field, field.runners[0])
            ours = event.round.standings[0]
            if not ours.held or (ours.held.played, ours.pace) != (his.card, his.pace):
                return False
            rounds += 1
    return rounds > 0


def in_a_contest(horse: Horse, then: State, rules: Rules) -> Cause:
    """Return what a horse brought to a contest: its saves and its attribute."""
    sport = rules.sports[family_in(then, rules).sport]
    attribute = sport.attribute.title()
    start = contest.contest_for(horse, then, rules)
    saves = counted(start.saves, "save") if start.saves else "no saves"
    fact = (
        f"it had {saves} and {horse[sport.attribute]} {attribute}, "
        f"and needed {counted(start.target, 'mark')}"
    )
    advice = (
        f"teach a horse with high {attribute} the family's sport. "
        f"Each {sport.name} card is a save, which cancels a miss."
    )
    return Cause(fact, advice)


def in_a_fight(then: State, rules: Rules) -> Cause:
    """Return how many hands met the family's gang, and how many of them had no armour."""
    hands = [hand for hand in then.hands.values() if not hand.out]
    gang = headcount(gang_of(then, rules).foes, combat_in(rules))
    fact = f"you sent {counted(len(hands), 'hand')} against {gang}"
    bare = len([hand for hand in hands if not hand.armour])
    if bare == len(hands):
        fact += ", with no armour"
    elif bare:
        fact += f", {bare} with no armour"
    return Cause(fact, advice_on_hands(rules))


def advice_on_hands(rules: Rules) -> str:
    """Return how to come to the Match's fight in strength."""
    hands = counted(rules.hands.most, "hand") if rules.hands else "hands"
    return f"hire {hands} in the Yard just before the Match, and arm them all."
