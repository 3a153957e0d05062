"""Adding up the perks that bear on something."""

from functools import lru_cache

from horsegame.engine.horse import Horse
from horsegame.engine.perks.measures import NOBODY, Case, times
from horsegame.engine.perks.rules import Effect, Perk, Trait
from horsegame.engine.race.record import Fixture
from horsegame.engine.rules import Rules
from horsegame.engine.state import Meet, State

Sorted = tuple[dict[Effect, int], tuple[Perk, ...]]
"""The sums of the perks that always apply, and the perks that only may."""


@lru_cache(maxsize=8192)
def _gathered(
    rules: Rules,
    background: str,
    difficulty: str,
    league: int,
    buildings: tuple[str, ...],
    boons: tuple[str, ...],
    quirks: tuple[str, ...],
) -> Sorted:
    traits: list[Trait | None] = [
        rules.backgrounds.get(background),
        rules.difficulties.get(difficulty),
        rules.year.leagues[league] if rules.year else None,
        *(rules.buildings[name] for name in buildings),
        *(rules.boons[name] for name in boons),
        *(rules.quirks[name] for name in quirks),
    ]
    return _sorted([perk for trait in traits if trait for perk in trait.perks])


@lru_cache(maxsize=256)
def _twist(rules: Rules, sport: str) -> Sorted:
    return _sorted(list(rules.sports[sport].perks))


def _sorted(perks: list[Perk]) -> Sorted:
    sums: dict[Effect, int] = {}
    for perk in (perk for perk in perks if not perk.when):
        sums[perk.effect] = sums.get(perk.effect, 0) + perk.by
    return sums, tuple(perk for perk in perks if perk.when)


def _perks(state: State, rules: Rules, quirks: tuple[str, ...]) -> Sorted:
    start = state.background, state.difficulty
    return _gathered(rules, *start, state.league, state.buildings, (*state.boons,), quirks)


def amount_of(perk: Perk, case: Case) -> int:
    _, by, when, each, most = perk
    if not (count := times(when, case) if when else 1):
        return 0
    amount = by * count if each else by
    return max(-most, min(most, amount)) if most else amount


def bonuses(
    state: State, rules: Rules, horse: Horse, occasion: Meet | Fixture
) -> dict[Effect, int]:
    """Every effect on one horse: the stable's, its own quirks', and the sport's twist."""
    always, maybe = _perks(state, rules, horse.quirks)
    sums = always.copy()
    if type(occasion) is Meet:
        always, perhaps = _twist(rules, occasion.sport)
        maybe += perhaps
        for effect, by in always.items():
            sums[effect] = sums.get(effect, 0) + by
    if maybe:
        case = Case(state, rules, horse, occasion)
        for perk in maybe:
            if amount := amount_of(perk, case):
                sums[perk.effect] = sums.get(perk.effect, 0) + amount
    return sums


def bonus(effect: Effect, state: State, rules: Rules, horse: Horse | None = None) -> int:
    """One effect on a horse; with none, on the stable, to which every horse's quirks add."""
    always, maybe = _perks(state, rules, horse.quirks if horse else ())
    total = always.get(effect, 0)
    for perk in maybe:
        if perk.effect == effect:
            total += amount_of(perk, Case(state, rules, horse or NOBODY))
    for each in () if horse else state.horses.values():
        for name in each.quirks:
            for perk in rules.quirks[name].perks:
                if perk.effect == effect:
                    total += amount_of(perk, Case(state, rules, each))
    return total


def scaled(amount: int, percent: int) -> int:
    """An amount with so many per cent more, or less, but never below nothing."""
    return amount * max(0, 100 + percent) // 100
