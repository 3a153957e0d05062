"""Raids on the yard: the rumour, the raiders, and what they make off with."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import ActionTaken, Command, CommandContext, Events, need_money
from horsegame.engine.model.events import Event, HorsePayment, Narration, Payment
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import mechanics_in
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Encounter, Fight
from horsegame.engine.model.state import State
from horsegame.engine.perks.bonus import bonus, scaled
from horsegame.engine.skirmish.hands import combat_in
from horsegame.engine.skirmish.troops import gang_of, headcount, muster, threat_of
from horsegame.engine.stable.generation import names_in_play, uniquely_named
from horsegame.engine.stable.prices import dearest, worth_of


@frozen
class RaidRumoured(Event):
    raid: Encounter

    def apply(self, state: State) -> State:
        return evolve(state, rumour=self.raid)

    def narrate(self, state: State, rules: Rules) -> Narration:
        foes = headcount(self.raid.foes, combat_in(rules))
        return Narration(f"Rumour: {foes} will raid in week {state.turn + 1}", tone="bad", news=9)


@frozen
class RaidersCame(Event):
    def apply(self, state: State) -> State:
        return evolve(state, encounter=state.rumour, fight=None, rumour=None, last_raid=state.turn)


@frozen
class TollPaid(Payment):
    account = "raids"

    def apply(self, state: State) -> State:
        return evolve(super().apply(state), encounter=None)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Paid the raiders to go away", tone="bad", news=38)


@frozen
class HorsesHidden(Event):
    roll: int

    def apply(self, state: State) -> State:
        return evolve(state, encounter=None)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("The stable spent the week in a hedge", dice=f"d100: {self.roll}", news=38)


@frozen
class RaidRepelled(Payment):
    account = "raids"
    renown: int = 0

    def apply(self, state: State) -> State:
        return evolve(super().apply(state), renown=state.renown + self.renown)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Beat off a raid, and claimed the bounty", tone="good", news=66)


@frozen
class HorseStolen(Event):
    horse: str

    def apply(self, state: State) -> State:
        stolen = {**state.stolen, self.horse: state.horses[self.horse]}
        return evolve(state.without(self.horse), stolen=stolen)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("was stolen", self.horse, tone="bad", news=88)


@frozen
class HorseRecovered(HorsePayment):
    account = "raids"
    name: str

    def apply(self, state: State) -> State:
        stolen = dict(state.stolen)
        horse = evolve(stolen.pop(self.horse), name=self.name)
        return super().apply(evolve(state.housing(horse), stolen=stolen))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(
            "was ransomed" if self.amount else "was rescued", self.horse, tone="good", news=80
        )


def recover(horse: Horse, price: int, state: State) -> HorseRecovered:
    """The event that brings a stolen horse home, renamed if its name has since been taken."""
    return HorseRecovered(-price, horse.id, uniquely_named(horse, names_in_play(state)).name)


def roll_for_raid(context: CommandContext) -> Events:
    """Make last week's rumour of a raid come true, or else roll for a new one."""
    state, rules = context.state, context.rules
    raids = rules.raids
    if state.rumour:
        yield RaidersCame()
        return
    due = state.turn + 1
    if not raids or not state.horses or state.turn == state.last_turn or due < raids.first_turn:
        return
    if any(mechanic.keeps_clear(due, state) for mechanic in mechanics_in(rules)):
        return
    dice = context.dice("raid")
    combat = combat_in(rules)
    if (state.last_raid and due < state.last_raid + raids.gap) or not dice.percent(raids.chance):
        return
    wealth = max(0, state.balance) + sum(worth_of(horse, rules) for horse in state.horses.values())
    threat = min(raids.most_threat, raids.threat + wealth // raids.wealth_a_threat)
    gangs = [gang for gang in raids.gangs if threat_of(muster(gang[:1], combat), combat) <= threat]
    foes = muster(gang_of(dice.pick(gangs or raids.gangs), threat, combat), combat)
    toll = scaled(raids.toll_a_threat * threat_of(foes, combat), bonus("toll", state, rules))
    yield RaidRumoured(Encounter("A raid on the yard", foes, toll))


def found_hiding(state: State, rules: Rules) -> int:
    """The chance, per cent, that raiders find a hidden horse.

    An only horse is never found, since that would end a run that had done nothing wrong.
    """
    if not rules.raids or len(state.horses) < 2:
        return 0
    return min(100, scaled(rules.raids.found_hiding, bonus("hiding", state, rules)))


def bounty_for(fight: Fight, rules: Rules) -> int:
    """The bounty on the raiders that were put out of a fight."""
    creatures = combat_in(rules).creatures
    rate = rules.raids.bounty_a_threat if rules.raids else 0
    total = 0
    for raider in fight.fighters[fight.ours :]:
        if not raider.out:
            continue
        bounty = creatures[raider.creature].threat * rate
        if raider.scars:  # The magistrate pays half for one who no longer fits the poster.
            bounty //= 2
        total += bounty
    return total


def settle_raid(context: CommandContext, fight: Fight) -> Events:
    """Claim the bounty after a win, or lose the dearest horse unless it was a draw."""
    state, rules = context.state, context.rules
    if fight.outcome == "won":
        yield RaidRepelled(bounty_for(fight, rules), rules.raids.renown if rules.raids else 0)
    elif fight.outcome != "draw" and state.horses:
        yield HorseStolen(dearest(list(state.horses.values()), rules).id)


def _toll(state: State) -> int:
    """The raiders' toll, or a refusal if the foes are not raiders."""
    if not state.encounter or state.encounter.toll is None:
        raise Refusal("no-raid", "These are not raiders.")
    return state.encounter.toll


@frozen
class PayOff(Command):
    """Pay the raiders' toll."""

    phase = "facing"

    def check(self, state: State, rules: Rules) -> None:
        need_money(state, _toll(state))

    def decide(self, context: CommandContext) -> Events:
        yield TollPaid(-_toll(context.state))


@frozen
class Hide(Command):
    """Hide the horses from a raid. It takes the week's action, and one may still be found."""

    phase = "facing"

    def check(self, state: State, rules: Rules) -> None:
        _toll(state)

    def decide(self, context: CommandContext) -> Events:
        dice = context.dice("hiding")
        horses = list(context.state.horses)
        roll = dice.d(100)
        yield HorsesHidden(roll)
        yield ActionTaken("hide")
        if roll <= found_hiding(context.state, context.rules):
            yield HorseStolen(dice.pick(horses))


def ransom_for(horse: Horse, rules: Rules) -> int:
    return (rules.raids.ransom if rules.raids else 0) + worth_of(horse, rules) // 2


@frozen
class PayRansom(Command):
    """Buy back a stolen mount."""

    horse: str

    def check(self, state: State, rules: Rules) -> None:
        if self.horse not in state.stolen:
            raise Refusal("no-such-horse", f"{self.horse!r} has not been stolen.")
        need_money(state, ransom_for(state.stolen[self.horse], rules))

    def decide(self, context: CommandContext) -> Events:
        horse = context.state.stolen[self.horse]
        yield recover(horse, ransom_for(horse, context.rules), context.state)
