"""Happenings: something turns up as a week opens, and must be answered."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events, need_money
from horsegame.engine.model.dice import Dice, chance_under
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.rules.world import Choice, Happening
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.world import Dilemma
from horsegame.engine.perks.measures import Case, meets_all
from horsegame.engine.world.changes import bring_about, coins_in, stat_change


def dilemma_in(state: State) -> Dilemma:
    if state.dilemma is None:
        raise LookupError("nothing has happened")
    return state.dilemma


def worded(text: str, state: State, rules: Rules, nickname: str = "") -> str:
    """Not `format`: a ruleset's braces, and a name's, are only text."""
    if "{" not in text:
        return text
    dilemma = dilemma_in(state)
    rival = rules.rivals[dilemma.rival].name if dilemma.rival else "the neighbours"
    if not text.startswith("{rival}") and ". {rival}" not in text:
        rival = rival.replace("The ", "the ")
    name = nickname or state.horses[dilemma.horse].name
    return text.replace("{rival}", rival).replace("{horse}", name)


@frozen
class SomethingHappened(Event):
    dilemma: Dilemma
    remembered: int = 0
    """How many happenings to keep in mind, so that they are not repeated."""

    def apply(self, state: State) -> State:
        name = self.dilemma.happening
        return evolve(
            state,
            dilemma=self.dilemma,
            last_happening=state.turn,
            happened=(name, *state.happened)[: self.remembered],
            sequels=tuple(each for each in state.sequels if each.happening != name),
        )


@frozen
class ChoiceMade(Event):
    choice: int
    roll: int = 0
    need: int = 0

    def apply(self, state: State) -> State:
        return evolve(state, dilemma=None)

    def narrate(self, state: State, rules: Rules) -> Narration:
        dilemma, well = dilemma_in(state), self.roll <= self.need
        choice = rules.happenings[dilemma.happening].choices[self.choice]
        dice = f"d{20 if choice.test else 100}: {self.roll} {'≤' if well else '>'} {self.need}"
        text = worded(choice.says if well else choice.or_says, state, rules)
        changes, horse = choice.then if well else choice.otherwise, state.horses[dilemma.horse]
        for stat, by in filter(None, (stat_change(change, horse, rules) for change in changes)):
            if not by and stat in ATTRIBUTES:
                text += f", though its {stat.title()} was already at its limit"
        if not self.roll:
            return Narration(text, news=47)
        return Narration(text, dice=dice, tone="good" if well else "bad", news=47)


def chance_of(choice: Choice, horse: Horse) -> float:
    return chance_under(horse[choice.test]) if choice.test else choice.chance / 100


def happening_in(state: State, rules: Rules) -> Happening:
    return rules.happenings[dilemma_in(state).happening]


def check_answer(number: int, state: State, rules: Rules) -> None:
    choices = happening_in(state, rules).choices
    if number < len(choices) - 1:
        need_money(state, max(0, -sum(coins_in(change, state) for change in choices[number].then)))


def answer(context: CommandContext, number: int) -> Events:
    dilemma, dice = dilemma_in(context.state), context.dice("choice")
    happening = happening_in(context.state, context.rules)
    choice, roll, need = happening.choices[number], 0, 0
    if choice.test:
        roll, need = dice.d(20), context.state.horses[dilemma.horse][choice.test]
    elif choice.chance < 100:
        roll, need = dice.d(100), choice.chance
    yield ChoiceMade(number, roll, need)
    for change in choice.then if roll <= need else choice.otherwise:
        yield from bring_about(context, change, dilemma, happening.title)


def concerned(happening: Happening, state: State, rules: Rules) -> tuple[list[str], list[str]]:
    """The horses and the rivals that it could be about. With none of either, it cannot arise."""
    horses = [
        horse.id
        for horse in state.horses.values()
        if horse.debut <= state.turn and meets_all(happening.needs, Case(state, rules, horse))
    ]
    rivals = [
        key
        for key, rival in state.rivals.items()
        if {"foe": rival.grudge > 0, "friend": rival.grudge < 0}.get(happening.rival or "", True)
    ]
    return horses, rivals if happening.rival else [""]


def _sequel_due(state: State, dice: Dice) -> Dilemma | None:
    """If its horse has gone, another stands in: a debt is not escaped by selling one."""
    for sequel in state.sequels:
        if sequel.turn <= state.turn and state.horses:
            horse = sequel.horse if sequel.horse in state.horses else dice.pick(list(state.horses))
            return evolve(sequel, horse=horse, turn=0)
    return None


def roll_for_happening(context: CommandContext) -> Events:
    state, rules, fate = context.state, context.rules, context.rules.fate
    if not fate or state.encounter or state.turn < fate.first_turn:
        return
    if state.last_happening and state.turn < state.last_happening + fate.gap:
        return
    dice = context.dice("happening")
    if sequel := _sequel_due(state, dice):
        yield SomethingHappened(sequel, fate.remembered)
        return
    # The deck has its own dice, so that a change in the stable shifts as little as it can.
    for name in dice.aside().dealt(rules.happenings) if dice.percent(fate.chance) else ():
        happening = rules.happenings[name]
        if happening.sequel or name in state.happened or state.turn < happening.first_turn:
            continue
        horses, rivals = concerned(happening, state, rules)
        if horses and rivals:
            dilemma = Dilemma(name, dice.pick(horses), dice.pick(rivals))
            yield SomethingHappened(dilemma, fate.remembered)
            return
