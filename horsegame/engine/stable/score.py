"""How wonderful the horses, how magnificent the stables."""

from attrs import evolve, frozen

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.championship import Deeds
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.stable.prices import worth_of


@frozen
class Score:
    horses: int
    pasture: int
    stables: int
    renown: int
    cash: int
    deeds: int = 0
    victory: int = 0
    ceiling: int | None = None
    """Set for a run that could be won and has not been, to keep it below every one that has."""

    @property
    def total(self) -> int:
        total = self.horses + self.pasture + self.stables + self.renown + self.cash + self.deeds
        return total + self.victory if self.ceiling is None else min(total, self.ceiling)


def points_for(horse: Horse, rules: Rules) -> int:
    if rules.deeds:
        return horse.fame
    scoring = rules.score
    points = worth_of(horse, rules) // scoring.worth_divisor
    for score in horse.razzledazzle, horse.gumption, horse.moxie:
        if score > scoring.attribute_over:
            points += (score - scoring.attribute_over) * scoring.attribute_points
    return points


def cost_of_buildings(state: State, rules: Rules) -> int:
    built = state.buildings
    return sum(
        rules.buildings[name].price * built[: n + 1].count(name) for n, name in enumerate(built)
    )


def score_of(state: State, rules: Rules) -> Score:
    scoring = rules.score
    score = Score(
        horses=sum(points_for(horse, rules) for horse in state.horses.values()),
        pasture=state.pasture_points,
        stables=len(state.horses) * rules.stalls.price // scoring.stall_divisor
        + cost_of_buildings(state, rules) // scoring.building_divisor,
        renown=state.renown * scoring.renown_points,
        # Towards zero, so that a coin of debt costs no more than a coin of cash earns.
        cash=abs(state.balance) // scoring.cash_divisor * (-1 if state.balance < 0 else 1),
    )
    return _by_deeds(score, rules.deeds, state, rules) if rules.deeds else score


def points_for_victory(state: State, rules: Rules) -> int:
    return rules.deeds.victory + state.championship.run_in.points if rules.deeds else 0


def _by_deeds(score: Score, deeds: Deeds, state: State, rules: Rules) -> Score:
    """Nothing scores for being owned, so a last-minute purchase only loses what its cash would."""
    run = state.championship
    done = sum(points * run.deeds.get(deed, 0) for deed, points in deeds.points.items())
    score = evolve(score, stables=0, deeds=done + deeds.week * state.turn)
    if run.won:
        return evolve(score, victory=points_for_victory(state, rules), cash=max(0, score.cash))
    return evolve(score, ceiling=deeds.victory - 1) if run.mortgaged else score


def rank_for(points: int, rules: Rules) -> str:
    ranks = sorted(rules.score.ranks, key=lambda rank: rank.points)
    return next((rank for rank in reversed(ranks) if points >= rank.points), ranks[0]).title
