"""A terminal roguelike about running a stable of sports horses.

`__all__` is enough to script a campaign or write a bot (docs/scripting.md). The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from horsegame.api import *  # noqa: F403
else:
    # Imported when first asked for, so that the command line can choose what to wait for.
    def __getattr__(name):
        if name != "__all__" and not name[:1].isupper():
            raise AttributeError(f"module 'horsegame' has no attribute '{name}'")
        return getattr(import_module("horsegame.api"), name)

    def __dir__():
        return __getattr__("__all__")
