"""The chance to win the Match from a position, by a model that is fitted to bots' runs."""
