"""Games for a group round one terminal, and things to roll for a game on paper."""
