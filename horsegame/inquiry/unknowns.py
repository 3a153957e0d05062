"""A moment of a run with everything that its player could not know dealt again."""

from attrs import evolve

from horsegame.engine.model.dice import Dice, KeyedDice
from horsegame.engine.model.horse import LEG_STATS, Horse, Legs
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.generation import roll_legs
from horsegame.engine.stable.heredity import foal_of
from horsegame.engine.stable.lessons import gained_from


def dealt_again(state: State, rules: Rules, seed: str) -> State:
    """Return the state with new dice and genes, new legs for untried mounts, and no sequels."""
    known: dict[str, Horse] = {}

    def guessed(horse: Horse) -> Horse:
        if not horse.revealed:
            dice = KeyedDice(seed, 0, "untried", horse.id)
            legs = _born_with(horse, known, state, rules, dice)
            schooled = (gained_from(horse.schooling.get(s, 0), s, rules) for s in LEG_STATS)
            horse = evolve(horse, legs=legs.plus(Legs(*schooled)))
        known[horse.name] = horse
        return horse

    return evolve(
        state,
        seed=seed,
        sequels=(),
        genes={},
        horses={key: guessed(horse) for key, horse in state.horses.items()},
        stolen={key: guessed(horse) for key, horse in state.stolen.items()},
        offers=tuple(evolve(offer, horse=guessed(offer.horse)) for offer in state.offers),
        candidates=tuple(map(guessed, state.candidates)),
    )


def _born_with(
    horse: Horse, known: dict[str, Horse], state: State, rules: Rules, dice: Dice
) -> Legs:
    """Roll the legs that a mount might have been born with.

    A foal is bred again from those of its parents that are still in the stable.
    """
    if parents := [known[each.name] for each in horse.parents if each.name in known]:
        return foal_of(horse.id, parents[0], parents[-1], None, state, rules, dice).legs
    return roll_legs(horse.species, rules, dice)
