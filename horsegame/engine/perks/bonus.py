"""Adding up the perks that bear on something."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from horsegame.engine.model.horse import Horse
from horsegame.engine.model.mechanic import Mechanic, mechanics_in
from horsegame.engine.model.race import Fixture
from horsegame.engine.model.rules.perks import Effect, Perk, Trait
from horsegame.engine.model.ruleset import Rules
from horsegame.engine.model.state import Meet, State
from horsegame.engine.perks.measures import NOBODY, OF_THE_OCCASION, Case, times

Sums = dict[Effect, int]
NONE: Sums = dict.fromkeys(get_args(Effect), 0)
THE_SPORT = "this sport"
"""The name that a sport's own twist goes by, among the parts of a total."""


class _Grouped:
    """Perks by how much must be known to count them: nothing, the horse, or the occasion too."""

    def __init__(self, traits: Iterable[Trait | None]) -> None:
        self.traits = tuple(filter(None, traits))
        self.always = NONE.copy()
        self.for_some: tuple[Perk, ...] = ()
        self.at_some: tuple[Perk, ...] = ()
        for trait in self.traits:
            for perk in trait.perks:
                if not perk.when:
                    self.always[perk.effect] += perk.by
                elif perk.when.measure in OF_THE_OCCASION:
                    self.at_some += (perk,)
                else:
                    self.for_some += (perk,)
        self.maybe = self.for_some + self.at_some


@lru_cache(maxsize=256)
def _gathered(
    rules: Rules,
    background: str,
    difficulty: str,
    league: int,
    buildings: tuple[str, ...],
    boons: tuple[str, ...],
    held: tuple[Trait, ...],
    quirks: tuple[str, ...],
) -> _Grouped:
    """The perks of all these. They are passed one by one, since a state cannot be a key."""
    traits: list[Trait | None] = [
        rules.backgrounds.get(background),
        rules.difficulties.get(difficulty),
        *rules.rungs,
        rules.year.leagues[league] if rules.year else None,
        *map(rules.buildings.__getitem__, buildings),
        *map(rules.boons.__getitem__, boons),
        *held,
        *map(rules.quirks.__getitem__, quirks),
    ]
    return _Grouped(traits)


def held_by(state: State, rules: Rules) -> tuple[Trait, ...]:
    """The named modifiers that mechanics give the whole stable, such as its brasses."""
    held: tuple[Trait, ...] = ()
    for mechanic in mechanics_in(rules, Mechanic.held):
        held += mechanic.held(state)
    return held


def _perks(state: State, rules: Rules, quirks: tuple[str, ...]) -> _Grouped:
    return _gathered(
        rules,
        state.background,
        state.difficulty,
        state.league,
        state.buildings,
        tuple(state.boons),
        held_by(state, rules),
        quirks,
    )


def amount_of(perk: Perk, case: Case) -> int:
    """What one perk comes to in that case."""
    if not perk.when:
        return perk.by
    count = times(perk.when, case)
    if not count:
        return 0
    amount = perk.by * count if perk.each else perk.by
    if perk.most:
        return max(-perk.most, min(perk.most, amount))
    return amount


def _twist_of(occasion: Meet | Fixture, rules: Rules) -> tuple[Perk, ...]:
    if isinstance(occasion, Meet):
        return rules.sports[occasion.sport].perks
    return ()


def bonuses_at(
    occasions: Iterable[Meet | Fixture], state: State, rules: Rules, horse: Horse
) -> list[Sums]:
    """Every effect on one horse at each: the stable's, its quirks', and the occasion's twist."""
    perks = _perks(state, rules, horse.quirks)
    case = Case(state, rules, horse)
    anywhere = perks.always.copy()
    for perk in perks.for_some:
        anywhere[perk.effect] += amount_of(perk, case)
    mechanics = mechanics_in(rules, Mechanic.at)
    each = []
    for occasion in occasions:
        sums = anywhere.copy()
        case = Case(state, rules, horse, occasion)
        here = perks.at_some + _twist_of(occasion, rules)
        for mechanic in mechanics:
            for trait in mechanic.at(occasion, state):
                here += trait.perks
        for perk in here:
            sums[perk.effect] += amount_of(perk, case)
        each.append(sums)
    return each


def causes(
    effect: Effect, state: State, rules: Rules, horse: Horse, occasion: Meet | Fixture
) -> dict[str, int]:
    """The parts of one of the `bonuses`, by the name of what gives each."""
    sources = [(trait.name, trait.perks) for trait in _perks(state, rules, horse.quirks).traits]
    sources.append((THE_SPORT, _twist_of(occasion, rules)))
    for mechanic in mechanics_in(rules, Mechanic.at):
        sources += [(trait.name, trait.perks) for trait in mechanic.at(occasion, state)]
    case = Case(state, rules, horse, occasion)
    found = Counter[str]()
    for name, perks in sources:
        found[name] += sum(amount_of(perk, case) for perk in perks if perk.effect == effect)
    return {name: amount for name, amount in found.items() if amount}


def bonuses(state: State, rules: Rules, horse: Horse, occasion: Meet | Fixture) -> Sums:
    """Every effect on one horse at one meet or race."""
    return bonuses_at([occasion], state, rules, horse)[0]


def bonus(effect: Effect, state: State, rules: Rules, horse: Horse | None = None) -> int:
    """One effect on a horse; with none, on the stable, to which every horse's quirks add."""
    perks = _perks(state, rules, horse.quirks if horse else ())
    total = perks.always[effect]
    for perk in perks.maybe:
        if perk.effect == effect:
            total += amount_of(perk, Case(state, rules, horse or NOBODY))
    if horse:
        return total
    for each in state.horses.values():
        for name in each.quirks:
            for perk in rules.quirks[name].perks:
                if perk.effect == effect:
                    total += amount_of(perk, Case(state, rules, each))
    return total


def scaled(amount: int, percent: int) -> int:
    """An amount with so many per cent more, or less, but never below nothing."""
    return amount * max(0, 100 + percent) // 100
