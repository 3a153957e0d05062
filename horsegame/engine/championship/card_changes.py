"""What a happening, a background or a brass can do to a deck: the stable's or the family's."""

from collections.abc import Iterable
from itertools import dropwhile

from attrs import evolve, frozen

from horsegame.engine.championship.card_drafts import CardDraft
from horsegame.engine.championship.family import family_in, match_in, with_match
from horsegame.engine.drafting import DraftEarned
from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.drafts import Owed
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse, Job, OwnCard
from horsegame.engine.model.race import PLAYER
from horsegame.engine.model.rules.strides import HIGHEST_NUMBER, Stride
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.card import meets_on
from horsegame.engine.stable.card_worth import ranked, rough_worth
from horsegame.engine.stable.decks import (
    RARE,
    card_name,
    moves_of,
    rare_moves,
    strides_in,
    written_deck,
)
from horsegame.engine.stable.learning import (
    best_first,
    improvement,
    improvement_of_the_weakest,
    with_card,
)
from horsegame.engine.stable.old_champions import with_cards

ANYBODY = ""
"""In place of a horse's id, where any horse may learn a card."""
SOURCES = RARE, "meet", "beaten", "champion", "own"
"""Where `card` can take its moves from, besides the year's fashion and a move that it names."""
WEAKEST = "weakest"


@frozen
class CardPawned(Event):
    """A card has lost its move, and is a plain one of the same number and suit."""

    horse: str
    card: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        plain = horse.deck[self.card - 1].plain
        return state.housing(with_card(horse, self.card, OwnCard(plain)))

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = card_name(state.horses[self.horse].deck[self.card - 1], rules)
        return Narration(f"had to part with {name}", self.horse, tone="bad", news=60)


@frozen
class DeckInherited(Event):
    horse: str
    cards: tuple[OwnCard, ...]

    def apply(self, state: State) -> State:
        return state.housing(evolve(state.horses[self.horse], cards=self.cards))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("came into a fine old deck", self.horse, tone="good", news=56)


@frozen
class ChampionSetBack(Event):
    """One of the cards of the family's champion has lost its move, or has a worse number."""

    card: int
    left: OwnCard

    def apply(self, state: State) -> State:
        return with_match(state, champion=with_card(match_in(state).champion, self.card, self.left))

    def narrate(self, state: State, rules: Rules) -> Narration:
        champion = match_in(state).champion
        was = champion.deck[self.card - 1]
        name = card_name(was, rules)
        if was.move == self.left.stride.move:
            text = f"{champion.name} is put out, and {name} slips to {self.left.stride.number}"
        else:
            text = f"{champion.name} cannot find {name} anywhere"
        return Narration(text, tone="good", news=53)


def offer(horse: str, moves: Iterable[str], source: str) -> DraftEarned:
    """The event that owes a horse, or `ANYBODY`, its pick of these moves."""
    return DraftEarned(Owed(CardDraft.KIND, horse=horse, moves=tuple(moves), source=source))


def change_cards(context: CommandContext, change: Change, key: str, source: str) -> Events:
    """Carry out a change, if it is to cards. `source` says where any new card comes from."""
    state, rules = context.state, context.rules
    dice = context.dice(change.kind, key, len(state.owed))
    if change.kind == "card":
        if moves := _moves_for(change, key, state, rules, dice):
            yield offer(ANYBODY if change.of == "own" else key, moves, source)
    elif change.kind == "steal" and state.championship.match:
        yield from _steal(key, source, state, rules)
    elif change.kind == "setback" and state.championship.match:
        yield from _set_back(change.by, state, rules)
    elif horse := state.horses.get(key):
        yield from _change_a_deck(change, horse, state, rules, dice)


def _change_a_deck(change: Change, horse: Horse, state: State, rules: Rules, dice: Dice) -> Events:
    if change.kind == "improve":
        if change.of == WEAKEST:
            altered = improvement_of_the_weakest(horse, change.by, state, rules)
        else:
            altered = improvement(horse, change.by, state, rules, dice)
        if altered:
            yield altered
    elif change.kind == "pawn":
        for key in best_first(horse, state, rules)[: change.by]:
            if horse.deck[key - 1].move:
                yield CardPawned(horse.id, key)
    elif change.kind == "deck":
        decks = strides_in(rules).decks
        names = [name for name, deck in decks.items() if deck.moves and change.of in ("", name)]
        for name in dice.draw(names, 1):
            cards = [
                OwnCard(card, "as an heirloom", max(1, state.turn), horse.name)
                for card in written_deck(decks[name], rules)
            ]
            kept = [card for card in horse.cards if card.of_an_earlier_run]
            yield DeckInherited(horse.id, with_cards(cards, kept, state, rules))


def _moves_for(change: Change, key: str, state: State, rules: Rules, dice: Dice) -> list[str]:
    """The moves that a `card` offers."""
    horse = state.horses.get(key)
    match = state.championship.match
    if change.of == "meet":
        return _at_its_meet(horse, state, rules) if horse else []
    if change.of == "own":
        ids = best_first(horse, state, rules) if horse else []
        return _moves_in(state.horses[key].deck[n - 1] for n in ids)[: change.by]
    if change.of == RARE:
        moves = rare_moves(rules)
    elif change.of == "beaten":
        moves = _moves_in(_cards_beaten_by(key, state))
    elif change.of == "champion":
        moves = _moves_in(match.champion.deck) if match else []
    elif change.of:
        moves = [change.of] if change.of in strides_in(rules).moves else []
    else:
        moves = moves_of(state.fashion, rules)
    return dice.draw(moves, change.by)


def _moves_in(cards: Iterable[Stride]) -> list[str]:
    """The moves on some cards, each only once."""
    return list(dict.fromkeys(card.move for card in cards if card.move))


def _at_its_meet(horse: Horse, state: State, rules: Rules) -> list[str]:
    """The cards of the meet that a horse has been to this week."""
    for meet in meets_on(state, rules):
        if horse.last_job == Job("compete", meet.sport):
            return list(meet.moves)
    return []


def _cards_beaten_by(key: str, state: State) -> list[Stride]:
    """The cards of the rivals that a horse finished ahead of, in the latest race."""
    if not (race := state.race):
        return []
    home = [race.racers[number - 1] for number in race.latest.order]
    behind = dropwhile(lambda racer: racer.horse != key, home)
    return [card for racer in behind if racer.side != PLAYER for card in racer.deck]


def _steal(key: str, source: str, state: State, rules: Rules) -> Events:
    """Take the champion's best move from it, and offer that to the stable."""
    champion = match_in(state).champion
    best = best_first(champion, state, rules)[0]
    card = champion.deck[best - 1]
    if card.move:
        yield ChampionSetBack(best, OwnCard(card.plain))
        yield offer(key, [card.move], source)


def _set_back(by: int, state: State, rules: Rules) -> Events:
    """Worsen the champion's best card, of those that can be worsened."""
    champion = match_in(state).champion
    rule = family_in(state, rules).rule
    for key in reversed(ranked(champion.deck, rule, rules)):
        card = champion.cards[key - 1]
        numbers = max(1, card.stride.number - by), min(HIGHEST_NUMBER, card.stride.number + by)
        ways = [card.stride._replace(number=number) for number in numbers]
        worse = min(ways, key=lambda way: rough_worth(way, rule, rules))
        if worse != card.stride:
            yield ChampionSetBack(key, evolve(card, stride=worse))
            return
