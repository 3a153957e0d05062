"""Race day in a campaign: riding each round, and claiming the Lake's prize."""

from horsegame.engine.commands import Command, Events, Table, need_money
from horsegame.engine.events import Event, tagged
from horsegame.engine.horse import Horse
from horsegame.engine.race.field import moves_made
from horsegame.engine.race.record import Order, Round
from horsegame.engine.race.riding import check_orders, ride_round
from horsegame.engine.race.settling import SpoilsOffered, SpoilsSold, race_in, settle
from horsegame.engine.records import Factory, changed, record
from horsegame.engine.refusal import Refusal
from horsegame.engine.rules import Rules
from horsegame.engine.stable.prices import sale_price
from horsegame.engine.stable.roster import join
from horsegame.engine.stable.stalls import make_room
from horsegame.engine.stable.tack import GearUsed
from horsegame.engine.state import State
from horsegame.engine.week import close_week


@tagged("round-run")
@record
class RoundRun(Event):
    round: Round

    def apply(self, state: State) -> State:
        race = race_in(state)
        return changed(state, race=changed(race, rounds=(*race.rounds, self.round)))


@record
class Ride(Command):
    """Run one round, with an order for each of your racers by number. Any left out hold."""

    phase = "racing"
    orders: dict[int, Order] = Factory(dict)

    def check(self, state: State, rules: Rules) -> None:
        check_orders(race_in(state), self.orders, rules)

    def decide(self, table: Table) -> Events:
        race = race_in(table.state)
        run = ride_round(race, self.orders, table.rules, table.luck)
        yield RoundRun(run)
        for number, move in moves_made(run):
            if number <= len(race.entrants) and table.rules.racing.moves[move].spent:
                yield GearUsed(move)
        if (race := race_in(table.state)).finished:
            yield from settle(table, race)
            yield from close_week(table)


@record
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
            need_money(state, rules.stalls.price)

    def decide(self, table: Table) -> Events:
        horse = self.prize(table.state)
        yield SpoilsOffered(())
        if self.sell:
            yield SpoilsSold(sale_price(horse, table.rules), horse.name)
        else:
            yield from make_room(table)
            yield join(table, horse, "won")
        yield from close_week(table)
