"""Players made of code. Each sees only a view. Internal."""
