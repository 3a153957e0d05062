"""The terminal: what it can show, reading its input, and shutting down cleanly."""
