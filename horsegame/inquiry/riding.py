"""The orders given in a saved race, and the rest of it ridden again on other dice."""

from collections.abc import Callable, Iterator

from attrs import evolve

from horsegame.engine.model.dice import KeyedDice
from horsegame.engine.model.race import Order, Race
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.words import spaced
from horsegame.engine.race.by_dice import BY_DICE
from horsegame.engine.race.cards.field import CardField, CardRunner
from horsegame.engine.race.cards.foresight import Foresight
from horsegame.engine.race.cards.riders import BY_RULE, play
from horsegame.engine.race.cards.riding import lined_up
from horsegame.engine.race.field import Field
from horsegame.engine.race.riding import late_surges
from horsegame.engine.race.round import run_round
from horsegame.engine.race.tactics import orders_for
from horsegame.inquiry.cards import Orders

Wins = Callable[[Orders, int], bool]
"""Whether these orders, and then auto-ride, win the race in the run of this number."""
UNTRIED = 10_000
"""The first future that no rider and no screen has looked at."""


def rounds_ridden(race: Race, rules: Rules) -> Iterator[tuple[Race, Orders]]:
    """Yield each position of a race with dice in which the player had a mount, and its orders."""
    for n, run in enumerate(race.rounds):
        orders = {}
        for number in (each for each in race.after(n).order if each <= len(race.entrants)):
            standing = run.standings[number - 1]
            order = Order(standing.pace, surge=standing.surged)
            for beat in (b for b in run.beats if b.kind == "move" and b.who == number):
                aimed = rules.racing.moves[beat.what].reach != "dropped"
                order = evolve(order, move=beat.what, target=beat.target if aimed else 0)
            orders[number] = order
        if orders:
            yield evolve(race, rounds=race.rounds[:n]), dict(sorted(orders.items()))


def order_parts(order: Order, rather_than: Order | None = None) -> list[str]:
    """Return words for the pace, a surge and a trick, where they differ from another order's."""
    if order == rather_than:
        return []
    ours: list[str] = [order.pace]
    if order.surge:
        ours.append("surge")
    if order.move:
        ours.append(spaced(order.move))
    theirs = order_parts(rather_than) if rather_than else []
    added = [part for part in ours if part not in theirs]
    dropped = [f"no {part}" for part in theirs if part not in ours]
    return added or dropped or [f"{ours[-1]} at number {order.target}"]


def reruns_of(race: Race, rules: Rules, surging: bool) -> Wins:
    """Return a way to try orders from a position, knowing no more than the player did."""
    if not race.with_cards:
        return lambda orders, run: _wins_after(orders, race, rules, run, surging)
    ours = range(1, len(race.entrants) + 1)
    foresight = Foresight(lined_up(race, rules), ours)
    return lambda orders, run: foresight.finish(UNTRIED + run, orders).order[0].number in ours


def reruns_with_no_sprint(race: Race, rules: Rules) -> Wins:
    """Return the same for a race with cards, if the player's mounts were never again to sprint."""
    ours = range(1, len(race.entrants) + 1)
    foresight = Foresight(lined_up(race, rules), ours)

    def held_back(field: CardField, runner: CardRunner) -> Order:
        order = BY_RULE[runner.style](field, runner)
        if runner.number in ours and order.card and order.pace == "sprint":
            return play(order.card)
        return order

    riders = dict.fromkeys(BY_RULE, held_back)

    def wins(orders: Orders, run: int) -> bool:
        return foresight.finish(UNTRIED + run, orders, riders).order[0].number in ours

    return wins


def _wins_after(orders: Orders, race: Race, rules: Rules, run: int, surging: bool) -> bool:
    """Return whether one go at these orders, and then auto-ride, wins the race.

    With `surging`, auto-ride spends what surges are left at the end. The course, the rivals and
    each round of each of ours have their own dice, so that a run meets the same luck whatever the
    orders.
    """
    field = Field(race, rules)
    seed = f"inquiry|{run}"
    field.share(KeyedDice(seed, field.round, "rivals"))
    field.dice = KeyedDice(seed, field.round, "course")
    ours = field.runners[: len(race.entrants)]
    surgers = len(ours) if surging else 0
    while field.rounds_left:
        for runner in ours:
            runner.stride = KeyedDice(seed, field.round, "stride", step=runner.number)
            runner.nerve = KeyedDice(seed, field.round, "nerve", step=runner.number)
        run_round(field, orders_for(field, orders or late_surges(field, surgers)), BY_DICE)
        orders = {}
    return field.order[0].number <= len(ours)
