"""Bots, and Monte Carlo experiments on the game's own rules. Internal."""
