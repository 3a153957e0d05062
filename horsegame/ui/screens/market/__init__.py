"""Buying mounts and racing gear."""
