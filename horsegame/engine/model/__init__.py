"""What a game is made of: state, mounts, dice, events, commands and the shape of the rules."""
