"""Raids on the yard: the rumour, the raiders, and what they make off with."""

from horsegame.engine.commands import ActionTaken, Command, Events, Table, need_money
from horsegame.engine.events import Event, HorsePayment, Payment, Telling, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.record import Encounter, Fight
from horsegame.engine.skirmish.troops import gang_of, headcount, muster, threat_of
from horsegame.engine.stable.generation import names_in_play, uniquely_named
from horsegame.engine.stable.prices import dearest, worth_of
from horsegame.engine.state import State


@tagged("raid-rumoured")
@record
class RaidRumoured(Event):
    raid: Encounter

    def apply(self, state: State) -> State:
        return changed(state, rumour=self.raid)

    def tell(self, state: State, rules: Rules) -> Telling:
        foes = headcount(self.raid.foes, combat_in(rules))
        return Telling(f"Rumour: {foes} will raid in week {state.turn + 1}", tone="bad", news=9)


@tagged("raiders-came")
@record
class RaidersCame(Event):
    def apply(self, state: State) -> State:
        return changed(state, encounter=state.rumour, fight=None, rumour=None, last_raid=state.turn)


@tagged("toll-paid")
@record
class TollPaid(Payment):
    account = "raids"

    def apply(self, state: State) -> State:
        return changed(super().apply(state), encounter=None)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("Paid the raiders to go away", tone="bad", news=38)


@tagged("horses-hidden")
@record
class HorsesHidden(Event):
    roll: int

    def apply(self, state: State) -> State:
        return changed(state, encounter=None)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("The stable spent the week in a hedge", dice=f"d100: {self.roll}", news=38)


@tagged("raid-repelled")
@record
class RaidRepelled(Payment):
    account = "raids"
    renown: int = 0

    def apply(self, state: State) -> State:
        return changed(super().apply(state), renown=state.renown + self.renown)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("Beat off a raid, and claimed the bounty", tone="good", news=66)


@tagged("horse-stolen")
@record
class HorseStolen(Event):
    horse: str

    def apply(self, state: State) -> State:
        stolen = {**state.stolen, self.horse: state.horses[self.horse]}
        return changed(state.without(self.horse), stolen=stolen)

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling("was stolen", self.horse, tone="bad", news=88)


@tagged("horse-recovered")
@record
class HorseRecovered(HorsePayment):
    account = "raids"
    name: str

    def apply(self, state: State) -> State:
        stolen = dict(state.stolen)
        horse = changed(stolen.pop(self.horse), name=self.name)
        return super().apply(changed(state.housing(horse), stolen=stolen))

    def tell(self, state: State, rules: Rules) -> Telling:
        return Telling(
            "was ransomed" if self.amount else "was rescued", self.horse, tone="good", news=80
        )


def recover(horse: Horse, price: int, state: State) -> HorseRecovered:
    return HorseRecovered(-price, horse.id, uniquely_named(horse, names_in_play(state)).name)


def stir_raiders(table: Table) -> Events:
    """As a week opens: last week's rumour comes true, or a new one starts."""
    state, rules, raids = table.state, table.rules, table.rules.raids
    if state.rumour:
        yield RaidersCame()
        return
    due = state.turn + 1
    if not raids or not state.horses or state.turn == state.last_turn or due < raids.first_turn:
        return
    dice, combat = table.dice("raid"), combat_in(rules)
    if (state.last_raid and due < state.last_raid + raids.gap) or not dice.percent(raids.chance):
        return
    wealth = max(0, state.balance) + sum(worth_of(horse, rules) for horse in state.horses.values())
    threat = min(raids.most_threat, raids.threat + wealth // raids.wealth_a_threat)
    gangs = [gang for gang in raids.gangs if threat_of(muster(gang[:1], combat), combat) <= threat]
    foes = muster(gang_of(dice.pick(gangs or raids.gangs), threat, combat), combat)
    toll = scaled(raids.toll_a_threat * threat_of(foes, combat), bonus("toll", state, rules))
    yield RaidRumoured(Encounter("A raid on the yard", foes, toll))


def found_hiding(state: State, rules: Rules) -> int:
    """The chance, per cent. Losing an only horse would end a run that had done nothing wrong."""
    if not rules.raids or len(state.horses) < 2:
        return 0
    return min(100, scaled(rules.raids.found_hiding, bonus("hiding", state, rules)))


def bounty_for(fight: Fight, rules: Rules) -> int:
    """For each raider put out. The magistrate pays half for one who no longer fits the poster."""
    creatures, rate = combat_in(rules).creatures, rules.raids.bounty_a_threat if rules.raids else 0
    fallen = (fighter for fighter in fight.fighters[fight.ours :] if fighter.out)
    return sum(
        creatures[each.creature].threat * rate // (2 if each.scars else 1) for each in fallen
    )


def settle_raid(table: Table, fight: Fight) -> Events:
    state, rules = table.state, table.rules
    if fight.outcome == "won":
        yield RaidRepelled(bounty_for(fight, rules), rules.raids.renown if rules.raids else 0)
    elif fight.outcome != "draw" and state.horses:
        yield HorseStolen(dearest(list(state.horses.values()), rules).id)


def _toll(state: State) -> int:
    if not state.encounter or state.encounter.toll is None:
        raise Refusal("no-raid", "These are not raiders.")
    return state.encounter.toll


@record
class PayOff(Command):
    """Pay the raiders' toll."""

    phase = "facing"

    def check(self, state: State, rules: Rules) -> None:
        need_money(state, _toll(state))

    def decide(self, table: Table) -> Events:
        yield TollPaid(-_toll(table.state))


@record
class Hide(Command):
    """Hide the horses from a raid. It takes the week's action, and one may still be found."""

    phase = "facing"

    def check(self, state: State, rules: Rules) -> None:
        _toll(state)

    def decide(self, table: Table) -> Events:
        dice, horses = table.dice("hiding"), list(table.state.horses)
        roll = dice.d(100)
        yield HorsesHidden(roll)
        yield ActionTaken("hide")
        if roll <= found_hiding(table.state, table.rules):
            yield HorseStolen(dice.pick(horses))


def ransom_for(horse: Horse, rules: Rules) -> int:
    return (rules.raids.ransom if rules.raids else 0) + worth_of(horse, rules) // 2


@record
class PayRansom(Command):
    """Buy back a stolen mount."""

    horse: str

    def check(self, state: State, rules: Rules) -> None:
        if self.horse not in state.stolen:
            raise Refusal("no-such-horse", f"{self.horse!r} has not been stolen.")
        need_money(state, ransom_for(state.stolen[self.horse], rules))

    def decide(self, table: Table) -> Events:
        horse = table.state.stolen[self.horse]
        yield recover(horse, ransom_for(horse, table.rules), table.state)
