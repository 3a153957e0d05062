"""Importing the engine while the player reads the title, which is drawn without it."""

import asyncio
import sys
from importlib import import_module

STEPS = (
    "horsegame.engine.model.ruleset",
    "horsegame.engine.model.state",
    "horsegame.engine.week",
    "horsegame.engine.view",
    "horsegame.engine.registry",
    "horsegame.campaign",
    "horsegame.saves_folder",
    "horsegame.ui.navigation.navigator",
)
"""Each imports much of what the next needs, so that none holds up the screen for long."""
PAUSE = 0.01
"""Seconds between steps, in which a frame can be drawn."""


def is_done() -> bool:
    return STEPS[-1] in sys.modules


async def preload() -> None:
    for name in STEPS:
        await asyncio.sleep(PAUSE)
        import_module(name)
