"""The stable, its horses and buildings, and what comes up there during a week."""
