"""The champion who visits: a stranger each season."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.decks import rare_moves
from horsegame.engine.stable.generation import generate, names_in_play, uniquely_named
from horsegame.engine.stable.learning import knowing, schooled
from horsegame.engine.stable.prices import known_price

OLD_CHAMPION = "stud/0"
"""The id of a stud from an earlier run, which only an older save has."""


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
        return rules.legacy.weeks or 0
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
