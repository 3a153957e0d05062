"""A terminal roguelike about running a stable of sports horses.

`__all__` is enough to script a campaign or write a bot (docs/scripting.md). The rest is internal.
"""

# ruff: noqa: F403, F405

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Assign",
    "BackOff",
    "Breed",
    "Build",
    "Buy",
    "BuyBrass",
    "BuyCard",
    "BuyGear",
    "Campaign",
    "CarryOn",
    "ClaimPrize",
    "Decide",
    "Dismiss",
    "EndWeek",
    "Equip",
    "Erect",
    "Evolve",
    "Explore",
    "FightOn",
    "GoHome",
    "Hide",
    "Hire",
    "Job",
    "Order",
    "PayOff",
    "PayRansom",
    "PickHorse",
    "PullDown",
    "Refusal",
    "Rename",
    "Retire",
    "Retreat",
    "Ride",
    "Sell",
    "Stand",
    "TrialGallop",
]

if TYPE_CHECKING:
    from horsegame.scripting import *
else:

    def __getattr__(name: str) -> object:
        """Import a promised name on first use, so that the title and --help need no engine."""
        if name not in __all__:
            raise AttributeError(f"module 'horsegame' has no attribute {name!r}")
        return getattr(import_module("horsegame.scripting"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
