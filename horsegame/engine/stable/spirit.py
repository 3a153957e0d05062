"""Losing heart, and getting it back."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, HorsePayment, Narration
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.rules.stable import Slump
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.stable.duties import is_resting
from horsegame.engine.stable.quirks import earn_quirk
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.score import points_for
from horsegame.engine.stable.stat_changes import cheer

SLUMPS: dict[Slump, str] = {
    "pasture": "is out of spirit",
    "crushed": "is crushed, and will not compete until its spirit is full",
    "winded": "needs a week off",
    "fine": "is out of spirit, but shakes it off",
}


@frozen
class SpiritLost(Event):
    horse: str
    loss: int
    roll: int
    die: int = 20

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(evolve(horse, spirit=horse.spirit - self.loss))

    def narrate(self, state: State, rules: Rules) -> Narration:
        horse = state.horses[self.horse]
        dice = f"d{self.die}: {self.roll}"
        if not self.loss:
            return Narration("took it well", self.horse, dice)
        raced = horse.last_job and horse.last_job.kind == "race"
        cause = "for finishing out of the money" if raced else "over the defeat"
        text = f"lost {self.loss} spirit {cause} ({horse.spirit - self.loss} left)"
        return Narration(text, self.horse, dice)


@frozen
class SpiritBroke(Event):
    horse: str
    roll: int
    result: Slump

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        if self.result == "crushed" or self.result == "winded":
            return state.housing(evolve(horse, slump=self.result))
        if self.result == "fine":
            return state.housing(evolve(horse, spirit=1))
        return state

    def narrate(self, state: State, rules: Rules) -> Narration:
        dice = f"d{len(rules.spirit.table)}: {self.roll}"
        return Narration(SLUMPS[self.result], self.horse, dice, "bad", news=20)


@frozen
class HorseNursed(HorsePayment):
    account = "care"
    roll: int

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was nursed", self.horse, f"{rules.spirit.nursing}: {self.roll}", "bad")


@frozen
class HorseRested(Event):
    horse: str
    gain: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        horse = horse.with_spirit(horse.spirit + self.gain, horse.max_spirit)
        slump = None if horse.slump == "winded" else horse.slump
        return state.housing(evolve(horse, slump=slump, exhaustion=0))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"rested (+{self.gain} spirit)" if self.gain else "rested", self.horse)


def is_only_adult(horse: Horse, state: State) -> bool:
    """Whether no other horse in the stable is grown."""
    return not any(
        other.id != horse.id and other.debut <= state.turn for other in state.horses.values()
    )


def is_spared(horse: Horse, state: State, rules: Rules) -> bool:
    """Whether a slump cannot send this horse to pasture."""
    return rules.spirit.spares_only_adult and is_only_adult(horse, state)


def lose_spirit(context: CommandContext, key: str, loss: int, roll: int, die: int) -> Events:
    """Take spirit from a horse, and if that was the last of it, roll for a slump."""
    rules = context.rules
    horse = context.state.horses[key]
    yield SpiritLost(key, min(loss, horse.spirit), roll, die)
    if not 0 < horse.spirit <= loss:
        return
    dice = context.dice("slump", key)
    roll = dice.d(len(rules.spirit.table))
    result = rules.spirit.table[roll - 1]
    if result == "pasture" and is_spared(horse, context.state, rules):
        result = "crushed"
    yield SpiritBroke(key, roll, result)
    if result == "pasture":
        yield HorseLeft(key, "pasture", points_for(horse, rules) // rules.score.pasture_divisor)
    elif result == "crushed":
        bill = dice.roll(rules.spirit.nursing)
        dearer = bonus("nursing", context.state, rules, horse)
        yield HorseNursed(-scaled(bill * rules.spirit.nursing_unit, dearer), key, bill)
    yield from earn_quirk(context, key, "slump", dice)


def rest_for(horse: Horse, state: State, rules: Rules) -> int:
    """The spirit that a week's rest gives this horse. Perks cannot take away all of it."""
    least = min(1, rules.spirit.rest)
    return max(least, rules.spirit.rest + bonus("rest", state, rules, horse))


def rest_the_idle(context: CommandContext) -> Events:
    """Rest each horse that has no job. Some of them comfort those that do."""
    state, rules = context.state, context.rules
    idle = [horse for horse in state.horses.values() if is_resting(horse, state, rules)]
    for horse in idle:
        gain = min(rest_for(horse, state, rules), horse.max_spirit - horse.spirit)
        if gain or horse.slump or horse.exhaustion:
            yield HorseRested(horse.id, gain)
    if comfort := sum(bonus("comfort", state, rules, horse) for horse in idle):
        for key in state.working:
            if key in state.horses:
                yield from cheer(key, comfort, context.state)
