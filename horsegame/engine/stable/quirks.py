"""Quirks: earning them, inheriting them, and growing out of them."""

from horsegame.engine.commands import Events, Table
from horsegame.engine.dice import Dice
from horsegame.engine.events import Event, Telling, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.stable.rules import Occasion
from horsegame.engine.state import State


@tagged("quirk-gained")
@record
class QuirkGained(Event):
    horse: str
    quirk: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(changed(horse, quirks=(*horse.quirks, self.quirk)))

    def tell(self, state: State, rules: Rules) -> Telling:
        quirk = rules.quirks[self.quirk]
        return Telling(f"has a new quirk: {quirk.name}. {quirk.about}", self.horse, news=33)


@tagged("quirk-lost")
@record
class QuirkLost(Event):
    horse: str
    quirk: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(
            changed(horse, quirks=tuple(q for q in horse.quirks if q != self.quirk))
        )

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"lost a quirk: {rules.quirks[self.quirk].name}", self.horse, news=12)


def has_room_for(quirk: str, horse: Horse, rules: Rules) -> bool:
    most = rules.character.most if rules.character else 0
    return quirk not in horse.quirks and len(horse.quirks) < most


def earn_quirk(table: Table, key: str, occasion: Occasion, dice: Dice) -> Events:
    rules, horse = table.rules, table.state.horses.get(key)
    if horse and rules.character and dice.percent(rules.character.earned.get(occasion, 0)):
        open_to_it = [
            name
            for name, quirk in rules.quirks.items()
            if occasion in quirk.earned and has_room_for(name, horse, rules)
        ]
        if open_to_it:
            yield QuirkGained(key, dice.pick(open_to_it))


def inherited_quirks(parents: tuple[Horse, ...], rules: Rules, dice: Dice) -> tuple[str, ...]:
    """Each parent's each quirk has its chance, so one that both have is likelier."""
    if not (character := rules.character):
        return ()
    passed = [q for parent in parents for q in parent.quirks if dice.percent(character.inherited)]
    return tuple(dict.fromkeys(passed))[: character.most]
