"""Stable hands, fights and ruins."""
