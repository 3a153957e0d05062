"""Happenings: something turns up as a week opens, and must be answered."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events, need_money
from horsegame.engine.model.dice import Dice, chance_under
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.opponents import mortgage_holders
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
    """A happening's text, with its `{horse}`, `{rival}` and `{family}` filled in.

    It does not use `format`, because any other braces in a ruleset or a name are only text.
    """
    if "{" not in text:
        return text
    dilemma = dilemma_in(state)
    rival = rules.rivals[dilemma.rival].name if dilemma.rival else "the neighbours"
    opens_a_sentence = text.startswith("{rival}") or ". {rival}" in text
    if not opens_a_sentence:
        rival = rival.replace("The ", "the ")
    name = nickname or state.horses[dilemma.horse].name
    if "{family}" in text:
        text = text.replace("{family}", mortgage_holders(state, rules))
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
        dilemma = dilemma_in(state)
        horse = state.horses[dilemma.horse]
        choice = rules.happenings[dilemma.happening].choices[self.choice]
        well = self.roll <= self.need
        text = worded(choice.says if well else choice.or_says, state, rules)
        changes = choice.then if well else choice.otherwise
        for change in changes:
            if moved := stat_change(change, horse, rules):
                stat, by = moved
                if not by and stat in ATTRIBUTES:
                    text += f", though its {stat.title()} was already at its limit"
        if not self.roll:
            return Narration(text, news=47)
        die = 20 if choice.test else 100
        dice = f"d{die}: {self.roll} {'≤' if well else '>'} {self.need}"
        return Narration(text, dice=dice, tone="good" if well else "bad", news=47)


def chance_of(choice: Choice, horse: Horse) -> float:
    """The chance that a choice goes well for this horse."""
    return chance_under(horse[choice.test]) if choice.test else choice.chance / 100


def happening_in(state: State, rules: Rules) -> Happening:
    return rules.happenings[dilemma_in(state).happening]


def check_answer(number: int, state: State, rules: Rules) -> None:
    """Refuse a choice that the stable cannot pay for. The last is always open."""
    choices = happening_in(state, rules).choices
    if number < len(choices) - 1:
        cost = -sum(coins_in(change, state) for change in choices[number].then)
        need_money(state, max(0, cost))


def answer(context: CommandContext, number: int) -> Events:
    """Take a choice, roll for it if it is a gamble, and bring about what comes of it."""
    dilemma = dilemma_in(context.state)
    dice = context.dice("choice")
    happening = happening_in(context.state, context.rules)
    choice = happening.choices[number]
    roll = need = 0
    if choice.test:
        roll = dice.d(20)
        need = context.state.horses[dilemma.horse][choice.test]
    elif choice.chance < 100:
        roll = dice.d(100)
        need = choice.chance
    yield ChoiceMade(number, roll, need)
    changes = choice.then if roll <= need else choice.otherwise
    for change in changes:
        yield from bring_about(context, change, dilemma, happening.title)


def concerned(happening: Happening, state: State, rules: Rules) -> tuple[list[str], list[str]]:
    """The horses and the rivals that it could be about. With none of either, it cannot arise."""
    horses = [
        horse.id
        for horse in state.horses.values()
        if horse.debut <= state.turn and meets_all(happening.needs, Case(state, rules, horse))
    ]
    match happening.rival:
        case "foe":
            rivals = [key for key, rival in state.rivals.items() if rival.grudge > 0]
        case "friend":
            rivals = [key for key, rival in state.rivals.items() if rival.grudge < 0]
        case "any":
            rivals = list(state.rivals)
        case None:
            rivals = [""]  # It needs no rival, so it does not lack one.
    return horses, rivals


def _sequel_due(state: State, dice: Dice) -> Dilemma | None:
    """The first sequel whose week has come, if there is one.

    If its horse has gone, another stands in: a debt is not escaped by selling one.
    """
    for sequel in state.sequels:
        if sequel.turn <= state.turn and state.horses:
            horse = sequel.horse if sequel.horse in state.horses else dice.pick(list(state.horses))
            return evolve(sequel, horse=horse, turn=0)
    return None


def roll_for_happening(context: CommandContext) -> Events:
    """Bring on any sequel that is due, or else, by chance, a happening that suits the stable."""
    state, rules = context.state, context.rules
    fate = rules.fate
    if not fate or state.encounter or state.turn < fate.first_turn:
        return
    if any(mechanic.holds_off_happenings(state) for mechanic in mechanics_in(rules)):
        return
    if state.last_happening and state.turn < state.last_happening + fate.gap:
        return
    dice = context.dice("happening")
    if sequel := _sequel_due(state, dice):
        yield SomethingHappened(sequel, fate.remembered)
        return
    if not dice.percent(fate.chance):
        return
    # The deck has its own dice, so that a change in the stable shifts as little as it can.
    for name in dice.aside().dealt(rules.happenings):
        happening = rules.happenings[name]
        if happening.sequel or name in state.happened or state.turn < happening.first_turn:
            continue
        horses, rivals = concerned(happening, state, rules)
        if horses and rivals:
            dilemma = Dilemma(name, dice.pick(horses), dice.pick(rivals))
            yield SomethingHappened(dilemma, fate.remembered)
            return
