"""The closed set of effects that quirks, twists, buildings and the rest are written in."""
