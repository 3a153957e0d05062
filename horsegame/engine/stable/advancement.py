"""Training and evolving."""

from typing import Any, Literal

from attrs import evolve, frozen

from horsegame.engine.model.commands import (
    Command,
    CommandContext,
    Events,
    need_action,
    need_horse,
    take_action,
)
from horsegame.engine.model.dice import chance_under
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES, Attribute
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Action, State
from horsegame.engine.perks.bonus import bonus
from horsegame.engine.stable.duties import need_free
from horsegame.engine.stable.quirks import earn_quirk


@frozen
class HorseTrained(Event):
    horse: str
    attribute: Attribute
    turns: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        evolves = horse.evolves - self.turns
        return state.housing(evolve(horse, trained=self.attribute, evolves=evolves))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"trained {self.attribute.title()}", self.horse, news=3)


@frozen
class HorseEvolved(Event):
    horse: str
    evolves: int

    def apply(self, state: State) -> State:
        horse = evolve(state.horses[self.horse], trained=None, evolves=self.evolves)
        return evolve(state.housing(horse), evolved=(*state.evolved, self.horse))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("evolved", self.horse, news=30)


@frozen
class AttributeChanged(Event):
    horse: str
    attribute: Attribute
    change: int
    rolls: tuple[int, ...]

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        new: dict[str, Any] = {self.attribute: horse[self.attribute] + self.change}
        return state.housing(evolve(horse, **new))

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = self.attribute.title()
        now = state.horses[self.horse][self.attribute] + self.change
        rolls = ", ".join(map(str, self.rolls))
        dice = f"2d20: {rolls}" if len(self.rolls) > 1 else f"training: {rolls}"
        if not self.change:
            return Narration(f"kept {name} {now}", self.horse, dice)
        if self.change > 0:
            return Narration(f"rose to {name} {now}", self.horse, dice, "good")
        return Narration(f"fell to {name} {now}", self.horse, dice, "bad")


@frozen
class SpiritGrew(Event):
    horse: str
    gain: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(
            horse.with_spirit(horse.spirit + self.gain, horse.max_spirit + self.gain)
        )

    def narrate(self, state: State, rules: Rules) -> Narration:
        dice = f"{rules.advancement.spirit}: {self.gain}"
        return Narration(f"gained {self.gain} maximum spirit", self.horse, dice, "good")


@frozen
class Evolve(Command):
    """Evolve a horse whose time has come, in spirit or in attributes."""

    horse: str
    kind: Literal["spirit", "attributes"]

    def check(self, state: State, rules: Rules) -> None:
        horse = need_horse(state, self.horse)
        if rules.learning:
            raise Refusal("not-ready", "Horses learn cards here, and do not evolve.")
        if self.kind not in ("spirit", "attributes"):
            raise Refusal("bad-kind", "A horse evolves its spirit or its attributes.")
        if horse.evolves > state.turn:
            raise Refusal("not-ready", f"{horse.name} can evolve in week {horse.evolves}.")
        need_action(state, _action(rules))
        need_free(horse, state, rules)

    def decide(self, context: CommandContext) -> Events:
        horse = context.state.horses[self.horse]
        rules = context.rules
        advancement = rules.advancement
        yield from take_action(context.state, context.rules, _action(rules))
        yield HorseEvolved(horse.id, context.state.turn + advancement.turns)
        if horse.trained and rules.training:
            roll = context.dice("training", horse.id).roll(rules.training.gain)
            gain = roll + bonus("training", context.state, rules, horse)
            gain = max(0, min(gain, advancement.highest - horse[horse.trained]))
            yield AttributeChanged(horse.id, horse.trained, gain, (roll,))
        yield from earn_quirk(context, horse.id, "evolving", context.dice("quirk", horse.id))
        if self.kind == "spirit":
            yield SpiritGrew(horse.id, context.dice("spirit", horse.id).roll(advancement.spirit))
            return
        for attribute in ATTRIBUTES:
            if attribute != horse.trained:
                dice = context.dice(attribute, horse.id)
                rolls = dice.d(20), dice.d(20)
                change = _change_in(horse[attribute], rolls, rules)
                yield AttributeChanged(horse.id, attribute, change, rolls)


def _change_in(value: int, rolls: tuple[int, int], rules: Rules) -> int:
    """What evolving adds to an attribute: 1 if both rolls are under it, and -1 if both are over."""
    if max(rolls) < value < rules.advancement.highest:
        return 1
    if min(rolls) > value > rules.advancement.lowest:
        return -1
    return 0


def _action(rules: Rules) -> Action:
    return "evolve" if rules.advancement.takes_the_action else "assign"


def rise_and_fall(value: int, rules: Rules) -> tuple[float, float]:
    """The chances that an attribute goes up, and down, on evolving."""
    rise = chance_under(value - 1) ** 2 if value < rules.advancement.highest else 0.0
    fall = (1 - chance_under(value)) ** 2 if value > rules.advancement.lowest else 0.0
    return rise, fall
