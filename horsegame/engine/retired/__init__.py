"""Mechanics that have left the game. Their events replay, and they deal nothing new."""
