"""The review of a whole run: a line through its weeks, and the few moments that moved it most."""
