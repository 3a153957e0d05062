"""Losing heart, and getting it back."""

from horsegame.engine.commands import Events, Table
from horsegame.engine.events import Event, HorsePayment, Telling, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.records import changed, record
from horsegame.engine.rules import Rules
from horsegame.engine.score import points_for
from horsegame.engine.stable.fortunes import cheer
from horsegame.engine.stable.quirks import earn_quirk
from horsegame.engine.stable.roster import HorseLeft
from horsegame.engine.stable.rules import Slump
from horsegame.engine.state import State

SLUMPS: dict[Slump, str] = {
    "pasture": "is out of spirit",
    "crushed": "is crushed, and will not compete until its spirit is full",
    "winded": "needs a week off",
    "fine": "is out of spirit, but shakes it off",
}


@tagged("spirit-lost")
@record
class SpiritLost(Event):
    horse: str
    loss: int
    roll: int
    die: int = 20

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(changed(horse, spirit=horse.spirit - self.loss))

    def tell(self, state: State, rules: Rules) -> Telling:
        left = state.horses[self.horse].spirit - self.loss
        text = f"lost {self.loss} spirit ({left} left)" if self.loss else "took it well"
        return Telling(text, self.horse, f"d{self.die}: {self.roll}")


@tagged("spirit-broke")
@record
class SpiritBroke(Event):
    horse: str
    roll: int
    result: Slump

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        if self.result == "crushed" or self.result == "winded":
            return state.housing(changed(horse, slump=self.result))
        return state.housing(changed(horse, spirit=1)) if self.result == "fine" else state

    def tell(self, state: State, rules: Rules) -> Telling:
        dice = f"d{len(rules.spirit.table)}: {self.roll}"
        return Telling(SLUMPS[self.result], self.horse, dice, "bad", news=20)


@tagged("horse-nursed")
@record
class HorseNursed(HorsePayment):
    account = "care"
    roll: int

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("was nursed", self.horse, f"{rules.spirit.nursing}: {self.roll}", "bad")


@tagged("horse-rested")
@record
class HorseRested(Event):
    horse: str
    gain: int

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        spirit = horse.spirit + self.gain
        sulking = horse.slump == "crushed" and spirit < horse.max_spirit
        slump = horse.slump if sulking else None
        return state.housing(changed(horse, spirit=spirit, slump=slump, exhaustion=0))

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(f"rested (+{self.gain} spirit)" if self.gain else "rested", self.horse)


def is_only_adult(horse: Horse, state: State) -> bool:
    return not any(h.id != horse.id and h.debut <= state.turn for h in state.horses.values())


def is_spared(horse: Horse, state: State, rules: Rules) -> bool:
    return rules.spirit.spares_only_adult and is_only_adult(horse, state)


def lose_spirit(table: Table, key: str, loss: int, roll: int, die: int) -> Events:
    horse, rules = table.state.horses[key], table.rules
    yield SpiritLost(key, min(loss, horse.spirit), roll, die)
    if not 0 < horse.spirit <= loss:
        return
    dice = table.dice("slump", key)
    roll = dice.d(len(rules.spirit.table))
    result = rules.spirit.table[roll - 1]
    if result == "pasture" and is_spared(horse, table.state, rules):
        result = "crushed"
    yield SpiritBroke(key, roll, result)
    if result == "pasture":
        yield HorseLeft(key, "pasture", points_for(horse, rules) // rules.score.pasture_divisor)
    elif result == "crushed":
        bill = dice.roll(rules.spirit.nursing)
        dearer = bonus("nursing", table.state, rules, horse)
        yield HorseNursed(-scaled(bill * rules.spirit.nursing_unit, dearer), key, bill)
    yield from earn_quirk(table, key, "slump", dice)


def rest_for(horse: Horse, state: State, rules: Rules) -> int:
    return max(min(1, rules.spirit.rest), rules.spirit.rest + bonus("rest", state, rules, horse))


def rest_the_idle(table: Table) -> Events:
    state, rules = table.state, table.rules
    idle = [horse for key, horse in state.horses.items() if key not in state.working]
    for horse in idle:
        gain = min(rest_for(horse, state, rules), horse.max_spirit - horse.spirit)
        if gain or horse.slump or horse.exhaustion:
            yield HorseRested(horse.id, gain)
    if comfort := sum(bonus("comfort", state, rules, horse) for horse in idle):
        for key in state.working:
            yield from cheer(key, comfort, table.state) if key in state.horses else ()
