"""A fight in a campaign: the line-up, each round, and getting out of it."""

from horsegame.engine.commands import Command, Events, Table
from horsegame.engine.dice import Dice
from horsegame.engine.events import Event, Telling, tagged
from horsegame.engine.records import changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.skirmish.expeditions import RoomCleared, come_home, fall_back, on_their_feet
from horsegame.engine.skirmish.hands import HandLeft, combat_in, employing, need_hand
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.raids import settle_raid
from horsegame.engine.skirmish.record import Bout, Fight
from horsegame.engine.skirmish.troops import headcount, in_usual_place
from horsegame.engine.state import State

ENDINGS = {"won": "Beat", "lost": "Lost to", "draw": "Drew with", "retreat": "Retreated from"}


def fight_in(state: State) -> Fight:
    if state.fight is None:
        raise LookupError("no fight has begun")
    return state.fight


@tagged("fight-began")
@record
class FightBegan(Event):
    fight: Fight

    def apply(self, state: State) -> State:
        return changed(state, fight=self.fight)


@tagged("bout-fought")
@record
class BoutFought(Event):
    bout: Bout

    def apply(self, state: State) -> State:
        return changed(state, fight=fight_in(state).after(self.bout))


@tagged("encounter-ended")
@record
class EncounterEnded(Event):
    """The hands take their wounds home with them."""

    def apply(self, state: State) -> State:
        for fighter in state.fight.fighters[: state.fight.ours] if state.fight else ():
            state = employing(state, changed(fighter, rear=False, holds_back=False))
        return changed(state, encounter=None)

    def tell(self, state: State, rules: Rules) -> Telling:
        if not (fight := state.fight):
            return Telling("Backed away quietly")
        foes = headcount(fight.fighters[fight.ours :], combat_in(rules))
        return Telling(
            f"{ENDINGS[fight.outcome or 'draw']} {foes}",
            tone="good" if fight.outcome == "won" else "bad",
            news=6,
        )


@record
class Stand(Command):
    """Fight, with every hand who can. Left to itself, it puts those with only a missile in the
    rear; `bold` ones will move up from there with their fists."""

    phase = "facing"
    rear: tuple[str, ...] | None = None
    bold: tuple[str, ...] = ()

    def line_up(self, state: State) -> Fight:
        ours = [in_usual_place(hand) for hand in on_their_feet(state)]
        if self.rear is not None:
            ours = [changed(hand, rear=hand.id in self.rear) for hand in ours]
        ours = [changed(hand, holds_back=False) if hand.id in self.bold else hand for hand in ours]
        return Fight((*ours, *(state.encounter.foes if state.encounter else ())), len(ours))

    def check(self, state: State, rules: Rules) -> None:
        for key in (*(self.rear or ()), *self.bold):
            need_hand(state, key)
        if not on_their_feet(state):
            raise Refusal("no-hands", "You have no hand fit to fight.")

    def decide(self, table: Table) -> Events:
        yield FightBegan(self.line_up(table.state))


def _dice(table: Table) -> Dice:
    trip = table.state.expedition
    return table.dice(
        "fight", f"room/{trip.at}" if trip else "raid", len(fight_in(table.state).bouts)
    )


def _fought(table: Table, bout: Bout) -> Events:
    yield BoutFought(bout)
    if not bout.outcome:
        return
    fight = fight_in(table.state)
    yield EncounterEnded()
    yield from (HandLeft(fight.fighters[n].id, died=True) for n in bout.dead if n < fight.ours)
    if not table.state.expedition:
        yield from settle_raid(table, fight)
    elif bout.outcome == "won":
        yield RoomCleared()
    else:
        yield from come_home(table, routed=True) if bout.outcome == "lost" else fall_back(table)


@record
class FightOn(Command):
    """Fight one round."""

    phase = "fighting"

    def decide(self, table: Table) -> Events:
        melee = Melee(fight_in(table.state), combat_in(table.rules), recording=True)
        return _fought(table, melee.fight_round(_dice(table)))


@record
class Retreat(Command):
    """Give up the field, carrying off as many of the fallen as can be carried."""

    phase = "fighting"

    def decide(self, table: Table) -> Events:
        return _fought(
            table, Melee(fight_in(table.state), combat_in(table.rules)).retreat(_dice(table))
        )


@record
class BackOff(Command):
    """In a ruin, leave a room's occupants alone."""

    phase = "facing"

    def check(self, state: State, rules: Rules) -> None:
        if not state.expedition:
            raise Refusal("raid", "They are in your yard: fight, pay or hide.")

    def decide(self, table: Table) -> Events:
        yield EncounterEnded()
        yield from fall_back(table)
