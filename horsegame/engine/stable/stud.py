"""The champion who visits: a stranger each season, or one from an earlier run."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import LEG_STATS, Horse, Legs, OwnCard
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.strides import Stride
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.decks import best_attribute, moves_of, rare_moves, strides_in
from horsegame.engine.stable.generation import generate, names_in_play, uniquely_named
from horsegame.engine.stable.learning import knowing, schooled
from horsegame.engine.stable.prices import known_price

OLD_CHAMPION = "stud/0"
"""The id of a stud from an earlier run."""


@frozen
class StudArrived(Event):
    horse: Horse

    def apply(self, state: State) -> State:
        return evolve(state, stud=self.horse)


def stud_fee(state: State, rules: Rules) -> int:
    if not state.stud or not rules.stud:
        return 0
    return rules.stud.fee + known_price(state.stud, rules) // rules.stud.price_divisor


def old_champion_until(state: State, rules: Rules) -> int:
    """The last week that an old champion is sure to stand, or 0 if the stud is a stranger."""
    if rules.legacy and state.stud and state.stud.id == OLD_CHAMPION:
        return rules.legacy.weeks
    return 0


def bring_stud(context: CommandContext) -> Events:
    """Bring a new champion as its season opens, unless an old one is still standing."""
    state = context.state
    stud = context.rules.stud
    vacant = state.turn > old_champion_until(state, context.rules)
    if stud and vacant and (state.turn - 1) % stud.season == 0:
        dice = context.dice("stud")
        champion = generate(
            f"stud/{state.turn}", stud.species, context.rules, dice, exceptional=True
        )
        if learning := context.rules.learning:
            champion = knowing(champion, dice.draw(rare_moves(context.rules), 1), context.rules)
            champion = schooled(champion, learning.stud_moves, state, context.rules, dice)
        yield StudArrived(uniquely_named(evolve(champion, revealed=True), names_in_play(state)))


def at_stud(champion: Horse, rules: Rules) -> Horse:
    """An old champion as it stands at stud: past its best, or its first foal would win the run."""
    legacy = rules.legacy
    if not legacy or not rules.stud or champion.species not in rules.species:
        raise Refusal("no-legacy", f"{champion.name} cannot stand at stud under these rules.")
    movement, dexterity, constitution = (
        min(champion.legs[stat], getattr(legacy, stat)) for stat in LEG_STATS
    )
    stud = evolve(
        champion,
        id=OLD_CHAMPION,
        razzledazzle=min(champion.razzledazzle, legacy.attributes),
        gumption=min(champion.gumption, legacy.attributes),
        moxie=min(champion.moxie, legacy.attributes),
        legs=Legs(movement, dexterity, constitution, champion.legs.hit_points),
        quirks=tuple(name for name in champion.quirks if name in rules.quirks),
        spirit=champion.max_spirit,
        revealed=True,
        # What tied it to the weeks and the horses of its own run.
        slump=None,
        exhaustion=0,
        debut=0,
        foaled=0,
        generation=0,
        last_job=None,
        kin=(),
        cards=(),
    )
    if not rules.learning:
        return stud
    moves = remembered_moves(champion, rules)[: legacy.moves]
    return knowing(evolve(stud, ground="", schooling={}), moves, rules)


def remembered_moves(champion: Horse, rules: Rules) -> list[str]:
    """The moves that an old champion knows, the rare ones first.

    One from before horses learnt has those of a sport of its best attribute, chosen by its name.
    """
    known = strides_in(rules).moves
    if champion.cards:
        moves = [card.move for card in champion.deck if card.move and card.move in known]
        return sorted(moves, key=lambda move: known[move].sport is not None)
    best = best_attribute(champion)
    sports = [key for key, sport in rules.sports.items() if sport.attribute == best]
    return moves_of([Dice(champion.name).pick(sports)], rules)


def with_a_deck(champion: Horse, rules: Rules) -> Horse:
    """An old champion with its own deck, or if it never had one, with one that suits its stats.

    A card whose move has left the game is shown as a plain one.
    """
    if not champion.cards:
        return knowing(champion, remembered_moves(champion, rules), rules)
    cards = []
    for card in champion.cards:
        if card.stride.move in (None, *strides_in(rules).moves):
            cards.append(card)
        else:
            cards.append(OwnCard(Stride(card.stride.number, card.stride.suit)))
    return evolve(champion, cards=tuple(cards))
