"""What might have been done about a lost leg, each set up so that its chance can be measured."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from horsegame.engine.championship.family import ChampionLearnt, family_in, match_in, with_match
from horsegame.engine.championship.leg_chances import rested
from horsegame.engine.championship.match_view import LegShown
from horsegame.engine.championship.shop import card_price
from horsegame.engine.model.horse import Horse, OwnCard
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, listed
from horsegame.engine.stable.card_worth import ranked
from horsegame.engine.stable.decks import card_of, has_room_in, strides_in
from horsegame.engine.stable.learning import CardLearnt, with_card
from horsegame.engine.view import View
from horsegame.store.log import Step
from horsegame.store.run import Run
from horsegame.store.verdicts import causes
from horsegame.store.verdicts.causes import Cause

A_FEW = 3
"""The most cards that a trial changes, so that each asks about as much of the player."""
WEEKS_OF_SHOPPING = 6


class Trial(NamedTuple):
    cause: Cause
    otherwise: str
    """The start of a sentence, to be followed by the chance that the leg would have had."""
    state: State
    """The stable as the leg was about to be run, but with the cause put right."""
    horse: str


def trials_of(leg: LegShown, then: State, run: Run) -> list[Trial]:
    """Return the trials of a leg that a horse took, from the stable as it then stood."""
    rules = run.view.rules
    assert run.view.match
    steps = run.history.steps_since(run.view.match.called_in)
    year = list(takewhile(lambda step: step.before.turn < leg.week, steps))
    year += takewhile(lambda step: step.before != then, run.history.steps_of(leg.week))
    taken = [each.horse for each in run.view.match.legs]
    horse = then.horses[leg.horse]
    trials = [_money_spent(leg, horse, then, year, rules), _scout_beaten(horse, then, year)]
    if leg.kind == "race":
        trials += [_plain_cards_kept(horse, then, year, rules), _suits_changed(horse, then, rules)]
    return [*filter(None, trials), *_other_horses(horse, then, taken, rules)]


def _with_cards(horse: Horse, cards: dict[int, Stride]) -> Horse:
    for key, card in cards.items():
        horse = with_card(horse, key, OwnCard(card))
    return horse


def _plain_cards_kept(
    horse: Horse, then: State, year: Sequence[Step], rules: Rules
) -> Trial | None:
    """Give a horse back the best of the high plain cards that it forgot for smaller moves."""
    rule = family_in(then, rules).rule
    forgotten = {}
    for step in year:
        for event in step.events:
            if isinstance(event, CardLearnt) and event.horse == horse.id:
                old = step.before.horses.get(horse.id, horse).deck[event.forgets - 1]
                if not old.move:
                    forgotten[event.forgets] = old

    def loss(key: int) -> int:
        return causes.counts_as(forgotten[key], rule) - causes.counts_as(horse.deck[key - 1], rule)

    high = [key for key in forgotten if causes.counts_as(forgotten[key], rule) > HIGHEST_NUMBER / 2]
    dearest = sorted((key for key in high if loss(key) > 0), key=loss)[-A_FEW:]
    if not dearest:
        return None
    kept = {key: forgotten[key] for key in dearest}
    numbers = listed([str(number) for number in sorted(card.number for card in kept.values())])
    moves = "a smaller move" if len(kept) == 1 else "smaller moves"
    cause = Cause(
        f"it had given up its plain {numbers} for {moves}",
        "keep a good plain card over a small move that nothing in the deck supports. "
        "The head lad takes any move, but you may choose Learn nothing.",
    )
    otherwise = "Left as it was, it would have had"
    return Trial(cause, otherwise, then.housing(_with_cards(horse, kept)), horse.id)


def _suits_changed(horse: Horse, then: State, rules: Rules) -> Trial | None:
    """Put a horse's best off-suit cards into the suit that the family's rule favours."""
    rule = family_in(then, rules).rule
    if not rule.ground:
        return None
    deck = horse.deck
    off_suit = [key for key in ranked(deck, rule, rules) if deck[key - 1].suit != rule.ground]
    if not off_suit:
        return None
    changed = {key: deck[key - 1]._replace(suit=rule.ground) for key in off_suit[-A_FEW:]}
    suit = rule.ground.title()
    cause = Cause(
        f"the family's rule marked down {len(off_suit)} of its cards, for not being {suit}",
        f"build for the family's rule: here, that meant {suit} cards. "
        "A drill changes a plain card's suit.",
    )
    otherwise = f"With {len(changed)} more in that suit, it would have had"
    return Trial(cause, otherwise, then.housing(_with_cards(horse, changed)), horse.id)


def _money_spent(
    leg: LegShown, horse: Horse, then: State, year: Sequence[Step], rules: Rules
) -> Trial | None:
    """Buy a horse cards that the tack shop had lately, with money that was never needed."""
    if not (rules.learning and rules.learning.shop):
        return None
    spare = then.balance
    on_sale: dict[str, int] = {}  # Each move, and the money that lay idle from its week on.
    for state in (then, *(step.before for step in reversed(year))):
        if state.turn <= then.turn - WEEKS_OF_SHOPPING:
            break
        spare = min(spare, state.balance)
        for move in state.championship.shop.moves:
            on_sale.setdefault(move, spare)

    family = family_in(then, rules)
    moves = strides_in(rules).moves
    wanted = [family.sport]
    if leg.kind == "race":
        wanted = [moves[card.move].sport or "" for card in horse.deck if card.move]
    useful = [move for move in on_sale if moves[move].sport in wanted]
    useful.sort(key=lambda move: -wanted.count(moves[move].sport or ""))
    weakest = ranked(horse.deck, family.rule, rules)
    bought = 0
    spent = 0
    for move in useful:
        price = card_price(then, rules) + bought * rules.learning.shop.card_step
        if bought < A_FEW and spent + price <= on_sale[move] and has_room_in(horse.deck, move):
            horse = _with_cards(horse, {weakest[bought]: card_of(move, rules)})
            bought += 1
            spent += price
    if not bought:
        return None
    cause = Cause(f"you had left {then.balance:,}c unspent", causes.ON_IDLE_MONEY)
    otherwise = f"With {counted(bought, 'card')} that the tack shop had offered, it would have had"
    return Trial(cause, otherwise, then.housing(horse), horse.id)


def _scout_beaten(horse: Horse, then: State, year: Sequence[Step]) -> Trial | None:
    """Take from the champion the last few moves that it learnt at meets."""
    lessons = [
        (event.replaces, match_in(step.before).champion.deck[event.replaces - 1])
        for step in year
        for event in step.events
        if isinstance(event, ChampionLearnt) and event.card.source.startswith("at ")
    ]
    if not lessons:
        return None
    undone = lessons[-A_FEW:]
    champion = _with_cards(match_in(then).champion, dict(reversed(undone)))
    fact = f"{champion.name} had learnt {counted(len(lessons), 'move')} from the scout's meets"
    otherwise = f"Had you won {len(undone)} of those meets, you would have had"
    cause = Cause(fact, causes.ON_THE_SCOUT)
    return Trial(cause, otherwise, with_match(then, champion=champion), horse.id)


def _other_horses(horse: Horse, then: State, taken: Sequence[str], rules: Rules) -> Iterator[Trial]:
    """Give the leg to each horse that took another, as if the stable had two of it."""
    names = View(then, rules).nicknames
    for other in then.horses.values():
        if other.id in taken and other.id != horse.id:
            cause = Cause(
                f"{names[other.id]} was better suited, but a horse may take only one leg",
                "bring on a good horse for each leg. The best of them can win only one.",
            )
            otherwise = "A second such horse would have had"
            yield Trial(cause, otherwise, then.housing(rested(other)), other.id)
