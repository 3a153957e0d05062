"""The fitted numbers, which `make chances` writes, and the rules that they hold for."""

import json
import tomllib
from functools import cache, lru_cache
from hashlib import sha256

from attrs import frozen

from horsegame.bots.expert.outlook import chance
from horsegame.content.assets import asset
from horsegame.content.converter import unstructure
from horsegame.engine.model.ruleset import Rules

FILE = "bots/chances.toml"
PROSE = {
    "about", "adjectives", "bynames", "greeting", "hint", "label", "losing", "name", "names",
    "nouns", "or_says", "owners", "places", "room_names", "says", "text", "title", "winning",
}  # fmt: skip
"""The keys of the rules that hold only words, which can change without changing any chance."""

Reasons = dict[str, float]
"""How much a position has of each thing that bears on a chance."""


@frozen
class Weights:
    """One logistic regression: what each reason adds to the log-odds."""

    of: dict[str, float]

    def chance(self, reasons: Reasons) -> float:
        return chance(sum(self.of.get(key, 0) * amount for key, amount in reasons.items()))


@frozen
class Model:
    contract: Weights
    """Of missing a contract."""
    leg: Weights
    """Of winning a leg, once the Match has begun."""
    match: Weights
    """Of winning the Match, before it has begun, if the patrons do not end the run first."""
    rules: tuple[str, ...] = ()
    """The digest of the rules that it was fitted to, on each rung."""
    decks: str = ""
    """The digest of the model of decks that it was fitted with."""


@cache
def shipped_model() -> Model:
    fitted = tomllib.loads(asset(FILE).read_text("utf-8"))
    return Model(
        contract=Weights(fitted["contract"]),
        leg=Weights(fitted["leg"]),
        match=Weights(fitted["match"]),
        rules=tuple(fitted["rules"]),
        decks=fitted["decks"],
    )


def model_for(rules: Rules) -> Model | None:
    """Return the model, or None if it was not fitted to these rules."""
    if rules.match and digest_of_rules(rules) in shipped_model().rules:
        return shipped_model()
    return None


@lru_cache(maxsize=16)
def digest_of_rules(rules: Rules) -> str:
    """Return a short hash of all that some rules say, apart from their wording."""
    return digest_of(_without_prose(unstructure(rules)))


def digest_of(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:8]


def _without_prose(data: object) -> object:
    if isinstance(data, dict):
        return {key: _without_prose(value) for key, value in data.items() if key not in PROSE}
    if isinstance(data, list | tuple):
        return [_without_prose(each) for each in data]
    return data
