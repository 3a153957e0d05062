"""What a player may know. Screens and bots are given these, and never the state."""
