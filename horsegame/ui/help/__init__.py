"""Hints, help, tooltips, the rulebook, the command palette and the settings dialog."""
