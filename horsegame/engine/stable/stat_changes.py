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
        part: Any = horse.legs if self.stat in LEG_STATS else horse
        part = evolve(part, **{self.stat: getattr(part, self.stat) + self.change})
        horse = evolve(horse, legs=part) if self.stat in LEG_STATS else part
        return state.housing(horse.with_spirit(horse.spirit, horse.max_spirit))

    def narrate(self, state: State, rules: Rules) -> Narration:
        if self.stat == "evolves":
            sooner = (
                f"{counted(abs(self.change), 'week')} {'sooner' if self.change < 0 else 'later'}"
            )
            return Narration(f"will evolve {sooner}", self.horse)
        lasting = self.stat in (*ATTRIBUTES, *LEG_STATS)
        name = stat_name(self.stat) if lasting else self.stat.replace("max_", "maximum ")
        text = f"{'gained' if self.change > 0 else 'lost'} {abs(self.change)} {name}"
        return Narration(
            text, self.horse, tone="good" if self.change > 0 else "plain", news=lasting
        )


@frozen
class RenownChanged(Event):
    change: int

    def apply(self, state: State) -> State:
        return evolve(state, renown=state.renown + self.change)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"{self.change:+} renown", tone="good" if self.change > 0 else "bad")


def cheer(key: str, by: int, state: State) -> list[Event]:
    """Spirit up or down, but never to the nothing that would bring on a slump."""
    horse = state.horses[key]
    change = max(min(1, horse.spirit), min(horse.max_spirit, horse.spirit + by)) - horse.spirit
    return [HorseChanged(key, "spirit", change)] if change else []
