"""Changes to a horse's stats or the stable's renown that need no roll of their own."""

from typing import Any, Literal

from attrs import evolve, frozen

from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES, LEG_STATS, Attribute, LegStat
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.words import counted, stat_name

Stat = Literal[Attribute, LegStat, "spirit", "max_spirit", "evolves"]


@frozen
class HorseChanged(Event):
    horse: str
    stat: Stat
    change: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        if self.stat in LEG_STATS:
            horse = evolve(horse, legs=self._added_to(horse.legs))
        else:
            horse = self._added_to(horse)
        return state.housing(horse.with_spirit(horse.spirit, horse.max_spirit))

    def _added_to(self, record: Any) -> Any:
        return evolve(record, **{self.stat: getattr(record, self.stat) + self.change})

    def narrate(self, state: State, rules: Rules) -> Narration:
        size = abs(self.change)
        if self.stat == "evolves":
            when = "sooner" if self.change < 0 else "later"
            return Narration(f"will evolve {counted(size, 'week')} {when}", self.horse)
        lasting = self.stat in (*ATTRIBUTES, *LEG_STATS)
        name = stat_name(self.stat) if lasting else self.stat.replace("max_", "maximum ")
        news = 1 if lasting else 0
        if self.change > 0:
            return Narration(f"gained {size} {name}", self.horse, tone="good", news=news)
        text = f"lost {size} {name}"
        if self.stat == "spirit" and (cause := _cause_of_loss(self.horse, state)):
            text += f" {cause} ({state.horses[self.horse].spirit - size} left)"
        return Narration(text, self.horse, news=news)


def _cause_of_loss(key: str, state: State) -> str:
    """Say what in a horse's job this week cost it spirit. A happening tells its own story."""
    horse = state.horses[key]
    if key not in state.working or not horse.last_job:
        return ""
    if horse.last_job.kind == "compete" and horse.streak > 0:
        return "in the effort of winning"
    race = state.race
    if horse.last_job.kind != "race" or not race or not race.with_cards:
        return ""
    ours = [number for number, racer in enumerate(race.entrants, 1) if racer.horse == key]
    beats = (beat for run in race.rounds for beat in run.beats)
    causes = []
    if any(dig.who in ours for dig in race.digs):
        causes.append("by digging deep")
    if any(
        beat.kind in ("arrow", "bite") and beat.target in ours and beat.amount for beat in beats
    ):
        causes.append("to an ambush")
    return " and ".join(causes)


@frozen
class RenownChanged(Event):
    change: int

    def apply(self, state: State) -> State:
        return evolve(state, renown=state.renown + self.change)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"{self.change:+} renown", tone="good" if self.change > 0 else "bad")


def cheer(key: str, by: int, state: State) -> list[Event]:
    """Move a horse's spirit up or down, but never to the nothing that would bring on a slump."""
    horse = state.horses[key]
    least = min(1, horse.spirit)
    spirit = max(least, min(horse.max_spirit, horse.spirit + by))
    change = spirit - horse.spirit
    return [HorseChanged(key, "spirit", change)] if change else []
