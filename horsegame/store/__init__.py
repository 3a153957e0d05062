"""Saves: one SQLite file for each campaign, and its export. Internal."""
