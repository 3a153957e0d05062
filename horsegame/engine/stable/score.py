"""How wonderful the horses, how magnificent the stables."""

from collections import Counter

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.score import Score, ScorePart
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted
from horsegame.engine.stable.prices import worth_of


def points_for(horse: Horse, rules: Rules) -> int:
    """What one horse adds to the score."""
    if rules.customs.score_by_fame:
        return horse.fame
    scoring = rules.score
    points = worth_of(horse, rules) // scoring.worth_divisor
    for score in horse.razzledazzle, horse.gumption, horse.moxie:
        if score > scoring.attribute_over:
            points += (score - scoring.attribute_over) * scoring.attribute_points
    return points


def cost_of_buildings(state: State, rules: Rules) -> int:
    """The list price of all that has been built. The nth stage costs n times the first."""
    cost = 0
    for name, stages in Counter(state.buildings).items():
        cost += rules.buildings[name].price * sum(range(1, stages + 1))
    return cost


def points_for_cash(state: State, rules: Rules) -> int:
    """The balance as points, rounded towards zero so that debt costs no more than cash earns."""
    points = abs(state.balance) // rules.score.cash_divisor
    return -points if state.balance < 0 else points


def _the_stables(state: State, rules: Rules) -> ScorePart:
    points = len(state.horses) * rules.stalls.price // rules.score.stall_divisor
    points += cost_of_buildings(state, rules) // rules.score.building_divisor
    if state.buildings:
        working = counted(len(set(state.buildings)), "building")
    else:
        working = counted(len(state.horses), "stall")
    return ScorePart("Magnificent stables", working, points)


def score_of(state: State, rules: Rules) -> Score:
    """The stable's score as it stands, with the parts that each mechanic adds."""
    a_renown = rules.score.renown_points
    cash = f"{state.balance:,}c ÷ {rules.score.cash_divisor}"
    parts = [
        ScorePart("Renown", f"{state.renown} × {a_renown}", state.renown * a_renown),
        ScorePart("Debt" if state.balance < 0 else "Cash", cash, points_for_cash(state, rules)),
    ]
    if not rules.customs.score_by_fame:
        parts.append(_the_stables(state, rules))
    parts.append(ScorePart("Out to pasture", "fondly remembered", state.pasture_points))
    horses = [
        ScorePart(horse.name, "", points_for(horse, rules), horse.id)
        for horse in state.horses.values()
    ]
    score = Score((*parts, *sorted(horses, key=lambda part: -part.points)))
    for mechanic in mechanics_in(rules, Mechanic.scored):
        score = mechanic.scored(score, state)
    return score


def rank_for(points: int, rules: Rules) -> str:
    """The title of the highest rank that a score reaches, or else of the lowest."""
    ranks = sorted(rules.score.ranks, key=lambda rank: rank.points)
    for rank in reversed(ranks):
        if points >= rank.points:
            return rank.title
    return ranks[0].title
