"""A fight in a campaign: the line-up, each round, and getting out of it."""

from attrs import evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events
from horsegame.engine.model.dice import Dice
from horsegame.engine.model.events import Event, Narration
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.skirmish import Bout, Fight
from horsegame.engine.model.state import State
from horsegame.engine.skirmish.expeditions import RoomCleared, come_home, fall_back, on_their_feet
from horsegame.engine.skirmish.hands import HandLeft, combat_in, employing, need_hand
from horsegame.engine.skirmish.melee import Melee
from horsegame.engine.skirmish.raids import settle_raid
from horsegame.engine.skirmish.troops import headcount, in_usual_place

ENDINGS = {"won": "Beat", "lost": "Lost to", "draw": "Drew with", "retreat": "Retreated from"}


def fight_in(state: State) -> Fight:
    if state.fight is None:
        raise LookupError("no fight has begun")
    return state.fight


@frozen
class FightBegan(Event):
    fight: Fight

    def apply(self, state: State) -> State:
        return evolve(state, fight=self.fight)


@frozen
class BoutFought(Event):
    bout: Bout

    def apply(self, state: State) -> State:
        return evolve(state, fight=fight_in(state).after(self.bout))


@frozen
class EncounterEnded(Event):
    """The foes are dealt with, and any hands who fought take their wounds home with them."""

    def apply(self, state: State) -> State:
        if fight := state.fight:
            for fighter in fight.fighters[: fight.ours]:
                state = employing(state, evolve(fighter, rear=False, holds_back=False))
        return evolve(state, encounter=None)

    def narrate(self, state: State, rules: Rules) -> Narration:
        if not (fight := state.fight):
            return Narration("Backed away quietly")
        foes = headcount(fight.fighters[fight.ours :], combat_in(rules))
        return Narration(
            f"{ENDINGS[fight.outcome or 'draw']} {foes}",
            tone="good" if fight.outcome == "won" else "bad",
            news=6,
        )


@frozen
class Stand(Command):
    """Fight, with every hand who can. Left to itself, it puts those with only a missile in the
    rear; `bold` ones will move up from there with their fists."""

    phase = "facing"
    rear: tuple[str, ...] | None = None
    bold: tuple[str, ...] = ()

    def line_up(self, state: State) -> Fight:
        """The fight as it would begin, with each hand in its place."""
        ours = [in_usual_place(hand) for hand in on_their_feet(state)]
        if self.rear is not None:
            ours = [evolve(hand, rear=hand.id in self.rear) for hand in ours]
        ours = [evolve(hand, holds_back=False) if hand.id in self.bold else hand for hand in ours]
        foes = state.encounter.foes if state.encounter else ()
        return Fight((*ours, *foes), len(ours))

    def check(self, state: State, rules: Rules) -> None:
        for key in (*(self.rear or ()), *self.bold):
            need_hand(state, key)
        if not on_their_feet(state):
            raise Refusal("no-hands", "You have no hand fit to fight.")

    def decide(self, context: CommandContext) -> Events:
        yield FightBegan(self.line_up(context.state))


def _dice(context: CommandContext) -> Dice:
    trip = context.state.expedition
    where = f"room/{trip.at}" if trip else "raid"
    return context.dice("fight", where, len(fight_in(context.state).bouts))


def _fought(context: CommandContext, bout: Bout) -> Events:
    """Record a round, and if it ended the fight, all that follows from that."""
    yield BoutFought(bout)
    if not bout.outcome:
        return
    fight = fight_in(context.state)
    foes = context.state.encounter
    yield EncounterEnded()
    for number in bout.dead:
        if number < fight.ours:
            yield HandLeft(fight.fighters[number].id, died=True)
    if not context.state.expedition:
        if foes and foes.toll is not None:  # Any others were met by a mechanic, which sees to them.
            yield from settle_raid(context, fight)
    elif bout.outcome == "won":
        yield RoomCleared()
    elif bout.outcome == "lost":
        yield from come_home(context, routed=True)
    else:
        yield from fall_back(context)


@frozen
class FightOn(Command):
    """Fight one round."""

    phase = "fighting"

    def decide(self, context: CommandContext) -> Events:
        melee = Melee(fight_in(context.state), combat_in(context.rules), recording=True)
        return _fought(context, melee.fight_round(_dice(context)))


@frozen
class Retreat(Command):
    """Give up the field, carrying off as many of the fallen as can be carried."""

    phase = "fighting"

    def decide(self, context: CommandContext) -> Events:
        melee = Melee(fight_in(context.state), combat_in(context.rules))
        return _fought(context, melee.retreat(_dice(context)))


@frozen
class BackOff(Command):
    """In a ruin, leave a room's occupants alone."""

    phase = "facing"

    def check(self, state: State, rules: Rules) -> None:
        if state.encounter and state.encounter.toll is None and not state.expedition:
            raise Refusal("raid", "There is no backing out of this one: stand, and then retreat.")
        if not state.expedition:
            raise Refusal("raid", "They are in your yard: fight, pay or hide.")

    def decide(self, context: CommandContext) -> Events:
        yield EncounterEnded()
        yield from fall_back(context)
