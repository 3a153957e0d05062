"""The feats and brasses of the Championship that was raced with dice, which cabinets still hold."""

import tomllib
from functools import cache

from attrs import frozen

from horsegame.content.assets import asset
from horsegame.content.converter import structure
from horsegame.engine.championship.honours import Feat
from horsegame.engine.model.limits import Id, Name


@frozen
class Bygones:
    feats: dict[Id, Feat]
    """Only their words are kept, so none can be judged."""
    brasses: dict[Id, Name]


@cache
def bygones() -> Bygones:
    return structure(Bygones, tomllib.loads(asset("bygones.toml").read_text("utf-8")))
