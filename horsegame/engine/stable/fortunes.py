"""Small ups and downs that come of no roll of their own."""

from typing import Any, Literal

from horsegame.engine.events import Event, Telling, tagged
from horsegame.engine.horse import ATTRIBUTES, LEG_STATS, Attribute, LegStat
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.state import State
from horsegame.engine.words import counted

Stat = Literal[Attribute, LegStat, "spirit", "max_spirit", "evolves"]


@tagged("horse-changed")
@record
class HorseChanged(Event):
    horse: str
    stat: Stat
    change: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        part: Any = horse.legs if self.stat in LEG_STATS else horse
        part = changed(part, **{self.stat: getattr(part, self.stat) + self.change})
        horse = changed(horse, legs=part) if self.stat in LEG_STATS else part
        if horse.spirit >= horse.max_spirit:
            slump = None if horse.slump == "crushed" else horse.slump
            horse = changed(horse, spirit=horse.max_spirit, slump=slump)
        return state.housing(horse)

    def tell(self, state: State, rules: Rules) -> Telling:
        if self.stat == "evolves":
            sooner = (
                f"{counted(abs(self.change), 'week')} {'sooner' if self.change < 0 else 'later'}"
            )
            return Telling(f"will evolve {sooner}", self.horse)
        lasting = self.stat in (*ATTRIBUTES, *LEG_STATS)
        name = self.stat.title() if lasting else self.stat.replace("max_", "maximum ")
        text = f"{'gained' if self.change > 0 else 'lost'} {abs(self.change)} {name}"
        return Telling(text, self.horse, tone="good" if self.change > 0 else "plain", news=lasting)


@tagged("renown-changed")
@record
class RenownChanged(Event):
    change: int

    def apply(self, state: State) -> State:
        return changed(state, renown=state.renown + self.change)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"{self.change:+} renown", tone="good" if self.change > 0 else "bad")


def cheer(key: str, by: int, state: State) -> list[Event]:
    """Spirit up or down, but never to the nothing that would bring on a slump."""
    horse = state.horses[key]
    change = max(min(1, horse.spirit), min(horse.max_spirit, horse.spirit + by)) - horse.spirit
    return [HorseChanged(key, "spirit", change)] if change else []
