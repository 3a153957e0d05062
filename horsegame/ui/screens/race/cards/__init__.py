"""The race with cards, on the same track as the race with dice."""
