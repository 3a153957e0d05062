"""Champion codes: a horse as one line of text, and the ghosts that come with the game."""
