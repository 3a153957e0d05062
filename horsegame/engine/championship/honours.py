"""What a run leaves behind: its feats, and a champion to stand at stud in a later one."""

from attrs import frozen

from horsegame.engine.championship.final import won_the_final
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
    """It is judged as the final is won, and of the winner."""
    rung: Count = 0


def winner_of(state: State) -> Horse | None:
    """The horse that won the final, if the run has just been won."""
    if state.ending != "won" or not (state.race and won_the_final(state)):
        return None
    return state.horses.get(state.race.entrants[state.race.latest.order[0] - 1].horse)


def is_achieved(feat: Feat, state: State, rules: Rules) -> bool:
    """Whether the stable, or one of its horses, has done what a feat needs."""
    horses = [winner_of(state)] if feat.won else [NOBODY, *state.horses.values()]
    cases = (Case(state, rules, horse) for horse in horses if horse)
    return len(rules.rungs) >= feat.rung and any(meets_all(feat.needs, case) for case in cases)


def champion_of(state: State, rules: Rules) -> Horse | None:
    """The champion of a finished run: the final's winner, or else the most famous cup winner."""
    cup = rules.cups.grade if rules.cups and state.ending else None
    winners = (horse for horse in state.horses.values() if cup in horse.titles)
    return winner_of(state) or max(winners, key=lambda horse: horse.fame, default=None)
