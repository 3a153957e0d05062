"""Cheap tricks that have paid in some version of the rules. `make balance` shows that none does."""

from collections.abc import Callable, Iterator
from itertools import combinations

from attrs import frozen

from horsegame.bots.play import Bot
from horsegame.engine.model.commands import Command
from horsegame.engine.model.dice import Dice
from horsegame.engine.stable.breeding import Breed
from horsegame.engine.stable.dealers import Buy, Sell
from horsegame.engine.stable.estate import Erect
from horsegame.engine.views.mounts import Mount
from horsegame.engine.views.view import View

Trick = Callable[[View], Iterator[Command]]


def _weeks_left(view: View) -> int:
    return (view.last_turn or 1_000) - view.turn


def _movement(mount: Mount) -> int:
    """An untried foal is taken to be the fastest yet."""
    return mount.legs.movement if mount.legs else 99 * mount.generation


def mill(view: View) -> Iterator[Command]:
    """Breed every pair, every week, in the last month. The last week's horses are left to race."""
    if 0 < _weeks_left(view) <= 4:
        slowest = sorted(view.horses, key=_movement)
        yield from (Breed(first.id, second.id) for first, second in combinations(slowest[:-2], 2))


def dump(view: View) -> Iterator[Command]:
    """Spend the last week's cash on horses."""
    if not _weeks_left(view):
        yield Buy()


def flip(view: View) -> Iterator[Command]:
    """Sell any horse but the two fastest that fetches more than a new one costs, and buy again."""
    slowest = sorted(view.horses, key=_movement)
    price = view.rules.market.unseen_price
    yield from (Sell(mount.id) for mount in slowest[:-2] if mount.sale_price > price)
    if view.free_stalls and _weeks_left(view) > 2:
        yield Buy()


def conveyor(view: View) -> Iterator[Command]:
    """Breed the fastest horse to a stranger whenever no foal is growing, to stack generations."""
    adults = sorted((mount for mount in view.horses if mount.adult), key=_movement)
    if len(adults) == len(view.horses) > 1 and _weeks_left(view) > 6:
        pairs = (Breed(adults[-1].id, mate.id, "movement") for mate in adults[:-1])
        yield from (pair for pair in pairs if not view.forecast(pair, only=()).close_kin)


def auction(view: View) -> Iterator[Command]:
    """At the builders' last orders, sell all but the two fastest and build what helps in races."""
    if view.turn == (view.last_orders or view.last_turn):
        yield from (Sell(mount.id) for mount in sorted(view.horses, key=_movement)[:-2])
        staged = [site for site in view.sites if site.plans.stages > 1]
        yield from (Erect(site.id) for site in sorted(staged, key=lambda site: site.price))


TRICKS: dict[str, Trick] = {
    "mill": mill,
    "dump": dump,
    "flip": flip,
    "conveyor": conveyor,
    "auction": auction,
}


@frozen
class WithTricks:
    """Any bot, playing these tricks whenever it can."""

    bot: Bot
    tricks: tuple[str, ...]

    def __call__(self, view: View, dice: Dice) -> Command:
        ideas = (idea for name in self.tricks for idea in TRICKS[name](view))
        legal = (idea for idea in ideas if not view.why_not(idea)) if view.phase == "stable" else ()
        return next(iter(legal), None) or self.bot(view, dice)
