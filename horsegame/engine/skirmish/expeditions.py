"""Into a ruin, room by room, and home again with the haul."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.events import Event, Narration, Payment
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.skirmish import Dungeon, Expeditions, Room
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import DECK, Encounter, Expedition, Fighter, Hit
from horsegame.engine.model.state import State
from horsegame.engine.model.words import rolled
from horsegame.engine.skirmish.cards import read_card
from horsegame.engine.skirmish.dungeons import generate_dungeon
from horsegame.engine.skirmish.hands import combat_in, employing, need_hand, with_spares
from horsegame.engine.skirmish.raids import recover
from horsegame.engine.skirmish.troops import headcount, muster
from horsegame.engine.stable.generation import generate
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import can_house, make_room

NEW_RUIN = "new"


def expedition_in(state: State) -> Expedition:
    if state.expedition is None:
        raise LookupError("no expedition is under way")
    return state.expedition


def plans_in(rules: Rules) -> Expeditions:
    if not rules.expeditions:
        raise Refusal("no-such-rule", f"The {rules.name} rules have no expeditions.")
    return rules.expeditions


def on_their_feet(state: State) -> list[Fighter]:
    """Who can fight: the party in a ruin, and every hand at home."""
    keys = state.expedition.party if state.expedition else state.hands
    return [state.hands[key] for key in keys if key in state.hands and not state.hands[key].out]


@frozen
class ExpeditionBegan(Event):
    site: str
    dungeon: Dungeon
    party: tuple[str, ...]

    def apply(self, state: State) -> State:
        explored = {**state.explored, self.site: state.turn}
        return evolve(state, expedition=Expedition(self.dungeon, self.party), explored=explored)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(f"The hands set out for {self.dungeon.name}", news=7)


@frozen
class RoomEntered(Event):
    room: int

    def apply(self, state: State) -> State:
        was = expedition_in(state)
        visited = was.visited if self.room in was.visited else (*was.visited, self.room)
        return evolve(state, expedition=evolve(was, at=self.room, visited=visited))


@frozen
class TrapSprung(Event):
    hand: str
    trap: str
    roll: int
    need: int
    hit: Hit | None = None

    def apply(self, state: State) -> State:
        return employing(state, state.hands[self.hand].after(self.hit)) if self.hit else state

    def narrate(self, state: State, rules: Rules) -> Narration:
        hand = state.hands[self.hand]
        name = hand.name if hand.named else hand.name.split()[0]
        trap = combat_in(rules).weapons[self.trap].name
        if not self.hit:
            return Narration(f"{name} dodged a {trap.lower()}", dice=rolled(self.roll, self.need))
        return Narration(
            f"{trap}! {name}: {self.hit}", dice=f"d20: {self.roll}, {self.hit.face}", tone="bad"
        )


@frozen
class FoesMet(Event):
    encounter: Encounter

    def apply(self, state: State) -> State:
        return evolve(state, encounter=self.encounter, fight=None)

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration(
            f"{self.encounter.name}: {headcount(self.encounter.foes, combat_in(rules))}"
        )


@frozen
class RoomCleared(Event):
    def apply(self, state: State) -> State:
        was = expedition_in(state)
        return evolve(state, expedition=evolve(was, cleared=(*was.cleared, was.at)))

    def narrate(self, state: State, rules: Rules) -> Narration | None:
        trip = expedition_in(state)
        room = trip.dungeon.rooms[trip.at]
        finds = finds_in([room], state)
        return Narration(f"{room.name}: found {', '.join(finds)}", tone="good") if finds else None


def finds_in(rooms: list[Room], state: State) -> list[str]:
    """What these rooms hold, in words: coins, gear, eggs and stolen mounts."""
    finds = []
    if coins := sum(room.coins for room in rooms):
        finds.append(f"{coins:,}c")
    finds += [item for room in rooms for item in room.gear]
    finds += ["an egg" for room in rooms if room.egg]
    if any(room.captives for room in rooms):
        finds += [horse.name for horse in state.stolen.values()]
    return finds


@frozen
class ExpeditionEnded(Payment):
    account = "expeditions"
    gear: tuple[str, ...] = ()
    renown: int = 0
    routed: bool = False

    def apply(self, state: State) -> State:
        state = with_spares(super().apply(state), self.gear)
        return evolve(state, expedition=None, renown=state.renown + self.renown)

    def narrate(self, state: State, rules: Rules) -> Narration:
        name = expedition_in(state).dungeon.name
        if self.routed:
            return Narration(f"The hands limped home from {name} with nothing", tone="bad", news=58)
        text = f"The hands {'cleared' if self.renown else 'came home from'} {name}"
        return Narration(text, tone="good", news=20 + min(45, self.amount // 5))


@frozen
class EggSold(Payment):
    account = "expeditions"

    def narrate(self, state: State, rules: Rules) -> Narration:
        return Narration("Sold an egg, for want of a stall")


def next_ruin(state: State, rules: Rules) -> int:
    """The week in which there is word of a new ruin, which may be this one."""
    last = state.explored.get(NEW_RUIN)
    if last is None or not rules.expeditions:
        return state.turn
    return max(state.turn, last + rules.expeditions.every)


def check_party(site: str, party: tuple[str, ...], state: State, rules: Rules) -> None:
    """Refuse an expedition to a ruin that is not open, or with a hand who cannot go."""
    plans = plans_in(rules)
    if site != NEW_RUIN and site not in plans.maps:
        raise Refusal("no-such-ruin", f"Nobody has heard of {site!r}.")
    if site in state.explored:
        if site != NEW_RUIN:
            raise Refusal("explored", f"{plans.maps[site].name} has been picked over.")
        if (week := next_ruin(state, rules)) > state.turn:
            raise Refusal("explored", f"There will be word of another ruin in week {week}.")
    if len(set(party)) < len(party):
        raise Refusal("bad-party", "A hand can go only once.")
    for key in party:
        if need_hand(state, key).out:
            raise Refusal("hurt", f"{state.hands[key].name} is in no state to go.")


def set_out(context: CommandContext, site: str, party: tuple[str, ...]) -> Events:
    """Begin an expedition, to a ruin on the rules' maps or to a new one."""
    plans = plans_in(context.rules)
    if site in plans.maps:
        dungeon = plans.maps[site]
    else:
        dungeon = generate_dungeon(plans, combat_in(context.rules), context.dice("ruin"))
    yield ExpeditionBegan(site, dungeon, party)


