"""The rules, pure: no files, clock, screen or global randomness. Internal."""

from horsegame.engine.model.mechanic import plug_in
from horsegame.engine.registry import MECHANICS

plug_in(MECHANICS)
