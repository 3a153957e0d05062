"""How fast a stable as it stands could meet a patron's demand."""

from collections.abc import Sequence
from statistics import fmean

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.championship import Demanded
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.stable.sports import grade_of, prospect_of, terms_at


def weekly_wins(demand: Demanded, state: State, rules: Rules) -> float:
    """An average over the calendar's cards, with every grown horse at a meet and none resting."""
    horses = [
        horse
        for horse in state.horses.values()
        if horse.debut <= state.turn and (horse.generation or demand != "homebred-wins")
    ]
    return fmean([_from_card(demand, card, horses, state, rules) for card in state.cards] or [0])


def _from_card(
    demand: Demanded, card: Sequence[Meet], horses: Sequence[Horse], state: State, rules: Rules
) -> float:
    """One horse to a meet, the best entry first."""
    meets = [meet for meet in card if demand != "big-meets" or grade_of(meet, rules).modifier < 0]
    entries = {
        (horse.id, meet.sport): prospect_of(terms, horse.spirit, False, rules).win
        * (terms.renown if demand == "renown" else 1)
        for horse in horses
        for meet, terms in zip(meets, terms_at(meets, horse, state, rules), strict=True)
    }
    plan: dict[str, str] = {}
    for horse, sport in sorted(entries, key=entries.__getitem__, reverse=True):
        if horse not in plan and sport not in plan.values():
            plan[horse] = sport
    return sum(entries[entry] for entry in plan.items())
