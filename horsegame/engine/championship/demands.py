"""How fast a stable as it stands could meet a patron's demand, and whether it still can."""

from collections.abc import Sequence
from statistics import fmean

from horsegame.engine.championship.contract_terms import progress
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.limits import MOST_STALLS
from horsegame.engine.model.rules.championship import Demanded
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.skirmish.expeditions import next_ruin, plans_in
from horsegame.engine.stable.sports import grade_of, prospect_of, terms_at
from horsegame.engine.stable.stalls import most_stalls

SUITS_ANY_STABLE = ("meets", "big-meets", "renown")


def is_out_of_reach(contract: Contract, state: State, rules: Rules) -> bool:
    """Whether a contract could not be met in the weeks after this one, however well they went."""
    weeks = contract.due - state.turn
    meets = list(rules.card.grades.values()) if rules.card else []
    stalls = most_stalls(rules) or MOST_STALLS
    cup_to_come = rules.year is not None and state.turn < rules.year.cup_turn(state.turn)
    entries = min(stalls, sum(grade.meets for grade in meets) or stalls)
    most: dict[Demanded, int] = {
        "meets": weeks * entries,
        "big-meets": weeks * min(stalls, sum(g.meets for g in meets if g.modifier < 0)),
        "homebred-wins": weeks * stalls,
        "lessons": weeks * stalls,
        "races": weeks,
        "denials": weeks * rules.match.entries if rules.match else 0,
    }
    if not cup_to_come:
        most["cups"] = most["cup-places"] = 0
    if next_ruin(state, rules) > contract.due and not plans_in(rules).maps:
        most["rooms"] = most["lairs"] = 0
    left = contract.target - progress(contract, state)
    return left > most.get(contract.demand, left)


def weekly_wins(demand: Demanded, state: State, rules: Rules) -> float:
    """What the stable could add to a demand each week, with every grown horse at a meet.

    It is an average over the calendar's cards, and allows for no rest.
    """
    if not state.cards:
        return 0.0
    horses = [horse for horse in state.horses.values() if horse.debut <= state.turn]
    if demand == "homebred-wins":
        horses = [horse for horse in horses if horse.generation]
    return fmean(_from_card(demand, card, horses, state, rules) for card in state.cards)


def _from_card(
    demand: Demanded, card: Sequence[Meet], horses: Sequence[Horse], state: State, rules: Rules
) -> float:
    """What one card should add to a demand, with one horse to a meet and the best entry first."""
    meets = card
    if demand == "big-meets":
        meets = [meet for meet in card if grade_of(meet, rules).modifier < 0]
    elif demand == "cards":
        meets = [meet for meet in card if meet.moves]
    elif demand == "denials":
        meets = [meet for meet in card if meet.contested]
    entries = {}
    for horse in horses:
        for meet, terms in zip(meets, terms_at(meets, horse, state, rules), strict=True):
            expected = prospect_of(terms, horse.spirit, False, rules).win
            if demand == "renown":
                expected *= terms.renown
            entries[horse.id, meet.sport] = expected
    plan: dict[str, str] = {}
    for key, sport in sorted(entries, key=entries.__getitem__, reverse=True):
        if key not in plan and sport not in plan.values():
            plan[key] = sport
    return sum(entries[entry] for entry in plan.items())
