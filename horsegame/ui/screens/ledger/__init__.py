"""The stable's accounts."""
