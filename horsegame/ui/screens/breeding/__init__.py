"""Choosing parents, and the forecast of their foal."""
