"""How fast a stable as it stands could meet a patron's demand, and whether it still can."""

from collections.abc import Sequence
from math import fsum
from statistics import fmean

from horsegame.engine.championship.contract_terms import progress
from horsegame.engine.model.championship import Contract
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.limits import MOST_STALLS
from horsegame.engine.model.rules.championship import Demanded
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.skirmish.expeditions import next_ruin
from horsegame.engine.stable.sports import grade_of, prospect_of, terms_at
from horsegame.engine.stable.stalls import most_stalls

SUITS_ANY_STABLE = ("meets", "big-meets", "renown")


def is_out_of_reach(contract: Contract, first: int, state: State, rules: Rules) -> bool:
    """Whether a contract could not be met from the `first` week on, however well those went."""
    most = _most_possible(contract.demand, range(first, contract.due + 1), state, rules)
    return most is not None and progress(contract, state) + most < contract.target


def _most_possible(demand: Demanded, weeks: range, state: State, rules: Rules) -> int | None:
    """The most that some weeks could add to a demand, or None if there is no telling."""
    stalls = most_stalls(rules) or MOST_STALLS
    grades = list(rules.card.grades.values()) if rules.card else []
    match = state.championship.match
    match demand:
        case "meets":
            return len(weeks) * min(stalls, sum(grade.meets for grade in grades) or stalls)
        case "big-meets":
            return len(weeks) * min(stalls, sum(g.meets for g in grades if g.modifier < 0))
        case "homebred-wins":
            # A foal that is bred in the first of those weeks is not grown in it.
            has_one = any(horse.generation for horse in state.horses.values())
            return stalls * len(weeks if has_one or not rules.breeding.debut else weeks[1:])
        case "lessons":
            has_lessons = rules.learning.drills if rules.learning else rules.racecraft
            return len(weeks) * stalls if has_lessons else 0
        case "races":
            return len(weeks) if rules.meetings or match else 0
        case "cups" | "cup-places":
            if not (state.championship.cup and rules.year):
                return 0
            if rules.year.cup_turn(state.turn) not in weeks:
                return 0
            return 1 if demand == "cups" else rules.racing.most_entrants
        case "denials":
            if not (match and rules.match and any(grade.teaches for grade in grades)):
                return 0
            return rules.match.entries * sum(week < match.legs[0].week for week in weeks)
        case "legs":
            return sum(leg.week in weeks for leg in match.legs) if match else 0
        case "cards":
            return None if rules.learning else 0
        case "rooms" | "lairs":
            plans = rules.expeditions
            if plans and rules.hands and (plans.maps or next_ruin(state, rules) < weeks.stop):
                return None
            return 0
    return None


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
    return fsum(entries[entry] for entry in plan.items())
