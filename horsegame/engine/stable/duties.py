"""Whether a horse's week is still its own to spend."""

from attrs import evolve, frozen

from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus


@frozen
class HorseEngaged(Event):
    horse: str

    def apply(self, state: State) -> State:
        return evolve(state, away=(*state.away, self.horse))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("will do no work this week", self.horse)


def why_busy(horse: Horse, state: State, rules: Rules) -> Refusal | None:
    if horse.id in state.evolved and takes_a_week_to_evolve(horse, state, rules):
        return Refusal("busy", f"{horse.name} is spending this week evolving.")
    if rules.yard and horse.id in state.away and horse.joined == state.turn:
        return Refusal("busy", f"{horse.name} has only just arrived, and starts next week.")
    if horse.id in state.away:
        return Refusal("busy", f"{horse.name} is otherwise engaged this week.")
    if horse.foaled and state.turn < (back := horse.foaled + weeks_off(horse, state, rules)):
        return Refusal("busy", f"{horse.name} has had a foal, and is back at work in week {back}.")
    return None


def weeks_off(parent: Horse, state: State, rules: Rules) -> int:
    """The week of the breeding, and the rest after it."""
    if not rules.yard:
        return 0
    return 1 + max(0, rules.yard.parents_rest + bonus("confinement", state, rules, parent))


def takes_a_week_to_evolve(horse: Horse, state: State, rules: Rules) -> bool:
    return bonus("quick-change", state, rules, horse) <= 0


def need_free(horse: Horse, state: State, rules: Rules) -> None:
    """Where each horse has one job, breeding and evolving are jobs like any other."""
    if rules.yard and (refusal := why_busy(horse, state, rules)):
        raise refusal


def is_resting(horse: Horse, state: State, rules: Rules) -> bool:
    evolving = horse.id in state.evolved and takes_a_week_to_evolve(horse, state, rules)
    occupied = rules.yard and (evolving or horse.foaled == state.turn)
    return horse.id not in state.working and not occupied
