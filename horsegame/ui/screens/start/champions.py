"""What is said of an old champion."""

from horsegame.engine.championship.honours import is_a_prize
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import FINAL
from horsegame.engine.model.words import counted


def deeds_of(champion: Horse) -> str:
    """A sentence on how it came to be in the cabinet."""
    it = f"This {champion.colour} {champion.species}"
    if is_a_prize(champion):
        return f"{it} was a family's, won in a sweep."
    if champion.cards:
        title = "at the Lake" if FINAL in champion.titles else "a leg of the Match"
    else:
        title = "the final" if FINAL in champion.titles else "a cup"
    if not champion.races_won:
        return f"{it} won {title}."
    return f"{it} won {title}, and {counted(champion.races_won, 'race')} in all."
