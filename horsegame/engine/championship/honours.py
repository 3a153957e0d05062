"""What a run leaves behind: its feats, and a champion whose foal may start a later one."""

from attrs import frozen

from horsegame.engine.championship.family import match_in
from horsegame.engine.championship.mortgage import won_the_final
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.limits import Count, Name, Sentence
from horsegame.engine.model.rules.perks import Conditions
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.measures import NOBODY, Case, meets_all


@frozen
class Feat:
    name: Name
    about: Sentence
    needs: Conditions = ()
    won: bool = False
    """It is judged as the run is won, and of each horse that won a leg."""
    rung: Count = 0


def winners_of(state: State) -> list[Horse]:
    """The horses that won a run which has just been won, the latest first."""
    if state.ending != "won":
        return []
    if state.championship.match:
        return _leg_winners(state)
    if not (state.race and won_the_final(state)):
        return []
    key = state.race.entrants[state.race.latest.order[0] - 1].horse
    return [state.horses[key]] if key in state.horses else []


def _leg_winners(state: State) -> list[Horse]:
    """Those still in the stable that have won a leg of this year's Match, the latest first."""
    legs = reversed(match_in(state).legs)
    return [state.horses[leg.horse] for leg in legs if leg.won and leg.horse in state.horses]


def is_achieved(feat: Feat, state: State, rules: Rules) -> bool:
    """Whether the stable, or one of its horses, has done what a feat needs."""
    horses = winners_of(state) if feat.won else [NOBODY, *state.horses.values()]
    cases = (Case(state, rules, horse) for horse in horses)
    return len(rules.rungs) >= feat.rung and any(meets_all(feat.needs, case) for case in cases)


def champion_of(state: State, rules: Rules) -> Horse | None:
    """The stable's champion, in a run that is over. One that lost its Match must win at the Lake.

    An older run's is the final's winner, or else its most famous cup winner.
    """
    if not state.ending:
        return None
    if winners := winners_of(state):
        return winners[0]
    if match := state.championship.match:
        lake = match.legs[-1]
        return state.horses.get(lake.horse) if lake.won else None
    cup = rules.cups.grade if rules.cups else None
    cup_winners = (horse for horse in state.horses.values() if cup in horse.titles)
    return max(cup_winners, key=lambda horse: horse.fame, default=None)


def prize_of(state: State) -> Horse | None:
    """The family's own champion, if the run has ended in a clean sweep."""
    match = state.championship.match
    return match.champion if match and state.ending and match.result.swept else None


def is_a_prize(champion: Horse) -> bool:
    """Whether an old champion was a family's own. A horse's id says where it came from."""
    return champion.id.startswith("family/")
