"""The things that a happening, a background or a brass can do, once."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import CommandContext, Events
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.horse import ATTRIBUTES, Horse
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.rules.world import Change
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.model.world import Dilemma
from horsegame.engine.skirmish.hands import HandHired, generate_hand
from horsegame.engine.skirmish.troops import equipped
from horsegame.engine.stable.dealers import HorseGalloped, HorseSold
from horsegame.engine.stable.duties import HorseEngaged
from horsegame.engine.stable.estate import BuildingErected
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.learning import schooled
from horsegame.engine.stable.lessons import school
from horsegame.engine.stable.prices import offer_for
from horsegame.engine.stable.quirks import QuirkGained, QuirkLost, has_room_for
from horsegame.engine.stable.roster import HorseLeft, join
from horsegame.engine.stable.stalls import StallsBuilt, is_full
from horsegame.engine.stable.stat_changes import HorseChanged, RenownChanged, Stat, cheer
from horsegame.engine.stable.tack import MOST_OF_EACH, GearBought
from horsegame.engine.world.rivals import remember, scoring


@frozen
class Windfall(Payment):
    account = "happenings"
    why: str

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(self.why)


@frozen
class BoonGranted(Event):
    boon: str
    until: int

    def apply(self, state: State) -> State:
        return evolve(state, boons={**state.boons, self.boon: self.until})

    def narrate(self, state: State, rules: Rules) -> Narration:
        boon = rules.boons[self.boon]
        return Narration(f"{boon.name}, until week {self.until}: {boon.about}")


@frozen
class HorseScarred(Event):
    horse: str

    def apply(self, state: State) -> State:
        horse = state.horses[self.horse]
        return state.housing(evolve(horse, scars=(*horse.scars, "body")))

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("has a scar to show for it", self.horse, news=8)


@frozen
class SequelPromised(Event):
    sequel: Dilemma

    def apply(self, state: State) -> State:
        return evolve(state, sequels=(*state.sequels, self.sequel))


def coins_in(change: Change, state: State) -> int:
    """The coins that a change gives or takes. They grow with the league, to stay worth having."""
    return change.by * (1 + state.league) if change.kind == "coins" else 0


def stat_change(change: Change, horse: Horse, rules: Rules) -> tuple[Stat, int] | None:
    """The stat that a change moves, and by how much within its limits."""
    match change.kind:
        case "razzledazzle" | "gumption" | "moxie" | "best":
            stat = max(ATTRIBUTES, key=horse.__getitem__) if change.kind == "best" else change.kind
            now = horse[stat]
            # One that is already beyond a limit is not pulled back to it.
            lowest = min(now, rules.advancement.lowest)
            highest = max(now, rules.advancement.highest)
            after = max(lowest, min(now + change.by, highest))
            return stat, after - now
        case "movement" | "constitution":
            return change.kind, change.by
        case "heart":
            return "max_spirit", max(change.by, 1 - horse.max_spirit)
        case "lesson":
            return "evolves", -change.by
    return None


def gift_of(species: str, context: CommandContext) -> Horse:
    """The mount that a gift of that species would be, if it were given now."""
    state, rules = context.state, context.rules
    key = f"gift/{state.turn}/{len(state.horses) + len(state.stolen) + 1}"
    gift = generate(key, species, rules, context.dice("mount", key))
    return schooled(gift, 1, state, rules, context.dice("moves", key))


def bring_about(context: CommandContext, change: Change, about: Dilemma, why: str) -> Events:
    """Carry out a change. `about` names its horse and rival, and `why` is for the ledger."""
    state, rules = context.state, context.rules
    kind, of, by = change
    if horse := state.horses.get(about.horse):
        yield from _to_the_horse(change, horse, state, rules)
    if kind == "coins":
        yield Windfall(coins_in(change, state), why)
    elif kind == "renown" and (renown := max(by, -state.renown)):
        yield RenownChanged(renown)
    elif kind == "morale":
        for key in state.horses:
            yield from cheer(key, by, state)
    elif kind == "gift" and not is_full(state, rules):
        gift = gift_of(of, context)
        if not state.free_stalls:
            yield StallsBuilt(0, 1)
        yield join(context, gift, "gift")
    elif kind == "gear":
        room = MOST_OF_EACH - state.gear.get(of, 0)
        for _ in range(min(by, room)):
            yield GearBought(0, of)
    elif kind == "hand" and rules.hands and rules.combat and len(state.hands) < rules.hands.most:
        key = f"friend/{state.turn}/{len(state.hands)}"
        taken = [hand.name for hand in state.hands.values()]
        hand = generate_hand(key, taken, rules.hands, rules.combat, context.dice("hand", key))
        if of in rules.combat.weapons:
            hand = equipped(hand, of, rules.combat)
        yield HandHired(0, hand)
    elif kind == "building" and of in rules.buildings and of not in state.buildings:
        yield BuildingErected(0, of)
    elif kind == "boon":
        yield BoonGranted(of, max(1, state.turn) + by)
    elif kind == "grudge" and about.rival:
        yield remember(about.rival, by, why, state)
    elif kind == "points" and about.rival:
        yield scoring(about.rival, by, state)
    elif kind == "later":
        yield SequelPromised(evolve(about, happening=of, turn=state.turn + by))
    for mechanic in mechanics_in(rules, Mechanic.bring_about):
        yield from mechanic.bring_about(context, change, about.horse)


def _to_the_horse(change: Change, horse: Horse, state: State, rules: Rules) -> Events:
    """Carry out a change, if it is of a kind that is made to one horse."""
    kind, of, by = change
    if (moved := stat_change(change, horse, rules)) and moved[1]:
        stat, by = moved
        if stat == "movement" or stat == "constitution":
            by = max(by, 1 - horse.legs[stat])
        yield HorseChanged(horse.id, stat, by)
    elif kind == "spirit":
        yield from cheer(horse.id, by, state)
    elif kind == "quirk" and of in rules.quirks and has_room_for(of, horse, rules):
        yield QuirkGained(horse.id, of)
    elif kind == "cure" and horse.quirks:
        yield QuirkLost(horse.id, horse.quirks[-1])
    elif kind == "school" and rules.racecraft:
        yield from school(horse, of, by, rules)
    elif kind == "scar":
        yield HorseScarred(horse.id)
    elif kind == "reveal" and not horse.revealed:
        yield HorseGalloped(0, horse.id)
    elif kind == "away":
        yield HorseEngaged(horse.id)
    elif kind == "sell":
        yield HorseSold(offer_for(horse, by, rules), horse.id)
        yield HorseLeft(horse.id, "sold")
