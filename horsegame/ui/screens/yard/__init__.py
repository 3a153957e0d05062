"""The Yard tab: buildings, the roster and the pasture."""
