"""Buying mounts, and whatever the tack shop sells: cards and brasses, or racing gear."""
