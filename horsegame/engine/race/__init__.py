"""Zone-and-pacer racing."""
