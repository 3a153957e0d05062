"""Serving the game to a browser on the same machine. It needs the `serve` extra."""
