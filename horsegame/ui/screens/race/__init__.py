"""Race day: the card, the track, the commentary, the result and the form book."""
