"""A sport acted out: its script, its figures and their motions, and the picture."""
