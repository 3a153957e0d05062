"""The feats, which are the same for every run and so are no part of a ruleset."""

import tomllib
from functools import cache

from horsegame.content.assets import asset
from horsegame.content.converter import structure
from horsegame.engine.championship.honours import Feat


@cache
def feats() -> dict[str, Feat]:
    written = tomllib.loads(asset("feats.toml").read_text("utf-8"))
    return {key: structure(Feat, each) for key, each in written.items()}
