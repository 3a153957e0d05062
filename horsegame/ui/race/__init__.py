"""Race day: the card, the track, the commentary and the result."""
