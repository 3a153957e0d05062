"""Learning by playing: hints, help, tooltips, the rulebook and the command palette."""
