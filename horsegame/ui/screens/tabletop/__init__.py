"""Setting up a race for several people."""
