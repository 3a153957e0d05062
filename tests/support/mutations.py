"""Rulesets with their settings pushed to the ends of what is allowed."""

from collections import defaultdict
from functools import cache
from random import Random
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from attrs import fields, has

from horsegame.content.assets import built_in
from horsegame.content.converter import unstructure
from horsegame.content.errors import ContentError
from horsegame.content.playable import BIGGEST_STEP
from horsegame.content.playable_strides import AMOUNTS
from horsegame.content.rulesets import load_rules, rules_from
from horsegame.engine.model.dice import MOST_DICE, MOST_SIDES, Roll
from horsegame.engine.model.horse import LEG_STATS
from horsegame.engine.model.limits import Between, Slug
from horsegame.engine.model.rules.perks import Perk
from horsegame.engine.model.rules.strides import Clause
from horsegame.engine.model.ruleset import Rules
from tests.support.rulesets import CARD_RACES

ROLLS = ["0", "1", "d2-1", "999", f"{MOST_DICE}d{MOST_SIDES}", "3d6+20"]


def _settings(value, kind, place=(), setting="", bounds=None):
    """Each setting's name, its place in the data, and values to try."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        if not any(isinstance(mark, Slug) for mark in parts):
            bounds = next((mark for mark in parts if isinstance(mark, Between)), None)
            yield from _settings(value, parts[0], place, setting, bounds)
    elif NoneType in parts:
        if value is not None:
            yield f"{setting} off", place, [None]
            yield from _settings(value, parts[0], place, setting)
    elif origin is Literal:
        yield setting, place, parts
    elif origin is dict:
        for key, each in value.items():
            yield from _settings(each, parts[1], (*place, key), setting)
    elif origin is tuple:
        yield f"{setting} cut", place, [unstructure(value)[: bounds.low if bounds else 0]]
        for n, each in enumerate(value):
            yield from _settings(each, parts[0], (*place, n), setting)
    elif kind is Roll:
        yield setting, place, ROLLS
    elif kind is Perk:
        reach = BIGGEST_STEP if value.effect in (*LEG_STATS, "rivals") else 999
        yield value.effect, place, [f"{value.effect} {by:+}" for by in (reach, -reach)]
    elif kind is Clause:
        if amounts := AMOUNTS.get(value.does):
            yield value.does, place, [f"{value.does} {by:+}" for by in (amounts.low, amounts.high)]
    elif kind is bool:
        yield setting, place, [not value]
    elif kind is int and bounds:
        yield setting, place, [bounds.low, bounds.high, min(bounds.high, value * 3)]
    elif kind is str and bounds:
        yield setting, place, [(value + "w" * bounds.high)[: bounds.high]]
    elif has(kind):
        hints = _hints(kind)
        for name in (field.name for field in fields(kind)):
            label = f"{kind.__name__}.{name}"
            yield from _settings(getattr(value, name), hints[name], (*place, name), label)


@cache
def _hints(kind):
    return get_type_hints(kind, include_extras=True)


@cache
def _settings_of(name):
    found = defaultdict(list)
    for setting, place, values in _settings(load_rules(name), Rules):
        if name != CARD_RACES or place[0] in ("strides", "racing"):
            found[setting].append((place, values))
    return list(found.values())


def _put(data, place, value):
    try:
        for step in place[:-1]:
            data = data[step]
        if value is None:
            del data[place[-1]]
        else:
            data[place[-1]] = value
    except (LookupError, TypeError):  # It is in something that has been switched off.
        return False
    return True


def mutated(seed, cards=False):
    """Playable rules, and what was changed to make them. With `cards`, only the race is changed."""
    dice = Random(seed)
    while True:
        name = CARD_RACES if cards else dice.choice(built_in("rules"))
        data, changes = unstructure(load_rules(name)), []
        for alike in dice.sample(_settings_of(name), 25 if cards else dice.choice([15, 30, 60])):
            which = dice.randrange(60)
            for place, values in alike if dice.random() < 0.5 else [dice.choice(alike)]:
                if _put(data, place, value := values[which % len(values)]):
                    changes.append((place, value))
        try:
            return rules_from(data), (name, changes)
        except ContentError:
            continue
