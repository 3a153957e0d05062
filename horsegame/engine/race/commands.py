"""Race day in a campaign: riding each round, and claiming the Lake's prize."""

from attrs import Factory, evolve, frozen

from horsegame.engine.model.commands import Command, CommandContext, Events, need_money
from horsegame.engine.model.events import Event
from horsegame.engine.model.horse import Horse
from horsegame.engine.model.race import Dig, Order, Round
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import State
from horsegame.engine.race.field import moves_made
from horsegame.engine.race.riding import check_orders, digs_ordered, ride_round
from horsegame.engine.race.settling import SpoilsOffered, SpoilsSold, race_in, settle
from horsegame.engine.stable.prices import sale_price
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import make_room, need_space, stall_price
from horsegame.engine.stable.tack import GearUsed


@frozen
class RoundRun(Event):
    round: Round

    def apply(self, state: State) -> State:
        race = race_in(state)
        return evolve(state, race=evolve(race, rounds=(*race.rounds, self.round)))


@frozen
class CardChanged(Event):
    dig: Dig

    def apply(self, state: State) -> State:
        race = race_in(state)
        return evolve(state, race=evolve(race, digs=(*race.digs, self.dig)))


@frozen
class Ride(Command):
    """Run one round, with an order for each of your racers by number.

    Any that are left out hold, or with cards are ridden by the head lad. Orders to dig deep change
    a card and run no round.
    """

    phase = "racing"
    orders: dict[int, Order] = Factory(dict)

    def check(self, state: State, rules: Rules) -> None:
        check_orders(race_in(state), self.orders, rules)

    def decide(self, context: CommandContext) -> Events:
        race = race_in(context.state)
        if digs := digs_ordered(race, self.orders, context.rules, context.turn_dice):
            yield from map(CardChanged, digs)
            return
        run = ride_round(race, self.orders, context.rules, context.turn_dice)
        yield RoundRun(run)
        for number, move in moves_made(run):
            ours = number <= len(race.entrants)
            if ours and context.rules.racing.moves[move].spent:
                yield GearUsed(move)
        race = race_in(context.state)  # Now with the round that has just been run.
        if race.finished:
            yield from settle(context, race)


@frozen
class ClaimPrize(Command):
    """Take one of the losers' mounts, building it a stall if need be, or its sale price."""

    phase = "claiming"
    horse: str
    sell: bool = False

    def prize(self, state: State) -> Horse:
        for horse in state.spoils:
            if horse.id == self.horse:
                return horse
        raise Refusal("no-such-horse", f"{self.horse!r} is not among the prizes.")

    def check(self, state: State, rules: Rules) -> None:
        self.prize(state)
        if not self.sell and not state.free_stalls:
            need_space(state, rules)
            need_money(state, stall_price(state, rules))

    def decide(self, context: CommandContext) -> Events:
        horse = self.prize(context.state)
        yield SpoilsOffered(())
        if self.sell:
            yield SpoilsSold(sale_price(horse, context.rules), horse.name)
        else:
            yield from make_room(context)
            yield join(context, horse, "won")
