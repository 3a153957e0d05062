"""Monte Carlo experiments on the game's own rules, and their statistics. Internal."""
