"""The sports, acted out from saved results."""
