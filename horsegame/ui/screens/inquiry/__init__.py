"""The Stewards' Inquiry into a finished race or run."""
