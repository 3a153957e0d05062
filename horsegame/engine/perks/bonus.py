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


@lru_cache(maxsize=512)
def _of_the_stable(
    rules: Rules,
    background: str,
    difficulty: str,
    league: int,
    buildings: tuple[str, ...],
    boons: tuple[str, ...],
) -> Sorted:
    traits: list[Trait | None] = [
        rules.backgrounds.get(background),
        rules.difficulties.get(difficulty),
        rules.year.leagues[league] if rules.year else None,
        *(rules.buildings[name] for name in buildings),
        *(rules.boons[name] for name in boons),
    ]
    return _sorted([perk for trait in traits if trait for perk in trait.perks])


@lru_cache(maxsize=4096)
def _of_the_horse(rules: Rules, quirks: tuple[str, ...], sport: str) -> Sorted:
    twist = rules.sports[sport].perks if sport else ()
    return _sorted([*twist, *(perk for name in quirks for perk in rules.quirks[name].perks)])


def _sorted(perks: list[Perk]) -> Sorted:
    sums: dict[Effect, int] = {}
    for perk in (perk for perk in perks if not perk.when):
        sums[perk.effect] = sums.get(perk.effect, 0) + perk.by
    return sums, tuple(perk for perk in perks if perk.when)


def amount_of(perk: Perk, case: Case) -> int:
    count = times(perk.when, case) if perk.when else 1
    amount = perk.by * (count if perk.each else count > 0)
    return max(-perk.most, min(perk.most, amount)) if perk.most else amount


def _stable(state: State, rules: Rules) -> Sorted:
    return _of_the_stable(
        rules, state.background, state.difficulty, state.league, state.buildings, (*state.boons,)
    )


def bonuses(
    state: State, rules: Rules, horse: Horse, occasion: Meet | Fixture | None = None
) -> dict[Effect, int]:
    """Every effect on one horse: the stable's, its own quirks', and the sport's twist."""
    sport = occasion.sport if isinstance(occasion, Meet) else ""
    (shared, maybe), (own, perhaps) = (
        _stable(state, rules),
        _of_the_horse(rules, horse.quirks, sport),
    )
    sums = shared.copy()
    for effect, by in own.items():
        sums[effect] = sums.get(effect, 0) + by
    if maybe or perhaps:
        case = Case(state, rules, horse, occasion)
        for perk in maybe + perhaps:
            sums[perk.effect] = sums.get(perk.effect, 0) + amount_of(perk, case)
    return sums


def bonus(effect: Effect, state: State, rules: Rules, horse: Horse | None = None) -> int:
    """One effect on a horse; with none, on the stable, to which every horse's quirks add."""
    total = _part(effect, _stable(state, rules), state, rules, horse or NOBODY)
    for each in (horse,) if horse else state.horses.values():
        if each.quirks:
            total += _part(effect, _of_the_horse(rules, each.quirks, ""), state, rules, each)
    return total


def _part(effect: Effect, perks: Sorted, state: State, rules: Rules, horse: Horse) -> int:
    total = perks[0].get(effect, 0)
    for perk in perks[1]:
        if perk.effect == effect:
            total += amount_of(perk, Case(state, rules, horse))
    return total


def scaled(amount: int, percent: int) -> int:
    """An amount with so many per cent more, or less, but never below nothing."""
    return amount * max(0, 100 + percent) // 100
