"""Quirks: earning them, inheriting them, and growing out of them."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.stable import Occasion
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State


@frozen
class QuirkGained(Event):
    horse: str
    quirk: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(evolve(horse, quirks=(*horse.quirks, self.quirk)))

    def narrate(self, state: State, rules: Rules) -> Narration:
        quirk = rules.quirks[self.quirk]
        return Narration(f"has a new quirk: {quirk.name}. {quirk.about}", self.horse, news=33)


@frozen
class QuirkLost(Event):
    horse: str
    quirk: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        kept = tuple(quirk for quirk in horse.quirks if quirk != self.quirk)
        return state.housing(evolve(horse, quirks=kept))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"lost a quirk: {rules.quirks[self.quirk].name}", self.horse, news=12)


def has_room_for(quirk: str, horse: Horse, rules: Rules) -> bool:
    most = rules.character.most if rules.character else 0
    return quirk not in horse.quirks and len(horse.quirks) < most


def earn_quirk(context: CommandContext, key: str, occasion: Occasion, dice: Dice) -> Events:
    """Give a horse its chance of one of the quirks that this occasion can bring."""
    rules = context.rules
    horse = context.state.horses.get(key)
    if horse and rules.character and dice.percent(rules.character.earned.get(occasion, 0)):
        open_to_it = [
            name
            for name, quirk in rules.quirks.items()
            if occasion in quirk.earned and has_room_for(name, horse, rules)
        ]
        if open_to_it:
            yield QuirkGained(key, dice.pick(open_to_it))


def inherited_quirks(
    parents: tuple[Horse, ...], rules: Rules, dice: Dice, certain: bool
) -> tuple[str, ...]:
    """The quirks that a foal is born with.

    Each quirk of each parent has its own chance, so one that both have is likelier.
    """
    if not (character := rules.character):
        return ()
    chance = 100 if certain else character.inherited
    passed = [quirk for parent in parents for quirk in parent.quirks if dice.percent(chance)]
    return tuple(dict.fromkeys(passed))[: character.most]
