"""What each experiment does. It is apart from the catalogue so that --help needs no engine."""

ABOUT = {
    "sport": "Enter one sport, at the lowest grade",
    "dealer": "See a dealer's mounts, and their prices",
    "race": "Run the same racers over a course",
    "wounds": "Draw a weapon's damage cards",
    "fight": "Set two sides on each other",
    "campaign": "Let a bot play whole timed runs",
}
