"""The Championship's ladder, and a ruleset as it is played on one of its rungs."""

import tomllib
from functools import cache, lru_cache
from typing import Any

from horsegame.content.assets import asset
from horsegame.content.converter import structure, unstructure
from horsegame.content.errors import ContentError
from horsegame.content.merging import merged
from horsegame.content.rulesets import rules_from
from horsegame.engine.model.refusal import Refusal
from horsegame.engine.model.rules.perks import Trait
from horsegame.engine.model.ruleset import Rules


@cache
def _written() -> list[dict[str, Any]]:
    rungs: list[dict[str, Any]] = tomllib.loads(asset("ladder.toml").read_text("utf-8"))["rungs"]
    return rungs


@cache
def ladder() -> tuple[Trait, ...]:
    """Return the rungs, the lowest first."""
    traits = ({key: value for key, value in each.items() if key != "rules"} for each in _written())
    return tuple(structure(Trait, each) for each in traits)


@lru_cache(maxsize=16)
def on_rung(rules: Rules, rung: int) -> Rules:
    """Return the rules with that rung and all those below it. Rung 0 is the ground."""
    if not rung:
        return rules
    if not 1 <= rung <= len(ladder()):
        raise Refusal("bad-rung", f"The ladder's rungs are 1 to {len(ladder())}.")
    if not rules.mortgage:
        reason = f"The {rules.name} rules have no ladder, since they have no final to win."
        raise Refusal("bad-rung", reason)
    data = unstructure(rules) | {"rungs": list(map(unstructure, ladder()[:rung]))}
    try:
        for each in _written()[:rung]:
            data = merged(data, each.get("rules", {}), Rules, [])
        return rules_from(data)
    except ContentError as error:
        reason = f"Rung {rung} does not fit the {rules.name} rules: {error}"
        raise Refusal("bad-rung", reason) from None


def is_rung_of(base: Rules, rules: Rules) -> bool:
    """Whether the rules are the base's own, on the ground or on some rung."""
    try:
        return bool(unstructure(on_rung(base, len(rules.rungs))) == unstructure(rules))
    except Refusal:
        return False
