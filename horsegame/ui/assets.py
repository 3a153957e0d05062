"""The TOML files in `assets/` that only the screens read."""

import tomllib
from functools import cache
from typing import Any

from horsegame.content.assets import asset


@cache
def toml_asset(name: str) -> dict[str, Any]:
    return tomllib.loads(asset(f"{name}.toml").read_text("utf-8"))
