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


def settle_in(horse: Horse, rules: Rules) -> list[Event]:
    """Spend a bought horse's first week on arriving, where that is a job."""
    if rules.customs.one_job_each:
        return [HorseEngaged(horse.id)]
    return []


def why_busy(horse: Horse, state: State, rules: Rules) -> Refusal | None:
    """A refusal that says what a horse's week has already gone on, if anything."""
    if _is_evolving(horse, state, rules):
        return Refusal("busy", f"{horse.name} is spending this week evolving.")
    if horse.id in state.away:
        if rules.customs.one_job_each and horse.joined == state.turn:
            return Refusal("busy", f"{horse.name} has only just arrived, and starts next week.")
        return Refusal("busy", f"{horse.name} is otherwise engaged this week.")
    if horse.foaled:
        back = horse.foaled + weeks_off(horse, state, rules)
        if state.turn < back:
            reason = f"{horse.name} has had a foal, and is back at work in week {back}."
            return Refusal("busy", reason)
    return None


def weeks_off(parent: Horse, state: State, rules: Rules) -> int:
    """The weeks that a foal costs its parent: that of the breeding, and the rest after it."""
    if not rules.customs.one_job_each:
        return 0
    rest = rules.yard.parents_rest if rules.yard else 0
    return 1 + max(0, rest + bonus("confinement", state, rules, parent))


def takes_a_week_to_evolve(horse: Horse, state: State, rules: Rules) -> bool:
    return not rules.learning and bonus("quick-change", state, rules, horse) <= 0


def _is_evolving(horse: Horse, state: State, rules: Rules) -> bool:
    return horse.id in state.evolved and takes_a_week_to_evolve(horse, state, rules)


def need_free(horse: Horse, state: State, rules: Rules) -> None:
    """Refuse to breed or evolve a busy horse, where those are jobs like any other."""
    if rules.customs.one_job_each and (refusal := why_busy(horse, state, rules)):
        raise refusal


def is_resting(horse: Horse, state: State, rules: Rules) -> bool:
    """Whether a horse gets a rest as the week ends."""
    if horse.id in state.working:
        return False
    if rules.customs.one_job_each:
        return not _is_evolving(horse, state, rules) and horse.foaled != state.turn
    return True
