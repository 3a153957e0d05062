"""The page of the race of the day."""
