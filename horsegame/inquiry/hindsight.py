"""Whether any riding would have won a lost race with cards, now that every card is known.

The rivals play the cards that they played and roll what they rolled, and the player draws the same
cards in the same order. Where the record is silent, the player has the best of the luck.
"""

from collections.abc import Hashable, Iterable, Sequence
from operator import attrgetter

from horsegame.engine.model.dice import Dice
from horsegame.engine.model.race import Order, Race, Round
from horsegame.engine.model.rules.strides import HAND_SIZE
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.race.cards.by_cards import BY_CARDS
from horsegame.engine.race.cards.field import NO_CARD, Card, CardField, CardRunner
from horsegame.engine.race.cards.reckoning import effects_of, total_of
from horsegame.engine.race.cards.riders import dig, open_orders, play
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.round import run_round

MOST_STEPS = 60_000
"""Orders tried in all, which takes a few seconds. Nothing is claimed of what is left unsearched."""
CHANGES_A_HAND = {"force-low", "snatch"}
"""After one of these, the record does not say what a rival would have played."""
STANDING = attrgetter("zone", "place", "exhaustion", "carried", "doubled", "slowed", "unsheltered")
HISTORY = attrgetter("last", "run", "moved", "lasting", "tricks", "dug")
"""Only moves ask about these."""

Draws = tuple[int, ...]
"""The ids of the cards that the player is yet to draw, in order."""


def beaten_from(race: Race, rules: Rules) -> int | None:
    """Return the first round from which no riding is shown to have won, if there is one.

    Only a race with one of the player's mounts is searched.
    """
    if len(race.entrants) > 1:
        return None
    search = _Search(race, rules)
    beaten = None
    for rounds in reversed(range(len(race.rounds))):
        if search.might_win_after(rounds):
            break
        beaten = rounds + 1
    return beaten


class _Recorded(Dice):
    """Dice that give these rolls. After them, they pass every check and sprint their fastest."""

    def __init__(self, rolls: Iterable[int] = ()) -> None:
        self._rolls = iter(rolls)
        self.random = lambda: 0.0

    def d(self, sides: int) -> int:
        return next(self._rolls, 1 if sides == 20 else sides)


class _Drawing(Dice):
    """Dice that draw the first of these cards that is in a runner's pile, or else its highest."""

    def __init__(self, runner: CardRunner, draws: Draws) -> None:
        self._runner = runner
        self.draws = draws
        self.random = self._point_at_the_card

    def _point_at_the_card(self) -> float:
        pile = self._runner.pile
        ids = [card.id for card in pile]
        for place, key in enumerate(self.draws):
            if key in ids:
                self.draws = self.draws[:place] + self.draws[place + 1 :]
                break
        else:
            key = max(pile, key=attrgetter("number")).id
        return (ids.index(key) + 0.5) / len(ids)


class _Search:
    """Every way of riding, depth first. No position is searched twice."""

    def __init__(self, race: Race, rules: Rules) -> None:
        self._race = race
        self._rules = rules
        rounds = range(len(race.rounds))
        self._drawn = [_drawn_in(race, n) for n in rounds]
        self._unexplained = [_unexplained(race, n, rules) for n in rounds]
        self._has_moves = [any(card.move for card in racer.deck) for racer in race.racers]
        self._lost: set[Hashable] = set()
        self._steps = 0

    def might_win_after(self, rounds: int) -> bool:
        field = lined_up(self._race.cut_to(rounds), self._rules)
        return self._might_win(field, tuple(key for keys in self._drawn[rounds:] for key in keys))

    def _might_win(self, field: CardField, draws: Draws) -> bool:
        """Return False only if every order from here is shown to lose."""
        ours = field.runners[0]
        if not field.rounds_left:
            return field.order[0] is ours
        position = self._position(field, draws)
        if position in self._lost:
            return False
        orders = open_orders(field, ours)
        if field.can_dig(ours):
            orders += [dig(card.id) for card in ours.hand]
        trial = field.twin()
        for order in orders:
            self._steps += 1
            if self._steps > MOST_STEPS:
                return True
            trial.become(field)
            left = self._carry_out(trial, order, draws)
            changed_a_hand = order.card and CHANGES_A_HAND & trial.runners[0].effects.keys()
            if (changed_a_hand and trial.rounds_left) or self._might_win(trial, left):
                return True
        self._lost.add(position)
        return False

    def _position(self, field: CardField, draws: Draws) -> Hashable:
        """Return all that the rest of the race depends on."""
        ours = field.runners[0]
        cards = frozenset(ours.hand), frozenset(ours.pile), draws, ours.digs, ours.forced
        standings = tuple(map(STANDING, field.riders))
        histories = tuple(HISTORY(r) for r in field.riders if self._has_moves[r.number - 1])
        return field.round, cards, standings, histories, tuple(field.paces), tuple(field.grounds)

    def _carry_out(self, field: CardField, order: Order, draws: Draws) -> Draws:
        """Give the player's order against the rivals' recorded ones. Return the draws left."""
        ours, *rivals = field.riders
        ours.stride = drawing = _Drawing(ours, draws)
        if order.dig:
            field.dig(ours, ours.deck[order.dig - 1], ours.draw())
            return drawing.draws
        run = self._race.rounds[field.round]
        as_ridden = order.pace == run.standings[0].pace
        ours.nerve = _Recorded(_rolls_of(1, run) if as_ridden else ())
        field.dice = _Recorded()  # So no ambush costs the player the spirit for a dig.
        orders = {1: order}
        for rival in rivals:
            card = _hold_the_card_played(rival, run)
            rival.lift += self._unexplained[field.round][rival.number]
            rival.stride = field.dice
            rival.nerve = _Recorded(_rolls_of(rival.number, run))
            orders[rival.number] = play(card.id, rival.pace)
        run_round(field, orders, BY_CARDS)
        return drawing.draws


def _rolls_of(number: int, run: Round) -> Sequence[int]:
    """Return what a racer rolled in a round, for its shortcut or its sprint."""
    shortcut = [beat.roll for beat in run.beats if (beat.kind, beat.who) == ("shortcut", number)]
    return shortcut or run.standings[number - 1].rolls


def _hold_the_card_played(rival: CardRunner, run: Round) -> Card:
    """Set a rival to ride a round as it did, and return its card. Its others are not known."""
    standing = run.standings[rival.number - 1]
    assert standing.held
    card = rival.deck[standing.held.played - 1]
    rival.hand = [card] + [NO_CARD] * (HAND_SIZE - 1)
    rival.pile = list(rival.deck)
    rival.pace = standing.pace
    return card


def _unexplained(race: Race, rounds: int, rules: Rules) -> dict[int, int]:
    """Return what each rival's total in a round owed to its digs and to the rest of its hand."""
    field = lined_up(race.cut_to(rounds), rules)
    run = race.rounds[rounds]
    owed = {}
    for rival in field.riders[1:]:
        standing = run.standings[rival.number - 1]
        card = _hold_the_card_played(rival, run)
        explained = total_of(field, rival, card, effects_of(field, rival, card))
        explained += sum(standing.rolls)
        owed[rival.number] = 0 if standing.total is None else int(standing.total) - explained
    return owed


def _drawn_in(race: Race, rounds: int) -> list[int]:
    """Return the ids of the cards that the player drew in the round after so many."""
    before, after = (race.after(n).standings[0].held for n in (rounds, rounds + 1))
    assert before and after
    hand = list(before.hand)
    drawn = []
    for each in race.digs:
        if each.round == rounds:
            hand[hand.index(each.card)] = each.drawn
            drawn.append(each.drawn)
    return drawn + [key for key in after.hand if key not in hand]
