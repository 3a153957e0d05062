"""Standard's tables, lent for a game with no campaign to rules that lack their own."""

from contextlib import suppress
from functools import lru_cache

from attrs import evolve

from horsegame.content.errors import ContentError
from horsegame.content.playable import check_playable
from horsegame.content.rulesets import load_rules
from horsegame.engine.model.ruleset import Rules

LENT = "meetings", "hands", "raids", "expeditions"
"""The sections that may be lent. They say what turns up, and not how it is raced or fought."""


@lru_cache(maxsize=8)
def with_lent_tables(rules: Rules) -> Rules:
    """Return the rules with standard's tables in place of those that they lack.

    A table is not lent if it names something that these rules have removed.
    """
    for section in (each for each in LENT if not getattr(rules, each)):
        with suppress(ContentError):
            lent = evolve(rules, **{section: getattr(load_rules(), section)})
            check_playable(lent)
            rules = lent
    return rules
