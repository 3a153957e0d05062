"""The race of the day: its deal, a player's tries at it, and the result that they can copy."""