def come_home(context: CommandContext, routed: bool) -> Events:
    """Bank the haul, unless it was dropped in a rout."""
    state, rules = context.state, context.rules
    plans = plans_in(rules)
    trip = expedition_in(state)
    rooms = [] if routed else [trip.dungeon.rooms[number] for number in trip.cleared]
    renown = plans.renown if len(rooms) == len(trip.dungeon.rooms) else 0
    gear = tuple(item for room in rooms for item in room.gear)
    yield ExpeditionEnded(sum(room.coins for room in rooms), gear, renown, routed)
    if any(room.captives for room in rooms):
        for horse in state.stolen.values():
            yield recover(horse, 0, context.state)
    eggs = sum(room.egg for room in rooms)
    for egg in range(1, eggs + 1):
        if can_house(context.state, rules):
            key = f"egg/{state.turn}/{egg}"
            chick = generate(key, plans.egg, rules, context.dice("mount", key), exceptional=True)
            yield from make_room(context)
            yield join(context, evolve(chick, debut=state.turn + rules.breeding.debut), "hatched")
        else:
            yield EggSold(plans.egg_price)


def fall_back(context: CommandContext) -> Events:
    """Leave a room to its occupants."""
    trip = expedition_in(context.state)
    if on_their_feet(context.state):
        safe = [door for door in trip.dungeon.rooms[trip.at].doors if door in trip.cleared]
        yield RoomEntered(safe[0])
    else:
        yield from come_home(context, routed=True)


def _spring_trap(context: CommandContext, trap: str, room: int) -> TrapSprung:
    """One of the party dodges the trap on a d20, or takes a damage card."""
    combat = combat_in(context.rules)
    dice = context.dice("trap", step=room)
    hand = dice.pick(on_their_feet(context.state))
    roll = dice.d(20)
    need = plans_in(context.rules).dodge + hand.skill
    hit = None
    if roll > need:
        armour = combat.armour.get(hand.armour or "")
        hit = read_card(dice.pick(DECK), combat.weapons[trap], armour, combat, dice)
    return TrapSprung(hand.id, trap, roll, need, hit)


@frozen
class Explore(Command):
    """Walk to a room that is known to be safe, or through one more door."""

    phase = "exploring"
    room: int

    def check(self, state: State, rules: Rules) -> None:
        trip = expedition_in(state)
        if type(self.room) is not int or self.room not in (*trip.cleared, *trip.frontier):
            raise Refusal("no-way", "There is no known way to that room.")

    def decide(self, context: CommandContext) -> Events:
        trip = expedition_in(context.state)
        combat = combat_in(context.rules)
        room = trip.dungeon.rooms[self.room]
        yield RoomEntered(self.room)
        if room.trap and self.room not in trip.visited:
            yield _spring_trap(context, room.trap, self.room)
        if not on_their_feet(context.state):
            yield from come_home(context, routed=True)
        elif self.room not in trip.cleared:
            if room.foes:
                yield FoesMet(Encounter(room.name, muster(room.foes, combat)))
            else:
                yield RoomCleared()


@frozen
class GoHome(Command):
    """Turn for home with what has been found."""

    phase = "exploring"

    def decide(self, context: CommandContext) -> Events:
        return come_home(context, routed=False)
