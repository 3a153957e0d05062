"""One package for each part of the game. None imports another: they ask for `ui.places`."""
