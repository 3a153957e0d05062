"""Half-block pixel art: two pixels to a terminal cell."""
