"""What things are worth to a stable as it stands, in coins. These are rough estimates."""

from functools import lru_cache
from math import fsum

from horsegame.engine.model.horse import ATTRIBUTES
from horsegame.engine.model.rules.perks import Effect, Perk, Trait
from horsegame.engine.model.rules.stable import Building
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.view import View
from horsegame.engine.views.mounts import Mount

HORIZON = 16
"""The most weeks that a bot looks ahead."""
FULL_STABLE = 6
A_HORSE_A_WEEK: dict[Effect, float] = {
    "need": 13, "prize": 0.6, "renown": 30, "loss": -6, "strain": -5, "consolation": 0.3,
    "second-chance": 3, "lesson": 5, "movement": 12, "dexterity": 3, "constitution": 1.2,
    "purse": 0.15, "recovery": 0.3, "rest": 1.5, "comfort": 4, "feed": -0.4, "nursing": -0.01,
    "training": 4, "foal": 2, "debut": -1, "lifespan": 1, "upkeep": -0.1,
    "jackpot": 12, "tuition": -0.15,
}  # fmt: skip
A_STABLE_A_WEEK: dict[Effect, float] = {
    "income": 1, "fame": 60, "price": -0.3, "toll": -0.14, "hiding": -0.02, "rivals": -12,
    "demand": -4,
}  # fmt: skip


def weeks_left(view: View) -> int:
    return min(HORIZON, view.last_turn - view.turn) if view.last_turn else HORIZON


def best_of(mount: Mount) -> int:
    return max(mount.razzledazzle, mount.gumption, mount.moxie)


def a_coin(view: View) -> float:
    """A coin's worth, which is more than its score while it could buy a horse that is wanted."""
    wanted = max(0, FULL_STABLE - len(view.horses)) * 250 - max(0, view.balance)
    return 1 + max(0, min(1, wanted / 500)) * max(0, weeks_left(view) - 5) / 5


def a_renown(view: View) -> int:
    return view.rules.score.renown_points * view.rules.score.cash_divisor


def _size(perk: Perk) -> float:
    """A perk's usual amount, supposing that a condition holds about a third of the time."""
    if perk.each and perk.most:
        return perk.most / 2 * (1 if perk.by > 0 else -1)
    return perk.by / 3 if perk.when and not perk.each else perk.by


def a_week_of(trait: Trait, horses: int) -> float:
    """What a trait earns in a week, in a stable of this many horses."""
    return fsum(
        _size(perk)
        * (A_HORSE_A_WEEK.get(perk.effect, 0) * horses + A_STABLE_A_WEEK.get(perk.effect, 0))
        for perk in trait.perks
    )


@lru_cache(maxsize=64)
def paying_buildings(rules: Rules, horses: int, league: int) -> list[tuple[str, Building, float]]:
    """The buildings that would beat their upkeep, and by how much a week."""
    return [
        (name, plans, gain)
        for name, plans in rules.buildings.items()
        if (gain := a_week_of(plans, horses) * (1 + league) - plans.upkeep) > 0
    ]


def promise(mount: Mount, view: View) -> float:
    """Rate a horse as an earner.

    Prizes grow with the square of an attribute, and the best one is used most.
    """
    best, second, _ = sorted((mount[attribute] for attribute in ATTRIBUTES), reverse=True)
    quirks = fsum(a_week_of(view.rules.quirks[name], 1) for name in mount.quirks)
    ageing = view.rules.ageing
    years = max(0, mount.age + 2 - ageing.declines) if ageing and not view.last_turn else 0
    return best**2 + second**2 / 3 + 3 * mount.max_spirit + 2 * quirks - 30 * years
