"""The rules, pure: no files, clock, screen or global randomness. Internal."""
